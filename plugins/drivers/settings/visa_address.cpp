#include "settings/visa_address.h"

#include "core/error.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

QRegularExpressionMatch addressMatch(const QString &form, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(form), QRegularExpression::CaseInsensitiveOption)
        .match(text.trimmed());
}

int sixteenBitsIn(const QString &text)
{
    bool fits = false;
    const int number = text.toUShort(&fits, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
    if (!fits)
        throw Error(Tr::tr("%1 in the address must be a number up to 65535 or 0xFFFF"), text);
    return number;
}

} // namespace

VisaAddress VisaAddress::parse(const QString &text)
{
    const QString host = R"(TCPIP\d*::(?|\[([\da-f:.]+)\]|([\w.-]+)))";
    if (const auto socket = addressMatch(host + R"(::(\d+)::SOCKET)", text); socket.hasMatch())
        return {.kind = Kind::Socket, .place = socket.captured(1), .port = sixteenBitsIn(socket.captured(2))};
    if (addressMatch(R"(GPIB.*|TCPIP.*::hislip.*)", text).hasMatch())
        throw Error(Tr::tr("GPIB cards and HiSLIP are not supported; most LAN instruments take TCPIP::host::INSTR"));
    if (const auto lan = addressMatch(host + R"((?:::(?!INSTR\z|SOCKET\z)([a-z][\w,]*))?(?:::INSTR)?)", text);
        lan.hasMatch())
        return {.place = lan.captured(1), .name = lan.hasCaptured(2) ? lan.captured(2) : QString("inst0")};
    // VISA counts serial ports from 1.
    if (const auto serial = addressMatch(R"(ASRL(?:([1-9]\d?)|(/.+?))(?:::INSTR)?)", text); serial.hasMatch())
        return {.kind = Kind::Serial,
                .place =
                    serial.hasCaptured(2) ? serial.captured(2) : fill("/dev/ttyS%1", serial.captured(1).toInt() - 1)};
    if (const auto usb = addressMatch(R"(USB\d*::(\w+)::(\w+)::(?!INSTR\z)([^:]*)(?:::(\d+))?(?:::INSTR)?)", text);
        usb.hasMatch())
        return {.kind = Kind::Usb,
                .name = usb.captured(3),
                .vendor = sixteenBitsIn(usb.captured(1)),
                .product = sixteenBitsIn(usb.captured(2)),
                .interface = usb.hasCaptured(4) ? std::optional(usb.captured(4).toInt()) : std::nullopt};
    throw Error(Tr::tr("\"%1\" is no VISA address such as TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, "
                       "ASRL/dev/ttyUSB0::INSTR or USB::0x0957::0x1796::SERIAL::INSTR"),
                text);
}

Settings withAddressResolved(Settings settings)
{
    const VisaAddress address = VisaAddress::parse(settings["address"].text());
    if (address.kind == VisaAddress::Kind::Vxi11 || address.kind == VisaAddress::Kind::Usb) {
        // These mark the end of a message themselves.
        settings.set("line-end", "lf");
        return settings;
    }
    settings.remove("address");
    if (address.kind == VisaAddress::Kind::Socket) {
        settings.set("host", address.place);
        settings.set("port", address.port);
    } else {
        settings.set("port", address.place);
    }
    return settings;
}

} // namespace pinwatch::devices
