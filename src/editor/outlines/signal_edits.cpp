#include "editor/outlines/signal_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/graph.h"
#include "editor/document/part_edits.h"
#include "editor/document/references.h"
#include "editor/forms/import_dialog.h"
#include "suite/described_keys.h"
#include "suite/queries.h"
#include "suite/trace_steps.h"

namespace pinwatch {
namespace {

/// What a new signal would hide, or be hidden by, and what Smalltalk reads as something else.
QStringList takenSignalNames(const PlanItem &item, const Suite &suite)
{
    return signalsInScope(item, suite, {}) + declaredVariables(suite) +
           QStringList{timeName, "true", "false", "nil", "self", "super"};
}

void addSignals(Document &document, const QStringList &casePath, const Settings &reading)
{
    editParts(document, Tr::tr("Add Signals"), [&](Plan &plan) -> QList<QStringList> {
        auto *item = changeablePart<PlanItem>(plan, casePath);
        if (!item)
            return {};
        for (const QString &inFile : reading["signals"].texts()) {
            const QString name = unusedName(inFile, takenSignalNames(*item, document.suite()));
            Settings settings = reading;
            settings.remove("signals");
            if (name != inFile)
                settings.set("signal", inFile);
            item->signals.append(name, settings);
        }
        return {pathBelow(casePath, "analysis")};
    });
}

void renameSignalInStep(TraceStep &step, const Catalog &catalog, const QString &name, const QString &newName)
{
    const auto *kind = catalog.find<TraceStepDescription>(step.kind);
    for (const Parameter &key : kind && !isBranching(step) ? kind->parameters : Parameters()) {
        const Value value = step.settings[key.name];
        if (key.type == Type::Code && value.isText()) {
            step.settings.set(key.name, renamedInCode(value.text(), traceCodeNames({}, {}), name, newName));
        } else if (key.name == "signals" && value.isArray()) {
            Array names = value.array();
            std::ranges::replace(names, Value(name), Value(newName));
            step.settings.set(key.name, names);
        } else if ((key.name == "signal" || key.name == "signals") && value == Value(name)) {
            step.settings.set(key.name, newName);
        }
    }
}

} // namespace

void importSignals(QWidget &parent, Document &document, const QStringList &casePath, const QString &file)
{
    auto *dialog = new ImportDialog(document, file, &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWording(Tr::tr("Tick the signals that the analysis needs."), Tr::tr("Add Signals"));
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [&document, casePath, dialog] { addSignals(document, casePath, dialog->step().with); });
    dialog->open();
}

QString renameSignal(Document &document, const QStringList &path, const QString &newName)
{
    const QString &name = path.last();
    const QStringList casePath = path.first(path.size() - 2);
    const auto *before = planPart<PlanItem>(document.suite().plan, casePath);
    if (!before || !before->signals.contains(name) || name == newName)
        return {};
    if (QString problem = nameProblem(newName, takenSignalNames(*before, document.suite())); !problem.isEmpty())
        return problem;
    editParts(document, Tr::tr("Rename"), [&](Plan &plan) -> QList<QStringList> {
        PlanItem &item = *changeablePart<PlanItem>(plan, casePath);
        // Without `signal`, its name also said what to read from the file.
        Settings settings = item.signals[name];
        if (settings["signal"].isNil())
            settings.set("signal", name);
        item.signals.set(name, settings);
        item.signals.rename(name, newName);
        forEachTraceStep(item.analysis,
                         [&](TraceStep &step) { renameSignalInStep(step, document.catalog(), name, newName); });
        return {pathBelow(pathAbove(path), newName)};
    });
    return {};
}

} // namespace pinwatch
