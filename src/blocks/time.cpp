// Blocks that wait, and the date.

#include "blocks/families.h"
#include "core/value_order.h"

#include <QDateTime>

namespace pinwatch::blocks {
namespace {

/// A block that waits on the case's clock.
class Waiting : public Block {
public:
    explicit Waiting(const BlockSetup &setup)
        : m_clock(setup.host.clock()), m_passesInput(setup.wiredInputs.contains("in") || setup.settings.contains("in"))
    {}

protected:
    double after(double seconds) const { return m_clock.after(seconds); }
    /// Of a block whose first input is an optional `in`.
    Value passedOn(const Firing &firing) const { return m_passesInput ? firing.input(0) : Value(true); }

private:
    const Clock &m_clock;
    bool m_passesInput;
};

class Delay : public Waiting {
public:
    using Waiting::Waiting;

    void fire(Firing &firing) override { firing.waitUntil(after(firing.input(1).toDouble())); }
    void resume(Firing &firing) override { firing.write(0, passedOn(firing)); }
    bool startAfresh() override { return true; }
};

class Timer : public Waiting {
public:
    using Waiting::Waiting;

    void fire(Firing &firing) override
    {
        m_start = after(0);
        m_ticks = m_intervals = 0;
        m_isDue = false;
        firing.waitUntil(m_start);
    }

    void resume(Firing &firing) override
    {
        // Only continueAt() waits for room downstream.
        m_isDue = !m_isDue;
        if (m_isDue)
            return firing.continueAt(firing.time());
        firing.write(0, ++m_ticks);
        if (m_ticks == firing.input(Count).integer())
            return;
        const double interval = firing.input(Interval).toDouble();
        // Ticks that were held up are not made up for in a burst.
        if (m_start + double(++m_intervals) * interval < after(0)) {
            m_start = after(0);
            m_intervals = 1;
        }
        firing.waitUntil(m_start + double(m_intervals) * interval);
    }

private:
    enum Input { Interval, Count };

    double m_start = 0;
    qint64 m_intervals = 0; ///< Since m_start
    qint64 m_ticks = 0;
    bool m_isDue = false;
};

class PollUntil : public Waiting {
public:
    using Waiting::Waiting;

    void fire(Firing &firing) override
    {
        const double within = firing.input(Within).toDouble();
        if (!m_isPolling)
            m_deadline = after(within);
        const bool isMet = firing.input(Condition).isTrue();
        m_isPolling = !isMet && after(0) + roundingSlack(after(0)) < m_deadline;
        if (m_isPolling)
            return firing.waitUntil(std::min(after(firing.input(Interval).toDouble()), m_deadline));
        firing.judge(
            {isMet ? Verdict::Success : Verdict::Failed,
             fill(isMet ? "the condition came true within %1 s" : "the condition was still false after %1 s", within)});
        if (isMet)
            firing.write(Out, passedOn(firing));
    }

    void resume(Firing &firing) override { firing.write(Again, true); }
    void cancel() override { m_isPolling = false; }

private:
    enum Input { In, Condition, Within, Interval };
    enum Output { Out, Again };

    bool m_isPolling = false;
    double m_deadline = 0;
};

void writeDate(Firing &firing)
{
    const QDateTime now = QDateTime::currentDateTime();
    const Value &format = firing.input(0);
    firing.write(0, format.isNil() ? now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate)
                                   : now.toString(format.text()));
}

Parameter span(const QString &name, const QString &title, const QString &help, double least)
{
    return input({.name = name, .type = Type::Number, .title = title, .help = help, .unit = "s", .minimum = least});
}

} // namespace

void addTimeBlocks(Catalog &catalog)
{
    constexpr double shortestInterval = 1e-6;
    const Section section{catalog, Tr::tr("Flow")};
    const Parameter passed = optionalInput("in", Type::Any, Tr::tr("Input"), Tr::tr("A value to pass on afterwards."));
    section.add({{.name = "flow.delay",
                  .title = Tr::tr("Delay"),
                  .help = Tr::tr("Waits, while other branches go on."),
                  .parameters = {passed, span("seconds", Tr::tr("Time"), Tr::tr("How long to wait."), 0)}},
                 {{"out", Tr::tr("The input after the wait, or true if there is none.")}}},
                makerOf<Delay>());
    section.add(
        {{.name = "flow.timer",
          .title = Tr::tr("Timer"),
          .help = Tr::tr("Ticks at once and then at a steady pace. Without a count it goes on "
                         "until it is cancelled, so make it a background step."),
          .parameters = {span("interval", Tr::tr("Interval"), Tr::tr("The time from tick to tick."), shortestInterval),
                         {.name = "count",
                          .type = Type::Integer,
                          .title = Tr::tr("Count"),
                          .help = Tr::tr("How many ticks."),
                          .input = true,
                          .minimum = 1}}},
         {{"out", Tr::tr("The number of each tick, from 1."), Type::Integer}}},
        makerOf<Timer>());
    section.add(
        {{.name = "flow.poll-until",
          .title = Tr::tr("Poll until"),
          .help = Tr::tr("Has a measurement repeated until a condition is true, which is SUCCESS, or time is up, which "
                         "is FAILED. Enable the measurement from a Merge of what starts it and the pin again."),
          .parameters = {passed,
                         input("condition", Type::Boolean, Tr::tr("Condition"),
                               Tr::tr("Whether the latest measurement is the awaited one.")),
                         span("within", Tr::tr("Within"), Tr::tr("The time from the first measurement to the last."),
                              0),
                         span("interval", Tr::tr("Interval"), Tr::tr("The pause before each further measurement."),
                              shortestInterval),
                         optionalCheckParameter()}},
         {{"out", Tr::tr("Once the condition is true: the input, or true if there is none.")},
          {"again", Tr::tr("True when it is time to measure again."), Type::Boolean}}},
        makerOf<PollUntil>());
    const Section sources{catalog, Tr::tr("Sources")};
    sources.add({{.name = "values.date",
                  .title = Tr::tr("Date and time"),
                  .help = Tr::tr("Writes the computer's local date and time as text."),
                  .parameters = {optionalInput(
                      "format", Type::Pattern, Tr::tr("Format"),
                      Tr::tr("Such as yyyy-MM-dd_HH-mm-ss. If left out, ISO 8601 with the offset from UTC."))}},
                 {{"out", Tr::tr("The text."), Type::Text}}},
                makerOf(writeDate));
}

} // namespace pinwatch::blocks
