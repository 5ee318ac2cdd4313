// Types that judge nothing and keep what they see.

#include "probes/types/families.h"

#include <span>
#include <unordered_map>

namespace pinwatch::probes {
namespace {

class Collect : public Cloning<Collect, Check> {
public:
    void see(const Sample &sample, Findings &) override { m_samples.append(sample.time, sample.value); }
    void forget() override { m_samples = {}; }

    std::optional<Array> collected(std::size_t atMost) const override
    {
        Array values(std::min(atMost, std::size_t(m_samples.size())));
        SeriesCursor cursor(m_samples);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = cursor[qint64(i)].value;
        return values;
    }

private:
    Series m_samples;
};

/// For a tally, all NaN are one and the same.
struct SameEntry {
    bool operator()(const Value &left, const Value &right) const { return equal(left, right) || left == right; }
    std::size_t operator()(const Value &value) const { return value.isNonFinite() ? 0 : ValueHash()(value); }
};

class Tally : public Cloning<Tally, Check> {
public:
    explicit Tally(bool showsCounts) : m_showsCounts(showsCounts) {}

    void see(const Sample &sample, Findings &) override
    {
        const auto [place, isNew] = m_indexOfValue.try_emplace(sample.value, m_entries.size());
        if (isNew)
            m_entries.emplace_back(sample.value, 0);
        ++m_entries[place->second].second;
    }

    void forget() override { *this = Tally(m_showsCounts); }

    std::optional<Array> collected(std::size_t atMost) const override
    {
        Array values;
        for (const auto &[value, count] : std::span(m_entries).first(std::min(atMost, m_entries.size())))
            values.push_back(m_showsCounts ? Value(Array{value, count}) : value);
        return values;
    }

private:
    bool m_showsCounts;
    std::vector<std::pair<Value, qint64>> m_entries;
    std::unordered_map<Value, std::size_t, SameEntry, SameEntry> m_indexOfValue;
};

void addCollector(Catalog &catalog, const Description &description, const QString &summary,
                  std::shared_ptr<const Check> check)
{
    catalog.add(describe(ProbeKind::Collecting, description, summary),
                ProbeMaker{.check = std::move(check), .comparesValues = false});
}

} // namespace

void addCollectorTypes(Catalog &catalog)
{
    addCollector(catalog,
                 {.name = "collect", .title = Tr::tr("Collect all"), .help = Tr::tr("Keeps every value, in order.")},
                 Tr::tr("collect"), std::make_shared<Collect>());
    addCollector(catalog,
                 {.name = "collect-distinct",
                  .title = Tr::tr("Collect distinct"),
                  .help = Tr::tr("Keeps each value once, in the order of first appearance.")},
                 Tr::tr("distinct"), std::make_shared<Tally>(false));
    addCollector(catalog,
                 {.name = "collect-counts",
                  .title = Tr::tr("Collect counts"),
                  .help = Tr::tr("Keeps each distinct value with how often it came, as [value, count].")},
                 Tr::tr("counts"), std::make_shared<Tally>(true));
}

} // namespace pinwatch::probes
