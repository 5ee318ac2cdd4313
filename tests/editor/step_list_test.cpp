#include "choosing.h"
#include "editor/steplist/step_list.h"
#include "editor/window/page_tabs.h"
#include "window_fixture.h"

#include <QSignalSpy>
#include <QToolButton>
#include <QWheelEvent>

namespace pinwatch::test {

class StepListTest : public QObject {
    Q_OBJECT

    static constexpr const char *threeSteps = "steps:\n"
                                              "  a: {block: flow.delay, with: {seconds: 0.01}}\n"
                                              "  m: {block: values.constant, with: {value: 5}, enable: a/done}\n"
                                              "  z: {block: flow.delay, with: {seconds: 0}, enable: m/done}";
    static constexpr const char *asList = "layout: {main: {(view): list}}";

    static StepTable &table(WindowFixture &editor)
    {
        return editor.window->tabs().currentDiagramPage()->list().table();
    }

    /// Of the rows of steps.
    static QString column(WindowFixture &editor, StepTable::Column column, int role = Qt::DisplayRole)
    {
        QStringList texts;
        for (int row = 0; row < table(editor).rowCount(); ++row) {
            if (table(editor).rows()[row].isOfStep())
                texts.append(table(editor).item(row, column)->data(role).toString());
        }
        return texts.join('|');
    }

    static QLineEdit *cellEditor(WindowFixture &editor) { return editor.shown<QLineEdit>(table(editor), "cellEditor"); }

    static void press(WindowFixture &editor, QKeyCombination key)
    {
        editor.window->activateWindow();
        QWidget *target = cellEditor(editor) ? static_cast<QWidget *>(cellEditor(editor)) : &table(editor);
        target->setFocus();
        QVERIFY(QTest::qWaitFor([&] { return target->hasFocus(); }));
        QTest::keyClick(target, key.key(), key.keyboardModifiers());
    }

    /// Types where the keys would go, and presses Enter.
    static void enter(WindowFixture &editor, const QString &text)
    {
        for (const QChar letter : text + '\r') {
            const QWidget *popup = QApplication::activePopupWidget();
            QWidget *line = popup ? popup->findChild<QLineEdit *>() : cellEditor(editor);
            QTest::keyClick(line ? line : &table(editor), letter.toLatin1());
        }
    }

    static bool undoesInOneStep(WindowFixture &editor)
    {
        press(editor, Qt::CTRL | Qt::Key_Z);
        return editor.document().undoStack()->isClean();
    }

    static void choose(WindowFixture &editor, const QString &step)
    {
        editor.document().select({stepPath("main", step)});
    }

    static void run(WindowFixture &editor)
    {
        RunSession *session = &editor.window->run().session();
        QSignalSpy finished(session, &RunSession::finished);
        session->start(editor.document().suite(), {});
        QVERIFY(finished.wait(20'000));
    }

    static void openTwoVariants(WindowFixture &editor)
    {
        editor.folder.write("limits.csv", "probe,variant,min,max\nm,A,4,6\nm,B,11,13\n");
        editor.window->openFile(editor.folder.write("s.pinwatch.yaml", R"(pinwatch: 1
limits: {file: limits.csv}
variables: {variant: A}
diagrams:
  main:
    steps: {m: {block: values.constant, with: {value: 5}}}
    probes: {m: {pin: m.out, type: in-interval, min: 4, max: 6}}
layout: {main: {(view): list}}
)"));
    }

    [[nodiscard]] static bool chooseBesideRun(WindowFixture &editor, const QString &variant)
    {
        const auto *button = editor.shown<QToolButton>(*editor.window, "variant");
        if (button)
            button->menu()->popup({});
        return button && editor.clickThroughMenu({variant});
    }

private Q_SLOTS:
    void theManualsFirstListIsTypedAsItSays()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "Write a bench test"));
        for (const char *text : {"write", "VOLT 5;:OUTP ON", "wait", "0.2", "measure", "MEAS:VOLT?", "4.75 to 5.25 V"})
            enter(editor, text);
        QStringList blocks;
        for (const Step &step : editor.document().suite().diagrams.first().steps)
            blocks.append(step.block);
        QCOMPARE(blocks, QStringList({"scpi.write", "flow.delay", "scpi.query"}));
        QVERIFY(!hasErrors(editor.document().diagnostics()));
    }

    void aRowShowsTheLimitsThatATableApplies()
    {
        WindowFixture editor;
        editor.folder.write("limits.csv", "probe,min,max\nm,11,13\n");
        editor.window->openFile(editor.folder.write("s.pinwatch.yaml", R"(pinwatch: 1
limits: {file: limits.csv}
diagrams:
  main:
    steps: {m: {block: values.constant, with: {value: 5}}}
    probes: {m: {pin: m.out, type: in-interval, min: 4, max: 6}}
layout: {main: {(view): list}}
)"));
        const QString shown = column(editor, StepTable::Limits);
        QVERIFY2(shown.startsWith("table: 11") && shown.contains("13"), qPrintable(shown));
    }

    void theVariantIsChosenBesideRunAndNamedWithTheVerdicts()
    {
        WindowFixture editor;
        openTwoVariants(editor);
        const auto heading = [&] { return editor.shown<QLabel>(*editor.window, "variantHeading")->text(); };
        QCOMPARE(heading(), "Limits of variant: A");
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "SUCCESS");
        QVERIFY(chooseBesideRun(editor, "variant: B"));
        QCOMPARE(heading(), "Judged by the limits of variant: A. The next run uses variant: B");
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "FAILED");
        for (const QLabel *each : editor.window->findChildren<QLabel *>("variantHeading"))
            QCOMPARE(each->text(), "Judged by the limits of variant: B");
        QVERIFY(editor.window->run().statusWidget()->accessibleName().endsWith("variant: B"));
    }

    void limitsOfATableAreEditedInTheRowInForce()
    {
        WindowFixture editor;
        openTwoVariants(editor);
        QVERIFY(chooseBesideRun(editor, "variant: B"));
        table(editor).setCurrentCell(0, StepTable::Limits);
        press(editor, Qt::Key_1);
        QVERIFY(editor.shown<QLabel>(*editor.window, "refusal")->text().contains("in a table"));
        press(editor, Qt::Key_Return);
        const auto *sheet = editor.shown<QTableWidget>(*editor.window, "limitsSheet");
        QVERIFY(sheet && sheet->currentItem());
        QCOMPARE(sheet->currentItem()->text(), "11");
    }

    void noStrayKeyOrWheelSwitchesACheckOff()
    {
        WindowFixture editor(QByteArray(threeSteps) + "\nprobes: {m: {pin: m.out, type: less, limit: 4}}", asList);
        editor.document().select({probePath("main", "m")});
        auto *mode = editor.field<QComboBox>("mode");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Home, Qt::Key_PageUp, Qt::Key_I}) {
            QTest::keyClick(mode, key);
            mode->hidePopup();
        }
        QWheelEvent wheel({5, 5}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(mode, &wheel);
        QVERIFY(editor.document().undoStack()->isClean());
        chooseWithKey(mode, Qt::Key_Home);
        QCOMPARE(column(editor, StepTable::Limits), "|OFF: < 4|");
        QCOMPARE(column(editor, StepTable::State), "|check is off|");
        run(editor);
        QVERIFY(editor.window->run().statusWidget()->accessibleName().contains("checks off: 1"));
    }

    void aStepThatFailsByItselfCanStopTheList()
    {
        WindowFixture editor("steps:\n  a: {block: verdict.set, with: {verdict: FAILED}}\n"
                             "  z: {block: flow.delay, with: {seconds: 0}, enable: a/done}",
                             asList);
        QCOMPARE(column(editor, StepTable::OnFailure), "go on|");
        table(editor).setCurrentCell(0, StepTable::OnFailure);
        press(editor, Qt::Key_Return);
        QCOMPARE(column(editor, StepTable::OnFailure), "stop|");
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "FAILED|not run");
    }

    void rowsBecomeASubDiagramInTheirPlace()
    {
        WindowFixture editor(QByteArray(threeSteps) + "\n  end: {block: flow.delay, with: {seconds: 0}, enable: z/done}"
                                                      "\nprobes: {m: {pin: m.out, type: less, limit: 4}}",
                             asList);
        editor.document().select({stepPath("main", "a"), stepPath("main", "z")});
        press(editor, Qt::CTRL | Qt::Key_G);
        QVERIFY(editor.document().undoStack()->isClean());
        editor.document().select({stepPath("main", "m"), stepPath("main", "z")});
        press(editor, Qt::CTRL | Qt::Key_G);
        QCOMPARE(editor.wires(), (QStringList{"a/done > part/enable", "part/done > end/enable"}));
        run(editor);
        // The failure has brought the sub-diagram to the front.
        QCOMPARE(column(editor, StepTable::Name), "m|z");
        editor.document().reveal(stepPath("main", "part"));
        QCOMPARE(column(editor, StepTable::State), "done|FAILED|done");
        QVERIFY(undoesInOneStep(editor));
    }

    void aLoginIsFoundAndGetsADeviceAndASecret()
    {
        WindowFixture editor("steps: {}", asList);
        enter(editor, "login expect");
        enter(editor, "login: ");
        QCOMPARE(column(editor, StepTable::OnFailure), "stop");
        chooseWithKey(editor.field("device"), Qt::Key_End);
        QVERIFY(becomesTrue([&] { return editor.enterInPopup("program"); }));
        QCOMPARE(editor.document().suite().devices.value(0).type, "program");
        const auto steps = [&] { return editor.document().suite().diagrams.first().steps; };
        QCOMPARE(steps().first().with["device"], Value("program"));

        editor.document().reveal(stepPath("main", "expect"));
        enter(editor, "password");
        enter(editor, "{from-env: FIRST}");
        QCOMPARE(steps().last().with["text"], Value(Dictionary{{"from-env", "FIRST"}}));
        enter(editor, "password");
        enter(editor, "");
        QVERIFY(editor.clickButton(*editor.window, "A password? Keep it secret…"));
        QVERIFY(editor.enterInPopup("SECOND"));
        QCOMPARE(steps().last().with["text"], Value(Dictionary{{"from-env", "SECOND"}}));
    }

    void aLetterInTheCellOfTheLimitsBeginsThem()
    {
        WindowFixture editor(threeSteps, asList);
        table(editor).setCurrentCell(1, StepTable::Limits);
        enter(editor, "contains OK");
        QCOMPARE(column(editor, StepTable::Limits), "|contains \"OK\"|");
    }

    void theThenHandleOrdersTwoSteps()
    {
        WindowFixture editor("steps:\n  a: {block: flow.delay, with: {seconds: 1}}\n"
                             "  b: {block: flow.delay, with: {seconds: 1}}",
                             "layout: {main: {a: [0, 0], b: [300, 0]}}");
        editor.drag(editor.output("a/done"), editor.input("b.seconds"));
        QCOMPARE(editor.wires(), QStringList{"a/done > b/enable"});
        editor.hold(editor.output("b/done"), editor.header("a"));
        QVERIFY(editor.shown<QLabel>(editor.canvas(), "remark")->text().contains("circle"));
        editor.letGo(editor.header("a"));
        QCOMPARE(editor.wires(), QStringList{"a/done > b/enable"});
        editor.drag(editor.input("b/enable"), editor.at({150, 220}));
        QCOMPARE(editor.wires(), QStringList());
    }

    void theCanvasKeepsAChainWhole()
    {
        WindowFixture editor(threeSteps);
        editor.click(editor.header("m"));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.wires(), QStringList{"a/done > z/enable"});
        editor.doubleClick(
            editor.at(editor.canvas().diagramScene().wire({donePinOf("a"), enablePinOf("z")})->middle()));
        QVERIFY(editor.enterInPopup("delay"));
        QCOMPARE(editor.wires(), (QStringList{"a/done > delay/enable", "delay/done > z/enable"}));
    }

    void theListIsRememberedWithTheSuite()
    {
        WindowFixture editor(threeSteps);
        editor.window->tabs().stepListAction()->trigger();
        QVERIFY(table(editor).isVisible());
        QVERIFY(editor.text().contains("(view): list"));
        QVERIFY(undoesInOneStep(editor));
        QVERIFY(editor.canvas().isVisible());
    }

    void aBenchTestIsTypedAndRun()
    {
        WindowFixture editor;
        QVERIFY(editor.clickButton(*editor.window, "Write a bench test"));
        for (const char *text : {"write", "VOLT 5;:OUTP ON", "wait", "0.02", "measure", "MEAS:VOLT?", "4,75 to 5,25 V",
                                 "measure", "MEAS:CURR?", "< 100 mA", "measure", "VOLT?", "", "write", "OUTP OFF"})
            enter(editor, text);
        press(editor, Qt::CTRL | Qt::Key_Down);
        QCOMPARE(column(editor, StepTable::Name), "volt_5_outp|delay|meas_volt|meas_curr|volt|outp_off");
        QCOMPARE(column(editor, StepTable::Limits), "||4.75 to 5.25 V|< 100 mA in A|no limits|");
        QCOMPARE(editor.document().suite().plan.value(0).options["teardown"], Value("cleanup"));
        QVERIFY(editor.document().diagnostics().isEmpty());
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "done|done|SUCCESS|FAILED|not checked|done");
        QVERIFY(column(editor, StepTable::Measured).section('|', 2, 2).endsWith(" V"));
        QVERIFY(column(editor, StepTable::Time).section('|', 1, 1).endsWith("s"));

        table(editor).setCurrentCell(3, StepTable::OnFailure);
        press(editor, Qt::Key_Return);
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "done|done|SUCCESS|FAILED|not run|done");
    }

    void eachEditIsOneUndoStep()
    {
        const QList<std::pair<QKeyCombination, QString>> edits{
            {Qt::CTRL | Qt::Key_Up, "m|a|z"}, {Qt::CTRL | Qt::Key_Down, "a|z|m"}, {Qt::CTRL | Qt::Key_D, "a|m|m_2|z"},
            {Qt::Key_Delete, "a|z"},          {Qt::CTRL | Qt::Key_X, "a|z"},      {Qt::CTRL | Qt::Key_V, "a|m|m_2|z"}};
        WindowFixture editor(threeSteps, asList);
        for (const auto &[key, names] : edits) {
            choose(editor, "m");
            press(editor, key);
            QCOMPARE(column(editor, StepTable::Name), names);
            QCOMPARE(column(editor, StepTable::Doing, Qt::AccessibleDescriptionRole).remove('|'), "");
            QCOMPARE(editor.wires().size(), names.count('|'));
            QVERIFY(undoesInOneStep(editor));
        }
    }

    void refusedLimitsHoldUpShortcuts()
    {
        WindowFixture editor(threeSteps, asList);
        choose(editor, "m");
        enter(editor, "< 1,250");
        QVERIFY(editor.shown<QLabel>(table(editor), "cellHint")->text().contains("comma"));
        press(editor, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(table(editor).isVisible() && editor.diagram().probes.isEmpty());
        cellEditor(editor)->setText("< 1.25");
        press(editor, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(editor.canvas().isVisible());
        QCOMPARE(editor.diagram().probes.value(0).settings["limit"], Value(1.25));
    }

    void anOrderThatDoesNotHoldIsMarked()
    {
        WindowFixture editor(QByteArray(threeSteps) + "\n  b: {block: flow.delay, with: {seconds: 0}, enable: m/done}"
                                                      "\n  loose: {block: flow.delay, with: {seconds: 0}}",
                             asList);
        QCOMPARE(column(editor, StepTable::Doing, Qt::AccessibleDescriptionRole),
                 "||Branch after m|Branch after m|Not ordered: it starts at once, beside the steps above");
    }

    void aLaterCaseHidesNoError()
    {
        WindowFixture editor("steps: {q: {block: math.divide, with: {a: 1, b: {var: n}}}}",
                             QByteArray("plan: [{case: c, diagram: main, each: [{n: 0}, {n: 1}]}]\n") + asList);
        run(editor);
        QCOMPARE(column(editor, StepTable::State), "ERROR");
    }
};

PINWATCH_TEST(StepListTest)

} // namespace pinwatch::test

#include "step_list_test.moc"
