#include "console/lookout.h"

#include "core/error.h"
#include "core/value_text.h"
#include "settings/console_pattern.h"

#include <algorithm>

namespace pinwatch::devices {

// An empty match would need nothing to come at all. PCRE cannot be interrupted, so it gets an allowance; and its
// compiled code runs out of stack on long texts.
StreamSearch::StreamSearch(const QString &pattern, bool takesWholeEcho)
    : m_pattern(pattern),
      m_expression("(*NOTEMPTY)(*NO_JIT)(*LIMIT_HEAP=131072)(*LIMIT_MATCH=50000000)" + pattern,
                   QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption),
      m_takesWholeEcho(takesWholeEcho)
{
    if (const QString problem = consolePatternProblem(pattern); !problem.isEmpty())
        throw Error(problem);
}

QRegularExpressionMatch StreamSearch::matchIn(const QString &text, qsizetype from, QRegularExpression::MatchType type,
                                              QRegularExpression::MatchOptions options) const
{
    QRegularExpressionMatch match = m_expression.match(text, from, type, options);
    if (!match.isValid())
        throw Error("the regular expression %1 takes too many steps", briefText(m_pattern));
    return match;
}

/// An attempt at `from` has run into the end of the text. What would match if nothing more came?
QRegularExpressionMatch StreamSearch::matchDespiteOpenEnd(const QString &text, qsizetype from, qsizetype searched) const
{
    constexpr qsizetype longAttempt = 4096;
    constexpr auto normal = QRegularExpression::NormalMatch;
    if (text.size() - from < longAttempt)
        return matchIn(text, from, normal);
    // To try every later start of something like [\s\S]*done would take the square of the time. Only another
    // alternative can succeed there, and only in the text that is new.
    QRegularExpressionMatch match = matchIn(text, from, normal, QRegularExpression::AnchorAtOffsetMatchOption);
    if (match.hasMatch() || !m_pattern.contains('|'))
        return match;
    const qsizetype recent = std::max(from, searched - longAttempt);
    return matchIn(text, recent - (text[recent].isLowSurrogate() ? 1 : 0), normal);
}

std::optional<Sighting> StreamSearch::find(const Transcript &transcript)
{
    const qint64 origin = std::max(m_floor, transcript.begin());
    const QString text =
        QString::fromRawData(transcript.text().constData() + (origin - transcript.begin()), transcript.end() - origin);
    m_hasBegun = m_isHeldUp = false;
    for (m_from = std::max(m_from, origin); m_from < transcript.end();) {
        QRegularExpressionMatch match = matchIn(text, m_from - origin, QRegularExpression::PartialPreferFirstMatch);
        m_hasBegun = match.hasPartialMatch();
        if (!m_hasBegun && !match.hasMatch()) {
            m_from = transcript.end();
            break;
        }
        if (m_hasBegun) {
            m_from = std::max(m_from, origin + match.capturedStart());
            match = matchDespiteOpenEnd(text, m_from - origin, m_searched - origin);
        }
        if (!match.hasMatch())
            break;
        const TextSpan span{origin + match.capturedStart(), origin + match.capturedEnd()};
        const Echoes::Echo *echo = transcript.echoes().around(span);
        if (!echo || (m_takesWholeEcho && span.from == echo->span->from && match.capturedLength() >= echo->line.size()))
            return Sighting{.span = span,
                            .pattern = m_pattern,
                            .captured = match.capturedView(std::min(1, m_expression.captureCount())).toString(),
                            .mayChange = m_hasBegun};
        m_isHeldUp = !echo->isComplete;
        if (m_isHeldUp)
            return std::nullopt;
        m_wasInEcho = true;
        m_hasBegun = false;
        m_from = std::max(span.to, m_from + 1);
    }
    m_searched = transcript.end();
    return std::nullopt;
}

qsizetype StreamSearch::countIn(const QString &text) const
{
    qsizetype count = 0;
    for (QRegularExpressionMatchIterator each = m_expression.globalMatch(text); each.hasNext(); each.next())
        ++count;
    return count;
}

Lookout::Lookout(const QString &pattern, const QStringList &fails, Wanted wanted)
    : m_wanted(pattern, wanted == Wanted::Anywhere), m_awaitsSend(wanted == Wanted::Prompt)
{
    for (const QString &fail : fails)
        m_fails.emplace_back(fail, false);
}

std::optional<Sighting> Lookout::firstFailure(const Transcript &transcript)
{
    std::optional<Sighting> first;
    for (StreamSearch &fail : m_fails) {
        std::optional<Sighting> seen = fail.find(transcript);
        if (seen && (!first || seen->span.from < first->span.from))
            first = std::move(seen);
    }
    if (first)
        first->isFailure = true;
    return first;
}

std::optional<Sighting> Lookout::look(const Transcript &transcript)
{
    if (m_awaitsSend && transcript.sentAt()) {
        m_wanted.beginAt(*transcript.sentAt());
        m_awaitsSend = false;
    }
    std::optional<Sighting> match;
    if (!m_awaitsSend)
        match = m_wanted.find(transcript);
    std::optional<Sighting> failure = firstFailure(transcript);
    if (failure && (!match || failure->span.from < match->span.to)) {
        // A match that has failed must not serve the next step.
        if (match && !match->mayChange)
            failure->span.to = std::max(failure->span.to, match->span.to);
        return failure;
    }
    for (const StreamSearch &fail : m_fails) {
        if (match && fail.hasBegunBefore(match->span.to))
            match->mayChange = true;
    }
    return match;
}

bool Lookout::isHeldUp() const
{
    return m_wanted.isHeldUp() || std::ranges::any_of(m_fails, &StreamSearch::isHeldUp);
}

} // namespace pinwatch::devices
