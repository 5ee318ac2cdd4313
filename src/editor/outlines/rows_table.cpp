#include "editor/outlines/rows_table.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/name_prompt.h"
#include "editor/widgets/panel_layout.h"
#include "suite/graph.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QUuid>

namespace pinwatch {
namespace {

/// Reports every key, as the fields of a form do, so that what Run and Save use is what is on screen.
class CellTyping : public QStyledItemDelegate {
public:
    using Report = std::function<void(const QModelIndex &, const QString &text, const QString &mergeKey)>;

    CellTyping(QObject *parent, Report report) : QStyledItemDelegate(parent), m_report(std::move(report)) {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &cell) const override
    {
        auto *line = new QLineEdit(parent);
        line->setFrame(false);
        connect(line, &QLineEdit::textEdited, this,
                [this, cell, mergeKey = QUuid::createUuid().toString()](const QString &text) {
                    m_report(cell, text, mergeKey);
                });
        return line;
    }

    void setModelData(QWidget *, QAbstractItemModel *, const QModelIndex &) const override {}

private:
    Report m_report;
};

} // namespace

RowsTable::RowsTable(Document &document) : m_document(document), m_table(new QTableWidget)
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
    add(Tr::tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    add(Tr::tr("Cl&ear"), Qt::Key_Delete, [this] { clearCells(); });
    QLabel *hint = quietLabel(Tr::tr("Each row is a case. Add a column for each variable."));
    hint->setWordWrap(false);
    hint->setIndent(12);
    m_hint = bar->addWidget(hint);
    stackInPanel(*this, {bar, m_table});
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
        if (problem.isEmpty() && !name.isEmpty())
            problem = m_document.rename({m_path.list(PartKind::Variable) / name, name, newName});
        if (!problem.isEmpty())
            return problem;
        m_blankColumns.removeAll(name);
        m_blankColumns.append(newName);
        showItem(SuitePath(m_path));
        m_table->setCurrentCell(0, int(m_columns.indexOf(newName)), QItemSelectionModel::ClearAndSelect);
        m_table->setFocus();
        return problem;
    });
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

void RowsTable::paste()
{
    QStringList lines = QGuiApplication::clipboard()->text().split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    edit(Tr::tr("Paste"), [&](Rows &rows) {
        int row = std::max(0, m_table->currentRow());
        for (const QString &line : std::as_const(lines)) {
            int column = std::max(0, m_table->currentColumn());
            for (const QString &text : line.split('\t')) {
                // What reaches beyond the table gets a column, so that no value is lost unseen.
                if (column == m_columns.size())
                    m_columns.append(unusedName("column", m_columns + declaredVariables(m_document.suite())));
                setCell(rows, row, column++, text);
            }
            ++row;
        }
    });
}

} // namespace pinwatch
