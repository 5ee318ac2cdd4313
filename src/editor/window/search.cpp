#include "editor/window/search.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/theme/icons.h"
#include "editor/widgets/picker.h"
#include "suite/trace_steps.h"
#include "suite/walk.h"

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

QList<Pick> picksOfSuite(Document &document)
{
    const Suite &suite = document.suite();
    QList<Pick> picks;
    QString place; // The diagram or case whose parts are being walked
    const auto add = [&](const QString &iconName, const QString &title, const QString &where, const QString &words,
                         const SuitePath &path) {
        picks.append({icon(iconName), title, where, words, [&document, path] { document.reveal(path); }});
    };
    walkAt(
        listPath(PartKind::Diagram), suite.diagrams,
        [&](const Diagram &diagram, const SuitePath &path) {
            place = diagram.name;
            add("diagram", place, Tr::tr("Diagram"), diagram.description, path);
        },
        [&](const Step &step, const SuitePath &path) {
            add("block", step.name, place, printString(Array{step.block, step.with, step.options}), path);
        },
        [&](const Probe &probe, const SuitePath &path) {
            add("probe", probe.name, place, printString(Array{probe.type, probe.pin.toString(), probe.settings}), path);
        },
        [&](const Note &note, const SuitePath &path) {
            add("note", shortened(note.text.simplified()), place, note.text, path);
        });
    walkAt(
        listPath(PartKind::PlanItem), suite.plan,
        [&](const PlanItem &item, const SuitePath &path) {
            place = item.name;
            add("plan", place, Tr::tr("Plan"), printString(item.options), path);
        },
        [&](const TraceStep &step, const SuitePath &path) {
            add(kindOf(step, document.catalog()).icon, traceStepName(step, document.catalog()), place,
                printString(Array{step.kind, step.settings}), path);
        });
    for (const auto &[name, value] : suite.variables)
        add("variable", name, Tr::tr("Variable"), briefText(value), listPath(PartKind::Variable) / name);
    for (const Device &device : suite.devices)
        add("device", device.name, Tr::tr("Device"), device.type, listPath(PartKind::Device) / device.name);
    return picks;
}

} // namespace

void findInSuite(QMainWindow &window, Document &document)
{
    showSearch(window, Tr::tr("Find by name, type or setting"), picksOfSuite(document));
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
