// A bench of slow devices, each of which holds one number.

#pragma once

#include "engine/block.h"
#include "support/running.h"

#include <QTimer>

namespace pinwatch::test {

struct MockDevice : DeviceConnection {
    void test(TestCallback) override {}
    Value level;
};

/// Takes `seconds`: on the simulated clock by a wait, and on the real one by an event, as a socket would.
class MockRequest : public Block {
public:
    explicit MockRequest(const BlockSetup &setup)
        : m_host(setup.host), m_settings(setup.settings),
          m_device(m_settings[setup.signature.parameters.first().name].text()),
          m_sets(findParameter(setup.signature.parameters, "in") != nullptr)
    {}

    void fire(Firing &firing) override
    {
        // The worst case for order: a set point acts at once, and a reading is taken at the last moment.
        if (m_sets)
            device().level = firing.input(0);
        const double seconds = m_settings["seconds"].toDouble();
        if (m_host.clock().isSimulated())
            return firing.waitUntil(m_host.clock().after(seconds));
        m_timer = std::make_unique<QTimer>();
        m_timer->setSingleShot(true);
        m_timer->callOnTimeout([&firing] { firing.wake(); });
        m_timer->start(int(1000 * seconds));
        firing.waitForWake();
    }

    void resume(Firing &firing) override
    {
        if (m_timer && m_timer->isActive())
            return firing.waitForWake();
        const QString &fails = m_settings["fails"].text();
        if (fails == "always" || (fails == "at-first" && ++m_attempts % 2 == 1))
            throw Error("no answer");
        firing.write(0, device().level);
    }

    void cancel() override { m_timer.reset(); }

private:
    MockDevice &device() const { return dynamic_cast<MockDevice &>(m_host.device(m_device)); }

    BlockHost &m_host;
    Settings m_settings;
    QString m_device;
    bool m_sets;
    int m_attempts = 0;
    std::unique_ptr<QTimer> m_timer;
};

/// The standard catalog with the device type `mock` and the blocks `mock.set` and `mock.read`. `mock.supply` is a
/// `mock.set` that calls its device `source`.
inline const Catalog &benchCatalog()
{
    static const Catalog made = [] {
        Catalog all = standardCatalog();
        all.add(DeviceDescription{{.name = "mock"}},
                DeviceMaker([](const QString &, const Settings &) { return std::make_unique<MockDevice>(); }));
        const Parameters common{{.name = "device", .type = Type::Device},
                                {.name = "seconds", .type = Type::Number, .fallback = 0.002},
                                {.name = "fails", .type = Type::Text}};
        all.add(BlockDescription{{.name = "mock.read", .parameters = common}, {{"out"}}, Effect::UsesDevice},
                makerOf<MockRequest>());
        BlockDescription set{{.name = "mock.set", .parameters = common + Parameters{{.name = "in", .input = true}}},
                             {{"out"}},
                             Effect::UsesDevice};
        all.add(set, makerOf<MockRequest>());
        set.name = "mock.supply";
        set.parameters.first().name = "source";
        all.add(set, makerOf<MockRequest>());
        return all;
    }();
    return made;
}

inline RunResult runOnBench(const QString &yaml, const RunOptions &options = {})
{
    const LoadedSuite loaded = parseSuite("pinwatch: 1\n" + yaml.toUtf8(), "test", benchCatalog());
    for (const Diagnostic &diagnostic : loaded.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            qFatal("%s\nin:\n%s", qPrintable(diagnostic.toString()), qPrintable(yaml));
    }
    RunControl control;
    return runSuite(*loaded.suite, benchCatalog(), options, control, {});
}

/// What each probe collected, as in "[1, 2] [3]"; or the case's verdict and message if that is more than SUCCESS.
inline QString readingsOf(const CaseResult &result)
{
    if (result.verdict > Verdict::Success)
        return verdictName(result.verdict) + ": " + result.message;
    QStringList all;
    for (const ProbeResult &probe : result.probes)
        all.append(printString(probe.collected.value_or(Array())));
    return all.join(' ');
}

} // namespace pinwatch::test
