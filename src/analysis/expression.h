#pragma once

#include "analysis/look_ahead.h"
#include "analysis/session.h"
#include "smalltalk/program.h"

namespace pinwatch::analysis {

/// An error that an expression ran into at one of its points.
class PointError : public Error {
public:
    PointError(const QString &message, double time) : Error(message), m_time(time) {}
    double time() const { return m_time; }

private:
    double m_time;
};

/// Code over signals. It is compiled once, and then walked point by point through one range after another.
class Expression {
public:
    enum class Purpose {
        Any,
        MustHold, ///< A condition whose being false cannot help its step to pass
    };

    /// Throws if the code has a mistake. `doubt` is set, unless it says something already, when an answer hides that
    /// it came from NaN, an infinity or text in place of a number; see smalltalk/doubts.h.
    Expression(const QString &code, Session &session, QString &doubt, Purpose purpose = Purpose::Any);

    /// The signals that the code names.
    std::vector<const Signal *> named() const;
    /// That of a formula's answers; empty if they have none.
    const QString &unit() const { return m_program.unit(); }

    /// Goes to just before the range's first point.
    void begin(const Range &range);
    struct LateStart {
        QString signal;
        double time = 0;
    };
    /// Right after begin(): a signal whose first sample leaves the start of the range unseen.
    std::optional<LateStart> lateStart() const;
    /// Goes to the next point; false if the range has no more.
    bool next();
    /// Goes on to the next point at which the code answers `truth`; false if the range has none. Throws like value().
    bool nextWhere(bool truth);
    Moment moment() const { return m_moment; }
    /// Whether it has come to any point in this range.
    bool hadPoints() const { return m_hadPoints; }
    bool isAtFirstPoint() const { return m_moment.time == m_firstPoint.time && m_moment.turn == m_firstPoint.turn; }

    /// Evaluates the code at the point. Throws a PointError.
    Value value();
    bool truthOf(const Value &answer) const
    {
        if (!answer.isBoolean()) [[unlikely]]
            refuse(answer);
        return answer.isTrue();
    }

    /// Right after begin(): whether the values that are held into the range make it true.
    bool wasTrueBefore();

    /// The values of the named signals at the point. `values` is reused, so that asking often allocates nothing.
    void copyValues(Array &values) const;
    /// Its message is `text` with such values in words: "false at 2 s: speed = 20, pedal = 1".
    Violation violationAt(double time, const QString &text, const Array &values) const;

private:
    /// A pair such as `mean speed`.
    struct Summary {
        QString prefix;
        std::size_t slot = 0;
        std::size_t cursor = 0; ///< Of the signal, unless it is about the time
        bool isOfTime = false;
    };

    void follow(const Signal &signal, std::size_t slot);
    std::size_t cursorOf(std::size_t slot) const;
    void takeSamples();
    bool skipStrips(bool truth);
    bool skipStrip(bool truth, std::size_t &skipped);
    bool hurryTo(bool truth);
    void doubt(std::size_t slot, const Value &answer);
    void doubtStray(const Value &stray, const Value &answer);
    bool hasNumbers(const Signal &signal);
    Value summarise(const Summary &summary);
    [[noreturn]] void refuse(const Value &answer) const;

    Session &m_session;
    smalltalk::Program m_program;
    Array m_slots;
    QStringList m_slotNames; ///< As the code spells them
    /// The signals whose samples are the points, and the slot of each. If the code names the time and no signal, they
    /// are all there are, and only set the pace.
    std::vector<SignalCursor> m_cursors;
    std::vector<std::size_t> m_slotOfCursor;
    bool m_namesSignals = false;
    /// Within a range, the answer depends on nothing but the value of one signal.
    bool m_followsOneValue = false;
    std::vector<Summary> m_summaries;
    /// For each `previous`: the slot that it reads from, and its own.
    std::vector<std::pair<std::size_t, std::size_t>> m_previous;

    StripPace m_pace{smalltalk::longestStrip};
    std::vector<LookAhead> m_ahead; ///< Of each cursor, then of each summary
    std::vector<smalltalk::SlotStrip> m_slotStrips;

    std::vector<std::size_t> m_mustBeFinite; ///< Slots
    QHash<const Signal *, bool> m_hasNumbers;
    QString *m_doubt;
    bool m_trustsFalse;

    Range m_range;
    Moment m_moment;
    Moment m_firstPoint;
    bool m_isAtStart = false;
    bool m_hasAllValues = false;
    bool m_hadPoints = false;
};

/// Goes to the next point at which a condition turns true; false if the range has no more.
inline bool nextEdge(Expression &condition)
{
    return (!condition.hadPoints() || condition.nextWhere(false)) && condition.nextWhere(true);
}

} // namespace pinwatch::analysis
