#include "editor/session/viewed_signal.h"

#include "core/units.h"
#include "core/value_text.h"
#include "editor/session/state_tally.h"
#include "results/results.h"

namespace pinwatch {
namespace {

/// Calls `visit` with each sample in that time, for as long as it answers true.
template <class Visit>
void visitSamples(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint, const Visit &visit)
{
    const Series &samples = signal.samples;
    const qint64 end = signal.isOrdered ? samples.indexAt(std::nextafter(time.to, HUGE_VAL)) : samples.size();
    SeriesCursor cursor(samples);
    for (qint64 index = signal.isOrdered ? samples.indexAt(time.from) : 0; index < end; ++index) {
        if (checkpoint && index % qint64(Page::capacity) == 0)
            checkpoint();
        if (const Sample &sample = cursor[index]; time.contains(sample.time) && !visit(sample))
            return;
    }
}

/// The text that repeats across `time`, where a recording keeps no sample of it.
Value textHeldAt(const Series &samples, double time)
{
    const qint64 next = samples.indexAt(time);
    if (next == 0 || next == samples.size())
        return {};
    SeriesCursor cursor(samples);
    const Value before = cursor[next - 1].value;
    return before.isText() && before == cursor[next].value ? before : Value();
}

void noteOnce(Array &values, const Value &value)
{
    if (std::ssize(values) <= Readings::statesKept && std::ranges::find(values, value) == values.end())
        values.push_back(value);
}

/// NaN if it is no number that the signal can be compared with.
double thresholdFor(const ViewedSignal &signal, const QString &text)
{
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    if (const std::optional<Value> number = parseNumber(text))
        return number->toDouble();
    const std::optional<Quantity> quantity = quantityIn(text);
    if (!quantity)
        return NAN;
    const Conversion conversion = conversionBetween(quantity->unit, signal.unit);
    return conversion.fits() ? conversion(quantity->number).toDouble() : NAN;
}

/// Calls `visit` with each pair, until it answers false.
template <class Visit>
void visitPairs(const ViewedSignal &x, const ViewedSignal &y, Span time, const Checkpoint &checkpoint,
                const Visit &visit)
{
    SeriesCursor xs(x.samples);
    qint64 next = 0;
    double held = NAN;
    visitSamples(y, time, checkpoint, [&](const Sample &sample) {
        // Samples that share a time stamp pair off in their order.
        while (next < x.samples.size() && xs[next].time <= sample.time) {
            held = heightOf(xs[next].value);
            if (xs[next++].time == sample.time)
                break;
        }
        const Point pair{held, heightOf(sample.value)};
        return !std::isfinite(pair.time) || !std::isfinite(pair.height) || visit(pair);
    });
}

} // namespace

QList<ViewedSignal> signalsOfCase(const CaseResult &result)
{
    QList<ViewedSignal> all;
    const auto add = [&](const QString &name, const QString &unit, const Series &samples) {
        if (samples.isEmpty() || std::ranges::find(all, name, &ViewedSignal::name) != all.end())
            return;
        all.append({.name = name,
                    .unit = unit,
                    .samples = samples,
                    .isWhole = true,
                    .hasUnnamedStates = StateTally().areStates(samples, unit)});
    };
    for (const ProbeResult &probe : result.probes)
        add(probe.name, probe.unit, probe.samples);
    for (const Curve &curve : result.signals)
        add(curve.name, curve.unit, curve.samples);
    return all;
}

Readings readingsOf(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint)
{
    Readings readings;
    const bool isDiscrete = signal.isDiscrete();
    const bool isText = signal.isText();
    if (const Value held = isDiscrete ? textHeldAt(signal.samples, time.from) : Value(); !held.isNil())
        readings.states.push_back(held);
    StatisticsGatherer gatherer;
    double previous = NAN;
    double previousTime = NAN;
    visitSamples(signal, time, checkpoint, [&](const Sample &sample) {
        readings.longestGap = std::fmax(readings.longestGap, sample.time - std::exchange(previousTime, sample.time));
        const double height = isText ? NAN : heightOf(sample.value);
        gatherer.add(height);
        if (std::isfinite(height))
            readings.largestStep = std::fmax(readings.largestStep, std::abs(height - std::exchange(previous, height)));
        else if (!isDiscrete)
            ++readings.notFinite;
        if (!isDiscrete && sample.value.isText()) {
            ++readings.textCount;
            noteOnce(readings.texts, sample.value);
        }
        noteOnce(readings.states, sample.value);
        return true;
    });
    readings.statistics = gatherer.result();
    return readings;
}

std::optional<double> firstTimeWhen(const ViewedSignal &signal, const QString &relation, const QString &value,
                                    const Checkpoint &checkpoint)
{
    const QString text = value.trimmed();
    const double threshold = thresholdFor(signal, text);
    const bool takesHigher = relation == ">=";
    const bool takesLower = relation == "<=";
    std::optional<double> found;
    visitSamples(signal, allTime, checkpoint, [&](const Sample &sample) {
        const double height = heightOf(sample.value);
        if (height == threshold || (takesHigher && height > threshold) || (takesLower && height < threshold) ||
            (sample.value.isText() && sample.value.text() == text))
            found = sample.time;
        return !found;
    });
    return found;
}

Pairs pairsOf(const ViewedSignal &x, const ViewedSignal &y, Span time, const Checkpoint &checkpoint)
{
    constexpr qint64 mostJoined = 20'000;
    Pairs pairs;
    Extremes reach;
    qint64 count = 0;
    visitPairs(x, y, time, checkpoint, [&](Point pair) {
        reach.add(pair);
        if (++count <= mostJoined)
            pairs.points.append(pair.time, pair.height);
        return true;
    });
    if (count <= mostJoined)
        return pairs;

    constexpr std::size_t spots = 500;
    const auto spotOf = [](double position, double from, double to) {
        const double share = (position - from) / (to - from);
        return share > 0 ? std::size_t(std::min(share, 1.0) * (spots - 1)) : 0;
    };
    pairs = {.areThinned = true};
    std::vector<bool> isTaken(spots * spots);
    visitPairs(x, y, time, checkpoint, [&](Point pair) {
        const std::size_t spot = spotOf(pair.time, reach.begin, reach.end) * spots +
                                 spotOf(pair.height, reach.lowest.height, reach.highest.height);
        if (!isTaken[spot])
            pairs.points.append(pair.time, pair.height);
        isTaken[spot] = true;
        return true;
    });
    return pairs;
}

} // namespace pinwatch
