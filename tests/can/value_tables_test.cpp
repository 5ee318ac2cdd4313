#include "can/bus_reading.h"

namespace pinwatch::test {

class ValueTablesTest : public QObject {
    Q_OBJECT

    /// Mode is "off" and then "run". It could also be "limp".
    QString log() const
    {
        return fill("file: %1, database: %2", m_folder.write("a.log", "(0.1) can0 100#0640\n(0.2) can0 100#0641\n"),
                    m_folder.write("car.dbc", seedFile("specimen.dbc")));
    }

    QString reading() const { return fill("r: {block: recording.read, with: {%1, signals: [Mode]}}", log()); }

    static QString outcomeOf(const QString &suite)
    {
        const CaseResult result = run(suiteOf(suite)).cases.first();
        return QString(verdictName(result.verdict) + ' ' + result.message).trimmed();
    }

    QString inDiagram(const QString &steps, const QString &probe, const QString &analysis = {}) const
    {
        return outcomeOf(fill("diagrams:\n"
                              "  d: {steps: {%1, %2}, probes: {p: {%3}}}\n"
                              "  relay: {inputs: [x], outputs: {y: m.out}, steps: {m: {block: flow.merge, from: {in: "
                              "input.x}}}}\n"
                              "plan: [{case: c, diagram: d, analysis: [%4]}]",
                              reading(), steps, probe, analysis));
    }

    QString inAnalysis(const QString &step, const QString &options = {}) const
    {
        return outcomeOf(fill("variables: {right: limp, wrong: [limp, lmip]}\n"
                              "plan: [{case: c, signals: {Mode: {%1, %2}}, analysis: [{%3}]}]",
                              log(), options, step));
    }

    static constexpr const char *refusal = "\"Mode\" has no text \"lmip\"; did you mean \"limp\"?";
    ScratchFolder m_folder;

private Q_SLOTS:
    void aProbeCannotPassByAMisspeltText_data()
    {
        QTest::addColumn<QString>("probe");
        for (const char *probe :
             {"type: none-of, values: [limp, TEXT]", "type: not-equal, value: TEXT",
              "type: not-equal, value: TEXT, guard: true", R"(type: expression, code: '= value != "TEXT"')",
              R"(type: expression, code: "value ~= #TEXT")",
              R"(type: sequence-expression, code: "(values includes: 'TEXT') not")"})
            QTest::newRow(probe) << probe;
    }

    void aProbeCannotPassByAMisspeltText()
    {
        QFETCH(QString, probe);
        const auto with = [&](const char *text) { return QString(probe).replace("TEXT", text); };
        QCOMPARE(inDiagram({}, "pin: r.Mode, " + with("limp")), "SUCCESS");
        QCOMPARE(inAnalysis("kind: probe, name: p, signal: Mode, " + with("limp")), "SUCCESS");
        QCOMPARE(inDiagram({}, "pin: r.Mode, " + with("lmip")), fill("ERROR probe p: %1", QString(refusal)));
        VERIFY_CONTAINS(inAnalysis("kind: probe, name: p, signal: Mode, " + with("lmip")), refusal);
    }

    void aPatternMustMatchSomeText()
    {
        const QString probe = "pin: r.Mode, type: not-matches, syntax: glob, pattern: ";
        QCOMPARE(inDiagram({}, probe + "li*"), "SUCCESS");
        QCOMPARE(inDiagram({}, probe + "broken*"),
                 R"(ERROR probe p: "Mode" has no text that matches "broken*"; it has "off", "run", "limp")");
    }

    void aViolationAndAnAllowedListStayAsTheyAre()
    {
        QCOMPARE(inDiagram({}, "pin: r.Mode, type: none-of, values: [run, lmip]").left(6), "FAILED");
        QCOMPARE(inDiagram({}, "pin: r.Mode, type: one-of, values: ['off', run, future]"), "SUCCESS");
    }

    void theTableFollowsValuesThatArePassedOn()
    {
        const QString probe = "type: not-equal, value: lmip, pin: ";
        VERIFY_CONTAINS(inDiagram("s: {block: flow.drop, with: {count: 1}, from: {in: r.Mode}}", probe + "s.out"),
                        refusal);
        VERIFY_CONTAINS(inDiagram("s: {block: diagram, with: {name: relay}, from: {x: r.Mode}}", probe + "s.y"),
                        refusal);
        VERIFY_CONTAINS(
            inDiagram({}, "pin: r.Mode, type: any-value", R"({kind: calculation, expression: '= p != "lmip"'})"),
            "\"p\" has no text \"lmip\"");
        QCOMPARE(inDiagram("s: {block: text.trim, from: {in: r.Mode}}", probe + "s.out"), "SUCCESS");
        QCOMPARE(inDiagram("k: {block: values.constant, with: {value: other}}, "
                           "s: {block: flow.merge, from: {in: [r.Mode, k.out]}}",
                           probe + "s.out"),
                 "SUCCESS");
    }

    void stepsThatCompareAreRefused()
    {
        for (const QString steps :
             {R"(s: {block: script, with: {code: "in = 'TEXT'"}, from: {in: r.Mode}})",
              R"(s: {block: script, with: {code: '= m == "TEXT"', inputs: [m]}, from: {m: r.Mode}})",
              "s: {block: logic.compare, with: {relation: equal, b: TEXT}, from: {a: r.Mode}}",
              "k: {block: values.constant, with: {value: TEXT}}, s: {block: logic.compare, "
              "with: {relation: equal}, from: {a: k.out, b: r.Mode}, hold: [a]}"}) {
            const QString probe = "pin: s.out, type: equal, value: false";
            QCOMPARE(inDiagram(QString(steps).replace("TEXT", "limp"), probe), "SUCCESS");
            QCOMPARE(inDiagram(QString(steps).replace("TEXT", "lmip"), probe),
                     fill("ERROR step s: %1", QString(refusal)));
        }
    }

    void aProbeBelowSuchAStepDoesNotPass()
    {
        const CaseResult result =
            runDiagram(reading() + ", s: {block: logic.compare, with: {relation: equal, b: lmip}, from: {a: r.Mode}}",
                       "below: {pin: s.out, type: equal, value: false}, above: {pin: r.Mode, type: any-value}");
        QCOMPARE(result.probes[0].verdict, Verdict::Error);
        QCOMPARE(result.probes[1].verdict, Verdict::Success);
    }

    void codeOfAnAnalysisIsRefused()
    {
        const auto calculating = [&](const QString &code) {
            return inAnalysis(fill("kind: calculation, expression: '%1'", QString(code).replace('\'', "''")));
        };
        for (const char *code :
             {R"(= "lmip" != Mode)", R"(= Mode not in (right, "lmip"))", "= Mode not in wrong",
              R"(= time < 9 or previous(Mode) == "lmip")", "(#('lmip') includes: Mode) not", "start Mode ~= 'lmip'"})
            VERIFY_CONTAINS(calculating(code), refusal);
        for (const char *code : {"= Mode != right", "Mode asUppercase ~= 'LIMP'", "(Mode , 's') ~= 'limps'",
                                 R"(= if(Mode == "limp", "bad", "good") == "good")"})
            QCOMPARE(calculating(code), "SUCCESS");
        VERIFY_CONTAINS(inAnalysis(R"(kind: rule, whenever: '= Mode == "lmip"', then: '= time < 0')"), refusal);
    }

    void aRawSignalHasNoTexts()
    {
        VERIFY_CONTAINS(inAnalysis(R"(kind: calculation, expression: '= Mode != "limp"')", "raw: true"),
                        "it has only numbers");
    }

    void anOptionWithoutEffectDoesNotHideTheTable()
    {
        VERIFY_CONTAINS(inAnalysis(R"(kind: calculation, expression: '= Mode != "lmip"')", "sheet: 1"), refusal);
    }
};

PINWATCH_TEST(ValueTablesTest)

} // namespace pinwatch::test

#include "value_tables_test.moc"
