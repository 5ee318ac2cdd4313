#include "window_fixture.h"

namespace pinwatch::test {

class WiringTest : public QObject {
    Q_OBJECT

    static constexpr const char *steps = "steps:\n"
                                         "  one: {block: values.list, with: {values: [1]}}\n"
                                         "  two: {block: values.list, with: {values: [2]}}\n"
                                         "  add: {block: math.add, with: {b: 5}, from: {a: one.out}}\n"
                                         "  wait: {block: flow.delay, with: {seconds: 0}}";
    static constexpr const char *layout =
        "layout: {main: {one: [0, 0], two: [0, 200], add: [400, 0], wait: [400, 200]}}";

    static QString remark(WindowFixture &editor)
    {
        const auto *label = editor.shown<QLabel>(editor.canvas(), "remark");
        return label ? label->text() : QString();
    }

private Q_SLOTS:
    void aWireTakesThePlaceOfAFrozenValue()
    {
        for (const bool backwards : {false, true}) {
            WindowFixture editor(steps, layout);
            const QList<QPoint> ends{editor.output("two.out"), editor.input("add.b")};
            editor.drag(ends[backwards], ends[!backwards]);
            QCOMPARE(editor.wires(), (QStringList{"one.out > add.a", "two.out > add.b"}));
            QVERIFY(editor.step("add").with.isEmpty());
            QVERIFY(editor.undoesInOneStep());
        }
    }

    void aWireLetGoOnAStepFindsAFreeInput()
    {
        WindowFixture editor(steps, layout);
        editor.drag(editor.output("two.out"), editor.header("add"));
        QCOMPARE(editor.wires(), (QStringList{"one.out > add.a", "two.out > add.b"}));
    }

    void aSecondWireReplacesOrWithShiftMerges()
    {
        WindowFixture editor(steps, layout);
        editor.drag(editor.output("two.out"), editor.input("add.a"));
        QCOMPARE(editor.wires(), QStringList{"two.out > add.a"});
        QVERIFY(editor.undoesInOneStep());
        editor.drag(editor.output("two.out"), editor.input("add.a"), Qt::ShiftModifier);
        QCOMPARE(editor.wires(), (QStringList{"one.out > add.a", "two.out > add.a"}));
    }

    void aWireIsPulledOffOrMovedOver()
    {
        WindowFixture editor(steps, layout);
        editor.drag(editor.input("add.a"), editor.at({300, 160}));
        QCOMPARE(editor.wires(), QStringList());
        QVERIFY(editor.undoesInOneStep());
        editor.drag(editor.input("add.a"), editor.input("wait.in"));
        QCOMPARE(editor.wires(), QStringList{"one.out > wait.in"});
        QVERIFY(editor.undoesInOneStep());
    }

    void aRefusedWireSaysWhy()
    {
        WindowFixture editor(steps, layout);
        editor.hold(editor.output("one.out"), editor.output("two.out"));
        VERIFY_CONTAINS(remark(editor), "Both are outputs");
        editor.letGo(editor.output("two.out"));

        editor.click(editor.header("two"));
        editor.press(Qt::Key_C);
        editor.hold(editor.output("two/error"), editor.input("wait.seconds"));
        VERIFY_CONTAINS(remark(editor), "gives text, but the input takes numbers");
        const DiagramScene &scene = editor.canvas().diagramScene();
        QVERIFY(scene.context().fits(*scene.node("wait")->look().find({"wait", "in"}, false)));
        QVERIFY(!scene.context().fits(*scene.node("wait")->look().find({"wait", "seconds"}, false)));
        editor.letGo(editor.input("wait.seconds"));
        QCOMPARE(editor.document().undoStack()->count(), 0);
    }

    void escapeAndUndoEndAGestureWithoutATrace()
    {
        WindowFixture editor(steps, layout);
        editor.hold(editor.input("add.a"), editor.at({300, 160}));
        editor.press(Qt::Key_Escape);
        editor.letGo(editor.at({300, 160}));
        QCOMPARE(editor.document().undoStack()->count(), 0);
        QVERIFY(editor.canvas().diagramScene().wire({{"one", "out"}, {"add", "a"}})->isVisible());

        editor.drag(editor.output("two.out"), editor.input("add.b"));
        editor.hold(editor.input("add.b"), editor.at({300, 160}));
        QVERIFY(editor.undoesInOneStep());
        editor.letGo(editor.at({300, 160}));
        QCOMPARE(editor.document().undoStack()->index(), 0);
    }

    void aWireLetGoOnNothingOffersStepsThatFit()
    {
        WindowFixture editor(steps, layout);
        editor.drag(editor.output("two.out"), editor.at({240, 400}));
        const auto *offers = QApplication::activePopupWidget()->findChild<QTreeWidget *>();
        QVERIFY(offers->findItems(editorCatalog().find<BlockDescription>("probe.read")->title, {}).isEmpty());
        QVERIFY(editor.enterInPopup("script"));
        QCOMPARE(editor.wires(), (QStringList{"one.out > add.a", "two.out > script.in"}));
        QVERIFY(editor.undoesInOneStep());
    }

    void aStepIsSplicedIntoAWire()
    {
        WindowFixture editor(steps, layout);
        const QPoint onWire = editor.at(editor.canvas().diagramScene().wire({{"one", "out"}, {"add", "a"}})->middle());
        editor.dropBlock("Script", onWire);
        QCOMPARE(editor.wires(), (QStringList{"one.out > script.in", "script.out > add.a"}));
        QVERIFY(editor.step("add").position->x() >= editor.step("script").position->x() + columnPitch);
        QVERIFY(editor.undoesInOneStep());

        editor.drag(editor.header("wait"), onWire);
        QCOMPARE(editor.wires(), (QStringList{"one.out > wait.in", "wait.out > add.a"}));
        QVERIFY(editor.undoesInOneStep());
    }

    void aWireIsSelectedAndDeleted()
    {
        WindowFixture editor(steps, layout);
        editor.click(editor.at(editor.canvas().diagramScene().wire({{"one", "out"}, {"add", "a"}})->middle()));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.wires(), QStringList());
        QVERIFY(editor.undoesInOneStep());
    }

    void controlPinsShowWhileTheyAreUsed()
    {
        WindowFixture editor(steps, layout);
        const NodeItem &wait = *editor.canvas().diagramScene().node("wait");
        QVERIFY(!wait.look().find({"wait", "enable", true}, false));
        editor.click(editor.header("two"));
        editor.click(editor.header("wait"), Qt::ShiftModifier);
        editor.press(Qt::Key_C);
        editor.drag(editor.output("two/done"), editor.input("wait/enable"));
        editor.press(Qt::Key_C);
        QCOMPARE(editor.step("wait").enable, (Pins{{"two", "done", true}}));
        QVERIFY(wait.look().find({"wait", "enable", true}, false));
        QVERIFY(!wait.look().find({"wait", "cancel", true}, false));
        QVERIFY(editor.undoesInOneStep());
    }

    void pinsBecomeInputsAndOutputsOfTheDiagram()
    {
        WindowFixture editor(steps, layout);
        QVERIFY(editor.chooseFromMenu(editor.input("add.b"), {"Make It an Input of the Diagram"}));
        QVERIFY(editor.chooseFromMenu(editor.output("add.out"), {"Make It an Output of the Diagram"}));
        editor.press(Qt::Key_Home);
        editor.drag(editor.output("two.out"), editor.header(outputsNode));
        QVERIFY(editor.chooseFromMenu(editor.output("input.b"), {"Rename…"}));
        QVERIFY(editor.enterInPopup("offset"));
        QCOMPARE(editor.diagram().inputs, QStringList{"offset"});
        QCOMPARE(editor.wires(), (QStringList{"add.out > (outputs).add", "input.offset > add.b", "one.out > add.a",
                                              "two.out > (outputs).two"}));
    }

    void theKeyboardAloneAddsWiresAndProbes()
    {
        WindowFixture editor(steps, layout);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.canvas().diagramScene().selectedParts().nodes, QStringList{"two"});
        editor.press(Qt::Key_W);
        QVERIFY(editor.enterInPopup("add.b"));
        editor.press(Qt::Key_P);
        QVERIFY(editor.enterInPopup("all-same"));
        editor.press(Qt::Key_Tab);
        QVERIFY(editor.enterInPopup("moving av"));
        QCOMPARE(editor.wires(), (QStringList{"one.out > add.a", "two.out > add.b"}));
        QCOMPARE(editor.diagram().probes, (QList<Probe>{{"two", {"two", "out"}, "all-same"}}));
        QCOMPARE(editor.step("moving_average").block, "signal.moving-average");
    }

    void aRunShowsOnTheCanvas()
    {
        WindowFixture editor(steps, layout);
        const DiagramScene &scene = editor.canvas().diagramScene();
        editor.drag(editor.output("two.out"), editor.input("add.b"));
        editor.click(editor.header("add"));
        editor.press(Qt::Key_F9);
        QVERIFY(scene.node("add")->state().hasBreakpoint);
        editor.press(Qt::Key_F5);
        QVERIFY(becomesTrue([&] { return scene.node("add")->state().queued.contains("b"); }));
        QCOMPARE(scene.node("add")->state().activity, StepState::Activity::Paused);
        QCOMPARE(scene.node("add")->state().queued["b"], "2");
        editor.press(Qt::Key_F5);
        QVERIFY(becomesTrue([&] { return !editor.window->run().session().isActive(); }));
        VERIFY_CONTAINS(scene.describe(scene.hitAt(editor.canvas().mapToScene(editor.output("add.out")))),
                        "Last value: 3");
        VERIFY_CONTAINS(scene.describe(scene.hitAt(scene.wire({{"one", "out"}, {"add", "a"}})->middle())),
                        "Last value: 1");
    }
};

PINWATCH_TEST(WiringTest)

} // namespace pinwatch::test

#include "wiring_test.moc"
