// Links: Qt6::Core
// How the time and memory of pinwatch-cli grow with the cases and values of a run. Build the program first.

#include "bench/measure.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace pinwatch::bench;

namespace {

/// Each case checks values of its own, so that the saved run cannot share them.
void writeSuite(int cases, int values)
{
    QByteArray text = R"(pinwatch: 1
diagrams:
  d:
    steps: {s: {block: values.range, with: {from: {var: first}, to: {var: last}}}}
    probes: {p: {pin: s.out, type: in-interval, min: 0, max: 1e9}}
plan:
)";
    for (int i = 0; i < cases; ++i)
        text += QString("- {case: c%1, diagram: d, variables: {first: %1, last: %2}}\n")
                    .arg(QString::number(i), QString::number(i + values - 1))
                    .toUtf8();
    QFile file("suite.yaml");
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
        qFatal("cannot write the suite");
}

/// Answers the peak of its resident memory in MB.
double runProgram(const QByteArray &options)
{
    QByteArrayList words{QFile::encodeName(QCoreApplication::applicationDirPath() + "/../bin/pinwatch-cli")};
    words += ("run suite.yaml " + options).simplified().split(' ');
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "output.txt", O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        qFatal("%s did not pass", words.join(' ').constData());
    posix_spawn_file_actions_destroy(&quiet);
    return double(usage.ru_maxrss) / 1024;
}

double secondsFor(int cases, const QByteArray &options)
{
    writeSuite(cases, 20);
    return quickest([&] { runProgram(options); });
}

double megabytesFor(int values, const QByteArray &options)
{
    writeSuite(1, values);
    return runProgram(options);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    const QByteArray reports = "--json r.json --junit r.xml --html r.html";
    const QByteArray save = " --save r.pwrun";
    // First, since a child's peak is never below what this process holds when it starts the child.
    for (const auto &[what, options] :
         {std::pair("no report", QByteArray()), {"JSON, JUnit, HTML", reports}, {"saved", save}})
        printRatio(QByteArray("peak memory, 100 million values against 1 million, ") + what,
                   megabytesFor(100'000'000, options), megabytesFor(1'000'000, options), 1.5, "MB");
    for (const auto &[what, options] :
         {std::pair("no report", QByteArray()), {"two jobs", "--jobs 2"}, {"all reports, saved", reports + save}})
        printRatio(QByteArray("10,000 cases against 1,000, ") + what, secondsFor(10'000, options),
                   secondsFor(1'000, options), 12);
}
