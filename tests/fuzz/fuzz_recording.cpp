// No file may crash a reader. PINWATCH_FUZZ_EXTENSION chooses which, such as csv or tdms.

#include "recordings/inspection.h"
#include "runner/standard_catalog.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTemporaryFile>

using namespace pinwatch;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const Catalog catalog = standardCatalog();
    static QTemporaryFile file(
        QDir::temp().filePath("fuzzXXXXXX." + qEnvironmentVariable("PINWATCH_FUZZ_EXTENSION", "csv")));
    if (!file.open() || !file.resize(0) || file.write(data, qint64(size)) != qint64(size) || !file.flush())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    static const QString database = qEnvironmentVariable("PINWATCH_FUZZ_DATABASE");
    static const Settings options = database.isEmpty() ? Settings() : Settings{{"database", database}};
    const QDeadlineTimer patience(200);
    try {
        inspectRecording(catalog, file.fileName(), options, [&] {
            if (patience.hasExpired())
                throw Interrupted();
        });
    } catch (const Error &) {
        return 0;
    } catch (const Interrupted &) {
        return -1; // A small file may rightly declare very many samples
    }
    return 0;
}
