#include "probes/recorded_suite.h"
#include "support/test_registry.h"

#include <random>

using namespace pinwatch;
using namespace pinwatch::test;

/// Suites that pass on a recording never pass without a word once that recording is damaged.
class DamagedDataTest : public QObject {
    Q_OBJECT

    enum class Damage {
        CutShort,
        BlankColumn,
        BlankStretch,
        Rename,
        OtherPrefix,
        OtherKind,
        Text,
        NotANumber,
        Overload,
        LostTimes,
        Count
    };

    struct Table {
        QString heading = "U (V)";
        QStringList times;
        QStringList cells;

        QString text() const
        {
            QString all = fill("Time (s),%1,Pedal\n", heading);
            for (qsizetype row = 0; row < cells.size(); ++row)
                all += fill("%1,%2,%3\n", times[row], cells[row], int(row % 20 < 15));
            return all;
        }
    };

    /// What a suite is told about the signal decides which damage it can know of.
    struct Kind {
        QString yaml;
        bool learns = false;
        bool knowsUnit = false;
    };

    int pick(int least, int most) { return least + int(m_random() % unsigned(most - least + 1)); }
    QString oneOf(const QStringList &choices) { return choices[pick(0, int(choices.size()) - 1)]; }

    Table goodTable()
    {
        Table table;
        for (int row = 0, count = pick(60, 400); row < count; ++row) {
            table.times.append(QString::number(row / 10.0));
            table.cells.append(QString::number(5 + pick(-100, 100) / 1000.0));
        }
        return table;
    }

    Kind anyKind()
    {
        const QString learning =
            oneOf({"in-interval", "less", "greater-or-equal", "roughly-equal", "delta", "average", "envelope"});
        const QString typed = oneOf({"in-interval, min: 4 V, max: 6 V", "in-interval, min: 4000, max: 6000, unit: mV",
                                     "roughly-equal, setpoint: 5 V, tolerance: 0.1",
                                     "expression, code: \"value between: 4 and: 6\", unit: V"});
        const QString condition = oneOf({"U < 10", "U ~= 0", "(U > 10) not", "(U = 0) not", "(U < 10) & (Pedal < 2)"});
        const auto diagram = [](const QString &block, const QString &probe) {
            return fill("diagrams: {d: {steps: {r: {block: recording.read, with: {file: log.csv, signals: [U]}}, f: "
                        "{%1, from: {in: r.U}}}, probes: {p: {pin: f.out, type: %2}}}}",
                        block, probe);
        };
        const auto analysis = [](const QString &steps) {
            return fill("plan: [{case: c, signals: {U: {file: log.csv}, Pedal: {file: log.csv}}, analysis: [%1]}]",
                        steps);
        };
        const QString keeping = oneOf({"block: flow.merge", "block: signal.moving-average, with: {window: 3}",
                                       "block: signal.low-pass, with: {cutoff: 2}", "block: math.absolute"});
        switch (pick(0, 7)) {
        case 0: return {diagram(keeping, learning), true, true};
        case 1: return {diagram(keeping, typed), false, true};
        case 2: return {diagram("block: script, with: {code: in * 2}", learning), true, true};
        case 3:
            return {diagram(fill("block: script, with: {code: \"%1\"}", oneOf({"in ~= 0", "(in > 10) not"})),
                            "equal, value: true")};
        case 4: return {analysis(fill("{kind: probe, signal: U, type: %1}", learning)), true, true};
        case 5: return {analysis(fill("{kind: probe, signal: U, type: %1}", typed)), false, true};
        case 6:
            return {
                analysis(fill("{kind: calculation, expression: \"%1\", %2}", condition, oneOf({"", "tolerate: 0.5"})))};
        default:
            return {analysis(
                        fill("{kind: calculation, expression: U * Pedal, store: P}, {kind: probe, signal: P, type: %1}",
                             oneOf({"in-interval", "less"}))),
                    true, true};
        }
    }

    /// Whether anything could tell. With typed limits a short run may be meant, and a bare number has no unit.
    static bool canBeKnown(Damage damage, const Kind &kind)
    {
        if (damage == Damage::CutShort)
            return kind.learns;
        return kind.knowsUnit || (damage != Damage::OtherPrefix && damage != Damage::OtherKind);
    }

    Table damaged(Table table, Damage damage, const Kind &kind)
    {
        const int count = int(table.cells.size());
        const int row = pick(1, count - 1);
        const int length = pick(count / 5, count - 2);
        const int start = std::array{0, count - length, pick(0, count - length)}[pick(0, 2)];
        switch (damage) {
        case Damage::CutShort: table.cells.resize(pick(0, count / 2)); break;
        case Damage::BlankColumn: table.cells.fill({}); break;
        case Damage::BlankStretch: std::fill_n(table.cells.begin() + start, length, QString()); break;
        case Damage::Rename: table.heading = oneOf({"U2 (V)", "Voltage (V)", "U_old (V)"}); break;
        // Only the prefix that breaks a one-sided limit makes the run a bad one.
        case Damage::OtherPrefix: table.heading = kind.yaml.contains("greater") ? "U (mV)" : "U (kV)"; break;
        case Damage::OtherKind: table.heading = oneOf({"U (A)", "U (bar)", "U (counts)"}); break;
        case Damage::Text: table.cells[row] = oneOf({"OVL", "ERR", "#VALUE!", "over range"}); break;
        case Damage::NotANumber: table.cells[row] = oneOf({"NaN", "nan", "inf", "-Infinity"}); break;
        case Damage::Overload: table.cells[row] = oneOf({"9.9E+37", "-9.9E37", "9.91E+37"}); break;
        default: std::fill(table.times.begin() + count - length, table.times.end(), oneOf({"", "NaT"})); break;
        }
        return table;
    }

    std::mt19937 m_random;

private Q_SLOTS:
    void noDamagePassesWithoutAWord()
    {
        constexpr unsigned suiteCount = 120;
        for (unsigned seed = 1; seed <= suiteCount; ++seed) {
            m_random.seed(seed);
            const Kind kind = anyKind();
            const Table good = goodTable();
            RecordedSuite suite(kind.yaml);
            if (kind.learns)
                QCOMPARE(suite.learn(good.text()), "");
            QCOMPARE(suite.say(good.text()), "SUCCESS");
            for (int damage = 0; damage < int(Damage::Count); ++damage) {
                if (!canBeKnown(Damage(damage), kind))
                    continue;
                const QString recording = damaged(good, Damage(damage), kind).text();
                QVERIFY2(suite.say(recording) != "SUCCESS",
                         qPrintable(fill("seed %1, damage %2: %3", seed, damage, kind.yaml)));
            }
        }
    }
};

PINWATCH_TEST(DamagedDataTest)

#include "damaged_data_test.moc"
