#include "runner/overrides.h"
#include "suite/validation.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

class VariableUseTest : public QObject {
    Q_OBJECT

    static constexpr const char *diagrams = R"(
devices: {dmm: {type: scpi-tcp, host: {var: x}}}
diagrams:
  plain: {steps: {s: {block: values.list, with: {values: [1]}}}}
  setting: {steps: {s: {block: values.list, with: {values: [{var: x}]}}}}
  code: {steps: {s: {block: script, with: {in: 1, code: 'x + 1'}}}}
  comment: {steps: {s: {block: script, with: {in: 1, code: '"x" ''x'' size'}}}}
  template: {steps: {s: {block: text.format, with: {template: '{a}', a: {var: x}}}}}
  get: {steps: {s: {block: variable.get, with: {name: x}}}}
  given: {inputs: [x], steps: {s: {block: script, with: {code: in}, from: {in: input.x}}}}
  outer: {steps: {s: {block: diagram, with: {name: code}}}}
  maker: {outputs: {x: s.out}, steps: {s: {block: values.list, with: {values: [1]}}}}
  talk: {steps: {s: {block: scpi.query, with: {device: dmm, command: '*IDN?'}}}}
)";

    static QString remarksOn(const QString &yaml)
    {
        QStringList lines;
        for (const Diagnostic &each : parseSuite("pinwatch: 1\n" + yaml.toUtf8(), "s", test::catalog()).diagnostics)
            lines.append((each.severity == Severity::Error ? "error: " : "warning: ") + each.message);
        return lines.join('\n');
    }

private Q_SLOTS:
    void rowsThatNothingUsesAreNamed_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<bool>("isUsed");
        for (const char *item :
             {"case: c, diagram: setting", "case: c, diagram: code", "case: c, diagram: template",
              "case: c, diagram: get", "case: c, diagram: given", "case: c, diagram: outer", "case: c, diagram: talk",
              "case: c, setup: code, diagram: plain", "case: c, diagram: plain, teardown: code",
              "case: c, analysis: [{kind: calculation, expression: x notNil}]",
              "case: c, signals: {u: {file: {var: x}}}, analysis: [{kind: calculation, expression: u < 1}]",
              "case: c, variables: {y: {var: x}}, analysis: [{kind: calculation, expression: y notNil}]",
              "case: c, variables: {y: x notNil}, analysis: [{kind: calculation, expression: {var: y}}]",
              "group: g, items: [{case: a, diagram: plain}, {case: b, diagram: code}]"})
            QTest::newRow(item) << item << true;
        for (const char *item :
             {"case: c, diagram: plain", "case: c, diagram: comment", "case: c, setup: maker, diagram: code",
              "group: g, items: [{case: c, diagram: code, variables: {x: 1}}]",
              "group: g, items: [{case: c, diagram: code, each: [{x: 1}]}]"})
            QTest::newRow(item) << item << false;
    }

    void rowsThatNothingUsesAreNamed()
    {
        QFETCH(QString, item);
        QFETCH(bool, isUsed);
        for (const char *each : {"{files: '*.csv', as: x}", "[{x: a.csv}, {x: b.csv}]", "[{x: 1}, {id: two, x: 2}]"}) {
            const QString said = remarksOn(diagrams + fill("plan: [{%1, each: %2}]", item, each));
            if (isUsed)
                QCOMPARE(said, "");
            else
                QVERIFY2(said.startsWith("warning: ") && said.contains("variable \"x\""), qPrintable(said));
        }
    }

    void rowsOfUnreadFilesDoNotPass()
    {
        const auto verdictWith = [](const char *rows) {
            const char *plan = "plan: [{group: g, each: %1, items: [{case: c, analysis: [{kind: calculation, "
                               "expression: 'true'}]}]}]";
            return test::run(test::suiteOf(fill(plan, rows))).verdict;
        };
        QCOMPARE(verdictWith("[{x: a.csv}, {x: b.csv}]"), Verdict::Error);
        QCOMPARE(verdictWith("[{x: 1}, {x: 2}]"), Verdict::Success);
    }

    void casesMayShareATable()
    {
        const QString suite = diagrams + QString("variables: {t: [{x: 1, y: 2}]}\nplan:\n"
                                                 "- {case: a, diagram: code, each: {var: t}}\n");
        VERIFY_CONTAINS(remarksOn(suite), "variable \"y\"");
        QCOMPARE(remarksOn(suite + "- {case: b, each: {var: t}, analysis: [{kind: calculation, expression: y > 1}]}"),
                 "");
    }

    void otherThingsThatNothingUsesAreNamed()
    {
        VERIFY_CONTAINS(remarksOn(diagrams + QString("plan: [{case: c, diagram: code, variables: {x: 1, y: 2}}]")),
                        "warning: nothing that \"c\" runs uses its variable \"y\"");
        VERIFY_CONTAINS(remarksOn("variables: {log: a.csv}"), "no case uses the variable \"log\"");
        QCOMPARE(remarksOn(diagrams + QString("variables: {x: a.csv}\n"
                                              "plan: [{case: c, diagram: get, each: {files: '*.csv', as: x}}]")),
                 "");
        QCOMPARE(remarksOn("variables: {operator: Kim}"), "");
        QCOMPARE(remarksOn("diagrams: {a: {}, b: {steps: {s: {block: script, with: {in: 1, code: '1'}}}, "
                           "probes: {p: {pin: s.out, type: less, limit: 0}}}}\nplan: [{case: c, diagram: a}]"),
                 "warning: no case runs the diagram \"b\", so its probes check nothing");
    }

    void anOverrideThatNothingUsesIsNamed()
    {
        const Suite suite = test::suiteOf(diagrams + QString("variables: {x: 1, y: ''}\nplan:\n"
                                                             "- {case: a, diagram: code, variables: {x: 2}}\n"
                                                             "- {case: b, diagram: plain}"));
        const auto check = [&](const RunOptions &options, const QStringList &labels = {}) {
            return checkOverridesAreUsed(suite, test::catalog(), options, labels).size();
        };
        QCOMPARE(check({.overrides = {{"x", 3}}}), 0);
        QCOMPARE(check({.overrides = {{"x", 3}}, .casePatterns = {"b"}}), 1);
        QCOMPARE(check({.overrides = {{"y", "Kim"}}}), 1);
        QCOMPARE(check({.overrides = {{"y", "Kim"}}}, {"y"}), 0);
        QVERIFY_THROWS_EXCEPTION(Error, check({.overrides = {{"y", "today.csv"}}}));
    }

    void aPatternTakesCapitalsToo()
    {
        const test::ScratchFolder folder;
        for (const char *name : {"a.csv", "B.CSV", "c.txt"})
            folder.write(name, "");
        const auto casesOf = [&](const char *pattern) {
            const Suite suite =
                test::suiteOf(diagrams + fill("plan: [{case: c, diagram: get, each: {files: '%1', as: x}}]", pattern));
            return test::run(suite, {.suitePath = folder.path("s.yaml")}).info.caseNames;
        };
        QCOMPARE(casesOf("*.csv"), QStringList({"c [B.CSV]", "c [a.csv]"}));
        QCOMPARE(casesOf("[A-Z].csv"), QStringList{"c [B.CSV]"});
    }

    void mergeKeysAreExpandedAndSaved()
    {
        const QByteArray text = "pinwatch: 1\nvariables:\n  a: &a\n    # low\n    p: 1\n    q: 2\n"
                                "  b: &b {q: 3, r: 4}\n  c:\n    <<: [*a, *b]\n    p: 5\n  d: {'<<': {p: 6}}\n";
        const Suite suite = *parseSuite(text, "s", test::catalog()).suite;
        QCOMPARE(suite.variables["c"], Value(Dictionary{{"q", 2}, {"r", 4}, {"p", 5}}));
        QVERIFY(suite.variables["d"].dictionary().contains("<<"));
        const test::ScratchFolder folder;
        saveSuite(suite, folder.path("s"), test::catalog(), text);
        QCOMPARE(folder.read("s").count("# low"), 1);
        QVERIFY(loadSuite(folder.path("s"), test::catalog()).suite == suite);
    }

    void aLongListKeepsItsErrors()
    {
        const Diagnostics listed = cappedForListing(Diagnostics(500, {Severity::Warning}) + Diagnostics(3));
        QCOMPARE(listed.size(), 101);
        QCOMPARE(std::ranges::count(listed, Severity::Error, &Diagnostic::severity), 3);
        QCOMPARE(listed.last().message, "not listed: 0 more errors and 403 more warnings");
    }
};

PINWATCH_TEST(VariableUseTest)
#include "variable_use_test.moc"
