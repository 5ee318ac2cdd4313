#include "presentation/sentences.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "presentation/check_table.h"
#include "results/checked_files.h"
#include "results/warnings.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace pinwatch {
namespace {

struct Finding {
    Verdict verdict;
    QString sentence;
};

QString causeOf(const Outcome &outcome, const QList<ExpectationResult> &expectations)
{
    constexpr qsizetype mostShown = 3;
    QStringList unmet;
    for (const ExpectationResult &each : expectations) {
        if (!each.met && unmet.size() < mostShown)
            unmet.append(each.key + ": " + expectationText(each));
    }
    const QString cause = outcome.verdict == Verdict::Error ? outcome.message : outcome.text;
    if (cause.isEmpty())
        return verdictName(outcome.verdict);
    return unmet.isEmpty() ? cause : fill("%1 (%2)", cause, unmet.join("; "));
}

QString placeOf(const StepResult &step)
{
    return "step " + step.step + (step.origin.isEmpty() ? QString() : ", in " + step.origin);
}

QString placeOf(const TraceResult &step, const QString &parent)
{
    return (parent.isEmpty() ? "" : parent + " > ") + (step.name.isEmpty() ? step.kind : step.name);
}

QString probeSentence(const JudgedProbe &probe)
{
    const QString where = violationsText(probe);
    return fill("probe %1: %2%3", probe.name, checkOf(probe).sentence(), where.isEmpty() ? where : "; " + where);
}

/// Names the deepest steps that are to blame. Below an assertion, only its own verdict counts.
void addTraceFindings(const QList<TraceResult> &steps, const QString &parent, QList<Finding> &findings)
{
    for (const TraceResult &step : steps) {
        const Verdict verdict = step.outcome.verdict;
        if (verdict <= Verdict::Success)
            continue;
        const auto explains = [&](const TraceResult &child) { return child.outcome.verdict >= verdict; };
        if (step.unmet > 0 || std::ranges::none_of(step.steps, explains)) {
            const QString time = step.first ? fill(" at %1 s", timeText(step.first->time)) : QString();
            const QString cause =
                isToldByCheck(step) ? checkOf(step).sentence() : causeOf(step.outcome, step.expectations);
            findings.append({verdict, fill("%1%2: %3", placeOf(step, parent), time, cause)});
        }
        if (step.unmet == 0)
            addTraceFindings(step.steps, placeOf(step, parent), findings);
    }
}

QString revaluation(const QString &place, Verdict from, Verdict to)
{
    return fill("%1: revalued from %2 to %3", place, verdictName(from), verdictName(to));
}

void addRevaluations(const QList<TraceResult> &steps, const QString &parent, QStringList &sentences)
{
    for (const TraceResult &step : steps) {
        if (step.revaluedFrom)
            sentences.append(revaluation(placeOf(step, parent), *step.revaluedFrom, step.outcome.verdict));
        addRevaluations(step.steps, placeOf(step, parent), sentences);
    }
}

/// Its recordings, or else its cases.
QString subjectOfRun(const RunResult &run)
{
    constexpr qsizetype mostNamed = 2;
    QStringList files;
    QStringList cases;
    for (const CaseResult &result : run.cases) {
        cases.append(result.name.section(" [", 0, 0));
        files += checkedFilesOf(result);
    }
    files.removeDuplicates();
    cases.removeDuplicates();
    if (files.isEmpty())
        return cases.size() <= mostNamed ? cases.join(" and ") : fill("%1 and %2 more", cases[0], cases.size() - 1);
    QStringList names;
    QSet<QString> folders;
    for (const QString &file : std::as_const(files)) {
        names.append(QFileInfo(file).fileName());
        folders.insert(QFileInfo(file).dir().dirName());
    }
    if (names.size() <= mostNamed)
        return names.join(" and ");
    return fill("%1 recordings%2", names.size(), folders.size() == 1 ? " in " + *folders.begin() : QString());
}

} // namespace

QStringList findingsOf(const CaseResult &result)
{
    QList<Finding> findings;
    for (const StepResult &step : result.steps) {
        if (step.outcome.verdict > Verdict::Success)
            findings.append(
                {step.outcome.verdict, fill("%1: %2", placeOf(step), causeOf(step.outcome, step.expectations))});
    }
    for (const JudgedProbe &probe : result.probes) {
        if (probe.verdict > Verdict::Success)
            findings.append({probe.verdict, probeSentence(probe)});
    }
    addTraceFindings(result.analysis, {}, findings);
    std::ranges::stable_sort(findings, std::greater(), &Finding::verdict);

    QStringList sentences;
    for (const Finding &finding : std::as_const(findings))
        sentences.append(finding.sentence);
    if (!result.message.isEmpty() && sentences.filter(result.message).isEmpty())
        sentences.prepend(result.message);
    return sentences;
}

QString violationsText(const ProbeResult &probe)
{
    if (probe.verdict != Verdict::Failed || probe.violations.isEmpty())
        return {};
    const Violation &first = probe.violations.first();
    const bool isOne = probe.violationCount == 1;
    const QString count = isOne ? Tr::tr("1 violation") : fill(Tr::tr("%1 violations"), probe.violationCount);
    if (first.index == 0)
        return count;
    return fill(isOne ? Tr::tr("%1 at value %2 of %3 (%4 s)") : Tr::tr("%1, the first at value %2 of %3 (%4 s)"), count,
                first.index, probe.count, timeText(first.time));
}

QStringList revaluationsOf(const CaseResult &result)
{
    QStringList sentences;
    for (const StepResult &step : result.steps) {
        if (step.revaluedFrom)
            sentences.append(revaluation(placeOf(step), *step.revaluedFrom, step.outcome.verdict));
    }
    addRevaluations(result.analysis, {}, sentences);
    return sentences;
}

QString tallyOf(const QList<CaseResult> &cases)
{
    QStringList counts;
    for (qsizetype level = verdictNames().size() - 1; level >= 0; --level) {
        if (const auto count = std::ranges::count(cases, Verdict(level), &CaseResult::verdict); count > 0)
            counts.append(fill("%1 %2", count, verdictNames()[level]));
    }
    return cases.isEmpty() ? QString("no cases")
                           : fill(cases.size() == 1 ? "%1 case: %2" : "%1 cases: %2", cases.size(), counts.join(", "));
}

QString verdictWithWarnings(const RunResult &run)
{
    const qsizetype count = warningsOf(run).size();
    if (run.isHeldBackByCoverage)
        return verdictName(run.verdict) + " for lack of coverage" +
               (count == 0 ? QString() : ", with " + warningCountText(count));
    if (count == 0)
        return verdictName(run.verdict);
    return fill(run.isHeldBackByWarnings ? "%1 because of %2" : "%1 with %2", verdictName(run.verdict),
                warningCountText(count));
}

QString expectationText(const ExpectationResult &expectation)
{
    return fill(Tr::tr("expected \"%1\", got \"%2\""), expectation.expected, expectation.actual);
}

QString momentText(Span time)
{
    if (time.length() == 0)
        return fill(Tr::tr("at %1 s"), timeText(time.from));
    return fill("%1 … %2 s", timeText(time.from), timeText(time.to));
}

QString durationText(double seconds)
{
    const qint64 whole = std::llround(seconds);
    if (whole >= 3600)
        return fill("%1 h %2 min", whole / 3600, whole / 60 % 60);
    if (whole >= 60)
        return fill("%1 min %2 s", whole / 60, whole % 60);
    if (seconds > 0 && seconds < 1e-4)
        return seconds < 1e-6 ? fill("%1 ns", shortNumber(seconds * 1e9, 3))
                              : fill("%1 µs", shortNumber(seconds * 1e6, 3));
    return seconds < 1 ? fill("%1 ms", shortNumber(seconds * 1000, 2)) : fill("%1 s", shortNumber(seconds, 3));
}

QString settingsText(const Settings &settings)
{
    QStringList parts;
    for (const auto &[name, value] : settings)
        parts.append(name + " = " + briefText(value));
    return parts.join(", ");
}

QString outcomeText(const Outcome &outcome)
{
    const bool hasBoth = !outcome.text.isEmpty() && !outcome.message.isEmpty() && outcome.text != outcome.message;
    return hasBoth ? fill("%1: %2", outcome.text, outcome.message)
                   : (outcome.text.isEmpty() ? outcome.message : outcome.text);
}

QString warningCountText(qsizetype count)
{
    return count == 1 ? Tr::tr("1 warning") : fill(Tr::tr("%1 warnings"), count);
}

QString fullName(const CaseResult &result)
{
    return (result.groups + QStringList(result.name)).join(" \u203a ");
}

QString labelWithUnit(const QString &name, const QString &unit)
{
    const bool isSaid = name.endsWith('(' + unit + ')') || name.endsWith('[' + unit + ']') || name.endsWith('/' + unit);
    return unit.isEmpty() || isSaid ? name : fill("%1 [%2]", name, unit);
}

QString labelText(const Value &value)
{
    return value.isNil() ? QString() : displayString(value).trimmed();
}

Value valueDuring(const RunResult &run, const QString &variable)
{
    const Value &ofSuite = run.info.variables[variable];
    QStringList texts;
    for (const CaseResult &result : run.cases) {
        if (const Value &own = result.variables[variable]; own != ofSuite && !labelText(own).isEmpty())
            texts.append(labelText(own));
    }
    texts.removeDuplicates();
    return texts.isEmpty() ? ofSuite : Value(texts.join('+'));
}

QString suiteNameOf(const RunInfo &info)
{
    static const QRegularExpression extension(R"((\.pinwatch)?\.ya?ml$)");
    const QString name = QFileInfo(info.suitePath).fileName().remove(extension);
    return name.isEmpty() ? QString("untitled") : name;
}

QString reportTitleOf(const RunResult &run)
{
    static const QRegularExpression noName(R"(^untitled[-_ ]?\d*$)", QRegularExpression::CaseInsensitiveOption);
    if (QString name = suiteNameOf(run.info); !name.contains(noName))
        return name;
    if (const QString description = run.info.description.trimmed(); !description.isEmpty())
        return shortened(description.section('\n', 0, 0));
    const QString subject = subjectOfRun(run);
    return subject.isEmpty() ? QString("Test run") : shortened("Test of " + subject);
}

} // namespace pinwatch
