#include "core/scope.h"
#include "core/tr.h"
#include "suite/keys.h"
#include "suite/queries.h"
#include "suite/validation/checker.h"

namespace pinwatch::validation {
namespace {

void checkVariableNames(Checker &checker, const SuitePath &path, const Value &variables)
{
    for (const auto &variable : variables.dictionary())
        checker.checkName(path / variable.name, variable.name);
}

void checkEach(Checker &checker, const SuitePath &path, const Value &each)
{
    if (each.isNil() || !referencedVariable(each).isEmpty())
        return;
    if (each.isDictionary()) {
        const Parameters keys{{.name = "files", .type = Type::Any, .required = true},
                              {.name = "as", .type = Type::Text, .required = true}};
        checker.checkSettings(path, each.dictionary(), keys);
        checker.checkRequired(path, each.dictionary(), keys);
        if (each.dictionary().contains("as"))
            checker.checkName(path / "as", each.dictionary()["as"].text());
        return;
    }
    if (!each.isArray() || !std::ranges::all_of(each.array(), &Value::isDictionary))
        return checker.error(
            path, Tr::tr("\"each\" must be a list of rows such as {volts: 5}, or {files: PATTERN, as: NAME}"));
    for (std::size_t i = 0; i < each.array().size(); ++i)
        checkVariableNames(checker, path / qsizetype(i), each.array()[i]);
}

void checkDiagramsRun(Checker &checker, const SuitePath &path, const PlanItem &item)
{
    for (const char *key : {"setup", "diagram", "teardown"}) {
        const Diagram *diagram = named(checker.suite.diagrams, item.options[key].text());
        for (const QString &input : diagram ? diagram->inputs : QStringList()) {
            if (!checker.variables.contains(input))
                checker.error(path / key,
                              fill(Tr::tr("the diagram \"%1\" has the input \"%2\"; run by a case, it takes "
                                          "that from a variable of that name, and there is none"),
                                   diagram->name, input));
        }
    }
}

void warnIfEmpty(Checker &checker, const SuitePath &path, const PlanItem &item)
{
    const auto names = [&](const char *key) { return !item.options[key].isNil(); };
    if (item.isGroup && item.items.isEmpty())
        checker.warn(path, fill(Tr::tr("the group \"%1\" has no items, so nothing of it runs"), item.name));
    if (!item.isGroup && item.analysis.isEmpty() && !names("diagram") && !names("setup") && !names("teardown"))
        checker.warn(path,
                     fill(Tr::tr("the case \"%1\" has no diagram and no analysis, so it checks nothing"), item.name));
}

void warnOfSharedMemory(Checker &checker, const PlanItem &item, QSet<QString> &warned)
{
    for (const Diagram *diagram : diagramsOf(item, checker.suite)) {
        for (const Probe &probe : diagram->probes) {
            const auto *type = checker.catalog.find<ProbeDescription>(probe.type);
            if (!type || !remembersValues(*type, probe.settings) || !probe.settings["reset"].isNil() ||
                warned.contains(probe.name))
                continue;
            warned.insert(probe.name);
            checker.warn(
                probePath(diagram->name, probe.name),
                fill(Tr::tr("\"%1\" remembers values from one row of \"%2\" to the next; say \"reset: case\" to "
                            "start afresh, or \"reset: run\" if that is meant"),
                     probe.name, item.name));
        }
    }
}

void checkItems(Checker &checker, const SuitePath &parent, const QList<PlanItem> &items, bool isUnderEach,
                QSet<QString> &warned)
{
    QSet<QString> names;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const PlanItem &item = items[i];
        const SuitePath path = parent / i;
        if (item.name.trimmed().isEmpty())
            checker.error(path, Tr::tr("a case or group needs a name"));
        else if (names.contains(item.name))
            checker.warn(path,
                         fill(Tr::tr("\"%1\" is in the plan twice, and reports cannot tell the two apart"), item.name));
        names.insert(item.name);

        checker.checkSettings(path, item.options, planKeys(item.isGroup),
                              item.isGroup ? QStringList{"items"} : QStringList{"signals", "analysis"});
        checkVariableNames(checker, path / "variables", item.options["variables"]);
        checkEach(checker, path / "each", item.options["each"]);
        checkDiagramsRun(checker, path, item);
        checkAnalysis(checker, path, item);
        warnIfEmpty(checker, path, item);
        const bool hasRows = isUnderEach || !item.options["each"].isNil();
        if (hasRows)
            warnOfSharedMemory(checker, item, warned);
        checkItems(checker, path / "items", item.items, hasRows, warned);
    }
}

} // namespace

void checkPlan(Checker &checker)
{
    QSet<QString> warned;
    checkItems(checker, listPath(PartKind::PlanItem), checker.suite.plan, false, warned);
}

} // namespace pinwatch::validation
