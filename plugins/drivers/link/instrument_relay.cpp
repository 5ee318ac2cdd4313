// A VXI-11 or USBTMC instrument, through pinwatch-relay.

#include "core/error.h"
#include "link/companion.h"
#include "settings/visa_address.h"

#include <QDir>

#include <cmath>

namespace pinwatch::devices {
namespace {

QString attributeIn(const QString &file)
{
    QFile attribute(file);
    return attribute.open(QIODevice::ReadOnly) ? QString::fromUtf8(attribute.readAll()).trimmed() : QString();
}

/// The number in /dev/usbtmc0 changes with the order of plugging, so the node is looked up each time.
QString usbtmcNode(const VisaAddress &address)
{
    // Tests put a tree of their own in the place of /sys and /dev.
    const QString root = qEnvironmentVariable("PINWATCH_USB_ROOT");
    const QDir nodes(root + "/sys/class/usbmisc");
    QStringList others;
    for (const QString &node : nodes.entryList({"usbtmc*"}, QDir::Dirs)) {
        const QString interface = QFileInfo(nodes.filePath(node + "/device")).canonicalFilePath();
        const QString device = QFileInfo(interface).path();
        const QString vendor = attributeIn(device + "/idVendor");
        const QString product = attributeIn(device + "/idProduct");
        const QString serial = attributeIn(device + "/serial");
        const int number = attributeIn(interface + "/bInterfaceNumber").toInt(nullptr, 16);
        if (vendor.toInt(nullptr, 16) == address.vendor && product.toInt(nullptr, 16) == address.product &&
            serial.compare(address.name, Qt::CaseInsensitive) == 0 && address.interface.value_or(number) == number)
            return root + "/dev/" + node;
        others.append(fill("USB::0x%1::0x%2::%3::INSTR", vendor, product, serial));
    }
    if (others.isEmpty())
        throw Error("no USBTMC instrument is plugged in");
    throw Error("it is not among those plugged in: %1", others.join(", "));
}

QByteArray millisecondsText(double seconds)
{
    return QByteArray::number(qint64(std::ceil(seconds * 1000)));
}

class InstrumentRelay final : public Companion {
public:
    InstrumentRelay(const Settings &settings, const Events &events) : Companion(events)
    {
        const VisaAddress address = VisaAddress::parse(settings["address"].text());
        QStringList words(QString::fromLatin1(millisecondsText(settings["timeout"].toDouble())));
        if (address.kind == VisaAddress::Kind::Usb)
            words << "usbtmc" << usbtmcNode(address);
        else
            words << "vxi11" << address.place << address.name;
        start("pinwatch-relay", words);
    }
    ~InstrumentRelay() override
    {
        // An idle one gives its link back, of which instruments have few. A command that is held up must not get out.
        constexpr int millisecondsToSignOff = 200;
        stop(hasConnected() && hasDelivered() ? millisecondsToSignOff : 0);
    }
    Q_DISABLE_COPY_MOVE(InstrumentRelay)

    void write(const QByteArray &bytes, double answerTimeout) override
    {
        const QByteArrayList messages = bytes.chopped(1).split('\n');
        for (qsizetype i = 0; i < messages.size(); ++i)
            m_process.write(millisecondsText(i + 1 == messages.size() ? answerTimeout : 0) + ' ' + messages[i] + '\n');
        m_unconfirmed += messages.size();
    }

    bool hasDelivered() const override { return m_unconfirmed == 0; }

private:
    void noteSent() override { --m_unconfirmed; }

    qsizetype m_unconfirmed = 0;
};

} // namespace

std::unique_ptr<Companion> startRelay(const Settings &settings, const Companion::Events &events)
{
    return std::make_unique<InstrumentRelay>(settings, events);
}

} // namespace pinwatch::devices
