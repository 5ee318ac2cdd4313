// pinwatch-relay MILLISECONDS vxi11 HOST NAME
// pinwatch-relay MILLISECONDS usbtmc NODE
//
// Passes messages to an instrument and fetches its answers. liblxi and the usbtmc driver block, and only the end of the
// process interrupts them. liblxi also prints, and holds one lock for all instruments while it connects to any.
//
// Each line of the standard input is "MILLISECONDS MESSAGE": how long to wait for an answer, or 0 if none is due.

#include "reports.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <fcntl.h>
#include <linux/usb/tmc.h>
#include <lxi.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>

namespace {

using namespace pinwatch::companions;

class Instrument {
public:
    struct Piece {
        std::string_view bytes; ///< Empty after the timeout
        bool isLast = true;
    };

    virtual ~Instrument() = default;
    virtual void write(const std::string &message, int milliseconds) = 0;
    virtual Piece read(std::vector<char> &buffer, int milliseconds) = 0;
};

class Vxi11 final : public Instrument {
public:
    Vxi11(const char *host, const char *name, int milliseconds)
    {
        lxi_init();
        // liblxi drops fractions of a second here. Pinwatch keeps the time itself.
        m_link = lxi_connect(host, 0, name, milliseconds + 2000, VXI11);
        if (m_link < 0)
            throw std::runtime_error("no VXI-11 instrument answers there");
    }
    ~Vxi11() override { lxi_disconnect(m_link); }

    void write(const std::string &message, int milliseconds) override
    {
        if (lxi_send(m_link, message.data(), int(message.size()), milliseconds) != int(message.size()))
            throw std::runtime_error("the instrument did not take the command");
    }

    Piece read(std::vector<char> &buffer, int milliseconds) override
    {
        // Its remote calls give up after 25 s, whatever the instrument was told.
        constexpr int longestCall = 20'000;
        for (int left = milliseconds; left > 0; left -= longestCall) {
            const std::chrono::milliseconds allowed(std::min(left, longestCall));
            const auto start = std::chrono::steady_clock::now();
            const int count = lxi_receive(m_link, buffer.data(), int(buffer.size()), int(allowed.count()));
            if (count > 0)
                return {{buffer.data(), size_t(count)}, size_t(count) < buffer.size()};
            // It reports a timeout like any other failure.
            if (std::chrono::steady_clock::now() - start < allowed * 9 / 10)
                throw std::runtime_error("the instrument did not give an answer");
        }
        return {};
    }

private:
    int m_link = -1;
};

class Usbtmc final : public Instrument {
public:
    explicit Usbtmc(const std::string &node) : m_node(::open(node.c_str(), O_RDWR | O_NOCTTY))
    {
        if (m_node < 0 && errno == EACCES)
            throw std::runtime_error("you lack the permission for " + node + "; a udev rule can give it");
        if (m_node < 0)
            throw std::runtime_error(node + ": " + std::strerror(errno));
        // Without this, the instrument goes on with a transfer that has timed out.
        std::uint8_t aborts = 1;
        ::ioctl(m_node, USBTMC_IOCTL_AUTO_ABORT, &aborts);
    }
    ~Usbtmc() override { ::close(m_node); }

    void write(const std::string &message, int milliseconds) override
    {
        setTimeout(milliseconds);
        const ssize_t count = ::write(m_node, message.data(), message.size());
        if (count != ssize_t(message.size()))
            throw std::runtime_error(count < 0 ? std::strerror(errno) : "the instrument did not take the command");
    }

    Piece read(std::vector<char> &buffer, int milliseconds) override
    {
        setTimeout(milliseconds);
        const ssize_t count = ::read(m_node, buffer.data(), buffer.size());
        if (count < 0 && errno == ETIMEDOUT)
            return {};
        if (count < 0)
            throw std::runtime_error(std::strerror(errno));
        constexpr std::uint8_t endOfMessage = 1;
        std::uint8_t attributes = endOfMessage;
        ::ioctl(m_node, USBTMC_IOCTL_MSG_IN_ATTR, &attributes);
        return {{buffer.data(), size_t(count)}, (attributes & endOfMessage) != 0};
    }

private:
    void setTimeout(int milliseconds) const
    {
        constexpr int leastOfDriver = 100;
        auto timeout = std::uint32_t(std::max(milliseconds, leastOfDriver));
        ::ioctl(m_node, USBTMC_IOCTL_SET_TIMEOUT, &timeout);
    }

    int m_node;
};

void passAnswerOn(Instrument &instrument, int milliseconds, int reports)
{
    // A full buffer is the only sign from liblxi that more is to come, so no usual answer may have just this size.
    static std::vector<char> buffer(1'000'003);
    Instrument::Piece piece;
    do {
        piece = instrument.read(buffer, milliseconds);
        if (piece.bytes.empty())
            return;
        report(reports, Report::Received, piece.bytes);
    } while (!piece.isLast);
    // The end of a message ends its line too.
    if (piece.bytes.back() != '\n')
        report(reports, Report::Received, "\n");
}

void relay(Instrument &instrument, int writeMilliseconds, int reports)
{
    report(reports, Report::Ready);
    int readMilliseconds = 0;
    for (std::string message; std::getline((std::cin >> readMilliseconds).ignore(), message);) {
        instrument.write(message + '\n', writeMilliseconds);
        report(reports, Report::Sent);
        if (readMilliseconds > 0)
            passAnswerOn(instrument, readMilliseconds, reports);
    }
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 4)
        return EXIT_FAILURE;
    // Ctrl+C stops the run, whose teardown still needs the instrument.
    ::setsid();
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::signal(SIGPIPE, SIG_IGN);
    // What liblxi prints must not get between the reports.
    const int reports = ::dup(STDOUT_FILENO);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    try {
        const int milliseconds = std::stoi(argv[1]);
        std::unique_ptr<Instrument> instrument;
        if (std::string_view(argv[2]) == "vxi11")
            instrument = std::make_unique<Vxi11>(argv[3], argv[4], milliseconds);
        else
            instrument = std::make_unique<Usbtmc>(argv[3]);
        relay(*instrument, milliseconds, reports);
    } catch (const std::exception &failure) {
        report(reports, Report::Ended, failure.what());
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
