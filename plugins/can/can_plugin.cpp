#include "can/logs.h"
#include "core/tr.h"
#include "dbc/bus_reader.h"
#include "recordings/by_content.h"
#include "runner/plugin.h"

namespace pinwatch::can {

class CanPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        ReaderDescription reader;
        reader.name = "can";
        reader.title = Tr::tr("CAN log");
        reader.help = Tr::tr("CAN and CAN FD frames in a candump, ASC, TRC or BLF file, decoded with DBC files.");
        // Tables are also called .log, .asc and .trc.
        reader.extensions = {"blf"};
        reader.parameters = busOptions();
        catalog.add(std::move(reader), ReaderMaker(ByContent{isCanLog, openCanLog}));
    }
};

} // namespace pinwatch::can

#include "can_plugin.moc"
