#include "core/expectation.h"
#include "core/files.h"
#include "probes/probe_types.h"
#include "reports/reference.h"
#include "suite/keys.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

/// Keeps the manual true: its generated pages are current, its whole suites pass, and its links lead somewhere.
class ManualTest : public QObject {
    Q_OBJECT

    static QString contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    }

    static QFileInfoList pages()
    {
        return QDir(test::sourcePath("docs")).entryInfoList({"*.md"}) << QFileInfo(test::sourcePath("README.md"));
    }

    /// Those of its headings, as GitHub spells them.
    static QStringList anchorsOf(const QString &path)
    {
        const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
        QStringList anchors;
        for (const QRegularExpressionMatch &each : heading.globalMatch(contentOf(path)))
            anchors.append(each.captured(1).toLower().remove(dropped).replace(' ', '-'));
        return anchors;
    }

    static void compareWithPage(const QString &name, const QString &title, const QString &body)
    {
        const QString path = test::sourcePath("docs/" + name);
        const QString text =
            fill("# %1\n\n<!-- Generated: PINWATCH_UPDATE_DOCS=1 scripts/test -->\n\n%2\n", title, body.trimmed());
        if (qEnvironmentVariableIsSet("PINWATCH_UPDATE_DOCS"))
            writeFile(path, text.toUtf8());
        QVERIFY2(contentOf(path) == text,
                 qPrintable(name + " is out of date; run PINWATCH_UPDATE_DOCS=1 scripts/test"));
    }

private Q_SLOTS:
    void theProbeReferenceIsCurrent()
    {
        Catalog builtIn;
        addProbeTypes(builtIn);
        compareWithPage(
            "probe-reference.md", "Probe reference",
            "Each [probe](probes.md) has a `pin`, a `type`, the parameters of its type, and these keys.\n\n" +
                referenceOf(probeKeys() + Parameters{againstKey()}) + referenceOf(Family::Probe, builtIn));
    }

    void theSuiteKeysAreCurrent()
    {
        compareWithPage("suite-keys.md", "Suite keys",
                        "[Suites](suites.md) explains the file that these keys are in.\n\n"
                        "## A step\n\nBeside `block`, `with`, `from`, `enable` and `cancel`:\n\n" +
                            referenceOf(stepKeys()) + "## Under `expect`\n\n" + referenceOf(expectParameter().fields) +
                            "## A case or group\n\nBeside `case`, `signals` and `analysis`; a group has `group` and "
                            "`items` instead, and no `diagram`.\n\n" +
                            referenceOf(planKeys(false)));
    }

    void wholeSuitesPass()
    {
        const QRegularExpression whole("```yaml\n(pinwatch: 1\n.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        const test::ScratchFolder folder;
        int count = 0;
        for (const QFileInfo &page : pages()) {
            for (const QRegularExpressionMatch &example : whole.globalMatch(contentOf(page.filePath()))) {
                // One that needs a file or would reach beyond this machine is not run, but must be free of mistakes.
                const bool needsMore = example.captured(1).contains(QRegularExpression("file:|devices:|url:|use:|://"));
                const test::Called called = test::callProgram(
                    {needsMore ? "validate" : "run", folder.write("s", example.captured(1).toUtf8())});
                QVERIFY2(called.exitCode == 0, qPrintable(page.fileName() + ": " + called.errors + called.output));
                ++count;
            }
        }
        QVERIFY(count >= 3);
    }

    void theReadmeListsEveryPage()
    {
        const QString table = contentOf(test::sourcePath("README.md")).section("\n## Manual\n", 1);
        QStringList unlisted = QDir(test::sourcePath("docs")).entryList({"*.md"});
        unlisted.removeIf([&](const QString &page) { return table.contains("(docs/" + page + ')'); });
        QCOMPARE(unlisted.join(", "), "");
    }

    void linksLeadSomewhere()
    {
        const QRegularExpression link(R"(\]\(([\w./-]+\.\w+)?(?:#([^)\s]+))?\))");
        QStringList broken;
        for (const QFileInfo &page : pages()) {
            for (const QRegularExpressionMatch &each : link.globalMatch(contentOf(page.filePath()))) {
                const QString target =
                    each.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(each.captured(1));
                const QString anchor = each.captured(2);
                if (!QFileInfo::exists(target) || (!anchor.isEmpty() && !anchorsOf(target).contains(anchor)))
                    broken.append(page.fileName() + ": " + each.captured());
            }
        }
        QCOMPARE(broken.join(", "), "");
    }
};

PINWATCH_TEST(ManualTest)
#include "manual_test.moc"
