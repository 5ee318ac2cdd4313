#include "recordings/workbook/archive.h"

#include "core/late_library.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <soname.h>
#include <zip.h>

namespace pinwatch::workbook {
namespace {

/// Tables pack to a tenth or a thirtieth.
constexpr quint64 bestPacking = 200;
constexpr quint64 harmlessPart = 16 << 20;
/// The parser holds a whole text or tag in memory. Excel's longest text has 32,767 characters.
constexpr qint64 longestToken = 1 << 20;
constexpr int deepestElement = 64;

struct Libzip : LateLibrary {
    Libzip() : LateLibrary(PINWATCH_LIBZIP) {}

    PINWATCH_LATE_FUNCTION(sourceOfBytes, zip_source_buffer_create);
    PINWATCH_LATE_FUNCTION(sourceOfFile, zip_source_file_create);
    PINWATCH_LATE_FUNCTION(freeSource, zip_source_free);
    PINWATCH_LATE_FUNCTION(open, zip_open_from_source);
    PINWATCH_LATE_FUNCTION(discard, zip_discard);
    PINWATCH_LATE_FUNCTION(describe, zip_stat_index);
    PINWATCH_LATE_FUNCTION(openPart, zip_fopen_index);
    PINWATCH_LATE_FUNCTION(readPart, zip_fread);
    PINWATCH_LATE_FUNCTION(closePart, zip_fclose);
    PINWATCH_LATE_FUNCTION(beginError, zip_error_init);
    PINWATCH_LATE_FUNCTION(endError, zip_error_fini);
    PINWATCH_LATE_FUNCTION(errorText, zip_error_strerror);
    PINWATCH_LATE_FUNCTION(errorOfArchive, zip_strerror);
    PINWATCH_LATE_FUNCTION(errorOfPart, zip_file_strerror);
};

constexpr auto libzip = lateLibrary<Libzip>;

} // namespace

Archive::Archive(QString path, std::optional<QByteArray> content, Checkpoint checkpoint)
    : m_path(std::move(path)), m_content(std::move(content)), m_checkpoint(std::move(checkpoint))
{
    const Libzip &library = libzip();
    zip_error_t error;
    library.beginError(&error);
    const auto endError = qScopeGuard([&] { library.endError(&error); });
    zip_source_t *source = m_content ? library.sourceOfBytes(m_content->constData(), m_content->size(), 0, &error)
                                     : library.sourceOfFile(QFile::encodeName(m_path).constData(), 0, -1, &error);
    zip_t *opened = source ? library.open(source, ZIP_RDONLY, &error) : nullptr;
    if (!opened) {
        library.freeSource(source);
        throw Error("%1: the workbook is damaged or cut short: %2", m_path, QString(library.errorText(&error)));
    }
    m_zip.reset(opened, library.discard);
    const quint64 wholeSize = m_content ? m_content->size() : QFileInfo(m_path).size();
    zip_stat_t found;
    for (quint64 index = 0; library.describe(opened, index, 0, &found) == 0; ++index) {
        m_entries.insert(QString(found.name).replace('\\', '/').toLower(),
                         {index, found.size, std::min<quint64>(found.comp_size, wholeSize)});
    }
}

Part::Part(Archive &archive, QString name, quint64 mostMiB) : m_archive(archive), m_name(std::move(name))
{
    if (!archive.has(m_name))
        throw Error("%1: the workbook lacks its part %2", archive.path(), m_name);
    const Archive::Entry entry = archive.m_entries.value(m_name.toLower());
    if (entry.size > mostMiB << 20) {
        throw Error("%1: %2 unpacks to %3 MiB, which is more than the limit of %4 MiB", archive.path(), m_name,
                    entry.size >> 20, mostMiB);
    }
    if (entry.size > std::max(harmlessPart, entry.packedSize * bestPacking)) {
        throw Error("%1: %2 unpacks to %3 MiB, which is more than the limit of %4 times its packed size",
                    archive.path(), m_name, entry.size >> 20, bestPacking);
    }
    zip_file_t *file = libzip().openPart(archive.m_zip.get(), entry.index, 0);
    if (!file)
        fail(libzip().errorOfArchive(archive.m_zip.get()));
    m_file.reset(file, libzip().closePart);
    m_bytesLeft = entry.size;
    open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

void Part::fail(const QString &cause) const
{
    throw Error("%1: in %2, at character %3: %4", m_archive.path(), m_name, m_xml.characterOffset(), cause);
}

qint64 Part::readData(char *data, qint64 most)
{
    const qint64 count = m_problem.isEmpty() ? libzip().readPart(m_file.get(), data, most) : 0;
    m_bytesOfToken += count;
    if (count < 0)
        m_problem = fill("it cannot be unpacked: %1", QString(libzip().errorOfPart(m_file.get())));
    else if (quint64(count) > m_bytesLeft)
        m_problem = "it unpacks to more than the archive says, which is its limit";
    else if (m_bytesOfToken > longestToken)
        m_problem = "a text or a tag is longer than the limit of 1 MiB";
    m_bytesLeft -= count;
    return m_problem.isEmpty() && count > 0 ? count : -1;
}

QXmlStreamReader::TokenType Part::nextToken()
{
    if (m_tokens++ % 4096 == 0 && m_archive.m_checkpoint)
        m_archive.m_checkpoint();
    m_bytesOfToken = 0;
    // While it is shared, the parser has to allocate another.
    m_attributes = {};
    const auto token = m_xml.readNext();
    if (!m_problem.isEmpty() || token == QXmlStreamReader::Invalid)
        fail(m_problem.isEmpty() ? m_xml.errorString() : m_problem);
    if (token == QXmlStreamReader::DTD)
        fail("a document type is not supported");
    m_depth += (token == QXmlStreamReader::StartElement) - (token == QXmlStreamReader::EndElement);
    if (m_depth > deepestElement)
        fail("elements are nested too deeply");
    return token;
}

bool Part::nextWithin(int depth)
{
    for (auto token = nextToken(); token != QXmlStreamReader::EndDocument && m_depth >= depth; token = nextToken()) {
        if (token == QXmlStreamReader::StartElement) {
            m_attributes = m_xml.attributes();
            return true;
        }
    }
    return false;
}

QStringView Part::attribute(QStringView name) const
{
    const auto found = std::ranges::find(m_attributes, name, &QXmlStreamAttribute::name);
    return found == m_attributes.end() ? QStringView() : found->value();
}

void Part::readText(QString &text)
{
    for (const int depth = m_depth; m_depth >= depth;) {
        if (nextToken() == QXmlStreamReader::Characters)
            text += m_xml.text();
        if (text.size() > longestToken)
            fail("a text is longer than the limit of 1 MiB");
    }
}

} // namespace pinwatch::workbook
