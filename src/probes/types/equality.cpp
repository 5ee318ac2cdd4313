// A value against one given value or a set of them.

#include "probes/types/families.h"

#include <unordered_set>

namespace pinwatch::probes {
namespace {

using ValueSet = std::unordered_set<Value, ValueHash, ValueEqual>;

/// A bit for each kind of value that can equal another of its kind.
unsigned kindBit(const Value &value)
{
    return 1U << unsigned(value.isNumber() ? Value::Kind::Float : value.kind());
}

class Membership : public Cloning<Membership, Check> {
public:
    /// `parameter` is `value` for one member, `values` for a list.
    Membership(const char *parameter, bool wantsMember) : m_parameter(parameter), m_wantsMember(wantsMember) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_given = parameters[m_parameter];
        const Array members = isList() ? m_given.array() : Array{m_given};
        m_members = ValueSet(members.begin(), members.end());
        m_kinds = 0;
        for (const Value &member : members)
            m_kinds |= kindBit(member);
    }

    void see(const Sample &sample, Findings &findings) override
    {
        // "Park" is never 3, so this would pass whatever the gear.
        if (!m_wantsMember && (m_kinds & kindBit(sample.value)) == 0)
            throw Error("%1 is of another kind than %2, so the two could never match", briefText(sample.value),
                        briefText(m_given));
        if (m_members.contains(sample.value) != m_wantsMember)
            findings.violate(
                [&] { return fill("expected %1%2, got %3", wording(), briefText(m_given), briefText(sample.value)); });
    }

private:
    bool isList() const { return m_parameter == "values"; }
    const char *wording() const
    {
        return isList() ? (m_wantsMember ? "one of " : "none of ") : (m_wantsMember ? "" : "anything but ");
    }

    QString m_parameter;
    bool m_wantsMember;
    Value m_given;
    ValueSet m_members;
    unsigned m_kinds = 0;
};

class FirstValueLearner : public Cloning<FirstValueLearner, Learner> {
public:
    void see(const Sample &sample) override
    {
        if (m_first.isEmpty())
            m_first.append("value", sample.value);
    }

    Proposal propose(const Room &) const override { return {m_first}; }

private:
    Settings m_first;
};

class DistinctValuesLearner : public Cloning<DistinctValuesLearner, Learner> {
public:
    void see(const Sample &sample) override
    {
        constexpr std::size_t most = 100'000;
        if (m_seen.insert(sample.value).second)
            m_values.push_back(sample.value);
        if (m_values.size() > most)
            throw Error("there are more than %1 different values; an interval would suit them better", most);
    }

    Proposal propose(const Room &) const override { return {{{"values", m_values}}}; }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        DistinctValuesLearner both;
        for (const Settings &each : {old, learned}) {
            for (const Value &value : each["values"].array())
                both.see({0, value});
        }
        return both.propose({}).parameters;
    }

private:
    ValueSet m_seen;
    Array m_values;
};

} // namespace

void addEqualityTypes(Catalog &catalog)
{
    const Parameter value{.name = "value",
                          .title = Tr::tr("Value"),
                          .help = Tr::tr("A number, text, true or false, or a list. 1 equals 1.0, but not \"1\"."),
                          .unit = unitOfSignal,
                          .required = true};
    const Parameter values{.name = "values",
                           .type = Type::List,
                           .title = Tr::tr("Values"),
                           .help = Tr::tr("The members of the set."),
                           .unit = unitOfSignal,
                           .required = true};
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "equal",
                          .title = Tr::tr("Equal to"),
                          .help = Tr::tr("Each value equals the given one."),
                          .parameters = {learnable(value)}},
                         "= {value}"),
                ProbeMaker{std::make_shared<Membership>("value", true), std::make_shared<FirstValueLearner>()});
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "not-equal",
                          .title = Tr::tr("Not equal to"),
                          .help = Tr::tr("No value equals the given one. A value of another kind is an error."),
                          .parameters = {value}},
                         "≠ {value}"),
                ProbeMaker{std::make_shared<Membership>("value", false)});
    catalog.add(describe(ProbeKind::SingleValue,
                         {.name = "one-of",
                          .title = Tr::tr("One of"),
                          .help = Tr::tr("Each value is in the given set."),
                          .parameters = {learnable(values)}},
                         fill(Tr::tr("one of %1"), "{values}")),
                ProbeMaker{std::make_shared<Membership>("values", true), std::make_shared<DistinctValuesLearner>()});
    catalog.add(
        describe(ProbeKind::SingleValue,
                 {.name = "none-of",
                  .title = Tr::tr("None of"),
                  .help = Tr::tr("No value is in the given set. A value of a kind that the set lacks is an error."),
                  .parameters = {values}},
                 fill(Tr::tr("none of %1"), "{values}")),
        ProbeMaker{std::make_shared<Membership>("values", false)});
}

} // namespace pinwatch::probes
