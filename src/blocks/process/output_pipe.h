#pragma once

#include <QFile>
#include <QSocketNotifier>

#include <functional>
#include <memory>

namespace pinwatch::blocks {

/// A pipe that a program writes to. QProcess would read its own pipes without limit; this one is read only on request,
/// so a program that writes faster than its lines are used has to wait.
class OutputPipe {
public:
    /// `onReadable` is called once there is something to read, and again only after the next read().
    explicit OutputPipe(const std::function<void()> &onReadable);

    int writingEnd() const { return m_writingEnd.handle(); }
    /// For when the program has its own copy.
    void closeWritingEnd() { m_writingEnd.close(); }

    /// Takes all that the pipe holds at this moment, and never waits.
    QByteArray read();

private:
    QFile m_readingEnd;
    QFile m_writingEnd;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace pinwatch::blocks
