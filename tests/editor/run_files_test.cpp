#include "editor/plots/plot_stack.h"
#include "editor/window/saved_run_window.h"
#include "run_fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

void giveFileTo(RunFixture &editor, const char *command, const QString &name)
{
    editor.action(command)->trigger();
    auto *chooser = editor.dialog<QFileDialog>();
    chooser->findChild<QLineEdit *>("fileNameEdit")->setText(editor.folder.path(name));
    static_cast<QDialog *>(chooser)->accept();
    QCoreApplication::processEvents();
}

bool hasFinishedWithFile(RunFixture &editor)
{
    return becomesTrue([&] { return !editor.window.findChild<QProgressDialog *>(); });
}

} // namespace

class RunFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aSavedRunOpensWithItsPlots()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 8, max: 12"));
        QVERIFY(!editor.action("saveRun")->isEnabled());
        editor.writeLog("good.csv", 573);
        QVERIFY(editor.run());
        giveFileTo(editor, "saveRun", "bad");
        QVERIFY(hasFinishedWithFile(editor));
        editor.open("");
        giveFileTo(editor, "openRun", "bad.pwrun");
        QVERIFY(hasFinishedWithFile(editor));

        const Plot plot = editor.dialog<SavedRunWindow>()->findChild<PlotStack *>()->plots().value(0);
        QCOMPARE(plot.figure.curves.value(0).samples.size(), 1000);
        QCOMPARE(plot.figure.marks.value(0).time, 573);
        QVERIFY(!plot.isStale && plot.probePath.isEmpty());
        QVERIFY(editor.session().cases().isEmpty());
    }

    void aFileThatIsNoRunIsRefused()
    {
        RunFixture editor("");
        editor.folder.write("junk.pwrun", "junk");
        giveFileTo(editor, "openRun", "junk.pwrun");
        QVERIFY(hasFinishedWithFile(editor));
        QVERIFY(editor.dialog<QMessageBox>()->text().contains("junk.pwrun"));
    }

    void noExportReplacesARecording()
    {
        RunFixture editor(RunFixture::pumpSuite("type: less, limit: 20"));
        const QByteArray recording = editor.folder.read("good.csv");
        QVERIFY(editor.run());
        QVERIFY(QFile::link(editor.folder.path("good.csv"), editor.folder.path("link.html")));
        editor.action("exportReport")->trigger();
        editor.dialog<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        editor.dialog<QFileDialog>()->findChild<QLineEdit *>("fileNameEdit")->setText(editor.folder.path("link.html"));
        static_cast<QDialog *>(editor.dialog<QFileDialog>())->accept();
        QVERIFY(hasFinishedWithFile(editor));
        QCOMPARE(editor.folder.read("good.csv"), recording);
        QVERIFY(editor.dialog<QMessageBox>()->text().contains("a file that the suite uses"));
    }

    void exportsEachKindOfReport()
    {
        RunFixture editor(RunFixture::pumpSuite("type: less, limit: 10"));
        QVERIFY(editor.run());
        for (const auto &[name, content] :
             {std::pair{"a.html", "<html"}, {"a.xml", "<failure"}, {"a.json", "\"FAILED\""}}) {
            giveFileTo(editor, "exportReport", name);
            QVERIFY(hasFinishedWithFile(editor));
            QVERIFY2(editor.folder.read(name).contains(content), name);
        }
    }
};

PINWATCH_TEST(RunFilesTest)

} // namespace pinwatch::test

#include "run_files_test.moc"
