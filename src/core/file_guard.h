// The one place that decides whether an output may take the place of a file that is there.

#pragma once

#include "core/catalog.h"

#include <QScopedValueRollback>
#include <QSet>

#include <mutex>

namespace pinwatch {

/// What Pinwatch itself makes. A file is told by its content, whatever its name.
enum class FileKind { Other, Suite, SavedRun, Report, History };

FileKind kindOfFile(const QString &path);
/// SavedRun, History or Other, by the first bytes of a file.
FileKind kindOfDatabase(const QByteArray &header);

/// Where the file is or would be created, with every symbolic link followed, also one that leads nowhere yet.
QString placeOfFile(const QString &path);

/// Equal for all the names of one file: links of both kinds, and other spellings. The file need not be there yet.
QString identityOfFile(const QString &path);
bool isSameFile(const QString &one, const QString &other);

/// Each check throws an Error that says what is at the path.
class FileGuard {
public:
    /// `used` are the files that a run's steps and signals read or write.
    explicit FileGuard(const Catalog &catalog, const QStringList &used = {});

    /// Nothing may change this file. `what` ends the sentence "it is ...".
    void protect(const QString &path, const QString &what);

    /// For a report, a saved run or a recorded suite.
    void checkResult(const QString &path, FileKind kind) const;

    /// `used`, and the files that steps have turned out to use.
    QStringList usedFiles() const;

    /// While one lives, what steps do on its thread is subject to the guard. Blocks cannot be handed the guard, since
    /// their host is part of the plugin interface.
    struct InForce : QScopedValueRollback<FileGuard *> {
        explicit InForce(FileGuard &guard);
    };

    enum class Use { Read, ReadAsRecording, Append, Replace, Remove };

    /// A step is about to do this. Outside a run, anything goes.
    static void announce(const QString &path, Use use);
    /// Like Replace. A file that the suite uses elsewhere also has to begin with `header`, as an earlier export does.
    static void announceExport(const QString &path, const QByteArray &header);

private:
    void refuseProtected(const QString &path) const;
    void checkStep(const QString &path, Use use);

    QStringList m_recordingSuffixes{"csv", "tsv"};
    QList<std::pair<QString, QString>> m_protected;
    mutable std::mutex m_mutex;
    QSet<QString> m_usedPaths;
    QSet<QString> m_named;      ///< The identities of `used`
    QSet<QString> m_recordings; ///< The identities of those that have been read
    QSet<QString> m_own;        ///< Where steps have replaced or removed a file: what is there now is this run's
    QSet<QString> m_appendedTo;
};

} // namespace pinwatch
