#include "console/echoes.h"

#include <algorithm>

namespace pinwatch::devices {
namespace {

enum class Likeness { None, SoFar, Whole };

/// At the edge of the screen, line editors put in a space, a backspace or a line end, or print a character again.
Likeness compareWithEcho(QStringView text, QStringView line, qsizetype &size)
{
    constexpr int mostAtOneEdge = 3;
    qsizetype repeated = 0;
    int extras = 0;
    for (size = 0; size < text.size();) {
        const QChar each = text[size++];
        if (repeated == line.size() && each == u'\n')
            return Likeness::Whole;
        if (repeated < line.size() && each == line[repeated]) {
            ++repeated;
            extras = 0;
            continue;
        }
        // A short line that is followed by its last character, such as 1 by 11, is more likely an answer.
        constexpr qsizetype shortestWithRepeat = 8;
        const bool isRepeat = repeated > 0 && line.size() >= shortestWithRepeat && each == line[repeated - 1];
        const bool isOfEdge = isRepeat || each == u' ' || each == u'\n' || each == u'\b';
        if (repeated == 0 || !isOfEdge || ++extras > mostAtOneEdge)
            return Likeness::None;
    }
    return Likeness::SoFar;
}

bool mayPrecedeEcho(QStringView text)
{
    if (text.endsWith(u' '))
        text.chop(1);
    return text.isEmpty() || QStringView(u"\n>#$%:]").contains(text.back());
}

/// False if it can no longer come.
bool lookForEcho(Echoes::Echo &echo, const QString &text, qint64 begin)
{
    echo.span.reset();
    for (qsizetype at = std::max<qint64>(echo.searchFrom - begin, 0); at < text.size(); ++at) {
        echo.searchFrom = begin + at;
        if (text[at].isSpace())
            continue;
        const bool isLastChance = echo.searchFrom >= echo.lateUntil;
        qsizetype size = 0;
        const Likeness likeness = isLastChance || mayPrecedeEcho(QStringView(text).first(at))
                                      ? compareWithEcho(QStringView(text).sliced(at), echo.line, size)
                                      : Likeness::None;
        if (likeness != Likeness::None) {
            echo.span = TextSpan{echo.searchFrom, echo.searchFrom + size};
            echo.isComplete = likeness == Likeness::Whole;
            return true;
        }
        if (isLastChance)
            return false;
    }
    return true;
}

} // namespace

void Echoes::expect(const QString &line, qint64 position, bool mayBeLate)
{
    constexpr qsizetype mostExpected = 100;
    constexpr qint64 mostBeforeEcho = 1 << 14;
    if (line.trimmed().isEmpty())
        return;
    m_echoes.append(
        {.line = line.trimmed(), .searchFrom = position, .lateUntil = mayBeLate ? position + mostBeforeEcho : 0});
    if (m_echoes.size() > mostExpected)
        m_echoes.removeFirst();
}

void Echoes::look(const QString &text, qint64 begin)
{
    QList<Echo> kept;
    for (Echo echo : std::as_const(m_echoes)) {
        // A line that is sent again gets an echo of its own.
        for (const Echo &earlier : std::as_const(kept)) {
            if (!echo.isComplete && earlier.isComplete && earlier.line == echo.line)
                echo.searchFrom = std::max(echo.searchFrom, earlier.span->to);
        }
        const bool isPast = echo.span && (echo.isComplete ? echo.span->to <= begin : echo.span->from < begin);
        if (isPast || (!echo.isComplete && !lookForEcho(echo, text, begin)))
            continue;
        m_wasAnySeen = m_wasAnySeen || echo.isComplete;
        kept.append(echo);
    }
    m_echoes = kept;
}

void Echoes::giveUpUnfinished()
{
    m_echoes.removeIf([](const Echo &echo) { return echo.span && !echo.isComplete; });
}

const Echoes::Echo *Echoes::around(TextSpan span) const
{
    for (const Echo &echo : m_echoes) {
        if (echo.span && echo.span->from <= span.from && span.to <= echo.span->to)
            return &echo;
    }
    return nullptr;
}

std::optional<qint64> Echoes::endOfEchoAfter(qint64 position) const
{
    if (m_echoes.isEmpty() || !m_echoes.last().isComplete || m_echoes.last().span->from < position)
        return std::nullopt;
    return m_echoes.last().span->to;
}

} // namespace pinwatch::devices
