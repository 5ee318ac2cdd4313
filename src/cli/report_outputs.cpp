#include "cli/report_outputs.h"

#include "cli/earlier_reports.h"
#include "reports/csv_report.h"
#include "reports/html_report.h"
#include "reports/json_report.h"
#include "reports/junit_report.h"
#include "reports/output_files.h"
#include "reports/report_paths.h"
#include "runner/named_files.h"
#include "suite/queries.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <unistd.h>

namespace pinwatch::cli {

struct ReportOutputs::Format {
    QString option;
    QString help;
    KeptSamples needs = KeptSamples::Nothing;
    QByteArray (*render)(const RunResult &) = nullptr; ///< Null for the saved run
    bool showsHashes = true;
};

namespace {

bool showsProgress()
{
    return isatty(STDERR_FILENO) != 0;
}

/// A saved run has to be somewhere before its name is known.
void giveFinalName(const QString &from, const QString &to, const QString &unknown)
{
    if (from == to)
        return;
    moveSavedRun(from, to);
    for (QString folder = QFileInfo(from).path(); folder.contains(unknown) && QDir().rmdir(folder);)
        folder = QFileInfo(folder).path();
}

} // namespace

const QList<ReportOutputs::Format> &ReportOutputs::formats()
{
    static const QList<Format> all{
        {"save", "Saves the run with all its samples, case by case.", KeptSamples::Samples},
        {"json", "Writes the JSON report; - is standard output. {NAME} in any report's path is a variable.",
         KeptSamples::Nothing, jsonReport},
        {"junit", "Writes the JUnit report.", KeptSamples::Nothing, junitReport, false},
        {"csv", "Writes a table with a row for each case and check.", KeptSamples::Nothing, csvReport, false},
        {"html", "Writes the HTML report, with plots.", KeptSamples::Sketch, htmlReport}};
    return all;
}

QList<QCommandLineOption> ReportOutputs::options()
{
    QList<QCommandLineOption> all;
    for (const Format &format : formats())
        all.append({format.option, format.help, "FILE"});
    all.append(QCommandLineOption("keep-reports",
                                  "Replaces no report or saved run: a later one gets a number, as in \"7 (2).json\"."));
    return all;
}

ReportOutputs::ReportOutputs(const QCommandLineParser &given, const Catalog &catalog)
    : m_catalog(catalog), m_inputs(given.positionalArguments()),
      m_unknown(fill("unknown-%1-%2", QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss"),
                     QCoreApplication::applicationPid())),
      m_keepsReports(given.isSet("keep-reports"))
{
    for (const Format &format : formats()) {
        for (const QString &pattern : given.values(format.option)) {
            if (pattern.isEmpty() || (pattern == "-" && !format.render))
                throw Error("--%1 takes the name of a file", format.option);
            m_outputs.push_back({&format, pattern});
        }
    }
    if (std::ranges::count(m_outputs, "-", &Output::pattern) > 1)
        throw Error("only one report can go to standard output");
}

void ReportOutputs::prepareFor(const Suite &suite, RunOptions &options)
{
    options.listsEveryAttempt = !m_outputs.empty();
    const bool writesFiles = !m_outputs.empty() || !m_recordedSuite.isEmpty();
    const QStringList used =
        writesFiles ? filesNamedBy(suite, m_catalog, options, PlannedRun(suite, options)) : QStringList();
    checkSuitePath(used);
    Settings settled = settledVariables(suite, options.overrides);
    for (const EachFile &each : options.each)
        settled.remove(each.variable);
    checkPaths(settled, declaredVariables(suite), used);
    if (options.prompter && showsProgress())
        options.prompter = m_progress.makingWayFor(options.prompter);
    for (Output &output : m_outputs) {
        options.keep = std::max(options.keep, output.format->needs);
        options.hashesSources = options.hashesSources || output.format->showsHashes;
        if (!isStream(output.firstPath))
            options.reportPaths.append(output.firstPath);
        if (output.format->render)
            continue;
        makeFolderOf(output.firstPath);
        try {
            output.writer = std::make_unique<SavedRunWriter>(output.firstPath);
        } catch (const Error &error) {
            throw WriteError(error.message());
        }
    }
}

void ReportOutputs::prepareFor(const RunResult &run)
{
    QStringList names = run.info.variables.names();
    for (const CaseResult &result : run.cases)
        names += result.variables.names();
    names.removeDuplicates();
    m_inputs.append(run.info.suitePath);
    checkPaths(valuesDuring(run, names), names, run.info.files);
}

void ReportOutputs::checkPaths(const Settings &known, const QStringList &declared, const QStringList &used)
{
    FileGuard guard(m_catalog, used);
    protectInputs(guard);
    for (Output &output : m_outputs) {
        if (output.pattern == "-")
            continue;
        for (const QString &name : variablesInPath(output.pattern)) {
            if (!declared.contains(name))
                throw Error("--%1 %2: there is no variable \"%3\"%4", output.format->option, output.pattern, name,
                            suggestion(name, declared));
        }
        output.firstPath = filledPath(output.pattern, known, m_unknown);
        // Its number is not known before the end, when all reports of the run get the same.
        if (m_keepsReports && !isStream(output.firstPath) && !output.firstPath.endsWith('/'))
            output.firstPath = markedPath(output.firstPath, m_unknown);
        claim(output, output.firstPath, guard);
        checkWritable(output.firstPath);
    }
}

void ReportOutputs::checkSuitePath(const QStringList &used) const
{
    if (!m_recordedSuite.isEmpty())
        FileGuard(m_catalog, used).checkResult(m_recordedSuite, FileKind::Suite);
}

void ReportOutputs::protectInputs(FileGuard &guard) const
{
    for (const QString &path : m_inputs + QStringList(m_recordedSuite))
        guard.protect(path, "a suite or an input");
}

void ReportOutputs::claim(const Output &output, const QString &path, FileGuard &guard)
{
    if (isStream(path))
        return;
    guard.checkResult(path, output.format->render ? FileKind::Report : FileKind::SavedRun);
    guard.protect(path, "named for two reports");
}

void ReportOutputs::runStarted(const RunInfo &)
{
    // Those that Pinwatch wrote are empty by now. One that a tool has reworked can only be told by its name.
    for (const Output &output : m_outputs) {
        const QFileInfo file(output.firstPath);
        if (output.format->render && file.isFile() && file.size() > 0 &&
            QStringList{"json", "xml", "html"}.contains(file.suffix()))
            emptyEarlierReport(output.firstPath);
    }
}

QList<RunListener *> ReportOutputs::listeners()
{
    QList<RunListener *> all{this};
    for (const Output &output : m_outputs) {
        if (output.writer)
            all.append(output.writer.get());
    }
    if (showsProgress())
        all.append(&m_progress);
    return all;
}

void ReportOutputs::say(const QString &text) const
{
    if (std::ranges::count(m_outputs, "-", &Output::pattern) > 0)
        std::fputs(text.toUtf8().constData(), stderr);
    else
        print(text);
}

QStringList ReportOutputs::finalPaths(const RunResult &run) const
{
    const auto isFile = [&](std::size_t i, const QString &path) {
        return m_outputs[i].pattern != "-" && !isStream(path);
    };
    QStringList paths;
    QStringList files;
    for (const Output &output : m_outputs) {
        paths.append(filledPath(output.pattern, valuesDuring(run, variablesInPath(output.pattern)), m_unknown));
        if (isFile(paths.size() - 1, paths.last()))
            files.append(paths.last());
    }
    if (!m_keepsReports)
        return paths;
    try {
        files = takeFreePaths(files);
    } catch (const Error &error) {
        complain(error.message());
        return {};
    }
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (isFile(i, paths[i]))
            paths[i] = files.takeFirst();
    }
    return paths;
}

bool ReportOutputs::write(const RunResult &run)
{
    if (m_outputs.empty())
        return true;
    // If no number can be had, the first paths at least replace nothing.
    const QStringList paths = finalPaths(run);
    bool areAllWritten = !paths.isEmpty();
    FileGuard guard(m_catalog, run.info.files);
    protectInputs(guard);
    for (std::size_t i = 0; i < m_outputs.size(); ++i) {
        const Output &output = m_outputs[i];
        const QString path = paths.value(qsizetype(i), output.firstPath);
        try {
            areAllWritten = write(output, path, run, guard) && areAllWritten;
            if (!output.format->render)
                m_savedRun = path;
        } catch (const Error &error) {
            complain(error.message());
            if (output.writer && output.writer->failure().isEmpty())
                complain("the run is saved in " + output.firstPath);
            areAllWritten = false;
        }
        if (m_keepsReports && output.pattern != "-" && QFileInfo(path).isFile() && QFileInfo(path).size() == 0)
            QFile::remove(path);
    }
    return areAllWritten;
}

bool ReportOutputs::write(const Output &output, const QString &path, const RunResult &run, FileGuard &guard) const
{
    if (output.pattern == "-")
        return deliver("-", output.format->render(run));
    if (output.writer && !output.writer->failure().isEmpty())
        throw Error(output.writer->failure());
    claim(output, path, guard);
    // Its name may have been unknown until now, and there may be no room for the new one.
    if (kindOfFile(path) == FileKind::Report)
        emptyEarlierReport(path);
    makeFolderOf(path);
    if (output.format->render)
        return deliver(path == "-" ? "./-" : path, output.format->render(run));
    if (output.writer)
        giveFinalName(output.firstPath, path, m_unknown);
    else
        saveRun(run, path);
    return true;
}

} // namespace pinwatch::cli
