#include "cli/report_outputs.h"

#include "cli/output_files.h"
#include "core/scope.h"
#include "reports/html_report.h"
#include "reports/json_report.h"
#include "reports/junit_report.h"
#include "reports/report_paths.h"
#include "runner/planned_run.h"
#include "suite/queries.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <unistd.h>

namespace pinwatch::cli {

struct ReportOutputs::Format {
    QString option;
    QString help;
    KeptSamples needs = KeptSamples::Nothing;
    QByteArray (*render)(const RunResult &) = nullptr; ///< Null for the saved run
};

namespace {

bool showsProgress()
{
    return isatty(STDERR_FILENO) != 0;
}

/// The variables that no setup or plan item will change.
Settings settledVariables(const Suite &suite, const RunOptions &options)
{
    Scope scope;
    for (const auto &[name, value] : options.overrides)
        scope.override(name, value, {});
    scope.declare(suite.variables);
    Suite inner = suite;
    inner.variables = {};
    Settings settled = scope.values();
    for (const QString &name : declaredVariables(inner)) {
        if (!options.overrides.contains(name))
            settled.remove(name);
    }
    return settled;
}

/// The files that the run will read or add to, as far as their names are known beforehand.
QStringList filesUsedBy(const Suite &suite, const RunOptions &options)
{
    const PlannedRun plan(suite, options);
    QSet<QString> paths;
    for (const PlanEntry &entry : plan.entries()) {
        const Scope &scope = entry.planned->foreseen;
        const auto add = [&](const Value &file) {
            if (file.isText() || scope.values()[referencedVariable(file)].isText())
                paths.insert(scope.resolvePath(file));
        };
        for (const auto &signal : entry.planned->item.signals)
            add(signal.value["file"]);
        for (const Diagram *diagram : diagramsOf(entry.work(), suite)) {
            for (const Step &step : diagram->steps)
                add(step.with["file"]);
        }
    }
    return paths.values();
}

/// A saved run has to be somewhere before its name is known.
void moveSavedRun(const QString &from, const QString &to, const QString &unknown)
{
    if (from == to)
        return;
    makeFolderOf(to);
    QFile::remove(to + "-journal");
    if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
        throw Error("cannot write %1: %2", to, qt_error_string(errno));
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
        {"junit", "Writes the JUnit report.", KeptSamples::Nothing, junitReport},
        {"html", "Writes the HTML report, with plots.", KeptSamples::Sketch, htmlReport}};
    return all;
}

QList<QCommandLineOption> ReportOutputs::options()
{
    QList<QCommandLineOption> all;
    for (const Format &format : formats())
        all.append({format.option, format.help, "FILE"});
    return all;
}

ReportOutputs::ReportOutputs(const QCommandLineParser &given, QStringList inputs)
    : m_inputs(std::move(inputs)),
      m_unknown(fill("unknown-%1-%2", QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss"),
                     QCoreApplication::applicationPid()))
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
    if (!m_outputs.empty())
        m_inputs += filesUsedBy(suite, options);
    checkPaths(settledVariables(suite, options), declaredVariables(suite));
    if (options.prompter && showsProgress())
        options.prompter = m_progress.makingWayFor(options.prompter);
    for (Output &output : m_outputs) {
        options.keep = std::max(options.keep, output.format->needs);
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
    checkPaths(valuesDuring(run, names), names);
}

void ReportOutputs::checkPaths(const Settings &known, const QStringList &declared)
{
    QStringList taken;
    for (Output &output : m_outputs) {
        if (output.pattern == "-")
            continue;
        for (const QString &name : variablesInPath(output.pattern)) {
            if (!declared.contains(name))
                throw Error("--%1 %2: there is no variable \"%3\"%4", output.format->option, output.pattern, name,
                            suggestion(name, declared));
        }
        output.firstPath = filledPath(output.pattern, known, m_unknown);
        claim(output.firstPath, taken);
        checkWritable(output.firstPath);
    }
}

/// Throws if a report at `path` would destroy a suite, an input or another report.
void ReportOutputs::claim(const QString &path, QStringList &taken) const
{
    const auto isThere = [&](const QString &other) { return isSameFile(path, other); };
    if (isStream(path))
        return;
    if (std::ranges::any_of(m_inputs, isThere) || path.endsWith(".pinwatch.yaml"))
        throw Error("a report cannot be written to %1, which is a suite or an input", path);
    if (std::ranges::any_of(taken, isThere))
        throw Error("two reports cannot both be written to %1", path);
    taken.append(path);
}

void ReportOutputs::runStarted(const RunInfo &)
{
    // If this run is killed, an earlier one's report must not be taken for its own.
    for (const Output &output : m_outputs) {
        if (output.format->render && QFileInfo(output.firstPath).isFile() && !isStream(output.firstPath))
            QFile::resize(output.firstPath, 0);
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

bool ReportOutputs::write(const RunResult &run) const
{
    bool areAllWritten = true;
    QStringList taken;
    for (const Output &output : m_outputs) {
        try {
            areAllWritten = write(output, run, taken) && areAllWritten;
        } catch (const Error &error) {
            complain(error.message());
            if (output.writer && output.writer->failure().isEmpty())
                complain("the run is saved in " + output.firstPath);
            areAllWritten = false;
        }
    }
    return areAllWritten;
}

bool ReportOutputs::write(const Output &output, const RunResult &run, QStringList &taken) const
{
    if (output.pattern == "-")
        return deliver("-", output.format->render(run));
    if (output.writer && !output.writer->failure().isEmpty())
        throw Error(output.writer->failure());
    const QString path = filledPath(output.pattern, valuesDuring(run, variablesInPath(output.pattern)), m_unknown);
    claim(path, taken);
    makeFolderOf(path);
    if (output.format->render)
        return deliver(path == "-" ? "./-" : path, output.format->render(run));
    if (output.writer)
        moveSavedRun(output.firstPath, path, m_unknown);
    else
        saveRun(run, path);
    return true;
}

} // namespace pinwatch::cli
