#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace pinwatch::devices {

/// A stretch of a console's text. Positions count characters from the start of the run.
struct TextSpan {
    qint64 from = 0;
    qint64 to = 0;
    bool operator==(const TextSpan &) const = default;
};

/// Finds where a console repeats the lines that it was sent, also if its line editor wraps them.
class Echoes {
public:
    struct Echo {
        QString line;
        qint64 searchFrom = 0;
        /// Other lines may come first until here. Otherwise only blanks may.
        qint64 lateUntil = 0;
        std::optional<TextSpan> span; ///< With its line end
        bool isComplete = false;      ///< If not, the span reaches to the end of the text, and may turn out to be none
    };

    /// The line was sent when the text had come as far as `position`.
    void expect(const QString &line, qint64 position, bool mayBeLate);
    /// `text` begins at that position.
    void look(const QString &text, qint64 begin);
    /// What has begun like an echo and then fell silent is none.
    void giveUpUnfinished();
    void clear() { m_echoes.clear(); }

    /// The echo within which the span lies; null if there is none.
    const Echo *around(TextSpan span) const;
    /// Where the echo of a line sent at or after `position` ends, if it has come.
    std::optional<qint64> endOfEchoAfter(qint64 position) const;
    bool wasAnySeen() const { return m_wasAnySeen; }

private:
    QList<Echo> m_echoes;
    bool m_wasAnySeen = false;
};

} // namespace pinwatch::devices
