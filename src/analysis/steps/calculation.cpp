#include "analysis/steps/kinds.h"

namespace pinwatch::analysis {
namespace {

class Calculation : public Judge {
public:
    explicit Calculation(Step &step)
        : Judge(step),
          m_expression(step.expression("expression", step.settings.contains("store") ? Expression::Purpose::Any
                                                                                     : Expression::Purpose::MustHold)),
          m_stored(step.store(m_expression.unit())), m_judges(!m_stored || step.settings.contains("holds")),
          m_isOnce(step.settings["holds"] == Value("once")), m_passText(step.settings["pass-text"].text()),
          m_failText(step.settings["fail-text"].text())
    {
        if (const Value &seconds = step.settings[m_isOnce ? "for" : "tolerate"]; seconds.isNumber())
            m_seconds = seconds.toDouble();
    }

    Outcome evaluate(const Range &range) override
    {
        m_stretch.reset();
        m_found.reset();
        m_hasHeld = false;
        m_expression.begin(range);
        // It goes on after the verdict is known, because an error further on outranks it.
        if (m_stored) {
            storeAll(range);
        } else {
            while (m_expression.nextWhere(turningTruth()))
                turn(range);
        }
        if (!m_expression.hadPoints())
            return noPoint();
        if (!m_judges)
            return {};
        const std::optional<double> lastStretch = m_stretch;
        if (m_stretch)
            endStretch(range, range.to.time);
        if (m_isOnce)
            return judgeOnce(range);
        return lastStretch && !m_found ? judgeUnrecovered(range, *lastStretch) : judgeAlways(range);
    }

private:
    void storeAll(const Range &range)
    {
        m_stored->clear();
        while (m_expression.next()) {
            const Value answer = m_expression.value();
            m_stored->append(m_expression.moment(), answer);
            if (m_judges && m_expression.truthOf(answer) == turningTruth())
                turn(range);
        }
    }

    /// The answer that starts a stretch, or ends the one that is going on.
    bool turningTruth() const { return m_isOnce != m_stretch.has_value(); }

    void turn(const Range &range)
    {
        m_hasHeld = m_hasHeld || m_stretch || !m_expression.isAtFirstPoint();
        if (m_stretch)
            return endStretch(range, m_expression.moment().time);
        m_stretch = m_expression.moment().time;
        if (!m_found)
            m_expression.copyValues(m_values);
    }

    void endStretch(const Range &range, double end)
    {
        const double start = *std::exchange(m_stretch, std::nullopt);
        const Precision precision = range.precision;
        if (m_seconds && (m_isOnce ? precision.lastsShorter(start, end, *m_seconds)
                                   : !precision.lastsLonger(start, end, *m_seconds)))
            return;
        if (!m_isOnce)
            m_step.noteViolated(start, end);
        if (!m_found)
            m_found = TimeSpan{start, end};
    }

    Outcome judgeOnce(const Range &range)
    {
        if (m_found)
            return passed(fill("true at %1 s", range.precision.tidy(m_found->begin)));
        const QString text = m_seconds ? fill("never true for %1 s", *m_seconds) : QStringLiteral("never true");
        if (range.isCut)
            return {Verdict::Inconclusive, text + " before the range was cut"};
        m_step.noteViolation({.time = range.from.time, .message = text});
        return failed(text);
    }

    /// It is false at the end of the range, so far for no longer than is tolerated.
    Outcome judgeUnrecovered(const Range &range, double since)
    {
        const double start = range.precision.tidy(since);
        if (!m_hasHeld)
            return {Verdict::Inconclusive, fill("never true in the range from %1 s", start)};
        // After a trigger's range, the condition is no longer asked for.
        if (!m_step.isInTrigger)
            return {Verdict::Inconclusive, fill("false from %1 s until the data ends", start)};
        return judgeAlways(range);
    }

    Outcome judgeAlways(const Range &range)
    {
        if (!m_found)
            return passed(m_seconds ? fill("never false for more than %1 s", *m_seconds)
                                    : QStringLiteral("always true"));
        const double start = range.precision.tidy(m_found->begin);
        const QString text =
            m_seconds ? fill("false for %1 s from %2 s", range.precision.span(m_found->begin, m_found->end), start)
                      : fill("false at %1 s", start);
        if (!m_step.result.first)
            m_step.noteViolation(m_expression.violationAt(m_found->begin, text, m_values));
        return failed(text);
    }

    Outcome passed(const QString &text) const { return {Verdict::Success, m_passText.isEmpty() ? text : m_passText}; }
    Outcome failed(const QString &text) const { return {Verdict::Failed, m_failText.isEmpty() ? text : m_failText}; }

    Expression m_expression;
    Signal *m_stored;
    bool m_judges;
    bool m_isOnce;
    QString m_passText;
    QString m_failText;
    std::optional<double> m_seconds; ///< `for` or `tolerate`

    /// It looks for a stretch that decides: a true one if it is to hold once, otherwise a false one.
    std::optional<double> m_stretch; ///< The start of the one that is going on
    Array m_values;                  ///< Of the signals at that start
    std::optional<TimeSpan> m_found;
    bool m_hasHeld = false; ///< Of a condition that is to hold always: it was true at some point of the range
};

QString calculationConflict(const Settings &settings)
{
    const bool isOnce = settings["holds"] == Value("once");
    if (settings.contains("for") && !isOnce)
        return Tr::tr("\"for\" needs \"holds: once\"");
    if (settings.contains("tolerate") && isOnce)
        return Tr::tr("\"tolerate\" does not go with \"holds: once\"");
    if (settings.contains("tolerate") && settings.contains("store") && !settings.contains("holds"))
        return Tr::tr("with \"store\" nothing is judged, so \"tolerate\" needs \"holds: always\"");
    return {};
}

QString calculationSentence(const Wording &words)
{
    if (words.settings.contains("store") && !words.settings.contains("holds"))
        return fill(Tr::tr("%1 is %2"), words["store"], words["expression"]);
    if (words["holds"] == "once")
        return fill(Tr::tr("At least once, %1"), words["expression"]) + words.clause("for", Tr::tr(" for %1 s"));
    return fill(Tr::tr("Always %1"), words["expression"]) +
           words.clause("tolerate", Tr::tr(", except for up to %1 s at a time"));
}

} // namespace

void addCalculation(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("expression", Type::Code, Tr::tr("Expression"),
                    Tr::tr("A formula over signals, variables and time, such as = abs(speed - start(speed)) <= 2 km/h. "
                           "Without the = it is Smalltalk.")),
        // No fallback: beside `store`, spelling out `always` is what makes it judge.
        {.name = "holds",
         .type = Type::Choice,
         .title = Tr::tr("Holds"),
         .help = Tr::tr("always: it is true at every point. once: it is true somewhere. If left out it is always, "
                        "unless the results are stored."),
         .choices = {"always", "once"}},
        secondsKey("tolerate", Tr::tr("Tolerate"),
                   Tr::tr("With always: it may be false for up to this long at a time.")),
        secondsKey("for", Tr::tr("For at least"), Tr::tr("With once: it must stay true for this long.")),
        storeKey(Tr::tr("The name under which later steps find the results as a signal.")),
        {.name = "pass-text",
         .type = Type::Text,
         .title = Tr::tr("Text if it passes"),
         .help = Tr::tr("The result text with SUCCESS."),
         .advanced = true},
        {.name = "fail-text",
         .type = Type::Text,
         .title = Tr::tr("Text if it fails"),
         .help = Tr::tr("The result text with FAILED."),
         .advanced = true}};
    TraceStepKind kind{{{.name = "calculation",
                         .title = Tr::tr("Calculation"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Checks a condition over signals, or makes a new signal of them."),
                         .parameters = parameters,
                         .conflict = calculationConflict}}};
    kind.icon = "trace-calculation";
    kind.sentence = calculationSentence;
    catalog.add(kind, judgeMaker<Calculation>());
}

} // namespace pinwatch::analysis
