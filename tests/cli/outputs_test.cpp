// What the program writes must neither destroy a file nor leave one that misleads.

#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <sys/resource.h>
#include <unistd.h>

using namespace pinwatch;

class OutputsTest : public QObject {
    Q_OBJECT

    static constexpr QFile::Permissions ownerOnly =
        QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
    const QByteArray m_recording = "time,level,other\n0,1,5\n1,2,5\n";
    std::unique_ptr<test::ScratchFolder> m_folder;

    test::Called call(const QString &line) const { return test::callProgram(line.split(' '), m_folder->path()); }

    test::Called callWithRoomFor(rlim_t bytes, const QString &line) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setChildProcessModifier([limit = rlimit{bytes, bytes}] { setrlimit(RLIMIT_FSIZE, &limit); });
        process.start(test::programPath(), line.split(' '));
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    /// `step` runs after the recording has been read, and `moreCases` come first.
    void writeSuite(const QByteArray &step = {}, const QByteArray &moreCases = {}) const
    {
        m_folder->write("s.yaml",
                        "pinwatch: 1\nvariables: {site: A}\ndiagrams:\n  d:\n    steps:\n"
                        "      name: {block: values.constant, with: {value: wired.txt}}\n"
                        "      wired: {block: recording.read, from: {file: name.out}, with: {signals: [level]}}\n"
                        "      read: {block: recording.read, with: {file: log.txt, signals: [level]}}\n" +
                            (step.isEmpty() ? "" : "      last: {enable: wired/done, " + step + "}\n") +
                            "    probes: {p: {pin: read.level, type: less, limit: 9}}\nplan:\n" + moreCases +
                            "- {case: c, diagram: d}\n");
    }

    static QByteArray exportTo(const QByteArray &file)
    {
        return "- {case: e, signals: {level: {file: other.csv}}, analysis: [{kind: export, signals: [level], file: " +
               file + "}]}\n";
    }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<test::ScratchFolder>();
        for (const char *name : {"log.txt", "wired.txt", "other.csv"})
            m_folder->write(name, m_recording);
        writeSuite();
        QCOMPARE(call("run s.yaml --save old.run --junit A.xml --json A.json --html A.html").exitCode, 0);
    }

    void noResultTakesAnothersPlace_data()
    {
        QTest::addColumn<QString>("victim");
        const auto row = [](const char *line, const char *victim) { QTest::newRow(line) << victim; };
        row("record s.yaml --probe p --output log.txt", "log.txt");
        row("record s.yaml --probe p --output wired.txt", "wired.txt");
        row("record s.yaml --probe p --output old.run", "old.run");
        row("report old.run --html log.txt", "log.txt");
        row("report old.run --json wired.txt", "wired.txt");
        row("run s.yaml --html wired.txt", "wired.txt");
        row("run s.yaml --html old.run", "old.run");
        row("run s.yaml --junit other.csv", "other.csv");
        row("run s.yaml --json copy.yaml", "copy.yaml");
        row("run s.yaml --save soft", "log.txt");
        row("run s.yaml --json hard", "hard");
        row("run s.yaml --json new/../log.txt", "log.txt");
        row("inspect log.txt --json soft", "log.txt");
        row("inspect log.txt --json s.yaml", "s.yaml");
    }

    void noResultTakesAnothersPlace()
    {
        QFETCH(QString, victim);
        QVERIFY(QFile::link("log.txt", m_folder->path("soft")));
        QCOMPARE(::link(qPrintable(m_folder->path("log.txt")), qPrintable(m_folder->path("hard"))), 0);
        m_folder->write("copy.yaml", m_folder->read("s.yaml"));
        const QByteArray before = m_folder->read(victim);
        const test::Called called = call(QTest::currentDataTag());
        VERIFY_CONTAINS(called.errors, "cannot write");
        QVERIFY(called.exitCode == 2 || called.exitCode == 3);
        QCOMPARE(m_folder->read(victim), before);
    }

    void noStepDestroysWork_data()
    {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QByteArray>("moreCases");
        QTest::addColumn<QString>("victim");
        for (const QByteArray file : {"s.yaml", "old.run", "wired.txt"})
            QTest::newRow("write " + file)
                << "block: file.write, with: {in: x, file: ./" + file + "}" << QByteArray() << QString(file);
        QTest::newRow("append") << QByteArray("block: file.append, with: {in: x, file: s.yaml}") << QByteArray()
                                << "s.yaml";
        QTest::newRow("remove") << QByteArray("block: file.remove, with: {file: s.yaml}") << QByteArray() << "s.yaml";
        for (const QByteArray file : {"s.yaml", "old.run", "log.txt", "other.csv"})
            QTest::newRow("export " + file) << QByteArray() << exportTo(file) << QString(file);
    }

    void noStepDestroysWork()
    {
        QFETCH(QByteArray, step);
        QFETCH(QByteArray, moreCases);
        QFETCH(QString, victim);
        writeSuite(step, moreCases);
        const QByteArray before = m_folder->read(victim);
        const test::Called called = call(moreCases.isEmpty() ? "run s.yaml" : "run s.yaml --case e");
        VERIFY_CONTAINS(called.output, "cannot write");
        QCOMPARE(called.exitCode, 3);
        QCOMPARE(m_folder->read(victim), before);
    }

    void aSuiteMayReadWhatItExportsAgainAndAgain()
    {
        writeSuite({}, exportTo("log.txt"));
        QFile::remove(m_folder->path("log.txt"));
        QCOMPARE(call("run s.yaml").exitCode, 0);
        QCOMPARE(call("run s.yaml").exitCode, 0);
    }

    void noEarlierPassIsLeft_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("run s.yaml") << QByteArray("plan: [");
        QTest::newRow("record s.yaml") << QByteArray("plan: [");
        for (const char *line : {"run s.yaml --bogus", "run", "run s.yaml --set nothing=1", "run s.yaml --case nothing",
                                 "run s.yaml --html .", "report absent.pwrun"})
            QTest::newRow(line) << QByteArray();
    }

    void noEarlierPassIsLeft()
    {
        QFETCH(QByteArray, damage);
        m_folder->write("s.yaml", m_folder->read("s.yaml") + damage);
        const QByteArray savedRun = m_folder->read("old.run");
        QCOMPARE(::link(qPrintable(m_folder->path("A.xml")), qPrintable(m_folder->path("archived"))), 0);
        QVERIFY(call(QString(QTest::currentDataTag()) + " --save old.run --junit A.xml --json A.json --html A.html")
                    .exitCode > 1);
        for (const char *name : {"A.xml", "A.json", "A.html", "old.run"})
            QCOMPARE(m_folder->read(name), "");
        QCOMPARE(m_folder->read("old.run.earlier"), savedRun);
        VERIFY_CONTAINS(m_folder->read("archived"), "<testsuites");
    }

    void anEarlierReportIsFoundThroughVariables()
    {
        QCOMPARE(call("run s.yaml --jobs 0 --junit {site}.xml").exitCode, 2);
        QCOMPARE(m_folder->read("A.xml"), "");
        QCOMPARE(call("run absent.yaml --set site=A --html {site}.html").exitCode, 2);
        QCOMPARE(m_folder->read("A.html"), "");
    }

    void privateFilesStayPrivate()
    {
        const QStringList names{"old.run", "A.xml", "A.html", "s.yaml"};
        for (const QString &name : names)
            QVERIFY(QFile::setPermissions(m_folder->path(name), ownerOnly));
        QCOMPARE(call("record s.yaml --probe p --output t.yaml --save old.run --junit A.xml --html A.html").exitCode,
                 0);
        for (const QString &name : names + QStringList("t.yaml"))
            QCOMPARE(QFile::permissions(m_folder->path(name)), ownerOnly);
        QVERIFY(!QFile::exists(m_folder->path("old.run.earlier")));
    }

    void aLackOfRoomIsNamedAndCutsNothing()
    {
        for (const char *line : {"run s.yaml --junit A.xml", "run s.yaml --save old.run", "record s.yaml --probe p"}) {
            const QByteArray suite = m_folder->read("s.yaml");
            const test::Called called = callWithRoomFor(200, line);
            VERIFY_CONTAINS(called.errors, "File too large");
            QCOMPARE(called.exitCode, 3);
            QCOMPARE(m_folder->read("s.yaml"), suite);
        }
        QCOMPARE(m_folder->read("A.xml"), "");

        m_folder->write("out.txt", "first\n");
        for (const QByteArray block : {"file.write", "file.append"}) {
            writeSuite("block: " + block + ", with: {in: a line that is too long, file: out.txt}");
            VERIFY_CONTAINS(callWithRoomFor(10, "run s.yaml").output, "File too large");
        }
        writeSuite({}, exportTo("out.txt"));
        VERIFY_CONTAINS(callWithRoomFor(10, "run s.yaml").output, "File too large");
        QCOMPARE(m_folder->read("out.txt"), "first\n");
    }
};

PINWATCH_TEST(OutputsTest)
#include "outputs_test.moc"
