// Formulas in each place that takes code, on a recording that states its units.

#include "analysis/fixture.h"
#include "suite/renaming.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

struct FormulaRig : Rig {
    FormulaRig()
    {
        recording = "time (s),speed (km/h),wheel (m/s),u (mV),Flow Rate,odd,mode\n"
                    "0,36,10,4800,1,1,idle\n"
                    "1,72,20,5200,2,NaN,run\n"
                    "2,54,15,5000,3,1,run\n";
        signals = {{"speed", ""}, {"wheel", ""}, {"u", ""}, {"Flow Rate", ""}, {"odd", ""}, {"mode", ""}};
    }

    /// The verdict and message of a diagram in which `r` reads the recording.
    QString probed(const QString &steps, const QString &probe) const
    {
        const CaseResult result =
            runSuite(suiteOf(fill("diagrams: {d: {steps: {r: {block: recording.read, with: {file: trace.csv, signals: "
                                  "[speed, wheel, u]}}, %1}, probes: {p: {%2}}}}",
                                  steps, probe)))
                .cases.first();
        const QString cause = result.message.isEmpty() ? result.probes.first().message : result.message;
        return verdictName(result.verdict) + (result.verdict == Verdict::Success ? "" : ": " + cause);
    }
};

QString scriptOnSpeeds(const QString &code)
{
    return fill("s: {block: script, with: {inputs: [a, b], code: '%1'}, from: {a: r.speed, b: r.wheel}}", code);
}

} // namespace

class FormulaUseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void stepsConvertToTheRecordingsUnits()
    {
        const FormulaRig rig;
        QCOMPARE(rig.say(calculation("= speed = wheel and highest(u) <= 5.2 V and `Flow Rate` < 4")),
                 "SUCCESS: always true");
        QCOMPARE(rig.say(calculation("= speed - previous(speed) < 10 m/s")), "FAILED: false at 1 s");
        VERIFY_CONTAINS(rig.say(calculation("= u < 100 bar")), "ERROR: expression: column 5: \"100 bar\" does not fit");
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: = wheel > 60 km/h", calculation("= u > 5.1 V")))), "1-2 SUCCESS");
        QCOMPARE(rig.lastOf(calculation("= u > 1 V")).sentence, "Always u > 1 V");
    }

    void aStoredSignalHasTheUnitOfItsFormula()
    {
        const FormulaRig rig;
        const QString stored = calculation("= abs(wheel - start(speed))", "store: gain") + ", ";
        QCOMPARE(rig.say(stored + calculation("= gain <= 36 km/h")), "SUCCESS: always true");
        VERIFY_CONTAINS(rig.say(stored + "{kind: probe, signal: gain, type: less, limit: 35 km/h}"), "FAILED");
        VERIFY_CONTAINS(rig.say(calculation("= u * u", "store: square") + ", " + calculation("= square < 1 V")),
                        "has no unit");
    }

    void aMissingSignalIsNotBlamedOnItsUnit()
    {
        FormulaRig rig;
        rig.signals.set("gone", "missing: INCONCLUSIVE");
        QCOMPARE(rig.say(calculation("= 2 * gone", "store: twice") + ", " + calculation("= twice < 1 V")),
                 "INCONCLUSIVE: the signal \"gone\" is missing");
    }

    void brokenReadingsAreDoubtedAsInSmalltalk()
    {
        const FormulaRig rig;
        for (const char *code : {"= not odd > 5", "= odd != 0", "= if(odd > 5, false, true)", "= odd not in (0, 2)"})
            QCOMPARE(rig.say(calculation(code)), "INCONCLUSIVE: odd is NaN at 1 s");
        QCOMPARE(rig.say(calculation("= isnan(odd) or odd = 1")), "SUCCESS: always true");
        VERIFY_CONTAINS(rig.say(calculation("= mode != 0")), "INCONCLUSIVE");
        QCOMPARE(rig.say(calculation("= mode in (0, 'idle', 'run')")), "SUCCESS: always true");
    }

    void askingForNaNExcusesOnlyThatSignal()
    {
        const FormulaRig rig;
        for (const char *code : {"= isnan(u) or not odd > 5", "= isnan(abs(u)) or not (odd) > 5",
                                 "= isnan(start(odd)) or not odd > 5", "u isNaN or: [(odd > 5) not]"})
            QCOMPARE(rig.say(calculation(code)), "INCONCLUSIVE: odd is NaN at 1 s");
        QCOMPARE(rig.say(calculation("= isnan(odd) or not highest(odd) > 5")),
                 "INCONCLUSIVE: highest odd is NaN at 0 s");
        for (const char *code :
             {"= isnan(abs(u) * `odd`) or odd < 5", "= isnan(mean(odd))", "odd abs isNaN or: [odd < 5]"})
            QCOMPARE(rig.say(calculation(code)), "SUCCESS: always true");
        const auto inScript = [](const QString &code) {
            return runDiagram(fill("f: {block: script, with: {inputs: [a, b], a: 1, b: .nan, code: '%1'}}", code),
                              "p: {pin: f.out, type: equal, value: true}")
                .verdict;
        };
        QCOMPARE(inScript("= isnan(a) or not b > 5"), Verdict::Inconclusive);
        QCOMPARE(inScript("= isnan(b) or a > 5"), Verdict::Success);
    }

    void aProductThatCannotBeCheckedWarnsInTheRun()
    {
        const FormulaRig rig;
        const auto warnings = [](const CaseResult &result) {
            return std::ranges::count_if(result.log, [](const LogEntry &entry) {
                return entry.isWarning && entry.text.contains("nothing converts them");
            });
        };
        QCOMPARE(warnings(rig.caseOf(calculation("= speed * wheel < u"))), 1);
        QCOMPARE(warnings(rig.caseOf(calculation("= speed * wheel < 5000"))), 0);
        const Suite scripted = suiteOf(fill("diagrams: {d: {steps: {r: {block: recording.read, with: {file: trace.csv, "
                                            "signals: [speed, wheel]}}, %1}}}",
                                            scriptOnSpeeds("= a * a > b")));
        QCOMPARE(warnings(rig.runSuite(scripted).cases.first()), 1);
    }

    void anExpressionProbeWarnsOfAFactorThatConverts()
    {
        const auto warns = [](const QString &code) {
            const FormulaRig rig;
            const Suite suite =
                suiteOf(fill("diagrams: {d: {steps: {r: {block: recording.read, with: {file: trace.csv, "
                             "signals: [u]}}}, probes: {p: {pin: r.u, type: expression, code: '%1'}}}}",
                             code));
            const CaseResult result = rig.runSuite(suite).cases.first();
            return std::ranges::any_of(result.log, [](const LogEntry &entry) {
                return entry.isWarning && entry.text.contains("is still in mV");
            });
        };
        QVERIFY(warns("= value / 1000 < 5 V"));
        QVERIFY(!warns("= value < 6 V"));
    }

    void branchesAreChosenByFormulas()
    {
        FormulaRig rig;
        rig.variables = "supply: 12 V";
        VERIFY_CONTAINS(rig.say("{kind: if, condition: = supply > 9000 mV, steps: [" + calculation("= u < 0") + "]}"),
                        "FAILED");
    }

    void expressionProbesKnowTheUnitOfTheirValue()
    {
        const FormulaRig rig;
        QCOMPARE(rig.probed("", "pin: r.u, type: expression, code: = value <= 5.2 V and time < 1 min"), "SUCCESS");
        VERIFY_CONTAINS(rig.probed("", "pin: r.u, type: expression, code: = value > 5 V"), "expected value > 5 V");
        QCOMPARE(rig.probed("", "pin: r.u, type: expression, unit: V, code: = 4700 mV < value < 6"), "SUCCESS");
        VERIFY_CONTAINS(rig.probed("", "pin: r.u, type: expression, code: = value < 9999 bar"), "bar and mV are");
        VERIFY_CONTAINS(rig.say("{kind: probe, signal: Flow Rate, type: expression, code: = value < 5 V}"),
                        "\"value\" has no unit");
    }

    void scriptsKnowTheUnitsOfTheirInputs()
    {
        const FormulaRig rig;
        QCOMPARE(rig.probed(scriptOnSpeeds("= a - b"), "pin: s.out, type: equal, value: 0"), "SUCCESS");
        VERIFY_CONTAINS(rig.probed(scriptOnSpeeds("= max(b, a)"), "pin: s.out, type: less, limit: 70 km/h"), "FAILED");
        VERIFY_CONTAINS(rig.probed(scriptOnSpeeds("= a < 5 V"), "pin: s.out, type: collect"), "V and km/h are");
    }

    void formulasSurviveSavingAndRenaming()
    {
        FormulaRig rig;
        rig.variables = "top: 5";
        const QString code = "= `u` < top and mode in (\"u: #1\", 'top') or\n  start(u) > 2 um `Flow Rate`";
        Suite suite = rig.suite(calculation("= true"));
        const auto codeIn = [](const Suite &each) { return each.plan.front().analysis.front().settings["expression"]; };
        suite.plan.front().analysis.front().settings.set("expression", code);
        QCOMPARE(codeIn(*parseSuite(suiteText(suite, catalog()), "test", catalog()).suite), Value(code));

        suite.plan.front().analysis.front().settings.set("expression", "= 1 < `u` < top + start(u) or mode = 'u'");
        applyRename(suite, catalog(), {SuitePath(QStringList{"plan", "0", "signals", "u"}), "u", "or"});
        applyRename(suite, catalog(), {listPath(PartKind::Variable) / "top", "top", "most"});
        QCOMPARE(codeIn(suite), Value("= 1 < `or` < most + start(`or`) or mode = 'u'"));
    }

    void textsWithUnitsAreOrderedAsNumbers()
    {
        const auto whetherGreater = [](const QString &a) {
            return valuesAt("c.out", fill("c: {block: logic.compare, with: {a: %1, relation: greater, b: 5 V}}", a));
        };
        QCOMPARE(whetherGreater("10 V"), "[true]");
        QCOMPARE(whetherGreater("900 mV"), "[false]");
        VERIFY_CONTAINS(whetherGreater("OVL"), "cannot be compared");
        VERIFY_CONTAINS(whetherGreater("9 bar"), "different kinds");
    }
};

PINWATCH_TEST(FormulaUseTest)
#include "formula_use_test.moc"
