#include "core/parameter_units.h"
#include "core/units.h"
#include "core/value_text.h"
#include "support/test_registry.h"

using namespace pinwatch;

class UnitsTest : public QObject {
    Q_OBJECT

    static QString converted(const QString &text, const QString &unit)
    {
        const std::optional<Quantity> quantity = quantityIn(text);
        if (!quantity)
            return "no quantity";
        const Conversion conversion = conversionBetween(quantity->unit, unit);
        if (conversion.fits())
            return numberText(conversion(quantity->number).toDouble());
        return conversion.fit == Conversion::Fit::OtherKind ? "other kind" : "unsure";
    }

private Q_SLOTS:
    void converts_data()
    {
        QTest::addColumn<QString>("quantity");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("wanted");
        const QList<QStringList> rows{{"5.25 V", "mV", "5250"},
                                      {"10V", "kV", "0.01"},
                                      {"1e3 mV", "V", "1"},
                                      {"-.5 A", "mA", "-500"},
                                      {"1 mA", "µA", "1000"},
                                      {"1 mA", "μA", "1000"},
                                      {"1 uA", "µA", "1"},
                                      {"2 kOhm", "Ω", "2000"},
                                      {"373.15 K", "°C", "100"},
                                      {"32 °F", "degC", "0"},
                                      {"0 ℃", "deg F", "32"},
                                      {"5 K", "Δ°C", "5"},
                                      {"9 °F", "ΔK", "5"},
                                      {"60 °C/min", "K/s", "1"},
                                      {"3000 rpm", "1/min", "3000"},
                                      {"3000 RPM", "Hz", "50"},
                                      {"3000 1/min", "/min", "3000"},
                                      {"60 min⁻¹", "Hz", "1"},
                                      {"36 kph", "m/s", "10"},
                                      {"1 mph", "km/h", "1.609344"},
                                      {"2 Sekunden", "ms", "2000"},
                                      {"2 sec.", "ms", "2000"},
                                      {"1 m/Sek", "km/h", "3.6"},
                                      {"1 kNm", "N·m", "1000"},
                                      {"1 Ah", "mAh", "1000"},
                                      {"1 kWh", "MJ", "3.6"},
                                      {"80 bar", "MPa", "8"},
                                      {"1 bar", "KPA", "100"},
                                      {"1 m/s²", "mm/s^2", "1000"},
                                      {"1 %", "ppm", "10000"},
                                      {"180 deg", "°", "180"},
                                      {"3.6 kg/h", "g/s", "1"},
                                      {"5 V", "VDC", "5"},
                                      {"2 g", "g", "2"},
                                      {"7 apples", "apples", "7"},
                                      {"5 V", "bar", "other kind"},
                                      {"5 Hz", "s", "other kind"},
                                      {"5 rad/s", "rpm", "other kind"},
                                      {"5 rad/s", "Hz", "other kind"},
                                      {"5 %", "°", "other kind"},
                                      {"1 kg", "g", "unsure"},
                                      {"20 C", "°C", "unsure"},
                                      {"5 %", "counts", "unsure"},
                                      {"0 dBm", "mW", "unsure"},
                                      {"5 V", "apples", "unsure"},
                                      {"10 V 5", "V", "unsure"},
                                      {"5", "V", "no quantity"},
                                      {"1e3", "V", "no quantity"},
                                      {"4,75 V", "V", "no quantity"},
                                      {"2024-05-01", "s", "no quantity"},
                                      {"V", "V", "no quantity"}};
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[0] + " in " + row[1])) << row[0] << row[1] << row[2];
    }

    void converts()
    {
        QFETCH(const QString, quantity);
        QFETCH(const QString, unit);
        QTEST(converted(quantity, unit), "wanted");
    }

    void settingsTakeTheUnitOfTheirParameter()
    {
        const Parameter time{.name = "timeout", .type = Type::Number, .unit = "s", .minimum = 0};
        const Parameter times{.name = "within", .type = Type::Numbers, .unit = "s"};
        QCOMPARE(printString(inFixedUnit(time, "2 min")), "120.0");
        QCOMPARE(printString(inFixedUnit(times, Array{0, "200 ms"})), "[0, 0.2]");
        QCOMPARE(settingProblem(time, "200 ms"), "");
        QCOMPARE(settingProblem(time, "5 V"), "\"timeout\" is in s, and V and s are units of different kinds");
        QVERIFY(settingProblem(time, "-5 ms").contains("at least 0"));
    }
};

PINWATCH_TEST(UnitsTest)

#include "units_test.moc"
