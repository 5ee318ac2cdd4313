#pragma once

#include <QString>

namespace pinwatch {

/// The path of something that lies beside Pinwatch's libraries: a plugin, a helper program or a late library. It holds
/// for the build tree, for test programs and for an install that was moved.
QString inLibraryFolder(const QString &name);

} // namespace pinwatch
