// Arithmetic on the values so far: steps between them, and means. Each type's check and its learner watch the same
// measure, so that what is learned is what will be checked.

#include "core/arithmetic.h"
#include "probes/types/families.h"
#include "series/running_mean.h"

namespace pinwatch::probes {
namespace {

/// A computed number, and how far rounding may have put it off.
struct Reading {
    double number = 0;
    double slack = 0;
};

class MeanOfReadings {
public:
    /// Starts afresh if the window is another one.
    void setWindow(const Value &window)
    {
        if (const qint64 size = window.isInteger() ? window.integer() : 0; size != m_numbers.window())
            m_numbers = m_slacks = RunningMean(size);
    }

    qint64 window() const { return m_numbers.window(); }
    void forget() { m_numbers = m_slacks = RunningMean(window()); }

    std::optional<Reading> add(Reading reading)
    {
        m_numbers.add(reading.number);
        m_slacks.add(reading.slack);
        return mean();
    }

    /// Nothing until the window is full.
    std::optional<Reading> mean() const
    {
        return m_numbers.isFull() ? std::optional(Reading{m_numbers.mean(), m_slacks.mean()}) : std::nullopt;
    }

private:
    RunningMean m_numbers;
    RunningMean m_slacks;
};

/// The size of the step from the previous value, or the mean of such steps.
class StepMeasure {
public:
    explicit StepMeasure(bool averages) : m_averages(averages) {}

    void configure(const Settings &parameters)
    {
        m_isRelative = parameters["relative"].isTrue();
        m_mean.setWindow(parameters["window"]);
    }

    void forget()
    {
        m_previous = {};
        m_mean.forget();
    }

    std::optional<Reading> add(const Value &value)
    {
        numberIn(value);
        const Value previous = std::exchange(m_previous, value);
        if (previous.isNil())
            return std::nullopt;
        return m_averages ? m_mean.add(stepBetween(previous, value)) : stepBetween(previous, value);
    }

    bool hasWindow() const { return m_mean.window() > 0; }
    bool hasPrevious() const { return !m_previous.isNil(); }
    bool isRelative() const { return m_isRelative; }
    bool averages() const { return m_averages; }
    QString name() const { return fill("%1%2step", m_averages ? "mean " : "", m_isRelative ? "relative " : ""); }

private:
    Reading stepBetween(const Value &previous, const Value &value) const
    {
        const double size = std::abs(subtract(value, previous).toDouble());
        // Whole numbers subtract exactly, however large they are.
        const bool isExact = !value.isFloat() && !previous.isFloat();
        const double slack = isExact ? roundingSlack(size) : roundingSlack(value.toDouble(), previous.toDouble());
        if (!m_isRelative || size == 0)
            return {size, size == 0 ? 0 : slack};
        const double base = std::abs(previous.toDouble());
        return base == 0 ? Reading{HUGE_VAL, 0} : Reading{size / base, slack / base};
    }

    bool m_averages;
    bool m_isRelative = false;
    Value m_previous;
    MeanOfReadings m_mean;
};

const char *const windowNeverFilled = "too few values came to fill the window";

class StepCheck : public Cloning<StepCheck, Check>, public Measuring {
public:
    explicit StepCheck(bool averages) : m_measure(averages) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_limit = parameters["limit"].toDouble();
        m_measure.configure(parameters);
    }

    void beginCase() override
    {
        m_largest = -1;
        m_reachesIntoEarlierCase = m_measure.hasPrevious();
    }

    void forget() override
    {
        m_measure.forget();
        m_reachesIntoEarlierCase = false;
    }

    void see(const Sample &sample, Findings &findings) override
    {
        const std::optional<Reading> step = m_measure.add(sample.value);
        if (step)
            m_largest = std::isnan(step->number) ? HUGE_VAL : std::max(m_largest, step->number);
        if (step && !(step->number - step->slack <= m_limit))
            findings.violate([&] {
                return fill("expected a %1 of at most %2, got %3%4", m_measure.name(), m_limit, tidy(step->number),
                            m_reachesIntoEarlierCase ? " (counted from an earlier case)" : "");
            });
        m_reachesIntoEarlierCase = m_reachesIntoEarlierCase && m_measure.averages();
    }

    void endCase(Findings &findings) override
    {
        if (m_largest < 0 && m_measure.hasWindow())
            findings.undecided = windowNeverFilled;
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        return Measurement{.value = m_largest < 0 ? std::nullopt : std::optional(tidy(m_largest)),
                           .high = m_limit,
                           .unit = m_measure.isRelative() ? QString() : unit,
                           .quantity = m_measure.name()};
    }

private:
    StepMeasure m_measure;
    double m_limit = 0;
    double m_largest = -1; ///< Of the steps in this case
    bool m_reachesIntoEarlierCase = false;
};

class StepLearner : public Cloning<StepLearner, Learner> {
public:
    explicit StepLearner(bool averages) : m_measure(averages) {}

    void configure(const Settings &given) override { m_measure.configure(given); }
    void forget() override { m_measure.forget(); }

    void see(const Sample &sample) override
    {
        if (const std::optional<Reading> step = m_measure.add(sample.value))
            m_largest = std::max(m_largest, step->number);
    }

    Proposal propose(const Room &room) const override
    {
        if (m_largest < 0)
            throw Error("there were too few values to learn from");
        if (std::isinf(m_largest))
            throw Error("a step away from zero has no relative size");
        return {{{"limit", std::max(m_largest, tidy(m_largest * (1 + room.margin)))}}};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        return {{"limit", greaterOf(old["limit"], learned["limit"])}};
    }

private:
    StepMeasure m_measure;
    double m_largest = -1;
};

/// The mean after each value or, with `at-end`, once for the whole case.
class MeanMeasure {
public:
    void configure(const Settings &parameters)
    {
        m_isAtEnd = parameters["at-end"].isTrue();
        m_mean.setWindow(parameters["window"]);
    }

    void forget() { m_mean.forget(); }
    bool isAtEnd() const { return m_isAtEnd; }

    std::optional<Reading> add(const Value &value)
    {
        const double number = numberIn(value);
        const std::optional<Reading> mean = m_mean.add({number, roundingSlack(number)});
        return m_isAtEnd ? std::nullopt : mean;
    }

    std::optional<Reading> endCase()
    {
        if (!m_isAtEnd)
            return std::nullopt;
        const std::optional<Reading> mean = m_mean.mean();
        m_mean.forget();
        return mean;
    }

private:
    MeanOfReadings m_mean;
    bool m_isAtEnd = false;
};

class AverageCheck : public Cloning<AverageCheck, Check>, public Measuring {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        m_min = parameters["min"].toDouble();
        m_max = parameters["max"].toDouble();
        m_measure.configure(parameters);
    }

    void beginCase() override
    {
        m_means = {};
        m_reachesIntoEarlierCase = m_hasMemory && !m_measure.isAtEnd();
    }

    void forget() override
    {
        // The mean of a whole case is not a memory that a reset could take from it.
        if (!m_measure.isAtEnd())
            m_measure.forget();
        m_hasMemory = m_reachesIntoEarlierCase = false;
    }

    void see(const Sample &sample, Findings &findings) override
    {
        judge(m_measure.add(sample.value), findings);
        m_hasMemory = true;
    }

    void endCase(Findings &findings) override
    {
        const std::optional<Reading> whole = m_measure.endCase();
        if (!findings.isCutShort)
            judge(whole, findings);
        if (m_means.isEmpty())
            findings.undecided = m_measure.isAtEnd() ? "the case has no complete mean" : windowNeverFilled;
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        Measurement measured{.low = m_min, .high = m_max, .unit = unit, .quantity = "mean"};
        if (m_means.hasHeights()) {
            measured.see(tidy(m_means.highest.height));
            measured.see(tidy(m_means.lowest.height));
        }
        return measured;
    }

private:
    void judge(const std::optional<Reading> &mean, Findings &findings)
    {
        if (mean)
            m_means.add(Point{0, mean->number});
        if (mean && !(mean->number + mean->slack >= m_min && mean->number - mean->slack <= m_max))
            findings.violate([&] {
                return fill("expected a mean of %1 to %2, got %3%4", m_min, m_max, tidy(mean->number),
                            m_reachesIntoEarlierCase ? " (counted from an earlier case)" : "");
            });
    }

    MeanMeasure m_measure;
    double m_min = 0;
    double m_max = 0;
    Extremes m_means; ///< Of this case
    bool m_hasMemory = false;
    bool m_reachesIntoEarlierCase = false;
};

class AverageLearner : public Cloning<AverageLearner, Learner> {
public:
    void configure(const Settings &given) override { m_measure.configure(given); }
    void see(const Sample &sample) override { note(m_measure.add(sample.value)); }
    void endRun() override { note(m_measure.endCase()); }

    void forget() override
    {
        if (!m_measure.isAtEnd())
            m_measure.forget();
    }

    Proposal propose(const Room &room) const override
    {
        return {{{"min", m_means.lower(room)}, {"max", m_means.upper(room)}}};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        return widenedInterval(old, learned);
    }

private:
    void note(std::optional<Reading> mean)
    {
        if (mean)
            m_means.add(mean->number);
    }

    MeanMeasure m_measure;
    Span m_means;
};

QString averageConflict(const Settings &settings)
{
    if (settings["at-end"].isTrue() && !settings["window"].isNil())
        return Tr::tr("\"window\" and \"at-end\" exclude each other");
    return intervalConflict(settings);
}

} // namespace

void addTrendTypes(Catalog &catalog)
{
    const Parameter limit = learnable({.name = "limit",
                                       .type = Type::Number,
                                       .title = Tr::tr("Limit"),
                                       .help = Tr::tr("The largest allowed size, up or down."),
                                       .unit = unitOfDifference,
                                       .minimum = 0});
    const Parameter relative{.name = "relative",
                             .type = Type::Boolean,
                             .title = Tr::tr("Relative"),
                             .help = Tr::tr("Steps are fractions of the previous value: 0.1 is 10%."),
                             .fallback = false};
    const Parameter window{.name = "window",
                           .type = Type::Integer,
                           .title = Tr::tr("Window"),
                           .help = Tr::tr("The mean is of only this many of the latest, once there are that many."),
                           .minimum = 1};
    catalog.add(describe(ProbeKind::Sequence,
                         {.name = "delta",
                          .title = Tr::tr("Step size"),
                          .help = Tr::tr("No value is further than the limit from the previous one."),
                          .parameters = {limit, relative}},
                         "Δ ≤ {limit}"),
                ProbeMaker{std::make_shared<StepCheck>(false), std::make_shared<StepLearner>(false)});
    catalog.add(describe(ProbeKind::Sequence,
                         {.name = "average-delta",
                          .title = Tr::tr("Average step size"),
                          .help = Tr::tr("The mean size of the steps from value to value never exceeds the limit."),
                          .parameters = {limit, relative, window}},
                         "⌀Δ ≤ {limit}"),
                ProbeMaker{std::make_shared<StepCheck>(true), std::make_shared<StepLearner>(true)});
    catalog.add(describe(ProbeKind::Sequence,
                         {.name = "average",
                          .title = Tr::tr("Average"),
                          .help = Tr::tr("The mean of the values so far stays in an interval."),
                          .parameters = {learnedKey("min", Type::Number, Tr::tr("Minimum"),
                                                    Tr::tr("The least allowed mean."), unitOfSignal),
                                         learnedKey("max", Type::Number, Tr::tr("Maximum"),
                                                    Tr::tr("The greatest allowed mean."), unitOfSignal),
                                         window,
                                         {.name = "at-end",
                                          .type = Type::Boolean,
                                          .title = Tr::tr("Only at the end"),
                                          .help = Tr::tr("Only the mean of the whole case is judged."),
                                          .fallback = false}},
                          .conflict = averageConflict},
                         "⌀ {min} … {max}"),
                ProbeMaker{std::make_shared<AverageCheck>(), std::make_shared<AverageLearner>(),
                           [](const Settings &settings, double) { return bandBetween(settings, "min", "max"); }});
}

} // namespace pinwatch::probes
