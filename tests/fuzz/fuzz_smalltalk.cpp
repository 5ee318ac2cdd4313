// No code may crash the compiler or the machine. It may only raise.

#include "core/error.h"
#include "smalltalk/program.h"

#include <QDeadlineTimer>

using namespace pinwatch;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QString code = QString::fromUtf8(data, qsizetype(size));
    smalltalk::diagnose(code, {.slots = {"value", "state"}, .assignable = {"state"}, .prefixes = {"start"}});
    const QDeadlineTimer patience(20);
    try {
        smalltalk::evaluateAndPrint(code, [&] {
            if (patience.hasExpired())
                throw Interrupted();
        });
    } catch (const Error &) {
        return 0;
    } catch (const Interrupted &) {
        return -1; // Keeps endless loops out of the corpus
    }
    return 0;
}
