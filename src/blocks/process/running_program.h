#pragma once

#include "blocks/line_buffer.h"
#include "blocks/process/output_pipe.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

#include <array>
#include <chrono>

namespace pinwatch::blocks {

/// A program from its start until the last of its output is taken. Destroying it ends the program and all that it has
/// started.
class RunningProgram {
public:
    enum Stream { Output, Errors };

    struct Launch {
        QString program;
        QStringList arguments;
        QString folder;
        QProcessEnvironment environment;
        QByteArray input;
        /// By Stream. One whose lines nobody wants may hold anything, such as binary data without a line break.
        std::array<bool, 2> wantsLines{};
        int channel = -1; ///< A descriptor that the program gets as number 3
        bool wantsAllOutput = false;
    };

    /// `onNews` says that collect() has something to do. Throws if the program cannot be started.
    RunningProgram(const Launch &launch, const std::function<void()> &onNews);
    ~RunningProgram();
    Q_DISABLE_COPY_MOVE(RunningProgram)

    /// Reads what has been written. Until the next call, the program can write no more than its pipes hold.
    void collect();
    /// Like collect(), but nothing will be read after this, so an unfinished line counts.
    void collectLast();
    /// Makes lines of those that are unfinished, though more may come.
    void endLines();
    /// All of its standard output so far, if the launch asked for that.
    QString allOutput() const { return QString::fromUtf8(m_allOutput.value_or(QByteArray())); }
    std::optional<QString> takeLine(Stream stream) { return m_lines[stream].take(); }

    /// Sends it SIGINT.
    void interrupt() const;
    /// Blocks until it has exited, for at most that long.
    void awaitExit(std::chrono::milliseconds longest) { m_process.waitForFinished(int(longest.count())); }
    /// Ends it and all that it has started.
    void end();

    /// Whether it has ended and everything is collected.
    bool isOver() const { return m_isOver; }
    /// Whether the program itself has ended by now, whatever it left behind.
    bool hasExited() { return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(0); }
    bool hasCrashed() const { return m_process.exitStatus() == QProcess::CrashExit; }
    /// After a crash, the number of the signal.
    int exitCode() const { return m_process.exitCode(); }
    /// How it ended, with the last three lines on its error stream, which mostly say why it failed.
    QString describeEnd(const QString &name) const;

private:
    void start(const Launch &launch);
    void endWhatIsLeft();

    std::array<OutputPipe, 2> m_pipes;
    std::array<LineBuffer, 2> m_lines;
    std::array<bool, 2> m_wantsLines;
    QByteArray m_endOfErrors;
    std::optional<QByteArray> m_allOutput;
    QTimer m_lookAgain;
    QDeadlineTimer m_lingering{QDeadlineTimer::Forever};
    QProcess m_process;
    qint64 m_id = 0;
    bool m_isGone = false; ///< It and all that it started
    bool m_isOver = false;
};

} // namespace pinwatch::blocks
