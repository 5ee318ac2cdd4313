#include "core/tr.h"
#include "dbc/bus_reader.h"
#include "mdf/mdf_reader.h"
#include "recordings/by_content.h"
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
        reader.title = Tr::tr("ASAM MDF");
        reader.help = Tr::tr("Measurement files of calibration tools, test benches and vehicle loggers.");
        // INCA's .dat is not among them, as most files of that name are text.
        reader.extensions = {"mf4", "mdf", "mdf4"};
        const Parameters busOptions = can::busOptions();
        reader.parameters = {
            {.name = "group",
             .type = Type::Ordered,
             .title = Tr::tr("Group"),
             .help =
                 Tr::tr("Where channels share a name, the group to take them from: its name, or its number from 1.")},
            *findParameter(busOptions, "raw"),
            {.name = "skip-unsupported",
             .type = Type::Boolean,
             .title = Tr::tr("Skip unsupported channels"),
             .help = Tr::tr("Leaves out MDF channels that cannot be read, such as arrays, with a warning for each."),
             .fallback = false}};
        for (const Parameter &option : busOptions) {
            if (!findParameter(reader.parameters, option.name))
                reader.parameters.append(option);
        }
        const auto isMdf = [](QByteArrayView head) {
            return head.startsWith("MDF     ") || head.startsWith("UnFinMF ");
        };
        catalog.add(std::move(reader), ReaderMaker(ByContent{isMdf, openMdf}));
    }
};

} // namespace pinwatch::mdf

#include "mdf_plugin.moc"
