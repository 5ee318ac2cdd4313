#include "engine/block.h"
#include "probes/check.h"
#include "support/running.h"
#include "support/test_registry.h"

#include <QTemporaryDir>

#include <sys/resource.h>

using namespace pinwatch;

namespace {

/// Where memory runs out, and how often it is still to.
struct Shortage {
    QString place;
    int times = 0;
    int teardowns = 0;

    void reach(const QString &here)
    {
        if (here == place && times-- > 0)
            throw std::bad_alloc();
    }
};

Shortage shortage;

class HungryCheck : public Cloning<HungryCheck, Check> {
    void configure(const Settings &, const Settings &) override { shortage.reach("configure"); }
    void see(const Sample &, Findings &) override { shortage.reach("see"); }
    void endCase(Findings &) override { shortage.reach("end"); }
};

struct HungryListener : RunListener {
    void caseFinished(const CaseResult &result) override { shortage.reach("finished " + result.name); }
};

} // namespace

/// What becomes of a run when the system has no more memory or threads for it.
class NoRoomTest : public QObject {
    Q_OBJECT

    static Catalog hungryCatalog()
    {
        Catalog catalog = standardCatalog();
        catalog.add(ProbeDescription{{.name = "hungry"}}, ProbeMaker{std::make_shared<HungryCheck>()});
        catalog.add(BlockDescription{{.name = "work"}, {{"out"}}}, makerOf([](Firing &firing) {
                        shortage.reach("step");
                        firing.write(0, 1);
                    }));
        catalog.add(BlockDescription{{.name = "off"}}, makerOf([](Firing &) {
                        shortage.reach("teardown");
                        ++shortage.teardowns;
                    }));
        return catalog;
    }

    /// The exit code of the program, with that many megabytes of addresses; -1 after a crash or a hang.
    static int runWithin(rlim_t megabytes, const QTemporaryDir &folder, const QByteArray &suite,
                         const QStringList &more)
    {
        QFile file(folder.filePath("s.pinwatch.yaml"));
        if (!file.open(QIODevice::WriteOnly) || file.write("pinwatch: 1\n" + suite) < 0)
            return -1;
        file.close();
        QProcess process;
        process.setChildProcessModifier([megabytes] {
            const rlimit limit{megabytes << 20, megabytes << 20};
            ::setrlimit(RLIMIT_AS, &limit);
        });
        process.start(test::programPath(), QStringList{"run", file.fileName()} + more);
        return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private Q_SLOTS:
    void teardownsRunWhereverMemoryRunsOut()
    {
        const Catalog catalog = hungryCatalog();
        const LoadedSuite loaded = parseSuite(R"(pinwatch: 1
diagrams:
  d: {steps: {s: {block: work}}, probes: {p: {pin: s.out, type: hungry}}}
  off: {steps: {s: {block: "off"}}}
plan: [{group: g, teardown: "off", items: [{case: c, diagram: d, teardown: "off"}]}, {case: other}])",
                                              "test", catalog);
        for (const int jobs : {1, 2}) {
            for (const QString place : {"configure", "step", "see", "end", "teardown"}) {
                shortage = {place, 1};
                RunControl control;
                const RunResult run = runSuite(*loaded.suite, catalog, {.jobs = jobs}, control, {});
                QCOMPARE(place + ": " + run.cases[0].message, place + ": out of memory");
                QCOMPARE(run.verdict, Verdict::Error);
                QCOMPARE(shortage.teardowns, 2);
            }
            shortage = {"finished c", 1};
            RunControl control;
            HungryListener listener;
            QVERIFY_THROWS_EXCEPTION(std::bad_alloc,
                                     runSuite(*loaded.suite, catalog, {.jobs = jobs}, control, {&listener}));
            QCOMPARE(shortage.teardowns, 2);
        }
    }

    void jobsShareTheThreadsThatTheSystemGrants()
    {
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
        QSKIP("A sanitizer needs more addresses than the limit leaves");
#endif
#endif
        const QByteArray suite = "diagrams: {d: {steps: {s: {block: flow.delay, with: {seconds: 0.01}}}, probes: "
                                 "{p: {pin: s.out, type: any-value}}}}\nplan: [{case: c, diagram: d, each: [" +
                                 QByteArray("{v: 1}, ").repeated(100) + "]}]";
        QCOMPARE(runWithin(1024, QTemporaryDir(), suite, {"--jobs", "64"}), 0);
    }
};

PINWATCH_TEST(NoRoomTest)
#include "no_room_test.moc"
