#include "editor/steplist/device_choice.h"

#include "suite/described_keys.h"
#include "suite/linked.h"

namespace pinwatch {
namespace {

QString familyOfBlock(const QString &block)
{
    return block.section('.', 0, 0);
}

bool isTypeOfFamily(const QString &type, const QString &family)
{
    return family == "console" ? QStringList{"serial", "tcp", "program"}.contains(type) : type.startsWith(family);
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
    const QString family = familyOfBlock(block);
    // A plugin need not name its blocks after its devices.
    const bool hasOwnTypes = std::ranges::any_of(catalog.all<DeviceDescription>(), [&](const DeviceDescription *type) {
        return isTypeOfFamily(type->name, family);
    });
    const Suite whole = assembled(suite);
    QStringList real;
    QStringList simulated;
    for (const Device &device : whole.devices) {
        if (!hasOwnTypes || isTypeOfFamily(device.type, family))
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
