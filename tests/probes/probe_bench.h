#pragma once

#include "probes/probe_runner.h"
#include "suite/value_yaml.h"
#include "support/running.h"

namespace pinwatch::test {

/// A probe by itself, without a diagram.
class LoneProbe {
public:
    LoneProbe(const QString &type, const Settings &settings, ProbeRunner::Recording recording = {}, bool widen = false)
        : m_probe({.name = "p", .type = type, .settings = settings, .recording = recording, .widen = widen}, catalog())
    {}

    ProbeResult runCase(const Samples &samples, bool isCutShort = false)
    {
        m_probe.beginCase({.name = fill("run %1", ++m_cases)}, Scope());
        for (const Sample &sample : samples)
            m_probe.observe(sample);
        m_probe.endCase(isCutShort);
        return m_probe.result();
    }

    /// One case, as the whole of a run.
    ProbeResult runAlone(const Samples &samples)
    {
        runCase(samples);
        m_probe.endRun();
        return m_probe.result();
    }

    ProbeRunner &probe() { return m_probe; }

private:
    ProbeRunner m_probe;
    int m_cases = 0;
};

inline Settings settingsOf(const QString &yaml)
{
    return parseYamlValue('{' + yaml + '}').dictionary();
}

/// The values of a YAML list, a second apart unless `times` lists their times.
inline Samples samplesOf(const QString &values, const QString &times = {})
{
    const Value stamps = parseYamlValue('[' + times + ']');
    const Value list = parseYamlValue('[' + values + ']');
    Samples samples;
    for (const Value &value : list.array())
        samples.push_back(
            {times.isEmpty() ? double(samples.size()) : stamps.array().at(samples.size()).toDouble(), value});
    return samples;
}

inline Lesson lessonOf(const QString &type, const Settings &settings, const std::vector<Samples> &runs,
                       bool widen = false)
{
    LoneProbe lone(type, settings, ProbeRunner::Recording::Chosen, widen);
    for (const Samples &run : runs)
        lone.runCase(run);
    return lone.probe().lesson({});
}

} // namespace pinwatch::test
