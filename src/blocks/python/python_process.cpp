#include "blocks/python/python_process.h"

#include "core/json.h"
#include "core/library_folder.h"

#include <QScopeGuard>

#include <algorithm>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace pinwatch::blocks {
namespace {

/// For finally clauses and atexit handlers, which may have an instrument to put at rest.
constexpr std::chrono::seconds timeToCleanUp{2};

QProcessEnvironment environmentOfPython()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // It would drop every assert statement.
    environment.remove("PYTHONOPTIMIZE");
    environment.insert("PYTHONIOENCODING", "utf-8:backslashreplace");
    return environment;
}

QString hostScript()
{
    QFile script(":/python/host.py");
    script.open(QIODevice::ReadOnly);
    return QString::fromUtf8(script.readAll());
}

} // namespace

MachineFault PythonProcess::cannotStart(const QString &cause)
{
    return MachineFault("cannot start Python: %1", cause);
}

PythonProcess::PythonProcess()
{
    for (QSocketNotifier *notifier : {&m_readable, &m_writable})
        QObject::connect(notifier, &QSocketNotifier::activated, [this] { exchange(); });
}

PythonProcess::~PythonProcess()
{
    if (!m_isUsable)
        return;
    m_isUsable = false;
    ::shutdown(m_channel.handle(), SHUT_WR);
    m_program->awaitExit(timeToCleanUp);
}

void PythonProcess::setLaunch(const QString &program, const QString &folder)
{
    m_interpreter = program;
    m_folder = folder;
}

void PythonProcess::start()
{
    if (m_program)
        m_calls.front()->log("Python starts afresh, so its modules have lost their state", true);
    m_hasGreeted = false;
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Error("cannot make a socket: %1", qt_error_string(errno));
    const auto closeTheirs = qScopeGuard([&] { ::close(ends[1]); });
    m_channel.close();
    m_channel.open(ends[0], QIODevice::ReadWrite, QFile::AutoCloseHandle);
    // Unbuffered, so that what was printed comes before the reply. Without bytecode files, which Python takes for
    // current if the source changed within the same second.
    m_program = std::make_unique<RunningProgram>(
        RunningProgram::Launch{.program = inLibraryFolder("pinwatch-keeper"),
                               .arguments = {"-", m_interpreter, "-u", "-B", "-c", hostScript()},
                               .folder = m_folder,
                               .environment = environmentOfPython(),
                               .wantsLines = {true, true},
                               .channel = ends[1]},
        [this] { exchange(); });
    m_readable.setSocket(ends[0]);
    m_writable.setSocket(ends[0]);
    m_readable.setEnabled(true);
    m_received.clear();
    m_isUsable = true;
}

void PythonProcess::submit(Call &call)
{
    call.reply.clear();
    call.isQueued = true;
    m_calls.push_back(&call);
    if (m_calls.size() > 1)
        return;
    try {
        if (!m_unreportedDeath.isEmpty())
            throw Error(m_unreportedDeath);
        if (!m_isUsable)
            start();
        beginNext();
    } catch (const Error &error) {
        fail(error.message());
    }
}

void PythonProcess::beginNext()
{
    if (m_calls.empty())
        return;
    for (const QString &line : std::exchange(m_printedBetweenCalls, {}))
        m_calls.front()->log(line, false);
    m_unsent = m_calls.front()->request;
    send();
}

void PythonProcess::await(std::chrono::milliseconds longest)
{
    pollfd channel{.fd = m_channel.handle(), .events = POLLIN};
    if (m_isUsable && ::poll(&channel, 1, int(longest.count())) >= 0)
        exchange();
}

void PythonProcess::cancel(Call &call)
{
    if (m_calls.empty() || m_calls.front() != &call) {
        std::erase(m_calls, &call);
        return;
    }
    // Those that wait may be about to be cancelled too, and must not begin meanwhile.
    std::deque<Call *> waiting = std::exchange(m_calls, {&call});
    waiting.pop_front();
    const QDeadlineTimer patience(timeToCleanUp);
    while (call.reply.isEmpty() && !patience.hasExpired() && !m_program->hasExited()) {
        // Again and again, as Python may not have begun the call yet.
        m_program->interrupt();
        await(std::chrono::milliseconds(10));
    }
    if (call.reply.isEmpty())
        fail("it did not end on a KeyboardInterrupt");
    for (Call *each : waiting) {
        each->isQueued = false;
        each->onNews();
    }
}

void PythonProcess::exchange()
{
    if (!m_isUsable)
        return;
    try {
        send();
        receive();
        passOnOutput();
        if (m_received.endsWith('\n') && !m_calls.empty()) {
            finish(std::exchange(m_received, {}));
            beginNext();
        } else if (m_program->isOver()) {
            fail(m_program->describeEnd(m_interpreter));
        }
    } catch (const Error &error) {
        fail(error.message());
    }
}

void PythonProcess::send()
{
    if (m_unsent.isEmpty())
        return;
    const ssize_t count =
        ::send(m_channel.handle(), m_unsent.constData(), m_unsent.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count >= 0 || errno != EAGAIN)
        m_unsent.remove(0, count < 0 ? m_unsent.size() : count);
    m_writable.setEnabled(!m_unsent.isEmpty());
}

void PythonProcess::receive()
{
    constexpr qsizetype mostMiB = 256;
    std::array<char, 1 << 16> bytes;
    const ssize_t count = ::recv(m_channel.handle(), bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0)
        m_received.append(bytes.data(), count);
    else if (count == 0 || errno != EAGAIN)
        m_readable.setEnabled(false);
    if (!m_hasGreeted && m_received.startsWith('!')) {
        m_hasGreeted = true;
        m_received.remove(0, 1);
    }
    if (m_received.size() > mostMiB << 20)
        throw Error("it returned more than %1 MiB", mostMiB);
}

void PythonProcess::passOnOutput()
{
    constexpr qsizetype mostBetweenCalls = 1000;
    constexpr qsizetype longestLine = 2000;
    m_program->collect();
    // A print without its line end belongs to the call that is over.
    if (m_received.endsWith('\n'))
        m_program->endLines();
    for (const auto stream : {RunningProgram::Output, RunningProgram::Errors}) {
        while (const std::optional<QString> line = m_program->takeLine(stream)) {
            if (!m_calls.empty())
                m_calls.front()->log(shortened(*line, longestLine), false);
            else if (m_printedBetweenCalls.size() < mostBetweenCalls)
                m_printedBetweenCalls.append(shortened(*line, longestLine));
        }
    }
}

void PythonProcess::finish(const QByteArray &reply)
{
    Call &call = *m_calls.front();
    m_calls.pop_front();
    call.reply = reply;
    call.onNews();
}

void PythonProcess::fail(const QString &cause)
{
    m_isUsable = false;
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    // It is not destroyed here, as this may be one of its own signals.
    if (m_program)
        m_program->end();
    m_unreportedDeath = m_calls.empty() ? cause + ", after the last call" : QString();
    while (!m_calls.empty())
        finish('E' + toJson(m_hasGreeted ? cause : cannotStart(cause).message()));
}

} // namespace pinwatch::blocks
