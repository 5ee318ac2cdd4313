#include "editor/forms/limits_table.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limit_columns.h"
#include "editor/forms/limit_paste.h"
#include "editor/forms/limits_grid.h"
#include "editor/forms/limits_sheet_page.h"
#include "editor/forms/linked_remarks.h"
#include "editor/forms/value_typing.h"
#include "editor/widgets/cell_typing.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "suite/fragment.h"
#include "suite/limit_tables.h"
#include "suite/probe_settings.h"
#include "suite/value_yaml.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace pinwatch {
namespace {

/// Beside copied cells: the variables of the suite that they are from.
const QString limitVariablesFormat = QStringLiteral("application/x-pinwatch-variables");
constexpr qsizetype pasteProblemsShown = 8;

/// The columns are the probe, those of limitColumns(), and what the probe then checks.
class LimitsTable : public QDialog {
public:
    LimitsTable(QWidget &window, Document &document)
        : QDialog(&window), m_document(document), m_table(new QTableWidget), m_empty(addEmptyHint(*m_table)),
          m_outcome(plainLabel()), m_refusal(new ProblemLabel)
    {
        setObjectName("limitsTable");
        setWindowTitle(Tr::tr("Limits"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_empty->setText(Tr::tr("No probe has limits yet. Right-click a step and choose Probe All Pins."));
        setUpTable();
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_pasteRest = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
        for (QAbstractButton *button : buttons->buttons())
            static_cast<QPushButton *>(button)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_pasteRest, &QPushButton::clicked, this, [this] { take(PastedLimits(m_pasted)); });
        auto *own = new QWidget;
        stackInPanel(*own, {makeCommands(), m_table, m_refusal, m_outcome});
        m_pages->addTab(own, Tr::tr("In the Probes"));
        m_pages->addTab(makeLimitsSheetPage(document), QString());
        m_pages->setCurrentIndex(document.suite().limits.isEmpty() ? 0 : 1);
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_pages, 1);
        column->addWidget(buttons);
        resize(fontMetrics().averageCharWidth() * 135, fontMetrics().height() * 30);
        connect(&document, &Document::changed, this, &LimitsTable::refresh);
        connect(&document, &Document::replaced, this, &QWidget::close);
        refresh();
        m_table->setCurrentCell(0, 1);
        m_pages->currentWidget()->findChild<QTableWidget *>()->setFocus();
    }

    void showByVariant(const SuitePath &probe)
    {
        m_pages->setCurrentIndex(1);
        showProbeInSheetPage(*m_pages->currentWidget(), probe);
    }

private:
    void setUpTable()
    {
        m_table->setObjectName("limits");
        m_table->setAccessibleName(windowTitle());
        setUpLimitsGrid(*m_table);
        m_table->verticalHeader()->hide();
        auto *typing = new CellTyping(m_table, [this](const QModelIndex &cell, const QString &text,
                                                      const QString &mergeKey) { setCells({cell}, text, mergeKey); });
        m_table->setItemDelegate(typing);
        connect(typing, &CellTyping::closeEditor, this, &LimitsTable::refresh, Qt::QueuedConnection);
    }

    QToolBar *makeCommands()
    {
        QToolBar *bar =
            makeLimitsToolBar(*m_table, *m_document.undoStack(),
                              {.copy = [this] { copy(); },
                               .paste = [this] { paste(); },
                               .clear = [this] { setCells(m_table->selectionModel()->selectedIndexes(), {}); }});
        QLabel *hint = quietLabel(Tr::tr("Type, or paste from a spreadsheet. Rows find their probes by name."));
        hint->setWordWrap(false);
        hint->setIndent(12);
        bar->addWidget(hint);
        return bar;
    }

    std::optional<Parameter> keyAt(int row, int column) const
    {
        return keyInColumn(m_probes[row], m_columns.value(column - 1).name, m_document.catalog());
    }

    void refresh()
    {
        const QString file = QFileInfo(m_document.suite().limits["file"].text()).fileName();
        m_pages->setTabText(1, file.isEmpty() ? Tr::tr("By Variant") : fill(Tr::tr("By Variant: %1"), menuText(file)));
        m_probes = probesWithLimits(m_document.suite(), m_document.catalog());
        m_columns = limitColumns(m_probes, m_document.catalog());
        QStringList titles{Tr::tr("Probe")};
        std::ranges::transform(m_columns, std::back_inserter(titles), &Parameter::title);
        m_table->setRowCount(int(m_probes.size()));
        m_table->setColumnCount(int(titles.size()) + 1);
        m_table->setHorizontalHeaderLabels(titles << Tr::tr("Checks"));
        for (int row = 0; row < m_probes.size(); ++row)
            showRow(row);
        m_table->resizeColumnToContents(0);
        m_empty->setVisible(m_probes.isEmpty());
        // What was read for the suite as it was must not be taken now.
        showPaste({}, {});
    }

    void showRow(int row)
    {
        const ProbeSite &probe = m_probes.at(row);
        const QStringList replaced = m_document.limitTables().keysInEveryRowOf(probe.path);
        showLimitsCell(*m_table, row, 0, probe.name, false);
        for (int column = 1; column <= m_columns.size(); ++column) {
            const std::optional<Parameter> key = keyAt(row, column);
            QFont look = font();
            look.setStrikeOut(key && replaced.contains(key->name));
            showLimitsCell(*m_table, row, column, key ? limitCellText(probe, *key) : QString(), key.has_value())
                ->setFont(look);
        }
        const auto *type = m_document.catalog().find<ProbeDescription>(probe.type);
        const QString remark = remarkOn(probe);
        const QString summary = type->summary ? type->summary(probe.settings) : type->title;
        QTableWidgetItem *checks =
            showLimitsCell(*m_table, row, m_table->columnCount() - 1, remark.isEmpty() ? summary : remark, false);
        checks->setIcon(remark.isEmpty() ? QIcon() : style()->standardIcon(QStyle::SP_MessageBoxWarning));
        checks->setToolTip(plainToolTip(checks->text()));
    }

    QString remarkOn(const ProbeSite &probe) const
    {
        for (const Parameter &column : m_columns) {
            const std::optional<Parameter> key = keyInColumn(probe, column.name, m_document.catalog());
            if (QString hint = key ? decimalCommaHint(key->type, probe.settings[key->name]) : QString();
                !hint.isEmpty())
                return hint;
        }
        for (const Diagnostic &diagnostic : m_document.diagnostics()) {
            if (SuitePath(diagnostic.path).isWithin(probe.path))
                return diagnostic.message;
        }
        const QString idle = whyLimitsAreIdle(probe, m_document.suite());
        return idle.isEmpty() ? remarkOnTable(probe, m_document) : idle;
    }

    void setCells(const QModelIndexList &cells, const QString &text, const QString &mergeKey = {})
    {
        const auto change = [&](Suite &suite) {
            for (const QModelIndex &cell : cells) {
                const ProbeSite probe = m_probes.value(cell.row());
                Settings *settings = probeSettingsAt(suite, m_document.catalog(), probe.path);
                const std::optional<Parameter> key = settings ? keyAt(cell.row(), cell.column()) : std::nullopt;
                if (!key)
                    continue;
                const std::optional<Value> value = limitCellValue(probe, *key, text);
                value ? settings->set(key->name, *value) : settings->remove(key->name);
                noteProbeEdit(*settings, m_document.catalog(), probe.type, key->name);
            }
        };
        m_document.edit(Tr::tr("Change Limits"), change, mergeKey);
    }

    /// Rows that have their names also get their headings, so that they find their way back.
    void copy() const
    {
        const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
        const int last = std::min(range.rightColumn(), int(m_columns.size()));
        if (range.topRow() < 0 || last < range.leftColumn())
            return;
        QString text;
        const auto addLine = [&](const std::function<QTableWidgetItem *(int)> &cellIn) {
            for (int column = range.leftColumn(); column <= last; ++column)
                text += cellIn(column)->text() + (column < last ? '\t' : '\n');
        };
        if (range.leftColumn() == 0 && last > 0)
            addLine([this](int column) { return m_table->horizontalHeaderItem(column); });
        for (int row = range.topRow(); row <= range.bottomRow(); ++row)
            addLine([&](int column) { return m_table->item(row, column); });
        auto data = std::make_unique<QMimeData>();
        data->setText(text);
        data->setData(limitVariablesFormat, yamlValueText(m_document.suite().variables).toUtf8());
        QGuiApplication::clipboard()->setMimeData(data.release());
    }

    void paste()
    {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        if (!data)
            return;
        const QString variables = QString::fromUtf8(data->data(limitVariablesFormat));
        m_pastedVariables = fieldValue(Type::Dictionary, variables).value_or(Value()).dictionary();
        const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
        const PastedLimits pasted = readPastedLimits(cellRowsIn(data->text()), m_document.suite(), m_document.catalog(),
                                                     std::max(0, range.topRow()), std::max(0, range.leftColumn() - 1));
        if (!pasted.problems.isEmpty())
            showPaste(pasted, {});
        else if (pasted.probes.isEmpty())
            showPaste({}, Tr::tr("The clipboard holds no limits."));
        else
            take(pasted);
    }

    void take(const PastedLimits &pasted)
    {
        QStringList others = namesOf(m_probes);
        m_document.edit(Tr::tr("Paste"), [&](Suite &suite) {
            QStringList used;
            for (const ProbeSite &probe : pasted.probes) {
                *probeSettingsAt(suite, m_document.catalog(), probe.path) = probe.settings;
                used += referencedVariables(probe.settings);
                others.removeOne(probe.name);
            }
            const QStringList declared = declaredVariables(suite);
            for (const auto &[name, value] : variablesNeededBy(used, m_pastedVariables)) {
                if (!declared.contains(name))
                    suite.variables.append(name, value);
            }
        });
        QString outcome = Tr::tr("Pasted the limits of %n probe(s).", nullptr, int(pasted.probes.size()));
        const auto isInTable = [this](const ProbeSite &probe) {
            return m_document.limitTables().hasRowsFor(probe.path);
        };
        if (std::ranges::any_of(pasted.probes, isInTable))
            outcome += ' ' + Tr::tr("The table by variant replaces some of them.");
        if (!others.isEmpty())
            outcome += ' ' + fill(Tr::tr("These keep theirs: %1"), shortened(others.join(", "), 200));
        showPaste({}, outcome);
        m_table->setFocus();
    }

    void showPaste(const PastedLimits &refused, const QString &outcome)
    {
        m_pasted = refused;
        QStringList lines = refused.problems.mid(0, pasteProblemsShown);
        if (const qsizetype more = refused.problems.size() - lines.size(); more > 0)
            lines.append(fill(Tr::tr("… and %1 more"), more));
        if (!lines.isEmpty())
            lines.prepend(Tr::tr("Nothing was pasted."));
        m_refusal->setProblem(lines.join('\n'));
        showOrHide(*m_outcome, outcome);
        m_pasteRest->setText(fill(Tr::tr("Paste the Rest (%1)"), refused.probes.size()));
        m_pasteRest->setVisible(!refused.probes.isEmpty());
    }

    Document &m_document;
    QList<ProbeSite> m_probes;
    Parameters m_columns;
    /// What was sound in a paste that was refused.
    PastedLimits m_pasted;
    Settings m_pastedVariables;
    QTableWidget *m_table;
    QLabel *m_empty;
    QLabel *m_outcome;
    ProblemLabel *m_refusal;
    QPushButton *m_pasteRest = nullptr;
    QTabWidget *m_pages = new QTabWidget;
};

LimitsTable &raisedLimitsTable(QWidget &window, Document &document)
{
    auto *table = dynamic_cast<LimitsTable *>(window.findChild<QDialog *>("limitsTable", Qt::FindDirectChildrenOnly));
    if (!table || !table->isVisible())
        table = new LimitsTable(window, document);
    table->show();
    table->raise();
    table->activateWindow();
    return *table;
}

} // namespace

void showLimitsTable(QWidget &window, Document &document)
{
    raisedLimitsTable(window, document);
}

void showLimitsByVariant(QWidget &window, Document &document, const SuitePath &probe)
{
    raisedLimitsTable(window, document).showByVariant(probe);
}

} // namespace pinwatch
