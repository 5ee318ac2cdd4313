// QThread::start() does not say when the system refuses a thread, and whoever then waits for the thread waits forever.

#pragma once

#include "core/error.h"

#include <QThread>

namespace pinwatch {

[[nodiscard]] inline bool tryToStart(QThread &thread)
{
    thread.start();
    return thread.isRunning() || thread.isFinished();
}

inline Error threadRefused()
{
    return Error("the system refused to start a thread: too little memory, or too many processes");
}

} // namespace pinwatch
