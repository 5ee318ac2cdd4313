#include "editor/forms/limit_columns.h"

#include "core/scope.h"
#include "core/tr.h"
#include "core/units.h"
#include "editor/forms/value_typing.h"
#include "suite/described_keys.h"
#include "suite/keys.h"

namespace pinwatch {
namespace {

Parameters limitKeysOf(const ProbeSite &probe, const Catalog &catalog)
{
    Parameters keys = parametersOf<ProbeDescription>(probe.type, catalog);
    keys.removeIf([](const Parameter &key) {
        return !(key.required || key.learned) ||
               !QList{Type::Any, Type::Integer, Type::Number, Type::Ordered, Type::List}.contains(key.type);
    });
    return keys;
}

} // namespace

QList<ProbeSite> probesWithLimits(const Suite &suite, const Catalog &catalog)
{
    QList<ProbeSite> probes = allProbes(suite, catalog);
    probes.removeIf([&](const ProbeSite &probe) { return limitKeysOf(probe, catalog).isEmpty(); });
    return probes;
}

Parameters limitColumns(const QList<ProbeSite> &probes, const Catalog &catalog)
{
    Parameters columns{{.name = "min", .title = Tr::tr("Minimum")},
                       {.name = "max", .title = Tr::tr("Maximum")},
                       *findParameter(probeKeys(), "unit")};
    for (const ProbeSite &probe : probes) {
        for (const Parameter &key : limitKeysOf(probe, catalog)) {
            if (!findParameter(columns, limitColumnOf(probe.type, key.name)))
                columns.append(key);
        }
    }
    return columns;
}

std::optional<Parameter> keyInColumn(const ProbeSite &probe, const QString &column, const Catalog &catalog)
{
    if (column == "unit")
        return *findParameter(probeKeys(), column);
    for (const Parameter &key : limitKeysOf(probe, catalog)) {
        if (limitColumnOf(probe.type, key.name) == column)
            return key;
    }
    return {};
}

QString limitCellText(const ProbeSite &probe, const Parameter &key)
{
    const Value &value = probe.settings[key.name];
    if (isShareKey(probe, key) && value.isNumber())
        return numberText(Conversion{.factor = 100}(value).toDouble()) + '%';
    return probe.settings.contains(key.name) ? fieldText(key.type, value) : QString();
}

std::optional<Value> limitCellValue(const ProbeSite &probe, const Parameter &key, const QString &text)
{
    if (const auto quantity = quantityIn(text); quantity && quantity->unit == "%" && isShareKey(probe, key))
        return Conversion{.factor = 0.01}(quantity->number);
    // A list would take a variable for its only member.
    const std::optional<Value> whole = fieldValue(Type::Any, text);
    return whole && !referencedVariable(*whole).isEmpty() ? whole : fieldValue(key.type, text);
}

Pin pinOfProbe(const ProbeSite &probe, const Suite &suite)
{
    const Probe *onPin = probeAt(suite, probe.path);
    return onPin ? onPin->pin : Pin();
}

QString whyLimitsAreIdle(const ProbeSite &probe, const Suite &suite)
{
    const Step *step = stepAt(suite, stepPath(probe.path.nameOf(PartKind::Diagram), pinOfProbe(probe, suite).step));
    if (step && step->options["skip"].isTrue())
        return fill(Tr::tr("Not applied: the step \"%1\" is skipped."), step->name);
    const Value mode = probe.settings["guard"].isTrue() ? Value() : probe.settings["mode"];
    if (mode == Value("inactive"))
        return Tr::tr("Not applied: the probe is inactive.");
    if (mode == Value("recording"))
        return Tr::tr("Not applied: the probe is recording.");
    const QString variable = referencedVariable(mode);
    return variable.isEmpty() ? QString() : fill(Tr::tr("Applied only where \"%1\" is \"checking\"."), variable);
}

} // namespace pinwatch
