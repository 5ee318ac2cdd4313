#include "core/scratch_file.h"

#include "core/machine_fault.h"

namespace pinwatch {

// QDir::tempPath() is empty for a folder that does not exist, and the file would then be made in the root.
ScratchFile::ScratchFile(QString complaint)
    : m_complaint(std::move(complaint)),
      m_folder(qEnvironmentVariableIsEmpty("TMPDIR") ? QStringLiteral("/tmp") : qEnvironmentVariable("TMPDIR"))
{
    setFileTemplate(m_folder + "/pinwatch.XXXXXX");
}

qint64 ScratchFile::append(QByteArrayView bytes)
{
    if (!(isOpen() || open(ReadWrite | Unbuffered)) || !seek(m_appended))
        fail(errorString());
    // After a short write, QFile knows no cause.
    if (write(bytes.data(), bytes.size()) != bytes.size())
        fail(qt_error_string(errno));
    return std::exchange(m_appended, m_appended + bytes.size());
}

void ScratchFile::readAt(qint64 offset, char *bytes, qint64 size)
{
    if (!seek(offset) || read(bytes, size) != size)
        fail("the temporary file is cut short");
}

QByteArray ScratchFile::readAt(qint64 offset, qint64 size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    readAt(offset, bytes.data(), size);
    return bytes;
}

void ScratchFile::fail(const QString &cause) const
{
    throw MachineFault("%1 in %2: %3", m_complaint, m_folder, cause);
}

} // namespace pinwatch
