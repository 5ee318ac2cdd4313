#include "blocks/process/output_pipe.h"

#include "core/error.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace pinwatch::blocks {

OutputPipe::OutputPipe(const std::function<void()> &onReadable)
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error("cannot make a pipe: %1", qt_error_string(errno));
    m_readingEnd.open(ends[0], QIODevice::ReadOnly, QFile::AutoCloseHandle);
    m_writingEnd.open(ends[1], QIODevice::WriteOnly, QFile::AutoCloseHandle);
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    m_notifier.setSocket(ends[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, onReadable] {
        m_notifier.setEnabled(false);
        onReadable();
    });
}

QByteArray OutputPipe::read()
{
    int held = 0;
    ::ioctl(m_readingEnd.handle(), FIONREAD, &held);
    // The notifier will tell of the pipe's end.
    if (held == 0 && m_notifier.isEnabled())
        return {};
    // At least one byte is asked for, as only that tells an empty pipe from one that has no writer left.
    QByteArray bytes(std::max(held, 1), Qt::Uninitialized);
    const ssize_t count = ::read(m_readingEnd.handle(), bytes.data(), bytes.size());
    m_notifier.setEnabled(count != 0);
    bytes.truncate(std::max<ssize_t>(count, 0));
    return bytes;
}

} // namespace pinwatch::blocks
