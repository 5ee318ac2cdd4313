// A program on a pseudo-terminal. Pinwatch holds the terminal, and pinwatch-keeper the program.

#include "core/machine_fault.h"
#include "core/programs.h"
#include "core/value_text.h"
#include "link/companion.h"

#include <QDir>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace pinwatch::devices {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number)
    {
        if (number < 0)
            throw MachineFault("there is no pseudo-terminal to be had: %1", qt_error_string(errno));
    }
    ~Descriptor() { ::close(m_number); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int number() const { return m_number; }

private:
    int m_number;
};

QByteArray unlockedFarEnd(int terminal)
{
    std::array<char, 64> path{};
    ::unlockpt(terminal);
    ::ptsname_r(terminal, path.data(), path.size());
    return path.data();
}

class ProgramTerminal final : public Companion {
public:
    ProgramTerminal(const Settings &settings, const Events &events)
        : Companion(events), m_terminal(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)),
          m_farPath(unlockedFarEnd(m_terminal.number())),
          m_farEnd(::open(m_farPath.constData(), O_RDWR | O_NOCTTY | O_CLOEXEC)),
          m_readable(m_terminal.number(), QSocketNotifier::Read),
          m_writable(m_terminal.number(), QSocketNotifier::Write)
    {
        const QDir folder(settings["folder"].text());
        if (!folder.exists())
            throw Error("there is no folder %1", folder.path());
        QStringList words{m_farPath, locateProgram(settings["program"].text(), qEnvironmentVariable("PATH"),
                                                   folder.path(), "in its folder")};
        for (const Value &argument : settings["arguments"].array())
            words.append(displayString(argument));
        // So wide that nothing wraps, and so plain that nothing is drawn.
        const winsize size{.ws_row = 1000, .ws_col = 30'000, .ws_xpixel = 0, .ws_ypixel = 0};
        ::ioctl(m_terminal.number(), TIOCSWINSZ, &size);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TERM", "dumb");
        environment.remove("COLUMNS");
        environment.remove("LINES");

        m_writable.setEnabled(false);
        QObject::connect(&m_readable, &QSocketNotifier::activated, [this] { readSome(); });
        QObject::connect(&m_writable, &QSocketNotifier::activated, [this] { writeSome(); });
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(folder.path());
        start("pinwatch-keeper", words);
    }
    ~ProgramTerminal() override
    {
        constexpr int longerThanTheKeeperTries = 3000;
        stop(longerThanTheKeeperTries);
    }
    Q_DISABLE_COPY_MOVE(ProgramTerminal)

    void write(const QByteArray &bytes, double /*answerTimeout*/) override
    {
        // The terminal would drop the rest without a word, and the program would get another command.
        constexpr qsizetype longestLine = 4096;
        termios modes{};
        if (bytes.size() > longestLine && ::tcgetattr(m_farEnd.number(), &modes) == 0 && (modes.c_lflag & ICANON) != 0)
            throw Error("the program's terminal takes at most %1 bytes in a line", longestLine - 1);
        m_unsent += bytes;
        writeSome();
    }

    bool hasDelivered() const override { return m_unsent.isEmpty(); }

private:
    /// False if there was nothing. It leaves the rest of a flood for the next turn of the event loop.
    bool readSome()
    {
        constexpr qsizetype mostAtOnce = 1 << 16;
        std::array<char, 4096> piece{};
        QByteArray bytes;
        while (bytes.size() < mostAtOnce) {
            const ssize_t count = ::read(m_terminal.number(), piece.data(), piece.size());
            if (count <= 0)
                break;
            bytes.append(piece.data(), count);
        }
        if (!bytes.isEmpty())
            m_events.received(bytes);
        return !bytes.isEmpty();
    }

    void writeSome()
    {
        const ssize_t count = ::write(m_terminal.number(), m_unsent.constData(), size_t(m_unsent.size()));
        m_unsent.remove(0, std::max<ssize_t>(count, 0));
        m_writable.setEnabled(!m_unsent.isEmpty());
        m_events.progressed();
    }

    /// Its last words come before the news of its end.
    void noteEnding() override
    {
        constexpr int moreThanATerminalHolds = 16;
        for (int reads = 0; reads < moreThanATerminalHolds && readSome();)
            ++reads;
        m_readable.setEnabled(false);
        m_writable.setEnabled(false);
    }

    Descriptor m_terminal;
    QByteArray m_farPath;
    Descriptor m_farEnd; ///< Held open, or reading would fail whenever the program does not have it open
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QByteArray m_unsent;
};

} // namespace

std::unique_ptr<Companion> startOnTerminal(const Settings &settings, const Companion::Events &events)
{
    return std::make_unique<ProgramTerminal>(settings, events);
}

} // namespace pinwatch::devices
