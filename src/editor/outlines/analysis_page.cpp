#include "editor/outlines/analysis_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/outlines/outline_rows.h"
#include "editor/outlines/parts_view.h"
#include "editor/outlines/signal_edits.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "suite/trace_step_kind.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QToolBar>

namespace pinwatch {
namespace {

QString titleOfCase(const Plan &plan, const SuitePath &path)
{
    QStringList names;
    for (SuitePath item = path; !item.isEmpty(); item = item.owner())
        names.prepend(planPart<PlanItem>(plan, item)->name);
    return names.join(" / ");
}

SuitePaths pathsOfCases(const Plan &plan)
{
    SuitePaths paths = planItemPaths(plan);
    paths.removeIf([&](const SuitePath &path) { return planPart<PlanItem>(plan, path)->isGroup; });
    return paths;
}

} // namespace

AnalysisPage::AnalysisPage(Document &document, const RunSession &session)
    : OutlinePage(document, session), m_cases(new QComboBox),
      m_signals(
          new OutlineView(document, Tr::tr("Signals"), {Tr::tr("Signal"), Tr::tr("Source"), Tr::tr("Description")})),
      m_steps(new PartsView(document, Tr::tr("Trace steps"),
                            {Tr::tr("Step"), Tr::tr("Details"), Tr::tr("Description"), Tr::tr("Verdict")}))
{
    m_signals->setObjectName("signals");
    m_steps->setObjectName("steps");
    m_cases->setAccessibleName(Tr::tr("Case"));
    m_cases->setToolTip(Tr::tr("The case whose analysis is shown"));
    m_cases->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cases->setMinimumContentsLength(10);
    m_cases->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_cases->setMaximumWidth(fontMetrics().averageCharWidth() * 45);
    addSignalCommands();
    addStepCommands();
    toolBar().addWidget(m_cases);
    addButtons(*m_signals, {"recording"}, Qt::ToolButtonTextBesideIcon);
    addButtons(*m_steps, {"add", "trace-assertion"}, Qt::ToolButtonTextBesideIcon);
    addButtons(*m_steps, {"move-up", "move-down", "delete"}, Qt::ToolButtonIconOnly);
    assemble(*m_steps, {m_signals, m_steps});

    connect(m_cases, &QComboBox::activated, this, [this] {
        this->document().select({SuitePath(m_cases->currentData().toStringList()).list(PartKind::TraceStep)});
    });
    connect(&document, &Document::renamed, this, [this](const Rename &rename) {
        if (rename.path == m_case)
            m_caseName = rename.to;
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (followSelection() && isVisible())
            refresh();
    });
    followSelection();
}

void AnalysisPage::addSignalsFrom(const QString &recording)
{
    if (!m_case.isEmpty())
        importSignals(*this, document(), m_case, recording);
}

void AnalysisPage::addSignalCommands()
{
    const auto add = [this] { importSignals(*this, document(), m_case); };
    m_steps->addAction(
        m_signals->addCommand({"recording", Tr::tr("Add &Signals…"), {}, add, [this] { return !m_case.isEmpty(); }}));
    const auto isFromFile = [](const SuitePath &path) { return path.is(PartKind::Signal); };
    m_signals->addRenaming(PartKind::Signal);
    const auto remove = [this] {
        editParts(document(), Tr::tr("Delete"), [this](Plan &plan) -> SuitePaths {
            for (const SuitePath &path : m_signals->selectedPaths())
                changeablePart<PlanItem>(plan, m_case)->signals.remove(path.name());
            return {m_case.list(PartKind::TraceStep)};
        });
    };
    m_signals->addCommand({"delete", Tr::tr("&Delete"), Qt::Key_Delete, remove, [=, this] {
                               const SuitePaths paths = m_signals->selectedPaths();
                               return !paths.isEmpty() && std::ranges::all_of(paths, isFromFile);
                           }});
}

void AnalysisPage::addStepCommands()
{
    QMenu *add = addMenuCommand(*m_steps, Tr::tr("&Add Step"));
    fillAddMenu(*add);
    connect(m_steps, &OutlineView::updated, this, [=, this] { add->setEnabled(!m_case.isEmpty()); });
    m_steps->addSeparator();
    const auto canWrap = [this] { return hasOnlySteps() && areSiblings(m_steps->plan(), m_steps->selectedPaths()); };
    const auto wrap = [this] {
        editParts(document(), Tr::tr("Wrap in Assertion"),
                  [this](Plan &plan) { return wrapInAssertion(plan, document().catalog(), m_steps->selectedPaths()); });
    };
    m_steps->addCommand({"trace-assertion", Tr::tr("&Wrap in Assertion"), Qt::CTRL | Qt::Key_G, wrap, canWrap});
    m_steps->addUnwrapCommand(Tr::tr("Unw&rap"));
    QAction *enabled = m_steps->addCommand({"enabled", Tr::tr("&Enabled"), Qt::CTRL | Qt::Key_E,
                                            [this] { toggleEnabled(); }, [this] { return hasOnlySteps(); }});
    enabled->setCheckable(true);
    connect(m_steps, &OutlineView::updated, this, [=, this] { enabled->setChecked(isAnyEnabled()); });
    m_steps->addSeparator();
    m_steps->addRenaming(PartKind::TraceStep);
    m_steps->addEditCommands();
    m_steps->addSeparator();
    m_steps->addMoveCommands();
}

void AnalysisPage::fillAddMenu(QMenu &menu)
{
    const auto offer = [this](QMenu &into, const Description &what, const TraceStep &step) {
        into.addAction(menuText(what.title), this, [this, title = what.title, step] { addStep(title, step); })
            ->setToolTip(plainToolTip(what.help));
    };
    OrderedMap<QList<const TraceStepKind *>> categories;
    for (const TraceStepKind *kind : document().catalog().all<TraceStepKind>())
        categories.set(kind->category, categories[kind->category] + QList{kind});
    for (const auto &category : categories) {
        for (const TraceStepKind *kind : category.value) {
            if (kind->choosesProbeType) {
                QMenu *probes = menu.addMenu(menuText(kind->title));
                QHash<QString, QMenu *> submenus;
                for (const ProbeDescription *type : document().catalog().all<ProbeDescription>()) {
                    if (!submenus.contains(type->category))
                        submenus.insert(type->category, probes->addMenu(menuText(type->category)));
                    submenus[type->category]->setToolTipsVisible(true);
                    offer(*submenus[type->category], *type, {kind->name, {{"type", type->name}}});
                }
            } else {
                offer(menu, *kind, kind->freshStep());
            }
            menu.actions().constLast()->setIcon(icon(kind->icon));
        }
        menu.addSeparator();
    }
    QAction *branch = menu.addAction(icon("branch"), Tr::tr("Case of the Switch"), this,
                                     [this] { addStep(Tr::tr("Case of the Switch"), SwitchCase()); });
    connect(m_steps, &OutlineView::updated, this, [=, this] {
        const SuitePath path = m_steps->selectedPath();
        bool isInSwitch = false;
        for (SuitePath outer = path; !outer.isEmpty(); outer = outer.above()) {
            const auto *step = planPart<TraceStep>(document().suite().plan, outer);
            isInSwitch |= step && kindOf(*step, document().catalog()).hasCases();
        }
        branch->setEnabled(isInSwitch);
    });
}

void AnalysisPage::addStep(const QString &title, const PlanPart &part)
{
    m_steps->addAtSelection(fill(Tr::tr("Add %1"), title), {part});
    Q_EMIT formRequested();
}

bool AnalysisPage::hasOnlySteps() const
{
    const SuitePaths paths = m_steps->selectedPaths();
    return !paths.isEmpty() && std::ranges::all_of(paths, [this](const SuitePath &path) {
        return planPart<TraceStep>(document().suite().plan, path) != nullptr;
    });
}

bool AnalysisPage::isAnyEnabled() const
{
    return std::ranges::any_of(m_steps->selectedPaths(), [this](const SuitePath &path) {
        const auto *step = planPart<TraceStep>(document().suite().plan, path);
        return step && step->settings["enabled"] != Value(false);
    });
}

void AnalysisPage::toggleEnabled()
{
    const bool disables = isAnyEnabled();
    editParts(document(), disables ? Tr::tr("Disable") : Tr::tr("Enable"), [&](Plan &plan) {
        for (const SuitePath &path : m_steps->selectedPaths()) {
            Settings &settings = changeablePart<TraceStep>(plan, path)->settings;
            disables ? settings.set("enabled", false) : settings.remove("enabled");
        }
        return m_steps->selectedPaths();
    });
}

bool AnalysisPage::followSelection()
{
    const Plan plan = m_steps->plan();
    const SuitePath path = innermostItem(plan, document().selection().value(0));
    const auto *item = planPart<PlanItem>(plan, path);
    if (!item || item->isGroup)
        return false;
    m_caseName = item->name;
    return std::exchange(m_case, path) != path;
}

/// The case may have been moved, renamed or deleted.
void AnalysisPage::findCase(const Plan &plan)
{
    const SuitePaths paths = pathsOfCases(plan);
    const auto hasName = [&](const SuitePath &path) { return planPart<PlanItem>(plan, path)->name == m_caseName; };
    if (!paths.contains(m_case) || !hasName(m_case)) {
        auto found = std::ranges::find_if(paths, hasName);
        if (found == paths.end())
            found = std::ranges::find(paths, m_case);
        if (found == paths.end())
            found = std::ranges::find_if(
                paths, [&](const SuitePath &path) { return !planPart<PlanItem>(plan, path)->analysis.isEmpty(); });
        m_case = found == paths.end() ? paths.value(0) : *found;
    }
    m_caseName = m_case.isEmpty() ? QString() : planPart<PlanItem>(plan, m_case)->name;
    m_cases->clear();
    for (const SuitePath &path : paths)
        m_cases->addItem(titleOfCase(plan, path), path.keys());
    m_cases->setCurrentIndex(int(paths.indexOf(m_case)));
}

void AnalysisPage::refresh()
{
    findCase(m_steps->plan());
    setWindowTitle(m_case.isEmpty() ? Tr::tr("Analysis") : fill(Tr::tr("%1: analysis"), shortened(m_caseName, 30)));
    const QList<OutlineRow> signals = signalRows(document(), m_case);
    m_signals->setRows(signals);
    m_signals->setVisible(!signals.isEmpty());
    // The steps get the room. Half a row shows that more signals follow.
    const double rowCount = signals.size() > 6 ? 5.5 : double(signals.size());
    m_signals->setFixedHeight(m_signals->header()->sizeHint().height() + int(rowCount * m_signals->sizeHintForRow(0)) +
                              4);
    m_steps->setRows(analysisRows(document(), session(), m_case),
                     m_case.isEmpty() ? m_case : m_case.list(PartKind::TraceStep));
    m_steps->setHint(m_case.isEmpty() ? Tr::tr("An analysis belongs to a case. Add one to the plan first.")
                     : signals.isEmpty()
                         ? Tr::tr("An analysis judges signals over time, after the case's diagram has run.\n"
                                  "Begin with Add Signals, or put probes into the diagram.")
                         : Tr::tr("Use Add Step: a calculation checks a condition, a response a reaction time,\n"
                                  "and a trigger limits the steps within it to phases."));
}

} // namespace pinwatch
