#include "reports/html/first_page.h"

#include "core/counting_order.h"
#include "core/text.h"
#include "presentation/check_table.h"
#include "presentation/requirement_texts.h"
#include "presentation/sentences.h"
#include "reports/html/case_table.h"
#include "reports/html/requirements_table.h"
#include "reports/html/verdict_tree.h"

#include <QFileInfo>

namespace pinwatch::html {
namespace {

void addBanner(ReportWriter &out, const RunResult &run)
{
    const QString remark = run.wasStopped                 ? " The run was stopped before its end."
                           : run.verdict == Verdict::None ? " Nothing was checked."
                                                          : "";
    out.note("Pinwatch test report");
    const QString title = reportTitleOf(run);
    out.add(Html::of("<h1>%1</h1>", title));
    if (const QString description = run.info.description.simplified(); !description.isEmpty() && description != title)
        out.note(shortened(description, 600));
    const QList<RequirementResult> requirements = requirementResults(run);
    const Html tallies =
        lines({tallyOf(run.cases) + '.' + remark, requirements.isEmpty() ? QString() : tallyOf(requirements) + '.'});
    out.add(Html::of(R"(<table class="banner" width="100%"><tr><td class="%1" style="color:#ffffff">)"
                     R"(<b style="font-size:22px">%2</b><br>%3</td></tr></table>)",
                     verdictName(run.verdict), verdictWithWarnings(run), tallies));
}

/// Those that were the same in all cases, such as a serial number that a setup has read.
Settings sharedVariables(const RunResult &run)
{
    std::optional<Settings> shared;
    for (const CaseResult &result : run.cases) {
        // A case that did not run has none.
        if (result.variables.isEmpty())
            continue;
        if (!shared)
            shared = result.variables;
        for (const QString &name : shared->names()) {
            if (result.variables[name] != (*shared)[name])
                shared->remove(name);
        }
    }
    return shared.value_or(run.info.variables);
}

/// A few files have their hashes here. Of many there are only the names, folder by folder.
Html inputFilesOf(const RunResult &run)
{
    constexpr qsizetype mostWithHashes = 3;
    constexpr qsizetype mostNamed = 40;
    QMap<QString, Source> inOrder;
    for (const CaseResult &result : run.cases) {
        for (const Source &source : result.sources)
            inOrder.insert(countingKey(source.file) + source.sha256, source);
    }
    QList<Html> parts;
    OrderedMap<QStringList> namesByFolder;
    for (const Source &source : inOrder.values().mid(0, mostNamed)) {
        const QFileInfo file(source.file);
        if (inOrder.size() <= mostWithHashes)
            parts.append(sourceText(source));
        else
            namesByFolder.set(file.path(), namesByFolder[file.path()] + QStringList(file.fileName()));
    }
    for (const auto &[folder, names] : namesByFolder)
        parts.append(Html::of("%1 %2", names.join(", "), muted("in " + folder)));
    if (inOrder.size() > mostNamed)
        parts.append(fill("and %1 more", inOrder.size() - mostNamed));
    return lines(parts);
}

void addFacts(ReportWriter &out, const RunResult &run)
{
    const RunInfo &info = run.info;
    QList<Row> facts;
    const auto addFact = [&](const char *title, const Html &content) {
        if (!content.isEmpty())
            facts.append({muted(Html::of(QString(title).replace(' ', "&nbsp;"))), content});
    };
    addFact("Case", run.cases.size() == 1 ? fullName(run.cases.first()) : QString());
    addFact("Started", info.started.toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'"));
    addFact("Duration", durationText(run.seconds));
    addFact("Shard", info.shardCount > 1 ? fill("%1 of %2", info.shard, info.shardCount) : QString());
    addFact("Variables", settingsText(sharedVariables(run)));
    addFact("Set for this run", settingsText(info.overrides));
    addFact("Input files", inputFilesOf(run));
    addFact("Suite", sourceText({info.suitePath.isEmpty() ? QString("not saved") : info.suitePath, info.suiteHash}));
    for (const LinkedFile &file : info.linkedFiles) {
        const char *title = file.role == LinkedFile::library  ? "Library"
                            : file.role == LinkedFile::limits ? "Limits"
                                                              : "Station";
        addFact(title, sourceText({file.path, file.sha256()}));
    }
    addFact("Program", "Pinwatch " + info.programVersion);
    out.table({}, {{}, {}}, facts);
}

/// In how many cases a check had a verdict: "2 of 16".
QString shareOf(Verdict verdict, const CheckTable &table, qsizetype column)
{
    qsizetype same = 0;
    qsizetype all = 0;
    for (qsizetype row = 0; row < table.rowCount(); ++row) {
        if (const CheckResult *check = table.cell(row, column)) {
            same += check->verdict == verdict ? 1 : 0;
            ++all;
        }
    }
    return all == 1 ? QString() : fill("%1 of %2", same, all);
}

void addChecks(ReportWriter &out, const CheckTable &table)
{
    constexpr qsizetype mostShown = 500;
    struct Worst {
        const CheckResult *check;
        qsizetype row;
        qsizetype column;
    };
    QList<Worst> worst;
    for (qsizetype column = 0; column < table.columns().size(); ++column) {
        const qsizetype row = table.worstRow(column);
        // Plots, calculations and probes that are switched off check nothing.
        if (const CheckResult *check = table.cell(row, column); check->verdict != Verdict::None || check->measurement)
            worst.append({check, row, column});
    }
    std::ranges::stable_sort(worst, std::greater(), [](const Worst &each) { return each.check->verdict; });

    QList<Column> columns{{"Check"}, {"Limit", 18}, {"Measured", 14}, {"Verdict", 14}};
    if (table.rowCount() > 1)
        columns << Column{"Cases", 9} << Column{"Worst case", 19};
    QList<Row> rows;
    for (const auto &[check, row, column] : worst.mid(0, mostShown)) {
        rows.append({lines({check->name, muted(shortened(check->conditions(), 400))}), check->texts().allowed,
                     measuredCell(*check), badge(check->verdict), shareOf(check->verdict, table, column),
                     linkTo(table.caseAt(row), out)});
    }
    if (!rows.isEmpty())
        out.heading("Checks");
    out.table({}, columns, rows, worst.size());
}

} // namespace

void addFirstPage(ReportWriter &out, const RunResult &run)
{
    addBanner(out, run);
    addFacts(out, run);
    const CheckTable table(run.cases);
    addChecks(out, table);
    addRequirements(out, run);
    addCaseTable(out, table);
}

} // namespace pinwatch::html
