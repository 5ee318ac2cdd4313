#include "smalltalk/patterns.h"

#include "core/error.h"

#include <QCache>
#include <QRegularExpression>

namespace pinwatch::smalltalk {
namespace {

/// `pattern` anchored at both ends, giving up after so many steps.
const QRegularExpression &boundedRegex(Machine &machine, const QString &pattern, int steps)
{
    constexpr int mostKept = 64;
    thread_local QCache<std::pair<QString, int>, QRegularExpression> compiled(mostKept);
    if (const QRegularExpression *known = compiled.object({pattern, steps}))
        return *known;
    machine.spend(2000 + 100 * pattern.size());
    if (const QRegularExpression alone(pattern); !alone.isValid())
        throw Error("'%1' is not a regular expression: %2", shortened(pattern), alone.errorString());
    // PCRE's compiled code counts fewer of its steps than its interpreter, and runs out of stack on long texts.
    auto *made = new QRegularExpression(fill("(*NO_JIT)(*NO_AUTO_POSSESS)(*LIMIT_HEAP=131072)(*LIMIT_MATCH=%1)%2",
                                             steps, QRegularExpression::anchoredPattern(pattern)),
                                        QRegularExpression::DotMatchesEverythingOption |
                                            QRegularExpression::UseUnicodePropertiesOption);
    compiled.insert({pattern, steps}, made);
    return *made;
}

/// Whether one step of PCRE may read any amount of text: look-arounds and their like, possessive and long repeats,
/// and back references.
bool mayRescan(const QString &pattern)
{
    static const QRegularExpression rescanning(R"(\((\?[^:]|\*)|[*+?}]\+|\{\d{3}|\\[1-9gkX])");
    return pattern.contains(rescanning);
}

} // namespace

qsizetype findPart(Machine &machine, const QString &text, const QString &part, qsizetype from)
{
    if (part.isEmpty())
        return from;
    for (qsizetype at = from; at + part.size() <= text.size(); ++at) {
        const qsizetype same = std::mismatch(part.begin(), part.end(), text.begin() + at).first - part.begin();
        machine.spend(same / 8 + int(at % 4 == 0));
        if (same == part.size())
            return at;
    }
    return -1;
}

bool matchesPattern(Machine &machine, const Items &pattern, const Items &text)
{
    const auto wanted = [&](std::int64_t index) { return index < pattern.size() ? pattern[index].bits() : -1; };
    std::int64_t at = 0;
    std::int64_t afterStar = -1;
    std::int64_t starEnd = 0;
    for (std::int64_t i = 0; i < text.size(); machine.spend(1)) {
        const std::int64_t next = wanted(at++);
        if (next == '*') {
            afterStar = at;
            starEnd = i;
        } else if (next == '#' || next == text[i].bits()) {
            ++i;
        } else if (afterStar >= 0) {
            at = afterStar;
            i = ++starEnd;
        } else {
            return false;
        }
    }
    while (wanted(at) == '*')
        ++at;
    return at == pattern.size();
}

bool matchesRegex(Machine &machine, const QString &pattern, const QString &text)
{
    // PCRE cannot be interrupted and does not say how many steps it took, so it gets a rising allowance.
    constexpr int mostSteps = 10'000'000;
    for (int steps = 100; steps <= mostSteps; steps *= 10) {
        const bool stepsAreLong = text.size() > 100 && mayRescan(pattern);
        machine.spend(steps * (stepsAreLong ? text.size() / 16 : 1) + text.size() + pattern.size());
        const QRegularExpressionMatch match = boundedRegex(machine, pattern, steps).match(text);
        if (match.isValid())
            return match.hasMatch();
    }
    throw Error("the regular expression '%1' takes more than the limit of 10 million steps", shortened(pattern));
}

} // namespace pinwatch::smalltalk
