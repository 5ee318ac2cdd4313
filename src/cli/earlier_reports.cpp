#include "cli/earlier_reports.h"

#include "cli/report_outputs.h"
#include "core/file_guard.h"
#include "core/files.h"
#include "reports/report_paths.h"
#include "results/sources.h"
#include "runner/overrides.h"
#include "suite/queries.h"

#include <QFileInfo>

namespace pinwatch::cli {
namespace {

/// As many as can be had from a command line and a suite that may both be wrong.
Settings variablesAtBest(const QCommandLineParser &given, const Catalog &catalog)
{
    Settings overrides;
    for (const QString &assignment : given.optionNames().contains("set") ? given.values("set") : QStringList())
        overrides.set(assignment.section('=', 0, 0), assignment.section('=', 1));
    // A pipe can be read only once.
    const QString path = given.positionalArguments().value(0);
    const Linking linking{given.optionNames().contains("station") ? given.value("station") : QString()};
    const std::optional<Suite> suite =
        QFileInfo(path).isFile() ? loadSuite(path, catalog, linking).suite : std::nullopt;
    if (!suite)
        return overrides;
    try {
        for (const QString &name : overrides.names()) {
            if (declaredVariables(*suite).contains(name))
                overrides.set(name, overrideFromText(*suite, name, overrides[name].text()));
        }
        return settledVariables(*suite, overrides);
    } catch (const Error &) {
        return overrides;
    }
}

void moveOutOfTheWay(const QString &savedRun)
{
    const QString file = QFileInfo(savedRun).canonicalFilePath();
    const QString aside = file + ".earlier";
    if (std::rename(QFile::encodeName(file), QFile::encodeName(aside)) == 0)
        complain(fill("%1 was of an earlier run, and is now %2", savedRun, aside));
    else
        complain(fill("%1 is of an earlier run, and cannot be moved: %2", savedRun, qt_error_string(errno)));
}

} // namespace

EarlierReports::EarlierReports(const QCommandLineParser &given, const Catalog &catalog)
{
    if (given.optionNames().contains("keep-reports"))
        return;
    std::optional<Settings> variables;
    for (const QCommandLineOption &option : ReportOutputs::options()) {
        const QString name = option.names().first();
        for (const QString &pattern : given.optionNames().contains(name) ? given.values(name) : QStringList()) {
            if (!variables && !variablesInPath(pattern).isEmpty())
                variables = variablesAtBest(given, catalog);
            const QString path = filledPath(pattern, variables.value_or(Settings()), "unknown");
            const auto isThere = [&](const QString &input) { return isSameFile(path, input); };
            if (pattern == "-" || std::ranges::any_of(given.positionalArguments(), isThere))
                continue;
            const FileKind kind = kindOfFile(path);
            if (kind == FileKind::Report)
                emptyEarlierReport(path);
            else if (kind == FileKind::SavedRun && name == "save")
                m_savedRuns.set(path, sourceAt(path).stamp);
        }
    }
}

EarlierReports::~EarlierReports()
{
    for (const auto &[path, stamp] : m_savedRuns) {
        if (sourceAt(path).stamp == stamp && holdsPassingRun(path))
            moveOutOfTheWay(path);
    }
}

void emptyEarlierReport(const QString &path)
{
    try {
        // A new file, so that an archive's hard link to the old one keeps its content.
        writeFile(path, {});
    } catch (const Error &) {
        if (!QFile::resize(path, 0))
            complain(fill("%1 is of an earlier run, and cannot be emptied", path));
    }
}

} // namespace pinwatch::cli
