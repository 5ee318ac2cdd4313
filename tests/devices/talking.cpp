#include "talking.h"

#include "core/scope.h"
#include "runner/device_pool.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace pinwatch::test {
namespace {

struct AfterFirstCase : RunListener {
    std::function<void()> act;

    void caseFinished(const CaseResult &) override
    {
        if (act)
            std::exchange(act, {})();
    }
};

QString declared(const QString &device)
{
    return fill("devices: {dev: {%1}}\n", device);
}

std::unique_ptr<DeviceConnection> connectionTo(const QString &device)
{
    const Device dev = suiteOf(declared(device) + "diagrams: {d: {}}").devices.first();
    const DeviceMaker &make = *catalog().maker<DeviceMaker>(Family::Device, dev.type);
    return make(dev.name, resolvedSettings(dev, catalog(), Scope()));
}

QString summaryOf(const CaseResult &result)
{
    if (result.verdict > Verdict::Success)
        return result.message;
    QString summary = result.probes.isEmpty() ? "done" : printString(result.probes.first().collected.value().at(0));
    for (const LogEntry &entry : result.log) {
        if (entry.isWarning && entry.text.startsWith("dev: "))
            summary += " warning: " + entry.text;
    }
    return summary;
}

} // namespace

QString step(const QString &block, const QString &with, const QString &keys)
{
    return fill("block: %1, with: {device: dev, %2}, %3", block, with, keys);
}

QStringList talk(const QString &device, const QStringList &steps, const std::function<void()> &afterFirst)
{
    QString yaml = declared(device) + "diagrams:\n";
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const bool hasOutput = !steps[i].contains(QRegularExpression(R"(\Ablock: \w+\.(write|send|set-lines))"));
        const QString probe = !hasOutput ? QString() : fill("p%1: {pin: s.out, type: collect}", i);
        yaml += fill("  d%1: {steps: {s: {%2}}, probes: {%3}}\n", i, steps[i], probe);
    }
    AfterFirstCase listener;
    listener.act = afterFirst;
    QStringList summaries;
    for (const CaseResult &result : run(suiteOf(yaml), {}, {&listener}).cases)
        summaries.append(summaryOf(result));
    return summaries;
}

RunResult runWithTeardown(const QString &device, const QString &body, const QString &teardown, RunControl &control)
{
    const QString rest = "diagrams: {body: {steps: {s: {%1}}}, off: {steps: {s: {%2}}}}\n"
                         "plan: [{case: c, diagram: body, teardown: off}]";
    return runSuite(suiteOf(declared(device) + fill(rest, body, teardown)), catalog(), {}, control, {});
}

QStringList tryCommands(const QString &device, const QStringList &commands)
{
    const auto connection = connectionTo(device);
    QStringList steps;
    for (const QString &command : commands) {
        QEventLoop loop;
        dynamic_cast<TalkingDevice &>(*connection).tryCommand(command, [&](const TalkingDevice::Trial &trial) {
            steps.append(trial.error.isEmpty() ? trial.block + ' ' + printString(trial.settings) : trial.error);
            loop.quit();
        });
        loop.exec();
    }
    return steps;
}

QString testConnection(const QString &device)
{
    const auto connection = connectionTo(device);
    QEventLoop loop;
    QString shown;
    connection->test([&](bool succeeded, const QString &finding) {
        shown = (succeeded ? "yes: " : "no: ") + finding;
        loop.quit();
    });
    loop.exec();
    return shown;
}

QString problemsOf(const QString &device, const QString &step)
{
    const QString yaml = "pinwatch: 1\n" + declared(device) + fill("diagrams: {d: {steps: {s: {%1}}}}", step);
    QStringList messages;
    for (const Diagnostic &diagnostic : parseSuite(yaml.toUtf8(), "test", catalog()).diagnostics)
        messages.append(diagnostic.message);
    return messages.join('\n');
}

} // namespace pinwatch::test
