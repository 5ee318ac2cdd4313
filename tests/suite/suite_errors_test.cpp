#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;

class SuiteErrorsTest : public QObject {
    Q_OBJECT

    static QString remarksOn(const QByteArray &text)
    {
        QStringList lines;
        for (const Diagnostic &each : parseSuite(text, "s", test::catalog()).diagnostics)
            lines.append(each.toString());
        return lines.join('\n');
    }

    /// The step is in line 6 and the probe in line 8.
    static QByteArray diagramWith(const QByteArray &step, const QByteArray &probe = "{pin: s.out, type: collect}")
    {
        return "pinwatch: 1\ndiagrams:\n  d:\n    steps:\n      s: {block: values.list, with: {values: [1]}}\n      "
               "t: " +
               step + "\n    probes:\n      p: " + probe + '\n';
    }

private Q_SLOTS:
    void namesPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray &text, const char *expected) {
            QTest::newRow(expected) << text << expected;
        };
        const QByteArray sound = "{block: script, with: {code: '1'}}";
        row("", "s:1:1: the file is empty");
        row("time,x\n0,1\n", "s:1:1: this is not a Pinwatch suite");
        row("pinwatch: 2\nfuture: 1\n", "s:1:1: the suite has format 2");
        row("pinwatch: 1\ndiagram: {}\n", "s:2:1: unknown key \"diagram\"; did you mean \"diagrams\"?");
        row("pinwatch: 1\nvariables:\n  a: 1\n  a: 2\n", "s:4:3: the key \"a\" is repeated; it is also in line 3");
        row("pinwatch: 1\n<<<<<<< ours\nplan: []\n=======\n>>>>>>> theirs\n", "s:2:1: a git merge conflict");
        row("pinwatch: 1\n---\npinwatch: 1\n", "s:3:1: a second YAML document");
        row("pinwatch: 1\nvariables:\n\ta: 1\n", "indent with spaces");
        row("pinwatch: 1\ndescription: 20 \xb0"
            "C\n",
            "s:2: invalid leading UTF-8 octet; a suite must be text saved as UTF-8");
        row("pinwatch: 1\ndescription: \"C:\\logs\"\n", "put text with backslashes in single quotes");
        row("pinwatch: 1\nvariables: {a: " + QByteArray(300, '['), "nested deeper than the limit of 200");
        row("pinwatch: 1\nvariables: {a: {var: b}, b: 1}\n", "s:2:13: there is no variable \"b\" before this one");
        row("pinwatch: 1\nplan: [{case: c, diagram: x}]\n", "s:2:18: there is no diagram \"x\"");
        row("pinwatch:\u00a01\nvariables: {}\n", "line 1 has a no-break space");
        row("```yaml\npinwatch: 1\n```\n", "belong to Markdown");
        row("pinwatch: 1\nplan: [{case: c, each: 3}]\n", "\"each\" must be a list of rows");
        row("pinwatch: 1\ndiagrams: {a: {steps: {s: {block: diagram, with: {name: a}}}}}", "contains itself: a > a");
        row(diagramWith("{block: math.ad}"), "s:6:11: unknown block \"math.ad\"; did you mean \"math.add\"?");
        row(diagramWith("{block: math.add, with: {a: 1}}"), "s:6:7: the input \"b\" needs a wire or a value");
        row(diagramWith("{block: math.add, with: {a: 1, b: 1}, from: {a: s.out}}"), "\"a\" is both wired and set");
        row(diagramWith("{block: math.add, with: {b: 1}, from: {a: s.done}}"), "did you mean \"s/done\"?");
        row(diagramWith("{block: math.add, with: {b: {var: gain}}, from: {a: s.out}}"),
            "there is no variable \"gain\"");
        row(diagramWith("{block: math.add, with: {b: 1}, from: {a: t.out}}"), "warning: \"t\" can never fire");
        row(diagramWith("{block: signal.moving-average, with: {window: 2.5}, from: {in: s.out}}"),
            "\"window\" must be a whole number, not 2.5");
        row(diagramWith("{block: script, with: {code: '3 sqaured'}}"), "column 3");
        row(diagramWith("{block: script, with: {code: '2 + 3 * 4'}}"), "s:6:33: warning:");
        row(diagramWith("{block: probe.reset, with: {probes: q}}"), "there is no probe or group of probes \"q\"");
        row(diagramWith("\n        block: script\n        with:\n          code: 1 max: 2"), "put it in quotes");
        row(diagramWith(sound, "\n        pin: s.out\n        type: matches\n        pattern: Error #54"),
            "s:11:23: YAML cuts \"pattern\" short");
        row(diagramWith(sound, "\n        pin: s.out\n        type: expression\n        code: #(1) isEmpty"),
            "YAML cuts \"code\" short");
        row(diagramWith(sound, "{pin: s.out, type: matches, pattern: *OK}"), "put it in quotes");
        row(diagramWith(sound, "{pin: s.out, type: less, limit: 0,5}"), "write decimals with a point");
        row(diagramWith(sound, "{pin: s.out, type: less, limit: .nan}"), "\"limit\" must be a number or text, not NaN");
        row(diagramWith(sound, "{pin: s.out, type: in-interval, min: 2, max: 1}"),
            "\"min\" (2) is greater than \"max\" (1)");
        row(diagramWith(sound, "{pin: s.out, type: not-matches, pattern: x}"), "s:8:7: \"syntax\" is missing");
        row(diagramWith(sound, "{pin: s.out, type: matches, pattern: 'a)(b', syntax: regex}"),
            "the pattern is not valid");
        row(diagramWith(sound, "{pin: s.out, type: increasing}") + "plan: [{case: c, diagram: d, each: [{x: 1}]}]",
            "warning: \"p\" remembers");
    }

    void namesPlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(remarksOn(text), expected);
    }

    void listsAllErrorsAtOnceInTheOrderOfTheFile()
    {
        const QStringList lines =
            remarksOn(diagramWith("{block: nothing}", "{pin: u.out, type: collect}") + "pln: []\n").split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith("s:6:") && lines[1].startsWith("s:8:") && lines[2].startsWith("s:9:"));
    }

    void aliasesThatMultiplyAreRefused()
    {
        QByteArray text = "pinwatch: 1\nvariables:\n  a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i)
            text += fill("  a%1: &a%1 [*a%2, *a%2]\n", i, i - 1).toUtf8();
        VERIFY_CONTAINS(remarksOn(text), "limit of 32 MiB");
    }

    void millionsOfTinyValuesAreRefused()
    {
        const QByteArray thousand = "pinwatch: 1\nvariables:\n  a: &a [" + QByteArray("1,").repeated(999) + "]\n";
        VERIFY_CONTAINS(remarksOn(thousand + "  b: [" + QByteArray("*a,").repeated(4000) + "]"), "4 million");
        QVERIFY(!remarksOn(thousand + "  b: [" + QByteArray("*a,").repeated(3990) + "]").contains("limit"));
    }

    void subDiagramsThatMultiplyAreRefused()
    {
        QByteArray text = "pinwatch: 1\ndiagrams:\n  d0: {}\n";
        for (int i = 1; i <= 18; ++i) {
            const QString call = fill("{block: diagram, with: {name: d%1}}", i - 1);
            text += fill("  d%1: {steps: {a: %2, b: %2}}\n", i, call).toUtf8();
            QCOMPARE(remarksOn(text).contains("more steps than the limit of 500000"), i == 18);
        }
    }

    void aMissingFileOrAFolderIsNamed()
    {
        VERIFY_CONTAINS(loadSuite("absent.yaml", test::catalog()).diagnostics.first().toString(),
                        "absent.yaml: cannot read the suite: No such file");
        QVERIFY(!loadSuite(QDir::tempPath(), test::catalog()).suite);
    }
};

PINWATCH_TEST(SuiteErrorsTest)
#include "suite_errors_test.moc"
