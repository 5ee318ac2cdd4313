// Running pinwatch-cli and its peers from a benchmark.

#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include <cstdio>

#include <sys/resource.h>

namespace pinwatch::bench {

inline QString cliPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/pinwatch-cli");
}

/// Peers are large, so they are installed on request, outside the checkout.
inline QString peerFolder(const QString &name)
{
    return qEnvironmentVariable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/pinwatch-peers/" + name;
}

/// Whether the peer's file is there. If not, says how to get it.
inline bool hasPeer(const QString &file, const QString &command)
{
    if (!QFileInfo::exists(file))
        std::printf("Skipped, as the peer is not installed. To get it: %s\n", qPrintable(command));
    return QFileInfo::exists(file);
}

/// Its standard output. A program that does not end as expected ends the benchmark: its time would mean nothing.
inline QByteArray outputOf(const QString &program, const QStringList &arguments, int exitCode = 0)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != exitCode)
        qFatal("%s ended with %d: %s", qPrintable(program), process.exitCode(),
               process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

inline double peakMemoryOfChildrenInMiB()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_maxrss) / 1024;
}

} // namespace pinwatch::bench
