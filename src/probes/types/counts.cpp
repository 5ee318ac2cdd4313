// How many values a case brings.

#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

struct CountBounds {
    bool isLeast = false;
    bool isMost = false;
};

class CountCheck : public Cloning<CountCheck, Check>, public Measuring {
public:
    explicit CountCheck(CountBounds bounds) : m_bounds(bounds) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_wanted = parameters.contains("count") ? parameters["count"].integer() : 1;
    }

    void beginCase() override { m_seen = 0; }

    void see(const Sample &, Findings &findings) override
    {
        if (m_seen++ == m_wanted && m_bounds.isMost)
            findings.violate([&] { return expectation() + ", got more"; });
    }

    void endCase(Findings &findings) override
    {
        if (!m_bounds.isLeast || m_seen >= m_wanted)
            return;
        if (findings.isCutShort)
            findings.undecided = fill("%1, got %2 before the case was cut short", expectation(), m_seen);
        else
            findings.violate([&] { return fill("%1, got %2", expectation(), m_seen); });
    }

    std::optional<Measurement> measurement(const QString &) const override
    {
        return Measurement{.value = double(m_seen),
                           .low = m_bounds.isLeast ? double(m_wanted) : -HUGE_VAL,
                           .high = m_bounds.isMost ? double(m_wanted) : HUGE_VAL,
                           .quantity = "count"};
    }

private:
    QString expectation() const
    {
        const char *relation = !m_bounds.isMost ? "at least" : !m_bounds.isLeast ? "at most" : "exactly";
        return fill("expected %1 %2 %3", relation, m_wanted, m_wanted == 1 ? "value" : "values");
    }

    CountBounds m_bounds;
    qint64 m_wanted = 0;
    qint64 m_seen = 0;
};

class CountLearner : public Cloning<CountLearner, Learner> {
public:
    explicit CountLearner(CountBounds bounds) : m_bounds(bounds) {}

    void see(const Sample &) override { ++m_seen; }
    void endRun() override { m_counts.add(std::exchange(m_seen, 0)); }

    Proposal propose(const Room &room) const override
    {
        const Room around{room.isGenerous && m_bounds.isLeast != m_bounds.isMost ? room.margin : 0};
        return {
            {{"count",
              std::max(0LL, std::llround(
                                (m_bounds.isLeast ? m_counts.lower(around) : m_counts.upper(around)).toDouble()))}}};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        if (m_bounds.isLeast && m_bounds.isMost)
            return old;
        return {{"count", (m_bounds.isLeast ? lesserOf : greaterOf)(old["count"], learned["count"])}};
    }

private:
    CountBounds m_bounds;
    qint64 m_seen = 0;
    Span m_counts;
};

void addCountType(Catalog &catalog, Description description, const QString &sign, CountBounds bounds)
{
    description.parameters = {learnable({.name = "count",
                                         .type = Type::Integer,
                                         .title = Tr::tr("Count"),
                                         .help = Tr::tr("The number of values in one case."),
                                         .minimum = 0})};
    catalog.add(describe(ProbeKind::Counting, description, "n " + sign + " {count}"),
                ProbeMaker{.check = std::make_shared<CountCheck>(bounds),
                           .learner = std::make_shared<CountLearner>(bounds),
                           .comparesValues = false});
}

} // namespace

void addCountTypes(Catalog &catalog)
{
    catalog.add(
        describe(ProbeKind::Counting,
                 {.name = "any-value",
                  .title = Tr::tr("Any value"),
                  .help = Tr::tr("At least one value comes in each case.")},
                 "n ≥ 1"),
        ProbeMaker{.check = std::make_shared<CountCheck>(CountBounds{.isLeast = true}), .comparesValues = false});
    addCountType(catalog,
                 {.name = "count",
                  .title = Tr::tr("Exact count"),
                  .help = Tr::tr("Exactly that many values come in each case.")},
                 "=", {.isLeast = true, .isMost = true});
    addCountType(catalog,
                 {.name = "min-count",
                  .title = Tr::tr("Minimum count"),
                  .help = Tr::tr("At least that many values come in each case.")},
                 "≥", {.isLeast = true});
    addCountType(catalog,
                 {.name = "max-count",
                  .title = Tr::tr("Maximum count"),
                  .help = Tr::tr("At most that many values come in each case.")},
                 "≤", {.isMost = true});
}

} // namespace pinwatch::probes
