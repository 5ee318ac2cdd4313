// No database may crash its parser, or the decoding of a log with it.

#include "recordings/inspection.h"
#include "runner/standard_catalog.h"

#include <QTemporaryFile>

using namespace pinwatch;

namespace {

void replaceContent(QTemporaryFile &file, QByteArrayView content)
{
    if (!file.open() || !file.resize(0) || file.write(content.data(), content.size()) != content.size() ||
        !file.flush())
        qFatal("cannot write %s", qPrintable(file.fileName()));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const Catalog catalog = standardCatalog();
    static QTemporaryFile database;
    static QTemporaryFile log;
    if (!log.isOpen()) {
        replaceContent(log, QByteArray("(0.1) can0 100#0641\n(0.2) can0 200#0102030405060708\n(0.3) can0 200#\n"
                                       "(0.4) can0 0CF00400#FFFFFFFFFFFFFFFF\n(0.5) can0 300##1" +
                                       QByteArray(128, 'F') + '\n'));
    }
    replaceContent(database, {data, qsizetype(size)});
    try {
        inspectRecording(catalog, log.fileName(), {{"database", database.fileName()}});
    } catch (const Error &) {
        return 0;
    }
    return 0;
}
