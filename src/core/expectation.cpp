#include "core/expectation.h"

#include "core/diagnostic.h"
#include "core/error.h"
#include "core/tr.h"
#include "core/value_order.h"
#include "core/value_text.h"

namespace pinwatch {
namespace {

QStringList expectedVerdicts(const Value &setting)
{
    if (setting.isNil())
        return {};
    if (setting.isArray() && setting.array().empty())
        throw Error("the list of expected verdicts is empty");
    QStringList names;
    for (const Value &each : setting.isArray() ? setting.array() : Array{setting}) {
        if (!verdictNamed(each.text()))
            throw Error("the expected verdict %1 is not a verdict%2", briefText(each),
                        suggestion(each.text(), verdictNames()));
        names.append(each.text());
    }
    return names;
}

} // namespace

const Parameter &expectParameter()
{
    static const Parameter expect{
        .name = "expect",
        .type = Type::Dictionary,
        .title = Tr::tr("Expect"),
        .help = Tr::tr("What the outcome must be. If all of it is met the verdict is SUCCESS, otherwise FAILED."),
        .fields = {{.name = "verdict",
                    .title = Tr::tr("Verdict"),
                    .help = Tr::tr("The expected verdict, or a list of them."),
                    .choices = verdictNames()},
                   {.name = "message",
                    .type = Type::Pattern,
                    .title = Tr::tr("Error message"),
                    .help = Tr::tr("The whole error message; * stands for any text and ? for one character.")},
                   {.name = "text",
                    .type = Type::Pattern,
                    .title = Tr::tr("Result text"),
                    .help = Tr::tr("The whole result text; * stands for any text and ? for one character.")},
                   {.name = "min-time",
                    .type = Type::Number,
                    .title = Tr::tr("Minimum time"),
                    .help = Tr::tr("It must take at least this long."),
                    .unit = "s",
                    .minimum = 0},
                   {.name = "max-time",
                    .type = Type::Number,
                    .title = Tr::tr("Maximum time"),
                    .help = Tr::tr("It may take at most this long."),
                    .unit = "s",
                    .minimum = 0}}};
    return expect;
}

Expectations::Expectations(const Settings &expect) : m_verdicts(expectedVerdicts(expect["verdict"]))
{
    // As from a variable that is null. Dropping the expectation would let any outcome pass.
    for (const auto &[key, value] : expect) {
        if (value.isNil())
            throw Error("the expected %1 is nil", key);
    }
    if (expect["message"].isText())
        m_message = expect["message"].text();
    if (expect["text"].isText())
        m_text = expect["text"].text();
    if (expect["min-time"].isNumber())
        m_minTime = expect["min-time"].toDouble();
    if (expect["max-time"].isNumber())
        m_maxTime = expect["max-time"].toDouble();
}

QList<ExpectationResult> Expectations::judge(const Outcome &outcome, double seconds) const
{
    QList<ExpectationResult> results;
    const QString verdict = verdictName(outcome.verdict);
    if (!m_verdicts.isEmpty())
        results.append({"verdict", m_verdicts.join(" or "), verdict, m_verdicts.contains(verdict)});
    if (m_message && (m_verdicts.isEmpty() || outcome.verdict == Verdict::Error))
        results.append({"message", *m_message, outcome.message, matchesWildcards(*m_message, outcome.message)});
    if (m_text)
        results.append({"text", *m_text, outcome.text, matchesWildcards(*m_text, outcome.text)});
    const double slack = roundingSlack(seconds);
    if (m_minTime)
        results.append({"min-time", fill("%1 s", *m_minTime), fill("%1 s", seconds), seconds + slack >= *m_minTime});
    if (m_maxTime)
        results.append({"max-time", fill("%1 s", *m_maxTime), fill("%1 s", seconds), seconds - slack <= *m_maxTime});
    return results;
}

QString Expectations::name() const
{
    return m_verdicts.isEmpty() ? QString("Assertion") : "Expect " + m_verdicts.join(" or ");
}

QStringList Expectations::likelySlips() const
{
    QStringList slips;
    const bool expectsError = m_verdicts.contains(verdictName(Verdict::Error));
    if (m_verdicts.isEmpty() && !isEmpty())
        slips.append(Tr::tr("no verdict is expected, so a failure would be hidden"));
    if (m_message && !m_verdicts.isEmpty() && !expectsError)
        slips.append(Tr::tr("an error message is expected, but ERROR is not, so the message is never judged"));
    if (expectsError && !m_message)
        slips.append(Tr::tr("ERROR is expected without a message, so any error would do"));
    return slips;
}

qint64 countUnmet(const QList<ExpectationResult> &results)
{
    return std::ranges::count(results, false, &ExpectationResult::met);
}

QString unmetText(qint64 unmet)
{
    return unmet == 1 ? QString("1 expectation not met") : fill("%1 expectations not met", unmet);
}

} // namespace pinwatch
