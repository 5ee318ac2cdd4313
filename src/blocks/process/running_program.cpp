#include "blocks/process/running_program.h"

#include "blocks/process/process_tree.h"
#include "core/error.h"

#include <unistd.h>

namespace pinwatch::blocks {

RunningProgram::RunningProgram(const Launch &launch, const std::function<void()> &onNews)
    : m_pipes{OutputPipe(onNews), OutputPipe(onNews)}, m_lines{LineBuffer("the output of " + launch.program),
                                                               LineBuffer("the error output of " + launch.program)},
      m_wantsLines(launch.wantsLines)
{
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
    if (!m_isGone)
        endProcessTree(m_id);
    m_process.waitForFinished(0);
}

void RunningProgram::start(const Launch &launch)
{
    m_process.setWorkingDirectory(launch.folder);
    m_process.setProcessEnvironment(launch.environment);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setChildProcessModifier(
        [parent = ::getpid(), output = m_pipes[Output].writingEnd(), errors = m_pipes[Errors].writingEnd()] {
            becomeSessionLeader(parent);
            ::dup2(output, STDOUT_FILENO);
            ::dup2(errors, STDERR_FILENO);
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
    if (hasGroupMembers(m_id) && !m_lingering.hasExpired())
        return;
    endProcessTree(m_id);
    m_isGone = true;
    m_lookAgain.stop();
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
        if (m_isOver)
            m_lines[stream].end();
    }
}

void RunningProgram::collectLast()
{
    collect();
    for (LineBuffer &lines : m_lines)
        lines.end();
}

QString RunningProgram::lastComplaint() const
{
    constexpr qsizetype longest = 400;
    return shortened(QString::fromUtf8(m_endOfErrors).trimmed().section('\n', -3).replace('\n', " | "), longest);
}

} // namespace pinwatch::blocks
