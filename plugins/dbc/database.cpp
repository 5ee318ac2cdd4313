#include "dbc/database.h"

#include "core/error.h"

#include <QFile>
#include <QFileInfo>

namespace pinwatch::can {
namespace {

QByteArray contentOfDatabase(const QString &path)
{
    constexpr qint64 largest = 256 << 20;
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(info.exists() ? "%1: the option \"database\" names this, but it is no file"
                                  : "%1: the option \"database\" names this, but there is no such file",
                    path);
    }
    if (info.size() > largest)
        throw Error("%1: a database of more than 256 MiB is not supported", path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("%1: %2", path, file.errorString());
    return file.readAll();
}

} // namespace

Database readDatabases(const QStringList &paths, const QString &encoding, const Checkpoint &checkpoint)
{
    Database all;
    QMultiHash<quint32, std::size_t> byId;
    for (const QString &path : paths) {
        if (checkpoint)
            checkpoint();
        for (Message &message : parseDatabase(contentOfDatabase(path), path, encoding)) {
            const auto isAlike = [&](std::size_t index) {
                return all[index].name == message.name && all[index].signals == message.signals;
            };
            if (std::ranges::any_of(byId.values(message.id), isAlike))
                continue;
            byId.insert(message.id, all.size());
            all.push_back(std::move(message));
        }
    }
    return all;
}

} // namespace pinwatch::can
