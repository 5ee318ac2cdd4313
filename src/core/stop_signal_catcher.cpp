#include "core/stop_signal_catcher.h"

#include <atomic>
#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace pinwatch {
namespace {

// A signal handler may do next to nothing, so it only wakes the event loop.
std::atomic<int> firstStopSignal = 0;
int stopEvent = -1;

void noteStopSignal(int number)
{
    if (int none = 0; firstStopSignal.compare_exchange_strong(none, number))
        eventfd_write(stopEvent, 1);
}

void handleStopSignalsBy(void (*handler)(int))
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a closed terminal is meant not to stop anything.
        if (std::signal(number, handler) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
}

} // namespace

StopSignalCatcher::StopSignalCatcher(std::function<void(int)> stop) : QSocketNotifier(eventfd(0, EFD_CLOEXEC), Read)
{
    stopEvent = int(socket());
    firstStopSignal = 0;
    connect(this, &QSocketNotifier::activated, this, [this, stop = std::move(stop)] {
        setEnabled(false);
        stop(firstStopSignal);
    });
    handleStopSignalsBy(noteStopSignal);
}

StopSignalCatcher::~StopSignalCatcher()
{
    handleStopSignalsBy(SIG_DFL);
    setEnabled(false);
    close(stopEvent);
}

int StopSignalCatcher::firstSignal()
{
    return firstStopSignal;
}

} // namespace pinwatch
