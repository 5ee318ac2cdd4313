#include "editor/forms/import_dialog.h"
#include "editor/plots/time_plot.h"
#include "editor/window/run_workspace.h"
#include "editor/window/suggestion_review.h"
#include "editor/window/suite_files.h"
#include "suite/arrangement.h"
#include "window_fixture.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>

using namespace pinwatch;
using namespace pinwatch::test;

class SuggestingTest : public QObject {
    Q_OBJECT

    static QString writeStroke(const WindowFixture &editor, const QString &name, int number, double extra = 0)
    {
        QByteArray text = "time,force (kN)\n";
        for (int row = 0; row < 100; ++row)
            text += fill("%1,%2\n", row, 50 * std::sin(row / 32.0) + (row * 7 + number * number) % 11 / 10.0 + extra)
                        .toUtf8();
        return editor.folder.write(name, text);
    }

    /// As a file dialog takes several.
    static QString goodFiles(const WindowFixture &editor, double extraOfLast = 0)
    {
        QStringList files;
        for (int number = 0; number < 10; ++number)
            files.append('"' + writeStroke(editor, fill("good/%1.csv", number), number, number == 9 ? extraOfLast : 0) +
                         '"');
        return files.join(' ');
    }

    static QListWidget *checksOnceRead(WindowFixture &editor)
    {
        const auto list = [&] { return editor.shown<QListWidget>(*editor.window, "checks"); };
        return becomesTrue(list) ? list() : nullptr;
    }

    static bool finishes(WindowFixture &editor)
    {
        return becomesTrue([&] { return editor.window->run().session().result() != nullptr; });
    }

private Q_SLOTS:
    void goodFilesLeadToACaughtFault()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "Make a test from good runs"));
        QVERIFY(editor.chooseInFileDialog(goodFiles(editor)));
        QListWidget *checks = checksOnceRead(editor);
        QVERIFY(checks);
        QCOMPARE(checks->count(), 5);
        const TimePlot *plot = editor.shown<TimePlot>(*checks->window());
        QVERIFY(plot && plot->plot().figure.band);
        QCOMPARE(plot->plot().figure.curves.size(), 10);

        checks->item(4)->setCheckState(Qt::Unchecked);
        QVERIFY(editor.clickButton(*checks->window(), "Use and Check Other Files…"));
        QCOMPARE(namesOf(editor.document().suite().diagrams.first().probes),
                 (QStringList{"duration", "pause", "force_range", "force_curve"}));
        QVERIFY(editor.window->isWindowModified());
        QVERIFY(editor.chooseInFileDialog(writeStroke(editor, "bad.csv", 3, 9)));
        QVERIFY(finishes(editor));
        QCOMPARE(named(editor.window->run().session().result()->cases.first().probes, "force_curve")->verdict,
                 Verdict::Failed);
    }

    void bothChoosersTakeAFolder()
    {
        WindowFixture editor;
        goodFiles(editor);
        editor.folder.write("good/README.md", "Ten strokes");
        writeStroke(editor, "today/unit 1/log.csv", 3);
        writeStroke(editor, "today/unit 2/log.csv", 3, 9);
        QVERIFY(editor.clickButton(*editor.window, "Make a test from good runs"));
        // Good and faulty runs must not be mixed.
        writeStroke(editor, "mixed/good/1.csv", 1);
        writeStroke(editor, "mixed/good/2.csv", 2);
        QVERIFY(editor.chooseInFileDialog(editor.folder.path("mixed")));
        QVERIFY(editor.shown<QLabel>(*editor.window, "outcome")->text().contains("holds only sub-folders"));
        QVERIFY(editor.chooseInFileDialog(editor.folder.path("good")));
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Use and Check Other Files…"));
        QVERIFY(editor.chooseInFileDialog("today"));
        QVERIFY(finishes(editor));
        QCOMPARE(editor.window->run().session().result()->verdict, Verdict::Failed);
        const QString heading = editor.shown<QLabel>(*editor.window, "checkedFiles")->text();
        QVERIFY2(heading.startsWith("Checked 2 files in ") && heading.endsWith("today"), qPrintable(heading));

        // The folder is still known on the next day.
        const QString path = editor.folder.path("stroke.pinwatch.yaml");
        QVERIFY(editor.window->files().saveTo(path));
        editor.window->openFile(path);
        editor.window->views().switchTo(View::Results);
        QVERIFY(editor.clickButton(*editor.window, "Run on Other Files…"));
        QCOMPARE(editor.shown<QFileDialog>(*editor.window)->directory().dirName(), "today");
    }

    void aDroppedFolderMakesATestWhoseOwnFileIsNamedAsSuch()
    {
        WindowFixture editor;
        goodFiles(editor);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.folder.path("good"))});
        QDragEnterEvent enter({99, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({99, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window.get(), &enter);
        QApplication::sendEvent(editor.window.get(), &drop);
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Use and Check Other Files…"));
        editor.shown<QFileDialog>(*editor.window)->reject();
        editor.window->views().switchTo(View::Design);
        QVERIFY(editor.clickButton(*editor.window, "Run"));
        QVERIFY(finishes(editor));
        const QLabel *heading = editor.shown<QLabel>(*editor.window, "checkedFiles");
        QVERIFY(heading && heading->text().startsWith("Only the suite's own file"));
        QVERIFY(editor.clickButton(*heading->parentWidget(), "Run on Other Files…"));
        QVERIFY(editor.shown<QFileDialog>(*editor.window));
    }

    void theReviewOffersReadingOptions()
    {
        WindowFixture editor;
        for (int number = 0; number < 3; ++number)
            editor.folder.write(fill("good/%1.csv", number), "time;force\n0;1,500\n1;2,500\n2;3,500\n");
        editor.window->openFiles({editor.folder.path("good")});
        QVERIFY(becomesTrue([&] { return editor.clickButton(*editor.window, "Reading Options…"); }));
        auto *dialog = editor.shown<ImportDialog>(*editor.window);
        QVERIFY(dialog);
        auto *decimal = editor.shown<QLineEdit>(*dialog, "decimal");
        QVERIFY(decimal);
        QTest::keyClicks(decimal, "comma");
        dialog->accept();
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Use These Checks"));
        QCOMPARE(editor.document().suite().diagrams.first().steps.first().with["decimal"].text(), "comma");
    }

    void aFarRunCanBeLeftOut()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "Make a test from good runs"));
        QVERIFY(editor.chooseInFileDialog(goodFiles(editor, 40)));
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Leave Out 9.csv"));
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Use These Checks"));
        const ViewedFile reference = Arrangement::from(editor.document().suite().arrangement).files.value(0);
        QVERIFY(reference.isReference && reference.file.contains("good/"));
        QVERIFY(finishes(editor));
        QCOMPARE(editor.window->run().session().result()->cases.size(), 9);
        QCOMPARE(editor.window->run().session().result()->verdict, Verdict::Success);
    }

    void anExistingDiagramGetsProbesInOneUndoStep()
    {
        WindowFixture editor("steps: {read: {block: recording.read, with: {file: good/0.csv, signals: [force]}}, "
                             "smooth: {block: signal.moving-average, with: {window: 3}, from: {in: read.force}}}");
        editor.document().select({stepPath("main", "smooth")});
        QMenu menu;
        editor.window->run().fillRunMenu(menu);
        const QList<QAction *> commands = menu.actions();
        const auto command = std::ranges::find(commands, "suggest", &QObject::objectName);
        QVERIFY(command != commands.end());
        (*command)->trigger();
        QVERIFY(editor.chooseInFileDialog(goodFiles(editor)));
        QVERIFY(checksOnceRead(editor));
        QVERIFY(editor.clickButton(*editor.window, "Use These Checks"));
        const Probe *range = named(editor.diagram().probes, "smooth_range");
        QVERIFY(range);
        QCOMPARE(range->pin.toString(), "smooth.out");
        QCOMPARE(range->settings["unit"].text(), "kN");
        QVERIFY(finishes(editor));
        QCOMPARE(editor.window->run().session().result()->verdict, Verdict::Success);
        editor.document().undoStack()->undo();
        QVERIFY(editor.document().suite().diagrams.first().probes.isEmpty());
    }
};

PINWATCH_TEST(SuggestingTest)

#include "suggesting_test.moc"
