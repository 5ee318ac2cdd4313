#include "window_fixture.h"

#include "editor/forms/limit_paste.h"
#include "suite/suite_file.h"
#include "suite/value_yaml.h"

namespace pinwatch::test {

class LimitPasteTest : public QObject {
    Q_OBJECT

    static PastedLimits pasted(const QString &text)
    {
        const QByteArray yaml = R"(
pinwatch: 1
variables: {top: 9}
diagrams:
  main:
    steps: {s: {block: values.constant, with: {value: 1}}}
    probes:
      supply: {pin: s.out, type: in-interval, min: 1, max: 2, unit: V, learned: {values: 2}}
      oil_temp: {pin: s.out, type: in-interval, min: 1, max: 2}
      ripple: {pin: 's.U ac (mV)', type: less, limit: 1}
      ref: {pin: s.out, type: roughly-equal, setpoint: 1, tolerance: 0.1}
      beat: {pin: s.out, type: max-gap, seconds: 1}
      gear: {pin: s.out, type: one-of, values: [1]}
      peak: {pin: s.out, type: less, limit: {var: top}}
      span: {pin: s.out, type: duration}
)";
        const Suite suite = parseSuite(yaml, {}, editorCatalog()).suite.value_or(Suite());
        return readPastedLimits(cellRowsIn(QString(text).replace('|', '\t')), suite, editorCatalog(), 0, 0);
    }

private Q_SLOTS:
    void taken_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("probes");
        const auto row = [](const char *name, const QString &cells, const QString &probes) {
            QTest::newRow(name) << cells << probes;
        };
        row("by place", "4.75|5.25\r\n20|90\r\n",
            "{supply: {min: 4.75, max: 5.25, unit: V}, oil_temp: {min: 20, max: 90}}");
        row("by name", "Ripple||0.02\n\nOil Temp|−20|90|°C",
            "{ripple: {limit: 0.02}, oil_temp: {min: -20, max: 90, unit: °C}}");
        row("by signal", "u AC||20", "{ripple: {limit: 20}}");
        row("headings in any order", "USL|Signal|\"Lower\nlimit\"\n90|oil_temp|20", "{oil_temp: {min: 20, max: 90}}");
        row("headings without names", "Max|Min\n6|4", "{supply: {min: 4, max: 6, unit: V}}");
        row("decimal commas", "supply|4,75|5,250 V", "{supply: {min: 4.75, max: 5.250 V, unit: V}}");
        row("both marks", "oil_temp|1,5E-03|1.250,5", "{oil_temp: {min: 0.0015, max: 1250.5}}");
        row("another unit", "supply|4750|5250|mV", "{supply: {min: 4750 mV, max: 5250 mV, unit: V}}");
        row("a unit for one of two limits", "Name|Max (K)\noil_temp|350", "{oil_temp: {min: 1, max: 350 K}}");
        row("percent", "Name|Setpoint|Tolerance (%)\nref|5|2,5", "{ref: {setpoint: 5, tolerance: 0.025}}");
        row("a gap's unit", "Name|seconds|Unit\nbeat|200|ms", "{beat: {seconds: 200 ms}}");
        row("a unit for two times", "span|200|900|ms", "{span: {min: 200 ms, max: 900 ms}}");
        row("a list", "Name|Values\ngear|1, 2", "{gear: {values: [1, 2]}}");
        row("no change keeps what was learned", "supply|1|-|V",
            "{supply: {min: 1, max: 2, unit: V, learned: {values: 2}}}");
    }

    void taken()
    {
        QFETCH(QString, cells);
        QFETCH(QString, probes);
        const PastedLimits result = pasted(cells);
        QCOMPARE(result.problems.join('\n'), "");
        Dictionary found;
        for (const ProbeSite &probe : result.probes)
            found.append(probe.name, probe.settings);
        QCOMPARE(Value(found), parseYamlValue(probes));
    }

    void refused_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char *name, const QString &cells, const QString &problem) {
            QTest::newRow(name) << cells << problem;
        };
        row("no such probe", "Name|Min|Max\nsuply|4|6", "Row 2, suply: No probe with limits has this name. Is it");
        row("no name fits", "rail|4|6", "Row 1, rail: No probe");
        row("a signal with several probes", "out|4|6", "several probes");
        row("two rows", "supply|4|6\nSupply|1|9", "Another row");
        row("two columns", "Name|Min|Low\nsupply|0|1", "Two columns");
        row("thousands or decimals", "oil_temp|0|1,250", "could be 1.250 or 1250");
        row("a point among commas", "oil_temp|0,5|1.250", "could be 1250 or 1.250");
        row("a word", "ripple||tbd", "tbd is no number");
        row("the wrong side", "ripple|0.02", "has no \"min\"");
        row("crossed", "supply|6|4", "greater than");
        row("a nominal value too", "supply|4|5|6", "6 is no unit");
        row("too wide", "supply|4|6|V||||||x", "more cells");
        row("another kind of unit", "supply|4|6|bar", "different kinds");
        row("two units", "Name|Max (V)|Unit\nsupply|6|mV", "The heading says V");
        row("a unit alone", "supply|||mV", "alone");
        row("a bare tolerance", "Name|Tolerance\nref|0.5", "percent");
        row("commas in a list", "Name|Values\ngear|0,5", "decimal points");
        row("over a variable", "peak||5", "the variable \"top\"");
    }

    void refused()
    {
        QFETCH(QString, cells);
        QFETCH(QString, problem);
        const PastedLimits result = pasted(cells);
        VERIFY_CONTAINS(result.problems.join('\n'), problem);
        QVERIFY(result.probes.isEmpty());
    }

    void anUnknownColumnIsNamed()
    {
        VERIFY_CONTAINS(pasted("Name|Min|Maxi\nsupply|0|9").problems.join('\n'), "Column 3");
    }

    void aPointMayPartThousandsWhereCommasAreUsual()
    {
        const CellRows cells{{"1.250"}};
        QCOMPARE(PastedNumbers(cells, QLocale::c()).withPoint("1.250"), "1.250");
        QVERIFY_THROWS_EXCEPTION(Error, PastedNumbers(cells, QLocale(QLocale::German)).withPoint("1.250"));
    }
};

PINWATCH_TEST(LimitPasteTest)

} // namespace pinwatch::test

#include "limit_paste_test.moc"
