#include "editor/forms/linked_remarks.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "suite/libraries.h"
#include "suite/limit_tables.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// What a run would apply. Nothing if no row fits, or if that is for each case to say.
std::optional<TableLimits> limitsInForce(const ProbeSite &probe, const Document &document)
{
    try {
        return document.limitTables().limitsFor(probe.path, variablesOfEveryCase(document));
    } catch (const Error &) {
        return std::nullopt;
    }
}

} // namespace

Settings variablesOfEveryCase(const Document &document)
{
    const Suite &suite = document.suite();
    Settings variables = document.scope().values();
    for (const QString &name : declaredVariables({.diagrams = suite.diagrams, .plan = suite.plan}))
        variables.remove(name);
    return variables;
}

QString limitsSummary(const ProbeSite &probe, const Document &document)
{
    const auto *type = document.catalog().find<ProbeDescription>(probe.type);
    if (!type || !type->summary)
        return {};
    if (!document.limitTables().hasRowsFor(probe.path)) {
        // A side that is left open is not one that has yet to be learned.
        Settings settings = probe.settings;
        for (const QString &limit : probe.openLimits)
            settings.set(limit, limit == "min" ? "−∞" : "∞");
        return type->summary(settings);
    }
    const std::optional<TableLimits> applied = limitsInForce(probe, document);
    return applied ? fill(Tr::tr("table: %1"), type->summary(withLimits(probe.settings, applied->limits)))
                   : fill(Tr::tr("see %1"), document.limitTables().fileOf(probe.path));
}

QString remarkOnTable(const ProbeSite &probe, const Document &document)
{
    const LimitTables &tables = document.limitTables();
    const QStringList keys = tables.keysOf(probe.path);
    if (keys.isEmpty())
        return {};
    const std::optional<TableLimits> applied = limitsInForce(probe, document);
    if (!applied)
        return fill(Tr::tr("%1 replaces its %2, by the row that fits each case."), tables.fileOf(probe.path),
                    keys.join(", "));
    QStringList values;
    for (const auto &[key, value] : applied->limits)
        values.append(key + ' ' + displayString(value));
    return values.isEmpty() ? fill(Tr::tr("Other rows than %1 replace its %2."), applied->origin, keys.join(", "))
                            : fill(Tr::tr("Replaced by %1: %2."), applied->origin, values.join(", "));
}

OrderedMap<QString> keysLockedByTable(const ProbeSite &probe, const Document &document)
{
    const LimitTables &tables = document.limitTables();
    OrderedMap<QString> locked;
    for (const QString &key : tables.keysInEveryRowOf(probe.path)) {
        const std::optional<TableLimits> applied = limitsInForce(probe, document);
        locked.set(key, applied ? fill(Tr::tr("%1, from %2"), displayString(applied->limits[key]), applied->origin)
                                : fill(Tr::tr("From %1"), tables.fileOf(probe.path)));
    }
    return locked;
}

QString remarkOnOrigin(const SuitePath &path, const Suite &suite)
{
    if (const Library *library = libraryOfDiagram(suite, path.nameOf(PartKind::Diagram)))
        return fill(Tr::tr("Part of the library %1. Saving changes it for every suite that uses it."),
                    QFileInfo(library->path).fileName());
    const Linked &linked = linkedOf(suite);
    const QString station = QFileInfo(linked.stationPath).fileName();
    if (path.above() == listPath(PartKind::Device) && named(linked.station.devices, path.name()))
        return fill(Tr::tr("Not used here: the station %1 replaces it."), station);
    if (path.above() == listPath(PartKind::Variable) && linked.station.variables.contains(path.name()))
        return fill(Tr::tr("Not used here: the station %1 makes it %2."), station,
                    briefText(assembled(suite).variables[path.name()]));
    return {};
}

} // namespace pinwatch
