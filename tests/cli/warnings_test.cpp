#include "results/warnings.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace pinwatch;

class WarningsTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;

    test::Called call(const QString &line) const { return test::callProgram(line.split(' '), m_folder.path()); }

    void writeSuite(const QByteArray &level, const QByteArray &moreItems = {}) const
    {
        m_folder.write("s.yaml", "pinwatch: 1\ndiagrams:\n  d:\n    steps:\n"
                                 "      s: {block: values.range, with: {from: 1, to: 3}}\n"
                                 "      say: {block: report.log, with: {in: loose <wire>, level: " +
                                     level +
                                     "}}\n    probes: {p: {pin: s.out, type: less, limit: 9}}\n"
                                     "plan:\n- {case: a, diagram: d}\n- {case: b, diagram: d}\n" +
                                     moreItems);
    }

private Q_SLOTS:
    void aSoundSuiteGetsNone()
    {
        writeSuite("note");
        const test::Called called = call("run s.yaml --strict --json r.json --junit r.xml --html r.html");
        QCOMPARE(called.exitCode, 0);
        const QString all = called.output + called.errors + m_folder.read("r.xml") + m_folder.read("r.html");
        QVERIFY2(!all.contains("warning", Qt::CaseInsensitive), qPrintable(all));
        QCOMPARE(QJsonDocument::fromJson(m_folder.read("r.json"))["warnings"], QJsonValue(QJsonArray()));
        QCOMPARE(call("validate s.yaml --strict").exitCode, 0);
    }

    void theyReachEveryReport_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line : {"run s.yaml", "record s.yaml --probe p --output t.yaml", "report 1.pwrun 2.pwrun"})
            QTest::newRow(line) << line;
    }

    void theyReachEveryReport()
    {
        QFETCH(QString, line);
        writeSuite("warning", "- {group: g, items: []}\n");
        call("run s.yaml --shard 1/2 --save 1.pwrun");
        call("run s.yaml --shard 2/2 --save 2.pwrun");
        const test::Called called = call(line + " --json r.json --junit r.xml --html r.html");
        QCOMPARE(called.exitCode, 0);
        VERIFY_CONTAINS(called.output, " with 3 warnings");
        VERIFY_CONTAINS(called.output, "warning: say: loose <wire>");
        VERIFY_CONTAINS(called.output, "warning: s.yaml:11:3: the group \"g\" has no items");
        const QJsonValue warnings = QJsonDocument::fromJson(m_folder.read("r.json"))["warnings"];
        QVERIFY(warnings[0]["case"].isNull());
        QCOMPARE(warnings[2]["case"].toString(), "b");
        const QString top = QString(m_folder.read("r.html")).section("<h2>Cases", 0, 0);
        for (const QString &report : {top, QString(m_folder.read("r.xml"))}) {
            VERIFY_CONTAINS(report, "has no items");
            VERIFY_CONTAINS(report, "say: loose &lt;wire&gt;");
        }
    }

    void strictKeepsThemFromPassing()
    {
        writeSuite("warning");
        const test::Called called = call("run s.yaml --strict --junit r.xml --save strict.pwrun");
        QCOMPARE(called.exitCode, 4);
        VERIFY_CONTAINS(called.output, "INCONCLUSIVE because of 2 warnings");
        VERIFY_CONTAINS(m_folder.read("r.xml"), "failures=\"1\"");
        VERIFY_CONTAINS(call("report strict.pwrun").output, "INCONCLUSIVE because of 2 warnings");
        QCOMPARE(call("run s.yaml --save lax.pwrun").exitCode, 0);
        QCOMPARE(call("report lax.pwrun --strict").exitCode, 4);
        QCOMPARE(call("record s.yaml --probe p --strict").exitCode, 4);
        QVERIFY(!m_folder.read("s.yaml").contains("learned"));
        writeSuite("note", "- {group: g, items: []}\n");
        QCOMPARE(call("validate s.yaml --strict").exitCode, 4);
    }

    void aVariableInAnyReportPathIsUsed()
    {
        writeSuite("note", "variables: {lot: a}\n");
        const QString line = "run s.yaml --strict --set lot=7";
        QCOMPARE(call(line + " --json r.json").exitCode, 4);
        QCOMPARE(call(line + " --json r.json --json {lot}.json").exitCode, 0);
        QCOMPARE(call(line + " --json {lot}.json --json r.json").exitCode, 0);
    }

    void anAttemptThatDoesNotCountKeepsItsWarnings()
    {
        const LogEntry early{0, "s", "early", true};
        const LogEntry always{0, "s", "always", true};
        const CaseResult result{.log = {always}, .attempts = {{.log = {early, always}}, {.log = {always}}}};
        const QList<RunWarning> warnings = warningsOf(result);
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(warnings[0].sentence(), "s: early");
        QCOMPARE(warnings[1].sentence(), "s: always (2 times)");
    }

    void aFullLogDropsNone()
    {
        const QString steps = "s: {block: values.range, with: {from: 1, to: 10005}}, "
                              "chat: {block: report.log, from: {in: s.out}, with: {level: %1}}, "
                              "late: {block: report.log, enable: s/done, with: {in: x, level: %2}}";
        QCOMPARE(warningsOf(test::runDiagram(fill(steps, "note", "note"))).size(), 0);
        for (const char *chatter : {"note", "warning"})
            QCOMPARE(warningsOf(test::runDiagram(fill(steps, chatter, "warning"))).last().sentence(), "late: x");
    }
};

PINWATCH_TEST(WarningsTest)
#include "warnings_test.moc"
