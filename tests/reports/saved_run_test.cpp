#include "reports/full_run.h"
#include "results/record_fields.h"
#include "store/database.h"
#include "store/saved_run.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

struct Anything {
    template <class T> operator T() const { qFatal("only its type is used"); }
};

template <class Aggregate, class... Members> constexpr int memberCount()
{
    if constexpr (requires { Aggregate{Members()..., Anything()}; })
        return memberCount<Aggregate, Members..., Anything>();
    else
        return sizeof...(Members);
}

/// Spells a result out member by member, and notes a type that has more members than the saved run knows of.
struct Spelling {
    QString text;
    QStringList incomplete;

    template <class T> void operator()(const char *name, T &it)
    {
        text += fill("%1(", name);
        if constexpr (std::is_enum_v<T>) {
            text += QString::number(int(it));
        } else if constexpr (std::same_as<T, Series>) {
            it.forEach([&](const Sample &sample) { text += printString(Array{sample.time, sample.value}); });
        } else if constexpr (std::same_as<T, QByteArray> || std::same_as<T, QDateTime>) {
            text += QVariant(it).toString();
        } else if constexpr (std::convertible_to<T, Value>) {
            text += printString(it);
        } else if constexpr (requires { it.has_value(); }) {
            if (it)
                (*this)("some", *it);
        } else if constexpr (std::ranges::range<T>) {
            for (auto &each : it)
                (*this)("item", each);
        } else {
            // A saved run lists every attempt, and is never judged again: unlistedAttempts and diagramTraces.
            int known = std::same_as<T, CaseResult> ? 2 : 0;
            const auto visit = [&](const char *field, auto &member) { ++known, (*this)(field, member); };
            saved::fields(it, visit);
            if constexpr (std::is_aggregate_v<T>)
                incomplete += known == memberCount<T>() ? QStringList() : QStringList(typeid(T).name());
        }
        text += ')';
    }
};

Spelling spelled(RunResult run)
{
    Spelling spelling;
    spelling("run", run);
    return spelling;
}

RunInfo threeCases()
{
    return {.suiteText = "pinwatch: 1", .caseNames = {"a", "b", "c"}, .caseIndices = {0, 1, 2}};
}

} // namespace

class SavedRunTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    const QString m_path = m_folder.path("r.pwrun");

private Q_SLOTS:
    void init() { QFile::remove(m_path); }

    void everyMemberOfAResultHasAField() { QCOMPARE(spelled(fullRun()).incomplete, QStringList()); }

    void losesNothing()
    {
        saveRun(fullRun(), m_path);
        QCOMPARE(spelled(openSavedRun(m_path)).text, spelled(fullRun()).text);
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), {"r.pwrun"});
    }

    void opensFormatOne()
    {
        QVERIFY(QFile::copy(sourcePath("tests/reports/format-1.pwrun"), m_path));
        QCOMPARE(spelled(openSavedRun(m_path)).text, spelled(fullRun()).text);
    }

    void aRunOnSeveralThreadsIsSavedAsItEnds()
    {
        // A probe that only records has its case amended after the case has finished.
        const Suite suite = suiteOf(R"(
diagrams:
  d: {steps: {s: {block: values.range, with: {from: 1, to: 9000}}}, probes: {p: {pin: s.out, type: less, limit: 8999}}}
  e: {steps: {s: {block: values.range, with: {from: 1, to: 3}}}, probes: {q: {pin: s.out, type: less, mode: recording}}}
plan: [{case: c, diagram: d, each: [{n: 1}, {n: 2}, {n: 3}]}, {case: late, diagram: e}])");
        SavedRunWriter writer(m_path);
        const RunResult result = run(suite, {.keep = KeptSamples::Samples, .jobs = 3}, {&writer});
        QCOMPARE(writer.failure(), "");
        const RunResult opened = openSavedRun(m_path);
        QCOMPARE(opened.cases[2].probes[0].samples.size(), 9000);
        QCOMPARE(opened.cases[3].verdict, Verdict::Inconclusive);
        QCOMPARE(spelled(opened).text, spelled(result).text);
    }

    void whatIsNotFinishedIsNeverAPass()
    {
        SavedRunWriter writer(m_path);
        writer.runStarted(threeCases());
        writer.caseFinished({.index = 1, .name = "b", .verdict = Verdict::Success});
        const RunResult early = openSavedRun(m_path);
        QCOMPARE(namesOf(early.cases), threeCases().caseNames);
        QCOMPARE(early.cases[0].verdict, Verdict::Inconclusive);
        QCOMPARE(early.cases[1].verdict, Verdict::Success);
        for (const int index : {0, 2})
            writer.caseFinished({.index = index, .verdict = Verdict::Success});
        QCOMPARE(openSavedRun(m_path).verdict, Verdict::Inconclusive);
        QVERIFY(openSavedRun(m_path).wasStopped);
    }

    void aRunThatDoesNotStartLeavesTheFileAlone()
    {
        m_folder.write("r.pwrun", "earlier");
        QCOMPARE(SavedRunWriter(m_path).failure(), "");
        QCOMPARE(m_folder.read("r.pwrun"), "earlier");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), {"r.pwrun"});
    }

    void twoRunsAtOnePathDoNotMix()
    {
        SavedRunWriter first(m_path);
        first.runStarted(threeCases());
        SavedRunWriter second(m_path);
        second.runStarted(threeCases());
        first.caseFinished({.index = 0, .verdict = Verdict::Success});
        first.runFinished({threeCases()});
        VERIFY_CONTAINS(first.failure(), "cannot write");
        QCOMPARE(openSavedRun(m_path).cases[0].verdict, Verdict::Inconclusive);
    }

    void aReaderThatHoldsOnCostsNoCase()
    {
        SavedRunWriter writer(m_path);
        writer.runStarted(threeCases());
        writer.caseFinished({.index = 0, .verdict = Verdict::Success});
        saved::Database reader(m_path);
        reader.execute("BEGIN");
        QCOMPARE(reader.execute("SELECT count(*) FROM cases"), {"1"});

        writer.caseFinished({.index = 1, .verdict = Verdict::Failed});
        QCOMPARE(openSavedRun(m_path).cases[0].verdict, Verdict::Success);
        QCOMPARE(openSavedRun(m_path).cases[1].verdict, Verdict::Failed);
        writer.caseFinished({.index = 2, .verdict = Verdict::Success});
        writer.runFinished({threeCases()});
        QCOMPARE(writer.failure(), "");
        QVERIFY(!openSavedRun(m_path).wasStopped);
        QCOMPARE(reader.execute("SELECT count(*) FROM cases"), {"1"});
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), {"r.pwrun"});
    }

    void troubleIsNamed_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 2"
                               << "newer Pinwatch: it has format 2";
        QTest::newRow("foreign") << "PRAGMA application_id = 0"
                                 << "is not a run saved by Pinwatch";
        QTest::newRow("lost case") << "DELETE FROM cases"
                                   << "is missing";
        QTest::newRow("lost samples") << "DELETE FROM blobs"
                                      << "is missing";
        QTest::newRow("changed case") << "UPDATE cases SET record = substr(record, 2)"
                                      << "not as it was written";
        QTest::newRow("changed samples") << "UPDATE blobs SET bytes = x'00000000'"
                                         << "not as it was written";
    }

    void troubleIsNamed()
    {
        QFETCH(QString, change);
        QFETCH(QString, message);
        saveRun(fullRun(), m_path);
        saved::Database(m_path).execute(change);
        VERIFY_CONTAINS(errorOf([&] { openSavedRun(m_path); }), message);
    }

    void otherFilesAreRefused()
    {
        VERIFY_CONTAINS(errorOf([&] { openSavedRun(m_path); }), "cannot read");
        QVERIFY(!QFile::exists(m_path));
        VERIFY_CONTAINS(errorOf([&] { openSavedRun(m_folder.write("r.pwrun", "")); }), "is not a run");
        saveRun(fullRun(), m_path);
        m_folder.write("r.pwrun", m_folder.read("r.pwrun").chopped(4096));
        VERIFY_CONTAINS(errorOf([&] { openSavedRun(m_path); }), "malformed");
    }
};

PINWATCH_TEST(SavedRunTest)
#include "saved_run_test.moc"
