#include "cli/stoppable_run.h"

#include "cli/command.h"
#include "core/threads.h"

#include <atomic>
#include <csignal>
#include <semaphore.h>

namespace pinwatch::cli {
namespace {

// A signal handler may do next to nothing, so it only wakes the main thread.
std::atomic<int> firstSignal = 0;
sem_t somethingHappened;

void noteSignal(int number)
{
    int none = 0;
    firstSignal.compare_exchange_strong(none, number);
    sem_post(&somethingHappened);
}

void catchStopSignals()
{
    sem_init(&somethingHappened, 0, 0);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a closed terminal is meant not to stop the run.
        if (std::signal(number, noteSignal) == SIG_IGN && number == SIGHUP)
            std::signal(number, SIG_IGN);
    }
}

} // namespace

RunResult runStoppably(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                       const QList<RunListener *> &listeners)
{
    catchStopSignals();
    RunControl control;
    RunResult result;
    std::exception_ptr failure;
    std::atomic<bool> isOver = false;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            result = runSuite(suite, catalog, options, control, listeners);
        } catch (...) {
            failure = std::current_exception();
        }
        isOver = true;
        sem_post(&somethingHappened);
    }));
    thread->setStackSize(runStackSize);
    if (!tryToStart(*thread))
        throw threadRefused();
    while (!isOver) {
        sem_wait(&somethingHappened);
        if (firstSignal != 0)
            control.stopBySignal(firstSignal);
    }
    thread->wait();
    if (failure)
        std::rethrow_exception(failure);
    return result;
}

int exitCodeAfterSignals(int code)
{
    return firstSignal != 0 ? ExitBySignal + firstSignal : code;
}

} // namespace pinwatch::cli
