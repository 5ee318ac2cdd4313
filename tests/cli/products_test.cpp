#include "store/saved_run.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pinwatch;

class ProductsTest : public QObject {
    Q_OBJECT

    std::optional<test::ScratchFolder> m_folder;

    test::Called call(const QString &line) const { return test::callProgram(line.split(' '), m_folder->path()); }
    void writeSuite(const QString &name, const QByteArray &text) const
    {
        m_folder->write(name, "pinwatch: 1\n" + text);
    }

    /// Empty if the call ends with that code and says that; otherwise what it did.
    QString unless(const QString &line, int exitCode, const QString &words = {}) const
    {
        const test::Called called = call(line);
        const QString all = called.output + called.errors;
        return called.exitCode == exitCode && all.contains(words) ? QString()
                                                                  : fill("exit %1: %2", called.exitCode, all);
    }

    /// A diagram in which the probe `rail` sees a 5.
    static QByteArray measuring(const QByteArray &probe = "type: in-interval, min: 0, max: 100")
    {
        return "diagrams:\n  check:\n    steps: {v: {block: values.range, with: {from: 5, to: 5}}}\n"
               "    probes: {rail: {pin: v.out, " +
               probe + "}}\n";
    }

    void writeWithTable(const QByteArray &table, const QByteArray &variant = "A", const QByteArray &more = {}) const
    {
        m_folder->write("limits.csv", table);
        writeSuite("s.yaml", "limits: {file: limits.csv}\nvariables: {variant: " + variant + "}\n" +
                                 measuring("type: in-interval, min: 0, max: 100, unit: V") + more);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void pathsStartAtTheFileThatHasThem()
    {
        m_folder->write("lib/own.csv", "time,x\n0,1\n");
        m_folder->write("own.csv", "time,x\n0,2\n");
        m_folder->write("bench/own.csv", "time,x\n0,3\n");
        m_folder->write("bench/b.yaml", "variables: {data: own.csv}\n");
        const auto reading = [](const QByteArray &name, const QByteArray &file, const QByteArray &inputs = {}) {
            return "  " + name + ": {" + inputs + "steps: {r: {block: recording.read, " + file + "}}, probes: {" +
                   name + ": {pin: r.x, type: any-value}}}\n";
        };
        writeSuite("lib/l.yaml", "variables: {data: own.csv}\ndiagrams:\n" +
                                     reading("fixed", "with: {file: own.csv, signals: [x]}") +
                                     reading("named", "with: {file: {var: data}, signals: [x]}") +
                                     reading("handed", "with: {signals: [x]}, from: {file: input.f}", "inputs: [f], "));
        const QByteArray suite =
            "use: {l: lib/l.yaml}\ndiagrams: {d: {steps: {a: {block: diagram, with: {name: l.fixed}}, "
            "b: {block: diagram, with: {name: l.named}}, "
            "c: {block: diagram, with: {name: l.handed, f: own.csv}}}}}\n";
        const auto seen = [&](const QString &more) {
            const test::Called called = call("run s.yaml --json -" + more);
            const QJsonValue probes = QJsonDocument::fromJson(called.output.toUtf8())["cases"][0]["probes"];
            return fill("%1 %2 %3", probes["l.fixed"]["last"].toInt(), probes["l.named"]["last"].toInt(),
                        probes["l.handed"]["last"].toInt());
        };
        writeSuite("s.yaml", suite);
        QCOMPARE(seen({}), "1 1 2");
        QCOMPARE(seen(" --station bench/b.yaml"), "1 3 2");
        QCOMPARE(seen(" --station bench/b.yaml --set data=own.csv"), "1 2 2");
        writeSuite("s.yaml", suite + "variables: {data: own.csv}\n");
        QCOMPARE(seen({}), "1 2 2");
    }

    void diamondsAndCircles()
    {
        writeSuite("lib/base.yaml", "variables: {top: 9}\n" + measuring("type: less, limit: {var: top}"));
        writeSuite("lib/a.yaml", "use: {base: base.yaml}\n");
        writeSuite("lib/b.yaml", "use: {base: ../lib/base.yaml}\n");
        const QByteArray suite = "use: {a: lib/a.yaml, b: lib/b.yaml}\n"
                                 "plan: [{case: c, setup: a.base.check, diagram: b.base.check}]\n";
        writeSuite("s.yaml", suite);
        QCOMPARE(unless("run s.yaml --strict --json -", 0, "\"b.base.rail\""), "");
        writeSuite("lib/b.yaml", "use: {base: base.yaml}\nvariables: {top: 1}\n");
        QCOMPARE(unless("run s.yaml", 2, "different defaults for \"top\""), "");
        writeSuite("s.yaml", suite + "variables: {top: 2}\n");
        QCOMPARE(unless("run s.yaml", 1), "");
        writeSuite("lib/base.yaml", "use: {back: a.yaml}\n" + measuring());
        QCOMPARE(unless("validate s.yaml", 2, "base.yaml:2:7: these files use each other in a circle"), "");
        writeSuite("lib/base.yaml", measuring("type: less, limt: 1"));
        QCOMPARE(unless("validate s.yaml", 2, "base.yaml:5:"), "");
    }

    void aLibrarySwitchesOnlyItsOwnProbes()
    {
        writeSuite("l.yaml", measuring("type: less, limit: 1") +
                                 "  off: {steps: {s: {block: probe.set-mode, with: {probes: '*', mode: inactive}}}}\n");
        writeSuite("s.yaml", "use: {l: l.yaml}\n" + measuring("type: less, limit: 1") +
                                 "plan: [{case: theirs, setup: l.off, diagram: l.check}, "
                                 "{case: own, setup: l.off, diagram: check}]\n");
        QCOMPARE(unless("run s.yaml --case theirs", 5), "");
        QCOMPARE(unless("run s.yaml --case own", 1), "");
    }

    void aLibraryKeepsWhatItsProbesLearn()
    {
        writeSuite("l.yaml", "# shared\n" + measuring("type: in-interval"));
        writeSuite("s.yaml",
                   "use: {l: l.yaml, m: l.yaml}\nplan: [{case: c, diagram: l.check}, {case: d, diagram: m.check}]\n");
        const QByteArray suite = m_folder->read("s.yaml");
        const QByteArray library = m_folder->read("l.yaml");
        QCOMPARE(unless("record s.yaml", 2, "are one probe"), "");
        QCOMPARE(unless("record s.yaml --output copy.yaml", 5, "Left alone"), "");
        QCOMPARE(m_folder->read("l.yaml"), library);
        QCOMPARE(unless("record s.yaml --probe l.rail", 0, "Written to the library"), "");
        QCOMPARE(m_folder->read("s.yaml"), suite);
        QVERIFY(m_folder->read("l.yaml").contains("# shared"));
        QCOMPARE(unless("run l.yaml", 0), "");
        QCOMPARE(unless("record s.yaml", 5, "other suites may share"), "");
    }

    void tables_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QByteArray>("variant");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &rows, const QByteArray &variant, int exitCode,
                            const QString &words = {}) {
            QTest::newRow(name) << (rows.startsWith("rail") ? "probe,variant,min,max\n" + rows : rows) << variant
                                << exitCode << words;
        };
        row("the most selectors win", "rail,,0,9\nrail,A,6,9\n", "A", 1);
        row("an empty cell", "rail,A,,4\n", "A", 1);
        row("a mistyped variant", "rail,,0,9\nrail,A,6,9\n", "a", 3, "nowhere in its column");
        row("01 is not 1", "rail,01,6,9\nrail,1,0,9\n", "'01'", 1);
        row("a spreadsheet dropped the zero", "rail,,0,9\nrail,1,6,9\n", "'01'", 3, "nowhere");
        row("a number has no spelling", "rail,01,6,9\nrail,1,0,9\n", "01", 3, "in quotes");
        row("swapped", "rail,A,0,9\nrail,B,9,0\n", "A", 2, "limits.csv:3");
        row("a letter for a digit", "rail,A,0,5.O\n", "A", 2, "must be a number");
        row("text", "rail,A,low,tbd\n", "A", 2, "must be a number");
        row("units", "rail,A,0 V,4900 mV\n", "A", 1);
        row("commas without quotes", "rail,A,4,5,5,5\n", "A", 2, "limits.csv:2");
        row("a cell left out", "rail,,0,9\nrail,6,9\n", "A", 2, "limits.csv:3");
        row("decimal commas", "PROBE;Variant;Min;Max\nrail;A;4,5;4,999\n", "A", 1);
        row("thousands", "rail,A,0,\"4,999\"\n", "A", 2, "over a thousand");
        row("a unit for half the limits", "probe,min,unit\nrail,0.006,kV\n", "A", 1);
        row("a unit does not relabel the reading", "probe,min,max,unit\nrail,0,9,mV\n", "A", 1);
        row("a unit is converted", "probe,min,max,unit\nrail,4900,5000,mV\n", "A", 0);
        row("a unit of another kind", "probe,min,max,unit\nrail,0,9,mA\n", "A", 2, "different kinds");
        row("no rows", "probe,variant,min,max\n", "A", 2, "no rows");
        row("no text", "", "A", 2, "empty");
        row("a misspelt selector", "probe,varient,max\nrail,A,9\n", "A", 2, "did you mean \"variant\"");
        row("the key of another type", "probe,setpoint\nrail,9\n", "A", 2, "limits.csv:2");
    }

    void tables()
    {
        QFETCH(QByteArray, table);
        QFETCH(QByteArray, variant);
        QFETCH(int, exitCode);
        QFETCH(QString, words);
        writeWithTable(table, variant);
        QCOMPARE(unless("run s.yaml", exitCode, words), "");
        QCOMPARE(unless("validate s.yaml --strict", exitCode < 2 ? 0 : 2, words), "");
    }

    void aProbeWithoutAUnitTakesOnlyOne()
    {
        writeSuite("s.yaml", "limits: {file: limits.csv}\nvariables: {variant: A}\n" + measuring());
        m_folder->write("limits.csv", "probe,max,unit\nrail,9,kV\n");
        QCOMPARE(unless("run s.yaml", 2, "would also apply"), "");
        m_folder->write("limits.csv", "probe,variant,min,max,unit\nrail,A,0,9,mV\nrail,B,0,9,V\n");
        QCOMPARE(unless("run s.yaml", 2, "the unit of its readings"), "");
    }

    void anEmptyCellThatDropsAGeneralLimitWarns()
    {
        writeWithTable("probe,variant,min,max\nrail,,4,4.5\nrail,A,4.2,\n");
        QCOMPARE(unless("run s.yaml --json -", 0, "not that of line 2"), "");
        QCOMPARE(unless("validate s.yaml --strict", 4, "limits.csv:3"), "");
    }

    void aStationThatLeavesTheSimulatorInUseWarns()
    {
        writeSuite("s.yaml", "devices: {psu: {type: scpi-simulator}}\n" + measuring());
        m_folder->write("b.yaml", "devices: {supply: {type: scpi-tcp, host: supply.example}}\n");
        call("run s.yaml --station b.yaml --json r.json --html r.html");
        for (const char *report : {"r.json", "r.html"})
            QVERIFY2(m_folder->read(report).contains("stays in use (scpi-simulator)"), report);
        QCOMPARE(unless("validate s.yaml --strict --station b.yaml", 4, "stays in use"), "");
    }

    void aStationsDeviceMayBeMeantForOneOfItsFamily()
    {
        writeSuite("s.yaml", "devices: {board: {type: tcp, host: board.example, port: 23}}\n" + measuring());
        m_folder->write("b.yaml", "devices: {console: {type: serial, port: no-such-port}}\n");
        QCOMPARE(unless("validate s.yaml --strict --station b.yaml", 4, "\"board\" stays in use"), "");
        m_folder->write("b.yaml", "devices: {console: {type: modbus-tcp, host: plc.example}}\n");
        QCOMPARE(unless("validate s.yaml --station b.yaml", 0, "so it is not used"), "");
    }

    void eachCaseChoosesItsRow()
    {
        const QByteArray table = "probe,variant,min,max\nrail,A,4,6\nrail,B,11,13\n";
        const QByteArray finding =
            "  find: {outputs: {variant: c.out}, steps: {c: {block: values.list, with: {values: [B]}}}}\n";
        writeWithTable(table, "A",
                       finding + "plan:\n- {case: own, diagram: check, variables: {variant: B}}\n"
                                 "- {case: rows, diagram: check, each: [{variant: A}, {variant: B}, {variant: C}]}\n"
                                 "- {case: found, setup: find, diagram: check}\n- {case: plain, diagram: check}\n");
        const QJsonDocument report = QJsonDocument::fromJson(call("run s.yaml --jobs 2 --json -").output.toUtf8());
        QStringList found;
        for (const QJsonValue each : report["cases"].toArray())
            found.append(each["verdict"].toString() + ' ' + each["probes"]["rail"]["limits_from"].toString());
        QCOMPARE(found.join('|'), "FAILED limits.csv:3|SUCCESS limits.csv:2|FAILED limits.csv:3|ERROR |"
                                  "FAILED limits.csv:3|SUCCESS limits.csv:2");
        QCOMPARE(report["warnings"].toArray().size(), 0);

        writeWithTable(table, "A", finding + "plan: [{case: late, setup: both}]\n");
        m_folder->write("s.yaml",
                        m_folder->read("s.yaml").replace(
                            "plan:", "  both: {outputs: {variant: f.variant}, steps: {m: {block: diagram, with: "
                                     "{name: check}}, f: {block: diagram, with: {name: find}}}}\nplan:"));
        QCOMPARE(unless("run s.yaml", 3, "now choose limits.csv:3"), "");
    }

    void recordLeavesATableAlone()
    {
        m_folder->write("limits.csv", "probe,min,max\nrail,4.25,6\n");
        writeSuite("s.yaml",
                   "limits: {file: limits.csv}\n" + measuring("type: in-interval}, other: {pin: v.out, type: less"));
        QCOMPARE(unless("record s.yaml", 0, "their limits are in limits.csv: rail"), "");
        QVERIFY(m_folder->read("s.yaml").contains("rail: {pin: v.out, type: in-interval}"));
        QCOMPARE(unless("run s.yaml --strict --csv limits.csv", 2), "");
        QCOMPARE(unless("run s.yaml --strict --json -", 0, "4.25"), "");
    }

    void stations()
    {
        writeWithTable("probe,variant,max\nrail,01,4\nrail,1,6\n", "'1'");
        m_folder->write("b.yaml", "variables: {variant: 01, colour: red}\n");
        QCOMPARE(unless("run s.yaml --station b.yaml", 1), "");
        QCOMPARE(unless("run s.yaml --strict --station b.yaml --set variant=1", 0), "");
        m_folder->write("b.yaml", "variables:\n  varient: 01\n");
        QCOMPARE(unless("run s.yaml --station b.yaml", 2, "b.yaml:2:3"), "");
        m_folder->write("b.yaml", "variable: {variant: 01}\n");
        QCOMPARE(unless("run s.yaml --station b.yaml", 2, "did you mean \"variables\""), "");
        QCOMPARE(unless("run s.yaml --station none.yaml", 2, "cannot read none.yaml"), "");
    }

    void aSavedRunHoldsItsFiles()
    {
        m_folder->write("lib/limits.csv", "probe,max\nrail,7\n");
        writeSuite("lib/l.yaml", "limits: {file: limits.csv}\n" + measuring());
        writeSuite("s.yaml",
                   "use: {l: lib/l.yaml}\nplan: [{case: c, diagram: l.check}, {case: d, diagram: l.check}]\n");
        QCOMPARE(unless("run s.yaml --shard 1/2 --save 1.pwrun", 0), "");
        m_folder->write("lib/limits.csv", "probe,max\nrail,8\n");
        QCOMPARE(unless("run s.yaml --shard 2/2 --save 2.pwrun", 0), "");
        QCOMPARE(unless("report 1.pwrun 2.pwrun", 2, "the same lib/limits.csv"), "");

        QVERIFY(QDir(m_folder->path("lib")).removeRecursively());
        const RunResult run = openSavedRun(m_folder->path("1.pwrun"));
        QCOMPARE(run.cases.first().probes.first().parameters["max"], Value(7));
        const LoadedSuite loaded =
            parseSuite(run.info.suiteText, run.info.suitePath, test::catalog(), {.saved = run.info.linkedFiles});
        QVERIFY(loaded.diagnostics.isEmpty());
        QCOMPARE(namesOf(loaded.suite->diagrams), QStringList{"l.check"});
        QVERIFY(!suiteText(*loaded.suite, test::catalog()).contains("rail"));
    }
};

PINWATCH_TEST(ProductsTest)
#include "products_test.moc"
