#include "plan_fixture.h"

#include "editor/code/code_editor.h"
#include "editor/forms/import_dialog.h"
#include "editor/window/page_tabs.h"
#include "editor/window/search.h"
#include "suite/described_keys.h"
#include "suite/value_yaml.h"

#include <QLabel>

namespace pinwatch::test {

class AnalysisEditorTest : public QObject {
    Q_OBJECT

    using Drop = PlanFixture::Drop;

    static QByteArray withSteps(const QByteArray &steps)
    {
        return "variables: {wanted: FAILED}\n"
               "plan:\n- case: drive\n  signals: {speed: {file: drive.csv}}\n  analysis: [" +
               steps + ']';
    }

    static QByteArray check(const QByteArray &name)
    {
        return "{kind: calculation, name: " + name + ", expression: 'speed < 130'}";
    }

    static QByteArray branches()
    {
        return withSteps(check("a") + ", " + check("b") + ", {kind: if, name: if, condition: 'true', steps: [" +
                         check("c") + "]}, {kind: switch, name: switch, expression: '1', cases: [{value: 1}]}");
    }

    static Settings first(PlanFixture &editor) { return editor.firstItem().analysis.first().settings; }

private Q_SLOTS:
    void findLeadsToANestedTraceStep()
    {
        PlanFixture editor(withSteps("{kind: if, condition: 'true', steps: [" + check("overspeed") + "]}"), "Plan");
        findInSuite(*editor.window, editor.document());
        QVERIFY(editor.enterInPopup("overspeed"));
        QCOMPARE(editor.document().selection().value(0).keys().join('/'), "plan/0/analysis/0/steps/0");
    }

    void aFurtherSignalOfAFileFollowsItsVariable()
    {
        PlanFixture editor(
            "variables: {log: drive.csv}\nplan: [{case: c, signals: {v: {file: {var: log}, signal: speed}}}]\n",
            "Analysis");
        QVERIFY(editor.clickButton(*editor.window, "Add Signals…"));
        QTest::keyClick(editor.shown<ImportDialog>(*editor.window), Qt::Key_Return);
        QCOMPARE(editor.firstItem().signals["Brake_Pedal"]["file"], editor.firstItem().signals["v"]["file"]);
    }

    void aBusLogKeepsItsDatabase_data()
    {
        QTest::addColumn<QByteArray>("suite");
        QTest::addColumn<bool>("asksForFile");
        QTest::newRow("of the case")
            << QByteArray("plan: [{case: c, signals: {v: {file: a.log, signal: S, database: car.dbc}}, analysis: "
                          "[{kind: calculation, expression: 'v > 0'}]}]")
            << false;
        QTest::newRow("of another case")
            << QByteArray("plan: [{case: c, analysis: [{kind: calculation, expression: 'time >= 0'}]}, "
                          "{case: e, signals: {S: {file: a.log, database: car.dbc}}, analysis: "
                          "[{kind: calculation, expression: 'S > 0'}]}]")
            << true;
    }

    void aBusLogKeepsItsDatabase()
    {
        QFETCH(QByteArray, suite);
        QFETCH(bool, asksForFile);
        PlanFixture editor(suite, "Analysis");
        editor.folder.write("car.dbc", "BO_ 1 M: 1 X\n SG_ S : 0|8@1+ (1,0) [0|0] \"V\" X\n");
        const QString log = editor.folder.write("a.log", "(0.1) can0 001#07\n(0.2) can0 001#08\n");
        QVERIFY(editor.clickButton(*editor.window, "Add Signals…"));
        QVERIFY(!asksForFile || editor.chooseInFileDialog(log));
        QTest::keyClick(editor.shown<ImportDialog>(*editor.window), Qt::Key_Return);
        QCOMPARE(editor.firstItem().signals["S"]["database"], Value("car.dbc"));
        QCOMPARE(editor.run(), Verdict::Success);
        QCOMPARE(editor.window->findChild<QLabel *>("checkedFiles")->text(),
                 "Only the suite's own file was checked: a.log");
    }

    void anAssertionBuiltFromNothingShowsItsRevaluation()
    {
        PlanFixture editor({}, "Analysis");
        QVERIFY(editor.clickButton(*editor.window, "Add Signals…"));
        QVERIFY(editor.chooseInFileDialog(editor.folder.path("drive.csv")));
        QTest::keyClick(editor.shown<ImportDialog>(*editor.window), Qt::Key_Return);
        QCOMPARE(editor.document().suite().plan.size(), 1);
        QCOMPARE(editor.firstItem().signals.names(), QStringList({"speed", "Brake_Pedal"}));
        QCOMPARE(editor.firstItem().signals["Brake_Pedal"],
                 Settings({{"file", "drive.csv"}, {"signal", "Brake Pedal"}}));

        QVERIFY(editor.command({"Add Step", "Calculation"}));
        editor.type("expression", "speed <= 130");
        editor.type("name", "limit");
        QCOMPARE(editor.run(), Verdict::Failed);
        QCOMPARE(editor.cell("limit", OutlineModel::Result), "FAILED");

        editor.choose("limit");
        QVERIFY(editor.clickButton(*editor.window, "Wrap in Assertion"));
        editor.type("description", "overspeed is noticed");
        QCOMPARE(editor.outline(), "Expect FAILED(limit)");
        QCOMPARE(editor.cell("Expect FAILED", OutlineModel::Description), "overspeed is noticed");
        QCOMPARE(editor.cell("Expect FAILED", OutlineModel::Result), "");
        QCOMPARE(editor.run(), Verdict::Success);
        QCOMPARE(editor.cell("Expect FAILED", OutlineModel::Result), "SUCCESS");
        QCOMPARE(editor.cell("limit", OutlineModel::Result), "FAILED");

        const auto *verdicts = editor.window->run().verdictsPanel()->findChild<QTreeView *>();
        const QModelIndex assertion = rowNamed(*verdicts, {"main", "Expect FAILED"});
        QVERIFY(assertion.isValid());
        QCOMPARE(assertion.siblingAtColumn(1).data().toString(), "FAILED → SUCCESS");
    }

    void everyKindIsAddedAndHasAFieldForEveryKey()
    {
        PlanFixture editor(withSteps({}), "Analysis");
        const QList<const TraceStepDescription *> kinds = editorCatalog().all<TraceStepDescription>();
        QVERIFY(kinds.size() >= 11);
        const auto *type = editorCatalog().find<ProbeDescription>("in-interval");
        for (const TraceStepDescription *kind : kinds) {
            QStringList texts{"Add Step", kind->title};
            if (kind->name == "probe")
                texts << type->category << type->title;
            QVERIFY2(editor.command(texts), qPrintable(kind->name));
            QCOMPARE(editor.firstItem().analysis.first().kind, kind->name);
            std::ignore = editor.clickButton(*editor.window, "More settings");
            QStringList missing = parameterNames(keysOfTraceStep(kind->name, type->name, editorCatalog()));
            missing.removeIf([&](const QString &key) { return editor.field(key) != nullptr; });
            const QMap<QString, QStringList> elsewhere{{"assertion", {"name"}},
                                                       {"probe", {"type", "learned"}},
                                                       {"measure", {"from", "to", "tolerance", "band", "learned"}},
                                                       {"filter", {"high-pass", "band"}},
                                                       {"trigger", {"from", "until", "at", "window"}}};
            QCOMPARE(missing, elsewhere[kind->name]);
            QVERIFY(editor.undoes());
        }
    }

    void aNewStepGoesIntoOrAfterTheSelection()
    {
        PlanFixture editor(branches(), "Analysis");
        for (const char *place : {"a", "if", "Else", "Case 1", "switch"}) {
            editor.choose(place);
            QVERIFY(editor.command({"Add Step", "Block"}));
        }
        editor.choose("Default");
        QVERIFY(editor.command({"Add Step", "Case of the Switch"}));
        editor.type("value", "eco");
        QCOMPARE(editor.outline(),
                 "a block b if(c block Else(block)) switch(Case 1(block) Case \"eco\" Default) block");
        editor.choose("a");
        QVERIFY(!editor.command({"Add Step", "Case of the Switch"}));
    }

    void aNewSwitchSavesItsDefault()
    {
        PlanFixture editor(branches(), "Analysis");
        editor.choose("a");
        QVERIFY(editor.command({"Add Step", "Switch"}));
        editor.choose("Default");
        QVERIFY(editor.command({"Add Step", "Block"}));
        QCOMPARE(editor.outline(), "a switch(Case 1 Default(block)) b if(c Else) switch(Case 1 Default)");
        VERIFY_CONTAINS(editor.text(), "default:");
    }

    void dragging_data()
    {
        QTest::addColumn<QString>("dragged");
        QTest::addColumn<QString>("target");
        QTest::addColumn<Drop>("where");
        QTest::addColumn<QString>("outline");
        QTest::newRow("down") << "a"
                              << "b" << Drop::Below << "b a if(c Else) switch(Case 1 Default)";
        QTest::newRow("into then") << "a"
                                   << "if" << Drop::On << "b if(c a Else) switch(Case 1 Default)";
        QTest::newRow("into else") << "a"
                                   << "Else" << Drop::On << "b if(c Else(a)) switch(Case 1 Default)";
        QTest::newRow("into a case") << "if"
                                     << "Case 1" << Drop::On << "a b switch(Case 1(if(c Else)) Default)";
        QTest::newRow("into default") << "c"
                                      << "Default" << Drop::On << "a b if(Else) switch(Case 1 Default(c))";
        QTest::newRow("out") << "c"
                             << "a" << Drop::Above << "c a b if(Else) switch(Case 1 Default)";
        QTest::newRow("into itself") << "if"
                                     << "Else" << Drop::On << "";
        QTest::newRow("among the cases") << "a"
                                         << "switch" << Drop::On << "";
        QTest::newRow("a case among steps") << "Case 1"
                                            << "a" << Drop::Above << "";
    }

    void dragging()
    {
        QFETCH(QString, dragged);
        QFETCH(QString, target);
        QFETCH(Drop, where);
        QFETCH(QString, outline);
        PlanFixture editor(branches(), "Analysis");
        editor.choose(dragged);
        QCOMPARE(editor.dropAt(target, where), !outline.isEmpty());
        if (outline.isEmpty()) {
            QCOMPARE(editor.document().undoStack()->count(), 0);
            return;
        }
        QCOMPARE(editor.outline(), outline);
        QCOMPARE(editor.tree().selectionModel()->selectedRows(), {editor.row(dragged)});
        QVERIFY(editor.undoes());
    }

    void severalStepsAreDraggedInTheirOrder()
    {
        PlanFixture editor(branches(), "Analysis");
        editor.choose("c");
        editor.choose("a", Qt::ControlModifier);
        QVERIFY(editor.dropAt("Else", Drop::On));
        QCOMPARE(editor.outline(), "b if(Else(a c)) switch(Case 1 Default)");
        QVERIFY(editor.undoes());
        QVERIFY(editor.dropAt("Default", Drop::On, Qt::CopyAction));
        QCOMPARE(editor.outline(), "a b if(c Else) switch(Case 1 Default(a c))");
    }

    void theKeyboardReachesEveryBranch()
    {
        PlanFixture editor(branches(), "Analysis");
        editor.choose("b");
        const QList<std::pair<Qt::Key, QString>> moves{{Qt::Key_Down, "a if(c Else) b switch(Case 1 Default)"},
                                                       {Qt::Key_Right, "a if(c b Else) switch(Case 1 Default)"},
                                                       {Qt::Key_Down, "a if(c Else(b)) switch(Case 1 Default)"},
                                                       {Qt::Key_Down, "a if(c Else(b)) switch(Case 1 Default)"},
                                                       {Qt::Key_Left, "a if(c Else) b switch(Case 1 Default)"},
                                                       {Qt::Key_Down, "a if(c Else) switch(Case 1 Default) b"},
                                                       {Qt::Key_Right, "a if(c Else) switch(Case 1(b) Default)"},
                                                       {Qt::Key_Down, "a if(c Else) switch(Case 1 Default(b))"},
                                                       {Qt::Key_Up, "a if(c Else) switch(Case 1(b) Default)"},
                                                       {Qt::Key_Left, "a if(c Else) switch(Case 1 Default) b"}};
        for (const auto &[key, outline] : moves) {
            editor.key(Qt::CTRL | key);
            QCOMPARE(editor.outline(), outline);
        }
        QCOMPARE(editor.document().undoStack()->count(), moves.size() - 1);
    }

    void eachCommandIsOneUndoStep()
    {
        PlanFixture editor(branches(), "Analysis");
        const QList<std::tuple<QString, QKeyCombination, QString>> commands{
            {"a", Qt::CTRL | Qt::Key_D, "a a b if(c Else)"},
            {"if", Qt::Key_Delete, "a b"},
            {"b", Qt::CTRL | Qt::Key_X, "a if(c Else)"},
            {"Else", Qt::CTRL | Qt::Key_V, "a b if(c Else(b))"},
            {"b", Qt::CTRL | Qt::Key_G, "a Expect FAILED(b) if(c Else)"},
            {"if", Qt::CTRL | Qt::Key_G, "a b Expect FAILED(episode(if(c Else)))"},
            {"if", Qt::CTRL | Qt::SHIFT | Qt::Key_G, "a b c"}};
        for (const auto &[row, key, outline] : commands) {
            editor.choose(row);
            editor.key(key);
            QCOMPARE(editor.outline(), outline + " switch(Case 1 Default)");
            QVERIFY(editor.undoes());
        }
    }

    void unwrappingTakesBackAWrapping()
    {
        PlanFixture editor(branches(), "Analysis");
        const QByteArray before = editor.text();
        editor.choose("a");
        editor.choose("b", Qt::ShiftModifier);
        QVERIFY(editor.command({"Wrap in Assertion"}));
        QVERIFY(editor.outline().startsWith("Expect FAILED(episode(a b)) if"));
        QVERIFY(editor.command({"Unwrap"}));
        QVERIFY(editor.command({"Unwrap"}));
        QCOMPARE(editor.text(), before);
    }

    void anInvalidAssertionIsMarkedWithItsCause()
    {
        PlanFixture editor(withSteps("{kind: assertion, expect: {verdict: FAILED}, steps: [" + check("a") + "]}"),
                           "Analysis");
        editor.choose("a");
        QVERIFY(editor.command({"Enabled"}));
        QVERIFY(editor.cell("a", OutlineModel::Details).contains("disabled"));
        QCOMPARE(editor.cell("Expect FAILED", OutlineModel::Details),
                 "invalid assertion: the step that it holds is disabled");
        QVERIFY(editor.undoes());
        QVERIFY(editor.cell("Expect FAILED", OutlineModel::Details).startsWith("Assertion"));
    }

    void theExpectedVerdictIsAListOrAVariable()
    {
        PlanFixture editor(withSteps("{kind: assertion, expect: {verdict: FAILED}, steps: [" + check("a") + "]}"),
                           "Analysis");
        editor.choose("Expect FAILED");
        QVERIFY(editor.tick("INCONCLUSIVE"));
        QCOMPARE(first(editor)["expect"], parseYamlValue("{verdict: [FAILED, INCONCLUSIVE]}"));
        QVERIFY(editor.tick("FAILED"));
        QCOMPARE(editor.outline(), "Expect INCONCLUSIVE(a)");
        QTest::mouseClick(editor.field("verdict options"), Qt::LeftButton);
        QVERIFY(editor.clickThroughMenu({"Use a Variable", "wanted"}));
        QCOMPARE(first(editor)["expect"], parseYamlValue("{verdict: {var: wanted}}"));
        QCOMPARE(editor.outline(), "Expect FAILED(a)");
    }

    void aTriggerKeepsItsConditionInAnotherForm()
    {
        PlanFixture editor(withSteps("{kind: trigger, name: t, while: 'speed > 100'}"), "Analysis");
        editor.choose("t");
        QVERIFY(editor.pick("way", "From one until another"));
        QVERIFY(!editor.field("while"));
        editor.type("until", "speed < 70");
        QCOMPARE(first(editor), Settings({{"name", "t"}, {"from", "speed > 100"}, {"until", "speed < 70"}}));
        QVERIFY(editor.pick("way", "Around an event"));
        editor.type("window", "-1");
        editor.type("window end", "2");
        QCOMPARE(first(editor), Settings({{"name", "t"}, {"at", "speed > 100"}, {"window", Array{-1, 2}}}));
        editor.document().undoStack()->setIndex(0);
        QVERIFY(editor.field("while") && !editor.field("at"));
    }

    void aDecimalCommaMakesNoInterval()
    {
        PlanFixture editor(withSteps("{kind: response, name: r, when: 'speed > 1', then: 'speed > 2'}"), "Analysis");
        editor.choose("r");
        editor.type("within end", "0,5");
        QVERIFY(hasErrors(editor.document().diagnostics()));
        VERIFY_CONTAINS(editor.problemsInForm(), "is written 0.5");
        editor.type("within end", "0.5");
        QCOMPARE(first(editor)["within"], Value(Array{0, 0.5}));
        editor.document().undoStack()->setIndex(0);
        QCOMPARE(editor.field<QLineEdit>("within end")->text(), "");
    }

    void aRecordingDroppedOnThePageGivesSignals()
    {
        PlanFixture editor(withSteps("{kind: calculation, name: a, expression: 'speed > 1'}"), "Analysis");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.folder.path("drive.csv"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window.get(), &enter);
        QApplication::sendEvent(editor.window.get(), &drop);
        QVERIFY(becomesTrue([&] { return editor.shown<ImportDialog>(*editor.window); }));
        QCOMPARE(editor.outline(), "a");
    }

    void stepsChooseAmongTheSignalsInScope()
    {
        PlanFixture editor(withSteps("{kind: probe, name: p, signal: speed, type: in-interval, min: 1, max: 2,"
                                     " learned: {values: 2, cases: 1}},"
                                     "{kind: calculation, expression: 'speed - start speed', store: gain},"
                                     "{kind: export, name: e, signals: [speed], file: out.csv}"),
                           "Analysis");
        editor.choose("gain");
        QCOMPARE(editor.problemsInForm(), "");
        editor.choose("e");
        QVERIFY(editor.tick("gain"));
        QCOMPARE(editor.firstItem().analysis.last().settings["signals"], Value(Array{"speed", "gain"}));
        editor.choose("p");
        QVERIFY(!editor.pick("signal", "gain"));
        QVERIFY(editor.pick("ownType", editorCatalog().find<ProbeDescription>("decreasing")->title));
        QCOMPARE(first(editor), Settings({{"name", "p"}, {"signal", "speed"}, {"type", "decreasing"}}));
    }

    void aRenamedSignalIsFollowedAndReadsTheSameColumn()
    {
        PlanFixture editor(withSteps("{kind: calculation, expression: \"(speed - mean speed) < 'speed' size\"},"
                                     "{kind: plot, signals: [speed]}, {kind: probe, signal: speed, type: decreasing}"),
                           "Analysis");
        OutlineView &signals = editor.tree("signals");
        clickRow(signals, signals.model()->index(0, 0));
        editor.key(Qt::Key_F2, &signals);
        QVERIFY(editor.enterInPopup("v"));
        QCOMPARE(first(editor)["expression"], Value("(v - mean v) < 'speed' size"));
        QCOMPARE(editor.firstItem().signals["v"]["signal"], Value("speed"));
        QVERIFY(!hasErrors(editor.document().diagnostics()));
        QVERIFY(editor.undoes());

        QVERIFY(editor.pick("signal", "Brake Pedal"));
        QCOMPARE(editor.firstItem().signals["speed"]["signal"], Value("Brake Pedal"));
        QVERIFY(editor.undoes());
        editor.key(Qt::Key_Delete, &signals);
        QVERIFY(editor.firstItem().signals.isEmpty());
        QVERIFY(editor.undoes());
    }

    void aProblemsPathOpensItsCaseAtItsStep()
    {
        PlanFixture editor("plan:\n- {case: one, diagram: main}\n- group: g\n  items:\n  - case: two\n"
                           "    analysis: [{kind: block, steps: [{kind: calculation, name: x, expression: sped}]}]",
                           "Plan");
        editor.document().reveal(editor.document().diagnostics().first().path);
        QCOMPARE(editor.window->tabs().tabText(editor.window->tabs().currentIndex()), "two: analysis");
        QCOMPARE(editor.tree().selectionModel()->selectedRows(), {editor.row("x")});
        QVERIFY(editor.cell("x", OutlineModel::Details).contains("sped"));
        QCOMPARE(editor.field<CodeEditor>("expression")->code(), "sped");
    }
};

PINWATCH_TEST(AnalysisEditorTest)

} // namespace pinwatch::test

#include "analysis_editor_test.moc"
