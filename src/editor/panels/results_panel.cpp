#include "editor/panels/results_panel.h"

#include "core/files.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/variant_heading.h"
#include "editor/panels/check_table_model.h"
#include "editor/panels/check_table_view.h"
#include "editor/panels/checked_files_bar.h"
#include "editor/panels/requirements_table.h"
#include "editor/session/files_in_use.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/saving_dialogs.h"
#include "presentation/requirement_texts.h"
#include "reports/csv_report.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSplitter>

namespace pinwatch {

ResultsPanel::ResultsPanel(const Document &document, const RunSession &session, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session), m_model(new CheckTableModel(session, this)),
      m_view(new CheckTableView(*m_model)), m_filesBar(new CheckedFilesBar(session)), m_hint(addEmptyHint(*m_view)),
      m_toolBar(makePanelToolBar())
{
    fillToolBar();
    QLabel *variant = makeVariantHeading(document, session, this);
    stackInPanel(*this, {variant, m_filesBar, m_toolBar, m_view});
    setFocusProxy(m_view);
    addRequirements();

    // Not the current cell, which also moves when the table merely gets the focus.
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) { choose(selected.indexes().value(0)); });
    connect(m_view, &QTableView::clicked, this, &ResultsPanel::choose);
    connect(m_view, &QTableView::activated, this, &ResultsPanel::choose);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        showMark();
        showHint();
    });
    // Queued, since the answer resizes the table.
    connect(
        m_view, &CheckTableView::fitted, this,
        [this, variant] {
            const int rows = int(m_session.cases().size()) * m_view->verticalHeader()->defaultSectionSize();
            const int bars = m_toolBar->sizeHint().height() + (m_filesBar->isHidden() ? 0 : m_filesBar->height()) +
                             (variant->isHidden() ? 0 : variant->height());
            Q_EMIT heightNeeded(rows == 0 ? 0 : bars + m_view->horizontalHeader()->sizeHint().height() + rows + 4);
        },
        Qt::QueuedConnection);
    connect(&session, &RunSession::cleared, this, [this] { m_markedCase = -1; });
    connect(&session, &RunSession::stateChanged, this, &ResultsPanel::showHint);
    connect(&session, &RunSession::updated, this, &ResultsPanel::showHint);
    showHint();
}

void ResultsPanel::fillToolBar()
{
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(Tr::tr("Filter cases or checks"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->setAcceptDrops(false);
    connect(filter, &QLineEdit::textChanged, m_model, &CheckTableModel::setFilter);
    m_toolBar->addWidget(filter);

    auto *failuresOnly = new QCheckBox(Tr::tr("Failures only"));
    failuresOnly->setToolTip(Tr::tr("Show only what is INCONCLUSIVE, FAILED or ERROR, and cases with warnings"));
    connect(failuresOnly, &QCheckBox::toggled, m_model, &CheckTableModel::setFailuresOnly);
    m_toolBar->addSeparator();
    m_toolBar->addWidget(failuresOnly);
    m_toolBar->addSeparator();
    QLabel *key = quietLabel(Tr::tr("A cell shows the value nearest to its limits, or furthest outside."));
    key->setWordWrap(false);
    key->setContentsMargins(4, 0, 4, 0);
    key->setMinimumWidth(1);
    m_toolBar->addWidget(key);
    m_toolBar->addSeparator();

    m_export = m_toolBar->addAction(icon("export"), Tr::tr("Export Table…"), this, &ResultsPanel::chooseExport);
    m_export->setToolTip(Tr::tr("Write the checks of the cases that are shown to a CSV file"));
}

/// Below the cases, and only after a run that has any.
void ResultsPanel::addRequirements()
{
    auto *table = new RequirementsTable;
    auto *splitter = new QSplitter(Qt::Vertical);
    layout()->addWidget(splitter);
    splitter->addWidget(m_view);
    splitter->addWidget(table);
    splitter->setChildrenCollapsible(false);
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    splitter->setSizes({1000, 1000});
    const auto refresh = [this, table] {
        const RunResult *run = m_session.result();
        table->setVisible(run && !run->info.requirements.isEmpty());
        if (!table->isHidden())
            table->showResults(requirementResults(*run), m_session.edits().touchAnything()
                                                             ? Tr::tr("There were edits since the last run.")
                                                             : partialRunText(run->info));
    };
    connect(&m_session, &RunSession::finished, table, refresh);
    connect(&m_session, &RunSession::updated, table, refresh);
    connect(&m_session, &RunSession::cleared, table, &QWidget::hide);
    connect(table, &RequirementsTable::checkChosen, this, [this](int caseIndex, const SuitePath &path) {
        if (caseIndex >= 0)
            Q_EMIT cellChosen(caseIndex, path.is(PartKind::PlanItem) ? SuitePath() : path);
    });
    refresh();
}

void ResultsPanel::addCommand(QAction *command)
{
    m_toolBar->insertAction(m_export, command);
}

void ResultsPanel::choose(const QModelIndex &index)
{
    if (m_isMarking || !index.isValid())
        return;
    const QScopedValueRollback marking(m_isMarking, true);
    m_markedCase = m_model->caseAt(index.row()).index;
    m_markedPath = m_model->pathAt(index);
    Q_EMIT cellChosen(m_markedCase, m_markedPath);
}

void ResultsPanel::markCell(int caseIndex, const SuitePath &path)
{
    if (m_isMarking)
        return;
    m_markedCase = caseIndex;
    m_markedPath = path;
    showMark();
    m_view->scrollTo(m_view->currentIndex());
}

/// Without scrolling to it: after sorting, the top of the table is what the user wants to see.
void ResultsPanel::showMark()
{
    const QScopedValueRollback marking(m_isMarking, true);
    m_view->setAutoScroll(false);
    m_view->selectionModel()->setCurrentIndex(m_model->cellOf(m_markedCase, m_markedPath),
                                              QItemSelectionModel::ClearAndSelect);
    m_view->setAutoScroll(true);
}

void ResultsPanel::showHint()
{
    m_export->setEnabled(m_model->rowCount() > 0 && !m_session.isActive());
    m_hint->setVisible(m_model->rowCount() == 0);
    if (m_session.cases().isEmpty()) {
        m_hint->setText(m_session.isActive()
                            ? Tr::tr("Starting…")
                            : Tr::tr("Press Run, or drop recordings or their folder here to check them."));
    } else if (m_toolBar->findChild<QLineEdit *>()->text().trimmed().isEmpty()) {
        m_hint->setText(Tr::tr("Nothing has failed."));
    } else {
        m_hint->setText(Tr::tr("No case fits the filter."));
    }
}

void ResultsPanel::chooseExport()
{
    RunResult shown;
    for (int row = 0; row < m_model->rowCount(); ++row)
        shown.cases.append(m_model->caseAt(row));
    askWhereToSave(this, Tr::tr("Export Table"), m_document.folder() + "/results", {{"CSV", "csv"}},
                   [this, shown](const QString &path) {
                       refuseFileInUse(path, m_document, m_session.result());
                       doInBackground(window(), Tr::tr("Writing the table…"), Tr::tr("The table was not written."),
                                      [shown, path] { writeFile(path, csvReport(shown)); });
                   });
}

} // namespace pinwatch
