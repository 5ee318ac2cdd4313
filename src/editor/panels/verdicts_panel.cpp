#include "editor/panels/verdicts_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/panels/verdict_rows.h"
#include "editor/session/run_session.h"
#include "editor/session/worst_cases.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/result_view.h"
#include "results/checked_files.h"
#include "results/warnings.h"

#include <QFileInfo>
#include <QLayout>
#include <QScopedValueRollback>

namespace pinwatch {
namespace {

Verdict verdictOfRow(const QModelIndex &index)
{
    return ResultModel::rowAt(index).verdict;
}

QModelIndexList rowsBelow(const QModelIndex &index)
{
    QModelIndexList rows;
    for (int row = 0; index.isValid() && row < index.model()->rowCount(index); ++row)
        rows.append(index.model()->index(row, 0, index));
    return rows;
}

/// Of a row at the top.
QModelIndexList warningsBelow(const QModelIndex &index)
{
    QModelIndexList rows = rowsBelow(index);
    rows.removeIf([](const QModelIndex &row) { return !ResultModel::rowAt(row).isWarning; });
    return rows;
}

/// The innermost probes, steps and cases that did not pass, in the order of the tree. What failed below an assertion
/// that passed was meant to.
QModelIndexList culpritsWithin(const QModelIndex &index)
{
    if (verdictOfRow(index) <= Verdict::Success)
        return {};
    QModelIndexList culprits;
    for (const QModelIndex &child : rowsBelow(index)) {
        if (ResultModel::rowAt(child).path != ResultModel::rowAt(index).path)
            culprits += culpritsWithin(child);
    }
    return culprits.isEmpty() ? QModelIndexList{index} : culprits;
}

QModelIndex rowWithPath(const QModelIndex &parent, const SuitePath &path)
{
    for (const QModelIndex &child : rowsBelow(parent)) {
        const ResultRow &row = ResultModel::rowAt(child);
        if (row.path == path && !row.isWarning)
            return child;
        if (row.path.isAmong(PartKind::TraceStep) && path.isWithin(row.path))
            return rowWithPath(child, path);
    }
    return {};
}

} // namespace

VerdictsPanel::VerdictsPanel(Document &document, RunSession &session, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session), m_model(new ResultModel(verdictHeaders(), this)),
      m_view(new ResultView(Tr::tr("Verdicts"))), m_notice(plainLabel()), m_heading(headingLabel({})),
      m_numbers(plainLabel())
{
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(true);
    m_view->setWideColumn(VerdictTree::TextColumn);
    m_view->setOptionalColumns({VerdictTree::VerdictColumn, VerdictTree::TimeColumn, VerdictTree::DescriptionColumn});
    m_notice->setObjectName("notice");
    m_numbers->setObjectName("numbers");
    for (QLabel *label : {m_notice, m_heading, m_numbers}) {
        label->setContentsMargins(6, label == m_numbers ? 0 : 4, 6, label == m_heading ? 0 : 4);
        label->setMinimumWidth(1);
        label->hide();
    }
    m_numbers->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notice->setAutoFillBackground(true);
    stackInPanel(*this, {m_notice, m_heading, m_numbers, m_view});

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) { choose(selected.indexes().value(0)); });
    connect(m_view, &QTreeView::activated, this, &VerdictsPanel::choose);
    connect(m_view, &QTreeView::clicked, this, &VerdictsPanel::choose);
    connect(&session, &RunSession::cleared, this, [this] {
        m_followsRun = true;
        m_shownEdits.reset();
        showCase(-1);
        lowerPanel(*this);
    });
    connect(&session, &RunSession::casesChanged, this, &VerdictsPanel::followCases);
    connect(&session, &RunSession::finished, this, &VerdictsPanel::showEnd);
    connect(&session, &RunSession::updated, this, &VerdictsPanel::showNotice);
    connect(&session, &RunSession::updated, this, &VerdictsPanel::followEdits);
    connect(&session, &RunSession::stateChanged, this, &VerdictsPanel::showNotice);
    showNotice();
}

void VerdictsPanel::followCases(const QList<int> &indices)
{
    const bool isPaused = m_session.state() == RunSession::State::Paused;
    if ((m_followsRun || isPaused) && indices.last() != m_caseIndex)
        showCase(indices.last());
    else if (indices.contains(m_caseIndex))
        fillTree();
}

void VerdictsPanel::followEdits()
{
    if (m_session.cases().isEmpty())
        return;
    if (const auto before = std::exchange(m_shownEdits, m_session.edits()); before && before != m_shownEdits)
        fillTree();
}

void VerdictsPanel::showCase(int caseIndex)
{
    if (std::exchange(m_caseIndex, caseIndex) == caseIndex && caseIndex >= 0)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_view->selectionModel()->clear();
    m_model->setRows({});
    fillTree();
}

void VerdictsPanel::fillTree()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    std::vector<ResultRow> rows;
    if (const CaseResult *result = m_session.caseWithIndex(m_caseIndex))
        rows.push_back(verdictRowOf(*result, m_session));
    if (const RunResult *run = m_session.result(); run && !run->info.warnings.isEmpty())
        rows.push_back(suiteWarningsRow(run->info.warnings, m_document.diagnostics()));
    m_model->setRows(std::move(rows));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        m_view->setFirstColumnSpanned(row, {}, true);
        m_view->expand(m_model->index(row, 0));
    }
    expandAnalysis(caseRow());
    showNumbers();
}

QModelIndex VerdictsPanel::caseRow() const
{
    return m_session.cases().contains(m_caseIndex) ? m_model->index(0, 0) : QModelIndex();
}

void VerdictsPanel::expandAnalysis(const QModelIndex &index)
{
    for (const QModelIndex &child : rowsBelow(index)) {
        const ResultRow &shown = ResultModel::rowAt(child);
        const SuitePath &inner = ResultModel::rowAt(m_model->index(0, 0, child)).path;
        const bool holdsSteps =
            shown.path.isAmong(PartKind::TraceStep) && inner != shown.path && inner.isWithin(shown.path);
        if (shown.explainsByChildren || holdsSteps) {
            m_view->expand(child);
            expandAnalysis(child);
        }
    }
}

void VerdictsPanel::showNumbers()
{
    const ResultRow &row = ResultModel::rowAt(m_view->currentIndex());
    const auto textOf = [&](int column) { return shortened(row.columns.value(column).text.simplified(), 300); };
    const QString verdict = textOf(VerdictTree::VerdictColumn);
    const QString name = textOf(VerdictTree::NameColumn);
    m_heading->setText(verdict.isEmpty() ? name : fill("%1: %2", name, verdict));

    QStringList origin;
    // A probe's text has its worst value, which need not be the one at that time.
    const bool isFirstOfSeveral =
        row.focus && row.focus->valueNumber > 0 && m_model->rowCount(m_view->currentIndex().siblingAtColumn(0)) > 1;
    // Some result texts name the time themselves.
    if (const QString time = textOf(VerdictTree::TimeColumn); !textOf(VerdictTree::TextColumn).endsWith(time))
        origin.append(isFirstOfSeveral ? fill(Tr::tr("first violated %1"), time) : time);
    if (const CaseResult *result = m_session.caseWithIndex(row.caseIndex)) {
        for (const QString &file : checkedFilesOf(*result).mid(0, 3))
            origin.append(QFileInfo(file).fileName());
    }
    QStringList lines{textOf(VerdictTree::TextColumn), textOf(VerdictTree::DescriptionColumn), origin.join(" · ")};
    lines.removeAll(QString());
    m_numbers->setText(lines.join('\n'));
    m_heading->setVisible(!name.isEmpty());
    m_numbers->setVisible(!name.isEmpty() && !lines.isEmpty());
}

QModelIndex VerdictsPanel::worstWithin(const QModelIndex &row) const
{
    const QModelIndexList culprits = culpritsWithin(row);
    return culprits.isEmpty() ? row : *std::ranges::max_element(culprits, {}, verdictOfRow);
}

void VerdictsPanel::showEnd()
{
    const RunResult &run = *m_session.result();
    // The first of those that the run's verdict is due to.
    const auto worst = std::ranges::max_element(run.cases, {}, &CaseResult::verdict);
    if (worst == run.cases.end() || worst->verdict <= Verdict::Success || run.wasStopped)
        return fillTree();
    showCase(worst->index);
    const SuitePath culprit = ResultModel::rowAt(worstWithin(caseRow())).path;
    // The case whose value the badge shows.
    const CaseResult *furthest = worstCaseOf(culprit, m_session);
    chooseCheck(furthest && furthest->verdict == worst->verdict ? furthest->index : worst->index, culprit);
    // A probe has its badge and its plot. Anything else is explained only here.
    if (const ResultRow &row = ResultModel::rowAt(m_view->currentIndex());
        !row.path.is(PartKind::Probe) || row.verdict != Verdict::Failed)
        raisePanel(*this);
}

void VerdictsPanel::chooseCheck(int caseIndex, const SuitePath &path)
{
    showCase(caseIndex);
    const QModelIndex row = rowWithPath(caseRow(), path);
    goTo(worstWithin(row.isValid() ? row : caseRow()));
}

void VerdictsPanel::markCheck(int caseIndex, const SuitePath &path)
{
    m_followsRun = false;
    showCase(caseIndex);
    mark(rowWithPath(caseRow(), path));
}

int VerdictsPanel::nextCase(const std::function<bool(const CaseResult &)> &fits) const
{
    const QMap<int, CaseResult> &cases = m_session.cases();
    auto found = std::find_if(cases.upperBound(m_caseIndex), cases.end(), fits);
    if (found == cases.end())
        found = std::find_if(cases.begin(), cases.end(), fits);
    return found == cases.end() ? -1 : found.key();
}

bool VerdictsPanel::chooseNextFailure()
{
    QModelIndexList culprits = culpritsWithin(caseRow());
    QModelIndex current = m_view->currentIndex().siblingAtColumn(0);
    while (current.isValid() && !culprits.contains(current))
        current = current.parent();
    qsizetype next = culprits.indexOf(current) + 1;
    if (next == culprits.size()) {
        const int caseIndex = nextCase([](const CaseResult &each) { return each.verdict > Verdict::Success; });
        if (caseIndex >= 0)
            showCase(caseIndex);
        culprits = culpritsWithin(caseRow());
        next = 0;
    }
    if (culprits.isEmpty())
        return chooseNextWarning();
    raisePanel(*this);
    goTo(culprits[next]);
    return true;
}

bool VerdictsPanel::chooseNextWarning()
{
    const auto ofSuite = [this] { return warningsBelow(m_model->index(caseRow().isValid() ? 1 : 0, 0)); };
    const int caseIndex = nextCase([](const CaseResult &each) { return !warningsOf(each).isEmpty(); });
    const QModelIndex current = m_view->currentIndex().siblingAtColumn(0);
    // Those of the suite come after those of the last case.
    const bool endsHere = caseIndex <= m_caseIndex || ofSuite().contains(current);
    QModelIndexList warnings = warningsBelow(caseRow()) + (endsHere ? ofSuite() : QModelIndexList());
    qsizetype next = warnings.indexOf(current) + 1;
    if (next == warnings.size()) {
        if (caseIndex >= 0)
            showCase(caseIndex);
        warnings = warningsBelow(caseRow()) + ofSuite();
        next = 0;
    }
    if (warnings.isEmpty())
        return false;
    raisePanel(*this);
    goTo(warnings[next]);
    return true;
}

void VerdictsPanel::mark(const QModelIndex &index)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    m_view->setCurrentIndex(index);
    // The numbers take their room first, so that they do not cover the row.
    showNumbers();
    layout()->activate();
    m_view->scrollTo(index);
}

/// The table of results makes room for it after a run has chosen a row.
void VerdictsPanel::resizeEvent(QResizeEvent *)
{
    m_view->scrollTo(m_view->currentIndex());
}

void VerdictsPanel::goTo(const QModelIndex &index)
{
    mark(index);
    choose(index);
}

void VerdictsPanel::choose(const QModelIndex &index)
{
    if (m_isUpdating || !index.isValid())
        return;
    m_followsRun = false;
    showNumbers();
    const ResultRow row = ResultModel::rowAt(index);
    if (m_session.cases().contains(row.caseIndex))
        Q_EMIT placeChosen(row.caseIndex, row.path, row.focus);
    const bool isInSuite = row.path.isAmong(PartKind::Diagram) || row.path.isAmong(PartKind::TraceStep);
    if (isInSuite || (row.isWarning && !row.path.isEmpty()))
        m_document.reveal(m_session.pathNow(row.path));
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
    m_view->setHint(m_session.isActive()
                        ? Tr::tr("Starting…")
                        : Tr::tr("Press Record to let the probes learn from a good run, then Run to check another."));
}

} // namespace pinwatch
