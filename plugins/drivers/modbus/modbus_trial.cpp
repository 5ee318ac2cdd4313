// Modbus in a device's terminal, where a request is typed as words.

#include "core/error.h"
#include "core/value_text.h"
#include "modbus/modbus.h"
#include "settings/binary_number.h"

namespace pinwatch::devices {
namespace {

TalkingDevice::Trial modbusStepFor(const QString &command)
{
    const auto usage = [] {
        return Error("type \"read ADDRESS\" or \"write ADDRESS VALUE\"; a table such as coils and a type such as "
                     "float32 may be added");
    };
    QStringList words = command.split(' ', Qt::SkipEmptyParts);
    const bool isWrite = words.value(0) == "write";
    if (!isWrite && words.value(0) != "read")
        throw usage();
    QStringList tables{"holding-registers", "coils"};
    if (!isWrite)
        tables << "input-registers"
               << "discrete-inputs";
    QStringList numbers{"address"};
    if (isWrite)
        numbers << "value";

    TalkingDevice::Trial trial{.block = "modbus." + words.takeFirst()};
    for (const QString &word : std::as_const(words)) {
        const std::optional<Value> number = parseNumber(word);
        if (tables.contains(word))
            trial.settings.set("table", word);
        else if (BinaryNumber::names(16).contains(word))
            trial.settings.set("type", word);
        else if (number && !numbers.isEmpty())
            trial.settings.set(numbers.takeFirst(), *number);
        else
            throw usage();
    }
    const Value &address = trial.settings["address"];
    if (!numbers.isEmpty() || !address.isInteger() || address.integer() < 0)
        throw usage();
    return trial;
}

} // namespace

Task<TalkingDevice::Trial> Modbus::tryCommand(const QString &command)
{
    TalkingDevice::Trial trial = modbusStepFor(command);
    Settings step = trial.settings;
    if (!step.contains("table"))
        step.set("table", "holding-registers");
    if (!step.contains("type"))
        step.set("type", "uint16");
    if (step.contains("value")) {
        co_await writeTable(*this, step);
    } else {
        const Value value = co_await readTable(*this, step);
        trial.remark = printString(value);
    }
    co_return trial;
}

} // namespace pinwatch::devices
