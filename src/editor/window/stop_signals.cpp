#include "editor/window/stop_signals.h"

#include "editor/session/run_session.h"
#include "editor/window/main_window.h"
#include "editor/window/recovery.h"
#include "editor/window/run_workspace.h"

#include <QApplication>
#include <QPointer>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace pinwatch {
namespace {

// A signal handler may do next to nothing, so it only wakes the event loop.
std::array<int, 2> signalPipe{-1, -1};

void passSignalOn(int number)
{
    const int earlierError = errno;
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &number, sizeof number);
    errno = earlierError;
}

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

StopSignals::StopSignals(std::function<void(int)> end) : m_end(std::move(end))
{
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        int number = 0;
        if (read(signalPipe[0], &number, sizeof number) != sizeof number)
            return;
        // A second signal must not cut the teardowns short.
        notifier->setEnabled(false);
        stopWindows();
        m_end(number);
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a closed terminal is meant not to end the program.
        if (std::signal(number, passSignalOn) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
        else
            m_caught.append(number);
    }
}

StopSignals::~StopSignals()
{
    for (const int number : std::as_const(m_caught))
        std::signal(number, SIG_DFL);
    delete findChild<QSocketNotifier *>();
    for (int &end : signalPipe)
        close(std::exchange(end, -1));
}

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
