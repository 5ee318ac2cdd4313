// Both conditions are walked once, side by side, and a stimulus waits in a list for its answer. So the cost does not
// depend on how long an answer may take.

#include "analysis/steps/kinds.h"

namespace pinwatch::analysis {
namespace {

class Response : public Judge {
public:
    explicit Response(Step &step)
        : Judge(step), m_when(step.expression("when")), m_then(step.expression("then", Expression::Purpose::MustHold)),
          m_stored(step.store("s")), m_min(step.settings["within"].array()[0].toDouble()),
          m_max(step.settings["within"].array()[1].toDouble()),
          m_acceptsAlready(step.settings["already"] == Value("accept"))
    {
        step.result.measurement =
            Measurement{.low = m_min, .high = m_max, .unit = "s", .quantity = "latency", .isLowAFloor = m_min == 0};
    }

    Outcome evaluate(const Range &range) override
    {
        m_range = range;
        m_tally = {};
        m_waiting.clear();
        if (m_stored)
            m_stored->clear();
        m_then.begin(range);
        m_isThen = m_then.wasTrueBefore();
        m_thenSince.reset();
        m_thenTurns = m_then.nextWhere(!m_isThen);
        for (m_when.begin(range); nextEdge(m_when);) {
            followThenUpTo(m_when.moment());
            stimulate(m_when.moment());
        }
        followThenUpTo(Moment::never());
        if (!m_when.hadPoints() || !m_then.hadPoints())
            return noPoint();
        for (const Stimulus &stimulus : m_waiting)
            leaveUnanswered(stimulus);
        return conclusion();
    }

    void finish() override
    {
        // The worst latency is that of an answer that never came, and no number.
        if (m_missedAnAnswer)
            m_step.result.measurement->value.reset();
    }

private:
    struct Stimulus {
        qint64 number = 0; ///< In its range, from 1
        double time = 0;
    };

    struct Tally {
        Outcome outcome;
        qint64 stimuli = 0;
        Stimulus quickest;
        Stimulus slowest;
        double leastLatency = HUGE_VAL;
        double mostLatency = -HUGE_VAL;
    };

    void followThenUpTo(Moment moment)
    {
        while (m_thenTurns && !m_range.precision.isBefore(moment, m_then.moment())) {
            m_isThen = !m_isThen;
            if (m_isThen) {
                m_thenSince = m_then.moment();
                for (const Stimulus &stimulus : m_waiting)
                    answer(stimulus, m_thenSince->time);
                m_waiting.clear();
            }
            m_thenTurns = m_then.nextWhere(!m_isThen);
        }
    }

    void stimulate(Moment moment)
    {
        const Stimulus stimulus{++m_tally.stimuli, moment.time};
        if (!m_isThen)
            m_waiting.push_back(stimulus);
        else if (m_acceptsAlready || (m_thenSince && !m_range.precision.isBefore(*m_thenSince, moment)))
            answer(stimulus, moment.time);
        else
            doubt(stimulus, "the answer was there before the stimulus at %1 s; if that is fine, set \"If true "
                            "already\" to accept (already: accept)");
    }

    void answer(const Stimulus &stimulus, double time)
    {
        const Precision precision = m_range.precision;
        const double latency = time - stimulus.time;
        if (latency < m_tally.leastLatency) {
            m_tally.leastLatency = latency;
            m_tally.quickest = stimulus;
        }
        if (latency > m_tally.mostLatency) {
            m_tally.mostLatency = latency;
            m_tally.slowest = stimulus;
        }
        if (QList<double> &kept = m_step.result.latencies; kept.size() < TraceResult::detailsKept)
            kept.append(precision.span(stimulus.time, time));
        m_step.result.measurement->see(precision.span(stimulus.time, time));
        if (m_stored)
            m_stored->append({stimulus.time}, precision.span(stimulus.time, time));

        const bool isEarly = precision.lastsShorter(stimulus.time, time, m_min);
        if (!isEarly && !precision.lastsLonger(stimulus.time, time, m_max))
            return;
        m_step.noteViolated(stimulus.time, time);
        if (!hasFailed()) {
            const double shown = precision.span(stimulus.time, time);
            fail(stimulus, shown,
                 fill("too %1: answered %2 s after the stimulus at %3 s", isEarly ? "early" : "late", shown,
                      precision.tidy(stimulus.time)));
        }
    }

    void leaveUnanswered(const Stimulus &stimulus)
    {
        const Precision precision = m_range.precision;
        const double end = m_range.to.time;
        const bool isOverdue = m_range.includesEnd() ? !precision.lastsShorter(stimulus.time, end, m_max)
                                                     : precision.lastsLonger(stimulus.time, end, m_max);
        m_missedAnAnswer = m_missedAnAnswer || isOverdue;
        if (!isOverdue)
            return doubt(stimulus, "the range ended before the stimulus at %1 s was answered");
        m_step.noteViolated(stimulus.time, std::min(end, stimulus.time + m_max));
        if (!hasFailed())
            fail(stimulus, {}, fill("no answer to the stimulus at %1 s", precision.tidy(stimulus.time)));
    }

    bool hasFailed() const { return m_tally.outcome.verdict == Verdict::Failed; }

    void fail(const Stimulus &stimulus, const Value &latency, const QString &text)
    {
        m_tally.outcome = {Verdict::Failed, text};
        m_step.noteViolation({stimulus.number, stimulus.time, latency, text});
    }

    void doubt(const Stimulus &stimulus, const char *pattern)
    {
        if (m_tally.outcome.verdict < Verdict::Inconclusive)
            m_tally.outcome = {Verdict::Inconclusive, fill(pattern, m_range.precision.tidy(stimulus.time))};
    }

    Outcome conclusion() const
    {
        if (m_tally.stimuli == 0)
            return {Verdict::Inconclusive, QStringLiteral("no stimulus")};
        if (m_tally.outcome.verdict != Verdict::None)
            return m_tally.outcome;
        const auto shown = [&](const Stimulus &stimulus, double latency) {
            return m_range.precision.span(stimulus.time, stimulus.time + latency);
        };
        const double least = shown(m_tally.quickest, m_tally.leastLatency);
        if (m_tally.stimuli == 1)
            return {Verdict::Success, fill("1 answer after %1 s", least)};
        return {Verdict::Success, fill("%1 answers after %2 to %3 s", m_tally.stimuli, least,
                                       shown(m_tally.slowest, m_tally.mostLatency))};
    }

    Expression m_when;
    Expression m_then;
    Signal *m_stored;
    double m_min;
    double m_max;
    bool m_acceptsAlready;
    bool m_missedAnAnswer = false;

    Range m_range;
    Tally m_tally;
    std::vector<Stimulus> m_waiting;
    bool m_isThen = false;
    bool m_thenTurns = false;          ///< It changes again in the range, and `m_then` is waiting at that point
    std::optional<Moment> m_thenSince; ///< Where it last turned true, if that was in the range
};

QString responseConflict(const Settings &settings)
{
    const Value &within = settings["within"];
    if (within.isNil() || (isInterval(within) && within.array()[0].toDouble() >= 0))
        return {};
    return Tr::tr("\"within\" must be [min, max] in seconds, with 0 <= min <= max");
}

QString responseSentence(const Wording &words)
{
    return fill(Tr::tr("When %1, %2 within %3 s"), words["when"], words["then"], words.span("within"));
}

} // namespace

void addResponse(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("when", Type::Code, Tr::tr("When"), Tr::tr("Each time this turns true is a stimulus.")),
        requiredKey("then", Type::Code, Tr::tr("Then"),
                    Tr::tr("The answer is the first moment, from the stimulus on, at which this is true.")),
        {.name = "within",
         .type = Type::Numbers,
         .title = Tr::tr("Within"),
         .help = Tr::tr("The least and the most time from stimulus to answer, such as [0, 0.2]."),
         .unit = "s",
         .required = true},
        choice("already", Tr::tr("If true already"),
               Tr::tr("An answer that was there before the stimulus proves nothing. With accept, it counts as "
                      "immediate."),
               {"inconclusive", "accept"}),
        storeKey(Tr::tr("The name under which later steps find the latencies as a signal."))};
    TraceStepKind kind{{{.name = "response",
                         .title = Tr::tr("Response"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Checks that each stimulus is answered in time."),
                         .parameters = parameters,
                         .conflict = responseConflict}}};
    kind.icon = "trace-response";
    kind.measuresLatency = true;
    kind.sentence = responseSentence;
    kind.namingKeys = {"when"};
    catalog.add(kind, judgeMaker<Response>());
}

} // namespace pinwatch::analysis
