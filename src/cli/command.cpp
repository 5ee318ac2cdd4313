#include "cli/command.h"

#include "core/files.h"
#include "core/paths.h"
#include "recordings/recording.h"
#include "reports/console_report.h"
#include "reports/output_files.h"
#include "suite/validation.h"
#include "suite/value_yaml.h"

#include <QFile>

#include <array>
#include <cstdio>

namespace pinwatch::cli {
namespace {

int outputProblem = 0;

} // namespace

ExitCode exitCodeOf(Verdict verdict)
{
    constexpr std::array codes{ExitNothingChecked, ExitSuccess, ExitInconclusive, ExitFailed, ExitError};
    return codes[std::size_t(verdict)];
}

QCommandLineOption strictOption()
{
    return {"strict", "Does not let what has warnings pass: it is INCONCLUSIVE, with exit code 4."};
}

QCommandLineOption coverageOption()
{
    return {"require-coverage", "Does not let a run pass that leaves a requirement uncovered: it is INCONCLUSIVE."};
}

QCommandLineOption stationOption()
{
    return {"station", "A file with devices and variables that replace the suite's on this bench.", "FILE"};
}

Linking linkingFrom(const QCommandLineParser &given)
{
    const QStringList files = given.optionNames().contains("station") ? given.values("station") : QStringList();
    // An empty name is what an unset variable of the shell leaves.
    if (files.size() > 1 || files.contains(QString()))
        throw Error("--station takes the name of one file");
    return {files.value(0)};
}

void print(const QString &text)
{
    deliver("-", text.toUtf8());
}

QString whyOutputWasLost()
{
    return outputProblem == 0 ? QString() : qt_error_string(outputProblem);
}

void complain(const QString &line)
{
    std::fputs((safeForTerminal(line) + '\n').toUtf8().constData(), stderr);
}

LoadedSuite loadAndComplain(const QString &path, const Catalog &catalog, const Linking &linking, bool isForRecording)
{
    LoadedSuite loaded = loadSuite(path, catalog, linking);
    Diagnostics shown = loaded.diagnostics;
    shown.removeIf([&](const Diagnostic &each) { return isForRecording && each.isMendedByRecording; });
    for (const Diagnostic &diagnostic : cappedForListing(shown))
        complain(diagnostic.toString());
    if (hasErrors(loaded.diagnostics))
        loaded.suite.reset();
    return loaded;
}

bool deliver(const QString &path, const QByteArray &content)
{
    if (path == "-") {
        const bool isWritten =
            std::fwrite(content.constData(), 1, content.size(), stdout) == std::size_t(content.size()) &&
            std::fflush(stdout) == 0;
        outputProblem = isWritten ? outputProblem : errno;
        return isWritten;
    }
    try {
        if (!isStream(path))
            writeFile(path, content);
        else if (QFile stream(path); !stream.open(QIODevice::WriteOnly))
            throw Error("cannot write %1: %2", path, stream.errorString());
        else if (const int problem = writeAll(stream.handle(), content); problem != 0)
            throw Error("cannot write %1: %2", path, qt_error_string(problem));
        return true;
    } catch (const Error &error) {
        complain(error.message());
        return false;
    }
}

QString alignedColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i] + '\n';
    }
    return text;
}

std::pair<QString, QString> splitAssignment(const QString &option, const QString &assignment)
{
    const qsizetype sign = assignment.indexOf('=');
    if (sign <= 0)
        throw Error("--%1 takes NAME=VALUE, not \"%2\"", option, assignment);
    return {assignment.left(sign), assignment.mid(sign + 1)};
}

QCommandLineOption readerOption()
{
    return {"option", "A reader option, such as encoding=windows-1252.", "KEY=VALUE"};
}

Settings readerOptionsFrom(const QCommandLineParser &given, const Catalog &catalog)
{
    const Parameters known = readerOptions(catalog);
    Settings options;
    for (const QString &assignment : given.values("option")) {
        const auto [name, text] = splitAssignment("option", assignment);
        const Parameter *parameter = findParameter(known, name);
        if (!parameter)
            throw Error("there is no reader option \"%1\"%2", name, suggestion(name, parameterNames(known)));
        const bool isText =
            parameter->type != Type::Integer && parameter->type != Type::Number && parameter->type != Type::Boolean;
        if (takesSeveralPaths(*parameter) && options.contains(name))
            options.set(name, Value::fromTexts(options[name].texts() << text));
        else
            options.set(name, isText ? Value(text) : parseYamlValue(text));
        if (const QString problem = typeProblem(*parameter, options[name]); !problem.isEmpty())
            throw Error(problem);
    }
    return options;
}

} // namespace pinwatch::cli
