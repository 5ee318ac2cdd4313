#include "core/library_folder.h"

#include <QDir>

#include <dlfcn.h>

namespace pinwatch {

QString inLibraryFolder(const QString &name)
{
    static const char inThisLibrary = 0;
    Dl_info library{};
    ::dladdr(&inThisLibrary, &library);
    return QFileInfo(QFile::decodeName(library.dli_fname)).absoluteDir().filePath(name);
}

} // namespace pinwatch
