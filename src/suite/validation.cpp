#include "suite/validation.h"

#include "core/scope.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/libraries.h"
#include "suite/validation/checker.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

using validation::Checker;

void checkSuiteVariables(Checker &checker)
{
    QStringList earlier;
    for (const auto &[name, value] : checker.suite.variables) {
        checker.checkName(listPath(PartKind::Variable) / name, name);
        for (const QString &used : referencedVariables(value)) {
            if (!earlier.contains(used) && environmentName(used).isEmpty())
                checker.unknown(listPath(PartKind::Variable) / name,
                                Tr::tr("there is no variable \"%1\" before this one"), used, earlier);
        }
        earlier.append(name);
    }
}

void checkSerialPattern(Checker &checker)
{
    if (const QRegularExpression pattern(checker.suite.serialPattern); !pattern.isValid())
        checker.error(SuitePath() / serialPatternKey().name, fill(Tr::tr("%1 is not a regular expression: %2"),
                                                                  briefText(pattern.pattern()), pattern.errorString()));
}

void checkDevice(Checker &checker, const Device &device)
{
    const SuitePath path = listPath(PartKind::Device) / device.name;
    checker.checkName(path, device.name);
    const auto *type = checker.catalog.find<DeviceDescription>(device.type);
    if (device.type.isEmpty())
        return checker.error(path, fill(Tr::tr("\"%1\" is missing"), "type"));
    if (!type)
        return checker.unknown(path / "type", Tr::tr("unknown device type \"%1\""), device.type,
                               checker.catalog.names(Family::Device));
    checker.checkSettings(path, device.settings, keysOfDevice(device.type, checker.catalog), {"type"});
    checker.checkRequired(path, device.settings, type->parameters);
    checker.checkConflict(path, device.settings, *type);
}

} // namespace

Diagnostics validateSuite(const Suite &given, const Catalog &catalog)
{
    const Suite suite = assembled(given);
    Checker checker(suite, catalog);
    validation::checkLinks(checker);
    checkSuiteVariables(checker);
    checkSerialPattern(checker);
    for (const Device &device : suite.devices)
        checkDevice(checker, device);
    validation::checkDiagrams(checker);
    validation::checkPlan(checker);
    validation::checkUse(checker);
    placeInLinkedFiles(checker.found, suite);
    return checker.found;
}

Diagnostics cappedForListing(const Diagnostics &all)
{
    constexpr qsizetype mostListed = 100;
    if (all.size() <= mostListed)
        return all;
    const qsizetype errors = std::ranges::count(all, Severity::Error, &Diagnostic::severity);
    qsizetype roomForErrors = std::min(errors, mostListed);
    qsizetype roomForOthers = mostListed - roomForErrors;
    const QString rest = fill(Tr::tr("not listed: %1 more errors and %2 more warnings"), errors - roomForErrors,
                              all.size() - errors - roomForOthers);
    Diagnostics listed;
    for (const Diagnostic &each : all) {
        if ((each.severity == Severity::Error ? roomForErrors : roomForOthers)-- > 0)
            listed.append(each);
    }
    return listed << Diagnostic{.severity = Severity::Notice, .message = rest, .file = all.first().file};
}

} // namespace pinwatch
