// Searching text that is still arriving.

#pragma once

#include "console/transcript.h"

#include <QRegularExpression>

#include <vector>

namespace pinwatch::devices {

struct Sighting {
    TextSpan span;
    QString pattern;
    QString captured; ///< The first group, or else the match
    bool isFailure = false;
    bool mayChange = false; ///< With more text
};

/// One pattern. It remembers how far there can be no match, so that a flood is read only once.
class StreamSearch {
public:
    /// A match within the echo of a line does not count. With `takesWholeEcho` it does if it is all of that line.
    StreamSearch(const QString &pattern, bool takesWholeEcho);

    /// From now on the text seems to begin there.
    void beginAt(qint64 position) { m_floor = m_from = position; }
    std::optional<Sighting> find(const Transcript &transcript);
    qsizetype countIn(const QString &text) const;

    /// These three tell of the latest find(). Whether a match has begun before the position, and lacks only its end.
    bool hasBegunBefore(qint64 position) const { return m_hasBegun && m_from < position; }
    /// Whether there is a match in what may yet turn out to be no echo.
    bool isHeldUp() const { return m_isHeldUp; }
    bool wasInEcho() const { return m_wasInEcho; }

private:
    QRegularExpressionMatch matchIn(const QString &text, qsizetype from, QRegularExpression::MatchType type,
                                    QRegularExpression::MatchOptions options = {}) const;
    QRegularExpressionMatch matchDespiteOpenEnd(const QString &text, qsizetype from, qsizetype searched) const;

    QString m_pattern;
    QRegularExpression m_expression;
    bool m_takesWholeEcho;
    qint64 m_floor = 0;
    qint64 m_from = 0;
    qint64 m_searched = 0;
    bool m_hasBegun = false;
    bool m_isHeldUp = false;
    bool m_wasInEcho = false;
};

/// What a step waits for, and what makes it fail.
class Lookout {
public:
    /// A prompt counts only after the latest line that was sent.
    enum class Wanted { Anywhere, Prompt };

    Lookout(const QString &pattern, const QStringList &fails, Wanted wanted);

    StreamSearch &wanted() { return m_wanted; }
    std::optional<Sighting> look(const Transcript &transcript);
    std::optional<Sighting> firstFailure(const Transcript &transcript);
    bool isHeldUp() const;

private:
    StreamSearch m_wanted;
    std::vector<StreamSearch> m_fails;
    bool m_awaitsSend;
};

} // namespace pinwatch::devices
