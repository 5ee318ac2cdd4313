#include "core/arithmetic.h"
#include "core/value_order.h"
#include "support/test_registry.h"
#include "support/values.h"

using namespace pinwatch;

class ValueTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void numbersCompareByExactWorth()
    {
        QVERIFY(equal(1, 1.0));
        QVERIFY(!equal(9007199254740993, 9007199254740992.0));
        QVERIFY(std::is_gt(compare(9007199254740993, 9007199254740992.0)));
        QVERIFY(std::is_lt(compare(*parseNumber(QString(400, '9')), HUGE_VAL)));
        QVERIFY(!equal(NAN, NAN));
        QVERIFY(!equal(1, "1"));
        QVERIFY(!equal(1, true));
    }

    void equalValuesHashAlike()
    {
        QCOMPARE(ValueHash()(Array{1, "a"}), ValueHash()(Array{1.0, "a"}));
        QCOMPARE(ValueHash()(divide(1, 2)), ValueHash()(0.5));
        QCOMPARE(ValueHash()(0), ValueHash()(-0.0));
        QCOMPARE(ValueHash()(Dictionary{{"a", 1}, {"b", 2}}), ValueHash()(Dictionary{{"b", 2}, {"a", 1}}));
    }

    void textOrdersByCodePoint() { QVERIFY(std::is_gt(compare("\U0001f600", "\uff5e"))); }

    void integersNeverOverflow()
    {
        const Value beyond = add(INT64_MAX, 1);
        QCOMPARE(printString(beyond), "9223372036854775808");
        QCOMPARE(subtract(beyond, 1), Value(INT64_MAX));
    }

    void fractionsRoundToNearest() { QCOMPARE(Value(divide(1, 10).toDouble()), Value(0.1)); }

    void arithmeticNamesWhatIsWrong()
    {
        QCOMPARE(test::errorOf([] { divide(1.0, 0.0); }), "division by zero");
        QCOMPARE(test::errorOf([] { add("a", 1); }), "\"a\" is not a number");
        QCOMPARE(test::errorOf([] { add(Array{1, 2}, Array{1, 2, 3}); }), "the arrays differ in size: 2 and 3");
    }

    void appendingLeavesOtherHoldersAlone()
    {
        Value grown = Array{1, 2};
        const Value before = grown;
        grown.append(3);
        QCOMPARE(printString(before), "[1, 2]");
        QCOMPARE(printString(grown), "[1, 2, 3]");
    }

    void parsesWholeTextsOnly()
    {
        QCOMPARE(*parseNumber(u"+1.5e3"), Value(1500.0));
        QCOMPARE(*parseNumber(u"-0x1F"), Value(-31));
        QCOMPARE(*parseNumber(u"012"), Value(12));
        for (const char *text : {"", "1x", "1 2", "--1", "nan", ".", "0x", "1e"})
            QVERIFY2(!parseNumber(QString(text)), text);
    }
};

PINWATCH_TEST(ValueTest)
#include "value_test.moc"
