// Trace steps worked out in the plainest way: times are whole ticks, so nothing is rounded, and every question is
// answered by looking through all samples again.

#pragma once

#include "core/verdict.h"

#include <array>
#include <climits>
#include <functional>
#include <numeric>
#include <set>

namespace pinwatch::test::brute {

/// A tick, and which of the samples at that tick.
using Place = std::pair<int, int>;

struct Reading {
    Place place;
    int value = 0;
};
using Trace = std::array<std::vector<Reading>, 3>;

struct Span {
    Place from;
    Place to; ///< Not included
    bool isCut = false;
    bool isAllData = false;
};

inline std::optional<int> valueAt(const std::vector<Reading> &signal, Place place)
{
    std::optional<int> value;
    for (const Reading &each : signal) {
        if (each.place <= place)
            value = each.value;
    }
    return value;
}

/// What a condition can look at.
struct View {
    const Trace &trace;
    Span span;
    Place place;
    Place before;

    int now(int signal) const { return *valueAt(trace[signal], place); }
    int previous(int signal) const { return *valueAt(trace[signal], before); }
    std::vector<int> all(int signal) const
    {
        std::vector<int> values;
        if (const auto first = valueAt(trace[signal], span.from))
            values.push_back(*first);
        for (const Reading &each : trace[signal]) {
            if (each.place > span.from && each.place < span.to)
                values.push_back(each.value);
        }
        return values;
    }
};

struct Condition {
    QString code;
    std::vector<int> signals;
    std::function<bool(const View &)> holds;
};

struct Truth {
    Place place;
    bool isTrue = false;
};

inline bool hasValues(const Condition &condition, const Trace &trace, Place place)
{
    return std::ranges::all_of(condition.signals,
                               [&](int signal) { return valueAt(trace[signal], place).has_value(); });
}

inline std::vector<Truth> truths(const Condition &condition, const Trace &trace, const Span &span)
{
    std::set<Place> places{span.from};
    for (const int signal : condition.signals) {
        for (const Reading &each : trace[signal]) {
            if (each.place >= span.from && each.place < span.to)
                places.insert(each.place);
        }
    }
    std::vector<Truth> found;
    std::optional<Place> before;
    for (const Place &place : places) {
        if (!hasValues(condition, trace, place))
            continue;
        if (before || !condition.code.contains("previous"))
            found.push_back({place, condition.holds({trace, span, place, before.value_or(place)})});
        before = place;
    }
    return found;
}

/// The longest spans in which the condition is `wanted`.
inline std::vector<Span> stretches(const std::vector<Truth> &points, bool wanted, const Span &span)
{
    std::vector<Span> found;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i].isTrue != wanted || (i > 0 && points[i - 1].isTrue == wanted))
            continue;
        std::size_t end = i;
        while (end < points.size() && points[end].isTrue == wanted)
            ++end;
        found.push_back({points[i].place, end < points.size() ? points[end].place : span.to, end == points.size()});
    }
    return found;
}

inline int length(const Span &span)
{
    return span.to.first - span.from.first;
}

/// `ticks` is `for` or `tolerate`; negative if it is not given.
inline Verdict calculate(const std::vector<Truth> &points, bool isOnce, int ticks, const Span &span)
{
    if (points.empty())
        return Verdict::Inconclusive;
    for (const Span &stretch : stretches(points, isOnce, span)) {
        if (isOnce ? length(stretch) >= ticks : length(stretch) > ticks)
            return isOnce ? Verdict::Success : Verdict::Failed;
    }
    if (isOnce)
        return span.isCut ? Verdict::Inconclusive : Verdict::Failed;
    const bool recovers = span.isAllData ? points.back().isTrue : std::ranges::any_of(points, &Truth::isTrue);
    return recovers ? Verdict::Success : Verdict::Inconclusive;
}

inline std::vector<Span> fromUntil(const std::vector<Truth> &from, const std::vector<Truth> &until, const Span &span)
{
    std::vector<Span> found;
    for (const Truth &start : from) {
        if (!start.isTrue || (!found.empty() && start.place <= found.back().to))
            continue;
        const auto end =
            std::ranges::find_if(until, [&](const Truth &each) { return each.isTrue && each.place > start.place; });
        found.push_back({start.place, end == until.end() ? span.to : end->place, end == until.end()});
    }
    return found;
}

inline std::vector<Span> windows(const std::vector<Truth> &at, int start, int end, const Span &span)
{
    std::vector<Span> found;
    for (const Span &stretch : stretches(at, true, span)) {
        const Place from = start == 0 ? stretch.from : Place{stretch.from.first + start, 0};
        const Place to{stretch.from.first + end, INT_MAX};
        found.push_back({std::clamp(from, span.from, span.to), std::clamp(to, span.from, span.to),
                         from.first < span.from.first || to > span.to});
    }
    return found;
}

/// Adds the latencies in ticks.
inline Verdict respond(const Condition &when, const Condition &then, const Trace &trace, const Span &span, int min,
                       int max, std::vector<int> &latencies)
{
    std::vector<Truth> answers = truths(then, trace, span);
    const std::vector<Span> stimuli = stretches(truths(when, trace, span), true, span);
    if (stimuli.empty() || answers.empty())
        return Verdict::Inconclusive;
    const Place justBefore{span.from.first, span.from.second - 1};
    if (!then.code.contains("previous") && hasValues(then, trace, justBefore))
        answers.insert(answers.begin(), {justBefore, then.holds({trace, span, justBefore, justBefore})});

    Verdict verdict = Verdict::Success;
    const std::vector<Span> answering = stretches(answers, true, span);
    for (const Span &stimulus : stimuli) {
        const auto answer = std::ranges::find_if(answering, [&](const Span &each) { return each.to > stimulus.from; });
        if (answer == answering.end()) {
            const bool isOverdue = Place{stimulus.from.first + max, 0} < span.to;
            verdict = std::max(verdict, isOverdue ? Verdict::Failed : Verdict::Inconclusive);
        } else if (answer->from < stimulus.from) {
            verdict = std::max(verdict, Verdict::Inconclusive);
        } else {
            latencies.push_back(answer->from.first - stimulus.from.first);
            if (latencies.back() < min || latencies.back() > max)
                verdict = Verdict::Failed;
        }
    }
    return verdict;
}

} // namespace pinwatch::test::brute
