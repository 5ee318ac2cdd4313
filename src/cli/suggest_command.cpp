#include "cli/command.h"
#include "cli/stoppable_run.h"
#include "core/file_guard.h"
#include "core/paths.h"
#include "recordings/recording.h"
#include "recordings/recording_folders.h"
#include "reports/console_report.h"
#include "reports/output_files.h"
#include "runner/plan_rows.h"
#include "suggest/suggested_suite.h"

#include <QCoreApplication>
#include <QDir>

namespace pinwatch::cli {
namespace {

using namespace suggest;

/// A pattern gets here if it was quoted.
QStringList recordingsNamedBy(const QStringList &words, SubFolders subFolders)
{
    QStringList files;
    for (const QString &word : words) {
        if (QFileInfo::exists(word)) {
            files += recordingsAmong({word}, subFolders);
            continue;
        }
        const Dictionary each{{"files", word}, {"as", recordingVariable}};
        for (const PlanRow &row : rowsOf(each, Scope(QDir::currentPath()))) {
            const QString &path = row.variables[recordingVariable].text();
            files.append(QDir::isAbsolutePath(word) ? path : QDir::current().relativeFilePath(path));
        }
    }
    return files;
}

/// The shell turns `--bad faulty/*.csv` into one faulty file and many good ones.
void refuseUnquotedPattern(const QCommandLineParser &given)
{
    const QStringList words = QCoreApplication::arguments();
    for (qsizetype i = 0; i + 2 < words.size(); ++i) {
        const QFileInfo bad(words[i + 1]);
        const QFileInfo next(words[i + 2]);
        if (words[i] == u"--bad" && bad.isFile() && next.isFile() && bad.path() == next.path() &&
            given.positionalArguments().contains(words[i + 2]))
            throw Error("%1 follows --bad %2, and would be taken for a good run; put the pattern in quotes, or name "
                        "the good runs first",
                        words[i + 2], words[i + 1]);
    }
}

void refuseFaultyAmongGood(const QStringList &good, const QStringList &bad)
{
    QSet<QString> faulty;
    for (const QString &path : bad)
        faulty.insert(identityOfFile(path));
    for (const QString &path : good) {
        if (faulty.contains(identityOfFile(path)))
            throw Error("%1 is named both as a good run and as a faulty one", path);
    }
}

void checkOutput(const QCommandLineParser &given, const QStringList &recordings, const Catalog &catalog)
{
    const QString path = given.value("output");
    if (path.isEmpty() || isStream(path))
        throw Error("name the suite to write with --output, such as --output pump.pinwatch.yaml");
    FileGuard guard(catalog);
    for (const QString &recording : recordings)
        guard.protect(recording, "one of the recordings");
    guard.checkResult(path, FileKind::Suite);
    if (QFileInfo::exists(path) && !given.isSet("force"))
        throw Error("%1 exists; --force replaces it", path);
    checkWritable(path);
}

QString checksText(const GoodRuns &runs, const Suggestion &suggestion)
{
    QList<QStringList> rows;
    for (const SuggestedCheck &check : suggestion.checks)
        rows.append({"  " + check.name, safeForTerminal(check.sentence)});
    QString text = fill("%1 checks from %2 good runs:\n%3\n", rows.size(), runs.names.size(), alignedColumns(rows));
    for (const QString &remark : suggestion.remarks)
        text += safeForTerminal(remark) + '\n';
    return text + "The good runs must span the days and units that are to be tested.\n";
}

QString catchText(const CaseResult &result)
{
    QStringList catchers;
    for (const ProbeResult &probe : result.probes) {
        if (probe.verdict == Verdict::Failed)
            catchers.append(probe.name);
    }
    if (!catchers.isEmpty())
        return "caught by " + catchers.join(", ");
    return result.verdict == Verdict::Success ? QString("NOT CAUGHT")
                                              : verdictName(result.verdict) + ' ' + result.message;
}

QString faultyRunsText(Suite suite, const QStringList &files, const Catalog &catalog)
{
    Array each;
    for (const QString &file : files)
        each.emplace_back(Dictionary{{recordingVariable, QFileInfo(file).absoluteFilePath()}});
    suite.plan.first().options.set("each", each);
    const RunResult run = runStoppably(suite, catalog, {}, {});
    QList<QStringList> rows;
    for (const CaseResult &result : run.cases)
        rows.append({"  " + safeForTerminal(files[result.index]), safeForTerminal(catchText(result))});
    return fill("\n%1 of %2 faulty runs are caught:\n%3",
                std::ranges::count(run.cases, Verdict::Failed, &CaseResult::verdict), files.size(),
                alignedColumns(rows));
}

int suggestSuite(const QCommandLineParser &given, const Catalog &catalog)
{
    refuseUnquotedPattern(given);
    const GoodFiles files{recordingsNamedBy(given.positionalArguments(), SubFolders::OneRunEach),
                          given.values("signal"), readerOptionsFrom(given, catalog)};
    const QStringList faulty = recordingsNamedBy(given.values("bad"), SubFolders::All);
    refuseFaultyAmongGood(files.paths, faulty);
    checkOutput(given, files.paths + faulty + files.readerOptions["database"].texts(), catalog);

    const GoodRuns runs = readGoodRuns(files, catalog);
    const Suggestion suggestion = suggestChecks(runs);
    const QString output = given.value("output");
    const auto fromSuite = [&](const Value &path) {
        return QFileInfo(output).absoluteDir().relativeFilePath(QFileInfo(path.text()).absoluteFilePath());
    };
    const QString first = fromSuite(runs.names.first());
    const Suite suite = suggestedSuite(runs, suggestion.checks, first,
                                       withEachPath(files.readerOptions, readerOptions(catalog), fromSuite));
    print(checksText(runs, suggestion));
    if (!faulty.isEmpty())
        print(faultyRunsText(suggestedSuite(runs, suggestion.checks, first, files.readerOptions), faulty, catalog));
    makeFolderOf(output);
    saveSuite(suite, output, catalog);
    print(fill("\nWritten to %1. To check other runs:\n  pinwatch-cli run %1 --each '%2=FOLDER/*.%3'\n",
               safeForTerminal(output), recordingVariable, safeForTerminal(QFileInfo(first).suffix())));
    return exitCodeAfterSignals(ExitSuccess);
}

} // namespace

Command suggestCommand()
{
    return {"suggest",
            "FILE...",
            "Writes a suite of checks from the recordings of good runs.",
            1,
            std::numeric_limits<int>::max(),
            {{"output", "The suite to write.", "FILE"},
             {"signal", "Checks only this signal. It may be repeated.", "NAME"},
             readerOption(),
             {"bad", "Shows which of these faulty runs are caught. It changes no limit.", "PATTERN"},
             {"force", "Replaces a suite that is there."}},
            suggestSuite};
}

} // namespace pinwatch::cli
