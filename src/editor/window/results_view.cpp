#include "editor/window/results_view.h"

#include "editor/document/own_files.h"
#include "editor/widgets/panel_group.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/panel_splitter.h"
#include "editor/window/result_panels.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace pinwatch {
namespace {

QStringList droppedRuns(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile() && !isOwnFile(url.toLocalFile()))
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

ResultsView::ResultsView(const ResultPanels &panels, QWidget *parent) : QWidget(parent)
{
    // The table has the whole width, so that the titles of twenty checks still lie level.
    auto *below = new PanelSplitter(
        "resultsBelow", Qt::Horizontal,
        {{new PanelGroup({panels.plots})}, {new PanelGroup({panels.verdicts, panels.log}), sideColumnLines, 0.34}});
    auto *rows = new PanelSplitter("resultsRows", Qt::Vertical, {{panels.table}, {below, 12.5, 0.3}});
    connect(panels.table, &ResultsPanel::heightNeeded, rows, &PanelSplitter::setMainNeed);
    stackInPanel(*this, {rows});
    setFocusProxy(panels.table);
}

/// A suite or a saved run is left to the window, which opens it.
void ResultsView::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedRuns(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ResultsView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since the program that the files came from waits until the drop returns.
    QTimer::singleShot(0, this, [this, files = droppedRuns(*event->mimeData())] { Q_EMIT recordingsDropped(files); });
}

} // namespace pinwatch
