#include "reports/console_report.h"

#include "core/text.h"
#include "core/value_text.h"
#include "presentation/check_table.h"
#include "presentation/requirement_texts.h"
#include "presentation/sentences.h"
#include "reports/markup.h"
#include "results/warnings.h"

namespace pinwatch {
namespace {

constexpr qsizetype mostCasesListed = 50;
constexpr qsizetype mostLinesPerCase = 10;

QString indented(const QStringList &lines)
{
    QString text;
    for (const QString &line : lines.mid(0, mostLinesPerCase))
        text += "    " + safeForTerminal(line) + '\n';
    return lines.size() > mostLinesPerCase ? text + fill("    and %1 more\n", lines.size() - mostLinesPerCase) : text;
}

QString warningLines(const QList<RunWarning> &warnings)
{
    QStringList lines;
    for (const RunWarning &warning : warnings)
        lines.append("warning: " + warning.sentence());
    return indented(lines);
}

QString warningsAboutSuite(const RunInfo &info)
{
    return info.warnings.isEmpty() ? QString() : "The suite\n" + warningLines(warningsOf(RunResult{info}));
}

QStringList measuredInPasses(const CaseResult &result)
{
    QStringList lines;
    for (const CheckResult &check : checksOf(result)) {
        if (check.verdict == Verdict::Success && !check.ofCase)
            lines.append(fill("passed %1: %2", check.name, check.sentence()));
    }
    return lines;
}

QStringList detailsOf(const CaseResult &result)
{
    QStringList lines = findingsOf(result) + revaluationsOf(result);
    if (result.attempts.size() > 1) {
        const auto &[passed, notPassed] = result.unlistedAttempts;
        const qint64 failures = notPassed + std::ranges::count_if(result.attempts, [](const CaseResult &each) {
                                    return each.verdict > Verdict::Success;
                                });
        if (failures > 0)
            lines.append(fill("%1 of %2 attempts did not pass", failures, result.attempts.size() + passed + notPassed));
    }
    return lines;
}

QString requirementLines(const RequirementResult &requirement)
{
    const QString remark = coverageText(requirement);
    const QString line =
        fill("%1  %2  %3", verdictName(requirement.verdict), requirement.id, shortened(requirement.text.simplified()));
    QStringList details;
    for (const CoverResult &each : requirement.covers) {
        if (each.verdict > Verdict::Success || !each.isWhole())
            details.append(each.cover.name + ": " + coverText(each));
    }
    return "  " + safeForTerminal(line.trimmed()) + (remark.isEmpty() ? remark : " (" + remark + ')') + '\n' +
           indented(details);
}

/// Of a long list, only those that need a look. Each that is not covered is at least named.
QString requirementsSummary(const RunResult &run)
{
    const QList<RequirementResult> results = requirementResults(run);
    if (results.isEmpty())
        return {};
    QString text = '\n' + tallyOf(results) + '\n';
    qsizetype listed = 0;
    QStringList unlisted;
    for (const RequirementResult &each : results) {
        if (results.size() > mostCasesListed && each.verdict == Verdict::Success && each.isWhole())
            continue;
        if (++listed <= mostCasesListed)
            text += requirementLines(each);
        else
            unlisted.append(fill("%1 (%2)", each.id, verdictName(each.verdict)));
    }
    if (!unlisted.isEmpty())
        text += "  and " + safeForTerminal(unlisted.join(", ")) + '\n';
    const QString remark = partialRunText(run.info);
    return remark.isEmpty() ? text : text + "  " + remark + '\n';
}

} // namespace

QString safeForTerminal(const QString &text)
{
    return printable(text).replace('\n', "\\x0a").replace('\t', "\\x09");
}

QString summaryOf(const RunResult &run)
{
    struct Listed {
        const CaseResult *result;
        QString details;
        QString warnings;
    };
    QList<Listed> listed;
    for (const CaseResult &result : run.cases) {
        // In a long run, a case that passed with nothing to add would only push the failures out of sight.
        const Listed each{&result, indented(detailsOf(result)), warningLines(warningsOf(result))};
        if (result.verdict > Verdict::Success || !each.details.isEmpty() || !each.warnings.isEmpty() ||
            run.cases.size() <= mostLinesPerCase)
            listed.append(each);
    }
    std::ranges::stable_sort(listed, std::greater(), [](const Listed &each) {
        const Verdict verdict = each.result->verdict;
        return std::tuple(std::max(verdict, Verdict::Success), !each.warnings.isEmpty(), verdict);
    });
    QString text;
    for (const auto &[result, details, warnings] : listed.mid(0, mostCasesListed)) {
        text += fill("%1  %2\n", verdictName(result->verdict), safeForTerminal(result->name)) + details + warnings;
        if (run.cases.size() <= mostLinesPerCase)
            text += indented(measuredInPasses(*result));
    }
    if (listed.size() > mostCasesListed)
        text += fill("and %1 more; a report has them all\n", listed.size() - mostCasesListed);
    const QString note = run.wasStopped ? ", stopped" : run.verdict == Verdict::None ? ", nothing was checked" : "";
    return text + warningsAboutSuite(run.info) + requirementsSummary(run) +
           fill("\n%1%2 (%3) in %4 s\n", verdictWithWarnings(run), note, tallyOf(run.cases),
                QString::number(run.seconds, 'f', 2));
}

QString summaryOf(const QList<Lesson> &lessons)
{
    QString text;
    for (const Lesson &lesson : lessons) {
        const QString name = safeForTerminal(lesson.name);
        if (!lesson.hasLearned()) {
            text += fill("%1 learned nothing:\n", name) + indented({lesson.failure});
            continue;
        }
        text += fill(lesson.parameters.isEmpty() ? "%1 has nothing to learn, and passes %2 values in %3 %4\n"
                     : lesson.valueCount == 1    ? "%1 learned from %2 value in %3 %4:\n"
                                                 : "%1 learned from %2 values in %3 %4:\n",
                     name, lesson.valueCount, lesson.runCount, lesson.runCount == 1 ? "run" : "runs");
        QStringList lines;
        for (const QString &parameter : lesson.parameters)
            lines.append(fill("%1: %2 -> %3", parameter,
                              lesson.before.contains(parameter) ? briefText(lesson.before[parameter]) : "not set",
                              briefText(lesson.after[parameter])));
        text += indented(lines + lesson.remarks);
    }
    return text;
}

void TerminalProgress::caseStarted(int index, const QString &name)
{
    RunPace::caseStarted(index, name);
    ++m_started;
    m_caseName = name;
    showCase();
}

void TerminalProgress::caseAdvanced(int index, double share)
{
    RunPace::caseAdvanced(index, share);
    showCase();
}

void TerminalProgress::showCase()
{
    // A line that wraps could not be written over.
    constexpr qsizetype longestLine = 79;
    constexpr qsizetype longestName = 45;
    if (m_openQuestions > 0)
        return;
    const QString trouble = m_notPassed.isEmpty() ? QString() : fill(", %1 not passed", m_notPassed.size());
    const std::optional<Estimate> rest = estimate();
    const QString outlook =
        rest ? fill(", %1%, %2 left", rest->percent, roughDurationText(rest->secondsLeft)) : QString();
    const QString lead = fill("[%1/%2%3%4] ", m_started, caseCount(), trouble, outlook);
    show(lead +
         shortened(safeForTerminal(m_caseName), std::clamp<qsizetype>(longestLine - lead.size() - 3, 10, longestName)));
}

void TerminalProgress::caseFinished(const CaseResult &result)
{
    RunPace::caseFinished(result);
    if (result.verdict > Verdict::Success)
        m_notPassed.insert(result.index);
}

Prompter TerminalProgress::makingWayFor(const Prompter &prompter)
{
    return [this, prompter](const Prompt &prompt, const std::function<void(std::optional<QString>)> &answer) {
        if (m_openQuestions++ == 0)
            show({});
        const auto close = [this, isClosed = std::make_shared<std::atomic<bool>>()] {
            if (!isClosed->exchange(true))
                --m_openQuestions;
        };
        const std::function<void()> withdraw = prompter(prompt, [=](const std::optional<QString> &reply) {
            close();
            answer(reply);
        });
        return [=] {
            withdraw();
            close();
        };
    };
}

void TerminalProgress::show(const QString &line)
{
    std::fputs(("\r\x1b[K" + line).toUtf8().constData(), m_terminal);
    std::fflush(m_terminal);
}

} // namespace pinwatch
