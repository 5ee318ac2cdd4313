#include "smalltalk/program.h"
#include "support/test_registry.h"
#include "support/values.h"

using namespace pinwatch;
using namespace pinwatch::smalltalk;

namespace {

Value answerOf(const QString &code, const Names &names = {}, Array slots = {})
{
    return Program(code, names).run(slots, {});
}

QString warningsOf(const QString &code)
{
    QStringList messages;
    for (const Problem &problem : diagnose(code, {.slots = {"x"}}))
        messages.append(problem.severity == Severity::Warning ? problem.message : "no warning: " + problem.message);
    return messages.join('\n');
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void temporariesHideSlotsWhichHideConstants()
    {
        const Names names{.slots = {"Speed", "x"}, .constants = {{"Speed", 0}, {"Limit", 5}, {"Float", 100}}};
        QCOMPARE(answerOf("Speed + Limit + Float + ([:x | x] value: 1000)", names, {2, 7}), Value(1107));
        const Program program("[:x | x] value: Speed", names);
        QVERIFY(program.reads(0));
        QVERIFY(!program.reads(1));
    }

    void prefixedPairsGetSlotsOfTheirOwn()
    {
        const Names names{.slots = {"speed", "mean"}, .prefixes = {"start", "mean"}};
        Program program("{start speed abs. mean abs. mean mean. start speed}", names);
        QCOMPARE(program.prefixed().size(), 2);
        QCOMPARE(program.prefixed()[1].prefix, "mean");
        QCOMPARE(program.prefixed()[1].slot, 1);
        QVERIFY(!program.reads(0));
        Array slots{0, -2, -3, 4};
        QCOMPARE(program.run(slots, {}), Value(Array{3, 2, 4, -3}));
        VERIFY_CONTAINS(test::errorOf([&] { Program("start sped", names); }),
                        "column 7: unknown name \"sped\"; did you mean \"speed\"");
    }

    void stateKeepsObjectsButNoBlock()
    {
        const Names names{.slots = {"state", "x"}, .assignable = {"state"}};
        Array slots{Value(), 1};
        Program program("state := (state ifNil: [Set new]) copyWith: x. state size", names);
        QCOMPARE(program.run(slots, {}), Value(1));
        QCOMPARE(Program(program).run(slots, {}), Value(1));
        slots[1] = 2;
        QCOMPARE(program.run(slots, {}), Value(2));
        VERIFY_CONTAINS(test::errorOf([&] { Program("state := {1 -> [x]}", names).run(slots, {}); }), "cannot be kept");
        QCOMPARE(program.run(slots, {}), Value(2));
        VERIFY_CONTAINS(test::errorOf([&] { Program("x := 1", names); }), "not assigned");
    }

    void formulasOnSlotsAgreeWithPlainMessages()
    {
        // A temporary is never part of a formula, so the second form takes the general way.
        const Names names{.slots = {"a", "b"}};
        const Array samples{0.0, 1.5, -3, 0, 9007199254740993, 0x1p53, std::nan(""), HUGE_VAL, "text", Array{1.0}};
        const auto outcome = [&](const QString &code, Array slots) {
            QString printed;
            const QString error = test::errorOf([&] { printed = Program(code, names).runAndPrint(slots, {}); });
            return printed + error;
        };
        for (const QString code : {"a * 2 + 1 > b", "1 / a <= (b - a)", "a / b * 0 = 0", "a < 9007199254740993",
                                   "a + 1 between: 1 and: 2.5"}) {
            for (const Value &a : samples) {
                for (const Value &b : samples)
                    QCOMPARE(outcome(code, {a, b}),
                             outcome("[:a :b | " + code + " yourself] value: a value: b", {a, b}));
            }
        }
    }

    void answersArePlain()
    {
        QCOMPARE(answerOf("{$a. #b. 1 to: 2. #(c) asSet. #[1]. #k -> $v}"),
                 Value(Array{"a", "b", Array{1, 2}, Array{"c"}, Array{1}, Array{"k", "v"}}));
        VERIFY_CONTAINS(test::errorOf([] { answerOf("{[1]}"); }), "cannot be the answer");
        QCOMPARE(test::errorOf([] { answerOf("self error: 'too hot'"); }), "too hot");
    }

    void cyclesOfBlocksHoldNothingAfterARun()
    {
        for (const char *ending : {"1", "1 / 0", "#(1) do: [:x | ^x]"}) {
            Array slots{Value(Array{1})};
            Program program(QString("| f held | held := values. f := [f. held]. ") + ending, {.slots = {"values"}});
            test::errorOf([&] { program.run(slots, {}); });
            // Appending copies an array that anything else still holds.
            const Cell *before = slots[0].cell();
            slots[0].append(2);
            QVERIFY(slots[0].cell() == before);
        }
    }

    void theEndOfALongArrayCostsNoWalk()
    {
        Array slots{Value(Array(1'000'000, 2))};
        int checkpoints = 0;
        const auto run = [&](const char *code) {
            return Program(code, {.slots = {"values"}}).run(slots, [&] { ++checkpoints; });
        };
        QCOMPARE(run("values last + (values last: 3) sum + (values at: values size)"), Value(10));
        QCOMPARE(checkpoints, 0);
        run("values sum");
        QVERIFY(checkpoints > 10);
    }

    void stopInterrupts_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *code : {"[true] whileTrue", "1e30 timesRepeat: nil", "(1 to: 1e15) sum",
                                 "(1 to: 1e15) includes: 0", "(1 to: 1e15) = (1 to: 1e15)", "1 to: 1e15 do: #abs",
                                 "100000 factorial", "'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaab' matchesRegex: '(a+)+c?'"})
            QTest::newRow(code) << code;
    }

    void stopInterrupts()
    {
        QFETCH(QString, code);
        QVERIFY_THROWS_EXCEPTION(Interrupted, evaluateAndPrint(code, [] { throw Interrupted(); }));
    }

    void eachRunHasAFullBudget()
    {
        Program program("| f | f := [:n | n = 0 ifTrue: [^0]. f value: n - 1]. f value: 900", {});
        QCOMPARE(program.run({}, {}), Value(0));
        QCOMPARE(program.run({}, {}), Value(0));
    }

    void nestingIsLimitedButLengthIsNot()
    {
        const auto nested = [](int depth) { return QString(depth, '(') + '1' + QString(depth, ')'); };
        QCOMPARE(answerOf(nested(200)), Value(1));
        VERIFY_CONTAINS(test::errorOf([&] { answerOf(nested(201)); }), "limit of 200");
        VERIFY_CONTAINS(test::errorOf([] { answerOf(QString("#(").repeated(50'000)); }), "limit of 200");
        QCOMPARE(answerOf(QString(2'000'002, '\'') + " printString size"), Value(2'000'002));
        QCOMPARE(answerOf('0' + QString("+1").repeated(100'000)), Value(100'000));
    }

    void recursionDeepInsideBracketsEndsBeforeTheStackDoes()
    {
        const QString body =
            QString("(1 + ").repeated(190) + "f value" + QString(" abs abs abs abs abs)").repeated(190);
        VERIFY_CONTAINS(test::errorOf([&] { answerOf("| f | f := [" + body + "]. f value"); }), "limit of 4 MiB");
    }

    void warnsWherePrecedenceWouldDiffer()
    {
        VERIFY_CONTAINS(warningsOf("2 + 3 * 4"), "read as (2 + 3) * 4;");
        VERIFY_CONTAINS(warningsOf("x > 1 & x < 5"), "read as ((x > 1) & x) < 5;");
        VERIFY_CONTAINS(warningsOf("1 max: (x abs) < x + 1"), "read as ((x abs) < x) + 1;");
        for (const char *clear : {"2 * 3 + 4 > x", "(2 + 3) * 4", "2 + (3 * 4)", "x > 1 & (x < 5)", "x - 1 + 2"})
            QCOMPARE(warningsOf(clear), "");
    }

    void everyUnknownWordIsPlaced()
    {
        const QString code = "1 foo.\n'\U0001f600' , bar";
        const QList<Problem> problems = diagnose(code, {});
        QCOMPARE(problems.size(), 2);
        QCOMPARE(code.mid(problems[1].offset, problems[1].length), "bar");
        VERIFY_CONTAINS(problems[1].placedIn(code), "line 2, column 7: unknown name");
    }
};

PINWATCH_TEST(ProgramTest)
#include "program_test.moc"
