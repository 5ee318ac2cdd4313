// An analysis is prepared once, as a tree of Steps with their names resolved and their code compiled, and is then
// evaluated range by range. What all kinds share is in Step: being disabled, signals that are missing or too old,
// errors, and the result over all ranges. What one kind does is its Judge.

#pragma once

#include "analysis/expression.h"

namespace pinwatch::analysis {

class Step;

class Judge {
public:
    explicit Judge(Step &step);
    virtual ~Judge() = default;
    Q_DISABLE_COPY_MOVE(Judge)

    /// May throw an Error, which becomes the outcome in this range.
    virtual Outcome evaluate(const Range &range) = 0;
    /// After each range, also if a signal's problem or an error stood in for evaluate().
    virtual void concluded(const Outcome &) {}
    /// After the last range, and after the steps below have finished. May throw likewise.
    virtual void finish() {}

protected:
    Step &m_step;
    Session &m_session;
};

/// What a kind of trace step is registered with. It throws an Error if the step cannot be evaluated at all.
using JudgeMaker = std::function<std::unique_ptr<Judge>(Step &step)>;

template <class Kind> JudgeMaker judgeMaker()
{
    return [](Step &step) { return std::make_unique<Kind>(step); };
}

/// The steps of one list, in order.
class Steps {
public:
    Steps() = default;
    /// `path` is that of the list.
    Steps(Session &session, const QList<TraceStep> &steps, const QStringList &path, bool isInTrigger);

    Outcome evaluate(const Range &range);
    /// Fills `results`, and answers an ERROR that only finishing brought.
    Outcome finish(QList<TraceResult> &results);

    Step &first() { return *m_steps.front(); }
    /// The signals that these steps, and those below them, store.
    std::vector<Signal *> stored() const;

private:
    std::vector<std::unique_ptr<Step>> m_steps;
};

class Step {
public:
    Step(Session &session, const TraceStep &written, const QStringList &path, bool isInTrigger);
    Q_DISABLE_COPY_MOVE(Step)

    Session &session;
    const TraceStep &written;
    const bool isInTrigger;
    /// The parameters of its kind, resolved.
    Settings settings;
    TraceResult result;

    // For a Judge's constructor. These throw for what does not exist or does not compile.

    /// The code of a setting.
    Expression expression(const QString &key, Expression::Purpose purpose = Expression::Purpose::Any);
    const Signal &signal(const QString &name);
    /// The signal that its `store` names, made of the signals named so far; null if it stores none.
    Signal *store(const QString &unit = {});
    /// Prepares the steps below it. `keys` lead from this step to their list.
    Steps &children(const QList<TraceStep> &steps, const QStringList &keys = {"steps"}, bool areInTrigger = false);

    /// Notes where a violation began, unless an earlier one is known.
    void noteViolation(const Violation &violation);
    /// For its plot, which marks every one.
    void noteViolated(double from, double to);

    Outcome evaluate(const Range &range);
    /// Completes `result`, and answers an ERROR that only this brought.
    Outcome finish();

    const std::vector<Signal *> &stored() const { return m_stored; }

private:
    void prepare();
    void use(const Signal &signal);
    Outcome judge(const Range &range);
    Outcome withoutJudging(const Outcome &outcome);

    std::unique_ptr<Judge> m_judge;
    /// The outcome in every range, if there is no judge.
    Outcome m_fixed;
    std::optional<Steps> m_children;
    std::vector<const Signal *> m_named;
    std::vector<std::shared_ptr<const Silences>> m_silences;
    std::vector<Signal *> m_stored;
    QString m_doubt; ///< In the current range; see Expression
    bool m_wasEvaluated = false;
};

} // namespace pinwatch::analysis
