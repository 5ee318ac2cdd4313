#pragma once

#include <QTemporaryFile>

namespace pinwatch {

/// A temporary file in TMPDIR, for what might not fit in memory. It is made with its first bytes.
class ScratchFile : public QTemporaryFile {
public:
    /// A MachineFault begins with `complaint`, and goes on with " in", the folder and the cause.
    explicit ScratchFile(QString complaint);

    /// Answers where the bytes begin.
    qint64 append(QByteArrayView bytes);
    void readAt(qint64 offset, char *bytes, qint64 size);
    QByteArray readAt(qint64 offset, qint64 size);
    qint64 appended() const { return m_appended; }

private:
    [[noreturn]] void fail(const QString &cause) const;

    QString m_complaint;
    QString m_folder;
    qint64 m_appended = 0;
};

} // namespace pinwatch
