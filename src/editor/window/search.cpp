#include "editor/window/search.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/document/paths.h"
#include "editor/outlines/outline_rows.h"
#include "editor/theme/icons.h"
#include "editor/widgets/picker.h"
#include "suite/described_keys.h"
#include "suite/trace_steps.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace pinwatch {
namespace {

void showSearch(QMainWindow &window, const QString &purpose, const QList<Pick> &picks)
{
    const QPoint corner(window.width() / 2 - window.fontMetrics().averageCharWidth() * 33, window.height() / 8);
    showPicker(&window, window.mapToGlobal(corner), purpose, picks);
}

void addCommandsOf(QMenu &menu, const QString &prefix, QList<Pick> &picks)
{
    // Some menus are filled only now.
    Q_EMIT menu.aboutToShow();
    for (QAction *action : menu.actions()) {
        const QString title = prefix + action->iconText();
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        if (QMenu *submenu = action->menu()) {
            addCommandsOf(*submenu, title + ": ", picks);
            continue;
        }
        picks.append({action->icon(), title, action->shortcut().toString(QKeySequence::NativeText),
                      menu.menuAction()->iconText(), [command = QPointer(action)] {
                          if (command)
                              command->trigger();
                      }});
    }
}

class SuiteIndex {
public:
    explicit SuiteIndex(Document &document) : m_document(document)
    {
        const Suite &suite = document.suite();
        for (const Diagram &diagram : suite.diagrams)
            addDiagram(diagram);
        addPlanItems(suite.plan, {"plan"});
        for (const auto &[name, value] : suite.variables)
            add("variable", name, Tr::tr("Variable"), briefText(value), {"variables", name});
        for (const Device &device : suite.devices)
            add("device", device.name, Tr::tr("Device"), device.type, {"devices", device.name});
    }

    const QList<Pick> &picks() const { return m_picks; }

private:
    void add(const QString &iconName, const QString &title, const QString &place, const QString &words,
             const QStringList &path)
    {
        m_picks.append(
            {icon(iconName), title, place, words, [&document = m_document, path] { document.reveal(path); }});
    }

    void addDiagram(const Diagram &diagram)
    {
        const QString &place = diagram.name;
        add("diagram", place, Tr::tr("Diagram"), diagram.description, diagramPath(place));
        for (const Step &step : diagram.steps)
            add("block", step.name, place, printString(Array{step.block, step.with, step.options}),
                stepPath(place, step.name));
        for (const Probe &probe : diagram.probes) {
            add("probe", probe.name, place, printString(Array{probe.type, probe.pin.toString(), probe.settings}),
                probePath(place, probe.name));
        }
        for (qsizetype index = 0; index < diagram.notes.size(); ++index) {
            const QString &text = diagram.notes[index].text;
            add("note", shortened(text.simplified()), place, text, notePath(place, index));
        }
    }

    void addPlanItems(const QList<PlanItem> &items, const QStringList &path)
    {
        for (qsizetype index = 0; index < items.size(); ++index) {
            const QStringList here = path + QStringList{QString::number(index)};
            add("plan", items[index].name, Tr::tr("Plan"), printString(items[index].options), here);
            addPlanItems(items[index].items, here + QStringList{"items"});
            addTraceSteps(items[index].analysis, items[index].name, here + QStringList{"analysis"});
        }
    }

    void addTraceSteps(const QList<TraceStep> &steps, const QString &place, const QStringList &path)
    {
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const TraceStep &step = steps[index];
            const QStringList here = path + QStringList{QString::number(index)};
            add(traceStepIcon(step.kind), traceStepName(step), place, printString(Array{step.kind, step.settings}),
                here);
            addTraceSteps(step.steps, place, here + QStringList{"steps"});
            for (std::size_t branch = 0; branch < step.cases.size(); ++branch)
                addTraceSteps(step.cases[branch].steps, place,
                              here + QStringList{"cases", QString::number(branch), "steps"});
            addTraceSteps(step.otherwise, place, here + QStringList{otherwiseKey(step)});
        }
    }

    Document &m_document;
    QList<Pick> m_picks;
};

} // namespace

void findInSuite(QMainWindow &window, Document &document)
{
    showSearch(window, Tr::tr("Find by name, type or setting"), SuiteIndex(document).picks());
}

void findCommand(QMainWindow &window)
{
    QList<Pick> picks;
    for (const QAction *entry : window.menuBar()->actions()) {
        if (entry->isEnabled())
            addCommandsOf(*entry->menu(), {}, picks);
    }
    showSearch(window, Tr::tr("Type a command"), picks);
}

} // namespace pinwatch
