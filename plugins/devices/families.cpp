#include "families.h"

#include "core/late_library.h"
#include "core/library_folder.h"
#include "drivers.h"

namespace pinwatch::devices {
namespace {

struct DriverLibrary : LateLibrary, Drivers {
    DriverLibrary() : LateLibrary(inLibraryFolder("libpinwatch_drivers.so")) { addAll(*this); }

    PINWATCH_LATE_FUNCTION(addAll, pinwatchAddDrivers);
};

constexpr auto drivers = lateLibrary<DriverLibrary>;

/// Validation and the editor learn the families from the choices of `device`. A run asks the device itself.
QStringList typesSuiting(const QString &block)
{
    static const QHash<QString, QStringList> ofFamily{{"console", {"serial", "tcp", "program"}},
                                                      {"modbus", {"modbus-tcp", "modbus-rtu"}},
                                                      {"scpi", {"scpi", "scpi-tcp", "scpi-serial", "scpi-simulator"}},
                                                      {"serial", {"serial"}}};
    return ofFamily.value(block.section('.', 0, 0));
}

} // namespace

void offer(Catalog &catalog, BlockDescription block)
{
    BlockMaker maker = [type = block.name](const BlockSetup &setup) { return drivers().blocks.at(type)(setup); };
    catalog.add(std::move(block), std::move(maker));
}

void offerDevice(Catalog &catalog, Description device)
{
    DeviceMaker maker = [type = device.name](const QString &name, const Settings &settings) {
        return drivers().devices.at(type)(name, settings);
    };
    catalog.add(DeviceDescription{std::move(device)}, std::move(maker));
}

BlockDescription deviceBlock(Description description, const QList<OutputPin> &outputs)
{
    description.category = Tr::tr("Devices");
    description.parameters.prepend({.name = "device",
                                    .type = Type::Device,
                                    .title = Tr::tr("Device"),
                                    .help = Tr::tr("One of the suite's devices."),
                                    .required = true,
                                    .choices = typesSuiting(description.name)});
    return {std::move(description), outputs, Effect::UsesDevice};
}

} // namespace pinwatch::devices
