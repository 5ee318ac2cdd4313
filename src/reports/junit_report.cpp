#include "reports/junit_report.h"

#include "core/language.h"
#include "core/text.h"
#include "core/value_text.h"
#include "presentation/check_table.h"
#include "presentation/requirement_texts.h"
#include "presentation/sentences.h"
#include "reports/markup.h"
#include "results/warnings.h"

#include <QHash>
#include <QXmlStreamWriter>

#include <array>

namespace pinwatch {
namespace {

/// The element that a test case holds for its verdict; empty if it passed.
QString elementFor(Verdict verdict)
{
    constexpr std::array elements{"skipped", "", "failure", "failure", "error"};
    return elements[std::size_t(verdict)];
}

/// CI servers only look at cases, so a run that did not pass although they all did needs one more to show it.
QList<CaseResult> casesToShow(const RunResult &run, const QList<RequirementResult> &requirements)
{
    QList<CaseResult> cases = run.cases;
    if (run.wasStopped && std::ranges::none_of(cases, [](auto &each) { return each.verdict > Verdict::Success; }))
        cases.append({.name = "(run)", .verdict = Verdict::Inconclusive, .message = "stopped before its end"});
    if (run.isHeldBackByWarnings)
        cases.append({.name = "(warnings)", .verdict = Verdict::Inconclusive, .message = verdictWithWarnings(run)});
    QStringList uncovered;
    for (const RequirementResult &each : requirements) {
        if (!each.isCovered())
            uncovered.append(each.id);
    }
    if (run.isHeldBackByCoverage)
        cases.append({.name = "(coverage)",
                      .verdict = Verdict::Inconclusive,
                      .message = "not covered: " + uncovered.join(", ")});
    return cases;
}

/// By the index of a case. Tools take the verdict of a test case for that of its requirements, so one that passed does
/// not get the id of a check that said nothing in it.
QHash<int, QStringList> requirementIdsOfCases(const RunResult &run, const QList<RequirementResult> &requirements)
{
    QSet<int> passed;
    for (const CaseResult &result : run.cases) {
        if (result.verdict == Verdict::Success)
            passed.insert(result.index);
    }
    QHash<int, QStringList> ids;
    for (const RequirementResult &requirement : requirements) {
        QSet<int> cases;
        for (const CoverResult &each : requirement.covers)
            cases |= each.judgedIn | (each.silentIn - passed);
        for (const int index : std::as_const(cases))
            ids[index].append(requirement.id);
    }
    return ids;
}

QString countOf(const char *element, const QList<CaseResult> &cases)
{
    return QString::number(
        std::ranges::count_if(cases, [&](const CaseResult &each) { return elementFor(each.verdict) == element; }));
}

void writeTotals(QXmlStreamWriter &xml, const QString &name, const QList<CaseResult> &cases, double seconds)
{
    xml.writeAttribute("name", printable(name));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", countOf("failure", cases));
    xml.writeAttribute("errors", countOf("error", cases));
    xml.writeAttribute("time", QString::number(seconds, 'f', 3));
}

void writeProperty(QXmlStreamWriter &xml, const QString &name, const QString &value)
{
    xml.writeEmptyElement("property");
    xml.writeAttribute("name", printable(name));
    xml.writeAttribute("value", printable(value));
}

void writeProperties(QXmlStreamWriter &xml, const RunInfo &info, const QList<RequirementResult> &requirements)
{
    Settings properties{{"pinwatch.version", info.programVersion}, {"pinwatch.suite_hash", info.suiteHash}};
    for (const auto &[name, value] : info.variables)
        properties.append(name, value);
    xml.writeStartElement("properties");
    for (const auto &[name, value] : properties)
        writeProperty(xml, name, displayString(value));
    for (const RequirementResult &each : requirements)
        writeProperty(xml, "requirement." + each.id, verdictName(each.verdict));
    xml.writeEndElement();
}

QStringList outputOf(const CaseResult &result)
{
    QStringList lines;
    for (const CheckResult &check : checksOf(result)) {
        const QString conditions = check.conditions();
        if (check.verdict != Verdict::None && !check.ofCase)
            lines.append(fill("%1 %2%3: %4", verdictName(check.verdict), check.name,
                              conditions.isEmpty() ? conditions : " (" + conditions + ')', check.sentence()));
    }
    lines += revaluationsOf(result);
    for (qsizetype i = 0; i < result.attempts.size(); ++i) {
        if (const CaseResult &attempt = result.attempts[i]; attempt.verdict > Verdict::Success)
            lines.append(fill("attempt %1 of %2 was %3: %4", i + 1, result.attempts.size(),
                              verdictName(attempt.verdict), findingsOf(attempt).value(0)));
    }
    for (const LogEntry &entry : result.log)
        lines.append(fill("%1 s %2: %3%4", QString::number(entry.time, 'f', 3), entry.source,
                          entry.isWarning ? "warning: " : "", entry.text));
    return lines;
}

void writeWarnings(QXmlStreamWriter &xml, const QList<RunWarning> &warnings, bool namesCases)
{
    QStringList lines;
    for (const RunWarning &warning : warnings)
        lines.append("warning: " + (namesCases && warning.caseIndex >= 0 ? warning.caseName + ": " : QString()) +
                     warning.sentence());
    if (!lines.isEmpty())
        xml.writeTextElement("system-err", printable(lines.join('\n')));
}

void writeCase(QXmlStreamWriter &xml, const CaseResult &result, const QString &suiteName,
               const QStringList &requirementIds)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", printable(result.name));
    xml.writeAttribute("classname", printable((QStringList(suiteName) + result.groups).join('.')));
    xml.writeAttribute("time", QString::number(result.seconds, 'f', 3));
    if (!requirementIds.isEmpty()) {
        xml.writeStartElement("properties");
        for (const QString &id : requirementIds)
            writeProperty(xml, "requirement", id);
        xml.writeEndElement();
    }
    if (const QString element = elementFor(result.verdict); !element.isEmpty()) {
        const QStringList findings = findingsOf(result);
        const bool isSkipped = result.verdict == Verdict::None;
        xml.writeStartElement(element);
        xml.writeAttribute(
            "message", printable(findings.value(0, isSkipped ? "nothing was checked" : verdictName(result.verdict))));
        if (!isSkipped) {
            xml.writeAttribute("type", verdictName(result.verdict));
            xml.writeCharacters(printable(findings.join('\n')));
        }
        xml.writeEndElement();
    }
    if (const QStringList output = outputOf(result); !output.isEmpty())
        xml.writeTextElement("system-out", printable(output.join('\n')));
    writeWarnings(xml, warningsOf(result), false);
    xml.writeEndElement();
}

} // namespace

QByteArray junitReport(const RunResult &run)
{
    const Untranslated inEnglish;
    const QString name = suiteNameOf(run.info);
    const QList<RequirementResult> requirements = requirementResults(run);
    const QHash<int, QStringList> ids = requirementIdsOfCases(run, requirements);
    const QList<CaseResult> cases = casesToShow(run, requirements);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    writeTotals(xml, name, cases, run.seconds);
    xml.writeStartElement("testsuite");
    writeTotals(xml, name, cases, run.seconds);
    // The schema of Jenkins allows this one only here.
    xml.writeAttribute("skipped", countOf("skipped", cases));
    xml.writeAttribute("timestamp", run.info.started.toUTC().toString("yyyy-MM-ddTHH:mm:ss"));
    writeProperties(xml, run.info, requirements);
    for (qsizetype i = 0; i < cases.size(); ++i)
        writeCase(xml, cases[i], name, i < run.cases.size() ? ids.value(cases[i].index) : QStringList());
    writeWarnings(xml, warningsOf(run), true);
    xml.writeEndDocument();
    return bytes;
}

} // namespace pinwatch
