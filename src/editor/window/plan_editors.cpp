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
#include "editor/window/run_workspace.h"
#include "suite/queries.h"

#include <QMenu>

namespace pinwatch {
namespace {

struct PlanSection {
    QString key;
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
    return {
        {"plan", "plan", Tr::tr("Plan"), Tr::tr("Select a case or a group to set it up."), makeOutlinePage<PlanPage>},
        {"analysis", "signals", Tr::tr("Analysis"), Tr::tr("Select a step or a signal to set it up."),
         makeOutlinePage<AnalysisPage>},
        {"variables", "variable", Tr::tr("Variables"), Tr::tr("Select a variable to give it a value."),
         makeOutlinePage<VariablesPage>},
        {"devices", "device", Tr::tr("Devices"), Tr::tr("Select a device to set it up and to test it."),
         makeOutlinePage<DevicesPage>}};
}

/// The section whose page shows what is at the path.
std::optional<PlanSection> sectionFor(const Suite &suite, const QStringList &path)
{
    QString key = path.value(0);
    if (key == "plan") {
        const QString within = path.value(innermostItem(effectivePlan(suite), path).size());
        key = within == "analysis" || within == "signals" ? "analysis" : within == "variables" ? within : key;
    }
    const QList<PlanSection> sections = planSections();
    const auto found = std::ranges::find(sections, key, &PlanSection::key);
    return found == sections.end() ? std::optional<PlanSection>() : *found;
}

void showSection(MainWindow &window, const PlanSection &section)
{
    PageTabs &tabs = window.tabs();
    tabs.showPage({section.key}, icon(section.iconName), section.title, [&] {
        OutlinePage *page = section.make(window.document(), window.run().session());
        QObject::connect(page, &OutlinePage::formRequested, &window.properties(), &PropertiesPanel::focusFirstField);
        QObject::connect(page, &QWidget::windowTitleChanged, &tabs,
                         [&tabs, page](const QString &title) { tabs.setTabText(tabs.indexOf(page), menuText(title)); });
        return page;
    });
    if (const QString title = tabs.currentWidget()->windowTitle(); !title.isEmpty())
        tabs.setTabText(tabs.currentIndex(), menuText(title));
}

PropertyPage *makeSectionForm(Document &document, const RunSession &session, const QStringList &path)
{
    const std::optional<PlanSection> section = sectionFor(document.suite(), path);
    if (!section)
        return nullptr;
    PropertyPage *form = section->key == "plan"        ? makePlanItemForm(document, path)
                         : section->key == "analysis"  ? makeAnalysisForm(document, path)
                         : section->key == "variables" ? makeVariableForm(document, path)
                                                       : makeDeviceForm(document, session, path);
    return form ? form : makeHintForm(document, section->title, section->hint);
}

} // namespace

void addPlanEditors(MainWindow &window)
{
    Document &document = window.document();
    for (const PlanSection &section : planSections())
        window.suitePanel().addSection(section.key, icon(section.iconName), section.title);
    QObject::connect(&document, &Document::revealRequested, &window, [&window](const QStringList &path) {
        if (const std::optional<PlanSection> section = sectionFor(window.document().suite(), path))
            showSection(window, *section);
    });
    // A suite that only analyses files has no diagram to open with.
    QObject::connect(&document, &Document::pathChanged, &window, [&window] {
        if (window.tabs().count() == 0 && !window.document().suite().plan.isEmpty())
            window.document().reveal({"analysis"});
    });
    window.properties().addPageMaker([&window](const QStringList &path) {
        return makeSectionForm(window.document(), window.run().session(), path);
    });
}

void fillPlanMenu(MainWindow &window, QMenu &menu)
{
    int digit = Qt::Key_1;
    for (const PlanSection &section : planSections()) {
        menu.addAction(
            icon(section.iconName), section.title, Qt::CTRL | Qt::Key(digit++), &window, [&window, key = section.key] {
                // The analysis to show is that of the selected case.
                const QStringList item =
                    innermostItem(effectivePlan(window.document().suite()), window.document().selection().value(0));
                const bool followsItem = key == "plan" || key == "analysis";
                window.document().reveal(item.isEmpty() || !followsItem ? QStringList{key}
                                         : key == "plan"                ? item
                                                                        : pathBelow(item, key));
                window.tabs().currentWidget()->setFocus(Qt::ShortcutFocusReason);
            });
    }
    menu.addSeparator();
    QObject::connect(&window.tabs(), &PageTabs::frontChanged, &menu, [&window, &menu, own = menu.actions().size()] {
        for (QAction *command : menu.actions().mid(own))
            menu.removeAction(command);
        if (const auto *page = qobject_cast<OutlinePage *>(window.tabs().currentWidget()))
            menu.addActions(page->commands());
    });
}

} // namespace pinwatch
