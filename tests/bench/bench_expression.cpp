// Links: pinwatch_smalltalk
// Conditions beside the same functions in Lua 5.4, formulas beside their Smalltalk twins, and reading the end of a long
// array beside a short one.

#include "bench/measure.h"
#include "smalltalk/program.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

using namespace pinwatch;

namespace {

constexpr int calls = 5'000'000;

struct Timing {
    double nanoseconds = 0;
    long passed = 0;
};

Timing timeOurs(const char *code, Value values = {})
{
    smalltalk::Program program(code, {.slots = {"value", "values"}, .units = {{"value", "V"}}});
    std::array<Value, 2> slots{Value(), std::move(values)};
    const Checkpoint checkpoint = [] {};
    long passed = 0;
    const double seconds = bench::quickest(
        [&] {
            passed = 0;
            for (int i = 1; i <= calls; ++i) {
                slots[0] = i * 1e-5;
                passed += long(program.run(slots, checkpoint).isTrue());
            }
        },
        5);
    return {seconds / calls * 1e9, passed};
}

/// The loop is Lua's own, so no time goes into crossing from C.
Timing timeLua(const QString &lua, const char *expression)
{
    const QString script = QString("local abs = math.abs local function f(value) return %1 end "
                                   "local best, passed = math.huge, 0 "
                                   "for run = 1, 5 do local start = os.clock() passed = 0 "
                                   "for i = 1, %2 do if f(i * 1e-5) then passed = passed + 1 end end "
                                   "best = math.min(best, os.clock() - start) end print(best, passed)")
                               .arg(expression, QString::number(calls));
    QProcess process;
    process.start(lua, {"-e", script});
    process.waitForFinished(-1);
    const QList<QByteArray> printed = process.readAllStandardOutput().trimmed().split('\t');
    return {printed.first().toDouble() / calls * 1e9, printed.last().toLong()};
}

/// False if a formula and its twin disagree.
bool compareFormulas()
{
    const std::pair<const char *, const char *> twins[] = {
        {"= value < 25", "value < 25"},
        {"= value < 25000 mV", "value < 25"},
        {"= value * 1.8 + 32 < 100", "(value * 1.8) + 32 < 100"},
        {"= 10 V <= value <= 40 V", "value between: 10 and: 40"},
        {"= 10 < value < 40", "10 < value and: [value < 40]"},
        {"= abs(value - 20) < 5 or value in (1, 2)", "(value - 20) abs < 5 or: [#(1 2) includes: value]"},
        {"= if(value > 10, max(value, 30), -value) > 35",
         "(value > 10 ifTrue: [value max: 30] ifFalse: [value negated]) > 35"}};
    for (const auto &[formula, smalltalk] : twins) {
        const Timing ours = timeOurs(formula);
        const Timing twin = timeOurs(smalltalk);
        if (ours.passed != twin.passed) {
            std::printf("%s: %ld values passed, but %ld in Smalltalk\n", formula, ours.passed, twin.passed);
            return false;
        }
        constexpr double noise = 1.1;
        bench::printRatio(qPrintable(QString(formula) + " / Smalltalk"), ours.nanoseconds, twin.nanoseconds, noise,
                          "ns");
    }
    return true;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const char *lastValues = "(values last: 3) sum + (values at: values size) > values last";
    bench::printRatio("the last values of 5,000,000 / of 10", timeOurs(lastValues, Array(5'000'000, 1.0)).nanoseconds,
                      timeOurs(lastValues, Array(10, 1.0)).nanoseconds, 1.5, "ns");

    if (!compareFormulas())
        return 1;

    const QString lua = QStandardPaths::findExecutable("lua5.4");
    if (lua.isEmpty()) {
        std::puts("Skipped the comparison with Lua. To get it: sudo apt-get install lua5.4");
        return 0;
    }
    const std::pair<const char *, const char *> conditions[] = {
        {"value < 25", "value < 25"},
        {"value * 1.8 + 32 < 100", "value * 1.8 + 32 < 100"},
        {"value between: 10 and: 40", "value >= 10 and value <= 40"},
        {"(value - 20) abs < 5", "abs(value - 20) < 5"},
        {"value * 0.5 + 3 * value - 7 * value + 2 / 4 < 900",
         "((((value * 0.5 + 3) * value - 7) * value) + 2) / 4 < 900"},
        {"value * 2 + 1 > 10 and: [value * value / 3 < 500]", "value * 2 + 1 > 10 and value * value / 3 < 500"}};
    for (const auto &[smalltalk, inLua] : conditions) {
        const Timing ours = timeOurs(smalltalk);
        const Timing theirs = timeLua(lua, inLua);
        if (ours.passed != theirs.passed) {
            std::printf("%s: %ld values passed, but %ld in Lua\n", smalltalk, ours.passed, theirs.passed);
            return 1;
        }
        bench::printRatio(qPrintable(QString(smalltalk) + " / Lua 5.4"), ours.nanoseconds, theirs.nanoseconds, 1, "ns");
    }
}
