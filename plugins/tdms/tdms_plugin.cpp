#include "core/tr.h"
#include "recordings/by_content.h"
#include "runner/plugin.h"
#include "tdms/tdms_reader.h"

namespace pinwatch::tdms {

class TdmsPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        ReaderDescription reader;
        reader.name = "tdms";
        reader.title = Tr::tr("NI TDMS");
        reader.help = Tr::tr("Measurement files of LabVIEW, DAQmx, FlexLogger and DIAdem.");
        reader.extensions = {"tdms"};
        reader.parameters = {{.name = "group",
                              .type = Type::Ordered,
                              .title = Tr::tr("Group"),
                              .help = Tr::tr("The one group to read: its name, or its number from 1.")}};
        const auto isTdms = [](QByteArrayView head) { return head.startsWith("TDSm") || head.startsWith("TDSh"); };
        catalog.add(std::move(reader), ReaderMaker(ByContent{isTdms, openTdms}));
    }
};

} // namespace pinwatch::tdms

#include "tdms_plugin.moc"
