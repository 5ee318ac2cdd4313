#include "window_fixture.h"

#include "editor/canvas/auto_layout.h"
#include "editor/window/page_tabs.h"

#include <random>

namespace pinwatch::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    static constexpr const char *chain = "steps:\n"
                                         "  list: {block: values.list, with: {values: [1, 2]}}\n"
                                         "  add: {block: math.add, with: {b: {var: offset}}, from: {a: list.out}}\n"
                                         "  twice: {block: math.multiply, with: {b: 2}, from: {a: add.out}}\n"
                                         "probes:\n"
                                         "  sum: {pin: add.out, type: in-interval, min: 6, max: 7}\n"
                                         "  result: {pin: twice.out, type: sequence, values: [12, 14]}";
    static constexpr const char *placed = "variables: {offset: 5, unused: 1}\n"
                                          "layout: {main: {list: [0, 0], add: [260, 60], twice: [600, 20]}}";

    static QStringList selected(WindowFixture &editor)
    {
        QStringList nodes = editor.canvas().diagramScene().selectedParts().nodes;
        nodes.sort();
        return nodes;
    }

    static Verdict verdictOfRun(WindowFixture &editor)
    {
        const RunSession &session = editor.window->run().session();
        editor.press(Qt::Key_F5);
        return becomesTrue([&] { return session.result(); }) ? session.result()->verdict : Verdict::None;
    }

private Q_SLOTS:
    void aStepSnapsToTheGridUnlessShiftIsHeld()
    {
        WindowFixture editor(chain, placed);
        editor.drag(editor.header("add"), editor.header("add") + QPoint(23, 96));
        QCOMPARE(editor.step("add").position, QPointF(280, 160));
        QVERIFY(editor.undoesInOneStep());
        QCOMPARE(editor.canvas().diagramScene().node("add")->pos(), QPointF(260, 60));
        editor.drag(editor.header("add"), editor.header("add") + QPoint(23, 96), Qt::ShiftModifier);
        QCOMPARE(editor.step("add").position, QPointF(283, 156));
    }

    void aRubberBandSelectsWhatThenMovesTogether()
    {
        WindowFixture editor(chain, placed);
        editor.drag(editor.at({-20, -20}), editor.at({300, 100}));
        QCOMPARE(selected(editor), (QStringList{"add", "list"}));
        editor.drag(editor.header("list"), editor.header("list") + QPoint(0, 100));
        QCOMPARE(editor.step("add").position, QPointF(260, 160));
        QCOMPARE(editor.step("twice").position, QPointF(600, 20));
        QVERIFY(editor.undoesInOneStep());
        editor.press(Qt::CTRL | Qt::Key_Right);
        editor.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(editor.step("list").position, QPointF(40, 0));
        QVERIFY(editor.undoesInOneStep());
    }

    void aligningAndSpacing()
    {
        WindowFixture editor(chain, placed);
        editor.press(Qt::CTRL | Qt::Key_A);
        const auto command = [&](const QString &text) {
            editor.press(Qt::CTRL | Qt::Key_K);
            return editor.enterInPopup(text);
        };
        QVERIFY(command("align row"));
        QCOMPARE(editor.step("add").position, QPointF(260, 0));
        QVERIFY(editor.undoesInOneStep());
        QVERIFY(command("evenly across"));
        QCOMPARE(editor.step("add").position, QPointF(300, 60));
        QVERIFY(editor.undoesInOneStep());
        QVERIFY(command("align column"));
        const DiagramScene &scene = editor.canvas().diagramScene();
        QCOMPARE(scene.node("twice")->x(), 0.0);
        QVERIFY(scene.node("twice")->y() > scene.node("list")->box().bottom());
        QVERIFY(editor.undoesInOneStep());
    }

    void deletingAStepTakesItsWiresAndProbes()
    {
        WindowFixture editor(chain, placed);
        editor.click(editor.header("add"));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.wires(), QStringList());
        QCOMPARE(namesOf(editor.diagram().probes), QStringList{"result"});
        QVERIFY(editor.undoesInOneStep());
        QCOMPARE(selected(editor), QStringList{"add"});
    }

    void aDuplicateHasNamesAndWiresOfItsOwn()
    {
        WindowFixture editor(chain, placed);
        editor.click(editor.header("list"));
        editor.click(editor.header("add"), Qt::ControlModifier);
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(selected(editor), (QStringList{"add_2", "list_2"}));
        QVERIFY(editor.wires().contains("list_2.out > add_2.a"));
        QCOMPARE(named(editor.diagram().probes, "sum_2")->pin, (Pin{"add_2", "out"}));
        QVERIFY(editor.document().diagnostics().isEmpty());
        QVERIFY(editor.undoesInOneStep());
    }

    void stepsPastedInAnotherWindowBringWhatTheyNeed()
    {
        WindowFixture from("steps:\n"
                           "  read: {block: recording.read, with: {file: {var: log}, signals: [a]}}\n"
                           "  call: {block: diagram, with: {name: inner}, from: {x: read.a}}",
                           "  inner: {inputs: [x], probes: {x: {pin: input.x, type: equal, value: 1}}}\n"
                           "variables: {log: data/run.csv, unused: 1}");
        from.folder.write("data/run.csv", "time,a\n0,1\n1,1\n");
        from.press(Qt::CTRL | Qt::Key_A);
        from.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(from.diagram().steps.isEmpty());

        WindowFixture to("steps: {}");
        to.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(to.wires(), QStringList{"read.a > call.x"});
        QCOMPARE(to.document().suite().variables.names(), QStringList{"log"});
        QCOMPARE(verdictOfRun(to), Verdict::Success);
        QVERIFY(to.undoesInOneStep());

        QApplication::clipboard()->setText("a shopping list");
        to.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(to.window->statusBar()->currentMessage(), "no steps");
    }

    void referencesFollowARenaming()
    {
        WindowFixture editor(
            QByteArray(chain).replace("probes:", "  clear: {block: probe.reset, with: {probes: sum}}\nprobes:"),
            placed);
        editor.click(editor.header("add"));
        editor.press(Qt::Key_F2);
        QVERIFY(editor.enterInPopup("twice"));
        VERIFY_CONTAINS(editor.shown<QLabel>(*QApplication::activePopupWidget())->text(), "taken");
        QVERIFY(editor.enterInPopup("plus"));
        QCOMPARE(editor.wires(), (QStringList{"list.out > plus.a", "plus.out > twice.a"}));
        QCOMPARE(editor.diagram().probes[0].pin.step, "plus");
        QVERIFY(editor.undoesInOneStep());

        QVERIFY(editor.chooseFromMenu(editor.badge("sum"), {"Rename…"}));
        QVERIFY(editor.enterInPopup("total"));
        QCOMPARE(editor.step("clear").with["probes"], Value("total"));
        QVERIFY(editor.undoesInOneStep());
    }

    void aBadgesMenuSwitchesItsMode()
    {
        WindowFixture editor(chain, placed);
        QVERIFY(editor.chooseFromMenu(editor.badge("sum"), {"Inactive"}));
        QCOMPARE(editor.canvas().diagramScene().node("add")->look().badges[0].mode, ProbeMode::Inactive);
        QVERIFY(editor.undoesInOneStep());
    }

    void aSubDiagramGivesTheSameVerdicts()
    {
        WindowFixture editor(chain, placed);
        editor.click(editor.header("add"));
        editor.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(editor.wires(), (QStringList{"list.out > part.list", "part.add > twice.a"}));
        QCOMPARE(verdictOfRun(editor), Verdict::Success);
        QCOMPARE(editor.window->run().session().probeStatus("sum")->count, 2);
        editor.doubleClick(editor.header("part"));
        QCOMPARE(editor.wires(), (QStringList{"add.out > (outputs).add", "input.list > add.a"}));
        QVERIFY(editor.undoesInOneStep());
        QCOMPARE(editor.diagram().name, "main");
    }

    void theResultAtTheEndOfAChainBecomesAnOutput()
    {
        WindowFixture editor(chain, placed);
        editor.click(editor.header("add"));
        editor.click(editor.header("twice"), Qt::ShiftModifier);
        editor.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(editor.document().suite().diagrams.last().outputs.names(), QStringList{"twice"});
        QCOMPARE(verdictOfRun(editor), Verdict::Success);
    }

    void aNewOutputComesIntoSight()
    {
        WindowFixture editor(chain, placed);
        editor.canvas().panBy({editor.output("twice.out").x() - editor.canvas().width() + 20, 0});
        QVERIFY(editor.chooseFromMenu(editor.output("twice.out"), {"Make It an Output of the Diagram"}));
        QVERIFY(editor.canvas().visibleArea().contains(editor.canvas().diagramScene().node(outputsNode)->box()));
    }

    void aNewSuiteTakesKeysAtOnce()
    {
        WindowFixture editor;
        QTest::keyClick(editor.window.get(), Qt::Key_N, Qt::ControlModifier);
        QVERIFY(editor.canvas().hasFocus());
    }

    void aClickOnATabGivesItsPageTheKeys()
    {
        WindowFixture editor(chain, placed);
        editor.click(editor.header("twice"));
        editor.type("b", "3");
        QTabBar *bar = editor.window->tabs().tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(0).center());
        QVERIFY(becomesTrue([&] { return editor.canvas().hasFocus(); }));
    }

    void thePickerExplainsAStepAndSaysWhenNoneMatches()
    {
        WindowFixture editor(chain, placed);
        editor.press(Qt::Key_Tab);
        const QWidget &picker = *QApplication::activePopupWidget();
        QTest::keyClicks(picker.focusWidget(), "divide");
        VERIFY_CONTAINS(editor.shown<QLabel>(picker, "help")->text(), "a / b");
        QVERIFY(!editor.shown<QLabel>(picker, "emptyHint"));
        QTest::keyClicks(picker.focusWidget(), "xyz");
        QVERIFY(editor.shown<QLabel>(picker, "emptyHint"));
    }

    void aNoteIsWrittenMovedAndFound()
    {
        WindowFixture editor(chain, placed);
        QVERIFY(editor.chooseFromMenu(editor.at({100, 260}), {"Add Note"}));
        editor.type("note", "Mind the <b>gap");
        editor.drag(editor.at({120, 275}), editor.at({120, 315}));
        QCOMPARE(editor.diagram().notes, (QList<Note>{{"Mind the <b>gap", {100, 300}}}));
        editor.press(Qt::Key_Escape);
        editor.canvas().panBy({5000, 0});
        editor.press(Qt::CTRL | Qt::Key_F);
        QVERIFY(editor.enterInPopup("gap"));
        QCOMPARE(editor.document().selection(), SuitePaths{notePath("main", 0)});
        QVERIFY(editor.canvas().visibleArea().contains(QPointF(100, 300)));
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans()
    {
        WindowFixture editor(chain, placed);
        const QPoint pointer = editor.header("twice");
        QWheelEvent wheel(pointer, {}, {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(editor.canvas().viewport(), &wheel);
        QVERIFY(editor.canvas().zoom() > 1.9);
        QVERIFY((editor.header("twice") - pointer).manhattanLength() <= 2);
        editor.hold(pointer, pointer + QPoint(-80, 40), {}, Qt::MiddleButton);
        editor.letGo(pointer + QPoint(-80, 40), Qt::MiddleButton);
        QVERIFY((editor.header("twice") - pointer - QPoint(-80, 40)).manhattanLength() <= 4);
        editor.press(Qt::Key_Home);
        QVERIFY(editor.canvas().visibleArea().contains(editor.canvas().diagramScene().itemsBoundingRect()));
    }

    void aSuiteWithoutALayoutIsLaidOutButNotChanged()
    {
        WindowFixture editor(chain, "variables: {offset: 5}");
        const DiagramScene &scene = editor.canvas().diagramScene();
        QCOMPARE(scene.node("twice")->x(), 2 * columnPitch);
        editor.click(editor.header("add"));
        QVERIFY(editor.document().undoStack()->isClean());
        editor.press(Qt::Key_Delete);
        QCOMPARE(scene.node("twice")->x(), 2 * columnPitch);
        QVERIFY(editor.undoesInOneStep());
    }

    void layingOutIsOneStep()
    {
        WindowFixture editor(chain, placed);
        editor.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(editor.step("add").position, QPointF(columnPitch, 0));
        QVERIFY(editor.undoesInOneStep());
    }

    void noLayoutHasOverlaps()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            const int count = 1 + int(random() % 25);
            const bool hasLoops = round % 2 == 0;
            QList<double> heights;
            QList<LayoutEdge> edges;
            for (int box = 0; box < count; ++box) {
                heights.append(80 + 20.0 * double(random() % 8));
                const int from = int(random() % count);
                const int to = int(random() % count);
                if (from < to || (hasLoops && from != to))
                    edges.append({from, to, 20.0 * double(random() % 3)});
            }
            const QList<QPointF> corners = layOutInColumns(heights, edges);
            const auto boxOf = [&](int box) { return QRectF(corners[box], QSizeF(nodeWidth, heights[box])); };
            for (int box = 0; box < count; ++box) {
                for (int other = 0; other < box; ++other)
                    QVERIFY(!boxOf(box).intersects(boxOf(other)));
            }
            for (const LayoutEdge &edge : edges)
                QVERIFY(hasLoops || corners[edge.from].x() < corners[edge.to].x());
        }
    }
};

PINWATCH_TEST(ArrangingTest)

} // namespace pinwatch::test

#include "arranging_test.moc"
