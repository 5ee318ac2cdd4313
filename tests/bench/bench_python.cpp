// Links: Qt6::Core
// A python.call, beside a line that goes to a Python process through a pipe and comes straight back.

#include "bench/measure.h"
#include "bench/programs.h"
#include "support/scratch_folder.h"

#include <array>

#include <sys/wait.h>
#include <unistd.h>

using namespace pinwatch;

namespace {

constexpr int calls = 100'000;
const char *const python = "/usr/bin/python3";

double secondsOfBareTrips()
{
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    if (::pipe(there.data()) != 0 || ::pipe(back.data()) != 0)
        qFatal("cannot make pipes");
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(there[0], STDIN_FILENO);
        ::dup2(back[1], STDOUT_FILENO);
        ::close(there[1]);
        ::execl(python, python, "-c", "import os\nwhile line := os.read(0, 99): os.write(1, line)", nullptr);
        ::_exit(1);
    }
    ::close(back[1]);
    const double seconds = bench::quickest([&] {
        std::array<char, 4> line{'1', '.', '5', '\n'};
        for (int call = 0; call < calls; ++call) {
            if (::write(there[1], line.data(), line.size()) < 0 || ::read(back[0], line.data(), line.size()) <= 0)
                qFatal("Python has ended");
        }
    });
    ::close(there[1]);
    ::waitpid(child, nullptr, 0);
    return seconds;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const test::ScratchFolder folder;
    folder.write("driver.py", "def echo(x): return x");
    const auto secondsOf = [&](int count) {
        const QString text = QString(R"(pinwatch: 1
diagrams:
  d:
    steps:
      s: {block: values.range, with: {from: 1, to: %1}}
      c: {block: python.call, with: {file: driver.py, function: echo, inputs: [x], python: %2}, from: {x: s.out}}
    probes: {p: {pin: c.out, type: min-count, count: %1}}
)")
                                 .arg(count)
                                 .arg(python);
        const QString suite = folder.write("s.pinwatch.yaml", text.toUtf8());
        return bench::quickest([&] { bench::outputOf(bench::cliPath(), {"run", suite}); });
    };
    const double ours = secondsOf(calls + 1) - secondsOf(1);
    bench::printRatio("A python.call / a bare round trip through a pipe", ours / calls * 1e6,
                      secondsOfBareTrips() / calls * 1e6, 3, "us");
}
