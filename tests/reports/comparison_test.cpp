#include "suite/comparison.h"
#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class ComparisonTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void changes_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *from, const char *to, const char *expected) {
            QTest::newRow(name) << from << to << expected;
        };
        row("layout", "[0, 0]", "[50, 9] # moved", "");
        row("a moved note", "at: [1, 1]", "at: [2, 2]", "");
        row("a default", "to: 3", "to: 3, step: 1", "");
        row("order of keys", "a: 1, b: x", "b: 'x', a: 1", "");
        row("a limit", "limit: 5", "limit: 6", "~ diagrams > d > probes > p > limit: 5 -> 6");
        row("a kind of value", "a: 1,", "a: '1',", "~ variables > a: 1 -> \"1\"");
        row("a mode", "limit: 5", "limit: 5, mode: inactive", "+ diagrams > d > probes > p > mode: \"inactive\"");
        row("a wire", "b: s.out", "b: t.out", "~ diagrams > d > steps > sum > from > b: \"s.out\" -> \"t.out\"");
        row("a lost case", "- {case: one, diagram: d}\n", "", "- plan > one: {case: \"one\", diagram: \"d\"}");
        row("a trace step", "p < 9", "p < 8", "~ plan > two > analysis > low > expression: \"p < 9\" -> \"p < 8\"");
    }

    void changes()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, expected);
        const QString yaml = R"(
variables: {a: 1, b: x}
diagrams:
  d:
    steps:
      s: {block: values.range, with: {from: 1, to: 3}}
      t: {block: values.list, with: {values: [1]}}
      sum: {block: math.add, from: {a: s.out, b: s.out}}
    probes: {p: {pin: sum.out, type: less, limit: 5}}
    notes: [{text: hello, at: [1, 1]}]
plan:
- {case: one, diagram: d}
- {case: two, diagram: d, analysis: [{kind: calculation, name: low, expression: p < 9}]}
layout:
  d:
    s: [0, 0]
)";
        QVERIFY(yaml.contains(from));
        QStringList lines;
        for (const SuiteChange &change :
             changesBetween(suiteOf(yaml), suiteOf(QString(yaml).replace(from, to)), catalog()))
            lines.append(change.toString());
        QCOMPARE(lines.join('\n'), expected);
    }

    void orderCountsOnlyWhereItDecides()
    {
        const Suite before = suiteOf(R"(
diagrams: {d: {steps: {s: {block: values.list, with: {values: [1]}}, t: {block: values.list, with: {values: [2]}},
                       sum: {block: math.add, from: {a: s.out, b: t.out}}}}}
plan: [{case: one, diagram: d}, {case: two, diagram: d}])");
        Suite after = before;
        after.diagrams[0].steps.move(2, 0);
        QVERIFY(changesBetween(before, after, catalog()).isEmpty());
        after.diagrams[0].steps.swapItemsAt(1, 2);
        after.plan.swapItemsAt(0, 1);
        const QList<SuiteChange> changes = changesBetween(before, after, catalog());
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes[1].toString(), R"(~ plan > (order): ["one", "two"] -> ["two", "one"])");
    }
};

PINWATCH_TEST(ComparisonTest)
#include "comparison_test.moc"
