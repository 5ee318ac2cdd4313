#include "reports/html_report.h"

#include "core/language.h"
#include "core/text.h"
#include "core/value_text.h"
#include "presentation/sentences.h"
#include "reports/html/first_page.h"
#include "reports/html/verdict_tree.h"
#include "results/warnings.h"

namespace pinwatch {
namespace {

using namespace html;

void addTrouble(ReportWriter &out, const RunResult &run)
{
    constexpr qsizetype mostShown = 25;
    QList<const CaseResult *> troubled;
    for (const CaseResult &result : run.cases) {
        if (result.verdict > Verdict::Success)
            troubled.append(&result);
    }
    if (troubled.isEmpty() || run.cases.size() == 1 || out.isPaper())
        return;
    std::ranges::stable_sort(troubled, std::greater(), &CaseResult::verdict);
    QList<Row> rows;
    for (const CaseResult *result : troubled.mid(0, mostShown))
        rows.append({badge(result->verdict), linkTo(*result, out), shortened(findingsOf(*result).value(0), 300)});
    out.heading("What did not pass");
    out.table({}, {{"Verdict", 14}, {"Case", 30}, {"First finding"}}, rows, troubled.size());
}

void addWarnings(ReportWriter &out, const RunResult &run)
{
    constexpr qsizetype mostShown = 50;
    constexpr qsizetype mostOfOneCase = 5;
    const QList<RunWarning> warnings = warningsOf(run);
    QHash<int, qsizetype> countByCase;
    QList<Row> rows;
    for (const RunWarning &warning : warnings) {
        const bool isOfCase = warning.caseIndex >= 0;
        if (rows.size() == mostShown ||
            (isOfCase && warnings.size() > mostShown && ++countByCase[warning.caseIndex] > mostOfOneCase))
            continue;
        const auto result = std::ranges::find(run.cases, warning.caseIndex, &CaseResult::index);
        rows.append({isOfCase ? linkTo(*result, out) : muted("The suite"),
                     stressed(warning.sentence(), Verdict::Inconclusive)});
    }
    if (!rows.isEmpty())
        out.heading("Warnings");
    out.table({}, {{"About", 30}, {"Warning"}}, rows, warnings.size());
}

void addRevaluations(ReportWriter &out, const RunResult &run)
{
    constexpr qsizetype mostShown = 50;
    QList<Row> rows;
    qsizetype total = 0;
    for (const CaseResult &result : run.cases) {
        for (const QString &sentence : revaluationsOf(result)) {
            if (++total <= mostShown)
                rows.append({linkTo(result, out), sentence});
        }
    }
    if (total > 0)
        out.heading("Revaluations");
    out.table({}, {{"Case", 30}, {"Verdict changed by an expectation"}}, rows, total);
}

void addLessons(ReportWriter &out, const QList<Lesson> &lessons)
{
    QList<Row> rows;
    for (const Lesson &lesson : lessons) {
        QList<Html> changes{stressed(lesson.failure, Verdict::Inconclusive)};
        for (const QString &name : lesson.hasLearned() ? lesson.parameters : QStringList())
            changes.append(Html::of("%1: %2 &rarr; <b>%3</b>", name,
                                    lesson.before.contains(name) ? briefText(lesson.before[name]) : "not set",
                                    briefText(lesson.after[name])));
        changes.append(muted(lesson.remarks.join('\n')));
        rows.append(
            {lesson.name, lines(changes), QString::number(lesson.valueCount), QString::number(lesson.runCount)});
    }
    if (!rows.isEmpty())
        out.heading("What the recording learned");
    out.table({}, {{"Probe", 20}, {"Old and new"}, {"Values", 10, true}, {"Runs", 8, true}}, rows);
}

PrintableReport reportFor(ReportWriter::Medium medium, const RunResult &run)
{
    const Untranslated inEnglish;
    ReportWriter out(medium);
    addFirstPage(out, run);
    addTrouble(out, run);
    addWarnings(out, run);
    addRevaluations(out, run);
    addLessons(out, run.lessons);
    if (!run.cases.isEmpty())
        out.add(Html::of(out.isPaper() ? R"(<h2 style="page-break-before:always">Cases</h2>)" : "<h2>Cases</h2>"));
    addVerdictTree(out, run);
    if (out.figuresLeftOut() > 0)
        out.note(fill("%1 plots are left out. The editor shows every plot of a saved run.", out.figuresLeftOut()));
    return out.finish(fill("%1: %2", reportTitleOf(run), verdictWithWarnings(run)));
}

} // namespace

QByteArray htmlReport(const RunResult &run)
{
    return reportFor(ReportWriter::Medium::Browser, run).html.toUtf8();
}

PrintableReport printableReport(const RunResult &run)
{
    return reportFor(ReportWriter::Medium::Paper, run);
}

} // namespace pinwatch
