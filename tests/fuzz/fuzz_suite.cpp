// No text may crash the suite reader, and whatever it accepts must be saved stably.

#include "runner/standard_catalog.h"
#include "suite/suite_file.h"
#include "suite/yaml/comments.h"

using namespace pinwatch;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const Catalog catalog = standardCatalog();
    const LoadedSuite loaded = parseSuite(QByteArray(data, qsizetype(size)), "fuzz", catalog);
    if (!loaded.suite)
        return 0;
    const QByteArray once = suiteText(*loaded.suite, catalog);
    const LoadedSuite again = parseSuite(yaml::carryComments(loaded.bytes, once).text, "fuzz", catalog);
    if (!again.suite || suiteText(*again.suite, catalog) != once)
        qFatal("saving is not stable: %s\n%s", qPrintable(again.diagnostics.value(0).toString()), once.constData());
    return 0;
}
