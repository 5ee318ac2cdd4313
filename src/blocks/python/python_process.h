#pragma once

#include "blocks/process/running_program.h"
#include "core/machine_fault.h"

#include <QFile>
#include <QSocketNotifier>

#include <chrono>
#include <deque>

namespace pinwatch::blocks {

/// An interpreter that runs host.py and serves calls one after the other. It starts at the first call, and again after
/// it has died. Destroying it lets Python end in order, and then ends all that is left.
class PythonProcess {
public:
    struct Call {
        QByteArray request; ///< One line; host.py has the protocol
        std::function<void(const QString &line, bool isWarning)> log;
        std::function<void()> onNews;
        QByteArray reply;      ///< Empty until there is one
        bool isQueued = false; ///< If not, and there is no reply, it has to be submitted again
    };

    /// No function was called then, so it is not the error that a step may expect or handle.
    static MachineFault cannotStart(const QString &cause);

    PythonProcess();
    ~PythonProcess();
    Q_DISABLE_COPY_MOVE(PythonProcess)

    /// `program` is the interpreter's path, and `folder` where it runs.
    void setLaunch(const QString &program, const QString &folder);

    /// The call must live until it has a reply or is cancelled.
    void submit(Call &call);
    /// Blocks until something comes, for at most that long.
    void await(std::chrono::milliseconds longest);
    /// A call that has begun gets a KeyboardInterrupt, so that the modules survive for the teardown. If that does not
    /// end it, the process is ended.
    void cancel(Call &call);

private:
    void start();
    void beginNext();
    void exchange();
    void send();
    void receive();
    void passOnOutput();
    void finish(const QByteArray &reply);
    void fail(const QString &cause);

    QString m_interpreter;
    QString m_folder;
    std::deque<Call *> m_calls; ///< The first is being served
    std::unique_ptr<RunningProgram> m_program;
    bool m_isUsable = false;
    bool m_hasGreeted = false;
    QString m_unreportedDeath; ///< It came between calls, and is the error of the next
    QFile m_channel;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    QByteArray m_unsent;
    QByteArray m_received;
    QStringList m_printedBetweenCalls;
};

} // namespace pinwatch::blocks
