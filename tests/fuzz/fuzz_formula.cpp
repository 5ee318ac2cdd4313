// No formula may crash the compiler or the machine, whatever the units of its signals. It may only raise.

#include "core/error.h"
#include "smalltalk/formula.h"
#include "smalltalk/program.h"

#include <QDeadlineTimer>

#include <cstdlib>

using namespace pinwatch;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const smalltalk::Names names{
        .slots = {"time", "speed", "heat", "oil pressure", "gear", "unread"},
        .constants = {{"target", 50}, {"limit", "5 K"}, {"allowed", Array{1, "idle"}}},
        .prefixes = {"start", "mean", "previous"},
        .units = {{"time", "s"}, {"speed", "m/s"}, {"heat", "°C"}, {"oil pressure", "bar"}, {"gear", ""}}};
    const QString code = '=' + QString::fromUtf8(data, qsizetype(size));
    smalltalk::namesInFormula(code);
    for (const smalltalk::Problem &problem : smalltalk::diagnose(code, names)) {
        if (problem.offset < 0 || problem.length < 0 || problem.offset + problem.length > code.size())
            std::abort();
    }
    const QDeadlineTimer patience(20);
    try {
        smalltalk::Program program(code, names);
        Array slots{1.5, 20, std::nan(""), 80.5, "idle", 0};
        slots.resize(slots.size() + program.prefixed().size(), 2.5);
        program.run(slots, [&] {
            if (patience.hasExpired())
                throw Interrupted();
        });
    } catch (const Error &) {
        return 0;
    } catch (const Interrupted &) {
        return -1; // Keeps huge powers out of the corpus
    }
    return 0;
}
