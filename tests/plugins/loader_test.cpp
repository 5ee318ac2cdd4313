#include "recordings/recording.h"
#include "runner/plugin.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class LoaderTest : public QObject {
    Q_OBJECT

    static QByteArray fixture()
    {
        QFile file(QCoreApplication::applicationDirPath() + "/fixture.so");
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Returns the problems, one to a line.
    QString load(const QString &path)
    {
        qputenv("PINWATCH_PLUGIN_PATH", path.toUtf8());
        Diagnostics problems;
        m_catalog = standardCatalog(&problems);
        QStringList lines;
        for (const Diagnostic &problem : std::as_const(problems))
            lines.append(problem.toString());
        return lines.join('\n');
    }

    bool hasFixture() const { return m_catalog.find<BlockDescription>("fixture.block") != nullptr; }

    Catalog m_catalog;

private Q_SLOTS:
    void cleanup()
    {
        qunsetenv("PINWATCH_PLUGIN_PATH");
        qunsetenv("FIXTURE_MISTAKE");
    }

    void addsAfterWhatIsBuiltIn()
    {
        const ScratchFolder folder;
        folder.write("a.so", fixture());
        QCOMPARE(load(folder.path() + "::" + folder.path() + '/'), "");
        QCOMPARE(m_catalog.names(Family::Block).first(), "recording.read");
        QCOMPARE(m_catalog.names(Family::Block).last(), "fixture.block");
        QVERIFY(findParameter(m_catalog.find<BlockDescription>("recording.read")->parameters, "gain"));
    }

    void shippedReadersGiveWay()
    {
        const ScratchFolder folder;
        folder.write("a.so", fixture());
        qputenv("FIXTURE_MISTAKE", "none, but older than the shipped readers");
        QCOMPARE(load(folder.path()), "");
        const auto errorAt = [&](const QString &name, const QByteArray &content) {
            return errorOf([&] { openRecording(m_catalog, folder.write(name, content), {}); });
        };
        QCOMPARE(errorAt("a.wav", "RIFF....WAVEfmt "), "the fixture has it");
        QCOMPARE(errorAt("a.mf4", "MDF     4.10"), "the fixture has it");
        VERIFY_CONTAINS(errorAt("a.dat", "MDF     4.10"), "the file ends within its identification");
        QVERIFY(m_catalog.find<ReaderDescription>("mdf")->extensions.contains("fix"));
        const Parameters &keys = m_catalog.find<BlockDescription>("recording.read")->parameters;
        QCOMPARE(findParameter(keys, "sheet")->type, Type::Integer);
    }

    void leavesOutAFaultyPluginWhole_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("name") << "\"script\" is defined twice";
        QTest::newRow("maker") << "\"fixture.device\" was added without a DeviceMaker";
        QTest::newRow("extension") << "the reader \"bare\" names no file extension";
        QTest::newRow("group") << "the reader option \"group\" already has another meaning";
        QTest::newRow("option") << "the reader option \"separator\" already has another meaning";
        QTest::newRow("exception") << "no licence";
        QTest::newRow("number") << "it threw something that is no std::exception";
    }

    void leavesOutAFaultyPluginWhole()
    {
        QFETCH(QString, cause);
        const ScratchFolder folder;
        folder.write("a.so", fixture());
        qputenv("FIXTURE_MISTAKE", QTest::currentDataTag());
        VERIFY_CONTAINS(load(folder.path()), "/a.so: warning: this plugin is left out: " + cause);
        QVERIFY(!hasFixture());
        QVERIFY(!m_catalog.find<ReaderDescription>("fixture"));
        QVERIFY(!findParameter(m_catalog.find<BlockDescription>("recording.read")->parameters, "gain"));
        QVERIFY(!m_catalog.find<BlockDescription>("script")->title.isEmpty());
    }

    void goesOnAfterFilesThatDoNotLoad()
    {
        const ScratchFolder folder;
        folder.write("a.so", "no library");
        folder.write("b.so", fixture().replace(PINWATCH_PLUGIN_IID, "org.pinwatch.Plugin/0"));
        QFile::link(folder.path("gone"), folder.path("c.so"));
        folder.write("d.so", fixture());
        folder.write("e.so", fixture());
        const QStringList problems = load(folder.path()).split('\n');
        QCOMPARE(problems.size(), 4);
        VERIFY_CONTAINS(problems[0], "/a.so: warning");
        VERIFY_CONTAINS(problems[1], "built for the interface org.pinwatch.Plugin/0, and this Pinwatch has");
        VERIFY_CONTAINS(problems[2], "/c.so: warning");
        VERIFY_CONTAINS(problems[3], "/e.so: warning: this plugin is left out: \"fixture.block\" is defined twice");
        QVERIFY(hasFixture());
    }

    void neverLoadsFromTheWorkingFolder()
    {
        const ScratchFolder folder;
        folder.write("a.so", fixture());
        folder.write("plugins/a.so", fixture());
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        QCOMPARE(load(":"), "");
        QVERIFY(!hasFixture());
        VERIFY_CONTAINS(load("plugins"), "\"plugins\" in PINWATCH_PLUGIN_PATH is not an absolute path");
        QVERIFY(!hasFixture());
    }

    void namesAMissingFolder()
    {
        const ScratchFolder folder;
        VERIFY_CONTAINS(load(folder.path("gone")), "gone\" in PINWATCH_PLUGIN_PATH is no folder");
    }
};

PINWATCH_TEST(LoaderTest)
#include "loader_test.moc"
