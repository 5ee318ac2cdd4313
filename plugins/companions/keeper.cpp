// pinwatch-keeper TERMINAL PROGRAM [ARGUMENT...]
//
// Runs a program on a pseudo-terminal, and sees to it that neither it nor anything that it starts outlives Pinwatch.
// Pinwatch could not do so itself when it is killed. The keeper notices that as the end of its standard input. Orphans
// become its children, so not even a daemon gets away.
//
// With - for the terminal, the keeper stands in for the program: that gets its descriptors and its SIGINT, and the
// keeper ends as the program did. The death of Pinwatch then comes as a signal.

#include "reports.h"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace {

using namespace pinwatch::companions;
using namespace std::chrono_literals;

/// Returns only if that fails. Without a terminal, it keeps the keeper's descriptors and session.
void becomeProgram(const char *terminal, char **words)
{
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < NSIG; ++number)
        ::signal(number, SIG_DFL);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    if (terminal) {
        ::setsid();
        const int descriptor = ::open(terminal, O_RDWR | O_CLOEXEC);
        if (descriptor < 0 || ::ioctl(descriptor, TIOCSCTTY, 0) < 0)
            return;
        for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            ::dup2(descriptor, standard);
    }
    ::execv(words[0], words);
}

/// Negative if it cannot be started, and errno says why.
pid_t startProgram(const char *terminal, char **words)
{
    std::array<int, 2> failure{};
    if (::pipe2(failure.data(), O_CLOEXEC) < 0)
        return -1;
    const pid_t program = ::fork();
    if (program == 0) {
        becomeProgram(terminal, words);
        const int cause = errno;
        ::_exit(::write(failure[1], &cause, sizeof cause) > 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int cause = errno;
    ::close(failure[1]);
    const bool hasFailed = program < 0 || ::read(failure[0], &cause, sizeof cause) > 0;
    ::close(failure[0]);
    errno = cause;
    return hasFailed ? -1 : program;
}

/// How the program ended; empty if it is Pinwatch that is done.
std::string awaitEnd(pid_t program, int signals)
{
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {signals, POLLIN, 0}}};
    while (::poll(watched.data(), watched.size(), -1) > 0 && watched[0].revents == 0) {
        signalfd_siginfo caught{};
        if (::read(signals, &caught, sizeof caught) < 0 || caught.ssi_signo != SIGCHLD)
            return "was told to end";
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program && WIFEXITED(status))
                return "ended with exit code " + std::to_string(WEXITSTATUS(status));
            if (ended == program)
                return "was ended by signal " + std::to_string(WTERMSIG(status)) + " (" +
                       ::strsignal(WTERMSIG(status)) + ')';
        }
    }
    return {};
}

std::vector<pid_t> ownChildren()
{
    std::vector<pid_t> children;
    std::error_code ignored;
    for (const auto &process : std::filesystem::directory_iterator("/proc", ignored)) {
        const auto id = pid_t(std::strtol(process.path().filename().c_str(), nullptr, 10));
        if (id <= 0)
            continue;
        // "id (name) state parent ...", where the name may hold anything.
        std::string status;
        std::getline(std::ifstream(process.path() / "stat"), status, '\0');
        char state = 0;
        pid_t parent = 0;
        std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent;
        if (parent == ::getpid())
            children.push_back(id);
    }
    return children;
}

/// The end of each child makes its own children the keeper's, so this goes on until there is none.
void endDescendants()
{
    const auto start = std::chrono::steady_clock::now();
    std::set<pid_t> asked;
    while (true) {
        pid_t ended = 0;
        do
            ended = ::waitpid(-1, nullptr, WNOHANG);
        while (ended > 0);
        const auto waited = std::chrono::steady_clock::now() - start;
        // One that is stuck in a driver, or belongs to another user, cannot be killed.
        if (ended < 0 || waited > 2s)
            return;
        for (const pid_t child : ownChildren()) {
            if (waited > 250ms) {
                ::kill(child, SIGKILL);
            } else if (asked.insert(child).second) {
                // An interactive shell ignores SIGTERM.
                ::kill(child, SIGTERM);
                ::kill(child, SIGHUP);
            }
        }
        std::this_thread::sleep_for(2ms);
    }
}

/// The program's status from waitpid(), or that of the signal that tells the keeper to end.
int awaitStatus(pid_t program, const sigset_t &awaited)
{
    while (true) {
        const int number = ::sigwaitinfo(&awaited, nullptr);
        if (number == SIGTERM || number == SIGHUP)
            return W_EXITCODE(0, number);
        if (number == SIGINT)
            ::kill(program, SIGINT);
        int status = 0;
        for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program)
                return status;
        }
    }
}

int standIn(char **words, const sigset_t &awaited)
{
    constexpr int cannotExecute = 126;
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    const pid_t program = startProgram(nullptr, words);
    if (program < 0) {
        std::perror("it cannot be started");
        return cannotExecute;
    }
    const int status = awaitStatus(program, awaited);
    endDescendants();
    if (WIFSIGNALED(status)) {
        // A core dump of the keeper would replace that of the program.
        ::prctl(PR_SET_DUMPABLE, 0);
        ::signal(WTERMSIG(status), SIG_DFL);
        ::raise(WTERMSIG(status));
        ::sigprocmask(SIG_UNBLOCK, &awaited, nullptr);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    // In a session of its own, it is not hit by what is aimed at Pinwatch's group, such as Ctrl+C.
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::signal(SIGPIPE, SIG_IGN);
    ::signal(SIGCHLD, SIG_DFL);
    sigset_t awaited;
    ::sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        ::sigaddset(&awaited, number);
    ::sigprocmask(SIG_BLOCK, &awaited, nullptr);
    if (std::string_view(argv[1]) == "-")
        return standIn(argv + 2, awaited);
    const int signals = ::signalfd(-1, &awaited, SFD_CLOEXEC);

    const pid_t program = signals < 0 ? -1 : startProgram(argv[1], argv + 2);
    if (program < 0) {
        report(STDOUT_FILENO, Report::Ended, std::strerror(errno));
        return EXIT_FAILURE;
    }
    report(STDOUT_FILENO, Report::Ready);
    const std::string ending = awaitEnd(program, signals);
    endDescendants();
    report(STDOUT_FILENO, Report::Ended, ending);
    return EXIT_SUCCESS;
}
