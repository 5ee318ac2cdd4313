#include "editor/outlines/signal_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/import_dialog.h"
#include "editor/session/partial_runs.h"
#include "recordings/recording.h"
#include "suite/arrangement.h"
#include "suite/graph.h"
#include "suite/keys.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/renaming.h"

namespace pinwatch {
namespace {

/// As the case names that file already, perhaps by a variable. Otherwise a run on other files would mix two recordings.
Value fileAsCaseNamesIt(const Document &document, const SuitePath &casePath, const Value &file)
{
    const Scope scope = document.scope();
    const QString wanted = fileOfInput({.file = file}, scope);
    for (const CaseInput &input : caseInputs(document.suite(), {})) {
        if (input.casePath == casePath && fileOfInput(input, scope) == wanted)
            return input.file;
    }
    return file;
}

void addSignals(Document &document, const SuitePath &casePath, Settings reading)
{
    reading.set("file", fileAsCaseNamesIt(document, casePath, reading["file"]));
    editParts(document, Tr::tr("Add Signals"), [&](Plan &plan) -> SuitePaths {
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
        return {casePath.list(PartKind::TraceStep)};
    });
}

/// The files that the case's signals and diagrams read, each with its reading options.
QList<Settings> readingsOfCase(const Document &document, const SuitePath &casePath)
{
    const Plan plan = effectivePlan(document.suite());
    const auto *item = planPart<PlanItem>(plan, casePath);
    if (!item)
        return {};
    const Parameters options = readerOptions(document.catalog());
    QList<Settings> readings;
    const auto add = [&](const Settings &settings) {
        Settings reading{{"file", settings["file"]}};
        for (const Parameter &option : options) {
            if (settings.contains(option.name))
                reading.set(option.name, settings[option.name]);
        }
        if (settings.contains("file") && !readings.contains(reading))
            readings.append(reading);
    };
    for (const auto &[name, settings] : item->signals)
        add(settings);
    for (const Diagram *diagram : diagramsOf(*item, document.suite())) {
        // The paths in a library start at another folder.
        for (const Step &step : diagram->library.isEmpty() ? diagram->steps : QList<Step>()) {
            if (step.block == readingBlock && step.from["file"].isEmpty())
                add(step.with);
        }
    }
    return readings;
}

/// With the options that the case has for the file, or else another case, or else the view Signals.
Settings readingOfFile(const Document &document, const SuitePath &casePath, const QString &file)
{
    QList<Settings> readings = readingsOfCase(document, casePath);
    for (const SuitePath &other : planItemPaths(effectivePlan(document.suite())))
        readings += readingsOfCase(document, other);
    for (ViewedFile viewed : Arrangement::from(document.suite().arrangement).files) {
        viewed.options.set("file", viewed.file);
        readings.append(viewed.options);
    }
    const Value path = portablePath(file, document.path());
    const Scope scope = document.scope();
    const auto found = std::ranges::find(readings, fileOfInput({.file = path}, scope), [&](const Settings &each) {
        return fileOfInput({.file = each["file"]}, scope);
    });
    Settings reading = found == readings.end() ? Settings() : *found;
    reading.set("file", path);
    return reading;
}

void askForSignals(QWidget &parent, Document &document, const SuitePath &casePath, const Settings &reading)
{
    auto *dialog = new ImportDialog(document, reading, &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWording(Tr::tr("Tick the signals that the analysis needs."), Tr::tr("Add Signals"));
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [&document, casePath, dialog] { addSignals(document, casePath, dialog->step().with); });
    dialog->open();
}

} // namespace

void importSignals(QWidget &parent, Document &document, const SuitePath &casePath, const QString &file)
{
    askForSignals(parent, document, casePath, readingOfFile(document, casePath, file));
}

void importSignals(QWidget &parent, Document &document, const SuitePath &casePath)
{
    if (const QList<Settings> readings = readingsOfCase(document, casePath); readings.size() == 1)
        return askForSignals(parent, document, casePath, readings.first());
    chooseRecording(&parent, document, [&parent, &document, casePath](const QString &file) {
        importSignals(parent, document, casePath, file);
    });
}

} // namespace pinwatch
