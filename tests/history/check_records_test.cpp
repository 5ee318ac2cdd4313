// Which rows a case gives, and the point that each has in a trend.

#include "history/line_fixture.h"

using namespace pinwatch;
using namespace pinwatch::history;

class CheckRecordsTest : public QObject {
    Q_OBJECT

    /// "check VERDICT measured mean" for each row.
    static QStringList rowsOf(const RunResult &run)
    {
        const auto text = [](double number) { return std::isnan(number) ? "-" : QString::number(number); };
        QStringList rows;
        for (const CheckRecord &each : recordOf(run).checks)
            rows.append(
                fill("%1 %2 %3 %4", each.check, verdictName(each.verdict), text(each.measured), text(each.mean)));
        return rows;
    }

    /// Of a signal with two pulses: 2 and 4, then 8.
    static QStringList rowsOfAnalysis(const QString &steps)
    {
        const test::ScratchFolder folder;
        const QString file = folder.write("v.csv", "time,v\n0,0\n1,2\n2,4\n3,0\n4,8\n5,8\n6,0\n7,0\n");
        return rowsOf(test::run(
            test::suiteOf(fill("plan: [{case: c, signals: {v: {file: \"%1\"}}, analysis: [%2]}]", file, steps))));
    }

    /// The attempts measure 2, 4, 6 and so on.
    static QStringList rowsOfAttempts(const QString &options, const QString &limits)
    {
        const test::ScratchFolder folder;
        return rowsOf(test::run(test::suiteOf(fill(R"(
diagrams:
  d:
    steps:
      x: {block: values.constant, with: {value: x}}
      w: {block: file.append, with: {file: "%1"}, from: {in: x.out}}
      r: {block: file.read, with: {file: "%1"}, enable: w/done}
      s: {block: script, with: {code: "in size"}, from: {in: r.out}}
    probes: {p: {pin: s.out, type: in-interval, %3}}
plan: [{group: g, %2, items: [{case: c, diagram: d}]}])",
                                                   folder.path("count.txt"), options, limits))));
    }

private Q_SLOTS:
    void anAverageHasTheMeanInAnyOrder()
    {
        for (const char *values : {"[1, 9, 5, 5]", "[9, 1, 5, 5]"}) {
            const CaseResult result = test::runDiagram(fill("v: {block: values.list, with: {values: %1}}", values),
                                                       "p: {pin: v.out, type: average, min: 0, max: 10}");
            QCOMPARE(recordOf({.cases = {result}}).checks.first().mean, 5);
        }
    }

    void eachNestedCheckHasItsRow()
    {
        QCOMPARE(rowsOfAnalysis(
                     "{kind: block, name: rail, steps: ["
                     "{kind: measure, name: top, signal: v, what: max, max: 5}, "
                     "{kind: block, name: low, steps: [{kind: measure, name: top, signal: v, what: min, min: -1}]}]}"),
                 QStringList({"rail/top FAILED 8 8", "rail/low/top SUCCESS 0 0"}));
    }

    void aMeanIsOfAllRangesOrMissing()
    {
        QCOMPARE(rowsOfAnalysis("{kind: trigger, name: pulse, while: '= v > 1', steps: ["
                                "{kind: measure, name: peak, signal: v, what: max, max: 9}, "
                                "{kind: probe, name: level, signal: v, type: less, limit: 9}]}"),
                 QStringList({"pulse/peak SUCCESS 8 6", "pulse/level SUCCESS 8 -"}));
    }

    void repetitionsCountAndRetriedAttemptsDoNot()
    {
        QCOMPARE(rowsOfAttempts("repeat: 4", "min: 0, max: 9"), QStringList{"p SUCCESS 8 5"});
        QCOMPARE(rowsOfAttempts("repeat: 4", "min: 0, max: 5"), QStringList{"p FAILED 8 5"});
        QCOMPARE(rowsOfAttempts("repeat: 2, retries: 1", "min: 3, max: 20"), QStringList{"p SUCCESS 4 5"});
        QCOMPARE(rowsOfAttempts("retries: 1", "min: 10, max: 20"), QStringList{"p FAILED 4 4"});
        QCOMPARE(rowsOfAttempts("repeat: 2, retries: 1", "min: 10, max: 20"), QStringList{"p FAILED 4 -"});
    }
};

PINWATCH_TEST(CheckRecordsTest)
#include "check_records_test.moc"
