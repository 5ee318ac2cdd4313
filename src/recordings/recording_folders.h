// Which recordings a folder stands for.

#pragma once

#include <QStringList>

namespace pinwatch {

/// What becomes of the sub-folders of a folder that has no recording of its own.
enum class SubFolders {
    All,
    /// Only if each holds one recording. Otherwise they may well be "good" and "faulty", and must not be mixed.
    OneRunEach,
};

/// A folder stands for its files, in the order 1, 2, 10, less suites, saved runs, documents, pictures and what
/// lies beside recordings, such as an index. Any other path stands for itself. Throws for a folder that gives no
/// recording.
QStringList recordingsAmong(const QStringList &paths, SubFolders subFolders = SubFolders::All);

} // namespace pinwatch
