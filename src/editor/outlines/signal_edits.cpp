#include "editor/outlines/signal_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/import_dialog.h"
#include "editor/session/partial_runs.h"
#include "suite/graph.h"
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

} // namespace

void importSignals(QWidget &parent, Document &document, const SuitePath &casePath, const QString &file)
{
    auto *dialog = new ImportDialog(document, file, &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWording(Tr::tr("Tick the signals that the analysis needs."), Tr::tr("Add Signals"));
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [&document, casePath, dialog] { addSignals(document, casePath, dialog->step().with); });
    dialog->open();
}

} // namespace pinwatch
