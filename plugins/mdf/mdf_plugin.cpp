#include "core/tr.h"
#include "mdf/mdf_reader.h"
#include "runner/plugin.h"

namespace pinwatch::mdf {

class MdfPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        ReaderDescription reader;
        reader.name = "mdf";
        reader.title = Tr::tr("ASAM MDF 4");
        reader.help = Tr::tr("Measurement files of calibration tools, test benches and vehicle loggers.");
        // MDF 3 files end in .mdf too, and should be told what they are.
        reader.extensions = {"mf4", "mdf", "mdf4"};
        reader.parameters = {
            {.name = "group",
             .type = Type::Ordered,
             .title = Tr::tr("MDF group"),
             .help = Tr::tr("Where channels share a name, the group to take them from: its number from 1, or its "
                            "acquisition name.")},
            {.name = "raw",
             .type = Type::Boolean,
             .title = Tr::tr("Numbers for named values"),
             .help = Tr::tr("Gives the numbers of a channel whose value table would turn them into texts."),
             .fallback = false},
            {.name = "skip-unsupported",
             .type = Type::Boolean,
             .title = Tr::tr("Skip unsupported channels"),
             .help = Tr::tr("Leaves out MDF channels that cannot be read, such as arrays, with a warning for each."),
             .fallback = false}};
        catalog.add(std::move(reader), ReaderMaker(openMdf));
    }
};

} // namespace pinwatch::mdf

#include "mdf_plugin.moc"
