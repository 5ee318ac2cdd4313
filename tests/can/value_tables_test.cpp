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
        QString outcome = QString(verdictName(result.verdict) + ' ' + result.message).trimmed();
        for (const LogEntry &entry : result.log) {
            if (entry.isWarning && entry.text.contains("has no text"))
                outcome += " warning: " + entry.text;
        }
        return outcome;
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

    /// The probe wants "s.out" to be false. `inner` are the steps of a diagram that has the inputs m and t.
    QString withInner(const QString &steps, const QString &inner = "c: {block: flow.merge, from: {in: input.m}}",
                      const QString &probe = "pin: s.out, type: equal, value: false") const
    {
        return outcomeOf(fill("variables: {blank: '', right: limp, wrong: lmip}\n"
                              "diagrams:\n"
                              "  d: {steps: {%1, %2}, probes: {p: {%3}}}\n"
                              "  inner: {inputs: [m, t], outputs: {out: c.out}, steps: {%4}}\n"
                              "plan: [{case: c, diagram: d}]",
                              reading(), steps, probe, inner));
    }

    QString calculating(const QString &code) const
    {
        return inAnalysis(fill("kind: calculation, expression: '%1'", QString(code).replace('\'', "''")));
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
              R"(type: sequence-expression, code: "(values includes: 'TEXT') not")",
              R"(type: sequence-expression, code: "values allSatisfy: [:v | v ~= 'TEXT']")",
              R"(type: sequence-expression, code: "values noneSatisfy: [:v | v = 'TEXT']")",
              R"(type: sequence-expression, code: "(values occurrencesOf: 'TEXT') = 0")",
              R"(type: sequence-expression, code: "values last ~= 'TEXT'")"})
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
        for (const char *code : {R"(= "lmip" != Mode)", R"(= Mode not in (right, "lmip"))", "= Mode not in wrong",
                                 R"(= time < 9 or previous(Mode) != "lmip")", "(#('lmip') includes: Mode) not",
                                 "start Mode ~= 'lmip'", R"(= Mode != if(time > 0, "lmip", "limp"))",
                                 "| m | m := Mode. m ~= 'lmip'", R"(= right = "run" or Mode != "lmip")"})
            VERIFY_CONTAINS(calculating(code), refusal);
        for (const char *code : {"= Mode != right", "Mode asUppercase ~= 'LIMP'", "(Mode , 's') ~= 'limps'",
                                 R"(= if(Mode == "limp", "bad", "good") == "good")"})
            QCOMPARE(calculating(code), "SUCCESS");
        VERIFY_CONTAINS(inAnalysis(R"(kind: rule, whenever: '= Mode == "lmip"', then: '= time < 0')"), refusal);
    }

    void codeThatFailsOnASlipMayNameAnyText()
    {
        for (const char *code :
             {R"(= Mode in ("off", "run", "lmip"))", R"(= Mode = "off" or Mode = "run" or Mode = "eco")",
              R"(= not (Mode not in ("off", "run", "eco")))", R"(= Mode != "")"})
            QCOMPARE(calculating(code), "SUCCESS");
        const QString assertion =
            R"(kind: assertion, expect: {verdict: FAILED}, steps: [{kind: calculation, expression: '= Mode = "%1"'}])";
        QCOMPARE(inAnalysis(fill(assertion, "limp")), "SUCCESS");
        QVERIFY(!inAnalysis(fill(assertion, "lmip")).startsWith("SUCCESS"));
    }

    void whatTheVariablesRuleOutIsNotLookedAt()
    {
        for (const char *code :
             {R"(= right = "limp" or Mode != "eco")", R"(= Mode != "eco" or right in ("limp", "x"))",
              R"(= not (right != "limp" and Mode = "eco"))", R"(= if(right = "limp", true, Mode != "eco"))"})
            QCOMPARE(calculating(code), "SUCCESS");
    }

    void aTextOfUnknownEffectThatIsLikeNoOtherGetsAWarning()
    {
        const QString script = "s: {block: script, with: {code: '= in = \"limp\" or in = \"%1\"'}, from: {in: r.Mode}}";
        QCOMPARE(withInner(fill(script, "SNA")),
                 R"(SUCCESS warning: "Mode" has no text "SNA"; it has "off", "run", "limp")");
        for (const char *unlike : {"sun", "run2"})
            VERIFY_CONTAINS(withInner(fill(script, unlike)), "SUCCESS warning: ");
        QCOMPARE(withInner(fill(script, "limps")),
                 R"(SUCCESS warning: "Mode" has no text "limps"; did you mean "limp"?)");
    }

    void patternsAreLookedAtWordByWord()
    {
        const QString probe = "pin: r.Mode, type: not-matches, syntax: regex, pattern: ";
        for (const char *pattern : {"'[0-9]+'", R"('-?\d+|[A-F]+')", "'limp|lim.+'", "'(?!off|run|eco).*'"})
            QCOMPARE(inDiagram({}, probe + pattern), "SUCCESS");
        VERIFY_CONTAINS(inDiagram({}, probe + "'limp|rnu'"), R"(ERROR probe p: "Mode" has no text with "rnu" in it)");
        VERIFY_CONTAINS(inDiagram({}, probe + "'limp|broken'"), "SUCCESS warning: ");
        for (const QString code : {"('TEXT*' match: Mode) not", "(Mode beginsWith: 'TEXT') not",
                                   "(Mode includesSubstring: 'TEXT') not", "(Mode matchesRegex: 'TEXT.') not"}) {
            QCOMPARE(calculating(QString(code).replace("TEXT", "lim")), "SUCCESS");
            VERIFY_CONTAINS(calculating(QString(code).replace("TEXT", "lmi")), "has no text that matches");
        }
        const QString search = "s: {block: text.match, with: {pattern: %1}, from: {in: r.Mode}}";
        QCOMPARE(withInner(fill(search, "imp")), "SUCCESS");
        VERIFY_CONTAINS(withInner(fill(search, "lmip")), R"(ERROR step s: "Mode" has no text that matches "lmip")");
    }

    void aNamedValueIsNeitherItsNumberNorABoolean()
    {
        QCOMPARE(inDiagram({}, "pin: r.Mode, type: none-of, values: [3, limp]"), "SUCCESS");
        QCOMPARE(inDiagram({}, "pin: r.Mode, type: none-of, values: [1, limp]"),
                 R"(ERROR probe p: "Mode" has the text "run" in place of the number 1)");
        VERIFY_CONTAINS(calculating("= Mode != true"), "\"Mode\" has texts, and is never true");
    }

    void aFixedTextIsFollowedToItsComparison()
    {
        const QString compare = "{block: logic.compare, with: {relation: equal}, from: {a: %1, b: %2}, hold: [b]}";
        const QString call = "s: {block: diagram, with: {name: inner, t: {var: NAME}}, from: {m: r.Mode}}";
        const QString script =
            "c: {block: script, with: {code: '= m = t', inputs: [m, t]}, from: {m: input.m, t: input.t}}";
        const QList<std::pair<QString, QString>> suites{
            {call, "c: " + fill(compare, "input.m", "input.t")},
            {call, script},
            {"s: {block: script, with: {code: '= m = b', inputs: [m, b], b: {var: NAME}}, from: {m: r.Mode}}", script},
            {"k: {block: variable.get, with: {name: NAME}}, s: " + fill(compare, "r.Mode", "k.out"), script},
            {"w: {block: variable.set, with: {name: blank, in: {var: NAME}}}, "
             "s: {block: diagram, with: {name: inner, t: 0}, from: {m: r.Mode}}",
             "c: {block: script, with: {code: '= in = blank'}, from: {in: input.m}}"}};
        for (const auto &[steps, inner] : suites) {
            QCOMPARE(withInner(QString(steps).replace("NAME", "right"), inner), "SUCCESS");
            VERIFY_CONTAINS(withInner(QString(steps).replace("NAME", "wrong"), inner), refusal);
        }
    }

    void aStepThatNeverRanIsNotLookedAt()
    {
        QCOMPARE(withInner("s: {block: diagram, skip: true, with: {name: inner, t: 0}, from: {m: r.Mode}}",
                           "c: {block: logic.compare, with: {relation: equal, b: lmip}, from: {a: input.m}}",
                           "pin: r.Mode, type: any-value"),
                 "SUCCESS");
    }

    void aStepOfTheSameNameElsewhereDoesNotHideTheTable()
    {
        const QString inner = fill("r: {block: recording.read, with: {file: %1, signals: [Mode]}}, "
                                   "c: {block: flow.merge, from: {in: r.Mode}}",
                                   m_folder.write("m.csv", "time,Mode\n0,a\n1,b\n"));
        VERIFY_CONTAINS(withInner("s: {block: diagram, with: {name: inner, m: 0, t: 0}}", inner,
                                  "pin: r.Mode, type: none-of, values: [lmip]"),
                        refusal);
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
