// A value against one limit or two: the four comparisons, inside and outside an interval.

#include "probes/strip_check.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

/// One side of an interval: its parameter (empty if the side is open), and whether the limit itself is outside.
struct Side {
    QString parameter;
    bool isStrict = false;
};

class Limit {
public:
    Limit() = default;
    explicit Limit(const Value &limit) : m_limit(limit), m_number(limit.toDouble()), m_isExact(equal(m_number, limit))
    {}

    bool isOpen() const { return m_limit.isNil(); }
    QString text() const { return briefText(m_limit); }

    /// The last finite float that passes on the way towards `outward`, an infinity. NaN if floats cannot tell.
    double lastPassing(double outward, bool isStrict) const
    {
        if (!isOpen() && !m_isExact)
            return NAN;
        const double last = isOpen() ? outward : isStrict ? std::nextafter(m_number, -outward) : m_number;
        return last == outward ? std::nextafter(last, 0) : last;
    }

    /// Where `value` stands relative to the limit.
    std::partial_ordering placeOf(const Value &value) const
    {
        if (value.isFloat() && m_isExact) [[likely]]
            return value.floating() <=> m_number;
        return exactPlaceOf(value);
    }

private:
    [[gnu::noinline]] std::partial_ordering exactPlaceOf(const Value &value) const
    {
        if (!areComparable(value, m_limit))
            throw Error("%1 cannot be compared with the limit %2", briefText(value), text());
        return compare(value, m_limit);
    }

    Value m_limit;
    double m_number = 0;
    bool m_isExact = false;
};

class LimitCheck : public Cloning<LimitCheck, Check>, public StripCheck {
public:
    LimitCheck(Side lower, Side upper, bool wantsInside = true)
        : m_lowerSide(std::move(lower)), m_upperSide(std::move(upper)), m_wantsInside(wantsInside)
    {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_lower = Limit(parameters[m_lowerSide.parameter]);
        m_upper = Limit(parameters[m_upperSide.parameter]);
        m_lowest = m_wantsInside ? m_lower.lastPassing(-HUGE_VAL, m_lowerSide.isStrict) : NAN;
        m_highest = m_upper.lastPassing(HUGE_VAL, m_upperSide.isStrict);
    }

    void see(const Sample &sample, Findings &findings) override
    {
        if (isInside(sample.value) != m_wantsInside)
            findings.violate([&] { return fill("expected %1, got %2", expectation(), briefText(sample.value)); });
    }

    std::size_t countPassing(std::span<const double> numbers) const override
    {
        const auto passes = [lowest = m_lowest, highest = m_highest](double number) {
            return number >= lowest && number <= highest;
        };
        return std::find_if_not(numbers.begin(), numbers.end(), passes) - numbers.begin();
    }

private:
    bool isInside(const Value &value) const
    {
        if (!m_lower.isOpen()) {
            const std::partial_ordering place = m_lower.placeOf(value);
            if (!(m_lowerSide.isStrict ? std::is_gt(place) : std::is_gteq(place)))
                return false;
        }
        if (m_upper.isOpen())
            return true;
        const std::partial_ordering place = m_upper.placeOf(value);
        return m_upperSide.isStrict ? std::is_lt(place) : std::is_lteq(place);
    }

    QString expectation() const
    {
        if (m_upper.isOpen())
            return (m_lowerSide.isStrict ? "more than " : "at least ") + m_lower.text();
        if (m_lower.isOpen())
            return (m_upperSide.isStrict ? "less than " : "at most ") + m_upper.text();
        return fill(m_wantsInside ? "%1 to %2" : "a value outside %1 to %2", m_lower.text(), m_upper.text());
    }

    Side m_lowerSide;
    Side m_upperSide;
    bool m_wantsInside;
    Limit m_lower;
    Limit m_upper;
    double m_lowest = NAN;
    double m_highest = NAN;
};

/// The value that matters here is seldom an extreme one, so it has to be looked for.
class OutsideCheck : public LimitCheck, public Measuring {
public:
    OutsideCheck() : LimitCheck({"min"}, {"max"}, false) {}
    std::unique_ptr<Check> clone() const override { return std::make_unique<OutsideCheck>(*this); }

    void configure(const Settings &parameters, const Settings &variables) override
    {
        LimitCheck::configure(parameters, variables);
        m_measured.low = parameters["min"].toDouble();
        m_measured.high = parameters["max"].toDouble();
    }

    void beginCase() override { m_measured.value.reset(); }

    void see(const Sample &sample, Findings &findings) override
    {
        LimitCheck::see(sample, findings);
        m_measured.see(sample.value.toDouble());
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        return std::isnan(m_measured.low) ? std::nullopt : std::optional(m_measured.in(unit));
    }

private:
    Measurement m_measured{.isForbidden = true};
};

class LimitLearner : public Cloning<LimitLearner, Learner> {
public:
    LimitLearner(Side lower, Side upper) : m_lower(std::move(lower)), m_upper(std::move(upper)) {}

    void see(const Sample &sample) override { m_span.add(sample.value); }

    Proposal propose(const Room &room) const override
    {
        Settings limits;
        if (!m_lower.parameter.isEmpty())
            limits.append(m_lower.parameter, m_span.lower(room, m_lower.isStrict));
        if (!m_upper.parameter.isEmpty())
            limits.append(m_upper.parameter, m_span.upper(room, m_upper.isStrict));
        return {limits};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        Settings limits;
        for (const auto &[name, limit] : learned)
            limits.append(name, name == m_lower.parameter ? lesserOf(old[name], limit) : greaterOf(old[name], limit));
        return limits;
    }

private:
    Side m_lower;
    Side m_upper;
    Span m_span;
};

ProbeMaker limitMaker(const Side &lower, const Side &upper)
{
    return {std::make_shared<LimitCheck>(lower, upper), std::make_shared<LimitLearner>(lower, upper),
            [=](const Settings &settings, double) { return bandBetween(settings, lower.parameter, upper.parameter); }};
}

void addComparison(Catalog &catalog, Description description, const QString &sign, const ProbeMaker &maker)
{
    description.parameters = {
        learnedKey("limit", Type::Ordered, Tr::tr("Limit"),
                   Tr::tr("A number, with a unit if you like, or text that is compared by code point."), unitOfSignal)};
    catalog.add(describe(ProbeKind::SingleValue, description, sign + " {limit}"), maker);
}

std::optional<Band> forbiddenBand(const Settings &settings, double)
{
    std::optional<Band> band = bandBetween(settings, "min", "max");
    if (band)
        band->forbidden = true;
    return band;
}

} // namespace

void addLimitTypes(Catalog &catalog)
{
    const Parameter min{.name = "min",
                        .type = Type::Ordered,
                        .title = Tr::tr("Minimum"),
                        .help = Tr::tr("The lower end, which belongs to the interval."),
                        .unit = unitOfSignal,
                        .required = true};
    const Parameter max{.name = "max",
                        .type = Type::Ordered,
                        .title = Tr::tr("Maximum"),
                        .help = Tr::tr("The upper end, which belongs to the interval."),
                        .unit = unitOfSignal,
                        .required = true};
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "in-interval",
                          .title = Tr::tr("In an interval"),
                          .help = Tr::tr("Each value lies between a minimum and a maximum."),
                          .parameters = {learnable(min), learnable(max)},
                          .conflict = intervalConflict},
                         "{min} … {max}"),
                limitMaker({"min"}, {"max"}));
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "not-in-interval",
                          .title = Tr::tr("Outside an interval"),
                          .help = Tr::tr("No value lies between a minimum and a maximum."),
                          .parameters = {min, max},
                          .conflict = intervalConflict},
                         "∉ {min} … {max}"),
                ProbeMaker{.check = std::make_shared<OutsideCheck>(), .band = forbiddenBand});

    addComparison(
        catalog, {.name = "greater", .title = Tr::tr("Greater than"), .help = Tr::tr("Each value is above the limit.")},
        ">", limitMaker({"limit", true}, {}));
    addComparison(
        catalog,
        {.name = "greater-or-equal", .title = Tr::tr("At least"), .help = Tr::tr("No value is below the limit.")}, "≥",
        limitMaker({"limit"}, {}));
    addComparison(catalog,
                  {.name = "less", .title = Tr::tr("Less than"), .help = Tr::tr("Each value is below the limit.")}, "<",
                  limitMaker({}, {"limit", true}));
    addComparison(catalog,
                  {.name = "less-or-equal", .title = Tr::tr("At most"), .help = Tr::tr("No value is above the limit.")},
                  "≤", limitMaker({}, {"limit"}));
}

} // namespace pinwatch::probes
