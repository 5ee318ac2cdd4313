#include "editor/panels/plots_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/plots/case_plots.h"
#include "editor/plots/plot_export.h"
#include "editor/plots/plot_stack.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"
#include "editor/session/worst_cases.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace pinwatch {
namespace {

constexpr qsizetype mostPlotsAtOnce = 12;

Series curveLike(const Plot &plot, const QList<Plot> &others)
{
    const Curve own = plot.figure.curves.value(0);
    for (const Plot &other : others) {
        if (const Curve curve = other.figure.curves.value(0); curve.name == own.name && curve.unit == own.unit)
            return curve.samples;
    }
    return {};
}

/// The band is laid over the run's own duration, and so must be a run that it is compared with.
Series stretchedOver(const Series &samples, const Series &other)
{
    // Each update of a live plot copies them all.
    constexpr qint64 mostStretched = 1'000'000;
    const Extremes from = samples.extremes();
    const Extremes to = other.extremes();
    if (from.end <= from.begin || to.end <= to.begin || samples.size() > mostStretched)
        return samples;
    const double factor = (to.end - to.begin) / (from.end - from.begin);
    Series copy;
    samples.forEach([&](const Sample &sample) { copy.append((sample.time - from.begin) * factor, sample.value); });
    return copy;
}

} // namespace

PlotsPanel::PlotsPanel(Document &document, RunSession &session, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session), m_goodRuns(document, session), m_stack(new PlotStack),
      m_hint(addEmptyHint(*m_stack)), m_cases(new QComboBox)
{
    setAccessibleName(Tr::tr("Plots"));
    m_toolBar = makeToolBar();
    stackInPanel(*this, {m_toolBar, m_stack});

    m_stack->shareCursorsOfRun(session.signalSession());
    connect(&session.signalSession(), &SignalSession::referenceChanged, this, [this] { refresh(false); });
    connect(m_stack, &PlotStack::limitDragged, this, std::bind_front(setLimit, std::ref(document)));
    connect(m_cases, &QComboBox::activated, this, &PlotsPanel::showChosenCase);
    connect(&session, &RunSession::casesChanged, this, &PlotsPanel::followCases);
    connect(&session, &RunSession::cleared, this, [this] {
        m_cases->clear();
        m_casesLookStale = false;
        m_followsRun = true;
        refresh(false);
    });
    connect(&document, &Document::selectionChanged, this, &PlotsPanel::followSelection);
    connect(&document, &Document::renamed, this, [this](const Rename &rename) {
        for (SuitePath &subject : m_subjects)
            subject = rename.follow(subject);
    });
    connect(&document, &Document::changed, this, [this] {
        const bool isStale = m_cases->count() > 0 && m_session.edits().touchAnything();
        for (int row = 0; isStale != m_casesLookStale && row < m_cases->count(); ++row)
            showVerdictOfCase(row);
        m_casesLookStale = isStale;
        refresh(true);
    });
    connect(&document, &Document::replaced, this, [this] { m_subjects.clear(); });
    refresh(false);
}

QToolBar *PlotsPanel::makeToolBar()
{
    QToolBar *bar = makePanelToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_cases->setAccessibleName(Tr::tr("Case"));
    m_cases->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cases->setMinimumContentsLength(7);
    m_cases->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar->addWidget(m_cases);

    auto *subjects = new QMenu(this);
    connect(subjects, &QMenu::aboutToShow, this, [=, this] { fillSubjectMenu(*subjects); });
    QAction *choose = bar->addAction(icon("signals"), Tr::tr("Signals"));
    choose->setToolTip(Tr::tr("Choose what to plot"));
    choose->setMenu(subjects);
    static_cast<QToolButton *>(bar->widgetForAction(choose))->setPopupMode(QToolButton::InstantPopup);

    m_showGoodRun = bar->addAction(icon("good-run"), Tr::tr("Reference"), this, [this] { refresh(true); });
    m_showGoodRun->setToolTip(
        Tr::tr("Also draw the reference, the run that the probe learned from, or one that passed"));
    m_showGoodRun->setCheckable(true);
    m_showGoodRun->setChecked(true);
    bar->addAction(icon("histogram"), Tr::tr("Histogram"), m_stack, &PlotStack::setShowsHistograms)->setCheckable(true);
    m_drawLines = bar->addAction(icon("trace-plot"), Tr::tr("Draw or Paste the Limit Lines…"), this,
                                 [this] { editLimitLines(*this, m_document, &m_session, m_subjects.value(0)); });
    bar->addAction(icon("zoom-fit"), Tr::tr("Fit"), m_stack, &PlotStack::fit)
        ->setToolTip(Tr::tr("Show the whole run (or double-click the plot)"));
    bar->addAction(icon("export"), Tr::tr("Export Plots…"), this,
                   [this] { chooseExport(*m_stack, m_document, m_session); });
    return bar;
}

void PlotsPanel::fillSubjectMenu(QMenu &menu)
{
    menu.clear();
    const CaseResult *result = shownCase();
    for (const PlotSubject &subject : result ? plotSubjects(*result, m_session) : QList<PlotSubject>()) {
        QAction *action = menu.addAction(menuText(subject.title), this, [this, subject](bool isWanted) {
            m_subjects.removeAll(m_session.pathNow(subject.path));
            if (isWanted)
                m_subjects.append(m_session.pathNow(subject.path));
            refresh(true);
        });
        action->setCheckable(true);
        action->setChecked(m_subjects.contains(m_session.pathNow(subject.path)));
    }
}

const CaseResult *PlotsPanel::shownCase() const
{
    return m_cases->count() == 0 ? nullptr : m_session.caseWithIndex(m_cases->currentData().toInt());
}

QList<Plot> PlotsPanel::plotsIn(const CaseResult &result, const SuitePaths &subjects) const
{
    const CaseResult *passed = m_showGoodRun->isChecked() ? passedSiblingOf(result, m_session) : nullptr;
    QList<Plot> plots;
    for (const SuitePath &subject : subjects) {
        if (plots.size() >= mostPlotsAtOnce)
            break;
        const SuitePath ran = m_session.pathInRun(subject);
        const QList<Plot> passedPlots = passed ? plotsOf(ran, *passed, m_session, m_document) : QList<Plot>();
        for (Plot plot : plotsOf(ran, result, m_session, m_document)) {
            Curve good;
            if (m_showGoodRun->isChecked() && ran.kind() == PartKind::Probe)
                good = m_goodRuns.curveOf(ran.nameOf(PartKind::Probe), result.name);
            if (good.samples.isEmpty() && passed)
                good = {runNameOf(*passed), {}, curveLike(plot, passedPlots)};
            const ProbeResult *probe = named(result.probes, ran.nameOf(PartKind::Probe));
            plot.goodRun = probe && isStretched(*probe) ? stretchedOver(good.samples, probe->samples) : good.samples;
            plot.goodRunName = good.name;
            if (plot.isNumbered)
                plot.goodRun = numbered(plot.goodRun);
            if (plot.isPaired)
                plot.goodRun = {};
            if (m_isReadOnly)
                plot.probePath = {};
            plots.append(plot);
        }
    }
    return plots;
}

void PlotsPanel::followCases(const QList<int> &indices)
{
    const QVariant shownBefore = m_cases->currentData();
    int followed = -1;
    for (const int index : indices) {
        int row = m_cases->count();
        while (row > 0 && m_cases->itemData(row - 1).toInt() >= index)
            --row;
        const CaseResult &result = *m_session.cases().constFind(index);
        if (m_cases->itemData(row) != QVariant(index))
            m_cases->insertItem(row, result.name, index);
        showVerdictOfCase(row);
        if (!result.probes.isEmpty() || !result.figures.isEmpty() || !result.signals.isEmpty())
            followed = index;
    }
    if (m_followsRun && followed >= 0) {
        m_cases->setCurrentIndex(m_cases->findData(followed));
        if (m_stack->plots().isEmpty())
            raisePanel(*this);
    }
    if (indices.contains(m_cases->currentData().toInt()))
        refresh(m_cases->currentData() == shownBefore);
}

void PlotsPanel::showVerdictOfCase(int row)
{
    const Verdict verdict = m_session.cases().constFind(m_cases->itemData(row).toInt())->verdict;
    m_cases->setItemIcon(row, verdictIcon(verdict, m_session.edits().touchAnything()));
}

SuitePaths PlotsPanel::selectedSubjects() const
{
    SuitePaths subjects = m_document.selection();
    subjects.removeIf(
        [](const SuitePath &path) { return !path.isAmong(PartKind::Probe) && !path.isAmong(PartKind::TraceStep); });
    return subjects;
}

void PlotsPanel::followSelection()
{
    const SuitePaths subjects = selectedSubjects();
    const SuitePath placed = std::exchange(m_placed, {});
    if (subjects.isEmpty())
        lowerPanel(*this);
    else if (subjects != SuitePaths{placed})
        showSelection();
}

void PlotsPanel::showSelection()
{
    const SuitePaths subjects = selectedSubjects();
    if (subjects.isEmpty())
        return;
    if (m_cases->count() == 0) {
        m_subjects = subjects;
        return;
    }
    const SuitePath first = m_session.pathInRun(subjects.first());
    const CaseResult *worst = worstCaseOf(first, m_session);
    if (!worst || plotsIn(*worst, subjects).isEmpty())
        return;
    raisePanel(*this);
    const bool isSameCase = worst == shownCase();
    if (isSameCase && subjects == m_subjects)
        return;
    m_subjects = subjects;
    m_cases->setCurrentIndex(m_cases->findData(worst->index));
    const bool addsToView = isSameCase && subjects.size() > 1;
    refresh(addsToView);
    if (const auto focus = firstViolationOf(first, *worst); focus && !addsToView)
        m_stack->focusOn(*focus);
    if (!m_session.isActive())
        Q_EMIT placeShown(worst->index, first);
}

void PlotsPanel::showChosenCase()
{
    m_followsRun = false;
    refresh(false);
    Q_EMIT placeShown(m_cases->currentData().toInt(), m_session.pathInRun(m_subjects.value(0)));
}

void PlotsPanel::showPlace(int caseIndex, const SuitePath &subject, const std::optional<PlotFocus> &focus)
{
    m_cases->setCurrentIndex(m_cases->findData(caseIndex));
    m_followsRun = false;
    m_placed = m_session.pathNow(subject);
    if (const CaseResult *result = shownCase(); result && !plotsIn(*result, {m_placed}).isEmpty()) {
        m_subjects = {m_placed};
        raisePanel(*this);
    }
    refresh(false);
    if (focus)
        m_stack->focusOn(*focus);
}

void PlotsPanel::refresh(bool hasGrown)
{
    m_isBehind = hasGrown && !isVisible();
    if (m_isBehind)
        return;
    const CaseResult *result = shownCase();
    QList<Plot> plots = result ? plotsIn(*result, m_subjects) : QList<Plot>();
    if (result && plots.isEmpty()) {
        if (const QList<PlotSubject> subjects = plotSubjects(*result, m_session); !subjects.isEmpty()) {
            m_subjects = {m_session.pathNow(subjects.first().path)};
            plots = plotsIn(*result, m_subjects);
        }
    }
    m_stack->setPlots(plots, hasGrown);
    m_toolBar->setEnabled(result);
    m_drawLines->setVisible(!m_isReadOnly && !m_session.isActive() && hasLimitLines(m_document, m_subjects.value(0)));
    m_hint->setVisible(plots.isEmpty());
    m_hint->setText(result && !m_session.isActive()
                        ? Tr::tr("This case has nothing to plot. Add a probe to an output pin and run again.")
                        : Tr::tr("Run or record, and each probe's values appear here with its limits."));
}

void PlotsPanel::showEvent(QShowEvent *)
{
    if (m_isBehind)
        refresh(true);
}

} // namespace pinwatch
