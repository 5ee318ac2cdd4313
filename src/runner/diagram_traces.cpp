#include "runner/diagram_traces.h"

#include "suite/footprint.h"

#include <QDateTime>
#include <QFileInfo>

namespace pinwatch {

QHash<QString, QByteArray> stampsOfSignalFiles(const PlanItem &work, const Scope &scope)
{
    QHash<QString, QByteArray> stamps;
    for (const auto &signal : work.signals) {
        const QFileInfo info(knownPath(signal.value["file"], scope));
        QFile file(info.filePath());
        if (stamps.contains(info.filePath()) || !info.isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        // A small file can be written twice within one tick of the file system's clock.
        constexpr qint64 bytesCompared = 1 << 20;
        const std::size_t hash =
            qHashMulti(0, file.read(bytesCompared), info.size(), info.lastModified().toMSecsSinceEpoch());
        stamps.insert(info.filePath(), QByteArray::number(quint64(hash)));
    }
    return stamps;
}

} // namespace pinwatch
