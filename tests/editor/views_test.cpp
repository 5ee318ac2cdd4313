#include "window_fixture.h"

#include "editor/panels/block_palette.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "editor/window/results_view.h"

namespace pinwatch::test {
namespace {

const QByteArray probedLog = R"(steps:
  read: {block: recording.read, with: {file: good.csv, signals: [level]}}
probes:
  level: {pin: read.level, type: in-interval, min: 0, max: 5, unit: V})";

/// Maximised on a screen of that size, less a title bar.
void fillScreen(WindowFixture &editor, QSize screen)
{
    editor.window->resize(screen.width(), screen.height() - 20);
    QTest::qWait(50);
}

double shareOf(const QWidget *subject, QSize screen)
{
    return subject ? double(subject->width()) * subject->height() / screen.width() / screen.height() : 0;
}

QStringList scrollingSideways(const QWidget &window)
{
    QTest::qWait(50);
    QStringList names;
    for (const QAbstractItemView *view : window.findChildren<QAbstractItemView *>()) {
        if (view->isVisible() && view->horizontalScrollBar()->maximum() > 0)
            names.append(view->accessibleName());
    }
    return names;
}

bool runsOnce(WindowFixture &editor)
{
    editor.folder.write("good.csv", "time,level\n0,1\n1,2\n2,7\n");
    editor.press(Qt::Key_F5);
    return becomesTrue([&] { return editor.window->run().session().result(); });
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachViewGivesItsSubjectMostOfTheScreen_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("laptop") << QSize(1366, 768);
        QTest::newRow("desktop") << QSize(1920, 1080);
    }

    void eachViewGivesItsSubjectMostOfTheScreen()
    {
        QFETCH(QSize, screen);
        QByteArray diagram = probedLog;
        for (int number = 1; number < 50; ++number)
            diagram += "\n  a_long_name_" + QByteArray::number(number) + ": {pin: read.level, type: less, limit: 99}";
        WindowFixture editor(diagram);
        fillScreen(editor, screen);
        QVERIFY(runsOnce(editor));
        QVERIFY(editor.shown<TimePlot>(*editor.window));
        QCOMPARE(editor.window->size(), screen - QSize(0, 20));
        QCOMPARE_GE(shareOf(&editor.canvas(), screen), 0.6);
        QTRY_COMPARE(scrollingSideways(*editor.window), QStringList());

        editor.press(Qt::ALT | Qt::Key_3);
        QTRY_COMPARE(scrollingSideways(*editor.window), QStringList());
        // What one row does not need goes to the plot.
        QCOMPARE(editor.shown<QTableView>(*editor.window)->verticalScrollBar()->maximum(), 0);
        QCOMPARE_GE(shareOf(editor.shown<PlotStack>(*editor.window), screen), 0.25);
        for (int number = 0; number < 40; ++number)
            editor.folder.write(fill("night/%1.csv", number), "time,level\n0,1\n");
        editor.window->run().commands().checkFiles({editor.folder.path("night")});
        QVERIFY(becomesTrue([&] { return editor.window->run().session().result(); }));
        QTRY_COMPARE(scrollingSideways(*editor.window), QStringList());
        QCOMPARE_GE(shareOf(editor.window->run().resultsPanel(), screen), 0.6);

        editor.window->views().switchTo(View::Signals);
        QTRY_COMPARE(scrollingSideways(*editor.window), QStringList());
        QCOMPARE_GE(shareOf(editor.shown<PlotStack>(*editor.window), screen), 0.6);
    }

    void thePlotTheSelectionAndUndoCarryOver()
    {
        WindowFixture editor(probedLog);
        fillScreen(editor, {1366, 768});
        QVERIFY(runsOnce(editor));
        const auto *plot = editor.shown<TimePlot>(*editor.window);
        editor.type("max", "9");
        editor.press(Qt::ALT | Qt::Key_3);
        QCOMPARE(editor.window->views().current(), View::Results);
        QCOMPARE(editor.shown<TimePlot>(*editor.window), plot);
        QCOMPARE(editor.shown<QTableView>(*editor.window)->currentIndex().data(), "7 V");

        QTest::keyClick(editor.window->focusWidget(), Qt::Key_Delete);
        QTest::keyClick(editor.window->focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.window->views().current(), View::Results);
        QCOMPARE(editor.diagram().probes.value(0).settings["max"], Value(5));
        QTest::keyClick(editor.window->focusWidget(), Qt::Key_1, Qt::AltModifier);
        QCOMPARE(editor.window->focusWidget(), &editor.canvas());
        QCOMPARE(editor.document().selection(), {probePath("main", "level")});
        QCOMPARE(editor.shown<TimePlot>(*editor.window), plot);
    }

    void thePlotGivesWayWhenNoProbeIsSelected()
    {
        WindowFixture editor(probedLog);
        fillScreen(editor, {1366, 768});
        editor.press(Qt::ALT | Qt::Key_5);
        QVERIFY(editor.shown<BlockPalette>(*editor.window));
        QVERIFY(runsOnce(editor));
        QVERIFY(!editor.shown<BlockPalette>(*editor.window));
        editor.click(editor.header("read"));
        QVERIFY(editor.shown<BlockPalette>(*editor.window));
        editor.click(editor.badge("level"));
        QVERIFY(editor.shown<TimePlot>(*editor.window));
    }

    void recordingsDroppedOnTheResultsAreChecked()
    {
        WindowFixture editor(probedLog);
        editor.press(Qt::ALT | Qt::Key_3);
        editor.folder.write("night/b.csv", "time,level\n0,6\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.folder.write("a.csv", "time,level\n0,4\n")),
                      QUrl::fromLocalFile(editor.folder.path("night"))});
        auto *view = editor.shown<ResultsView>(*editor.window);
        QDragEnterEvent enter({99, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({99, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(view, &enter);
        QApplication::sendEvent(view, &drop);
        const RunSession &session = editor.window->run().session();
        QVERIFY(becomesTrue([&] { return session.result(); }));
        QCOMPARE(namesOf(session.result()->cases), QStringList({"main [a.csv]", "main [b.csv]"}));
        QCOMPARE(session.result()->verdict, Verdict::Failed);
        QVERIFY(editor.document().undoStack()->isClean());
    }

    void theWidthOfAColumnIsRemembered()
    {
        WindowFixture editor(probedLog);
        fillScreen(editor, {1366, 768});
        const int before = editor.canvas().width();
        QWidget *handle = editor.shown<QSplitter>(*editor.window, "design")->handle(2);
        QTest::mousePress(handle, Qt::LeftButton, {}, {1, 99});
        QTest::mouseMove(handle, {-99, 99});
        QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 99});
        QCOMPARE(editor.canvas().width(), before - 100);

        MainWindow next(editorCatalog());
        next.setWindowState({});
        next.resize(editor.window->size());
        next.show();
        next.openFile(editor.document().path());
        QTRY_COMPARE(editor.shown<CanvasView>(next)->width(), before - 100);
    }
};

PINWATCH_TEST(ViewsTest)

} // namespace pinwatch::test

#include "views_test.moc"
