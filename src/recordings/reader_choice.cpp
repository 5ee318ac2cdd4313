#include "recordings/reader_choice.h"

#include "core/machine_fault.h"
#include "recordings/by_content.h"

namespace pinwatch {
namespace {

QByteArray headOf(const QFileInfo &info)
{
    QFile file(info.filePath());
    // The reader that is then chosen says why the file cannot be opened.
    return file.open(QIODevice::ReadOnly) ? file.read(ByContent::headSize) : QByteArray();
}

/// Such a file would otherwise go to the text reader, and its error pass for one of the recording.
void refuseWithoutPlugin(const Catalog &catalog, const QFileInfo &file, const QByteArray &head)
{
    constexpr std::array<std::pair<const char *, const char *>, 5> shipped{
        {{"MDF     ", "mf4"}, {"TDSm", "tdms"}, {"RIFF", "wav"}, {"PK\3\4", "xlsx"}, {"LOGG", "blf"}}};
    for (const auto &format : shipped) {
        const QString extension = format.second;
        const auto takes = [&](const ReaderDescription *reader) { return reader->extensions.contains(extension); };
        // A fault's text is remembered, so it leaves out the path, of which a run may have thousands.
        if (head.startsWith(format.first) && std::ranges::none_of(catalog.all<ReaderDescription>(), takes))
            throw Error("%1: %2", file.filePath(),
                        MachineFault("the plugin that reads .%1 files is missing", extension).message());
    }
}

/// A reader that goes by extensions alone comes first, so that a user's plugin keeps the files that it claims.
const ReaderDescription *findReader(const Catalog &catalog, const QFileInfo &file, const QByteArray &head)
{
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
    const QByteArray head = headOf(file);
    const ReaderDescription *reader = findReader(catalog, file, head);
    if (!reader)
        throw Error("%1: there is no reader for this kind of file", file.filePath());
    if (reader->extensions.isEmpty())
        refuseWithoutPlugin(catalog, file, head);
    return *reader;
}

bool takesOption(const Catalog &catalog, const QString &path, const QString &option)
{
    const QFileInfo file(path);
    const ReaderDescription *reader = file.isFile() ? findReader(catalog, file, headOf(file)) : nullptr;
    return reader && findParameter(reader->parameters, option);
}

} // namespace pinwatch
