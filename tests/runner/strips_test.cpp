// Taking many values at once must never show. Random suites run on random recordings, with strips and without, and
// all that they report must be the same. PINWATCH_SEEDS asks for more of them.

#include "core/strip.h"
#include "reports/json_report.h"
#include "support/dice.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QScopeGuard>

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

/// a and b are floats, n is whole, m is either, slow skips rows, and flag is a Boolean. All lie within ±10, mostly.
class RandomRecording {
public:
    explicit RandomRecording(Dice &dice) : m_dice(dice) {}

    QByteArray text(int rowCount)
    {
        QByteArray all = "time [s],a [V],b,n,m,slow,flag\n";
        const int oddity = rowCount * m_dice.oneOf({1, 1, 3, 1000});
        const int slowness = m_dice.oneOf({2, 40});
        const int turnsAtOneTime = m_dice.oneOf({1, 1, 1, 1, 3});
        const double pace = m_dice.oneOf({0.01, 0.03, 0.4});
        for (int row = 0; row < rowCount; ++row) {
            const int tick = row / turnsAtOneTime;
            QByteArrayList cells{QByteArray::number(tick * 0.01, 'f', 2),
                                 QByteArray::number(5 + 4 * std::sin(row * pace), 'f', 3),
                                 QByteArray::number(m_dice.between(1, 2), 'f', 4),
                                 QByteArray::number(row / 90 % 5 - 1),
                                 QByteArray::number((m_dice.below(12) + 1) * -0.5),
                                 row % slowness == 0 ? QByteArray::number(m_dice.between(0, 9), 'f', 1) : "",
                                 row / 70 % 3 == 0 ? "true" : "false"};
            for (int column = 1; column < 6 && row > 30; ++column) {
                if (m_dice.oneIn(oddity))
                    cells[column] = oddCell();
            }
            if (row > 30 && m_dice.oneIn(2 * oddity))
                damage(cells);
            all += cells.join(',') + '\n';
        }
        return all;
    }

private:
    QByteArray oddCell()
    {
        return m_dice.oneOf({"NaN", "NaN", "inf", "-inf", "", "", "OVL", "0", "-0.0", "10", "-10.0", "10.001", "99",
                             "-99.5", "1e308", "9007199254740992", "9007199254740993", "94906267"});
    }

    void damage(QByteArrayList &cells)
    {
        if (m_dice.oneIn(2))
            cells.resize(2);
        else
            cells[0] = m_dice.oneOf({"0.05", "garbled"});
    }

    Dice &m_dice;
};

class RandomSuite {
public:
    RandomSuite(Dice &dice, const QString &path)
        : m_dice(dice), m_file(fill("file: '%1', skip-bad-lines: %2", path, dice.oneOf({"true", "true", "false"})))
    {}

    QString withDiagram()
    {
        m_pins = {"r.a", "r.a", "r.b", "r.n", "r.m"};
        if (m_dice.oneIn(3))
            m_pins.append("r.slow");
        QStringList steps{fill("r: {block: recording.read, with: {%1, signals: [a, b, n, m, slow, flag]}}", m_file)};
        for (int count = m_dice.below(6); count > 0; --count)
            addStep(steps);
        QStringList probes;
        for (const QString &pin : m_pins + QStringList{"r.slow"}) {
            if (!m_dice.oneIn(3))
                probes.append(fill("p%1: {pin: %2, %3}", probes.size(), pin, probeSettings()));
        }
        probes.append("flags: {pin: r.flag, type: collect}");
        return fill("diagrams: {d: {steps: {%1}, probes: {%2}}}\nplan: [{case: c, diagram: d, clock: simulated}, "
                    "{case: again, diagram: d, clock: simulated}]",
                    steps.join(", "), probes.join(", "));
    }

    QString withAnalysis()
    {
        QStringList signals;
        for (const char *name : {"a", "b", "n", "m", "slow", "flag"})
            signals.append(fill("%1: {%2, offset: %3}", name, m_file, m_dice.oneIn(12) ? "0.005" : "0"));
        QStringList steps;
        while (steps.size() < 5)
            steps.append(traceStep(2));
        return fill("plan: [{case: c, signals: {%1}, analysis: [%2]}]", signals.join(", "), steps.join(", "));
    }

private:
    QString somePin() { return m_pins[m_dice.below(int(m_pins.size()))]; }
    QString someConstant() { return m_dice.oneOf({"2", "-3", "0.5", "1.0", "0", "94906267"}); }

    QString stepSettings()
    {
        const QString in = somePin();
        const QString operation = m_dice.oneOf({"add", "subtract", "multiply", "multiply", "divide", "min", "max"});
        const QString constant = someConstant();
        switch (m_dice.below(6)) {
        case 0:
        case 1: return fill("block: math.%1, from: {a: %2, b: %3}", operation, in, somePin());
        case 2: return fill("block: math.%1, with: {b: %2}, from: {a: %3}", operation, constant, in);
        case 3:
            return fill("block: math.scale, with: {factor: %1, offset: %2}, from: {in: %3}", constant, someConstant(),
                        in);
        default:
            return fill(
                "block: %1, from: {in: %2}",
                m_dice.oneOf({"math.absolute", "math.function, with: {function: sqrt}", "math.round",
                              "signal.moving-average, with: {window: 7}", "signal.moving-average, with: {window: 100}",
                              "signal.rms, with: {window: 3}", "signal.low-pass, with: {cutoff: 5, order: 3}",
                              "signal.high-pass, with: {cutoff: 2}", "signal.band-pass, with: {low: 1, high: 9}",
                              "signal.derivative", "signal.integral", "signal.plant, with: {time-constant: 0.2}"}),
                in);
        }
    }

    void addStep(QStringList &steps)
    {
        const QString name = fill("s%1", steps.size());
        const QString settings = stepSettings();
        steps.append(fill("%1: {%2%3}", name, settings, m_dice.oneIn(25) ? ", retries: 1" : ""));
        m_pins.append(name + ".out");
    }

    QString probeSettings()
    {
        const bool stops = m_dice.oneIn(4);
        const QString ending = stops              ? m_dice.oneOf({", on-fail: stop", ", guard: true"})
                               : m_dice.oneIn(20) ? ", mode: inactive"
                                                  : "";
        if (stops && !m_dice.oneIn(8))
            return m_dice.oneOf({"type: in-interval, min: -10, max: 10", "type: less, limit: 10",
                                 "type: greater, limit: -10", "type: less-or-equal, limit: 90",
                                 "type: in-interval, min: -1e6, max: 1e6"}) +
                   ending;
        return m_dice.oneOf({"type: in-interval, min: -10, max: 10", "type: in-interval, min: 1.5, max: 8",
                             "type: less, limit: 3", "type: greater, limit: -1", "type: greater-or-equal, limit: -6.0",
                             "type: less-or-equal, limit: 9007199254740993", "type: less, limit: 8500 mV",
                             "type: greater, limit: abc", "type: not-in-interval, min: 20, max: 99",
                             "type: all-different"}) +
               ending;
    }

    QString term(int depth)
    {
        if (depth == 0 || m_dice.oneIn(2))
            return m_dice.oneOf(
                {"a", "a", "a", "b", "b", "n", "n", "m", "slow", "time", "2", "0.5", "(mean b)", "(start n)"});
        const QString left = term(depth - 1);
        if (m_dice.oneIn(4))
            return fill("(%1 %2)", left, m_dice.oneOf({"abs", "abs", "negated", "sqrt"}));
        const QString sign = m_dice.oneOf({"+", "-", "*", "/"});
        return fill("(%1 %2 %3)", left, sign, term(depth - 1));
    }

    QString condition(int depth)
    {
        if (depth > 0 && m_dice.oneIn(3)) {
            const QString form = m_dice.oneOf({"(%1 and: [%2])", "(%1 or: [%2])", "(%1 & %2)", "(%1 not | %2)"});
            const QString left = condition(depth - 1);
            return fill(form, left, condition(depth - 1));
        }
        if (m_dice.oneIn(8))
            return m_dice.oneOf({"flag", "(flag = 1)", "(previous a < a)", "((n / 3) = (1 / 3))", "((n * n * n) > 0)"});
        const QString left = term(2);
        if (m_dice.oneIn(3)) {
            const QString sign = m_dice.oneOf({"<", ">="});
            return fill("(%1 %2 %3)", left, sign, term(1));
        }
        return fill("(%1 %2)", left,
                    m_dice.oneOf({"< 10", "<= 10", "> 3", "> -50", "= 2", "~= 0", "between: -10 and: 8.9"}));
    }

    QString code()
    {
        if (m_dice.oneIn(6))
            return m_dice.oneOf(
                {"'= 1.5 <= a <= 8.5'", "'= abs(m) < 6 and not flag'", "'= if(n > 0, a, b) < 8.9'", "'= a < 8500 mV'"});
        return '\'' + condition(2) + '\'';
    }

    QString traceStep(int depth)
    {
        const QString first = code();
        const QString second = code();
        const int choice = m_dice.below(depth > 0 ? 8 : 5);
        const QString inner = choice < 5 ? QString() : traceStep(depth - 1);
        switch (choice) {
        case 0:
        case 1:
        case 2:
            return fill("{kind: calculation, expression: %1%2}", first,
                        m_dice.oneOf({"", "", ", tolerate: 0.2", ", holds: once"}));
        case 3: return fill("{kind: response, when: %1, then: %2, within: [0, 0.5]}", first, second);
        case 4: {
            const QString signal = m_dice.oneOf({"a", "n", "m", "slow", "flag"});
            return fill("{kind: probe, signal: %1, %2}", signal, probeSettings());
        }
        case 5: return fill("{kind: trigger, while: %1, steps: [%2]}", first, inner);
        case 6: return fill("{kind: trigger, from: %1, until: %2, steps: [%3]}", first, second, inner);
        default: return fill("{kind: trigger, at: %1, window: [-0.3, 0.6], steps: [%2]}", first, inner);
        }
    }

    Dice &m_dice;
    QString m_file;
    QStringList m_pins;
};

/// Notes how often each step has fired and what it wrote last, as the editor shows it when a diagram has ended.
class LastStates : public RunListener {
public:
    void progressed(const Progress &progress) override
    {
        QStringList &lines = byCase[progress.caseIndex] = {};
        for (const StepState &step : progress.steps)
            lines.append(
                fill("%1 %2 %3 %4", step.step, step.firings, printString(step.lastValues), printString(step.queued)));
    }

    QMap<int, QStringList> byCase;
};

QString digestOf(const Series &series)
{
    std::size_t hash = 0;
    series.forEach([&](const Sample &sample) {
        const Value &value = sample.value;
        const bool hasOwnBits = !value.hasCell() && !std::isnan(heightOf(value));
        hash = qHashMulti(hash, sample.time, int(value.kind()), hasOwnBits ? value.bits() : 0);
    });
    return fill("%1 samples: %2", series.size(), hash);
}

void addStretches(const QList<TraceResult> &steps, QStringList &lines)
{
    for (const TraceResult &step : steps) {
        for (const Shade &shade : step.ranges + step.violated)
            lines.append(fill("%1: %2 to %3", step.name, shade.from, shade.to));
        addStretches(step.steps, lines);
    }
}

} // namespace

class StripsTest : public QObject {
    Q_OBJECT

    struct Seen {
        QStringList lines;
        Verdict verdict = Verdict::None;
        qint64 inStrips = 0;
    };

    static Seen seenOf(const Suite &suite, KeptSamples keep, bool withStrips)
    {
        allowStrips(withStrips);
        const auto restore = qScopeGuard([] { allowStrips(true); });
        takenInStrips() = 0;
        LastStates states;
        RunResult result = run(suite, {.keep = keep, .live = true}, {&states});
        Seen seen{.verdict = result.verdict, .inStrips = takenInStrips()};
        result.seconds = 0;
        result.info.started = {};
        for (CaseResult &each : result.cases) {
            each.seconds = 0;
            seen.lines += states.byCase[each.index];
            for (const JudgedProbe &probe : each.probes)
                seen.lines << digestOf(probe.samples) << digestOf(probe.violating) << printString(probe.last);
            addStretches(each.analysis, seen.lines);
        }
        seen.lines += QString(jsonReport(result)).split('\n');
        return seen;
    }

    /// Compares both ways, and makes sure that the seeds come to all verdicts and that most of them use strips.
    static void compareOnSeeds(QString (RandomSuite::*write)(), int usualCount)
    {
        const ScratchFolder folder;
        const int seedCount = qMax(usualCount, qEnvironmentVariableIntValue("PINWATCH_SEEDS"));
        QMap<Verdict, int> verdicts;
        for (int seed = 0; seed < seedCount; ++seed) {
            Dice dice(seed);
            // Some are longer than a batch and a page.
            const QString path = folder.write("r.csv", RandomRecording(dice).text(seed % 50 == 0 ? 9000 : 400));
            const QString yaml = (RandomSuite(dice, path).*write)();
            const Suite suite = suiteOf(yaml);
            const auto keep = dice.oneOf({KeptSamples::Nothing, KeptSamples::Sketch, KeptSamples::Samples});
            const Seen singly = seenOf(suite, keep, false);
            const Seen inStrips = seenOf(suite, keep, true);
            QCOMPARE(singly.inStrips, 0);
            const auto [one, other] = std::ranges::mismatch(singly.lines, inStrips.lines);
            QVERIFY2(
                singly.lines == inStrips.lines,
                qPrintable(fill("seed %1: %2 against %3 in\n%4", seed, singly.lines.value(one - singly.lines.begin()),
                                inStrips.lines.value(other - inStrips.lines.begin()), yaml)));
            verdicts[singly.verdict] += int(inStrips.inStrips > 0);
        }
        QCOMPARE_GT(verdicts[Verdict::Failed], seedCount / 10);
        QCOMPARE_GT(verdicts[Verdict::Error], seedCount / 20);
        QCOMPARE_GT(verdicts[Verdict::Success] + verdicts[Verdict::Inconclusive], 0);
    }

    static QString calmRecording(const ScratchFolder &folder, int oddRow, const QByteArray &oddCells)
    {
        QByteArray text = "time,a,b\n";
        for (int row = 0; row < 1000; ++row)
            text += QByteArray::number(row) + ',' + (row == oddRow ? oddCells : "1.5,2.5") + '\n';
        return fill("r: {block: recording.read, with: {file: '%1', signals: [a, b]}}", folder.write("r.csv", text));
    }

private Q_SLOTS:
    void diagramsReportTheSame() { compareOnSeeds(&RandomSuite::withDiagram, 120); }
    void analysesReportTheSame() { compareOnSeeds(&RandomSuite::withAnalysis, 80); }

    void aGuardStopsAtItsRowWhereverThatIsInAStrip()
    {
        const ScratchFolder folder;
        for (int row = 30; row < 110; ++row) {
            takenInStrips() = 0;
            const CaseResult result = runDiagram(
                calmRecording(folder, row, "50.0,2.5") +
                    ", p: {block: math.multiply, from: {a: r.a, b: r.b}}, "
                    "m: {block: signal.moving-average, with: {window: 4}, from: {in: p.out}}",
                "before: {pin: r.b, type: less, limit: 3}, guard: {pin: m.out, type: less, limit: 9, guard: true}");
            QCOMPARE(result.verdict, Verdict::Failed);
            QCOMPARE(result.probes[0].count, row + 1);
            QCOMPARE(result.probes[1].violations.first().index, row + 1);
            QCOMPARE(result.probes[1].violations.first().value, Value((125 + 3 * 3.75) / 4));
            QCOMPARE_GT(takenInStrips(), row - 5);
        }
    }

    void anErrorThatIsHandledLeavesTheMemoriesRight()
    {
        const ScratchFolder folder;
        const Suite suite = suiteOf(fill(
            "diagrams: {d: {steps: {%1, i: {block: signal.integral, from: {in: r.a}}, "
            "q: {block: math.divide, from: {a: i.out, b: r.b}}, e: {block: text.format, with: {template: x}, enable: "
            "q/error}}, "
            "probes: {p: {pin: q.out, type: less, limit: 1000}}}}\nplan: [{case: c, diagram: d, clock: simulated}]",
            calmRecording(folder, 500, "1.5,0.0")));
        const Seen inStrips = seenOf(suite, KeptSamples::Samples, true);
        QCOMPARE(inStrips.verdict, Verdict::Success);
        QCOMPARE_GT(inStrips.inStrips, 990);
        QCOMPARE(inStrips.lines, seenOf(suite, KeptSamples::Samples, false).lines);
    }

    void aBreakpointAnywhereKeepsValuesSingle()
    {
        const ScratchFolder folder;
        RunControl control;
        control.setBreakpoints({"other.step"});
        takenInStrips() = 0;
        const Suite suite = suiteOf(fill("diagrams: {d: {steps: {%1}, probes: {p: {pin: r.a, type: less, limit: 3}}}}",
                                         calmRecording(folder, -1, {})));
        QCOMPARE(runSuite(suite, catalog(), {}, control, {}).cases.first().probes.first().count, 1000);
        QCOMPARE(takenInStrips(), 0);
    }
};

PINWATCH_TEST(StripsTest)
#include "strips_test.moc"
