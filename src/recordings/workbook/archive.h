// The XML parts of a ZIP archive, unpacked a little at a time and within limits.

#pragma once

#include "core/error.h"
#include "core/interrupt.h"

#include <QHash>
#include <QIODevice>
#include <QXmlStreamReader>

#include <memory>
#include <optional>

struct zip;
struct zip_file;

namespace pinwatch::workbook {

class Archive {
public:
    /// With `content`, the path only serves messages.
    Archive(QString path, std::optional<QByteArray> content, Checkpoint checkpoint);

    const QString &path() const { return m_path; }
    /// Names are taken in any case.
    bool has(const QString &part) const { return m_entries.contains(part.toLower()); }
    /// Unpacked; 0 if there is no such part.
    quint64 sizeOf(const QString &part) const { return m_entries.value(part.toLower()).size; }

private:
    friend class Part;

    struct Entry {
        quint64 index = 0;
        quint64 size = 0;
        quint64 packedSize = 0;
    };

    QString m_path;
    std::optional<QByteArray> m_content;
    Checkpoint m_checkpoint;
    std::shared_ptr<zip> m_zip;
    QHash<QString, Entry> m_entries;
};

/// Goes through the elements of one part. Their names are those without a prefix. Damage is thrown as an Error.
class Part : private QIODevice {
public:
    /// Throws if it is missing, or unpacks to more than `mostMiB` or far more than a table would.
    Part(Archive &archive, QString name, quint64 mostMiB);

    /// Moves to the next element, at any depth; false at the end of the part.
    bool next() { return nextWithin(0); }
    /// The same within the element whose depth() that is.
    bool nextWithin(int depth);
    int depth() const { return m_depth; }
    bool is(QStringView name) const { return m_xml.name() == name; }
    /// It lasts until the next move.
    QStringView attribute(QStringView name) const;
    /// Moves to the end of the element, and appends its text.
    void readText(QString &text);
    [[noreturn]] void fail(const QString &cause) const;

private:
    bool isSequential() const override { return true; }
    qint64 readData(char *data, qint64 most) override;
    qint64 writeData(const char *, qint64) override { return -1; }
    QXmlStreamReader::TokenType nextToken();

    Archive &m_archive;
    QString m_name;
    std::shared_ptr<zip_file> m_file;
    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
    int m_depth = 0;
    quint64 m_bytesLeft = 0;
    qint64 m_bytesOfToken = 0;
    quint32 m_tokens = 0;
    QString m_problem; ///< Of unpacking, which cannot be thrown through the parser
};

} // namespace pinwatch::workbook
