#include "editor/window/result_panels.h"

#include "core/tr.h"
#include "editor/panels/checked_files_bar.h"
#include "editor/panels/log_and_traffic.h"

namespace pinwatch {

ResultPanels::ResultPanels(Document &document, RunSession &session)
    : table(new ResultsPanel(document, session)), plots(new PlotsPanel(document, session)),
      verdicts(new VerdictsPanel(document, session)), log(makeLogAndTraffic(session)), status(new RunStatus(session)),
      sources(new RunSources(session))
{
    plots->setWindowTitle(Tr::tr("Plot"));
    verdicts->setWindowTitle(Tr::tr("Verdicts"));
    log->setWindowTitle(Tr::tr("Log"));
    QObject::connect(table, &ResultsPanel::cellChosen, verdicts, &VerdictsPanel::chooseCheck);
    QObject::connect(verdicts, &VerdictsPanel::placeChosen, plots, &PlotsPanel::showPlace);
    QObject::connect(verdicts, &VerdictsPanel::placeChosen, table, &ResultsPanel::markCell);
    QObject::connect(plots, &PlotsPanel::placeShown, verdicts, &VerdictsPanel::markCheck);
    QObject::connect(plots, &PlotsPanel::placeShown, table, &ResultsPanel::markCell);
    QObject::connect(sources, &RunSources::filesChanged, &table->filesBar(), &CheckedFilesBar::showFiles);
    QObject::connect(status, &RunStatus::warningsWanted, verdicts, &VerdictsPanel::chooseNextWarning);
}

ResultPanels::~ResultPanels()
{
    for (QWidget *widget : std::initializer_list<QWidget *>{table, plots, verdicts, log, status, sources})
        delete widget;
}

} // namespace pinwatch
