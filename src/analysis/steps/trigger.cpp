#include "analysis/gathering.h"
#include "analysis/steps/kinds.h"

namespace pinwatch::analysis {
namespace {

/// Evaluates the children in each range as soon as it is found. How ranges are found is up to the three forms.
class Trigger : public Judge {
public:
    Trigger(Step &step, const QString &key)
        : Judge(step), m_condition(step.expression(key)), m_dropsCut(step.settings["cut"] == Value("drop")),
          m_acceptsCut(step.settings["cut"] == Value("accept")), m_never(*verdictNamed(step.settings["never"].text())),
          m_min(step.settings["duration"].dictionary()["min"]), m_max(step.settings["duration"].dictionary()["max"])
    {
        if (step.settings.contains("until"))
            m_until.emplace(step.expression("until"));
        // Last, so that what they store is hidden from the conditions.
        m_children = &step.children(step.written.steps, {"steps"}, true);
    }

    Outcome evaluate(const Range &outer) override
    {
        m_outcome = {};
        m_count = 0;
        m_gatherings.clear();
        for (Signal *stored : m_step.stored())
            m_gatherings.emplace_back(*stored, m_step.session);
        m_condition.begin(outer);
        findRanges(outer);
        for (Gathering &gathering : m_gatherings)
            gathering.replaceSignal();
        if (m_count == 0)
            return withoutRanges(outer);
        if (m_outcome.verdict <= Verdict::Success)
            m_outcome.text = m_count == 1 ? QStringLiteral("1 range") : fill("%1 ranges", m_count);
        return m_outcome;
    }

protected:
    /// Calls found() for each range.
    virtual void findRanges(const Range &outer) = 0;

    Expression &condition() { return m_condition; }
    Expression &until() { return *m_until; }

    void found(Range range)
    {
        if ((range.isCut && m_dropsCut) || m_step.session.leavesOutNext())
            return;
        if (m_acceptsCut)
            range.isCut = range.lacksStart = false;
        Outcome outcome;
        if (range.reaches(range.from)) {
            outcome = judgeDuration(range);
            keepWorse(outcome, m_children->evaluate(range));
            for (Gathering &gathering : m_gatherings)
                gathering.addPiece();
        }
        if (range.isCut || !range.reaches(range.from))
            keepWorse(outcome, {Verdict::Inconclusive,
                                fill("the range from %1 s is cut", range.precision.tidy(range.from.time))});
        list({range.from.time, range.to.time, outcome.verdict});
        keepWorse(m_outcome, outcome);
    }

    void foundStillOpen(Moment from, const Range &outer) { found({from, outer.to, outer.precision, true}); }

private:
    Outcome judgeDuration(const Range &range)
    {
        if (m_min.isNil() && m_max.isNil())
            return {};
        const Precision precision = range.precision;
        const double from = range.from.time;
        const double to = range.to.time;
        const bool isLong = m_max.isNumber() && precision.lastsLonger(from, to, m_max.toDouble());
        if (!isLong && !(m_min.isNumber() && precision.lastsShorter(from, to, m_min.toDouble())))
            return {Verdict::Success};
        if (!isLong && range.isCut)
            return {};
        const double seconds = precision.span(from, to);
        const QString text =
            fill("too %1: the range from %2 s lasts %3 s", isLong ? "long" : "short", precision.tidy(from), seconds);
        m_step.noteViolation({m_step.result.rangeCount + 1, from, seconds, text});
        return {Verdict::Failed, text};
    }

    void list(const Shade &range)
    {
        ++m_count;
        ++m_step.result.rangeCount;
        // There is room for each verdict, so that no number of doubtful ranges crowds out the one that failed.
        if (++m_listed[std::size_t(range.verdict)] <= TraceResult::detailsKept &&
            (range.verdict > Verdict::Success || m_step.result.rangeCount <= TraceResult::detailsKept))
            m_step.result.ranges.append(range);
    }

    Outcome withoutRanges(const Range &outer)
    {
        const QString text = QStringLiteral("never triggered");
        if (!m_condition.hadPoints() && m_never <= Verdict::Inconclusive)
            return noPoint();
        if (m_never == Verdict::Failed && outer.isCut)
            return {Verdict::Inconclusive, text + " before the range was cut"};
        if (m_never == Verdict::Failed)
            m_step.noteViolation({.time = outer.from.time, .message = text});
        return {m_never, text, m_never == Verdict::Error ? text : QString()};
    }

    Expression m_condition;
    std::optional<Expression> m_until;
    Steps *m_children = nullptr;
    bool m_dropsCut;
    bool m_acceptsCut;
    Verdict m_never;
    Value m_min;
    Value m_max;
    std::array<qint64, std::size_t(Verdict::Error) + 1> m_listed{};

    Outcome m_outcome;
    qint64 m_count = 0;
    std::vector<Gathering> m_gatherings;
};

class WhileTrigger : public Trigger {
public:
    explicit WhileTrigger(Step &step) : Trigger(step, "while") {}

    void findRanges(const Range &outer) override
    {
        while (condition().nextWhere(true)) {
            const Moment from = condition().moment();
            if (condition().nextWhere(false))
                found({from, condition().moment(), outer.precision});
            else
                foundStillOpen(from, outer);
        }
    }
};

class FromUntilTrigger : public Trigger {
public:
    explicit FromUntilTrigger(Step &step) : Trigger(step, "from") {}

    void findRanges(const Range &outer) override
    {
        std::optional<Moment> closed;
        until().begin(outer);
        while (condition().nextWhere(true)) {
            const Moment from = condition().moment();
            if (closed && !outer.precision.isBefore(*closed, from))
                continue;
            closed = endAfter(from, outer);
            if (outer.reaches(*closed))
                found({from, *closed, outer.precision});
            else
                foundStillOpen(from, outer);
        }
        // An error in `until` is one wherever it is, like an error in `from`.
        endAfter(Moment::never(), outer);
    }

private:
    Moment endAfter(Moment from, const Range &outer)
    {
        while (until().nextWhere(true)) {
            if (outer.precision.isBefore(from, until().moment()))
                return until().moment();
        }
        return Moment::never();
    }
};

class WindowTrigger : public Trigger {
public:
    explicit WindowTrigger(Step &step)
        : Trigger(step, "at"), m_start(step.settings["window"].array()[0].toDouble()),
          m_end(step.settings["window"].array()[1].toDouble())
    {}

    void findRanges(const Range &outer) override
    {
        while (nextEdge(condition()))
            found(windowAround(condition().moment(), outer));
    }

private:
    Range windowAround(Moment edge, const Range &outer) const
    {
        const Precision precision = outer.precision.including(edge.time);
        Range window{
            m_start == 0 ? edge : Moment{edge.time + m_start}, {edge.time + m_end, Moment::afterAllTurns}, precision};
        window.lacksStart = precision.isBefore(window.from.time, outer.from.time);
        window.isCut = window.lacksStart || precision.isBefore(outer.to, window.to);
        for (Moment *end : {&window.from, &window.to}) {
            if (precision.isBefore(*end, outer.from))
                *end = outer.from;
            if (precision.isBefore(outer.to, *end))
                *end = outer.to;
        }
        return window;
    }

    double m_start;
    double m_end;
};

std::unique_ptr<Judge> makeTrigger(Step &step)
{
    if (step.settings.contains("while"))
        return std::make_unique<WhileTrigger>(step);
    if (step.settings.contains("from"))
        return std::make_unique<FromUntilTrigger>(step);
    return std::make_unique<WindowTrigger>(step);
}

QString triggerConflict(const Settings &settings)
{
    const auto has = [&](const char *key) { return settings.contains(key); };
    if (has("while") + has("from") + has("at") != 1 || has("from") != has("until") || has("at") != has("window"))
        return Tr::tr("a trigger needs either \"while\", or \"from\" and \"until\", or \"at\" and \"window\"");
    const Value &window = settings["window"];
    if (has("window") && !(isInterval(window) && std::isfinite(window.array()[1].toDouble())))
        return Tr::tr("\"window\" must be [start, end] in seconds, with start <= end");
    const Settings &duration = settings["duration"].dictionary();
    if (duration["min"].toDouble() > duration["max"].toDouble())
        return Tr::tr("the \"min\" of \"duration\" is above its \"max\"");
    return {};
}

Parameters triggerParameters()
{
    const auto code = [](const char *name, const QString &title, const QString &help) {
        return Parameter{.name = name, .type = Type::Code, .title = title, .help = help};
    };
    return {code("while", Tr::tr("While"), Tr::tr("A range lasts as long as this is true.")),
            code("from", Tr::tr("From"), Tr::tr("Instead of While: a range opens where this is true.")),
            code("until", Tr::tr("Until"), Tr::tr("With From: the range closes at the next point where this is true.")),
            code("at", Tr::tr("At"),
                 Tr::tr("Instead of While: there is a window around each point where this turns true.")),
            {.name = "window",
             .type = Type::Numbers,
             .title = Tr::tr("Window"),
             .help = Tr::tr("With At: where the range starts and ends, counted from that point, such as [-1, 2]."),
             .unit = "s"},
            {.name = "duration",
             .type = Type::Dictionary,
             .title = Tr::tr("Duration"),
             .help = Tr::tr("How long each range must be."),
             .fields = {secondsKey("min", Tr::tr("Minimum duration"), Tr::tr("A shorter range fails.")),
                        secondsKey("max", Tr::tr("Maximum duration"), Tr::tr("A longer range fails."))}},
            choice("cut", Tr::tr("Cut ranges"),
                   Tr::tr("A range that the data does not hold whole cannot pass (inconclusive), is taken as whole "
                          "(accept), or is left out (drop)."),
                   {"inconclusive", "accept", "drop"}),
            {.name = "never",
             .type = Type::Choice,
             .title = Tr::tr("If never"),
             .help = Tr::tr("The verdict if there is no range at all."),
             .fallback = "INCONCLUSIVE",
             .choices = verdictNames()}};
}

QString triggerSentence(const Wording &words)
{
    QString ranges = fill(Tr::tr("While %1"), words["while"]);
    if (words.settings.contains("from"))
        ranges = fill(Tr::tr("From %1 until %2"), words["from"], words["until"]);
    else if (words.settings.contains("at"))
        ranges = fill(Tr::tr("From %1 s around each time that %2"), words.span("window"), words["at"]);
    const Wording duration{words.settings["duration"].dictionary(), words.catalog};
    return ranges + duration.clause("min", Tr::tr(", for at least %1 s")) +
           duration.clause("max", Tr::tr(", for at most %1 s"));
}

} // namespace

void addTrigger(Catalog &catalog)
{
    TraceStepKind kind{{{.name = "trigger",
                         .title = Tr::tr("Trigger"),
                         .category = Tr::tr("Structure"),
                         .help = Tr::tr("Finds ranges of time, and evaluates its steps in each of them."),
                         .parameters = triggerParameters(),
                         .conflict = triggerConflict},
                        true}};
    kind.icon = "trace-trigger";
    kind.findsRanges = true;
    kind.sentence = triggerSentence;
    kind.namingKeys = {"while", "from", "at"};
    kind.waysTitle = Tr::tr("Ranges");
    kind.ways = {{Tr::tr("While a condition holds"), {"while"}},
                 {Tr::tr("From one until another"), {"from", "until"}},
                 {Tr::tr("Around an event"), {"at", "window"}}};
    catalog.add(kind, JudgeMaker(makeTrigger));
}

} // namespace pinwatch::analysis
