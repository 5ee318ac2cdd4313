#include "editor/window/results_view.h"

#include "editor/document/own_files.h"
#include "editor/widgets/panel_group.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/panel_splitter.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace pinwatch {
namespace {

QStringList recordingsAmong(const QList<QUrl> &urls)
{
    QStringList files;
    for (const QUrl &url : urls) {
        const QString path = url.toLocalFile();
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        for (const QFileInfo &file : QDir(path).entryInfoList(QDir::Files))
            files.append(file.filePath());
    }
    files.removeIf([](const QString &file) { return file.isEmpty() || isOwnFile(file); });
    return files;
}

} // namespace

ResultsView::ResultsView(const Panels &panels, QWidget *parent) : QWidget(parent)
{
    auto *side =
        new PanelSplitter("resultsRight", Qt::Vertical,
                          {{new PanelGroup({panels.plots})}, {new PanelGroup({panels.verdicts, panels.log}), 19, 0.5}});
    stackInPanel(*this,
                 {new PanelSplitter("results", Qt::Horizontal, {{panels.table}, {side, sideColumnLines, 0.269}})});
    setFocusProxy(panels.table);
}

/// A suite or a saved run is left to the window, which opens it.
void ResultsView::dragEnterEvent(QDragEnterEvent *event)
{
    if (!recordingsAmong(event->mimeData()->urls()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void ResultsView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since the program that the files came from waits until the drop returns.
    QTimer::singleShot(0, this,
                       [this, files = recordingsAmong(event->mimeData()->urls())] { Q_EMIT recordingsDropped(files); });
}

} // namespace pinwatch
