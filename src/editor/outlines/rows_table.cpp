#include "editor/outlines/rows_table.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/cell_typing.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/name_prompt.h"
#include "editor/widgets/panel_layout.h"
#include "suite/fragment.h"
#include "suite/graph.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableWidget>

namespace pinwatch {
namespace {

/// The spelling that the suite has for a heading, if it has one.
QString knownSpelling(const QString &heading, const QStringList &known)
{
    const QString name = unusedName(heading, {});
    const auto found =
        std::ranges::find_if(known, [&](const QString &each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
    return known.contains(name) ? name : found == known.end() ? QString() : *found;
}

/// Headings are words. Most name variables, or else one stands above a number.
bool startsWithRowHeadings(const CellRows &rows, const QStringList &known, bool mayBeNew)
{
    const QStringList first = rows.value(0);
    qsizetype named = 0;
    bool isAboveNumbers = false;
    for (qsizetype column = 0; column < first.size(); ++column) {
        const QString &cell = first[column];
        if (startsLikeNumber(cell) || !fieldValue(Type::Any, cell).value_or("").isText())
            return false;
        named += knownSpelling(cell, known).isEmpty() ? 0 : 1;
        isAboveNumbers |= !cell.isEmpty() && startsLikeNumber(rows.value(1).value(column));
    }
    if (rows.size() < 2)
        return named > 1 && named == first.size();
    return 2 * named >= first.size() || (isAboveNumbers && (mayBeNew || named > 0));
}

} // namespace

RowsTable::RowsTable(Document &document) : m_document(document), m_table(new QTableWidget), m_refusal(new ProblemLabel)
{
    m_table->setObjectName("rows");
    m_table->setAccessibleName(Tr::tr("Rows"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 18);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    addCommands();
    auto *typing =
        new CellTyping(m_table, [this](const QModelIndex &cell, const QString &text, const QString &mergeKey) {
            edit(
                Tr::tr("Change Row"), [&](Rows &rows) { setCell(rows, cell.row(), cell.column(), text); }, mergeKey);
        });
    m_table->setItemDelegate(typing);
    connect(
        typing, &CellTyping::closeEditor, this, [this] { showItem(SuitePath(m_path)); }, Qt::QueuedConnection);
    hide();
}

void RowsTable::addCommands()
{
    QToolBar *bar = makePanelToolBar();
    const auto add = [this](const QString &text, const QKeySequence &key, const std::function<void()> &work) {
        QAction *action = m_table->addAction(text, key, this, work);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    const auto addButton = [&](const QString &iconName, QAction *action) {
        action->setIcon(icon(iconName));
        bar->addAction(action);
    };
    addButton("add", add(Tr::tr("&Add Row"), Qt::Key_Insert, [this] { addRow(); }));
    addButton("variable", add(Tr::tr("Add Co&lumn…"), Qt::SHIFT | Qt::Key_Insert, [this] { nameColumn({}); }));
    addButton("remove", add(Tr::tr("&Delete Row"), Qt::CTRL | Qt::Key_Delete, [this] { removeRows(); }));
    add(Tr::tr("Move Up"), Qt::CTRL | Qt::Key_Up, [this] { moveRow(-1); });
    add(Tr::tr("Move Down"), Qt::CTRL | Qt::Key_Down, [this] { moveRow(1); });
    const QList<QAction *> ofVariable{
        add(Tr::tr("Re&name Column…"), {}, [this] { nameColumn(m_columns.value(m_table->currentColumn())); }),
        add(Tr::tr("Delete Colu&mn"), {}, [this] { removeColumn(); })};
    for (QAction *action : ofVariable) {
        action->setEnabled(false);
        connect(m_table, &QTableWidget::currentCellChanged, action,
                [action](int, int column) { action->setEnabled(column > 0); });
    }
    add(Tr::tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add(Tr::tr("&Paste"), QKeySequence::Paste, [this] {
        try {
            paste();
        } catch (const Error &error) {
            m_refusal->setProblem(Tr::tr("Nothing was pasted.") + ' ' + error.message());
        }
    });
    add(Tr::tr("Cl&ear"), Qt::Key_Delete, [this] { clearCells(); });
    QLabel *hint = quietLabel(Tr::tr("Each row is a case. Add a column for each variable."));
    hint->setWordWrap(false);
    hint->setIndent(12);
    m_hint = bar->addWidget(hint);
    stackInPanel(*this, {bar, m_refusal, m_table});
}

void RowsTable::showItem(const SuitePath &path)
{
    const auto *item = planPart<PlanItem>(m_document.suite().plan, path);
    const Value each = item ? item->options["each"] : Value();
    if (std::exchange(m_path, path) != path) {
        m_columns.clear();
        m_blankColumns.clear();
    }
    setVisible(each.isArray());
    m_refusal->setProblem({});
    QStringList used{"id"};
    for (const Value &row : each.array())
        used += row.dictionary().names();
    used += m_blankColumns;
    // Columns keep their places while their cells are filled and emptied.
    m_columns.removeIf([&](const QString &name) { return !used.contains(name); });
    m_columns += used;
    m_columns.removeDuplicates();

    m_hint->setVisible(m_columns.size() == 1);
    m_table->setRowCount(int(each.array().size()));
    m_table->setColumnCount(int(m_columns.size()));
    m_table->setHorizontalHeaderLabels(m_columns);
    m_table->horizontalHeaderItem(0)->setToolTip(Tr::tr("Names the row's case. Without it, the row's number does."));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Dictionary &values = each.array()[row].dictionary();
        for (int column = 0; column < m_columns.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            const QString &name = m_columns[column];
            // What is being typed keeps its spelling.
            if (!m_table->isPersistentEditorOpen(m_table->item(row, column)))
                m_table->item(row, column)
                    ->setText(values.contains(name) ? fieldText(Type::Any, values[name]) : QString());
        }
    }
}

void RowsTable::edit(const QString &text, const std::function<void(Rows &)> &change, const QString &mergeKey)
{
    m_document.edit(
        text,
        [&](Suite &suite) {
            auto *item = changeablePart<PlanItem>(suite.plan, m_path);
            if (!item || !item->options["each"].isArray())
                return;
            Rows rows;
            for (const Value &row : item->options["each"].array())
                rows.append(row.dictionary());
            change(rows);
            item->options.set("each", Array(rows.begin(), rows.end()));
        },
        mergeKey);
    showItem(SuitePath(m_path));
}

void RowsTable::setCell(Rows &rows, int row, int column, const QString &text)
{
    rows.resize(std::max<qsizetype>(rows.size(), row + 1));
    if (const std::optional<Value> value = fieldValue(Type::Any, text)) {
        rows[row].set(m_columns[column], *value);
    } else {
        rows[row].remove(m_columns[column]);
        m_blankColumns.append(m_columns[column]);
    }
}

void RowsTable::addRow()
{
    const int row = m_table->currentRow() < 0 ? m_table->rowCount() : m_table->currentRow() + 1;
    edit(Tr::tr("Add Row"), [&](Rows &rows) { rows.insert(row, Dictionary()); });
    m_table->setCurrentCell(row, std::min(1, m_table->columnCount() - 1), QItemSelectionModel::ClearAndSelect);
    m_table->setFocus();
}

void RowsTable::removeRows()
{
    if (const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0); range.topRow() >= 0)
        edit(Tr::tr("Delete Row"), [&](Rows &rows) { rows.remove(range.topRow(), range.rowCount()); });
}

void RowsTable::moveRow(int distance)
{
    const int row = m_table->currentRow();
    if (row < 0 || row + distance < 0 || row + distance >= m_table->rowCount())
        return;
    edit(Tr::tr("Move"), [&](Rows &rows) { rows.swapItemsAt(row, row + distance); });
    m_table->setCurrentCell(row + distance, m_table->currentColumn(), QItemSelectionModel::ClearAndSelect);
}

void RowsTable::nameColumn(const QString &name)
{
    askName(this, m_table->mapToGlobal(QPoint()), name, [=, this](const QString &newName) {
        if (newName == name && !name.isEmpty())
            return QString();
        QString problem = nameProblem(newName, m_columns);
        if (problem.isEmpty() && name.isEmpty())
            m_blankColumns.append(newName);
        else if (problem.isEmpty())
            problem = renameColumn(name, newName);
        if (!problem.isEmpty())
            return problem;
        showItem(SuitePath(m_path));
        m_table->setCurrentCell(0, int(m_columns.indexOf(newName)), QItemSelectionModel::ClearAndSelect);
        m_table->setFocus();
        return problem;
    });
}

QString RowsTable::renameColumn(const QString &name, const QString &newName)
{
    const qsizetype place = m_columns.indexOf(name);
    const auto *item = planPart<PlanItem>(m_document.suite().plan, m_path);
    if (!item || !eachVariables(*item, m_document.suite()).contains(name)) {
        m_blankColumns.append(newName);
    } else if (declaredVariables(m_document.suite()).contains(newName)) {
        // The rows are to give that variable its values.
        edit(Tr::tr("Rename"), [&](Rows &rows) {
            for (Dictionary &row : rows)
                row.rename(name, newName);
        });
    } else if (QString problem = m_document.rename({m_path.list(PartKind::Variable) / name, name, newName});
               !problem.isEmpty()) {
        return problem;
    }
    m_blankColumns.removeAll(name);
    m_columns.removeAll(newName);
    m_columns.insert(std::clamp<qsizetype>(place, 0, m_columns.size()), newName);
    return {};
}

void RowsTable::removeColumn()
{
    const QString name = m_columns.value(m_table->currentColumn());
    m_blankColumns.removeAll(name);
    edit(Tr::tr("Delete Column"), [&](Rows &rows) {
        for (Dictionary &row : rows)
            row.remove(name);
    });
}

void RowsTable::clearCells()
{
    edit(Tr::tr("Change Row"), [&](Rows &rows) {
        for (const QTableWidgetItem *cell : m_table->selectedItems())
            setCell(rows, cell->row(), cell->column(), {});
    });
}

/// With tabs between the cells, as spreadsheets do.
void RowsTable::copy() const
{
    const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
    QString text;
    for (int row = std::max(0, range.topRow()); row <= range.bottomRow(); ++row) {
        for (int column = range.leftColumn(); column <= range.rightColumn(); ++column)
            text += m_table->item(row, column)->text() + (column < range.rightColumn() ? '\t' : '\n');
    }
    QGuiApplication::clipboard()->setText(text);
}

QStringList RowsTable::takePastedColumns(CellRows &pasted) const
{
    const Suite &suite = m_document.suite();
    const QStringList known = m_columns + declaredVariables(suite) + namesReadIn(suite, m_document.catalog());
    const int start = std::max(0, m_table->currentColumn());
    qsizetype width = 0;
    for (const QStringList &cells : std::as_const(pasted))
        width = std::max(width, cells.size());
    QStringList columns;
    // Within a table that has its columns, a word above numbers may well be a value.
    if (startsWithRowHeadings(pasted, known, m_columns.size() == 1 || (start == 0 && width > 1))) {
        for (const QString &heading : pasted.takeFirst()) {
            const QString name = knownSpelling(heading, known);
            columns.append(name.isEmpty() || columns.contains(name)
                               ? unusedName(heading.isEmpty() ? "column" : heading, known + columns)
                               : name);
        }
    } else {
        columns = m_columns.mid(start);
    }
    // What reaches beyond the table gets a column, so that no value is lost unseen.
    while (columns.size() < width)
        columns.append(unusedName("column", known + columns));
    return columns;
}

void RowsTable::paste()
{
    CellRows pasted = cellRowsIn(QGuiApplication::clipboard()->text());
    const qsizetype lineCount = pasted.size();
    const QStringList columns = takePastedColumns(pasted);
    const PastedNumbers numbers(pasted);
    for (QStringList &cells : pasted) {
        for (qsizetype index = 0; index < cells.size(); ++index) {
            if (columns[index] != "id")
                cells[index] = numbers.withPoint(cells[index]);
        }
    }
    if (pasted.isEmpty() && lineCount > 0)
        m_blankColumns += columns;
    m_columns += columns;
    m_columns.removeDuplicates();
    edit(Tr::tr("Paste"), [&](Rows &rows) {
        int row = std::max(0, m_table->currentRow());
        for (const QStringList &cells : std::as_const(pasted)) {
            for (qsizetype index = 0; index < cells.size(); ++index)
                setCell(rows, row, int(m_columns.indexOf(columns[index])), cells[index]);
            ++row;
        }
    });
}

} // namespace pinwatch
