#include "core/programs.h"

#include "core/error.h"

#include <QDir>
#include <QStandardPaths>

namespace pinwatch {

QString locateProgram(const QString &program, const QString &searchPath, const QString &folder, const QString &place)
{
    const QString inFolder = QDir(folder).absoluteFilePath(program);
    if (program.contains('/')) {
        if (!QFileInfo(inFolder).isFile())
            throw Error("there is no program %1", QDir::cleanPath(inFolder));
        return inFolder;
    }
    const QString found = QStandardPaths::findExecutable(program, searchPath.split(':', Qt::SkipEmptyParts));
    if (!found.isEmpty())
        return found;
    throw Error("there is no program \"%1\" in PATH%2", program,
                QFileInfo(inFolder).isFile() ? fill("; for the one %1, write ./%2", place, program)
                : program.contains(' ')      ? QString("; its arguments belong in \"arguments\"")
                                             : QString());
}

} // namespace pinwatch
