#include "editor/forms/recording_peek.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "recordings/recording.h"
#include "runner/plan_rows.h"
#include "suite/linked.h"
#include "suite/walk.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace pinwatch {
namespace {

/// A variable that only the plan gives has the value of the first case or row that gives it.
Scope scopeToPeekIn(const Document &document, const Settings &settings, const SuitePath &place)
{
    Scope scope = document.scope().startingAt(folderOfFile(document.fileOf(place)));
    QStringList lacking = referencedVariables(settings);
    lacking.removeIf([&](const QString &name) { return scope.values().contains(name); });
    walk(document.suite().plan, [&](const PlanItem &item) {
        if (lacking.isEmpty())
            return;
        const Value &each = item.options["each"];
        Settings given = item.options["variables"].dictionary();
        if (!each.isNil() &&
            (each.isArray() || !each.dictionary().contains("as") || lacking.contains(each.dictionary()["as"].text()))) {
            const QList<PlanRow> rows = rowsOf(each, scope);
            for (const auto &[name, value] : rows.first().variables)
                given.set(name, value);
        }
        for (const auto &[name, value] : given) {
            if (lacking.removeAll(name) > 0)
                scope.define(name, scope.resolve(value));
        }
    });
    return scope;
}

} // namespace

bool RecordingPeek::update(const Document &document, const Settings &settings, const SuitePath &place)
{
    Settings request;
    QString problem;
    try {
        const Scope scope = scopeToPeekIn(document, settings, place);
        request = scope.resolve(readerOptions(document.catalog()) << Parameter{"file", Type::Path}, settings);
    } catch (const Error &error) {
        problem = error.message();
    }
    const QFileInfo file(request["file"].text());
    Settings stamped = request;
    stamped.set("stamp", Array{problem, file.size(), file.lastModified().toString(Qt::ISODateWithMs)});
    if (std::exchange(m_request, stamped) == stamped)
        return false;

    m_preview = {};
    m_problem = problem;
    if (file.filePath().isEmpty())
        return true;
    // Opening a pipe or a device could wait for ever.
    if (!file.isFile()) {
        m_problem = fill(Tr::tr("There is no file %1."), file.filePath());
        return true;
    }
    try {
        const QDeadlineTimer patience(std::chrono::seconds(5));
        m_preview = previewRecording(document.catalog(), file.filePath(), request, 50, [&] {
            if (patience.hasExpired())
                throw Error(Tr::tr("Looking into %1 takes too long."), file.filePath());
        });
    } catch (const Error &error) {
        m_problem = error.message();
    }
    return true;
}

} // namespace pinwatch
