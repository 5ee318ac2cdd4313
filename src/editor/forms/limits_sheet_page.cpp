#include "editor/forms/limits_sheet_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limit_columns.h"
#include "editor/forms/limits_grid.h"
#include "editor/forms/linked_remarks.h"
#include "editor/forms/sheet_paste.h"
#include "editor/forms/variant_dialog.h"
#include "editor/widgets/cell_typing.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "suite/linked_edits.h"
#include "suite/references.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace pinwatch {
namespace {

/// The columns are those of the file, and then what there is to say about each row.
class LimitsSheetPage : public QWidget {
public:
    explicit LimitsSheetPage(Document &document)
        : m_document(document), m_start(makeStart()), m_table(new QTableWidget), m_commands(makeCommands()),
          m_problems(new ProblemLabel), m_refusal(new ProblemLabel)
    {
        m_table->setObjectName("limitsSheet");
        m_table->setAccessibleName(Tr::tr("Limits by variant"));
        setUpLimitsGrid(*m_table);
        auto *typing =
            new CellTyping(m_table, [this](const QModelIndex &cell, const QString &text, const QString &mergeKey) {
                // A row that is left without any text is gone, and the next must not get the keys that follow.
                if (!text.trimmed().isEmpty() || cell.column() != m_sheet.column("probe"))
                    setCells({cell}, text, mergeKey);
            });
        m_table->setItemDelegate(typing);
        connect(typing, &CellTyping::closeEditor, this, &LimitsSheetPage::refresh, Qt::QueuedConnection);
        stackInPanel(*this, {m_commands, m_table, m_start, m_problems, m_refusal});
        connect(&document, &Document::changed, this, &LimitsSheetPage::refresh);
        refresh();
    }

    void showProbe(const SuitePath &probe)
    {
        const LimitTables &tables = m_document.limitTables();
        int row = -1;
        for (int index = 0; index < m_sheet.rows.size(); ++index) {
            const bool isInForce = m_table->item(index, m_table->columnCount() - 1)->text() == inForceText();
            if (m_sheet.rows[index].cells.value(m_sheet.column("probe")) == probe.name() && (row < 0 || isInForce))
                row = index;
        }
        QList<qsizetype> columns;
        for (const QString &key : tables.keysOf(probe) + QStringList{"min", "max"})
            columns.append(key == "unit" ? -1 : m_sheet.column(key));
        columns.removeAll(-1);
        m_table->setCurrentCell(row, int(columns.value(0)));
        m_table->setFocus();
    }

private:
    static QString inForceText() { return Tr::tr("In force now"); }

    QWidget *makeStart()
    {
        auto *start = new QWidget;
        auto *column = new QVBoxLayout(start);
        QLabel *hint =
            quietLabel(Tr::tr("A table in a CSV file can give each variant of a product its own limits. Its cells "
                              "replace the probes' own, and a spreadsheet can edit it too."));
        hint->setAlignment(Qt::AlignCenter);
        column->addStretch(1);
        column->addWidget(hint);
        for (const bool isNew : {true, false}) {
            auto *button = new QPushButton(isNew ? Tr::tr("Start a Table from the Present Probes…")
                                                 : Tr::tr("Use an Existing Table…"));
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, isNew] { chooseTable(isNew); });
            column->addWidget(button, 0, Qt::AlignCenter);
        }
        column->addStretch(1);
        return start;
    }

    QToolBar *makeCommands()
    {
        QToolBar *bar =
            makeLimitsToolBar(*m_table, *m_document.undoStack(),
                              {.copy = [this] { copy(); },
                               .paste = [this] { paste(); },
                               .clear = [this] { setCells(m_table->selectionModel()->selectedIndexes(), {}); }});
        bar->addSeparator();
        bar->addAction(Tr::tr("Add Variant…"), this, [this] {
            askForVariant(*this, m_document, [this](const NewVariant &variant) { takeVariant(variant); });
        });
        addMenuButton(*bar, Tr::tr("Add Row"), &LimitsSheetPage::offerProbes);
        addMenuButton(*bar, Tr::tr("Add Column"), &LimitsSheetPage::offerColumns);
        addMenuButton(*bar, Tr::tr("Remove"), &LimitsSheetPage::offerRemovals);
        return bar;
    }

    void addMenuButton(QToolBar &bar, const QString &text, void (LimitsSheetPage::*offer)(QMenu &))
    {
        auto *button = new QToolButton;
        auto *menu = new QMenu(button);
        button->setText(text);
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            (this->*offer)(*menu);
        });
        bar.addWidget(button);
    }

    void refresh()
    {
        const LinkedTable *own = ownTableOf(m_document.suite());
        m_start->setVisible(!own);
        m_commands->setVisible(own);
        m_table->setVisible(own);
        m_refusal->setProblem({});
        m_sheet = own ? sheetOf(*own, m_document.suite()) : LimitSheet();
        QHash<qint64, QString> problemAt;
        QStringList general;
        for (const Diagnostic &problem : m_document.diagnostics()) {
            if (own && problem.file == own->table.file && problem.line > own->table.headings.line)
                problemAt.insert(problem.line, problem.message);
            else if (problem.path.startsWith("limits"))
                general.append(problem.message);
        }
        m_problems->setProblem(general.mid(0, 4).join('\n'));
        if (own)
            showRows(own->table, problemAt);
    }

    void showRows(const TextTable &table, const QHash<qint64, QString> &problemAt)
    {
        const int width = int(m_sheet.headings.cells.size());
        m_table->setRowCount(int(table.rows.size()));
        m_table->setColumnCount(width + 1);
        m_table->setHorizontalHeaderLabels(m_sheet.headings.cells + QStringList(QString()));
        const QHash<QString, QString> notes = notesOnRows();
        QStringList lines;
        for (int row = 0; row < m_table->rowCount(); ++row) {
            const TextTable::Row &shown = table.rows[row];
            lines.append(QString::number(shown.line));
            for (int column = 0; column < width; ++column)
                showLimitsCell(*m_table, row, column, shown.at(column), !table.isWorkbook);
            const QString problem = problemAt.value(shown.line);
            const QString note = notes.value(fill("%1:%2", QFileInfo(table.file).fileName(), shown.line));
            QTableWidgetItem *remark = showLimitsCell(*m_table, row, width, problem.isEmpty() ? note : problem, false);
            remark->setIcon(problem.isEmpty() ? QIcon() : style()->standardIcon(QStyle::SP_MessageBoxWarning));
            remark->setToolTip(plainToolTip(remark->text()));
        }
        m_table->setVerticalHeaderLabels(lines);
    }

    /// By the place of the row.
    QHash<QString, QString> notesOnRows() const
    {
        const Settings variables = variablesOfEveryCase(m_document);
        QHash<QString, QString> notes;
        for (const ProbeSite &probe : allProbes(m_document.suite(), m_document.catalog())) {
            try {
                const QString origin = m_document.limitTables().limitsFor(probe.path, variables).origin;
                notes.insert(origin.section(", ", 0, 0), inForceText());
            } catch (const Error &) {
                // A case, a station or the command line may still choose one.
                continue;
            }
        }
        return notes;
    }

    void tryEdit(const QString &text, const std::function<void(Suite &)> &change, const QString &mergeKey = {})
    {
        try {
            m_document.edit(text, change, mergeKey);
        } catch (const Error &error) {
            m_refusal->setProblem(Tr::tr("Nothing was changed.") + ' ' + error.message());
        }
    }

    void editSheet(const QString &text, const std::function<void(LimitSheet &, Suite &)> &change,
                   const QString &mergeKey = {})
    {
        const auto changeSuite = [&](Suite &suite) {
            LimitSheet sheet = m_sheet;
            change(sheet, suite);
            if (sheet.text() != m_sheet.text())
                setLinkedText(suite, m_document.path(), m_document.catalog(), QString(ownTableOf(suite)->table.file),
                              sheet.text());
        };
        tryEdit(text, changeSuite, mergeKey);
    }

    /// A file that is there is used as it is, and never replaced.
    void chooseTable(bool isNew)
    {
        const FileRequest request{
            Tr::tr("Table of Limits"),
            m_document.folder() + (isNew ? "/limits.csv" : ""),
            {isNew ? Tr::tr("Tables (*.csv *.tsv *.txt)") : Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx)")},
            !isNew};
        chooseFile(this, request, [this, isNew](const QString &chosen) {
            const QString file = isNew && QFileInfo(chosen).suffix().isEmpty() ? chosen + ".csv" : chosen;
            tryEdit(Tr::tr("Use a Table of Limits"), [&](Suite &suite) {
                const QByteArray text = sheetOfProbes(suite, m_document.catalog()).text();
                if (isNew && QFileInfo::exists(file))
                    throw Error(Tr::tr("%1 is already there. Choose another name, or use it as it is."), file);
                suite.limits = {{"file", portablePath(file, m_document.path())}};
                if (isNew)
                    setLinkedText(suite, m_document.path(), m_document.catalog(), linkedPath(file), text);
            });
        });
    }

    void setCells(const QModelIndexList &cells, const QString &text, const QString &mergeKey = {})
    {
        const auto change = [&](LimitSheet &sheet, Suite &) {
            for (const QModelIndex &cell : cells) {
                if (cell.row() < sheet.rows.size() && cell.column() < sheet.headings.cells.size())
                    sheet.rows[cell.row()].cells[cell.column()] = text.trimmed();
            }
        };
        editSheet(Tr::tr("Change Limits"), change, mergeKey);
    }

    void takeVariant(const NewVariant &variant)
    {
        editSheet(Tr::tr("Add Variant"), [&](LimitSheet &sheet, Suite &suite) {
            if (!declaredVariables(suite).contains(variant.variable))
                suite.variables.append(variant.variable, variant.from);
            addVariant(sheet, variant.variable, variant.from, variant.name);
        });
        m_table->scrollToBottom();
    }

    void offerProbes(QMenu &menu)
    {
        QStringList names = namesOf(allProbes(m_document.suite(), m_document.catalog()));
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            menu.addAction(menuText(name), this, [=, this] {
                editSheet(Tr::tr("Add Row"), [&](LimitSheet &sheet, Suite &) {
                    sheet.rows.append({QStringList(sheet.headings.cells.size(), QString())});
                    sheet.rows.last().cells[sheet.column("probe")] = name;
                });
                m_table->setCurrentCell(m_table->rowCount() - 1, 1);
                m_table->setFocus();
            });
        }
    }

    void offerColumns(QMenu &menu)
    {
        const auto offer = [&](const QString &heading, qsizetype index) {
            if (m_sheet.column(heading) >= 0)
                return;
            menu.addAction(menuText(heading), this, [=, this] {
                editSheet(Tr::tr("Add Column"),
                          [&](LimitSheet &sheet, Suite &) { sheet.provideColumn(heading, index); });
            });
        };
        const QList<ProbeSite> probes = probesWithLimits(m_document.suite(), m_document.catalog());
        for (const QString &key :
             parameterNames(limitColumns(probes, m_document.catalog())) + QStringList{"description"})
            offer(key, m_sheet.headings.cells.size());
        menu.addSeparator();
        for (const QString &variable : declaredVariables(m_document.suite()))
            offer(variable, m_sheet.column("probe") + 1);
    }

    void offerRemovals(QMenu &menu)
    {
        const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
        const auto removeRows = [=](LimitSheet &sheet, Suite &) {
            for (int row = range.bottomRow(); row >= range.topRow(); --row)
                sheet.removeRow(row);
        };
        menu.addAction(Tr::tr("The Selected &Rows"), this, [=, this] { editSheet(Tr::tr("Delete"), removeRows); })
            ->setEnabled(range.topRow() >= 0);
        const int column = m_table->currentColumn();
        if (column >= 0 && column < m_sheet.headings.cells.size() && column != m_sheet.column("probe")) {
            menu.addAction(fill(Tr::tr("The &Column %1"), menuText(m_sheet.headings.cells[column])), this, [=, this] {
                editSheet(Tr::tr("Delete"), [&](LimitSheet &sheet, Suite &) { sheet.removeColumn(column); });
            });
        }
        menu.addAction(Tr::tr("The &Table from This Suite"), this, [this] {
            tryEdit(Tr::tr("Remove the Table of Limits"), [](Suite &suite) { suite.limits = {}; });
        });
    }

    /// Whole rows also get their headings, so that they find their way back.
    void copy() const
    {
        const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
        if (range.topRow() < 0)
            return;
        const auto lineOf = [&](const LimitSheet::Row &row) {
            return row.cells.mid(range.leftColumn(), range.columnCount()).join('\t') + '\n';
        };
        QString text = range.columnCount() >= m_sheet.headings.cells.size() ? lineOf(m_sheet.headings) : QString();
        for (int row = range.topRow(); row <= range.bottomRow(); ++row)
            text += lineOf(m_sheet.rows[row]);
        QGuiApplication::clipboard()->setText(text);
    }

    void paste()
    {
        const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
        editSheet(Tr::tr("Paste"), [&](LimitSheet &sheet, Suite &suite) {
            pasteIntoSheet(sheet, cellRowsIn(QGuiApplication::clipboard()->text()),
                           range.topRow() < 0 ? sheet.rows.size() : range.topRow(), std::max(0, range.leftColumn()),
                           suite, m_document.catalog());
        });
    }

    Document &m_document;
    LimitSheet m_sheet;
    QWidget *m_start;
    QTableWidget *m_table;
    QToolBar *m_commands;
    ProblemLabel *m_problems;
    ProblemLabel *m_refusal;
};

} // namespace

QWidget *makeLimitsSheetPage(Document &document)
{
    return new LimitsSheetPage(document);
}

void showProbeInSheetPage(QWidget &page, const SuitePath &probe)
{
    static_cast<LimitsSheetPage &>(page).showProbe(probe);
}

} // namespace pinwatch
