#include "core/tr.h"
#include "recordings/by_content.h"
#include "runner/plugin.h"
#include "wav/wav_reader.h"

namespace pinwatch::wav {

class WavPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        ReaderDescription reader;
        reader.name = "wav";
        reader.title = Tr::tr("WAV");
        reader.help = Tr::tr("Sound and vibration, as recorders and oscilloscopes save them.");
        reader.extensions = {"wav"};
        catalog.add(std::move(reader), ReaderMaker(ByContent{isWav, openWav}));
    }
};

} // namespace pinwatch::wav

#include "wav_plugin.moc"
