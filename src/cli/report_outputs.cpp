#include "cli/report_outputs.h"

#include "reports/json_report.h"

#include <unistd.h>

namespace pinwatch::cli {

QList<QCommandLineOption> ReportOutputs::options()
{
    return {{"json", "Writes the JSON report; - is standard output.", "FILE"}};
}

ReportOutputs::ReportOutputs(const QCommandLineParser &given) : m_jsonPaths(given.values("json")) {}

QList<RunListener *> ReportOutputs::listeners()
{
    return isatty(STDERR_FILENO) ? QList<RunListener *>{&m_progress} : QList<RunListener *>();
}

void ReportOutputs::say(const QString &text) const
{
    if (m_jsonPaths.contains("-"))
        std::fputs(text.toUtf8().constData(), stderr);
    else
        print(text);
}

bool ReportOutputs::write(const RunResult &run) const
{
    bool isWritten = true;
    for (const QString &path : m_jsonPaths)
        isWritten = deliver(path, jsonReport(run)) && isWritten;
    return isWritten;
}

} // namespace pinwatch::cli
