#pragma once

#include <QFile>

namespace pinwatch::test {

/// Binary files are not kept in the repository, so scripts/fuzz starts from those that the tests write.
inline void keepAsFuzzSeed(const QString &name, const QByteArray &content)
{
    if (!qEnvironmentVariableIsSet("PINWATCH_FUZZ_SEEDS"))
        return;
    QFile seed(qEnvironmentVariable("PINWATCH_FUZZ_SEEDS") + '/' + name);
    if (!seed.open(QIODevice::WriteOnly) || seed.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(seed.fileName()));
}

} // namespace pinwatch::test
