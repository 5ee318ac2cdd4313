#include "plan_fixture.h"

#include "suite/keys.h"
#include "suite/value_yaml.h"

#include <QAbstractItemModelTester>
#include <QTableWidget>

namespace pinwatch::test {

class PlanEditorTest : public QObject {
    Q_OBJECT

    static constexpr const char *grouped = "plan:\n- {case: a, diagram: main}\n- {case: b, diagram: main}\n"
                                           "- {group: g, items: [{case: c, diagram: main}]}";

    /// Leaves the cell open.
    static void typeInCell(QTableWidget &table, int row, int column, const QString &text)
    {
        table.setCurrentCell(row, column);
        QTest::keyClick(&table, Qt::Key_F2);
        auto *line = PlanFixture::shown<QLineEdit>(table);
        QTest::keyClicks(line, text);
    }

private Q_SLOTS:
    void impliedCasesBecomeRealAtTheFirstEdit()
    {
        PlanFixture editor("  other: {}", "Plan");
        QCOMPARE(editor.outline(), "main other");
        editor.choose("other");
        editor.key(Qt::Key_F2);
        QVERIFY(editor.enterInPopup("other"));
        QVERIFY(editor.document().suite().plan.isEmpty());
        QVERIFY(editor.shown<QLabel>(*editor.window, "remark"));
        editor.type("description", "second");
        QCOMPARE(namesOf(editor.document().suite().plan), QStringList({"main", "other"}));
        QCOMPARE(editor.cell("other", OutlineModel::Description), "second");
        QVERIFY(!editor.shown<QLabel>(*editor.window, "remark"));
        QVERIFY(editor.undoes());
    }

    void aTeardownThatIsStillACaseIsPointedOut()
    {
        PlanFixture editor("  tidy: {}", "Plan");
        editor.choose("main");
        QVERIFY(editor.pick("teardown", "tidy"));
        VERIFY_CONTAINS(editor.shown<QLabel>(*editor.window, "remark")->text(), "tidy is a setup or teardown");
        editor.choose("tidy");
        editor.key(Qt::Key_Delete);
        QVERIFY(!editor.shown<QLabel>(*editor.window, "remark"));
    }

    void aDiagramThatNoCaseRunsIsPointedOut()
    {
        PlanFixture editor("  other: {}\nplan: [{case: a, diagram: main}]", "Plan");
        QCOMPARE(editor.shown<QLabel>(*editor.window, "remark")->text(), "No case runs these diagrams: other");
        QVERIFY(editor.clickButton(*editor.window, "Add Case"));
        QCOMPARE(editor.cell("other", OutlineModel::Details), "Diagram: other");
        QVERIFY(!editor.shown<QLabel>(*editor.window, "remark"));
    }

    void eachCommandIsOneUndoStep()
    {
        PlanFixture editor(grouped, "Plan");
        const QList<std::tuple<QString, QKeyCombination, QString>> commands{
            {"a", Qt::Key_Insert, "a case b g(c)"},         {"g", Qt::SHIFT | Qt::Key_Insert, "a b g(c group)"},
            {"a", Qt::CTRL | Qt::Key_D, "a a 2 b g(c)"},    {"g", Qt::Key_Delete, "a b"},
            {"b", Qt::CTRL | Qt::Key_G, "a group(b) g(c)"}, {"g", Qt::CTRL | Qt::SHIFT | Qt::Key_G, "a b c"},
            {"c", Qt::CTRL | Qt::Key_Left, "a b g c"},      {"b", Qt::CTRL | Qt::Key_Up, "b a g(c)"},
            {"a", Qt::CTRL | Qt::Key_E, "a b g(c)"}};
        for (const auto &[row, key, outline] : commands) {
            editor.choose(row);
            editor.key(key);
            QCOMPARE(editor.outline(), outline);
            QVERIFY(editor.undoes());
        }
    }

    void newGroupsAreOpenAndClosedOnesStaySo()
    {
        PlanFixture editor("plan: [{group: g, items: [{group: h, items: [{case: a, diagram: main}]}]}, "
                           "{case: b, diagram: main}]",
                           "Plan");
        const QAbstractItemModelTester tester(editor.tree().model());
        QVERIFY(editor.tree().isExpanded(editor.row("g")));
        QVERIFY(editor.tree().isExpanded(editor.row("h")));
        editor.tree().collapse(editor.row("h"));
        editor.choose("b");
        editor.key(Qt::CTRL | Qt::Key_G);
        QCOMPARE(editor.outline(), "g(h(a)) group(b)");
        QVERIFY(!editor.tree().isExpanded(editor.row("h")));
        QVERIFY(editor.undoes());
    }

    void aCaseIsDraggedIntoAGroupAndItsFormFollows()
    {
        PlanFixture editor(grouped, "Plan");
        editor.choose("a");
        QVERIFY(editor.dropAt("c", PlanFixture::Drop::Above));
        QCOMPARE(editor.outline(), "b g(a c)");
        editor.type("case", "first of g");
        QCOMPARE(editor.outline(), "b g(first of g c)");
        editor.choose("b");
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.field<QLineEdit>("group")->text(), "g");
        QVERIFY(!editor.dropAt("c", PlanFixture::Drop::Above));
    }

    void everyKeyHasAField()
    {
        PlanFixture editor(grouped, "Plan");
        for (const bool isGroup : {false, true}) {
            editor.choose(isGroup ? "g" : "a");
            QVERIFY(editor.clickButton(*editor.window, "More settings"));
            QStringList missing = parameterNames(planKeys(isGroup));
            missing.removeIf([&](const QString &key) { return editor.field(key) != nullptr; });
            QCOMPARE(missing, QStringList({"variables", "each"}));
        }
    }

    void rowsAreTypedAndPastedIntoATable()
    {
        PlanFixture editor(grouped, "Plan");
        editor.choose("a");
        QVERIFY(editor.pick("way", "For each row of a table"));
        QTableWidget &table = *editor.shown<QTableWidget>(*editor.window, "rows");
        const auto each = [&] { return yamlValueText(editor.firstItem().options["each"]); };
        QVERIFY(editor.clickButton(*editor.window, "Add Column…"));
        QVERIFY(editor.enterInPopup("volts"));
        typeInCell(table, 0, 1, "4.50");
        QCOMPARE(each(), "[{volts: 4.5}]");
        QTest::keyClick(editor.shown<QLineEdit>(table), Qt::Key_Return);
        QVERIFY(becomesTrue([&] { return table.item(0, 1)->text() == "4.5"; }));
        QCOMPARE(editor.document().undoStack()->count(), 2);

        QVERIFY(editor.clickButton(*editor.window, "Add Row"));
        table.setCurrentCell(1, 0);
        QGuiApplication::clipboard()->setText("mid\t5\r\nhigh\t5.5\tx\r\n");
        editor.key(Qt::CTRL | Qt::Key_V, &table);
        QCOMPARE(each(), "[{volts: 4.5}, {id: mid, volts: 5}, {id: high, volts: 5.5, column: x}]");
        editor.key(Qt::CTRL | Qt::Key_Z, &table);
        QCOMPARE(each(), "[{volts: 4.5}, {}]");
        QCOMPARE(table.columnCount(), 2);
        editor.key(Qt::CTRL | Qt::Key_Up, &table);
        QCOMPARE(each(), "[{}, {volts: 4.5}]");
        editor.key(Qt::CTRL | Qt::Key_Delete, &table);
        QCOMPARE(each(), "[{volts: 4.5}]");
    }

    void aCaseRunsForEachFileWithAVariableOfItsOwn()
    {
        PlanFixture editor(grouped, "Plan");
        editor.choose("a");
        QVERIFY(editor.pick("way", "For each file"));
        editor.type("files", "d*.csv");
        QVERIFY(editor.clickButton(*editor.window, "Add Variable…"));
        QVERIFY(editor.enterInPopup("limit"));
        editor.type("limit", "5");
        QCOMPARE(Value(editor.firstItem().options),
                 parseYamlValue("{diagram: main, each: {files: 'd*.csv', as: file}, variables: {limit: 5}}"));
        QCOMPARE(editor.run(), Verdict::Error); // It reads no file
        QCOMPARE(editor.window->run().session().cases().first().name, "a [drive.csv]");
    }

    void choosingFilesConnectsThemInOneEdit()
    {
        PlanFixture editor("  log: {steps: {r: {block: recording.read, with: {file: drive.csv, signals: [speed]}}}}\n"
                           "plan: [{case: a, diagram: log, signals: {v: {file: drive.csv, signal: speed}},\n"
                           "        analysis: [{kind: calculation, expression: v < 200}]}]",
                           "Plan");
        editor.folder.write("fast.csv", "time,speed\n0,300\n1,300\n");
        editor.choose("a");
        QVERIFY(editor.pick("way", "For each file"));
        QCOMPARE(editor.document().suite().diagrams.last().steps.first().with["file"], variableReference("file"));
        QCOMPARE(editor.run(), Verdict::Failed);
        QCOMPARE(editor.window->run().session().info().caseNames, QStringList({"a [drive.csv]", "a [fast.csv]"}));
        QCOMPARE(editor.window->run().session().warningCount(), 0);
        QVERIFY(editor.undoes());
    }

    void aVerdictIsNeverShownAtAnotherCase()
    {
        PlanFixture editor("plan:\n- {case: good, analysis: [{kind: calculation, expression: 'true'}]}\n"
                           "- {case: bad, analysis: [{kind: calculation, expression: 'false'}]}",
                           "Plan");
        QCOMPARE(editor.run(), Verdict::Failed);
        editor.open("Plan");
        QCOMPARE(editor.cell("good", OutlineModel::Result), "SUCCESS");
        QCOMPARE(editor.cell("bad", OutlineModel::Result), "FAILED");
        editor.choose("bad");
        editor.key(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(editor.cell("bad", OutlineModel::Result), "");
    }

    void aVariableIsAddedSetMovedAndDeleted()
    {
        PlanFixture editor("variables: {first: 1}", "Variables");
        QVERIFY(editor.command({"Add Variable…"}));
        QVERIFY(editor.enterInPopup("log"));
        editor.type("log", "[1, 2]");
        QCOMPARE(editor.document().suite().variables["log"], Value(Array{1, 2}));
        QVERIFY(editor.clickButton(*editor.window, "Choose a File…"));
        QVERIFY(editor.chooseInFileDialog(editor.folder.path("drive.csv")));
        QCOMPARE(editor.document().suite().variables["log"], Value("drive.csv"));
        VERIFY_CONTAINS(editor.cell("log", OutlineModel::Details), "no case uses the variable");
        editor.key(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(editor.outline(), "log first");
        editor.choose("first");
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.outline(), "log");
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.outline(), "log first");
    }

    void aRenamedVariableIsFollowedEverywhere()
    {
        PlanFixture editor(
            "  other:\n    steps: {s: {block: values.list, with: {values: [{var: old}]}, timeout: {var: old}}}\n"
            "    probes: {p: {pin: s.out, type: in-interval, min: 0, max: {var: old}}}\n"
            "variables: {old: 1, next: {var: old}, table: [{old: 4}], kept: {literal: {var: old}}}\n"
            "plan:\n- {case: a, diagram: other, variables: {old: 2}, each: [{old: 3}]}\n"
            "- {case: b, diagram: other, each: {var: table}}\n"
            "- case: c\n  each: {files: '*.csv', as: old}\n  signals: {speed: {file: {var: old}}}\n"
            "  analysis: [{kind: switch, expression: '1', cases: [{value: {var: old}}],\n"
            "              default: [{kind: plot, signals: [speed], name: {var: old}}]}]",
            "Variables");
        const QByteArray before = editor.text();
        editor.choose("old");
        editor.key(Qt::Key_F2);
        QVERIFY(editor.enterInPopup("next"));
        QCOMPARE(editor.text(), before);
        QVERIFY(editor.enterInPopup("new"));
        QCOMPARE(editor.text().count("old"), 1);
        QCOMPARE(editor.document().suite().variables["kept"], parseYamlValue("{literal: {var: old}}"));
        QCOMPARE(editor.text().replace("new", "old"), before);
        QVERIFY(editor.undoes());
    }

    void aRenamedVariableIsFollowedIntoCode()
    {
        PlanFixture editor(R"(  other:
    steps:
      reads: {block: script, with: {code: "state := in + gain. 'gain' size + gain", in: 1}}
      hides: {block: script, with: {code: gain, inputs: [gain], gain: 1}}
      sets: {block: variable.set, with: {name: gain, in: 2}}
      asks: {block: operator.prompt, with: {text: How much, variable: gain}}
    probes: {p: {pin: reads.out, type: expression, code: "value < gain"}}
variables: {gain: 1}
plan:
- case: a
  diagram: other
  analysis: [{kind: if, condition: "gain > 0", steps: [{kind: calculation, expression: "previous p < gain"}]}])",
                           "Variables");
        const qsizetype problems = editor.document().diagnostics().size();
        editor.choose("gain");
        editor.key(Qt::Key_F2);
        QVERIFY(editor.enterInPopup("factor"));
        for (const char *text : {"in + factor. 'gain' size + factor", "code: \"gain\"", "name: factor",
                                 "variable: factor", "value < factor", "factor > 0", "previous p < factor"})
            VERIFY_CONTAINS(editor.text(), text);
        QCOMPARE(editor.document().diagnostics().size(), problems);
        QVERIFY(editor.undoes());
    }

    void aVariableThatASetupSetsKeepsItsName()
    {
        PlanFixture editor("    outputs: {serial: list.out}\nvariables: {serial: 0}\nplan: [{case: a, setup: main}]",
                           "Variables");
        editor.choose("serial");
        editor.type("ownName", "number");
        QTest::keyClick(editor.field("ownName"), Qt::Key_Return);
        QVERIFY(editor.problemsInForm().contains("\"main\" has an input or output"));
        QCOMPARE(editor.outline(), "serial");
    }
};

PINWATCH_TEST(PlanEditorTest)

} // namespace pinwatch::test

#include "plan_editor_test.moc"
