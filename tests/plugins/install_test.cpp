#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

/// Does what the author of a plugin does: installs Pinwatch, builds the sample against that, and uses it.
class InstallTest : public QObject {
    Q_OBJECT

    /// All that the program prints, and then its exit code.
    QString call(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool hasEnded = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
        return process.readAll() + fill("\nexit %1.", hasEnded ? process.exitCode() : -1);
    }

    QString callInstalled(const QStringList &arguments) const
    {
        return call(m_folder.path("moved here/bin/pinwatch-cli"), arguments);
    }

    ScratchFolder m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        const QString build = QCoreApplication::applicationDirPath() + "/../..";
        for (const char *component : {"Headless", "Development"}) {
            VERIFY_CONTAINS(
                call("cmake", {"--install", build, "--prefix", m_folder.path("prefix"), "--component", component}),
                "exit 0.");
        }
        QVERIFY(QDir(m_folder.path()).rename("prefix", "moved here"));
        VERIFY_CONTAINS(call("cmake", {"-G", "Ninja", "-S", sourcePath("plugins/sample"), "-B", "sample",
                                       "-DCMAKE_PREFIX_PATH=" + m_folder.path("moved here")}),
                        "exit 0.");
        VERIFY_CONTAINS(call("cmake", {"--build", "sample", "--target", "install"}), "exit 0.");
    }

    void listsTheSample() { VERIFY_CONTAINS(callInstalled({"list", "blocks"}), "sample.fahrenheit"); }

    void hasTheShippedPlugins()
    {
        VERIFY_CONTAINS(callInstalled({"inspect", m_folder.write("a.mf4", "text")}), "no ASAM MDF file");
    }

    void runsAllPartsOfTheSample()
    {
        m_folder.write("s.pinwatch.yaml", R"(pinwatch: 1
devices: {tally: {type: sample.counter}}
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: a.u8, signals: [level], byte-rate: 10}}
      convert: {block: sample.fahrenheit, from: {in: read.level}}
      count: {block: sample.count, with: {device: tally}}
    probes:
      even: {pin: read.level, type: sample.even}
      boiling: {pin: convert.out, type: in-interval, min: 212, max: 214}
      first: {pin: count.out, type: in-interval, min: 1, max: 1}
plan: [{case: c, diagram: d}]
)");
        m_folder.write("a.u8", QByteArray(2, 100));
        VERIFY_CONTAINS(callInstalled({"run", "s.pinwatch.yaml"}), "exit 0.");
        m_folder.write("a.u8", QByteArray(2, 101));
        const QString failed = callInstalled({"run", "s.pinwatch.yaml"});
        VERIFY_CONTAINS(failed, "expected an even integer");
        VERIFY_CONTAINS(failed, "exit 1.");
    }
};

PINWATCH_TEST(InstallTest)
#include "install_test.moc"
