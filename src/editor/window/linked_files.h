#pragma once

#include "suite/linking.h"

#include <QObject>

namespace pinwatch {

class Document;
class NoticeBar;

/// Between the disk and the libraries, tables and station of a window's suite. What others do to such a file is taken
/// over at once, unless it has unsaved edits here.
class LinkedFiles : public QObject {
public:
    LinkedFiles(Document &document, NoticeBar &notices);

    /// The station file of this machine; empty for none. Every window follows it.
    static QString station();
    static void setStation(const QString &path);

    /// For when the document was opened or reloaded.
    void restart();
    /// It is called every second, and before each run.
    void followDisk();

    QList<LinkedFile> unsaved() const;
    /// The names of those among them that another program has changed too.
    QStringList inConflict() const;
    /// Writes what is unsaved, and answers the backups that it made; see saveSuite(). Throws if it cannot.
    QStringList save();

private:
    struct Known {
        std::optional<QByteArray> saved;  ///< The text that the suite has if nothing is unsaved
        std::optional<QByteArray> onDisk; ///< As last read, written or ignored
        QString stamp;
    };

    void noteNewFiles();
    void followFile(const QString &path);
    void takeFromDisk(const QString &path, bool dropsEdits);
    void keepOwn(const QString &path);

    Document &m_document;
    NoticeBar &m_notices;
    QHash<QString, Known> m_known;
};

} // namespace pinwatch
