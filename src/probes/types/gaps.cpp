// The time from each value to the next. The longest also counts from the start of a recording, and up to its end.

#include "probes/signal_origin.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

class GapCheck : public Cloning<GapCheck, Check>, public CaseWatcher, public Measuring {
public:
    explicit GapCheck(bool isMost) : m_isMost(isMost) {}

    void configure(const Settings &parameters, const Settings &) override
    {
        m_limit = parameters["seconds"].toDouble();
    }
    void beginCase() override
    {
        m_previous = {};
        m_span = {};
        m_gaps = {};
    }
    void seeEnd(const CaseEnd &end) override { m_span = end.span; }

    void endCase(Findings &findings) override
    {
        if (!m_isMost || !m_span || !m_previous)
            return;
        for (const TimeSpan silence : {TimeSpan{m_span->begin, m_first}, TimeSpan{*m_previous, m_span->end}}) {
            m_gaps.add(Point{0, silence.end - silence.begin});
            if (silence.end - silence.begin - roundingSlack(silence.begin, silence.end) > m_limit)
                findings.violate([&] {
                    return fill("expected a gap of at most %1 s, got no value between %2 s and %3 s", m_limit,
                                tidy(silence.begin), tidy(silence.end));
                });
        }
    }

    void see(const Sample &sample, Findings &findings) override
    {
        const std::optional<double> previous = std::exchange(m_previous, sample.time);
        if (!previous) {
            m_first = sample.time;
            return;
        }
        const double gap = sample.time - *previous;
        const double slack = roundingSlack(sample.time, *previous);
        m_gaps.add(Point{0, m_isMost ? std::abs(gap) : gap});
        // A clock that jumps back hides a gap as well as one that jumps ahead.
        if (m_isMost ? std::abs(gap) - slack > m_limit : gap + slack < m_limit)
            findings.violate([&] {
                return fill("expected a gap of %1 %2 s, got %3 s", m_isMost ? "at most" : "at least", m_limit,
                            tidy(gap));
            });
    }

    std::optional<Measurement> measurement(const QString &) const override
    {
        Measurement measured{.unit = "s", .quantity = "gap"};
        (m_isMost ? measured.high : measured.low) = m_limit;
        if (m_gaps.hasHeights())
            measured.value = tidy((m_isMost ? m_gaps.highest : m_gaps.lowest).height);
        return measured;
    }

private:
    bool m_isMost;
    double m_limit = 0;
    Extremes m_gaps;
    std::optional<TimeSpan> m_span;
    double m_first = 0;
    std::optional<double> m_previous;
};

class GapLearner : public Cloning<GapLearner, Learner>, public CaseWatcher {
public:
    explicit GapLearner(bool isMost) : m_isMost(isMost) {}

    void endRun() override { m_previous.reset(); }

    void see(const Sample &sample) override
    {
        if (const std::optional<double> previous = std::exchange(m_previous, sample.time))
            m_gaps.add(m_isMost ? std::abs(sample.time - *previous) : sample.time - *previous);
        else
            m_first = sample.time;
    }

    void seeEnd(const CaseEnd &end) override
    {
        const double silence =
            m_previous && end.span ? std::max(m_first - end.span->begin, end.span->end - *m_previous) : 0;
        if (m_isMost && silence > 0)
            m_gaps.add(silence);
    }

    Proposal propose(const Room &room) const override
    {
        const double extreme = (m_isMost ? m_gaps.upper({}) : m_gaps.lower({})).toDouble();
        const double least = room.isGenerous ? extreme / (1 + room.margin) : tidy(extreme * (1 - room.margin));
        const double limit = m_isMost ? std::max(extreme, tidy(extreme * (1 + room.margin))) : std::min(extreme, least);
        return {{{"seconds", std::max(0.0, limit)}}};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        return {{"seconds", (m_isMost ? greaterOf : lesserOf)(old["seconds"], learned["seconds"])}};
    }

private:
    bool m_isMost;
    double m_first = 0;
    std::optional<double> m_previous;
    Span m_gaps;
};

void addGapType(Catalog &catalog, Description description, bool isMost)
{
    description.parameters = {learnable({.name = "seconds",
                                         .type = Type::Number,
                                         .title = Tr::tr("Gap"),
                                         .help = Tr::tr("The time from one value to the next."),
                                         .unit = "s",
                                         .minimum = 0})};
    ProbeDescription described =
        describe(ProbeKind::PerCase, description, isMost ? "Δt ≤ {seconds}" : "Δt ≥ {seconds}");
    described.summary = [gap = described.summary](const Settings &settings) {
        return gap(settings) + (settings["seconds"].isText() ? "" : " s");
    };
    catalog.add(described, ProbeMaker{.check = std::make_shared<GapCheck>(isMost),
                                      .learner = std::make_shared<GapLearner>(isMost),
                                      .comparesValues = false});
}

} // namespace

void addGapTypes(Catalog &catalog)
{
    addGapType(catalog,
               {.name = "max-gap",
                .title = Tr::tr("Maximum gap"),
                .help = Tr::tr("No two values in a row are further apart in time. Straight from a recording, the same "
                               "holds for its start and its end.")},
               true);
    addGapType(catalog,
               {.name = "min-gap",
                .title = Tr::tr("Minimum gap"),
                .help = Tr::tr("No two values in a row are closer in time.")},
               false);
}

} // namespace pinwatch::probes
