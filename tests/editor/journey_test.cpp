#include "window_fixture.h"

#include "editor/canvas/step_adding.h"
#include "editor/forms/import_dialog.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "editor/window/examples.h"
#include "editor/window/lesson_review.h"
#include "editor/window/suite_files.h"
#include "suite/suite_file.h"

#include <QSignalSpy>

namespace pinwatch::test {

/// The main job, from the start page to the violation in the plot.
class JourneyTest : public QObject {
    Q_OBJECT

    /// Vibration between 0.20 and 0.22, which from `faultTime` on is 0.3 higher.
    static QString writePump(const WindowFixture &editor, const QString &name, int faultTime)
    {
        QByteArray text = "time;Current;Vibration\n";
        for (int time = 0; time < 600; ++time) {
            const double vibration = 0.2 + 0.005 * (time % 5) + (time >= faultTime ? 0.3 : 0);
            text += QByteArray::number(time) + ";2.1;" + QByteArray::number(vibration, 'f', 3) + '\n';
        }
        return editor.folder.write(name, text);
    }

    static bool runs(WindowFixture &editor, const QString &button)
    {
        const QSignalSpy finished(&editor.window->run().session(), &RunSession::finished);
        return editor.clickButton(*editor.window->findChild<QToolBar *>("toolBar"), button) &&
               becomesTrue([&] { return !finished.isEmpty(); });
    }

    static void tick(QListWidget &list, int row)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

private Q_SLOTS:
    void theCanvasHasTheKeyboardAfterAnImport()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "New suite"));
        editor.canvas().clearFocus();
        importRecording(editor.canvas(), writePump(editor, "good.csv", 1000), {});
        editor.shown<ImportDialog>(*editor.window)->accept();
        QCOMPARE(editor.window->focusWidget(), &editor.canvas());
    }

    void aGoodRunTeachesAndABadOneIsCaught()
    {
        WindowFixture editor;
        const QString good = writePump(editor, "good.csv", 1000);
        const QString bad = writePump(editor, "bad.csv", 400);
        QVERIFY(editor.clickButton(*editor.window, "New suite"));
        QCoreApplication::processEvents();

        editor.dropBlock(editorCatalog().find<BlockDescription>("recording.read")->title, {200, 150});
        QVERIFY(editor.clickButton(*editor.window, "Choose a File"));
        QVERIFY(editor.chooseInFileDialog(good));
        tick(*editor.field<QListWidget>("signals"), 1);
        QCOMPARE(Value(editor.step("read").with), Value(Settings{{"file", good}, {"signals", Array{"Vibration"}}}));

        const auto *interval = editorCatalog().find<ProbeDescription>("in-interval");
        QVERIFY(
            editor.chooseFromMenu(editor.output("read.Vibration"), {"Add Probe", interval->category, interval->title}));
        QCOMPARE(editor.diagram().probes, (QList<Probe>{{"Vibration", {"read", "Vibration"}, "in-interval"}}));

        QVERIFY(runs(editor, "Record"));
        QVERIFY(becomesTrue([&] { return editor.shown<LessonReview>(*editor.window); }));
        for (QAbstractButton *button : editor.shown<QDialogButtonBox>(*editor.window)->buttons()) {
            if (editor.shown<QDialogButtonBox>(*editor.window)->buttonRole(button) == QDialogButtonBox::AcceptRole) {
                QTest::mouseClick(button, Qt::LeftButton);
                break;
            }
        }
        const Settings learned = editor.diagram().probes[0].settings;
        QVERIFY(std::abs(learned["min"].toDouble() - 0.198) < 2e-4);
        QVERIFY(std::abs(learned["max"].toDouble() - 0.222) < 2e-4);
        const RunSession &session = editor.window->run().session();
        QVERIFY(runs(editor, "Run"));
        QCOMPARE(session.result()->verdict, Verdict::Success);

        editor.click(editor.header("read"));
        QVERIFY(editor.clickButton(*editor.window, "Choose a File"));
        QVERIFY(editor.chooseInFileDialog(bad));
        const NodeItem &node = *editor.canvas().diagramScene().node("read");
        QVERIFY(node.state().badges["Vibration"].isStale);
        QVERIFY(runs(editor, "Run"));
        QCOMPARE(session.result()->verdict, Verdict::Failed);
        QCOMPARE(session.result()->cases[0].probes[0].violations[0].index, 401);
        QVERIFY(node.state().badges["Vibration"] ==
                (BadgeState{Verdict::Failed, 200, false, "0.52", "0.198 to 0.222"}));

        editor.click(editor.badge("Vibration"));
        const auto *plot = editor.shown<TimePlot>(*editor.window);
        QVERIFY(plot);
        QCOMPARE(plot->plot().figure.marks.value(0).time, 400.0);

        QVERIFY(editor.window->files().saveTo(editor.folder.path("pump.pinwatch.yaml")));
        const LoadedSuite saved = loadSuite(editor.folder.path("pump.pinwatch.yaml"), editorCatalog());
        QVERIFY(saved.diagnostics.isEmpty());
        QVERIFY(!session.edits().touchAnything());
        QCOMPARE(saved.suite->diagrams[0].steps[0].with["file"], Value("bad.csv"));
        QCOMPARE(Value(saved.suite->diagrams[0].probes[0].settings), Value(learned));
    }

    void aDroppedRecordingBecomesAStepThroughItsPreview()
    {
        WindowFixture editor("steps: {}");
        editor.dropFile(writePump(editor, "logs/good.csv", 1000), {300, 200});
        const auto *dialog = editor.shown<ImportDialog>(*editor.window);
        QVERIFY(dialog);
        QCOMPARE(dialog->findChild<QTableWidget *>()->item(1, 2)->text(), "0.205");
        tick(*editor.shown<QListWidget>(*dialog), 0);
        QVERIFY(editor.clickButton(*dialog, "Add Step"));
        QCOMPARE(Value(editor.step("read").with),
                 Value(Settings{{"file", "logs/good.csv"}, {"signals", Array{"Vibration"}}}));
        QVERIFY(editor.undoesInOneStep());
    }

    void whatIsNoRecordingSaysWhyAndAddsNothing()
    {
        WindowFixture editor("steps: {}");
        editor.dropFile(editor.folder.write("empty.csv", ""), {300, 200});
        const auto *dialog = editor.shown<ImportDialog>(*editor.window);
        VERIFY_CONTAINS(editor.shown<QLabel>(*dialog, "problem")->text(), "empty.csv");
        QVERIFY(!editor.clickButton(*dialog, "Add Step"));
    }

    void theStartPageBeginsWithARecording()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "Start from a recording"));
        QVERIFY(editor.chooseInFileDialog(writePump(editor, "good.csv", 1000)));
        QTest::keyClick(editor.shown<ImportDialog>(*editor.window)->focusWidget(), Qt::Key_Return);
        QCOMPARE(editor.step("read").with["signals"].texts(), (QStringList{"Current", "Vibration"}));
    }

    void everyExampleOpensFromTheStartPageAsANewSuite()
    {
        const QStringList examples = QDir(":/examples").entryList({"*.pinwatch.yaml"});
        QVERIFY(!examples.isEmpty());
        for (const QString &example : examples) {
            WindowFixture editor;
            QVERIFY(editor.clickButton(*editor.window, example.section('.', 0, 0)));
            QVERIFY(!editor.document().suite().description.isEmpty());
            QCOMPARE(editor.document().path().isEmpty(), !QDir(":/examples").exists(example.section('.', 0, 0)));
            QVERIFY2(!hasErrors(editor.document().diagnostics()), qPrintable(example));
            QCOMPARE(exampleDescription(example), editor.document().suite().description);
        }
    }
};

PINWATCH_TEST(JourneyTest)

} // namespace pinwatch::test

#include "editor/canvas/step_adding.h"
#include "journey_test.moc"
