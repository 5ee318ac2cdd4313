#include "editor/window/stop_signals.h"

#include "editor/session/run_session.h"
#include "editor/window/main_window.h"
#include "editor/window/recovery.h"
#include "editor/window/run_workspace.h"

#include <QApplication>
#include <QPointer>

#include <csignal>

namespace pinwatch {
namespace {

QList<QPointer<MainWindow>> suiteWindows()
{
    QList<QPointer<MainWindow>> windows;
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (auto *window = qobject_cast<MainWindow *>(widget))
            windows.append(window);
    }
    return windows;
}

} // namespace

StopSignals::StopSignals(std::function<void(int)> end)
    : StopSignalCatcher([end = std::move(end)](int number) {
          stopWindows();
          end(number);
      })
{}

void StopSignals::endBySignal(int number)
{
    // No destructor runs, so the copies for recovery stay.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void StopSignals::stopWindows()
{
    // Whoever sent the signal may not wait long, so nothing queues behind another window's teardown.
    for (const QPointer<MainWindow> &window : suiteWindows()) {
        window->recovery().keepNow();
        window->run().session().stop();
    }
    for (const QPointer<MainWindow> &window : suiteWindows()) {
        if (window)
            window->run().stopAndWait();
    }
}

} // namespace pinwatch
