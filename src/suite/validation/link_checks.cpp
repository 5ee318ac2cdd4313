// What concerns a suite's libraries, its tables of limits and its station.

#include "core/tr.h"
#include "suite/keys.h"
#include "suite/libraries.h"
#include "suite/references.h"
#include "suite/suite_file.h"
#include "suite/validation/checker.h"
#include "suite/yaml/node.h"

namespace pinwatch::validation {
namespace {

void checkDisputes(Checker &checker)
{
    const auto &disputes = linkedOf(checker.suite).disputes;
    QList<QStringList> paths = disputes.keys();
    std::ranges::sort(paths);
    for (const SuitePath path : std::as_const(paths)) {
        const QString file = path.is(PartKind::Variable) ? fileOfVariable(checker.suite, path.name())
                                                         : fileOfDevice(checker.suite, path.name());
        if (!file.isEmpty() && file != linkedOf(checker.suite).stationPath)
            checker.found.append(disputes[path.keys()]);
    }
}

/// Whether one block can talk to both. A plugin's blocks need not say so, which leaves the names to go by.
bool areOfOneFamily(const QString &type, const QString &other, const Catalog &catalog)
{
    const auto takesBoth = [&](const Parameter &key) {
        return key.type == Type::Device && key.choices.contains(type) && key.choices.contains(other);
    };
    return type.section('-', 0, 0) == other.section('-', 0, 0) ||
           std::ranges::any_of(catalog.all<BlockDescription>(), [&](const BlockDescription *block) {
               return std::ranges::any_of(block->parameters, takesBoth);
           });
}

/// Those of the suite's `unreplaced` names for which the station's `name` may have been meant.
QStringList possiblyMeant(const Checker &checker, PartKind kind, const QString &name, QStringList unreplaced)
{
    const Suite &suite = checker.suite;
    unreplaced.removeIf([&](const QString &own) {
        if (kind == PartKind::Variable)
            return !name.toLower().split('_').contains(own.toLower()) &&
                   !own.toLower().split('_').contains(name.toLower());
        const Device *device = named(suite.devices, own);
        return device->type != "scpi-simulator" &&
               !areOfOneFamily(device->type, named(linkedOf(suite).station.devices, name)->type, checker.catalog);
    });
    return unreplaced;
}

/// One station serves many suites, so it may well have more than this one needs. But after a slip in a name, the run
/// would use what the station was to replace.
void checkStationNames(Checker &checker, PartKind kind, const QStringList &given, const QStringList &declared)
{
    const auto stemOf = [](QString name) {
        name.removeIf([](QChar each) { return each.isDigit(); });
        return name;
    };
    QStringList unreplaced = declared;
    unreplaced.removeIf([&](const QString &name) { return given.contains(name); });
    for (const QString &name : given) {
        if (declared.contains(name))
            continue;
        Diagnostic remark{.file = linkedOf(checker.suite).stationPath};
        const QString nearest = nearestName(name, unreplaced);
        if (kind == PartKind::Variable && checker.variables.contains(name)) {
            remark.message =
                fill(Tr::tr("only the plan sets \"%1\", and a station replaces just the suite's own"), name);
        } else if (!nearest.isEmpty()) {
            remark.severity = stemOf(nearest) == stemOf(name) ? Severity::Warning : Severity::Error;
            remark.message = fill(Tr::tr("the suite has no \"%1\""), name) + suggestion(name, unreplaced);
        } else if (const QStringList meant = possiblyMeant(checker, kind, name, unreplaced); !meant.isEmpty()) {
            const Device *device = kind == PartKind::Device ? named(checker.suite.devices, meant.first()) : nullptr;
            remark.severity = Severity::Warning;
            remark.message =
                fill(Tr::tr("the suite has no \"%1\", and its own \"%2\" stays in use"), name, meant.join("\", \"")) +
                (device && meant.size() == 1 ? " (" + device->type + ')' : QString());
        } else {
            remark.severity = Severity::Notice;
            remark.message = fill(Tr::tr("the suite has no \"%1\", so it is not used"), name);
        }
        if (const yaml::Root root = yaml::parse(linkedOf(checker.suite).fileAt(remark.file)->text).root)
            placeAt(remark, *root, (listPath(kind) / name).keys());
        checker.found.append(remark);
    }
}

/// Only an edit can bring this about, since all names that a library's file has get its own name before them.
void checkLibraryStaysWithinItself(Checker &checker, const Diagram &diagram)
{
    Suite holder{.diagrams = {diagram}};
    forEachSetting(holder, checker.catalog, [&](const Parameter &parameter, const Value &value) {
        if (QList{Type::Diagram, Type::Probe, Type::Selector}.contains(parameter.type) && value.isText() &&
            !value.text().startsWith(diagram.library + '.'))
            checker.error(diagramPath(diagram.name),
                          fill(Tr::tr("the library \"%1\" cannot refer to \"%2\", which is outside of it"),
                               diagram.library, value.text()));
    });
}

} // namespace

void checkLinks(Checker &checker)
{
    const Suite &suite = checker.suite;
    const Linked &linked = linkedOf(suite);
    checker.found += linked.problems;
    if (const SuitePath path = SuitePath() / "limits"; !suite.limits.isEmpty()) {
        checker.checkSettings(path, suite.limits, limitsKeys());
        checker.checkRequired(path, suite.limits, limitsKeys());
    }
    // A library that could not be read would leave all its rows without a probe.
    if (!hasErrors(linked.problems))
        checker.found += checker.limits.problems();
    checkDisputes(checker);
    checkStationNames(checker, PartKind::Variable, linked.station.variables.names(), suite.variables.names());
    checkStationNames(checker, PartKind::Device, namesOf(linked.station.devices), namesOf(suite.devices));
    for (const Diagram &diagram : suite.diagrams) {
        if (!diagram.library.isEmpty())
            checkLibraryStaysWithinItself(checker, diagram);
    }
}

} // namespace pinwatch::validation
