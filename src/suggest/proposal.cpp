#include "suggest/proposal.h"

#include "core/doubles.h"
#include "core/tr.h"
#include "probes/learning.h"
#include "recordings/bus_log.h"
#include "suite/graph.h"

#include <set>

namespace pinwatch::suggest {
namespace {

enum class Kind { Duration, Pause, Cycle, Constant, Range, Shape, Mean, Changes, Relation };

/// A check that is worth making, before it has limits.
struct Choice {
    Kind kind;
    qsizetype signal = 0;
    qsizetype partner = 0; ///< Of a relation: the signal x

    bool hasMargin() const { return kind != Kind::Constant && isLearned(); }
    bool isLearned() const { return kind != Kind::Changes && kind != Kind::Pause && kind != Kind::Cycle; }
};

using Signals = QList<GoodSignal>;

bool isConstant(const RunSummaries &runs)
{
    const double value = runs.front().statistics.min;
    return std::ranges::all_of(
        runs, [&](const RunSummary &run) { return run.statistics.min == value && run.statistics.max == value; });
}

/// Whether the runs' mean curve varies more over time than the runs do among themselves.
bool hasShape(const RunSummaries &runs)
{
    if (std::ranges::any_of(runs, [](const RunSummary &run) { return run.curve.empty(); }))
        return false;
    Figures meanCurve;
    Figures variances;
    for (std::size_t slice = 0; slice < RunSummary::sliceCount; ++slice) {
        Figures means;
        for (const RunSummary &run : runs)
            means.push_back(run.curve[slice]);
        meanCurve.push_back(meanOf(means));
        variances.push_back(covarianceOf(means, means));
    }
    constexpr double ofPopulation = (RunSummary::sliceCount - 1.0) / RunSummary::sliceCount;
    return covarianceOf(meanCurve, meanCurve) * ofPopulation > meanOf(variances);
}

bool alwaysMoves(const RunSummaries &runs)
{
    constexpr std::size_t manyValues = 5;
    return std::ranges::all_of(runs, [](const RunSummary &run) { return run.distinctCount >= manyValues; });
}

/// Generous, and not from the rule: it is only to notice that much of a run is missing.
double longestPause(const RunSummaries &runs)
{
    constexpr double manyGaps = 5;
    constexpr double largeShare = 0.25;
    const double pause = std::max(manyGaps * std::ranges::max(runs, {}, &RunSummary::longestGap).longestGap,
                                  largeShare * std::ranges::min(runs, {}, &RunSummary::duration).duration);
    return roundedToDigits(pause, 2);
}

/// For a message of a bus log: one frame may be lost, but not two in a row.
double longestCycle(const RunSummaries &runs)
{
    constexpr double cycles = 2.5;
    return roundedToDigits(cycles * std::ranges::max(runs, {}, &RunSummary::longestGap).longestGap, 2);
}

/// On the signal that lasts longest, which stands for the run.
void chooseDuration(const Signals &signals, std::vector<Choice> &choices)
{
    const auto shortestRun = [](const GoodSignal &signal) {
        return std::ranges::min(signal.runs, {}, &RunSummary::duration).duration;
    };
    const auto longest = std::ranges::max_element(signals, {}, shortestRun);
    if (shortestRun(*longest) > 0)
        choices.push_back({Kind::Duration, longest - signals.begin()});
    if (longestPause(longest->runs) < shortestRun(*longest) && !longest->isSporadic)
        choices.push_back({Kind::Pause, longest - signals.begin()});
}

void chooseRelations(const Signals &signals, std::vector<Choice> &choices)
{
    constexpr std::size_t fewestRuns = 8;
    constexpr double leastCorrelation = 0.9;
    struct Varying {
        qsizetype signal;
        Figures means;
        double deviation;
    };
    std::vector<Varying> varying;
    for (qsizetype index = 0; index < signals.size() && signals[index].runs.size() >= fewestRuns; ++index) {
        Figures means = figuresOf(signals[index].runs, &Statistics::mean);
        const double deviation = std::sqrt(covarianceOf(means, means));
        if (deviation > floorOf(signals[index].runs) && !signals[index].isMessage)
            varying.push_back({index, std::move(means), deviation});
    }
    std::set<std::pair<qsizetype, qsizetype>> pairs;
    for (const Varying &one : varying) {
        const auto closeness = [&](const Varying &other) {
            return &other == &one ? 0
                                  : std::abs(covarianceOf(one.means, other.means)) / one.deviation / other.deviation;
        };
        if (const Varying &closest = *std::ranges::max_element(varying, {}, closeness);
            closeness(closest) >= leastCorrelation)
            pairs.insert(std::minmax(one.signal, closest.signal));
    }
    for (const auto &[x, y] : pairs)
        choices.push_back({Kind::Relation, y, x});
}

std::vector<Choice> choose(const Signals &signals)
{
    std::vector<Choice> choices;
    chooseDuration(signals, choices);
    for (qsizetype index = 0; index < signals.size(); ++index) {
        const RunSummaries &runs = signals[index].runs;
        if (signals[index].isMessage) {
            choices.push_back({Kind::Cycle, index});
            continue;
        }
        if (isConstant(runs)) {
            choices.push_back({Kind::Constant, index});
            continue;
        }
        choices.push_back({Kind::Range, index});
        choices.push_back({hasShape(runs) ? Kind::Shape : Kind::Mean, index});
        if (alwaysMoves(runs))
            choices.push_back({Kind::Changes, index});
    }
    chooseRelations(signals, choices);
    return choices;
}

IntervalRule ruleFor(const std::vector<Choice> &choices)
{
    return IntervalRule::forChecks(std::ranges::count_if(choices, &Choice::hasMargin));
}

Relation relationOf(const Choice &choice, const Signals &signals, const IntervalRule &rule)
{
    return rule.relation(figuresOf(signals[choice.partner].runs, &Statistics::mean), signals[choice.signal].runs);
}

/// Whether the run at `index` in `all` passes the check as it is learned from `others`.
bool passes(const Choice &choice, const Signals &others, const IntervalRule &rule, const Signals &all,
            std::size_t index)
{
    const RunSummaries &runs = others[choice.signal].runs;
    const RunSummary &run = all[choice.signal].runs[index];
    const Statistics &figures = run.statistics;
    switch (choice.kind) {
    case Kind::Duration: return rule.duration(runs).holds(run.duration);
    case Kind::Pause: return run.longestGap <= longestPause(runs);
    case Kind::Cycle: return run.longestGap <= longestCycle(runs);
    case Kind::Constant: return isConstant({runs.front(), run});
    case Kind::Range: return rule.range(runs).holds(figures.min) && rule.range(runs).holds(figures.max);
    case Kind::Shape: return !firstDeparture(run.curve, rule.envelope(runs), slicesInARow(RunSummary::sliceCount));
    case Kind::Mean: return rule.mean(runs).holds(figures.mean);
    case Kind::Changes: return run.distinctCount > 1;
    case Kind::Relation: break;
    }
    const Relation relation = relationOf(choice, others, rule);
    return relation.rest.holds(figures.mean - relation.slope * all[choice.partner].runs[index].statistics.mean);
}

void leaveEachOut(const GoodRuns &runs, Suggestion &suggestion)
{
    for (qsizetype index = 0; index < runs.names.size(); ++index) {
        Signals others = runs.signals;
        for (GoodSignal &signal : others)
            signal.runs.erase(signal.runs.begin() + index);
        const std::vector<Choice> choices = choose(others);
        const auto passesAll = [&](const IntervalRule &rule) {
            return std::ranges::all_of(
                choices, [&](const Choice &choice) { return passes(choice, others, rule, runs.signals, index); });
        };
        if (passesAll(ruleFor(choices)))
            continue;
        suggestion.wouldFail.append(runs.names[index]);
        if (!passesAll(ruleFor(choices).generous()))
            suggestion.farOff.append(runs.names[index]);
    }
}

/// Turns choices into probes.
class CheckWriter {
public:
    CheckWriter(const Signals &signals, const IntervalRule &rule, const QStringList &takenNames)
        : m_signals(signals), m_rule(rule), m_taken(takenNames)
    {}

    SuggestedCheck write(const Choice &choice)
    {
        const GoodSignal &signal = m_signals[choice.signal];
        SuggestedCheck check = draft(choice, signal);
        const bool isOfRun = choice.kind == Kind::Duration || choice.kind == Kind::Pause;
        check.signal = signal.name;
        if (choice.kind == Kind::Relation)
            check.partner = m_signals[choice.partner].name;
        check.name = unusedName(isOfRun ? check.name : signal.name + '_' + check.name, m_taken);
        m_taken.append(check.name);
        if (choice.kind == Kind::Range)
            m_rangeProbes.insert(choice.signal, check.name);
        const bool hasUnit = !signal.unit.isEmpty() && !isOfRun && choice.isLearned();
        if (hasUnit)
            check.settings.append("unit", signal.unit);
        if (choice.hasMargin())
            check.settings.append("margin", "auto");
        if (choice.isLearned())
            check.settings.append("learned", provenanceOf(signal.runs, hasUnit ? signal.unit : QString()));
        return check;
    }

    SuggestedCheck forbidErrorFrames() const
    {
        SuggestedCheck check = described(unusedName("no_error_frames", m_taken), "count", {{"count", 0}},
                                         Tr::tr("There must be no error frame"));
        check.signal = errorFramesSignal;
        return check;
    }

private:
    /// Descriptions leave the limits out, since a later recording or an edit changes those.
    SuggestedCheck draft(const Choice &choice, const GoodSignal &signal) const
    {
        const QString &name = signal.name;
        const auto between = [](const QString &pattern, const QString &subject, Interval interval,
                                const QString &unit) {
            return fill(pattern, subject, interval.low, fill("%1 %2", interval.high, unit).trimmed());
        };
        switch (choice.kind) {
        case Kind::Duration: {
            const Interval limits = m_rule.duration(signal.runs);
            return described("duration", "duration", limits.toSettings(),
                             Tr::tr("The run must last about as long as the good runs"),
                             between(Tr::tr("%1 lasts between %2 and %3"), Tr::tr("The run"), limits, "s"));
        }
        case Kind::Pause: {
            const double pause = longestPause(signal.runs);
            return described("pause", "max-gap", {{"seconds", pause}},
                             Tr::tr("No large part of the recording may be missing"),
                             fill(Tr::tr("The recording never pauses for more than %1 s"), pause));
        }
        case Kind::Cycle: {
            const double cycle = longestCycle(signal.runs);
            return described("cycle", "max-gap", {{"seconds", cycle}}, fill(Tr::tr("%1 must keep coming"), name),
                             fill(Tr::tr("%1 comes at least every %2 s"), name, cycle));
        }
        case Kind::Constant: {
            const double value = signal.runs.front().statistics.min;
            return described(
                "constant", "equal", {{"value", value}},
                fill(Tr::tr("%1 must keep the one value that it had in the good runs; it may not be connected"), name),
                fill(Tr::tr("%1 is always %2; it may not be connected"), name,
                     fill("%1 %2", value, signal.unit).trimmed()));
        }
        case Kind::Range: {
            const Interval limits = m_rule.range(signal.runs);
            return described("range", "in-interval", limits.toSettings(),
                             fill(Tr::tr("%1 must stay in its usual range"), name),
                             between(Tr::tr("%1 stays between %2 and %3"), name, limits, signal.unit));
        }
        case Kind::Shape: {
            Settings settings = envelopeSettings(m_rule.envelope(signal.runs), signal.runs);
            settings.append("stretch", true);
            return described("curve", "envelope", settings, fill(Tr::tr("%1 must follow its usual curve"), name),
                             fill(Tr::tr("%1 does not leave its usual curve for a tenth of the run or longer"), name));
        }
        case Kind::Mean: {
            const Interval limits = m_rule.mean(signal.runs);
            Settings settings = limits.toSettings();
            settings.append("at-end", true);
            return described("mean", "average", settings, fill(Tr::tr("The mean of %1 must be as usual"), name),
                             between(Tr::tr("The mean of %1 is between %2 and %3"), name, limits, signal.unit));
        }
        case Kind::Changes:
            return described("changes", "changes", {}, fill(Tr::tr("%1 must not be frozen"), name),
                             fill(Tr::tr("%1 is not frozen"), name));
        case Kind::Relation: break;
        }
        const auto [slope, rest] = relationOf(choice, m_signals, m_rule);
        const QString &partner = m_signals[choice.partner].name;
        const QString formula =
            fill(Tr::tr("Mean %1 %2 %3 * mean %4"), name, slope < 0 ? "+" : "-", std::abs(slope), partner);
        return described(
            "with_" + partner, "relation",
            {{"to", m_rangeProbes[choice.partner]}, {"slope", slope}, {"min", rest.low}, {"max", rest.high}},
            fill(Tr::tr("The mean of %1 must go with that of %2"), name, partner),
            between(Tr::tr("%1 is between %2 and %3"), formula, rest, signal.unit));
    }

    static SuggestedCheck described(const QString &name, const QString &type, const Settings &limits,
                                    const QString &description, const QString &sentence = {})
    {
        SuggestedCheck check{.name = name,
                             .type = type,
                             .settings = {{"description", description}},
                             .sentence = sentence.isEmpty() ? description : sentence};
        for (const auto &[key, value] : limits)
            check.settings.append(key, value);
        return check;
    }

    static Dictionary provenanceOf(const RunSummaries &runs, const QString &unit)
    {
        qint64 total = 0;
        qint64 fewest = runs.front().statistics.count;
        for (const RunSummary &run : runs) {
            total += run.statistics.count;
            fewest = std::min<qint64>(fewest, run.statistics.count);
        }
        Dictionary learned{{"values", total}, {"cases", runs.size()}, {"fewest", fewest}};
        if (!unit.isEmpty())
            learned.append("unit", unit);
        return learned;
    }

    const Signals &m_signals;
    IntervalRule m_rule;
    QStringList m_taken;
    QHash<qsizetype, QString> m_rangeProbes; ///< By signal
};

} // namespace

Suggestion suggestChecks(const GoodRuns &runs, const QStringList &takenNames)
{
    constexpr qsizetype advisableRuns = 10;
    Suggestion suggestion;
    const std::vector<Choice> choices = choose(runs.signals);
    CheckWriter writer(runs.signals, ruleFor(choices), takenNames);
    for (const Choice &choice : choices)
        suggestion.checks.append(writer.write(choice));
    if (runs.areFreeOfErrorFrames)
        suggestion.checks.append(writer.forbidErrorFrames());
    leaveEachOut(runs, suggestion);
    suggestion.remarks = crossCheckRemarks(runs.names.size(), suggestion.wouldFail, suggestion.farOff) + runs.remarks;
    if (suggestion.wouldFail.size() > suggestion.farOff.size())
        suggestion.remarks.insert(1, Tr::tr("An unusual run widens the limits, so that faults like it pass. Look at "
                                            "it: if it is good, add more good runs; if not, leave it out."));
    if (runs.names.size() < advisableRuns)
        suggestion.remarks.append(
            fill(Tr::tr("From only %1 runs the limits are wide, and many faults will pass. Ten runs are advisable."),
                 runs.names.size()));
    return suggestion;
}

} // namespace pinwatch::suggest
