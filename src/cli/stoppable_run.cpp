#include "cli/stoppable_run.h"

#include "cli/command.h"
#include "core/stop_signal_catcher.h"
#include "core/threads.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace pinwatch::cli {

RunResult runStoppably(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                       const QList<RunListener *> &listeners)
{
    RunControl control;
    // It has to last while the reports are written. No event loop runs then, so `control` is not used again.
    (new StopSignalCatcher([&](int number) { control.stopBySignal(number); }))->setParent(qApp);
    RunResult result;
    std::exception_ptr failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            result = runSuite(suite, catalog, options, control, listeners);
        } catch (...) {
            failure = std::current_exception();
        }
    }));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->setStackSize(runStackSize);
    if (!tryToStart(*thread))
        throw threadRefused();
    loop.exec();
    thread->wait();
    if (failure)
        std::rethrow_exception(failure);
    return result;
}

int exitCodeAfterSignals(int code)
{
    const int number = StopSignalCatcher::firstSignal();
    return number != 0 ? ExitBySignal + number : code;
}

} // namespace pinwatch::cli
