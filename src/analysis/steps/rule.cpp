#include "analysis/steps/kinds.h"

namespace pinwatch::analysis {
namespace {

class Rule : public Judge {
public:
    // `then` comes first, so that its signal is the one that is plotted with the violations.
    explicit Rule(Step &step)
        : Judge(step), m_then(step.expression("then", Expression::Purpose::MustHold)),
          m_whenever(step.expression("whenever")), m_after(step.settings["after"].toDouble())
    {
        if (const Value &seconds = step.settings["tolerate"]; seconds.isNumber())
            m_tolerate = seconds.toDouble();
    }

    Outcome evaluate(const Range &range) override
    {
        Outcome outcome;
        qint64 count = 0;
        bool wasTrue = false;
        for (m_whenever.begin(range); m_whenever.nextWhere(true);) {
            wasTrue = true;
            const Moment since = m_whenever.moment();
            const bool ends = m_whenever.nextWhere(false);
            const Range applies{m_after > 0 ? Moment{since.time + m_after} : since,
                                ends ? m_whenever.moment() : range.to, range.precision.including(m_after)};
            if (!applies.reaches(applies.from))
                continue;
            ++count;
            keepWorse(outcome, judge(applies, !ends && (range.isCut || !m_step.isInTrigger)));
        }
        if (!m_whenever.hadPoints())
            return noPoint();
        if (count == 0)
            return {Verdict::Inconclusive, wasTrue ? fill("never applied: \"whenever\" is never true for %1 s", m_after)
                                                   : QStringLiteral("never applied: \"whenever\" is never true")};
        if (outcome.verdict == Verdict::Success)
            outcome.text = count == 1 ? QStringLiteral("held 1 time") : fill("held %1 times", count);
        return outcome;
    }

private:
    Outcome judge(const Range &applies, bool endsWithData)
    {
        const Precision precision = applies.precision;
        Outcome outcome{Verdict::Success};
        m_then.begin(applies);
        if (const std::optional<Expression::LateStart> late = m_then.lateStart())
            outcome = {Verdict::Inconclusive, fill("applies from %1 s, but \"%2\" has no sample before %3 s",
                                                   precision.tidy(applies.from.time), late->signal, late->time)};
        // It goes on after the verdict is known, because an error further on outranks it.
        while (m_then.nextWhere(false)) {
            const double from = precision.tidy(m_then.moment().time);
            const bool hasHeld = !m_then.isAtFirstPoint();
            if (!m_step.result.first)
                m_then.copyValues(m_values);
            const bool recovers = m_then.nextWhere(true);
            const double to = recovers ? m_then.moment().time : applies.to.time;
            if (!m_tolerate || precision.lastsLonger(from, to, *m_tolerate))
                keepWorse(outcome, violate(from, to, precision));
            else if (!recovers && endsWithData)
                keepWorse(outcome, {Verdict::Inconclusive, fill("false from %1 s until the data ends", from)});
            else if (!recovers && !hasHeld)
                keepWorse(outcome, {Verdict::Inconclusive, fill("never true in the range from %1 s", from)});
        }
        if (!m_then.hadPoints())
            outcome = noPoint();
        shade(
            {applies.from.time, applies.to.time, outcome.verdict == Verdict::Failed ? Verdict::None : outcome.verdict});
        return outcome;
    }

    Outcome violate(double from, double to, Precision precision)
    {
        const QString text =
            m_tolerate ? fill("false for %1 s from %2 s", precision.span(from, to), from) : fill("false at %1 s", from);
        m_step.noteViolated(from, to);
        if (!m_step.result.first)
            m_step.noteViolation(m_then.violationAt(from, text, m_values));
        return {Verdict::Failed, text};
    }

    void shade(const Shade &applied)
    {
        std::optional<Figure> &figure = m_step.result.figure;
        QList<Shade> &shades = (figure ? *figure : figure.emplace()).shades;
        if (shades.size() < TraceResult::detailsKept)
            shades.append(applied);
    }

    Expression m_then;
    Expression m_whenever;
    double m_after;
    std::optional<double> m_tolerate;
    Array m_values; ///< Of the signals, where `then` last turned false
};

QString ruleSentence(const Wording &words)
{
    const Value &after = words.settings["after"];
    const QString sentence =
        after.isNil() || after.toDouble() == 0
            ? fill(Tr::tr("Whenever %1, %2"), words["whenever"], words["then"])
            : fill(Tr::tr("Whenever %1 for %2 s, %3"), words["whenever"], words["after"], words["then"]);
    return sentence + words.clause("tolerate", Tr::tr(", except for up to %1 s at a time"));
}

} // namespace

void addRule(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("whenever", Type::Code, Tr::tr("Whenever"), Tr::tr("The rule applies as long as this is true.")),
        {.name = "after",
         .type = Type::Number,
         .title = Tr::tr("Has held for"),
         .help = Tr::tr("The rule applies only from this long after the condition turned true."),
         .fallback = 0,
         .unit = "s",
         .minimum = 0,
         .maximum = 1e12},
        requiredKey("then", Type::Code, Tr::tr("Then"), Tr::tr("What must be true while the rule applies.")),
        secondsKey("tolerate", Tr::tr("Except for up to"), Tr::tr("It may be false for up to this long at a time."))};
    TraceStepKind kind{{{.name = "rule",
                         .title = Tr::tr("Rule"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Checks that one condition holds whenever another does."),
                         .parameters = parameters}}};
    kind.icon = "trace-rule";
    kind.sentence = ruleSentence;
    kind.namingKeys = {"whenever"};
    catalog.add(kind, judgeMaker<Rule>());
}

} // namespace pinwatch::analysis
