#include "core/files.h"

#include "core/error.h"
#include "core/tr.h"

#include <QSaveFile>

namespace pinwatch {

void writeFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice that its own flush failed, and would replace the file with a short one.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw Error(Tr::tr("cannot write %1: %2"), path, file.errorString());
}

} // namespace pinwatch
