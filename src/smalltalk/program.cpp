#include "smalltalk/program.h"

#include "core/machine_fault.h"
#include "core/tr.h"
#include "core/units.h"
#include "smalltalk/compiler.h"
#include "smalltalk/doubts.h"
#include "smalltalk/formula.h"
#include "smalltalk/formula/mistakes.h"
#include "smalltalk/plain_value.h"
#include "smalltalk/printing.h"

#include <QScopeGuard>

namespace pinwatch::smalltalk {

QString Problem::placedIn(const QString &code) const
{
    const QStringView before = QStringView(code).left(offset);
    const qsizetype column = before.mid(before.lastIndexOf('\n') + 1).toUcs4().size() + 1;
    if (!QStringView(code).trimmed().contains('\n') && !before.contains('\n'))
        return fill(Tr::tr("column %1: %2"), column, message);
    return fill(Tr::tr("line %1, column %2: %3"), before.count('\n') + 1, column, message);
}

QList<Problem> diagnose(const QString &code, const Names &names)
{
    return compile(code, names).problems;
}

struct Program::State {
    explicit State(std::shared_ptr<const Compiled> code) : compiled(std::move(code)) {}

    /// Runs the code and gives what `conclude` makes of its answer, within the same limits.
    Value evaluate(std::span<Value> slots, const Checkpoint &checkpoint, const auto &conclude)
    {
        machine.start(checkpoint);
        const auto finish = qScopeGuard([this] { machine.finish(); });
        try {
            try {
                return conclude(machine.run(compiled->routine, slots.data()));
            } catch (EarlyAnswer &early) {
                return conclude(std::move(early.answer));
            }
        } catch (const std::bad_alloc &) {
            throw MachineFault("the evaluation ran out of memory before its limit of 1 GiB");
        } catch (const Error &error) {
            if (isFormula(compiled->code))
                throw Error(formula::inFormulaWords(error.message()));
            throw;
        }
    }

    std::shared_ptr<const Compiled> compiled;
    Machine machine;
};

Program::Program(const QString &code, const Names &names)
    : m_state(std::make_unique<State>(std::make_shared<Compiled>(compile(code, names))))
{
    for (const Problem &problem : m_state->compiled->problems) {
        if (problem.severity == Severity::Error)
            throw Error(problem.placedIn(code));
    }
}

Program::Program(const Program &other) : m_state(std::make_unique<State>(other.m_state->compiled)) {}

Program &Program::operator=(const Program &other)
{
    if (this != &other)
        m_state->compiled = other.m_state->compiled;
    return *this;
}

Program::~Program() = default;

bool Program::reads(int slot) const
{
    return m_state->compiled->readSlots.at(slot);
}

const QList<Program::Prefixed> &Program::prefixed() const
{
    return m_state->compiled->prefixed;
}

const QString &Program::unit() const
{
    return m_state->compiled->unit;
}

Value Program::run(std::span<Value> slots, const Checkpoint &checkpoint)
{
    return m_state->evaluate(slots, checkpoint, [this](Value &&answer) {
        const bool isPlain = answer.kind() < Value::Kind::Character;
        return isPlain ? std::move(answer) : plainValue(m_state->machine, answer);
    });
}

Value Program::takeStray(std::span<const Value> slots)
{
    if (m_state->machine.stray.isNil()) [[likely]]
        return {};
    Value stray = std::exchange(m_state->machine.stray, {});
    if (stray.isText() && ((std::ranges::count(slots, stray) == 0 && !quantityIn(stray)) ||
                           expectsText(m_state->compiled->code, stray.text())))
        return {};
    return stray;
}

std::size_t Program::countAnswering(bool truth, const StripFrame &frame) const
{
    std::array<double, longestStrip> answers;
    if (m_state->compiled->routine.body->onStrip(frame, answers.data()) != StripKind::Truths)
        return 0;
    const auto isWanted = [wanted = double(truth)](double answer) { return answer == wanted; };
    return std::find_if_not(answers.begin(), answers.begin() + frame.size, isWanted) - answers.begin();
}

QString Program::runAndPrint(std::span<Value> slots, const Checkpoint &checkpoint)
{
    const auto print = [this](const Value &answer) {
        if (m_state->machine.hasBlocks() && holdsBlock(m_state->machine, answer))
            raiseBlockAsAnswer();
        return Value(printed(m_state->machine, answer));
    };
    return m_state->evaluate(slots, checkpoint, print).text();
}

QString evaluateAndPrint(const QString &code, const Checkpoint &checkpoint)
{
    return Program(code, {}).runAndPrint({}, checkpoint);
}

} // namespace pinwatch::smalltalk
