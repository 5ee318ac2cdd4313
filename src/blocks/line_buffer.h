#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace pinwatch::blocks {

/// Cuts UTF-8 that arrives in pieces into lines, which end with LF or CR LF.
class LineBuffer {
public:
    /// `source` names where the bytes come from, for the error about a line that is too long.
    explicit LineBuffer(QString source) : m_source(std::move(source)) {}

    void add(const QByteArray &bytes);
    /// Ends the last line if it is unfinished.
    void breakLine()
    {
        if (m_bytes.size() > m_start && !m_bytes.endsWith('\n'))
            add("\n");
    }
    /// Nothing more will come, so what is left is a line even without a line break.
    void end() { m_hasEnded = true; }
    bool hasEnded() const { return m_hasEnded; }

    /// Nothing if no whole line is there yet. Throws for a line of more than 16 MiB.
    std::optional<QString> take();

private:
    QString m_source;
    QByteArray m_bytes;
    qsizetype m_start = 0;
    qsizetype m_searched = 0; ///< There is no line break from m_start up to here
    bool m_hasEnded = false;
};

} // namespace pinwatch::blocks
