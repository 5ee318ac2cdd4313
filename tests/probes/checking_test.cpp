#include "probes/probe_bench.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class CheckingTest : public QObject {
    Q_OBJECT

    struct Row {
        const char *type;
        const char *settings;
        const char *values;
        const char *expected; ///< The indices that violate, or the verdict
        const char *times = "";
    };

    static std::vector<Row> singleValueRows()
    {
        return {{"equal", "value: 7", "7, 7.0, '7', true, 8", "3 4 5"},
                {"equal", "value: null", "null, 0", "2"},
                {"equal", "value: [.inf]", "[.inf]", "1"},
                {"equal", "value: {a: 1, b: 2}", "{b: 2, a: 1.0}, {a: 1}", "2"},
                {"equal", "", "1", "ERROR"},
                {"not-equal", "value: 0", "1, 0.0, .inf", "2 3"},
                {"not-equal", "value: 'true'", "true", "ERROR"},
                {"one-of", "values: [a, 2]", "a, 2.0, b", "3"},
                {"none-of", "values: [a, 2]", "b, 3, a", "3"},
                {"none-of", "values: []", "1", "ERROR"},
                {"matches", R"(pattern: '\*[!0-9]?[]x]')", "'*a😀]', '*1bx', 'aabx'", "2 3"},
                {"matches", "pattern: 'a[b'", "'a[b', ab", "2"},
                {"matches", "pattern: '*a*b*'", "\"x/a\\nb\", ba", "2"},
                {"matches", "pattern: 'a|b', syntax: regex", "a, ab, \"b\\n\"", "2 3"},
                {"not-matches", "pattern: ERR, syntax: starts-with, ignore-case: true", "'no err', err5", "2"},
                {"not-matches", "pattern: '(a+)+[bc]', syntax: regex",
                 "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaad", "ERROR"},
                {"greater", "limit: 9007199254740992.0", "9007199254740993, 9007199254740992", "2"},
                {"greater-or-equal", "limit: 0", "0, -0.0, -1e-300, .inf", "3 4"},
                {"less", "limit: 9007199254740993", "9007199254740992.0, 9007199254740994.0", "2"},
                {"less-or-equal", "limit: 5", "5, OVLD", "ERROR"},
                {"less-or-equal", "limit: '5'", "4", "ERROR"},
                {"in-interval", "min: -.inf, max: 0", "-1e308, -.inf, 0.1", "2 3"},
                {"in-interval", "min: 0, max: 1", "", "INCONCLUSIVE"},
                {"in-interval", "min: 0, max: 1, optional: true", "", "NONE"},
                {"in-interval", "min: 0, max: 1", "true", "ERROR"},
                {"not-in-interval", "min: 0, max: 1", "-1, 1, .inf", "2 3"},
                {"roughly-equal", "setpoint: 3.3, tolerance: 0.05", "3.135, 3.465, 3.4651", "3"},
                {"expression", "code: '(value > 5) not'", "1, .nan", "2"},
                {"expression", "code: 'time = (index - 1)'", "a, b", "SUCCESS"},
                {"roughly-equal", "setpoint: 1700000000000000000, tolerance: 0, absolute: 1",
                 "1700000000000000001, 1700000000000000002", "2"},
                {"expression", "code: 'nil'", "1", "ERROR"}};
    }

    static std::vector<Row> otherRows()
    {
        return {
            {"all-same", "", ".nan, 2, 2.0, 3", "1 4"},
            {"all-different", "", "[1], [1.0], a", "2"},
            {"sequence", "values: [1, 2, 3]", "1, .nan, 3", "2"},
            {"sequence", "values: [1, 2, 3]", "1, 2", "2"},
            {"increasing", "", "1, .inf, 2, 1", "2 4"},
            {"increasing", "", "1, a", "ERROR"},
            {"decreasing", "strict: true", "b, a, a", "3"},
            {"delta", "limit: 1", "1700000000000000000, 1700000000000000001, 1700000000000000003", "3"},
            {"average-delta", "limit: 0.1", "1000.1, 1000.2, 1000.3, 1000.5", "4"},
            {"average-delta", "limit: 1, window: 3", "1, 2, 3", "INCONCLUSIVE"},
            {"average-delta", "limit: 1, relative: true, window: 1", "0, 1, 1", "2"},
            {"average", "min: 0.1, max: 0.1, window: 2", "1e30, 0.1, 0.1, 0.1", "2"},
            {"average", "min: 2, max: 3, at-end: true", "1, 1, 1", "3"},
            {"sequence-expression", "code: 'values size = index and: [values last = value]'", "5, 6, 7", "SUCCESS"},
            {"any-value", "", "", "0"},
            {"any-value", "optional: true", "", "NONE"},
            {"count", "count: 1", "1, 1, 1", "2"},
            {"min-count", "count: 2", ".nan, .nan", "SUCCESS"},
            {"max-count", "count: 0", "", "SUCCESS"},
            {"max-gap", "seconds: 0.1", "0, 0, 0, 0", "4", "1700000000.1, 1700000000.2, 1700000000.3, 1700000000.5"},
            {"max-gap", "seconds: 1", "0, 0, 0", "3", "10, 11, 0"},
            {"max-gap", "seconds: 1", "", "INCONCLUSIVE"},
            {"min-gap", "seconds: 1", "0, 0, 0", "3", "0, 1, 1.5"},
            {"envelope", "times: [0, 2], lower: [0, 0], upper: [1, 1]", "0, 0, 0, 0, 0", "4"},
            {"envelope", "times: [0, 1, 2], lower: [0, 5, 0], upper: [1, 6, 1]", "0, 1, 0", "2"},
            {"envelope", "times: [0, 1, 2], lower: [0, 5, 0], upper: [1, 6, 1], slack: 1", "5, 1, 7", "3"},
            {"envelope", "times: [0, 2], lower: [0, 0], upper: [1, 1]", "0, 0, 0", "ERROR", "0, 2, 1"},
            {"envelope", "times: [0, 1, 2], lower: [0, 5, 0], upper: [1, 6, 1], stretch: true", "0, 3, 5, 9, 0", "4"},
            {"envelope", "times: [0, 4], lower: [0, 0, 0, 0], upper: [1, 1, 1, 1], in-a-row: 2", "5, 0, 5, 0, 0",
             "SUCCESS"},
            {"envelope", "times: [0, 4], lower: [0, 0, 0, 0], upper: [1, 1, 1, 1], in-a-row: 2", "0, 5, 5, 0, 0", "2"},
            {"duration", "min: 2, max: 3", "a, b, c", "SUCCESS"},
            {"duration", "min: 2, max: 3", "a, b", "2"},
            {"changes", "", "1, 1.0, 1", "3"},
            {"changes", "", "1, 2, 1", "SUCCESS"},
            {"relation", "to: absent, slope: 1, min: 0, max: 9", "1", "INCONCLUSIVE"},
            {"collect", "", "", "NONE"},
            {"collect-distinct", "", ".nan", "NONE"},
            {"collect-counts", "", "1", "NONE"}};
    }

    static std::vector<Row> rows()
    {
        std::vector<Row> all = singleValueRows();
        std::ranges::copy(otherRows(), std::back_inserter(all));
        return all;
    }

private Q_SLOTS:
    void eachTypeFindsItsViolations()
    {
        for (const Row &row : rows()) {
            const ProbeResult result =
                LoneProbe(row.type, settingsOf(row.settings)).runAlone(samplesOf(row.values, row.times));
            QStringList indices;
            for (const Violation &violation : result.violations)
                indices.append(QString::number(violation.index));
            const QString found = result.verdict == Verdict::Failed ? indices.join(' ') : verdictName(result.verdict);
            QVERIFY2(found == row.expected, qPrintable(fill("%1 {%2} on [%3]: %4, %5", row.type, row.settings,
                                                            row.values, found, result.message)));
        }
    }

    void everyTypeHasARowAndDescribesItself()
    {
        const std::vector<Row> all = rows();
        QCOMPARE(catalog().names(Family::Probe).size(), 36);
        for (const ProbeDescription *type : catalog().all<ProbeDescription>()) {
            QVERIFY2(std::ranges::count(all, type->name, [](const Row &row) { return QString(row.type); }) > 0,
                     qPrintable(type->name));
            QVERIFY(!type->title.isEmpty() && !type->help.isEmpty() && !type->summary({}).isEmpty());
        }
    }

    void aSummaryReadsAsWhatIsChecked()
    {
        const auto summary = [](const QString &type, const Settings &settings) {
            return catalog().find<ProbeDescription>(type)->summary(settings);
        };
        const Settings two{{"values", Array{1, 4}}};
        QCOMPARE(summary("one-of", two), "one of 1, 4");
        QCOMPARE(summary("none-of", two), "none of 1, 4");
        QCOMPARE(summary("sequence", two), "in turn 1, 4");
        QCOMPARE(summary("roughly-equal", {{"setpoint", 5}, {"tolerance", 0.1}, {"absolute", "10 mV"}}),
                 "≈ 5 ± 10% or 10 mV");
    }

    void allViolationsAreCountedAndTheFirstKept()
    {
        const ProbeResult result = LoneProbe("less", {{"limit", 0}}).runAlone(Samples(250, {1.5, 7}));
        QCOMPARE(result.violationCount, 250);
        QCOMPARE(result.violations.size(), 100);
        QCOMPARE(result.violations.first().message, "expected less than 0, got 7");
        QCOMPARE(result.violations.first().time, 1.5);
    }

    void aLongMeanDoesNotDrift()
    {
        QCOMPARE(LoneProbe("average", {{"min", 0.1}, {"max", 0.1}}).runAlone(Samples(1'000'000, {0, 0.1})).verdict,
                 Verdict::Success);
    }

    void aViolationAgainstAnEarlierCaseSaysSo()
    {
        for (const char *type : {"increasing", "all-same", "delta", "average"}) {
            LoneProbe probe(type, settingsOf("limit: 1, min: 4, max: 6"));
            QCOMPARE(probe.runCase(samplesOf("5")).verdict, Verdict::Success);
            VERIFY_CONTAINS(probe.runCase(samplesOf("1")).message, "earlier case");
        }
    }

    void aCaseThatWasCutShortIsNotBlamedForTooFew()
    {
        QCOMPARE(LoneProbe("count", {{"count", 2}}).runCase(samplesOf("1"), true).verdict, Verdict::Inconclusive);
        QCOMPARE(LoneProbe("average", settingsOf("min: 0, max: 9, at-end: true")).runCase(samplesOf("1"), true).verdict,
                 Verdict::Inconclusive);
    }

    void collectorsKeepWhatTheySay()
    {
        const Samples samples = samplesOf("1, .nan, 1.0, .nan");
        QCOMPARE(printString(*LoneProbe("collect-counts", {}).runAlone(samples).collected), "[[1, 2], [NaN, 2]]");
        QCOMPARE(printString(*LoneProbe("collect-distinct", {{"mode", "recording"}}).runAlone(samples).collected),
                 "[1, NaN]");
        LoneProbe all("collect", {});
        QCOMPARE(all.runAlone(Samples(10'001, {0, 1})).collected->size(), 10'000);
        QCOMPARE(all.probe().collected().size(), 10'001);
    }

    void switchingOnAndOffAgainDoesNotHideSilence()
    {
        LoneProbe lone("less", settingsOf("limit: 1, mode: inactive"));
        lone.probe().beginCase({}, Scope());
        lone.probe().switchTo(ProbeMode::Checking);
        lone.probe().switchTo(ProbeMode::Inactive);
        lone.probe().endCase(false);
        QCOMPARE(lone.probe().result().verdict, Verdict::Inconclusive);
    }
};

PINWATCH_TEST(CheckingTest)
#include "checking_test.moc"
