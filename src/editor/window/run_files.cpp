#include "editor/window/run_files.h"

#include "core/files.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/export/pdf_report.h"
#include "editor/session/files_in_use.h"
#include "editor/session/run_session.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/saving_dialogs.h"
#include "editor/window/history_window.h"
#include "editor/window/saved_run_window.h"
#include "history/record.h"
#include "reports/csv_report.h"
#include "reports/html_report.h"
#include "reports/json_report.h"
#include "reports/junit_report.h"
#include "results/sources.h"
#include "store/saved_run.h"

#include <QAction>
#include <QFileInfo>

namespace pinwatch {
namespace {

void writeReportBySuffix(const RunResult &run, const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "html")
        writeFile(path, htmlReport(withHashedSources(run)));
    else if (suffix == "pdf")
        writePdfReport(withHashedSources(run), path);
    else if (suffix == "xml")
        writeFile(path, junitReport(run));
    else if (suffix == "json")
        writeFile(path, jsonReport(withHashedSources(run)));
    else if (suffix == "csv")
        writeFile(path, csvReport(run));
    else
        throw Error(Tr::tr("Cannot write %1: the end of its name says no kind of report."), path);
}

} // namespace

RunFiles::RunFiles(const Document &document, const RunSession &session, QWidget *window)
    : m_document(document), m_session(session), m_window(window),
      m_historyAction(new QAction(Tr::tr("Open &History…"), this))
{
    m_historyAction->setObjectName("openHistory");
    m_historyAction->setIconText(Tr::tr("Other History…"));
    connect(m_historyAction, &QAction::triggered, this, [this] { chooseHistory(m_window, *this); });
    const QList<QAction *> needingRun{addCommand("saveRun", Tr::tr("Save Run…"), &RunFiles::save),
                                      addCommand("exportReport", Tr::tr("&Export Report…"), &RunFiles::exportReport)};
    addCommand("openRun", Tr::tr("Open Save&d Run…"), &RunFiles::chooseRun);
    const auto update = [this, needingRun] {
        for (QAction *action : needingRun)
            action->setEnabled(m_session.result());
    };
    connect(&session, &RunSession::updated, this, update);
    connect(&session, &RunSession::finished, this, update);
    update();
}

QAction *RunFiles::addCommand(const char *name, const QString &text, void (RunFiles::*perform)())
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, perform);
    m_actions.append(action);
    return action;
}

QString RunFiles::suggestedPath() const
{
    const RunInfo &info = m_session.info();
    const QString name =
        QFileInfo(info.suitePath).baseName() + info.started.toLocalTime().toString(" yyyy-MM-dd HHmmss");
    return m_document.folder() + '/' + name.trimmed();
}

void RunFiles::save()
{
    const auto write = [this, run = *m_session.result()](const QString &path) {
        refuseFileInUse(path, m_document, &run);
        doInBackground(m_window, Tr::tr("Saving the run…"), Tr::tr("The run was not saved."),
                       [run, path] { saveRun(withHashedSources(run), path); });
    };
    askWhereToSave(m_window, Tr::tr("Save Run"), suggestedPath(), {{Tr::tr("Pinwatch run"), "pwrun"}}, write);
}

void RunFiles::exportReport()
{
    const auto write = [this, run = *m_session.result()](const QString &path) {
        refuseFileInUse(path, m_document, &run);
        doInBackground(m_window, Tr::tr("Writing the report…"), Tr::tr("The report was not written."),
                       [run, path] { writeReportBySuffix(run, path); });
    };
    askWhereToSave(
        m_window, Tr::tr("Export Report"), suggestedPath(),
        {{Tr::tr("Web page"), "html"}, {"PDF", "pdf"}, {"JUnit XML", "xml"}, {"JSON", "json"}, {"CSV", "csv"}}, write);
}

void RunFiles::chooseRun()
{
    const FileRequest request{Tr::tr("Open Saved Run"), m_document.folder(), {Tr::tr("Pinwatch run") + " (*.pwrun)"}};
    chooseFile(m_window, request, [this](const QString &path) { open(path); });
}

void RunFiles::open(const QString &path)
{
    show(path, [path] { return openSavedRun(path); });
}

void RunFiles::openRecorded(const history::RunRecord &record)
{
    show(record.savedRun, [record] {
        if (!QFileInfo::exists(record.savedRun))
            throw Error(Tr::tr("The station %1 saved it as %2, and there is no such file here."), record.station,
                        record.savedRun);
        RunResult run = openSavedRun(record.savedRun);
        // A retest that passed may have been saved over the run that failed.
        const history::RunRecord found = history::recordOf(run).run;
        if (found.started != record.started || found.key != record.key)
            throw Error(Tr::tr("%1 now holds another run."), record.savedRun);
        return run;
    });
}

void RunFiles::show(const QString &path, const std::function<RunResult()> &read)
{
    const auto run = std::make_shared<RunResult>();
    doInBackground(
        m_window, Tr::tr("Opening the run…"), Tr::tr("The run could not be opened."), [run, read] { *run = read(); },
        [this, run, path] { (new SavedRunWindow(*run, path, m_document.catalog(), m_window))->show(); });
}

} // namespace pinwatch
