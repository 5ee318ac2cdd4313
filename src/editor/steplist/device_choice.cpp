#include "editor/steplist/device_choice.h"

#include "suite/described_keys.h"
#include "suite/linked.h"

namespace pinwatch {
namespace {

QString familyOfBlock(const QString &block)
{
    return block.section('.', 0, 0);
}

/// Empty if any type may do. A plugin's block need not list its types, nor be named after them.
QStringList deviceTypesFor(const QString &block, const Catalog &catalog)
{
    for (const Parameter &parameter : parametersOf<BlockDescription>(block, catalog)) {
        if (parameter.type == Type::Device && !parameter.choices.isEmpty())
            return parameter.choices;
    }
    QStringList namesakes;
    for (const DeviceDescription *type : catalog.all<DeviceDescription>()) {
        if (type->name.startsWith(familyOfBlock(block)))
            namesakes.append(type->name);
    }
    return namesakes;
}

void takeOverPrompt(Step &step, const Diagram &diagram)
{
    for (const Step &other : diagram.steps) {
        if (other.block == step.block && other.with["device"] == step.with["device"] && other.with.contains("prompt"))
            step.with.set("prompt", other.with["prompt"]);
    }
}

} // namespace

QStringList devicesFor(const QString &block, const Suite &suite, const Catalog &catalog)
{
    const QStringList types = deviceTypesFor(block, catalog);
    const Suite whole = assembled(suite);
    QStringList real;
    QStringList simulated;
    for (const Device &device : whole.devices) {
        if (types.isEmpty() || types.contains(device.type))
            (device.type == "scpi-simulator" ? simulated : real).append(device.name);
    }
    return real.isEmpty() ? simulated : real;
}

void chooseDevice(Step &step, const Diagram &diagram, const Suite &suite, const Catalog &catalog)
{
    for (const Parameter &parameter : parametersOf<BlockDescription>(step.block, catalog)) {
        if (parameter.type != Type::Device)
            continue;
        const QStringList fitting = devicesFor(step.block, suite, catalog);
        QStringList used;
        for (const Step &other : diagram.steps) {
            const QString device = other.with[parameter.name].text();
            if (familyOfBlock(other.block) == familyOfBlock(step.block) && fitting.contains(device))
                used.append(device);
        }
        used.removeDuplicates();
        if (const QStringList &devices = used.isEmpty() ? fitting : used; devices.size() == 1)
            step.with.set(parameter.name, devices.first());
    }
    if (step.block == "console.command")
        takeOverPrompt(step, diagram);
}

} // namespace pinwatch
