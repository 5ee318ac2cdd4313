#include "editor/panels/verdicts_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/panels/run_status.h"
#include "editor/panels/verdict_rows.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/result_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace pinwatch {
namespace {

/// With more cases than this, only those that did not pass open by themselves.
constexpr qsizetype fewCases = 3;
constexpr int mostCasesOpened = 50;

bool didNotPass(const QModelIndex &index)
{
    return ResultModel::rowAt(index).verdict > Verdict::Success;
}

bool hasDescription(const ResultRow &row)
{
    return !row.columns[VerdictTree::DescriptionColumn].text.isEmpty() ||
           std::ranges::any_of(row.children, hasDescription);
}

/// Of a row at the top.
QModelIndexList warningsBelow(const QModelIndex &index)
{
    QModelIndexList warnings;
    for (int row = 0; index.isValid() && row < index.model()->rowCount(index); ++row) {
        if (const QModelIndex child = index.model()->index(row, 0, index); ResultModel::rowAt(child).isWarning)
            warnings.append(child);
    }
    return warnings;
}

class FailureFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setActive(bool isActive)
    {
        m_isActive = isActive;
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override
    {
        const QModelIndex index = sourceModel()->index(row, 0, parent);
        return !m_isActive || didNotPass(index) || ResultModel::rowAt(parent).explainsByChildren ||
               ResultModel::rowAt(index).isWarning || !warningsBelow(index).isEmpty();
    }

private:
    bool m_isActive = false;
};

/// The innermost probes, steps and cases that did not pass, in the order of the tree. What failed below an assertion
/// that passed was meant to.
void gatherCulprits(const QAbstractItemModel &model, const QModelIndex &parent, QModelIndexList &culprits)
{
    const qsizetype before = culprits.size();
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex child = model.index(row, 0, parent);
        if (didNotPass(child) &&
            (!parent.isValid() || ResultModel::rowAt(child).path != ResultModel::rowAt(parent).path))
            gatherCulprits(model, child, culprits);
    }
    if (culprits.size() == before && parent.isValid())
        culprits.append(parent);
}

} // namespace

VerdictsPanel::VerdictsPanel(Document &document, RunSession &session, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session), m_model(new ResultModel(verdictHeaders(), this)),
      m_proxy(new FailureFilter(this)), m_view(new ResultView(Tr::tr("Verdicts"))), m_notice(new QLabel),
      m_details(new QLabel)
{
    m_proxy->setSourceModel(m_model);
    m_view->setModel(m_proxy);
    m_view->setRootIsDecorated(true);
    m_view->setWideColumn(VerdictTree::TextColumn);
    m_notice->setObjectName("notice");
    for (QLabel *label : {m_notice, m_details}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMargin(4);
        label->setMinimumWidth(1);
        label->hide();
    }
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notice->setAutoFillBackground(true);
    stackInPanel(*this, {makeToolBar(), m_notice, m_view, m_details});

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) { choose(selected.indexes().value(0)); });
    connect(m_view, &QTreeView::activated, this, &VerdictsPanel::choose);
    connect(m_view, &QTreeView::clicked, this, &VerdictsPanel::choose);
    connect(&session, &RunSession::cleared, this, [this] {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_model->setRows({});
        m_view->setColumnHidden(VerdictTree::DescriptionColumn, true);
        m_shownEdits.reset();
        showDetails();
    });
    connect(&session, &RunSession::casesChanged, this, &VerdictsPanel::showCases);
    connect(&session, &RunSession::finished, this, &VerdictsPanel::showEnd);
    connect(&session, &RunSession::updated, this, &VerdictsPanel::showNotice);
    connect(&session, &RunSession::updated, this, &VerdictsPanel::followEdits);
    connect(&session, &RunSession::stateChanged, this, &VerdictsPanel::showNotice);
    showNotice();
}

QWidget *VerdictsPanel::makeToolBar()
{
    QToolBar *bar = makePanelToolBar();
    auto *status = new RunStatus(m_session);
    connect(status, &RunStatus::warningsWanted, this, &VerdictsPanel::chooseNextWarning);
    bar->addWidget(status);
    auto *failuresOnly = new QCheckBox(Tr::tr("Failures only"));
    bar->addWidget(failuresOnly);
    connect(failuresOnly, &QCheckBox::toggled, this, [this](bool isOn) {
        const QScopedValueRollback updating(m_isUpdating, true);
        static_cast<FailureFilter *>(m_proxy)->setActive(isOn);
    });

    failuresOnly->setToolTip(Tr::tr("Show only what is INCONCLUSIVE, FAILED or ERROR, and warnings"));
    return bar;
}

void VerdictsPanel::showCases(const QList<int> &indices)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    for (const int index : indices) {
        ResultRow made = verdictRowOf(*m_session.cases().constFind(index), m_session);
        if (hasDescription(made))
            m_view->setColumnHidden(VerdictTree::DescriptionColumn, false);
        const QModelIndex row = m_proxy->mapFromSource(m_model->setCaseRow(std::move(made)));
        const bool isRunning = m_session.progress() && m_session.progress()->caseIndex == index;
        const bool isOpen = isRunning || m_session.info().caseNames.size() <= fewCases ||
                            (didNotPass(row) && row.row() < mostCasesOpened);
        m_view->setExpanded(row, isOpen);
        if (isOpen && !isRunning)
            expandAnalysis(row);
    }
}

void VerdictsPanel::followEdits()
{
    if (m_session.cases().isEmpty())
        return;
    const auto before = std::exchange(m_shownEdits, m_session.edits());
    if (!before || before == m_shownEdits)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    for (const CaseResult &result : m_session.cases())
        m_model->setCaseRow(verdictRowOf(result, m_session));
}

void VerdictsPanel::showDetails()
{
    QStringList texts;
    const QList<ResultRow::Column> &columns = ResultModel::rowAt(m_view->currentIndex()).columns;
    for (const int column : {VerdictTree::TextColumn, VerdictTree::TimeColumn, VerdictTree::DescriptionColumn})
        texts.append(shortened(columns.value(column).text.simplified(), 200));
    // Some result texts name the time themselves.
    if (texts[0].endsWith(texts[1]))
        texts.removeAt(1);
    texts.removeAll(QString());
    m_details->setText(texts.join(" · "));
    m_details->setVisible(!texts.isEmpty());
}

void VerdictsPanel::expandAnalysis(const QModelIndex &index)
{
    for (int row = 0; index.isValid() && row < m_proxy->rowCount(index); ++row) {
        const QModelIndex child = m_proxy->index(row, 0, index);
        const ResultRow &shown = ResultModel::rowAt(child);
        const bool holdsSteps =
            shown.path.isAmong(PartKind::TraceStep) &&
            ResultModel::rowAt(m_proxy->index(0, 0, child)).path.keys().size() > shown.path.keys().size();
        if (shown.explainsByChildren || holdsSteps) {
            m_view->expand(child);
            expandAnalysis(child);
        }
    }
}

void VerdictsPanel::showEnd()
{
    raisePanel(*this);
    if (const QStringList &warnings = m_session.result()->info.warnings; !warnings.isEmpty()) {
        const QScopedValueRollback updating(m_isUpdating, true);
        const QModelIndex row = m_model->setCaseRow(suiteWarningsRow(warnings, m_document.diagnostics()));
        m_view->expand(m_proxy->mapFromSource(row));
    }
    QModelIndexList culprits;
    gatherCulprits(*m_proxy, {}, culprits);
    // The first of those that the run's verdict is due to.
    const auto worst = std::ranges::max_element(
        culprits, {}, [](const QModelIndex &index) { return ResultModel::rowAt(index).verdict; });
    if (worst != culprits.end() && !m_session.result()->wasStopped)
        goTo(*worst);
}

bool VerdictsPanel::chooseNextFailure()
{
    QModelIndexList culprits;
    gatherCulprits(*m_proxy, {}, culprits);
    return chooseNextOf(culprits) || chooseNextWarning();
}

bool VerdictsPanel::chooseNextWarning()
{
    QModelIndexList warnings;
    for (int row = 0; row < m_proxy->rowCount(); ++row)
        warnings += warningsBelow(m_proxy->index(row, 0));
    return chooseNextOf(warnings);
}

bool VerdictsPanel::chooseNextOf(const QModelIndexList &rows)
{
    if (rows.isEmpty())
        return false;
    raisePanel(*this);
    goTo(rows[(rows.indexOf(m_view->currentIndex().siblingAtColumn(0)) + 1) % rows.size()]);
    return true;
}

void VerdictsPanel::goTo(const QModelIndex &index)
{
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_view->setCurrentIndex(index);
        // The details take their room first, so that they do not cover the row.
        showDetails();
        layout()->activate();
        m_view->scrollTo(index);
    }
    choose(index);
}

void VerdictsPanel::choose(const QModelIndex &index)
{
    if (m_isUpdating || !index.isValid())
        return;
    showDetails();
    const ResultRow row = ResultModel::rowAt(index);
    const bool isInSuite = row.path.isAmong(PartKind::Diagram) || row.path.isAmong(PartKind::TraceStep);
    if (isInSuite || (row.isWarning && !row.path.isEmpty()))
        m_document.reveal(m_session.pathNow(row.path));
    if (m_session.cases().contains(row.caseIndex))
        Q_EMIT placeChosen(row.caseIndex, m_session.pathNow(row.path), row.focus);
}

void VerdictsPanel::showNotice()
{
    const Progress *progress = m_session.progress();
    const bool isUnwatched = m_session.state() == RunSession::State::Paused && progress && progress->hasOpenDevice;
    m_notice->setVisible(isUnwatched);
    if (isUnwatched) {
        m_notice->setText(Tr::tr("Paused with a device open. It goes on as it was set, and no probe or guard is "
                                 "watching it."));
        QPalette colors;
        colors.setColor(QPalette::Window, verdictColor(Verdict::Inconclusive, palette()));
        colors.setColor(QPalette::WindowText, palette().color(QPalette::Base));
        m_notice->setPalette(colors);
        raisePanel(*this);
    }
    if (!m_session.cases().isEmpty())
        m_view->setHint(Tr::tr("Nothing has failed."));
    else if (m_session.isActive())
        m_view->setHint(Tr::tr("Starting…"));
    else
        m_view->setHint(Tr::tr("Press Record to let the probes learn from a good run, then Run to check another."));
}

} // namespace pinwatch
