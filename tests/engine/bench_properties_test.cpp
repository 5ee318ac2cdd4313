#include "mock_bench.h"
#include "support/test_registry.h"

#include <random>

using namespace pinwatch;

namespace {

/// Makes a suite of cases that each have one or two sweeps, wired in one of the many ways that mean "set, then
/// measure".
class SweepMaker {
public:
    SweepMaker(unsigned seed, bool overlaps) : m_random(seed), m_overlap(overlaps ? ", overlap: true" : "") {}

    QString suite(int cases, const QString &clock)
    {
        QStringList plan;
        QStringList devices;
        for (int i = 0; i < cases; ++i) {
            // Cases with devices of their own can run side by side.
            m_devices = {newName(), newName(), newName()};
            for (const QString &device : std::as_const(m_devices))
                devices.append(device + ": {type: mock}");
            plan.append(fill("{case: c%1, diagram: %2, clock: %3, timeout: 20}", i, addCase(), clock));
        }
        return fill("devices: {%1}\ndiagrams:\n%2plan: [%3]", devices.join(", "), m_diagrams, plan.join(", "));
    }

    /// For each case, as readingsOf() gives them.
    const QStringList &rightReadings() const { return m_right; }

private:
    int below(int count) { return int(m_random() % count); }
    QString newName() { return fill("n%1", ++m_names); }
    QString seconds() { return fill("seconds: %1", below(4) * 0.001); }

    QString step(const QString &block, const QString &with, const QString &more = {})
    {
        const QString name = newName();
        m_steps.append(fill("%1: {block: %2, with: {%3}%4%5}", name, block, with, more, m_overlap));
        return name;
    }

    static QString from(const QString &pin) { return ", from: {in: " + pin + '}'; }
    static QString after(const QStringList &pins)
    {
        return pins.isEmpty() ? "" : ", enable: [" + pins.join(", ") + ']';
    }

    /// A step that runs a new diagram. `fillIn` adds that one's steps, and gives the pin that is its output.
    QString call(const QString &input, const QStringList &enable, const std::function<QString()> &fillIn)
    {
        const QStringList outer = std::exchange(m_steps, {});
        const QString output = fillIn();
        const QString name = newName();
        m_diagrams += fill("  %1: {inputs: [%2], outputs: {out: %3}, steps: {%4}}\n", name, input.isEmpty() ? "" : "in",
                           output, std::exchange(m_steps, outer).join(",\n    "));
        return step("diagram", "name: " + name, (input.isEmpty() ? QString() : from(input)) + after(enable));
    }

    /// The same values, perhaps later.
    QString detour(const QString &pin)
    {
        switch (below(6)) {
        case 0: return detour(step("flow.delay", seconds(), from(pin)) + ".out");
        case 1: return detour(step("script", "code: in", from(pin)) + ".out");
        case 2: return call(pin, {}, [&] { return step("flow.delay", seconds(), from("input.in")) + ".out"; }) + ".out";
        default: return pin;
        }
    }

    /// The pin that says that the device has the value.
    QString setter(const QString &device, const QString &values, const QStringList &enable)
    {
        const QString with = fill("device: %1, %2", device, seconds());
        const QString wires = from(values) + after(enable);
        switch (below(6)) {
        case 0: return step("mock.set", with, wires) + ".out";
        case 1:
            return step("flow.merge", {}, from(step("mock.set", with + ", fails: always", wires) + "/error")) + ".out";
        case 2: return step("mock.set", with + ", fails: at-first", wires + ", retries: 1") + "/done";
        default: return step("mock.set", with, wires) + "/done";
        }
    }

    QString reader(const QString &device, const QStringList &enable)
    {
        const QString with = fill("device: %1, %2", device, seconds());
        switch (below(4)) {
        case 0: return step("mock.read", with + ", fails: at-first", after(enable) + ", retries: 1");
        case 1: return call({}, enable, [&] { return step("mock.read", with) + ".out"; });
        default: return step("mock.read", with, after(enable));
        }
    }

    /// One set point and its reading. Gives the step that writes the reading.
    QString stage(const QString &values, const QStringList &enable)
    {
        const int chosen = below(3);
        const QString device = m_devices[chosen];
        const auto setIn = [&] { return setter(device, "input.in", {}); };
        switch (below(6)) {
        case 0: return call(values, enable, [&] { return reader(device, {detour(setIn())}) + ".out"; });
        case 1: return reader(device, {detour(call(values, enable, setIn) + (below(2) == 0 ? "/done" : ".out"))});
        case 2:
            return reader(device, {detour(setter(device, detour(values), enable)),
                                   detour(setter(m_devices[(chosen + 1) % 3], detour(values), enable))});
        default: return reader(device, {detour(setter(device, detour(values), enable))});
        }
    }

    void addSweep(QStringList &probes, QStringList &right)
    {
        Array points(2 + below(3));
        std::ranges::generate(points, [&] { return Value(++m_names); });
        const auto list = [&] { return step("values.list", "values: " + printString(points)) + ".out"; };
        const QString values = below(4) == 0 ? call({}, {}, list) + ".out" : list();
        QStringList enable;
        for (int stages = 1 + below(3), offset = 0; stages > 0; --stages, offset += 10'000) {
            const QString own = step("math.add", fill("b: %1", offset), ", from: {a: " + values + '}') + ".out";
            const QString reading = stage(own, enable);
            enable = QStringList{reading + "/done"};
            probes.append(fill("%1: {pin: %2.out, type: collect}", newName(), reading));
            Array wanted;
            for (const Value &point : points)
                wanted.emplace_back(point.integer() + offset);
            right.append(printString(wanted));
        }
    }

    QString addCase()
    {
        QStringList probes;
        QStringList right;
        for (int sweeps = 1 + below(2); sweeps > 0; --sweeps)
            addSweep(probes, right);
        if (below(3) == 0) {
            const QString tick = step("flow.timer", "interval: 0.003", ", background: true");
            step("mock.read", "device: " + m_devices[0], after({tick + ".out"}) + ", background: true");
        }
        // The order in the file must not matter.
        for (int i = 1; i < m_steps.size(); ++i)
            m_steps.swapItemsAt(i, below(i + 1));
        const QString name = newName();
        m_diagrams += fill("  %1: {steps: {%2},\n    probes: {%3}}\n", name, std::exchange(m_steps, {}).join(",\n    "),
                           probes.join(", "));
        m_right.append(right.join(' '));
        return name;
    }

    std::mt19937 m_random;
    QString m_overlap;
    int m_names = 0;
    QStringList m_devices;
    QStringList m_steps; ///< Of the diagram that is being made
    QString m_diagrams;
    QStringList m_right;
};

} // namespace

/// A run that hangs meets its case's timeout, and so shows as a wrong reading.
class BenchPropertiesTest : public QObject {
    Q_OBJECT

    static QStringList readings(const QString &suite, int jobs = 1, int shards = 1)
    {
        QMap<int, QString> byCase;
        for (int shard = 1; shard <= shards; ++shard) {
            for (const CaseResult &each :
                 test::runOnBench(suite, {.jobs = jobs, .shard = shard, .shardCount = shards}).cases)
                byCase.insert(each.index, test::readingsOf(each));
        }
        return byCase.values();
    }

    static unsigned seedCount()
    {
        constexpr int usual = 100;
        return std::max(usual, qEnvironmentVariableIntValue("PINWATCH_SEEDS"));
    }

private Q_SLOTS:
    void everyReadingBelongsToItsSetPoint()
    {
        for (unsigned seed = 1; seed <= seedCount(); ++seed) {
            SweepMaker maker(seed, false);
            const QString suite = maker.suite(1, "simulated");
            const QString got = readings(suite).first();
            if (got != maker.rightReadings().first()) {
                qInfo().noquote() << suite;
                QFAIL(qPrintable(fill("seed %1: %2, not %3", seed, got, maker.rightReadings().first())));
            }
        }
    }

    void plainParallelAndShardedRunsAgreeInRealTime()
    {
        for (unsigned seed = 1; seed <= 2; ++seed) {
            SweepMaker maker(seed, false);
            const QString suite = maker.suite(5, "real");
            QCOMPARE(readings(suite), maker.rightReadings());
            QCOMPARE(readings(suite, 4), maker.rightReadings());
            QCOMPARE(readings(suite, 2, 3), maker.rightReadings());
        }
    }

    /// So the tests above can fail.
    void withOverlapMostOfTheseDiagramsMisread()
    {
        constexpr unsigned seeds = 30;
        unsigned wrong = 0;
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            SweepMaker maker(seed, true);
            const QStringList got = readings(maker.suite(1, "simulated"));
            QVERIFY2(got.first().startsWith('['), qPrintable(got.first()));
            wrong += got != maker.rightReadings() ? 1 : 0;
        }
        qInfo("%u of %u misread", wrong, seeds);
        QVERIFY(wrong > seeds / 2);
    }
};

PINWATCH_TEST(BenchPropertiesTest)
#include "bench_properties_test.moc"
