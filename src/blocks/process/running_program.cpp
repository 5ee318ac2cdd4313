#include "blocks/process/running_program.h"

#include "blocks/process/process_tree.h"
#include "core/error.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace pinwatch::blocks {

RunningProgram::RunningProgram(const Launch &launch, const std::function<void()> &onNews)
    : m_pipes{OutputPipe(onNews), OutputPipe(onNews)}, m_lines{LineBuffer("the output of " + launch.program),
                                                               LineBuffer("the error output of " + launch.program)},
      m_wantsLines(launch.wantsLines)
{
    if (launch.wantsAllOutput)
        m_allOutput.emplace();
    start(launch);
    const auto look = [this, onNews] {
        endWhatIsLeft();
        onNews();
    };
    QObject::connect(&m_lookAgain, &QTimer::timeout, look);
    QObject::connect(&m_process, &QProcess::finished, [this, look] {
        using namespace std::chrono_literals;
        // What it leaves behind gets a moment to write its last lines or, as a daemon does, to leave the session.
        m_lingering.setRemainingTime(500ms);
        m_lookAgain.start(10ms);
        look();
    });
}

RunningProgram::~RunningProgram()
{
    m_process.disconnect();
    end();
    m_process.waitForFinished(0);
}

void RunningProgram::interrupt() const
{
    ::kill(pid_t(m_id), SIGINT);
}

void RunningProgram::end()
{
    if (!std::exchange(m_isGone, true))
        endProcessTree(m_id);
    m_lookAgain.stop();
}

void RunningProgram::start(const Launch &launch)
{
    m_process.setWorkingDirectory(launch.folder);
    m_process.setProcessEnvironment(launch.environment);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setChildProcessModifier([parent = ::getpid(), output = m_pipes[Output].writingEnd(),
                                       errors = m_pipes[Errors].writingEnd(), channel = launch.channel] {
        becomeSessionLeader(parent);
        ::dup2(output, STDOUT_FILENO);
        ::dup2(errors, STDERR_FILENO);
        constexpr int third = 3;
        if (channel >= 0 && ::dup2(channel, third) == third)
            ::fcntl(third, F_SETFD, 0);
    });
    m_process.start(launch.program, launch.arguments);
    if (!m_process.waitForStarted())
        throw Error("cannot start %1: %2", launch.program, m_process.errorString());
    m_id = m_process.processId();
    for (OutputPipe &pipe : m_pipes)
        pipe.closeWritingEnd();
    m_process.write(launch.input);
    m_process.closeWriteChannel();
}

void RunningProgram::endWhatIsLeft()
{
    if (m_isGone || !hasGroupMembers(m_id) || m_lingering.hasExpired())
        end();
}

void RunningProgram::collect()
{
    constexpr qsizetype bytesOfErrorsKept = 4096;
    m_isOver = m_isGone;
    for (const Stream stream : {Output, Errors}) {
        const QByteArray bytes = m_pipes[stream].read();
        if (m_wantsLines[stream])
            m_lines[stream].add(bytes);
        if (stream == Errors)
            m_endOfErrors = (m_endOfErrors + bytes).right(bytesOfErrorsKept);
        else if (m_allOutput)
            m_allOutput->append(bytes);
        if (m_isOver)
            m_lines[stream].end();
    }
    constexpr qsizetype mostMiB = 16;
    if (m_allOutput && m_allOutput->size() > mostMiB << 20)
        throw Error("the program has printed more than %1 MiB, which is too much for one value; use its lines",
                    mostMiB);
}

void RunningProgram::endLines()
{
    for (LineBuffer &lines : m_lines)
        lines.breakLine();
}

void RunningProgram::collectLast()
{
    collect();
    for (LineBuffer &lines : m_lines)
        lines.end();
}

QString RunningProgram::describeEnd(const QString &name) const
{
    constexpr qsizetype longest = 400;
    const QString complaint =
        shortened(QString::fromUtf8(m_endOfErrors).trimmed().section('\n', -3).replace('\n', " | "), longest);
    const QString end =
        hasCrashed() ? fill("%1 was ended by signal %2 (%3)", name, exitCode(), QString(::sigdescr_np(exitCode())))
                     : fill("%1 exited with code %2", name, exitCode());
    return complaint.isEmpty() ? end : end + ": " + complaint;
}

} // namespace pinwatch::blocks
