#include "history/serial_doubts.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "history/questions.h"
#include "presentation/sentences.h"
#include "suite/value_yaml.h"

#include <QRegularExpression>
#include <QSet>

namespace pinwatch::history {
namespace {

Value valueOrNil(const QString &yaml)
{
    try {
        return parseYamlValue(yaml);
    } catch (const Error &) {
        return {};
    }
}

/// The suite's own text, and those of its libraries and its station.
QStringList yamlTextsOf(const RunInfo &info)
{
    QStringList texts{QString::fromUtf8(info.suiteText)};
    for (const LinkedFile &file : info.linkedFiles) {
        if (file.role != LinkedFile::limits)
            texts.append(QString::fromUtf8(file.text));
    }
    return texts;
}

bool isGiven(const Value &serial)
{
    return !labelText(serial).isEmpty();
}

/// Those that are not the suite's.
QList<Value> serialsOfCases(const RunResult &run)
{
    const Value &ofSuite = run.info.variables["serial"];
    QList<Value> serials;
    for (const CaseResult &result : run.cases) {
        if (const Value &own = result.variables["serial"]; !own.isNil() && own != ofSuite && !serials.contains(own))
            serials.append(own);
    }
    return serials;
}

bool isDeclaredAs(const Value &serial, const QString &yaml)
{
    return valueOrNil(yaml).dictionary()["variables"].dictionary()["serial"] == serial;
}

/// How the file spells a serial number that YAML took for a number, if that is not how it is stored. Otherwise empty.
QString otherSpellingOf(const Value &serial, const QString &yaml)
{
    static const QRegularExpression unquoted(R"((?|\bserial["']? *: +([-+.\d][-+.\w]*)|: +(0\d+) *(?:[,}#]|\r?$)))",
                                             QRegularExpression::MultilineOption);
    for (auto matches = unquoted.globalMatch(yaml); serial.isNumber() && matches.hasNext();) {
        QString written = matches.next().captured(1);
        if (written != displayString(serial) && valueOrNil(written) == serial)
            return written;
    }
    return {};
}

std::optional<RunRecord> tryBefore(Store &store, const RunRecord &run)
{
    QList<RunRecord> runs = runsIn({store, {.where = {{"serial", {run.serial}}}}});
    runs.removeIf(
        [&](const RunRecord &each) { return !each.isTry() || each.suite != run.suite || each.started >= run.started; });
    return runs.isEmpty() ? std::nullopt : std::optional(runs.last());
}

} // namespace

bool hasDefaultSerial(const RunResult &run)
{
    const Value &ofSuite = run.info.variables["serial"];
    return !run.info.overrides.contains("serial") && serialsOfCases(run).isEmpty() && isGiven(ofSuite) &&
           std::ranges::any_of(yamlTextsOf(run.info), [&](const QString &text) { return isDeclaredAs(ofSuite, text); });
}

QStringList doubtsAboutSerial(const RunResult &run)
{
    if (run.info.overrides.contains("serial"))
        return {};
    const Value &ofSuite = run.info.variables["serial"];
    QStringList doubts;
    if (hasDefaultSerial(run))
        doubts.append(fill(Tr::tr("the serial number \"%1\" is only the variable's default, so the history takes "
                                  "all such runs for retests of one unit. Give --set serial=..., or declare "
                                  "serial: \"\""),
                           displayString(ofSuite)));
    QList<Value> serials = serialsOfCases(run);
    if (serials.isEmpty() && isGiven(ofSuite))
        serials.append(ofSuite);
    const QStringList texts = yamlTextsOf(run.info);
    for (const Value &serial : std::as_const(serials)) {
        if (const QString written = otherSpellingOf(serial, texts.join('\n')); !written.isEmpty())
            doubts.append(fill(Tr::tr("the serial number %1 is read as a number, so the history has it as %2. Write "
                                      "\"%1\" in quotes"),
                               written, displayString(serial)));
    }
    return doubts;
}

QStringList doubtsAboutRetest(Store &store, const Record &record)
{
    const RunRecord &run = record.run;
    const std::optional<RunRecord> before = run.isTry() && !run.serial.isEmpty() ? tryBefore(store, run) : std::nullopt;
    if (!before || before->suiteHash == run.suiteHash)
        return {};
    QSet<QString> names;
    for (const CheckRecord &check : record.checks)
        names.insert(check.check);
    const QList<CheckRecord> earlier = recordWithId(store, before->id).checks;
    const auto isMissing = [&](const CheckRecord &check) { return !names.contains(check.check); };
    auto missing = std::ranges::find_if(
        earlier, [&](const CheckRecord &check) { return check.verdict == Verdict::Failed && isMissing(check); });
    // An edit that drops a check which the unit passed misleads nobody.
    if (missing == earlier.end() && std::ranges::all_of(earlier, isMissing))
        missing = earlier.begin();
    if (missing == earlier.end())
        return {};
    return {fill(Tr::tr("this run counts as a retest of \"%1\", but lacks the check \"%2\" of the try before. If two "
                        "suites are called \"%3\", rename one of the files"),
                 run.serial, missing->check, run.suite)};
}

} // namespace pinwatch::history
