#include "history/spool.h"

#include "core/files.h"
#include "core/tr.h"
#include "history/rows.h"
#include "history/schema.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pinwatch::history {
namespace {

QByteArray spooledBytes(const Record &record)
{
    QJsonArray checks;
    for (const CheckRecord &check : record.checks)
        checks.append(QJsonArray::fromVariantList(rowOf(check)));
    const QJsonObject content{{"pinwatch_history", schemaVersion},
                              {"run", QJsonArray::fromVariantList(rowOf(record.run))},
                              {"measurements", checks}};
    return QJsonDocument(content).toJson(QJsonDocument::Compact);
}

Record spooledRecord(const QByteArray &bytes)
{
    const auto cellsOf = [](const QJsonValue &row, int count) -> Cells {
        if (row.toArray().size() != count)
            throw Rejected(Tr::tr("it is damaged"));
        return [cells = row.toArray()](int column) { return cells[column].toVariant(); };
    };
    const QJsonObject content = QJsonDocument::fromJson(bytes).object();
    if (content["pinwatch_history"].toInt() > schemaVersion)
        throw Rejected(Tr::tr("it is from a newer Pinwatch"));
    Record record{runFrom(cellsOf(content["run"], runColumnCount))};
    for (const QJsonValue row : content["measurements"].toArray())
        record.checks.append(checkFrom(cellsOf(row, checkColumnCount)));
    return record;
}

} // namespace

Spool::Spool(const Address &store) : m_folder(dataFolder() + "/spool/" + store.identity()) {}

QStringList Spool::waiting() const
{
    QStringList files = QDir(m_folder).entryList({"*.json"}, QDir::Files, QDir::Name);
    for (QString &file : files)
        file.prepend(m_folder + '/');
    return files;
}

QString Spool::put(const Record &record) const
{
    const QString file = fill("%1/%2-%3.json", m_folder, record.run.started, record.run.key);
    QDir().mkpath(m_folder);
    writeFile(file, spooledBytes(record));
    return file;
}

Spool::Delivery Spool::deliverTo(Store &store) const
{
    Delivery delivery;
    for (const QString &path : waiting()) {
        QFile file(path);
        try {
            if (file.open(QIODevice::ReadOnly)) {
                if (store.add(spooledRecord(file.readAll())))
                    delivery.files.append(path);
                file.remove();
            } else if (file.exists()) {
                throw Rejected(file.errorString());
            }
        } catch (const Rejected &error) {
            delivery.problems.append(fill(Tr::tr("the run in %1 cannot be added: %2"), path, error.message()));
        }
    }
    return delivery;
}

} // namespace pinwatch::history
