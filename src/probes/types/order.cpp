// Values against those before them, by equality and order alone.

#include "probes/types/families.h"

#include <unordered_map>

namespace pinwatch::probes {
namespace {

class AllSame : public Cloning<AllSame, Check> {
public:
    void beginCase() override { m_isFromEarlierCase = true; }
    void forget() override { m_first.reset(); }

    void see(const Sample &sample, Findings &findings) override
    {
        if (!m_first) {
            m_first = sample.value;
            m_isFromEarlierCase = false;
        } else if (!equal(sample.value, *m_first)) {
            findings.violate([&] {
                return fill("expected %1 like the first value%2, got %3", briefText(*m_first),
                            earlierCaseNote(m_isFromEarlierCase), briefText(sample.value));
            });
        }
    }

private:
    std::optional<Value> m_first;
    bool m_isFromEarlierCase = false;
};

class AllDifferent : public Cloning<AllDifferent, Check> {
public:
    void beginCase() override { ++m_case; }
    void forget() override { m_caseOfValue = {}; }

    void see(const Sample &sample, Findings &findings) override
    {
        const auto placed = m_caseOfValue.try_emplace(sample.value, m_case);
        if (!placed.second)
            findings.violate([&] {
                return fill("expected a new value, got %1, which came before%2", briefText(sample.value),
                            earlierCaseNote(placed.first->second != m_case));
            });
    }

private:
    std::unordered_map<Value, qint64, ValueHash, ValueEqual> m_caseOfValue;
    qint64 m_case = 0;
};

class GivenSequence : public Cloning<GivenSequence, Check> {
public:
    void configure(const Settings &parameters, const Settings &) override { m_values = parameters["values"]; }
    void beginCase() override { m_beganInEarlierCase = m_seen > 0; }
    void passOver(const Sample &) override { advance(); }

    void forget() override
    {
        m_seen = 0;
        m_beganInEarlierCase = false;
    }

    void see(const Sample &sample, Findings &findings) override
    {
        const Array &values = m_values.array();
        advance();
        if (m_seen <= values.size() && equal(sample.value, values[m_seen - 1]))
            return;
        findings.violate([&] {
            const QString wanted = m_seen > values.size()
                                       ? fill("no more than the %1 values", values.size())
                                       : fill("%1 as value %2", briefText(values[m_seen - 1]), m_seen);
            return fill("expected %1 of the sequence%2, got %3", wanted,
                        m_beganInEarlierCase ? " (begun in an earlier case)" : "", briefText(sample.value));
        });
    }

    void endMemory(Findings &findings) override
    {
        const std::size_t length = m_values.array().size();
        if (m_seen == 0 || m_seen >= length || std::exchange(m_isReported, true))
            return;
        violateUnlessCutShort(
            findings, [&] { return fill("expected all %1 values of the sequence, got only %2", length, m_seen); });
    }

private:
    void advance()
    {
        ++m_seen;
        m_isReported = false;
    }

    Value m_values;
    std::size_t m_seen = 0;
    bool m_beganInEarlierCase = false;
    bool m_isReported = false;
};

/// Takes the values up to the first clearing of the memory. Later stretches must repeat them.
class SequenceLearner : public Cloning<SequenceLearner, Learner> {
public:
    void forget() override { m_isComplete = !m_values.empty(); }

    void see(const Sample &sample) override
    {
        constexpr std::size_t most = 100'000;
        if (!m_isComplete)
            m_values.push_back(sample.value);
        if (m_values.size() > most)
            throw Error("the sequence has more than %1 values; an envelope would suit it better", most);
    }

    Proposal propose(const Room &) const override { return {{{"values", m_values}}}; }

private:
    Array m_values;
    bool m_isComplete = false;
};

class Monotonic : public Cloning<Monotonic, Check> {
public:
    explicit Monotonic(bool rises) : m_rises(rises) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_isStrict = parameters["strict"].isTrue();
    }
    void beginCase() override { m_isFromEarlierCase = true; }
    void forget() override { m_previous = {}; }

    void see(const Sample &sample, Findings &findings) override
    {
        const Value &value = sample.value;
        if (!value.isNumber() && !value.isText())
            throw Error("%1 is neither a number nor text", briefText(value));
        if (!m_previous.isNil())
            judge(value, findings);
        m_previous = value;
        m_isFromEarlierCase = false;
    }

private:
    void judge(const Value &value, Findings &findings) const
    {
        if (!areComparable(value, m_previous))
            throw Error("%1 cannot be compared with the previous value %2", briefText(value), briefText(m_previous));
        const std::partial_ordering order = m_rises ? compare(value, m_previous) : compare(m_previous, value);
        if (m_isStrict ? std::is_gt(order) : std::is_gteq(order))
            return;
        findings.violate([&] {
            const char *relation =
                m_rises ? (m_isStrict ? "more than" : "at least") : (m_isStrict ? "less than" : "at most");
            return fill("expected %1 the previous value %2%3, got %4", relation, briefText(m_previous),
                        earlierCaseNote(m_isFromEarlierCase), briefText(value));
        });
    }

    bool m_rises;
    bool m_isStrict = false;
    Value m_previous;
    bool m_isFromEarlierCase = false;
};

} // namespace

void addOrderTypes(Catalog &catalog)
{
    const Parameter strict{.name = "strict",
                           .type = Type::Boolean,
                           .title = Tr::tr("Strictly"),
                           .help = Tr::tr("A value that equals the previous one is a violation too."),
                           .fallback = false};
    catalog.add(describe(ProbeKind::Sequence,
                         {.name = "increasing",
                          .title = Tr::tr("Increasing"),
                          .help = Tr::tr("No value is below the previous one."),
                          .parameters = {strict}},
                         Tr::tr("increasing")),
                ProbeMaker{std::make_shared<Monotonic>(true)});
    catalog.add(describe(ProbeKind::Sequence,
                         {.name = "decreasing",
                          .title = Tr::tr("Decreasing"),
                          .help = Tr::tr("No value is above the previous one."),
                          .parameters = {strict}},
                         Tr::tr("decreasing")),
                ProbeMaker{std::make_shared<Monotonic>(false)});
    catalog.add(
        describe(ProbeKind::Sequence,
                 {.name = "all-same", .title = Tr::tr("All the same"), .help = Tr::tr("Each value equals the first.")},
                 Tr::tr("all the same")),
        ProbeMaker{std::make_shared<AllSame>()});
    catalog.add(
        describe(ProbeKind::Sequence,
                 {.name = "all-different", .title = Tr::tr("All different"), .help = Tr::tr("No value comes twice.")},
                 Tr::tr("all different")),
        ProbeMaker{std::make_shared<AllDifferent>()});
    catalog.add(
        describe(ProbeKind::Sequence,
                 {.name = "sequence",
                  .title = Tr::tr("A given sequence"),
                  .help = Tr::tr("Exactly the listed values come, in that order."),
                  .parameters = {learnedKey("values", Type::List, Tr::tr("Values"),
                                            Tr::tr("The values in the order in which they must come."), unitOfSignal)}},
                 fill(Tr::tr("in turn %1"), "{values}")),
        ProbeMaker{std::make_shared<GivenSequence>(), std::make_shared<SequenceLearner>()});
}

} // namespace pinwatch::probes
