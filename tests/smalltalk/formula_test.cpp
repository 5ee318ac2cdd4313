#include "core/value_text.h"
#include "smalltalk/doubts.h"
#include "smalltalk/formula.h"
#include "smalltalk/program.h"
#include "support/test_registry.h"
#include "support/values.h"

using namespace pinwatch;
using namespace pinwatch::smalltalk;

namespace {

struct FormulaSignal {
    const char *name;
    const char *unit;
    Value value;
};

const QList<FormulaSignal> &formulaSignals()
{
    static const QList<FormulaSignal> all{{"time", "s", 1.25},
                                          {"speed", "km/h", 72.0},
                                          {"wheel", "m/s", 20.0},
                                          {"p", "bar", 80.0},
                                          {"u", "V", 5.25},
                                          {"hot", "°C", 100.0},
                                          {"warm", "°C", 96.0},
                                          {"kelvin", "K", 368.15},
                                          {"load", "%", 40.0},
                                          {"gear", "", 3},
                                          {"state", "", "it's \"on"},
                                          {"Flow Rate", "l/min", 30.0},
                                          {"in", "", 7},
                                          {"s", "", 2},
                                          {"accel", "g", 1.5},
                                          {"n", "rpm", 3000.0},
                                          {"margin", "K", 5.0},
                                          {"i", "mA", 2000.0},
                                          {"amps", "A", 2.0},
                                          {"pw", "W", 10.5}};
    return all;
}

Names formulaNames()
{
    Names names{.constants = {{"target", 19},
                              {"thousand", 1000},
                              {"limit", "5250 mV"},
                              {"allowed", Array{1, 3}},
                              {"kind", "3 phases"},
                              {"top", "373.15 K"}},
                .prefixes = {"start", "mean"}};
    for (const FormulaSignal &signal : formulaSignals()) {
        names.slots.append(signal.name);
        names.units.insert(signal.name, signal.unit);
    }
    return names;
}

/// The answer with its unit, or the message. A pair such as start(p) has the value of its signal.
QString workedOut(const QString &code)
{
    try {
        Program program(code, formulaNames());
        Array slots;
        for (const FormulaSignal &signal : formulaSignals())
            slots.push_back(signal.value);
        for (const Program::Prefixed &pair : program.prefixed())
            slots.push_back(formulaSignals()[pair.slot].value);
        return (program.runAndPrint(slots, {}) + ' ' + program.unit()).trimmed();
    } catch (const Error &error) {
        return error.message();
    }
}

void addFormulaRows(std::initializer_list<std::pair<const char *, const char *>> rows)
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("expected");
    for (const auto &[code, expected] : rows)
        QTest::newRow(code) << QString(code) << QString(expected);
}

} // namespace

class FormulaTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void answers_data()
    {
        addFormulaRows({{"= 2 + 3 * 4", "14"},
                        {" =-2 ^ 2", "-4"},
                        {"= 2 ^ 3 ^ 2", "512"},
                        {"= 2 ^ -1 + .5", "1.0"},
                        {"= 10 - 4 - 3 + 0x10", "19"},
                        {"= 2 ^ 100 % 7", "2"},
                        {"= -7 % 3", "2"},
                        {"= 1 < 5 < 3", "false"},
                        {"= 1 < gear + 1 <= 4 < gear * 2 in (6, 7)", "true"},
                        {"= 3 <= gear <= 3", "true"},
                        {"= 1 > 2 > 1 / 0", "false"},
                        {"= not 1 > 2 and 2 > 3", "false"},
                        {"= true or false and false", "true"},
                        {"= 1 <> 2 and 1 == 1.0 and 1 != 3", "true"},
                        {"= state in (\"off\", \"it's \"\"on\") and state = 'it''s \"on'", "true"},
                        {"= gear not in (1, s)", "true"},
                        {"= gear in allowed and gear in (allowed)", "true"},
                        {"= in in (7) and 15 % in = 1", "true"},
                        {"= if(2 > 1, max(1, 7, 3), 1 / 0)", "7"},
                        {"= bit(5, 2) + bit(5, gear - 2) + abs(-2)", "3"},
                        {"= round(2.5) + floor(-0.5) + ceil(0.1) + log10(100) + ln(exp(0))", "5.0"},
                        {"= kind = \"3 phases\"", "true"},
                        {"= limit", "'5250 mV'"}});
    }
    void answers() { QTEST(workedOut(QString(QTest::currentDataTag())), "expected"); }

    void unitsAreConverted_data()
    {
        addFormulaRows({{"= speed = 20 m/s and speed = wheel and wheel = speed", "true"},
                        {"= speed <= 19.9 m/s", "false"},
                        {"= wheel + speed", "40.0 m/s"},
                        {"= 1 m/s + speed", "75.6 km/h"},
                        {"= -abs(2 * start(p) / 4)", "-40.0 bar"},
                        {"= 7.9 MPa < mean(p) - 1000 Pa < 8000 kPa", "true"},
                        {"= max(1, 9 MPa, p)", "90.0 bar"},
                        {"= if(gear > 5, speed, wheel)", "72.0 km/h"},
                        {"= if(gear > 1, 5000 mV, 6 V) < u", "true"},
                        {"= u in (1 V, 5250mV) and u = limit and u <= limit", "true"},
                        {"= wheel <= target + 3.6 km/h and not wheel < target + 3.6 km/h", "true"},
                        {"= `Flow Rate` = 0.5 l/s", "true"},
                        {"= n = 3000rpm and n = 50 Hz and n = 3000 1/min", "true"},
                        {"= time % 500 ms", "0.25"},
                        {"= time > 1200 ms and time < 1 min", "true"},
                        {"= 10 m/s", "10 m/s"},
                        {"= 10 m / s", "5"},
                        {"= 9.81 m/s^2*2", "19.62 m/s^2"},
                        {"= 5 V-3", "2 V"},
                        {"= 5 in (5)", "true"},
                        {"= load < 41 % and load > 39%", "true"},
                        {"= 5 % * p", "4.0 bar"},
                        {"= 50 `%RH`", "50 %RH"},
                        {"= accel < 2 g", "true"},
                        {"= speed / 10 m/s", "2.0"},
                        {"= speed * time", "90.0"},
                        {"= speed / wheel", "1.0"},
                        {"= abs(sin(30 deg) - 0.5) < 1e-12", "true"}});
    }
    void unitsAreConverted() { answers(); }

    void differencesOfTemperaturesHaveNoOffset_data()
    {
        addFormulaRows({{"= hot = 373.15 K and hot = 212 °F and -40 °F < warm", "true"},
                        {"= hot - kelvin", "5.0 Δ°C"},
                        {"= hot - warm = 4 K and abs(warm - hot) = 7.2 °F", "true"},
                        {"= hot + 5 K", "105.0 °C"},
                        {"= 9 °F + hot", "105.0 °C"},
                        {"= hot - 5 K", "95.0 °C"},
                        {"= hot - 370.15 K", "3.0 Δ°C"},
                        {"= abs(hot - 98) > 5 K", "false"},
                        {"= kelvin = hot - 5 and kelvin = hot - 5 °C and kelvin = hot - 9 °F", "true"},
                        {"= kelvin = 91 °C + (hot - warm)", "true"},
                        {"= warm = 5 K + 91 °C and warm = 91 °C + 5 K", "true"},
                        {"= warm = target + 77 K", "true"},
                        {"= (hot + kelvin) / 2", "97.5 °C"}});
    }
    void differencesOfTemperaturesHaveNoOffset() { answers(); }

    void aTemperatureMinusAMarginIsATemperature_data()
    {
        addFormulaRows({{"= kelvin = 100 °C - 5 K and kelvin = 100 °C - 5 °C and kelvin = top - 9 °F", "true"},
                        {"= kelvin = hot - 2 °C - 3 °C and kelvin = hot - 2 - 3 and kelvin = hot - 6 + 1", "true"},
                        {"= kelvin = hot - 2 * 2.5 °C and kelvin = hot - 3 °C - 2 K", "true"},
                        {"= kelvin = min(hot - 5 °C, 120 °C) and kelvin = if(true, hot - 5, 0 °C)", "true"},
                        {"= kelvin = max(100 °C - 5 °C, 20 °C) and kelvin = 1 * (hot - 5)", "true"},
                        {"= kelvin = hot - margin / 1 K and hot - warm < margin / 1 K", "true"},
                        {"= hot - (top - 5 K)", "5.0 Δ°C"},
                        {"= kelvin - 5 °C < 90.1 °C and kelvin - 5 °C > 89.9 °C", "true"}});
    }
    void aTemperatureMinusAMarginIsATemperature() { answers(); }

    void percentagesAreSharesOrPoints_data()
    {
        addFormulaRows({{"= p * (1 - 25 %)", "60.0 bar"},
                        {"= p * (25 % + 1)", "100.0 bar"},
                        {"= p * (100 % - 25 %)", "60.0 bar"},
                        {"= gear > target * (1 - 5 %)", "false"},
                        {"= abs(p - 70) < 5 % * 70", "false"},
                        {"= abs(load - 50 %)", "10.0 %"},
                        {"= load = 35 % + 5 % and load / 40 = 1", "true"}});
    }
    void percentagesAreSharesOrPoints() { answers(); }

    void whatCouldMeanTwoThingsIsRefused_data()
    {
        addFormulaRows({{"= hot - 5 °C < 350 K", "write \"350 K\" in °C too"},
                        {"= kelvin - 5 > 20 °C", "could be a temperature or a difference"},
                        {"= hot < min(kelvin - 5 °C - 2 °C, kelvin)", "a difference of temperatures"},
                        {"= warm < hot - margin", "as in margin / 1 K"},
                        {"= kelvin > hot - warm", "a difference of temperatures"},
                        {"= warm > hot + margin", "mixes scales"},
                        {"= warm < hot - 200 K", "a difference of temperatures"},
                        {"= kelvin > min(target - 5 K, 90 °C)", "give it one"},
                        {"= load < target + 5 %", "x * 1.05"},
                        {"= gear < target + 5 %", "x * 1.05"},
                        {"= u < limit - 5 %", "x * 1.05"},
                        {"= p < p * (2 + 5 %)", "x * 1.05"},
                        {"= p > p * max(5 %, 0.1)", "a percentage or a factor"},
                        {"= abs(load - 30) < 5 % * 30", "could mean two things"},
                        {"= abs(load - 30) / 30 < 5 %", "could be in % or a ratio"},
                        {"= speed / wheel * 100 % < 5", "write 100"},
                        {"= gear < 5 % / s", "would be ignored"},
                        {"= gear < 50 ppm * s", "would be ignored"},
                        {"= u * i > pw", "\"u * i\" is in (V)·(mA) and \"pw\" is in W"},
                        {"= u * i > u * amps", "nothing converts them"},
                        {"= round(speed) > wheel", "nothing converts them"}});
    }
    void whatCouldMeanTwoThingsIsRefused() { mistakesAreExplained(); }

    void aFactorThatConvertsWarnsWhereTheUnitCounts()
    {
        for (const char *code : {"= i / 1000 < 1 A",
                                 "= 1 A > 0.001 * i",
                                 "= i / 1000 < amps",
                                 "= i < amps * 1000",
                                 "= abs(speed / 3.6) <= 10 m/s",
                                 "= wheel - speed / 3.6 > 0",
                                 "= p * 14.5 < 900 psi",
                                 "= i / 1000",
                                 "= wheel * 3.6",
                                 "= i / 10 / 100 + 1",
                                 "= i / 1000 < 1 A * 1.05",
                                 "= i / 1000 < 0.9 * amps",
                                 "= (i + i) / 2 / 1000 < 1 A",
                                 "= i / 10^3 < 1 A",
                                 "= i * 10^-3 < 1 A",
                                 "= i * (1/1000) < 1 A",
                                 "= i * -0.001 > -1 A",
                                 "= i / thousand < 1 A",
                                 "= hot + 273.15 > 400 K",
                                 "= kelvin - 273 < hot",
                                 "= hot + 273.15",
                                 "= p * 100",
                                 "= hot * 1.8 + 32"})
            QVERIFY2(doubtsAboutUnits(code, formulaNames()).join(' ').contains("is still in"), code);
        for (const char *code : {"= i / 1000 < 1", "= i / 2 < 1 A", "= abs(u - 5) < 0.001 * u",
                                 "= i / 1000 < amps / 1000", "= 0.1 % * u", "= i / 1 A", "= gear * 1000", "= 2 * i",
                                 "= i * 0 < amps", "= hot + 273.15 > 400", "= u + 273", "= u * 100", "= u * 60"})
            QVERIFY2(doubtsAboutUnits(code, formulaNames()).isEmpty(), code);
    }

    void aProductWarnsUnlessItsUnitsAreKnownToFit()
    {
        for (const char *code : {"= u * i / 1000 > pw", "= u * amps > p", "= speed / wheel < load", "= gear * i < u"})
            QVERIFY2(doubtsAboutUnits(code, formulaNames()).size() == 1, code);
        for (const char *code :
             {"= 0.9 * u * amps < pw", "= u * i > 5", "= (u / 1 V) * (i / 1 A) = pw / 1 W", "= gear * u > u",
              "= sqrt(u ^ 2 + u * u) > u", "= pw / amps = u", "= speed / wheel * p = p", "= p = 80 +- 5"})
            QVERIFY2(doubtsAboutUnits(code, formulaNames()).isEmpty() && !workedOut(code).contains("column"), code);
        VERIFY_CONTAINS(diagnose("= gear < 5% target", formulaNames()).value(0).message, "is the remainder");
    }

    void mistakesAreExplained_data()
    {
        addFormulaRows(
            {{"= p < 100 V", "column 5: \"100 V\" does not fit \"p\": V and bar are units of different kinds"},
             {"= false and p + u > 0", "V and bar are"},
             {"= p in (1 bar, 2 V)", "V and bar are"},
             {"= min(p, u)", "V and bar are"},
             {"= p < limit", "mV and bar are"},
             {"= time < 5 Hz", "Hz and s are"},
             {"= n < 5 rad/s", "rad/s and rpm are"},
             {"= hot < 120 C", "\"C\" is unknown or has several meanings"},
             {"= gear < 5 V", "\"5 V\" is in V, but \"gear\" has no unit"},
             {"= speed * time < 5 m", "\"speed * time\" has no unit"},
             {"= u > gear * 10 mV", "\"10 mV\" cannot be converted"},
             {"= wheel < abs(target + 2 km/h)", "could be in km/h or in m/s"},
             {"= load < 5 % * target", "could mean two things"},
             {"= speed / wheel < 5 %", "such as 0.05"},
             {"= u < 10 V/gear", "put blanks around the /"},
             {"= 2 gear", "to multiply"},
             {"= gear * 2 foo", "the unit \"foo\" is unknown"},
             {"= p > 1 && u > 1", "column 9: write \"and\" in place of \"&&\""},
             {"= p > 1 AND u > 1", "column 9: write \"and\""},
             {"= !true", "column 3: write \"not\""},
             {"= p ** 2", "column 5: write \"^\""},
             {"= u < 4,75 V", "column 8: write numbers with a decimal point"},
             {"= abs(u - 4,75)", "column 12: write numbers with a decimal point"},
             {"= 1 V≤u", "column 6: write \"<=\" in place of \"≤\""},
             {"= u > −5", "column 7: \"−\" is a typographic dash"},
             {"= p = 80 ± 5 bar", "column 10: there is no \"±\""},
             {"= 2 × u", "write \"*\""},
             {"= state = “idle”", "typographic quote"},
             {"= sqr(p)", "column 3: unknown function \"sqr\"; did you mean \"sqrt\""},
             {"= ABS(p)", "did you mean \"abs\""},
             {"= 1 < sped < 2", "column 7: unknown name \"sped\"; did you mean \"speed\""},
             {"= Flow Rate < 3", "backticks"},
             {"= `Flow", "column 3: this lacks its closing `"},
             {"= (1 + 2", "column 3: this \"(\" lacks"},
             {"=", "column 2: expected a value, but the formula ends"},
             {"= max(p) < 3", "over time, write highest(signal)"},
             {"= if(true, 1)", "if(condition, a, b)"},
             {"= mean(p + 1)", "mean takes the name of a signal"},
             {"= start(target)", "is a variable"},
             {"= previous(p)", "only on the signals of an analysis"},
             {"= gear in target", "no list"},
             {"= bit(gear, -1)", "counted from 0"},
             {"= gear and true", "\"and\" needs true or false, not 3"},
             {"= not gear", "\"not\" needs true or false, not 3"},
             {"abs(p) < 5 bar", "begin it with \"=\""},
             {"p > 1 and gear > 0", "begin it with \"=\""}});
    }
    void mistakesAreExplained()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(workedOut(code), expected);
    }

    void aSlipInSmalltalkIsNotTakenForAFormula() { QVERIFY(!workedOut("5 sqrtt").contains("formula")); }

    void onlyDoubtfulFormulasGetWarnings()
    {
        for (const char *code : {"= max(u, 4,75)", "= p = 80 +- 5"}) {
            const QList<Problem> problems = diagnose(code, formulaNames());
            QCOMPARE(problems.size(), 1);
            QCOMPARE(problems.first().severity, Severity::Warning);
        }
        QVERIFY(diagnose("= gear in (1,2,3) and p + -5 > 1 + 2 * 3", formulaNames()).isEmpty());
        // Until a recording is open, a signal may be in any unit.
        QVERIFY(diagnose("= x / 1 g < 2 and x + 1 V < y * 2 and x < 1 bar", {.slots = {"x", "y"}}).isEmpty());
    }

    void nestingIsLimitedAndLengthIsNot()
    {
        for (const char *opening : {"(", "-", "not ", "abs(", "2 ^ ", "1 in ("})
            VERIFY_CONTAINS(workedOut("= " + QString(opening).repeated(100'000) + '1'), "deeper than the limit of 200");
        constexpr int deepest = 199;
        QCOMPARE(workedOut("= " + QString("if(false or true and 0 < 1 + 1 * ").repeated(deepest) + '1' +
                           QString(" < 9, 1, 0)").repeated(deepest)),
                 "1");
        QCOMPARE(workedOut("= 0" + QString(" + 1").repeated(20'000)), "20000");
        QCOMPARE(workedOut("= 0" + QString(" <= gear + 1").repeated(2000)), "true");
    }

    void namesAreSpelledWithBackticksWhereNeeded()
    {
        QCOMPARE(spelledInFormula("größe_2"), "größe_2");
        QCOMPARE(spelledInFormula("Flow Rate"), "`Flow Rate`");
        QCOMPARE(spelledInFormula("or"), "`or`");
        QCOMPARE(namesInFormula(u"= `a b` < 5 m or c = \"d\""), (QStringList{"a b", "c"}));
    }
};

PINWATCH_TEST(FormulaTest)
#include "formula_test.moc"
