#include "editor/window/plan_editors.h"

#include "core/tr.h"
#include "editor/outlines/analysis_page.h"
#include "editor/outlines/devices_page.h"
#include "editor/outlines/part_form.h"
#include "editor/outlines/plan_page.h"
#include "editor/outlines/variables_page.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/suite_panel.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/window/main_window.h"
#include "editor/window/page_tabs.h"
#include "editor/window/requirements_page.h"
#include "editor/window/run_workspace.h"
#include "suite/queries.h"

#include <QMenu>

namespace pinwatch {
namespace {

struct PlanSection {
    PartKind kind; ///< Of the parts that its page lists
    QString iconName;
    QString title;
    QString hint; ///< For the Properties panel, while nothing is selected
    OutlinePage *(*make)(Document &, const RunSession &);
};

template <class Page> OutlinePage *makeOutlinePage(Document &document, const RunSession &session)
{
    return new Page(document, session);
}

QList<PlanSection> planSections()
{
    return {{PartKind::PlanItem, "plan", Tr::tr("Plan"), Tr::tr("Select a case or a group to set it up."),
             makeOutlinePage<PlanPage>},
            {PartKind::TraceStep, "signals", Tr::tr("Analysis"), Tr::tr("Select a step or a signal to set it up."),
             makeOutlinePage<AnalysisPage>},
            {PartKind::Variable, "variable", Tr::tr("Variables"), Tr::tr("Select a variable to give it a value."),
             makeOutlinePage<VariablesPage>},
            {PartKind::Device, "device", Tr::tr("Devices"), Tr::tr("Select a device to set it up and to test it."),
             makeOutlinePage<DevicesPage>}};
}

/// Of the page itself. That of the analysis belongs to no one case, so it is no place in the suite.
SuitePath pagePath(PartKind kind)
{
    return kind == PartKind::TraceStep ? SuitePath() / "analysis" : listPath(kind);
}

/// The section whose page shows what is at the path.
std::optional<PlanSection> sectionFor(const Suite &suite, const SuitePath &path)
{
    // A part of a case that is gone leads to the plan.
    const bool isItemThere = innermostItem(effectivePlan(suite), path) == path.upTo(PartKind::PlanItem);
    std::optional<PlanSection> innermost;
    for (const PlanSection &section : planSections()) {
        const bool isListed =
            path.isAmong(section.kind) || (section.kind == PartKind::TraceStep && path.isAmong(PartKind::Signal));
        if (path == pagePath(section.kind) || (isListed && (isItemThere || !innermost)))
            innermost = section;
    }
    return innermost;
}

void showSection(MainWindow &window, const PlanSection &section)
{
    PageTabs &tabs = window.tabs();
    tabs.showPage(pagePath(section.kind), icon(section.iconName), section.title, [&] {
        OutlinePage *page = section.make(window.document(), window.run().session());
        QObject::connect(page, &OutlinePage::formRequested, &window.properties(), &PropertiesPanel::focusFirstField);
        QObject::connect(page, &QWidget::windowTitleChanged, &tabs,
                         [&tabs, page](const QString &title) { tabs.setTabText(tabs.indexOf(page), menuText(title)); });
        return page;
    });
    if (const QString title = tabs.currentWidget()->windowTitle(); !title.isEmpty())
        tabs.setTabText(tabs.currentIndex(), menuText(title));
}

PropertyPage *makeSectionForm(Document &document, const RunSession &session, const SuitePath &path)
{
    const std::optional<PlanSection> section = sectionFor(document.suite(), path);
    if (!section)
        return nullptr;
    PropertyPage *form = section->kind == PartKind::PlanItem    ? makePlanItemForm(document, path)
                         : section->kind == PartKind::TraceStep ? makeAnalysisForm(document, path)
                         : section->kind == PartKind::Variable  ? makeVariableForm(document, path)
                                                                : makeDeviceForm(document, session, path);
    if (auto *part = dynamic_cast<PartForm *>(form); part && section->kind == PartKind::TraceStep)
        part->followRun(session);
    return form ? form : makeHintForm(document, section->title, section->hint);
}

} // namespace

void addPlanEditors(MainWindow &window)
{
    Document &document = window.document();
    for (const PlanSection &section : planSections())
        window.suitePanel().addSection(pagePath(section.kind), icon(section.iconName), section.title);
    addRequirementsPage(window);
    QObject::connect(&document, &Document::revealRequested, &window, [&window](const SuitePath &path) {
        if (const std::optional<PlanSection> section = sectionFor(window.document().suite(), path))
            showSection(window, *section);
    });
    // A suite that only analyses files has no diagram to open with.
    QObject::connect(&document, &Document::pathChanged, &window, [&window] {
        if (window.tabs().count() == 0 && !window.document().suite().plan.isEmpty())
            window.document().reveal(pagePath(PartKind::TraceStep));
    });
    window.properties().addPageMaker(
        [&window](const SuitePath &path) { return makeSectionForm(window.document(), window.run().session(), path); });
}

void fillPlanMenu(MainWindow &window, QMenu &menu)
{
    int digit = Qt::Key_1;
    for (const PlanSection &section : planSections()) {
        menu.addAction(icon(section.iconName), section.title, Qt::CTRL | Qt::Key(digit++), &window,
                       [&window, kind = section.kind] {
                           // The analysis to show is that of the selected case.
                           const SuitePath item = innermostItem(effectivePlan(window.document().suite()),
                                                                window.document().selection().value(0));
                           const bool followsItem = kind == PartKind::PlanItem || kind == PartKind::TraceStep;
                           window.document().reveal(item.isEmpty() || !followsItem ? pagePath(kind)
                                                    : kind == PartKind::PlanItem   ? item
                                                                                   : item.list(kind));
                           window.tabs().currentWidget()->setFocus(Qt::ShortcutFocusReason);
                       });
    }
    menu.addAction(icon("requirements"), Tr::tr("Requirements"), &window,
                   [&window] { window.document().reveal(SuitePath() / requirementListKey); });
    menu.addSeparator();
    QObject::connect(&window.tabs(), &PageTabs::frontChanged, &menu, [&window, &menu, own = menu.actions().size()] {
        for (QAction *command : menu.actions().mid(own))
            menu.removeAction(command);
        if (const auto *page = qobject_cast<OutlinePage *>(window.tabs().currentWidget()))
            menu.addActions(page->commands());
    });
}

} // namespace pinwatch
