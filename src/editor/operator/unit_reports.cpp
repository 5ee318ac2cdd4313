#include "editor/operator/unit_reports.h"

#include "core/diagnostic.h"
#include "core/files.h"
#include "core/language.h"
#include "core/message_of.h"
#include "core/tr.h"
#include "history/default_store.h"
#include "reports/csv_report.h"
#include "reports/html_report.h"
#include "reports/json_report.h"
#include "reports/junit_report.h"
#include "reports/output_files.h"
#include "reports/report_paths.h"
#include "store/saved_run.h"

#include <QDir>

namespace pinwatch {
namespace {

const char *const unknownInPath = "unknown";

/// `path` is the empty file that holds the place.
void writeUnitReport(const QString &format, const QString &path, const RunResult &run)
{
    const Untranslated inEnglish;
    try {
        if (format == "save")
            return saveRun(run, path);
        writeFile(path, format == "json"    ? jsonReport(run)
                        : format == "junit" ? junitReport(run)
                        : format == "csv"   ? csvReport(run)
                                            : htmlReport(run));
    } catch (const std::exception &) {
        QFile::remove(path);
        throw;
    }
}

/// Nobody has asked for these files, so they must not fill the station's disk. Their names sort by time.
void dropOldestRuns(const QDir &folder)
{
    constexpr qsizetype mostRuns = 2000;
    constexpr qint64 mostBytes = 2'000'000'000;
    const QFileInfoList files =
        folder.entryInfoList({"[0-9]*-[0-9]*-[0-9]*.pwrun"}, QDir::Files, QDir::Name | QDir::Reversed);
    qint64 bytes = 0;
    for (qsizetype i = 0; i < files.size(); ++i) {
        bytes += files[i].size();
        if (i >= mostRuns || bytes > mostBytes)
            QFile::remove(files[i].filePath());
    }
}

} // namespace

QStringList UnitReports::formats()
{
    return {"save", "json", "junit", "csv", "html"};
}

void UnitReports::check(const Settings &known, const QStringList &declared) const
{
    QStringList paths;
    for (const auto &[format, pattern] : m_reports) {
        for (const QString &name : variablesInPath(pattern)) {
            if (!declared.contains(name))
                throw Error(Tr::tr("--%1 %2: there is no variable \"%3\"%4"), format, pattern, name,
                            suggestion(name, declared));
        }
        const QString path = QFileInfo(filledPath(pattern, known, unknownInPath)).absoluteFilePath();
        if (paths.contains(path))
            throw Error(Tr::tr("%1 is named for two reports"), path);
        paths.append(path);
        // An earlier report may be write-protected, and is not touched.
        checkWritable(QFileInfo(path).isFile() ? markedPath(path, unknownInPath) : path);
    }
}

UnitReports::Written UnitReports::write(const RunResult &run) const
{
    QStringList paths;
    for (const auto &[format, pattern] : m_reports)
        paths.append(filledPath(pattern, valuesDuring(run, variablesInPath(pattern)), unknownInPath));
    try {
        paths = takeFreePaths(paths);
    } catch (const Error &error) {
        return {.problems = {error.message()}};
    }
    const QStringList options = m_reports.names();
    Written written;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        try {
            writeUnitReport(options[i], paths[i], run);
            if (options[i] == "save")
                written.savedRun = paths[i];
        } catch (const std::exception &failure) {
            written.problems.append(messageOf(failure));
        }
    }
    return written;
}

QString UnitReports::saveForTheEditor(const RunResult &run) const
{
    const QString name = run.info.started.toString("yyyyMMdd-HHmmss-zzz") + ".pwrun";
    const QDir folder(history::defaultStoreOf(m_suite) + ".runs");
    dropOldestRuns(folder);
    const QString path = takeFreePaths({folder.filePath(name)}).first();
    writeUnitReport("save", path, run);
    return path;
}

} // namespace pinwatch
