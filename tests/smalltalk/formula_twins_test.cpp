// Random formulas, with no more parentheses than their precedence needs, against fully bracketed Smalltalk.

#include "smalltalk/program.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QRandomGenerator>

using namespace pinwatch;

namespace {

enum class Binding { Or, And, Not, Comparison, Sum, Product, Sign, Power, Atom };

struct Twins {
    QString formula;
    QString smalltalk;
    Binding binding = Binding::Atom;

    /// The formula, for a place that takes nothing looser than `least`.
    QString within(Binding least) const { return binding >= least ? formula : '(' + formula + ')'; }
};

class TwinMaker {
public:
    explicit TwinMaker(quint32 seed) : m_random(seed) {}

    Twins number(int depth)
    {
        if (depth <= 0) {
            const QString leaf = pick({"x", "y", "z", "x", "y", "0", "1", "2", "7", "0.5", "2.25", "1e-3", "1e20"});
            return {leaf, leaf};
        }
        const Twins a = number(depth - 1);
        const Twins b = number(m_random.bounded(depth));
        switch (m_random.bounded(9)) {
        case 0:
        case 1: return binary(a, pick({"+", "-"}), b, Binding::Sum, Binding::Product);
        case 2: return binary(a, pick({"*", "/"}), b, Binding::Product, Binding::Sign);
        case 3: return binary(a, "%", b, Binding::Product, Binding::Atom);
        case 4: return {"-" + a.within(Binding::Sign), fill("(%1 negated)", a.smalltalk), Binding::Sign};
        case 5: {
            const QString exponent = pick({"2", "3", "-1", "0.5"});
            return {a.within(Binding::Atom) + " ^ " + exponent, fill("(%1 raisedTo: %2)", a.smalltalk, exponent),
                    Binding::Power};
        }
        case 6: {
            const Twins condition = truth(depth - 1);
            return {fill("if(%1, %2, %3)", condition.formula, a.formula, b.formula),
                    fill("(%1 ifTrue: [%2] ifFalse: [%3])", condition.smalltalk, a.smalltalk, b.smalltalk)};
        }
        default: return function(a, b);
        }
    }

    Twins truth(int depth)
    {
        const int choice = depth <= 0 ? 0 : m_random.bounded(7);
        if (choice <= 2)
            return chain(depth);
        if (choice == 3) {
            const Twins a = truth(depth - 1);
            return {"not " + a.within(Binding::Not), fill("(%1 not)", a.smalltalk), Binding::Not};
        }
        if (choice == 4) {
            const Twins a = number(depth - 1);
            const Twins b = number(0);
            if (m_random.bounded(3) == 0)
                return {fill("isnan(%1)", a.formula), fill("(%1 isNaN)", a.smalltalk)};
            return {fill("%1 in (%2, 2)", a.within(Binding::Sum), b.formula),
                    fill("({%2. 2} includes: %1)", a.smalltalk, b.smalltalk), Binding::Comparison};
        }
        const Twins a = truth(depth - 1);
        const Twins b = truth(depth - 1);
        const QString word = choice == 5 ? "and" : "or";
        const Binding binding = choice == 5 ? Binding::And : Binding::Or;
        return {fill("%1 %2 %3", a.within(binding), word, b.within(binding)),
                fill("(%1 %2: [%3])", a.smalltalk, word, b.smalltalk), binding};
    }

    Value value()
    {
        static const Array all{
            0,   1,    -3,   2,        12,           0.5,          -2.25, 7.0, 1e300, std::int64_t(1) << 62,
            2.0, 1e-3, -0.0, HUGE_VAL, std::nan(""), std::nan(""), "OVL"};
        return all[m_random.bounded(int(all.size()))];
    }

private:
    QString pick(const QStringList &choices) { return choices[m_random.bounded(int(choices.size()))]; }

    static Twins binary(const Twins &a, const QString &sign, const Twins &b, Binding own, Binding right)
    {
        return {fill("%1 %2 %3", a.within(own), sign, b.within(right)),
                fill("(%1 %2 %3)", a.smalltalk, sign == u"%" ? QString("\\\\") : sign, b.smalltalk), own};
    }

    Twins function(const Twins &a, const Twins &b)
    {
        const QString name = pick({"abs", "sqrt", "exp", "ln", "log10", "sin", "cos", "tan", "round", "floor", "ceil",
                                   "min", "max", "min", "max", "bit"});
        if (name == u"bit")
            return {fill("bit(%1, 1)", a.formula), fill("(%1 bitAt: 2)", a.smalltalk)};
        if (name.startsWith('m'))
            return {fill("%1(%2, %3, y)", name, a.formula, b.formula),
                    fill("((%2 %1: %3) %1: y)", name, a.smalltalk, b.smalltalk)};
        static const QHash<QString, QString> selectors{{"log10", "log"}, {"round", "rounded"}, {"ceil", "ceiling"}};
        return {fill("%1(%2)", name, a.formula), fill("(%1 %2)", a.smalltalk, selectors.value(name, name))};
    }

    Twins chain(int depth)
    {
        static const QHash<QString, QString> selectors{{"==", "="}, {"!=", "~="}, {"<>", "~="}};
        Twins left = number(depth - 1);
        Twins whole{left.within(Binding::Sum), "true", Binding::Comparison};
        for (int links = 1 + m_random.bounded(3); links > 0; --links) {
            const QString sign = pick({"<", "<=", "<=", "<=", ">", ">=", "=", "==", "!=", "<>"});
            const Twins right = number(depth - 1);
            whole.formula += fill(" %1 %2", sign, right.within(Binding::Sum));
            whole.smalltalk = fill("(%1 and: [%2 %3 %4])", whole.smalltalk, left.smalltalk, selectors.value(sign, sign),
                                   right.smalltalk);
            left = right;
        }
        return whole;
    }

    QRandomGenerator m_random;
};

QString answerOrRaised(smalltalk::Program &program, Array slots)
{
    try {
        const QString answer = program.runAndPrint(slots, {});
        return program.takeStray(slots).isNil() ? answer : answer + " from a stray value";
    } catch (const Error &) {
        program.takeStray(slots);
        return "raised";
    }
}

} // namespace

class FormulaTwinsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void randomFormulasAgreeWithSmalltalk()
    {
        const int rounds = std::max(1500, qEnvironmentVariableIntValue("PINWATCH_FORMULA_ROUNDS"));
        constexpr int triesEach = 8;
        const smalltalk::Names names{.slots = {"x", "y", "z"}, .units = {{"x", ""}, {"y", ""}, {"z", ""}}};
        int answered = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            TwinMaker maker(seed);
            const Twins twins = seed % 2 == 0 ? maker.truth(1 + seed / 2 % 3) : maker.number(1 + seed / 2 % 4);
            smalltalk::Program formula("= " + twins.formula, names);
            smalltalk::Program twin(twins.smalltalk, names);
            for (int i = 0; i < triesEach; ++i) {
                const Array slots{maker.value(), maker.value(), maker.value()};
                const QString ours = answerOrRaised(formula, slots);
                const QString theirs = answerOrRaised(twin, slots);
                QVERIFY2(ours == theirs,
                         qPrintable(fill("seed %1: %2 gave %3, but %4 gave %5, for %6", seed, twins.formula, ours,
                                         twins.smalltalk, theirs, printString(slots))));
                answered += int(ours != u"raised");
            }
        }
        QVERIFY(answered > rounds * triesEach / 2);
    }
};

PINWATCH_TEST(FormulaTwinsTest)
#include "formula_twins_test.moc"
