#include "core/secrets.h"
#include "results/masking.h"
#include "results/traffic_log.h"
#include "support/scratch_folder.h"
#include "talking.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pinwatch::test {

class TrafficTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(const TrafficLog &log)
    {
        QStringList texts;
        for (const TrafficEntry &entry : log.entries())
            texts.append((entry.isSent ? "> " : "< ") + entry.text);
        return texts;
    }

private Q_SLOTS:
    void piecesBecomeWholeLines()
    {
        TrafficLog log;
        for (const QChar each : QString("up\nlogin: "))
            log.add(0, "a", false, QString(each));
        log.add(1, "a", true, u"root\n");
        log.add(2, "a", false, u"ro");
        log.add(3, "a", true, u"next\n");
        log.add(4, "a", false, u"ot\n# ");
        QCOMPARE(textsOf(log), QStringList({"< up\n", "< login: ", "> root\n", "< root\n", "> next\n", "< # "}));
    }

    void whatIsDroppedIsCountedAndSparesOtherDevices()
    {
        TrafficLog log;
        const QString flood = QString("123456789\n").repeated(3000) + QString(300'000, 'x');
        log.add(0, "loud", false, flood);
        log.add(1, "quiet", true, u"VOLT 1\n");
        log.add(2, "loud", false, flood + flood);
        qint64 kept = 0;
        qint64 dropped = 0;
        for (const TrafficEntry &entry : log.entries()) {
            kept += entry.device == "loud" ? entry.text.size() : 0;
            dropped += entry.droppedBefore;
        }
        QCOMPARE(kept + dropped, 3 * flood.size());
        QVERIFY(kept <= 500'000);
        QVERIFY(textsOf(log).contains("> VOLT 1\n"));
    }

    void secretsOfLibrariesAndStationsAreHidden()
    {
        qputenv("PINWATCH_TEST_OF_LIBRARY", "hunter2");
        qputenv("PINWATCH_TEST_OF_STATION", "hunter3");
        const ScratchFolder folder;
        folder.write("lib.pinwatch.yaml", R"(pinwatch: 1
variables: {first: {from-env: PINWATCH_TEST_OF_LIBRARY}, second: none}
devices: {board: {type: program, program: cat}}
diagrams:
  login:
    steps:
      a: {block: console.send, with: {device: board, text: {var: first}}}
      b: {block: console.send, with: {device: board, text: {var: second}}, enable: a/done}
      c: {block: console.expect, with: {device: board, pattern: never, fail: 'r3'}, enable: b/done}
)");
        folder.write("bench.yaml", "variables: {second: {from-env: PINWATCH_TEST_OF_STATION}}");
        folder.write("s.pinwatch.yaml", "pinwatch: 1\nuse: {lib: lib.pinwatch.yaml}\nvariables: {serial: A1}\n"
                                        "plan: [{case: c, diagram: lib.login}]");
        const Called done = callProgram({"run", "s.pinwatch.yaml", "--station", "bench.yaml", "--json", "r.json",
                                         "--html", "r.html", "--save", "r.pwrun", "--history", "h.db"},
                                        folder.path());
        QVERIFY2(done.exitCode == 1 && !(done.output + done.errors).contains("hunter"),
                 qPrintable(done.output + done.errors));
        QCOMPARE(QJsonDocument::fromJson(folder.read("r.json"))["cases"][0]["traffic"][0]["text"].toString(), "***\n");
        for (const char *name : {"r.json", "r.html", "r.pwrun", "h.db"})
            QVERIFY2(!folder.read(name).isEmpty() && !folder.read(name).contains("hunter"), name);

        noteSecret("PINWATCH_TEST_OF_LIBRARY");
        Progress running;
        running.traffic.append({.text = "hunter2\n"});
        QCOMPARE(masked(running).traffic.first().text, "***\n");
    }

    void itIsSavedAndReported()
    {
        const ScratchFolder folder;
        folder.write("s.pinwatch.yaml", R"(pinwatch: 1
devices: {supply: {type: scpi-simulator}}
diagrams:
  good: {steps: {s: {block: scpi.write, with: {device: supply, command: "DISP:TEXT 'fine'"}}}}
  bad: {steps: {s: {block: scpi.write, with: {device: supply, command: "<b>"}}}}
)");
        QCOMPARE(callProgram({"run", "s.pinwatch.yaml", "--save", "r.pwrun"}, folder.path()).exitCode, 3);
        callProgram({"report", "r.pwrun", "--json", "r.json", "--html", "r.html"}, folder.path());
        const QJsonArray traffic = QJsonDocument::fromJson(folder.read("r.json"))["cases"][1]["traffic"].toArray();
        QJsonObject first = traffic.at(0).toObject();
        QVERIFY(first.take("time").isDouble());
        QCOMPARE(first, QJsonObject({{"device", "supply"}, {"direction", "sent"}, {"text", "<b>\n"}}));
        QCOMPARE(traffic.last()["direction"].toString(), "received");
        QVERIFY(folder.read("r.html").contains("&lt;b&gt;</code>"));
        QVERIFY(!folder.read("r.html").contains("DISP:TEXT"));
    }
};

PINWATCH_TEST(TrafficTest)

} // namespace pinwatch::test

#include "traffic_test.moc"
