#include "families.h"
#include "runner/plugin.h"

namespace pinwatch::devices {

class DevicesPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PINWATCH_PLUGIN_IID)
    Q_INTERFACES(pinwatch::Plugin)

public:
    void addTo(Catalog &catalog) const override
    {
        addScpi(catalog);
        addSerialLines(catalog);
        addConsoles(catalog);
        addModbus(catalog);
        addHttp(catalog);
    }
};

} // namespace pinwatch::devices

#include "devices_plugin.moc"
