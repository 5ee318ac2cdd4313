#include "editor/outlines/signal_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/import_dialog.h"
#include "suite/graph.h"
#include "suite/renaming.h"

namespace pinwatch {
namespace {

void addSignals(Document &document, const SuitePath &casePath, const Settings &reading)
{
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
