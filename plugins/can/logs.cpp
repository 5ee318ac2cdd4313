#include "can/logs.h"

#include "core/error.h"
#include "dbc/bus_reader.h"
#include "recordings/by_content.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace pinwatch::can {
namespace {

/// Logs that are named in an error, lest they be read as tables. Empty for any other file.
QString unsupportedLog(const QString &head)
{
    static const QRegularExpression screenDump(
        R"(\A\s*(\([-\d.: ]+\) +)?[\w.-]+ +([RT]X +[-B] +[-E] +)?([0-9A-F]{3}|[0-9A-F]{8}) +[\[{]\d+[\]}])"
        R"(( +([0-9A-F]{2}|remote)|[ \r]*\n))");
    if (head.startsWith("@ TEXT"))
        return "traces of CAN Hacker are not supported";
    if (head.startsWith("***BUSMASTER"))
        return "logs of BUSMASTER are not supported; convert it to ASC";
    if (head.contains(screenDump))
        return "what candump shows on the screen is not supported; record with candump -l";
    return {};
}

/// Nothing unless the bytes are UTF-16. Logs begin with ASCII, so it shows without a byte order mark too.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes)
{
    if (bytes.size() < 4)
        return {};
    if (bytes.startsWith("\xFF\xFE") || (bytes[1] == 0 && bytes[3] == 0))
        return QStringConverter::Utf16LE;
    if (bytes.startsWith("\xFE\xFF") || (bytes[0] == 0 && bytes[2] == 0))
        return QStringConverter::Utf16BE;
    return {};
}

QString headOf(QByteArrayView bytes)
{
    const auto wide = wideEncodingOf(bytes);
    QString head = wide ? QString(QStringDecoder(*wide)(bytes)) : QString::fromUtf8(bytes);
    return head.contains('\n') ? head : head.replace('\r', '\n');
}

} // namespace

bool isCanLog(QByteArrayView bytes)
{
    const QString head = headOf(bytes);
    return isBlf(head) || isCandump(head) || isAsc(head) || isTrc(head) || !unsupportedLog(head).isEmpty();
}

std::unique_ptr<Reader> openCanLog(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("%1: %2", path, file.errorString());
    const QByteArray bytes = file.read(ByContent::headSize);
    const QString head = headOf(bytes);
    if (const QString cause = unsupportedLog(head); !cause.isEmpty())
        throw Error("%1: %2", path, cause);
    if (!isCanLog(bytes))
        throw Error("%1: at offset 0: this is no BLF file, as it does not begin with \"LOGG\"", path);
    if (wideEncodingOf(bytes))
        throw Error("%1: a CAN log in UTF-16 is not supported; save it as UTF-8", path);
    return openBusLog(path, options, checkpoint, [&](const Database &database) {
        if (isBlf(head))
            return openBlf(path, checkpoint);
        if (isCandump(head))
            return openCandump(path, checkpoint);
        return isAsc(head) ? openAsc(path, database, checkpoint) : openTrc(path, checkpoint);
    });
}

} // namespace pinwatch::can
