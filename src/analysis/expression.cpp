#include "analysis/expression.h"

#include "core/value_text.h"
#include "probes/impossible_texts.h"
#include "probes/text_advice.h"
#include "series/running_mean.h"
#include "smalltalk/doubts.h"
#include "smalltalk/formula.h"
#include "suite/trace_steps.h"

namespace pinwatch::analysis {
namespace {

constexpr std::size_t timeSlot = 0;

/// The lowest, highest or mean of some values. NaN spoils it, so that a broken sensor does not go unnoticed.
class Aggregate {
public:
    Aggregate(const QString &prefix, const QString &signal)
        : m_prefix(prefix), m_signal(signal), m_isMean(prefix == u"mean"), m_isLowest(prefix == u"lowest")
    {}

    void add(const Value &value, double time)
    {
        const bool isFirst = m_extreme.isNil();
        if (m_isMean ? !value.isNumber() : !areComparable(value, isFirst ? value : m_extreme))
            throw PointError(fill("%1 %2 cannot take in %3", m_prefix, m_signal, briefText(value)), time);
        if (m_isMean) {
            m_mean.add(value.toDouble());
            return;
        }
        const std::partial_ordering order = isFirst ? std::partial_ordering::equivalent : compare(value, m_extreme);
        if (isFirst || (m_isLowest ? std::is_lt(order) : std::is_gt(order)) ||
            (value.isFloat() && std::isnan(value.floating())))
            m_extreme = value;
    }

    Value result() const { return m_isMean ? Value(m_mean.mean()) : m_extreme; }

private:
    const QString &m_prefix;
    const QString &m_signal;
    bool m_isMean;
    bool m_isLowest;
    RunningMean m_mean;
    Value m_extreme;
};

smalltalk::Names namesIn(const Session &session)
{
    smalltalk::Names names = traceCodeNames(session.signals().names(), session.task.scope.values());
    names.units.insert(session.units());
    return names;
}

void refuseImpossibleTexts(const QString &code, Session &session, bool mustHold)
{
    QHash<QString, TabledSignal> tabled;
    for (const auto &[name, signal] : session.signals()) {
        if (signal->table.texts)
            tabled.insert(name, {name, signal->table});
    }
    const TextSlips slips = slipsInCode(code, namesIn(session), tabled, mustHold && !session.isInAssertion);
    if (!slips.error.isEmpty())
        throw Error(slips.error);
    for (const QString &warning : slips.warnings)
        session.log(smalltalk::spokenCode(code), warning);
}

} // namespace

Expression::Expression(const QString &code, Session &session, QString &doubt, Purpose purpose)
    : m_session(session), m_program(code, namesIn(session)), m_doubt(&doubt),
      m_trustsFalse(purpose == Purpose::MustHold)
{
    refuseImpossibleTexts(code, session, m_trustsFalse);
    const std::size_t plainSlots = session.signals().size() + 1;
    const auto &pairs = m_program.prefixed();
    const auto names = [&](std::size_t slot) {
        return m_program.reads(int(slot)) || std::ranges::count(pairs, int(slot), &smalltalk::Program::Prefixed::slot);
    };
    m_slots.resize(plainSlots + pairs.size());
    m_slotNames = QStringList{timeName} + session.signals().names();
    for (std::size_t slot = 1; slot < plainSlots; ++slot)
        m_namesSignals = m_namesSignals || names(slot);
    std::size_t slot = 0;
    for (const auto &signal : session.signals()) {
        if (names(++slot) || (!m_namesSignals && names(timeSlot)))
            follow(*signal.value, slot);
    }
    for (const auto &[prefix, source] : pairs) {
        m_slotNames.append(prefix + ' ' + m_slotNames[source]);
        if (prefix == u"previous")
            m_previous.emplace_back(source, ++slot);
        else
            m_summaries.push_back({prefix, ++slot, cursorOf(source), source == timeSlot});
    }
    m_followsOneValue = m_namesSignals && m_cursors.size() == 1 && m_previous.empty() && !m_program.reads(timeSlot);
    for (const QString &warning : smalltalk::doubtsAboutUnits(code, namesIn(session)))
        session.log(smalltalk::spokenCode(code), warning);
    const QStringList trusted = smalltalk::askedAboutFiniteness(code, m_slotNames);
    for (slot = 1; slot < m_slots.size(); ++slot) {
        if ((slot >= plainSlots || m_program.reads(int(slot))) && !trusted.contains(m_slotNames[qsizetype(slot)]))
            m_mustBeFinite.push_back(slot);
    }
}

void Expression::follow(const Signal &signal, std::size_t slot)
{
    m_cursors.emplace_back(signal);
    m_slotOfCursor.push_back(slot);
}

std::size_t Expression::cursorOf(std::size_t slot) const
{
    return std::ranges::find(m_slotOfCursor, slot) - m_slotOfCursor.begin();
}

std::vector<const Signal *> Expression::named() const
{
    std::vector<const Signal *> signals;
    if (m_namesSignals) {
        for (const SignalCursor &cursor : m_cursors)
            signals.push_back(&cursor.signal());
    }
    return signals;
}

void Expression::begin(const Range &range)
{
    m_range = range;
    m_isAtStart = true;
    m_hasAllValues = m_hadPoints = false;
    for (std::size_t i = 0; i < m_cursors.size(); ++i) {
        m_cursors[i].seek(range, m_session.checkpoint());
        if (m_cursors[i].hasPassedAny())
            m_slots[m_slotOfCursor[i]] = m_cursors[i].lastPassed().value;
    }
    for (const Summary &summary : m_summaries)
        m_slots[summary.slot] = summarise(summary);
}

std::optional<Expression::LateStart> Expression::lateStart() const
{
    // Loggers do not start all of their signals in the same instant.
    constexpr double harmlessSpacings = 2;
    constexpr double harmlessShare = 0.1; // Of the range
    for (const SignalCursor &cursor : m_cursors) {
        const Curve &curve = cursor.signal().curve;
        if (!m_namesSignals || cursor.hasPassedAny() || curve.samples.isEmpty())
            continue;
        const Extremes all = curve.samples.extremes();
        const double spacing = (all.end - all.begin) / double(curve.samples.size());
        const double harmless =
            std::min(harmlessSpacings * spacing, harmlessShare * (m_range.to.time - m_range.from.time));
        if (m_range.precision.lastsLonger(m_range.from.time, cursor.next().time, harmless))
            return LateStart{curve.name, m_range.precision.tidy(cursor.next().time)};
    }
    return std::nullopt;
}

Value Expression::summarise(const Summary &summary)
{
    const double from = m_range.from.time;
    const double to = m_range.to.time;
    if (summary.isOfTime)
        return summary.prefix == u"highest" ? to : summary.prefix == u"mean" ? (from + to) / 2 : from;

    SignalCursor cursor = m_cursors[summary.cursor];
    const Value &held = m_slots[m_slotOfCursor[summary.cursor]];
    const bool isHeld = cursor.hasPassedAny() && m_range.precision.isBefore(m_range.from, cursor.next());
    if (summary.prefix == u"start")
        return isHeld ? held : m_range.reaches(cursor.next()) ? cursor.take() : Value();
    Aggregate aggregate(summary.prefix, cursor.signal().curve.name);
    if (isHeld)
        aggregate.add(held, from);
    while (m_range.reaches(cursor.next())) {
        const double time = cursor.next().time;
        aggregate.add(cursor.take(), time);
        m_session.tick();
    }
    return aggregate.result();
}

bool Expression::next()
{
    for (;;) {
        const Moment moment = m_isAtStart ? m_range.from : nextOf(m_cursors, m_range.precision);
        if (!std::exchange(m_isAtStart, false) && !m_range.reaches(moment))
            return false;
        for (const auto &[source, slot] : m_previous)
            m_slots[slot] = m_slots[source];
        m_moment = moment;
        takeSamples();
        const bool hadAllValues = m_hasAllValues;
        m_hasAllValues = hadAllValues || !m_namesSignals || std::ranges::all_of(m_cursors, &SignalCursor::hasPassedAny);
        if (m_previous.empty() ? m_hasAllValues : hadAllValues) {
            if (!std::exchange(m_hadPoints, true))
                m_firstPoint = moment;
            return true;
        }
    }
}

bool Expression::nextWhere(bool truth)
{
    while (next()) {
        if (truthOf(value()) == truth || (!skipStrips(!truth) && m_followsOneValue && hurryTo(truth)))
            return true;
    }
    return false;
}

/// Passes over points that are sure to answer `truth` and to raise no doubt. False if there were none.
bool Expression::skipStrips(bool truth)
{
    if (!m_previous.empty() || m_cursors.empty() || !m_pace.isDue() || !areStripsAllowed())
        return false;
    m_ahead.resize(m_cursors.size() + m_summaries.size());
    m_slotStrips.resize(m_slots.size());
    std::size_t skipped = 0;
    for (bool goesOn = true; goesOn;) {
        std::size_t count = 0;
        goesOn = skipStrip(truth, count) && count >= StripPace::worthwhile;
        m_pace.note(count, goesOn);
        skipped += count;
        m_session.tick(count);
    }
    takenInStrips() += std::int64_t(skipped);
    return skipped > 0;
}

/// The points of a strip are the next samples of the signals that are due first, for as long as those have the same
/// times and the others hold their values. Sets `skipped`, and answers whether it took all that it looked at.
bool Expression::skipStrip(bool truth, std::size_t &skipped)
{
    const auto nextTime = [](const SignalCursor &cursor) { return cursor.next().time; };
    const std::size_t leader = std::ranges::min_element(m_cursors, {}, nextTime) - m_cursors.begin();
    const Moment first = m_cursors[leader].next();
    const auto isDue = [&](std::size_t i) {
        return m_cursors[i].next().time == first.time && m_cursors[i].next().turn == first.turn;
    };
    double end = m_range.to.time;
    for (std::size_t i = 0; i < m_cursors.size(); ++i)
        end = isDue(i) ? end : std::min(end, nextTime(m_cursors[i]));
    end = m_range.precision.wellBefore(end);

    m_ahead[leader].fill(m_cursors[leader], m_pace.length(), end);
    const double *const times = m_ahead[leader].strip().times;
    std::size_t size = m_ahead[leader].strip().size;
    for (std::size_t i = 0; i < m_cursors.size() && size > 0; ++i) {
        if (!isDue(i)) {
            m_ahead[i].fill(m_slots[m_slotOfCursor[i]], size);
        } else if (i != leader) {
            m_ahead[i].fill(m_cursors[i], size, end);
            const Strip own = m_ahead[i].strip();
            size = std::mismatch(own.times, own.times + own.size, times).first - own.times;
        }
        m_slotStrips[m_slotOfCursor[i]] = m_ahead[i].slot();
    }
    if (size == 0)
        return false;
    for (LookAhead *ahead = m_ahead.data() + m_cursors.size(); const Summary &summary : m_summaries) {
        ahead->fill(m_slots[summary.slot], size);
        m_slotStrips[summary.slot] = ahead++->slot();
    }
    m_slotStrips[timeSlot] = {smalltalk::StripKind::Floats, times};

    const std::size_t count = m_program.countAnswering(truth, {size, m_slotStrips});
    if (count == 0)
        return false;
    for (std::size_t i = 0; i < m_cursors.size(); ++i) {
        if (isDue(i)) {
            m_slots[m_slotOfCursor[i]] = m_ahead[i].valueAt(count - 1);
            m_cursors[i].skip(count);
        }
    }
    m_moment = m_cursors[leader].last();
    m_slots[timeSlot] = m_moment.time;
    skipped = count;
    return count == size;
}

/// The short way for the usual condition: no other signal to keep in step, and no need to ask again for the same value.
/// It follows a point that was not `truth`, and leaves the samples near the range's end to next().
bool Expression::hurryTo(bool truth)
{
    SignalCursor &cursor = m_cursors.front();
    Value &slot = m_slots[m_slotOfCursor.front()];
    const bool isFound = cursor.passUntil(m_range.precision.wellBefore(m_range.to.time), [&](const Sample &sample) {
        if (sample.value.bits() == slot.bits() && sample.value.kind() == slot.kind())
            return false;
        m_session.tick();
        slot = sample.value;
        m_moment.time = sample.time;
        return truthOf(value()) == truth;
    });
    m_moment = cursor.last();
    return isFound;
}

void Expression::takeSamples()
{
    m_session.tick();
    m_slots[timeSlot] = m_moment.time;
    for (std::size_t i = 0; i < m_cursors.size(); ++i) {
        if (!m_range.precision.isBefore(m_moment, m_cursors[i].next()))
            m_slots[m_slotOfCursor[i]] = m_cursors[i].take();
    }
}

Value Expression::value()
{
    try {
        Value answer = m_program.run(m_slots, m_session.checkpoint());
        for (const std::size_t slot : m_mustBeFinite) {
            if (m_slots[slot].isNonFinite()) [[unlikely]]
                doubt(slot, answer);
        }
        if (const Value stray = m_program.takeStray(m_slots); !stray.isNil()) [[unlikely]]
            doubtStray(stray, answer);
        return answer;
    } catch (const Error &error) {
        for (std::size_t i = 0; i < m_cursors.size(); ++i) {
            const Value &held = m_slots[m_slotOfCursor[i]];
            if (refusesAsNoNumber(error, held) && error.message().contains('\'' + held.text() + '\''))
                throw PointError(withAdviceOnText(error, held, "a formula", m_cursors[i].signal().curve.name),
                                 m_moment.time);
        }
        throw PointError(error.message(), m_moment.time);
    }
}

void Expression::doubt(std::size_t slot, const Value &answer)
{
    if (!m_doubt->isEmpty() || answer.isNonFinite() || (m_trustsFalse && answer == Value(false)))
        return;
    *m_doubt = fill("%1 is %2 at %3 s", m_slotNames[qsizetype(slot)], m_slots[slot].floating(),
                    m_range.precision.tidy(m_moment.time));
}

/// `gear = 3` is rightly false while the gear is "N", but it is pointless if no gear is a number.
void Expression::doubtStray(const Value &stray, const Value &answer)
{
    if (!m_doubt->isEmpty())
        return;
    const double time = m_range.precision.tidy(m_moment.time);
    for (std::size_t i = 0; i < m_cursors.size(); ++i) {
        const Signal &signal = m_cursors[i].signal();
        if (m_slots[m_slotOfCursor[i]] != stray)
            continue;
        if (!hasNumbers(signal) || answer != Value(false))
            *m_doubt =
                fill("%1 is %2 at %3 s, and is compared with a number", signal.curve.name, briefText(stray), time);
        return;
    }
    *m_doubt = fill("%1 is compared with a number at %2 s", briefText(stray), time);
}

bool Expression::hasNumbers(const Signal &signal)
{
    if (!m_hasNumbers.contains(&signal)) {
        bool &isFound = m_hasNumbers[&signal];
        signal.curve.samples.forEach([&](const Sample &sample) {
            isFound = isFound || sample.value.isNumber();
            m_session.tick();
        });
        if (!isFound)
            m_session.log(signal.curve.name, fill("\"%1\" is compared with a number, but has none; the option \"raw\" "
                                                  "gives the numbers behind the texts of a value table",
                                                  signal.curve.name));
    }
    return m_hasNumbers[&signal];
}

void Expression::refuse(const Value &answer) const
{
    throw PointError(fill("expected true or false, got %1", briefText(answer)), m_moment.time);
}

bool Expression::wasTrueBefore()
{
    if (!m_namesSignals || !m_previous.empty() || !std::ranges::all_of(m_cursors, &SignalCursor::hasPassedAny))
        return false;
    double latest = -HUGE_VAL;
    for (SignalCursor &cursor : m_cursors)
        latest = std::max(latest, cursor.lastPassed().time);
    m_slots[timeSlot] = latest;
    try {
        return value().isTrue();
    } catch (const PointError &) {
        // What lies outside the range is not this step's to judge.
        return false;
    }
}

void Expression::copyValues(Array &values) const
{
    values.resize(m_namesSignals ? m_cursors.size() : 0);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = m_slots[m_slotOfCursor[i]];
}

Violation Expression::violationAt(double time, const QString &text, const Array &values) const
{
    if (values.empty())
        return {.time = time, .value = false, .message = text};
    QStringList parts;
    for (std::size_t i = 0; i < values.size(); ++i)
        parts.append(m_cursors[i].signal().curve.name + " = " + briefText(values[i]));
    return {.time = time, .value = values.front(), .message = text + ": " + parts.join(", ")};
}

} // namespace pinwatch::analysis
