#include "recordings/reader_choice.h"

#include "core/error.h"
#include "recordings/by_content.h"

namespace pinwatch {
namespace {

QByteArray headOf(const QFileInfo &info)
{
    QFile file(info.filePath());
    // The reader that is then chosen says why the file cannot be opened.
    return file.open(QIODevice::ReadOnly) ? file.read(ByContent::headSize) : QByteArray();
}

/// A reader that goes by extensions alone comes first, so that a user's plugin keeps the files that it claims.
const ReaderDescription *findReader(const Catalog &catalog, const QFileInfo &file)
{
    const QByteArray head = headOf(file);
    const ReaderDescription *recognising = nullptr;
    const ReaderDescription *named = nullptr;
    const ReaderDescription *fallback = nullptr;
    for (const ReaderDescription *reader : catalog.all<ReaderDescription>()) {
        const ByContent *byContent = byContentOf(catalog, reader->name);
        const bool claimsExtension = reader->extensions.contains(file.suffix().toLower());
        if (claimsExtension && !byContent)
            return reader;
        if (!recognising && byContent && byContent->recognises(head))
            recognising = reader;
        if (!named && claimsExtension)
            named = reader;
        if (!fallback && !byContent && reader->extensions.isEmpty())
            fallback = reader;
    }
    if (recognising)
        return recognising;
    return named ? named : fallback;
}

} // namespace

const ReaderDescription &readerFor(const Catalog &catalog, const QFileInfo &file)
{
    if (const ReaderDescription *reader = findReader(catalog, file))
        return *reader;
    throw Error("%1: there is no reader for this kind of file", file.filePath());
}

bool takesOption(const Catalog &catalog, const QString &path, const QString &option)
{
    const QFileInfo file(path);
    const ReaderDescription *reader = file.isFile() ? findReader(catalog, file) : nullptr;
    return reader && findParameter(reader->parameters, option);
}

} // namespace pinwatch
