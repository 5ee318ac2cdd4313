#include "editor/outlines/plan_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/outlines/outline_rows.h"
#include "editor/outlines/parts_view.h"
#include "editor/outlines/rows_table.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

#include <QAction>
#include <QSplitter>

namespace pinwatch {
namespace {

/// A diagram drawn to be a teardown is an implied case at first, and stays one when a case takes it up.
QStringList fixturesThatAreCases(const Plan &plan)
{
    QStringList fixtures;
    QStringList bareCases;
    for (const SuitePath &path : planItemPaths(plan)) {
        const PlanItem &item = *planPart<PlanItem>(plan, path);
        fixtures << item.options["setup"].text() << item.options["teardown"].text();
        if (item == PlanItem{.name = item.name, .options = {{"diagram", item.name}}})
            bareCases.append(item.name);
    }
    bareCases.removeIf([&](const QString &name) { return !fixtures.contains(name); });
    return bareCases;
}

} // namespace

PlanPage::PlanPage(Document &document, const RunSession &session)
    : OutlinePage(document, session), m_remark(quietLabel()),
      m_items(new PartsView(document, Tr::tr("Plan"),
                            {Tr::tr("Case"), Tr::tr("Details"), Tr::tr("Description"), Tr::tr("Verdict")})),
      m_rows(new RowsTable(document))
{
    setWindowTitle(Tr::tr("Plan"));
    m_remark->setObjectName("remark");
    m_remark->setMargin(5);
    m_items->setObjectName("items");
    m_items->setHint(Tr::tr("Use Add Case. A case runs a diagram, an analysis of signals, or both."));
    addCommands();
    addButtons(*m_items, {"case", "group", "signals"}, Qt::ToolButtonTextBesideIcon);
    addButtons(*m_items, {"move-up", "move-down", "delete"}, Qt::ToolButtonIconOnly);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_items);
    splitter->addWidget(m_rows);
    assemble(*m_items, {m_remark, splitter});
    connect(m_items, &OutlineView::updated, this, [this] { m_rows->showItem(m_items->selectedPath()); });
}

void PlanPage::addCommands()
{
    const auto hasItems = [this] { return !m_items->selectedPaths().isEmpty(); };
    const auto isOneCase = [this] {
        const Plan plan = m_items->plan();
        const auto *item = planPart<PlanItem>(plan, m_items->selectedPath());
        return item && !item->isGroup;
    };
    const PlanItem group{Tr::tr("group"), true};
    m_items->addCommand({"case", Tr::tr("&Add Case"), Qt::Key_Insert,
                         [this] { addItem(Tr::tr("Add Case"), missingCases().value(0, {Tr::tr("case")})); }});
    m_items->addCommand({"group", Tr::tr("Add &Group"), Qt::SHIFT | Qt::Key_Insert,
                         [=, this] { addItem(Tr::tr("Add Group"), group); }});
    m_items->addCommand({"signals", Tr::tr("&Edit Analysis"), Qt::CTRL | Qt::Key_Return,
                         [this] { document().reveal(m_items->selectedPath().list(PartKind::TraceStep)); }, isOneCase});
    m_items->addSeparator();
    m_items->addCommand({"wrap", Tr::tr("Put &Into a Group"), Qt::CTRL | Qt::Key_G,
                         [=, this] {
                             editParts(document(), Tr::tr("Add Group"),
                                       [&](Plan &plan) { return wrapInGroup(plan, m_items->selectedPaths(), group); });
                         },
                         [this] { return areSiblings(m_items->plan(), m_items->selectedPaths()); }});
    m_items->addUnwrapCommand(Tr::tr("Ung&roup"));
    QAction *skip =
        m_items->addCommand({"skip", Tr::tr("S&kip"), Qt::CTRL | Qt::Key_E, [this] { toggleSkip(); }, hasItems});
    skip->setCheckable(true);
    connect(m_items, &OutlineView::updated, this, [=, this] { skip->setChecked(hasItems() && isAllSkipped()); });
    m_items->addSeparator();
    m_items->addRenaming(PartKind::PlanItem);
    m_items->addEditCommands();
    m_items->addSeparator();
    m_items->addMoveCommands();
}

void PlanPage::addItem(const QString &text, const PlanItem &item)
{
    m_items->addAtSelection(text, {item});
    Q_EMIT formRequested();
}

Plan PlanPage::missingCases() const
{
    Suite withoutPlan = document().suite();
    withoutPlan.plan.clear();
    Plan unused = effectivePlan(withoutPlan);
    const Plan plan = m_items->plan();
    for (const SuitePath &path : planItemPaths(plan)) {
        for (const Diagram *diagram : diagramsOf(*planPart<PlanItem>(plan, path), withoutPlan))
            unused.removeIf([&](const PlanItem &item) { return item.name == diagram->name; });
    }
    return unused;
}

bool PlanPage::isAllSkipped() const
{
    return std::ranges::all_of(m_items->selectedPaths(), [plan = m_items->plan()](const SuitePath &path) {
        const auto *item = planPart<PlanItem>(plan, path);
        return item && item->options["skip"].isTrue();
    });
}

void PlanPage::toggleSkip()
{
    const bool skips = !isAllSkipped();
    editParts(document(), fill(Tr::tr("Change %1"), Tr::tr("Skip")), [&](Plan &plan) {
        for (const SuitePath &path : m_items->selectedPaths()) {
            Settings &options = changeablePart<PlanItem>(plan, path)->options;
            skips ? options.set("skip", true) : options.remove("skip");
        }
        return m_items->selectedPaths();
    });
}

QStringList PlanPage::remarks() const
{
    const Plan plan = m_items->plan();
    if (document().suite().plan.isEmpty() && !plan.isEmpty()) {
        return {Tr::tr("This suite has no plan of its own, so each diagram that no other uses is a case. "
                       "Your first change here makes these cases its plan.")};
    }
    QStringList texts;
    if (const QStringList missing = namesOf(missingCases()); !missing.isEmpty())
        texts.append(fill(Tr::tr("No case runs these diagrams: %1"), shortened(missing.join(", "))));
    for (const QString &name : fixturesThatAreCases(plan).mid(0, 3)) {
        texts.append(fill(Tr::tr("%1 is a setup or teardown, and also runs as a case of its own. Delete that case "
                                 "unless you want both."),
                          name));
    }
    return texts;
}

void PlanPage::refresh()
{
    showOrHide(*m_remark, remarks().join('\n'));
    m_items->setRows(planRows(document(), session()), listPath(PartKind::PlanItem));
}

} // namespace pinwatch
