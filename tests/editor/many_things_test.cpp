#include "plan_fixture.h"

#include "choosing.h"
#include "editor/panels/block_palette.h"
#include "suite/value_yaml.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QTableWidget>
#include <QTreeWidget>

namespace pinwatch::test {

class ManyThingsTest : public QObject {
    Q_OBJECT

    static constexpr const char *twoProbes =
        "steps: {list: {block: values.list, with: {values: [1, 2]}}}\n"
        "probes:\n"
        "  one: {pin: list.out, type: in-interval, min: 0, max: 4, learned: {values: 2}}\n"
        "  two: {pin: list.out, type: in-interval, min: 0, max: 5, mode: inactive}";

    static QString settingsOf(WindowFixture &editor, int probe)
    {
        return yamlValueText(editor.diagram().probes[probe].settings);
    }

    static void pasteInto(QTableWidget &table, const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        trigger(table, "&Paste");
    }

    static void trigger(const QTableWidget &table, const QString &text)
    {
        const QList<QAction *> actions = table.actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    static QTableWidget &openLimits(WindowFixture &editor)
    {
        std::ignore = editor.clickButton(*editor.window, "Limits…");
        return *editor.shown<QTableWidget>(*editor.window, "limits");
    }

private Q_SLOTS:
    void allSignalsAreTickedAndProbed()
    {
        WindowFixture editor("steps: {read: {block: recording.read, with: {signals: [b]}}}\n"
                             "probes: {own: {pin: read.b, type: in-interval}}");
        editor.folder.write("log.csv", "time,a,b,c\n0,1,2,3\n1,1,2,3\n");
        editor.click(editor.header("read"));
        editor.type("file", "log.csv");
        auto *all = editor.field<QCheckBox>("allSignals");
        QCOMPARE(all->checkState(), Qt::PartiallyChecked);
        all->click();
        QCOMPARE(editor.step("read").with["signals"].texts(), QStringList({"b", "a", "c"}));

        editor.press(Qt::SHIFT | Qt::Key_P);
        QVERIFY(editor.enterInPopup("interval"));
        QCOMPARE(namesOf(editor.diagram().probes), QStringList({"own", "a", "c"}));
        QCOMPARE(editor.document().selection().size(), 2);
        editor.document().undoStack()->undo();
        QCOMPARE(editor.diagram().probes.size(), 1);

        editor.click(editor.header("read"));
        editor.field<QCheckBox>("allSignals")->click();
        QVERIFY(!editor.step("read").with.contains("signals"));
    }

    void selectedProbesAreEditedTogether()
    {
        WindowFixture editor(twoProbes);
        editor.click(editor.badge("one"));
        editor.click(editor.badge("two"), Qt::ShiftModifier);
        QCOMPARE(editor.field<QLineEdit>("min")->text(), "0");
        QCOMPARE(editor.field<QLineEdit>("max")->text(), "");
        QCOMPARE(editor.field<QLineEdit>("max")->placeholderText(), "they differ");
        editor.type("max", "12");
        QCOMPARE(settingsOf(editor, 0), "{min: 0, max: 12}");
        QCOMPARE(settingsOf(editor, 1), "{min: 0, max: 12, mode: inactive}");
        QVERIFY(editor.undoesInOneStep());

        auto *mode = editor.field<QComboBox>("mode");
        QCOMPARE(mode->currentIndex(), -1);
        chooseWithKey(mode, Qt::Key_End);
        QCOMPARE(settingsOf(editor, 1), "{min: 0, max: 5}");
        chooseWithKey(editor.field("ownType"), Qt::Key_Down);
        for (const Probe &probe : editor.diagram().probes)
            QCOMPARE(probe.type, "not-in-interval");
    }

    void limitsAreTypedAndPastedInOneTable()
    {
        WindowFixture editor(twoProbes);
        QTableWidget &table = openLimits(editor);
        VERIFY_CONTAINS(table.item(1, 4)->text(), "inactive");
        table.setCurrentCell(0, 2);
        QTest::keyClick(&table, Qt::Key_F2);
        QTest::keyClicks(editor.shown<QLineEdit>(table), "7.5");
        QCOMPARE(settingsOf(editor, 0), "{min: 0, max: 7.5}");
        QTest::keyClick(editor.shown<QLineEdit>(table), Qt::Key_Return);
        QVERIFY(becomesTrue([&] { return table.item(0, 2)->text() == "7.5"; }));
        QVERIFY(editor.undoesInOneStep());

        pasteInto(table, "Name\tMin\tMax\nthree\t8\t9\ntwo\t1,5\t2,5\n");
        QCOMPARE(editor.document().undoStack()->index(), 0);
        VERIFY_CONTAINS(editor.shown<QLabel>(*table.window(), "problem")->text(), "Row 2, three");
        QVERIFY(editor.clickButton(*table.window(), "Paste the Rest (1)"));
        QCOMPARE(settingsOf(editor, 1), "{min: 1.5, max: 2.5, mode: inactive}");
        QVERIFY(editor.undoesInOneStep());
    }

    void copiedLimitsBringTheirVariables()
    {
        WindowFixture source(QByteArray(twoProbes).replace("max: 5", "max: {var: top}"), "variables: {top: 9, x: 1}");
        QTableWidget &table = openLimits(source);
        table.selectAll();
        trigger(table, "&Copy");
        WindowFixture target(twoProbes);
        trigger(openLimits(target), "&Paste");
        QCOMPARE(settingsOf(target, 1), "{min: 0, max: {var: top}, mode: inactive}");
        QCOMPARE(target.document().suite().variables, Settings({{"top", 9}}));
    }

    void aFormSaysWhatIsNotApplied()
    {
        WindowFixture editor(QByteArray(twoProbes).replace("max: 4", "max: {var: top}"),
                             "variables: {top: 9}\nplan: [{case: a, diagram: main, variables: {top: 3}}]");
        editor.click(editor.badge("two"));
        VERIFY_CONTAINS(editor.problemsInForm(), "Not applied: the probe is inactive");
        editor.type("max", "4,5 V");
        VERIFY_CONTAINS(editor.problemsInForm(), "is written 4.5 V");
        editor.click(editor.badge("one"));
        QCOMPARE(editor.problemsInForm(), "");
        QCOMPARE(editor.field<QAbstractButton>("max")->text(), "top, set in the plan");
        editor.click(editor.header("list"));
        editor.type("values", "0,5");
        QTest::keyClick(editor.field("values"), Qt::Key_Return);
        QCOMPARE(editor.field<QLineEdit>("values")->text(), "0, 5");
    }

    void argumentsAreOnePerLine()
    {
        WindowFixture editor("steps: {run: {block: process.run, with: {program: echo, arguments: [a, 5]}}}");
        editor.click(editor.header("run"));
        auto *field = editor.field<QPlainTextEdit>("arguments");
        QCOMPARE(field->toPlainText(), "a\n5");
        field->setPlainText("-c\na, b\n1.10");
        QCOMPARE(editor.step("run").with["arguments"], Value(Array{"-c", "a, b", "1.10"}));
    }

    void stepsMakeWayForControlPins()
    {
        WindowFixture editor("steps: {a: {block: math.add}, b: {block: math.add}, c: {block: math.add}}",
                             "layout: {main: {a: [0, 0], b: [0, 120], c: [0, 240]}}");
        const auto box = [&](const char *name) { return editor.canvas().diagramScene().node(name)->box(); };
        QCOMPARE(box("b").top(), 120);
        editor.click(editor.header("a"));
        editor.press(Qt::Key_C);
        QVERIFY(box("a").bottom() > 120);
        QVERIFY(box("b").top() >= box("a").bottom() && box("c").top() >= box("b").bottom());
        editor.press(Qt::Key_C);
        QCOMPARE(box("b").top(), 120);
        QCOMPARE(editor.document().undoStack()->count(), 0);
    }

    void theBestMatchComesFirstInThePalette()
    {
        const WindowFixture editor("steps: {}");
        const auto *palette = editor.window->findChild<BlockPalette *>();
        const OrderedMap<QString> best{
            {"add", "math.add"},          {"and", "logic.and"},         {"or", "logic.or"},      {"not", "logic.not"},
            {"wait", "flow.delay"},       {"sleep", "flow.delay"},      {"count", "flow.count"}, {"max", "math.max"},
            {"math.round", "math.round"}, {"filter", "signal.low-pass"}};
        for (const auto &[query, block] : best) {
            palette->findChild<QLineEdit *>()->setText(query);
            const QTreeWidgetItem *first = palette->findChild<QTreeWidget *>()->topLevelItem(0);
            QVERIFY2(first, qPrintable(query));
            QCOMPARE(first->data(0, Qt::UserRole).toString(), block);
        }
    }

    void pastedHeadingsNameTheColumns()
    {
        PlanFixture editor("variables: {volts: 1}\nplan: [{case: a, diagram: main, each: [{}]}]", "Plan");
        editor.choose("a");
        QTableWidget &table = *editor.shown<QTableWidget>(*editor.window, "rows");
        const auto each = [&] { return yamlValueText(editor.firstItem().options["each"]); };
        pasteInto(table, "Volts\tID\tLoad current\n4,5\tlow\t1\n5,5\thigh\t2\n");
        QCOMPARE(each(), "[{volts: 4.5, id: low, Load_current: 1}, {volts: 5.5, id: high, Load_current: 2}]");
        QVERIFY(editor.undoes());
        pasteInto(table, "low\t1,250\n");
        QCOMPARE(each(), "[{}]");
        VERIFY_CONTAINS(editor.shown<QLabel>(*table.parentWidget(), "problem")->text(), "1.250 or 1250");
    }

    void aColumnTakesTheNameOfTheVariableThatItIsFor()
    {
        PlanFixture editor("variables: {volts: 1}\nplan: [{case: a, diagram: main, each: [{column: 5}]}]", "Plan");
        editor.choose("a");
        QTableWidget &table = *editor.shown<QTableWidget>(*editor.window, "rows");
        for (const char *name : {"column", "amps", "amps", "volts"}) {
            table.setCurrentCell(0, 1);
            trigger(table, "Re&name Column…");
            QVERIFY(editor.enterInPopup(name));
            QVERIFY(!QApplication::activePopupWidget());
            QCOMPARE(editor.firstItem().options["each"], Value(Array{Dictionary{{name, 5}}}));
            QCOMPARE(table.columnCount(), 2);
            editor.document().undoStack()->setIndex(0);
        }
    }

    void aPastedCaseBringsWhatItNeeds()
    {
        PlanFixture source("  bench: {steps: {c: {block: values.constant, with: {value: {var: level}}}}}\n"
                           "variables: {base: 2, level: {var: base}, other: 1}\n"
                           "plan:\n- group: g\n  variables: {top: 130}\n  items:\n"
                           "  - {case: a, diagram: bench, signals: {speed: {file: drive.csv}},\n"
                           "     analysis: [{kind: calculation, expression: 'speed < top'}]}",
                           "Plan");
        source.choose("a");
        source.key(Qt::CTRL | Qt::Key_C);
        PlanFixture target("", "Plan");
        target.choose("main");
        target.key(Qt::CTRL | Qt::Key_V);
        const Suite &suite = target.document().suite();
        QCOMPARE(target.outline(), "main a");
        QCOMPARE(namesOf(suite.diagrams), QStringList({"main", "bench"}));
        QCOMPARE(yamlValueText(suite.variables), "{base: 2, level: {var: base}, top: 130}");
        QVERIFY(!hasErrors(target.document().diagnostics()));
        QVERIFY(target.undoes());
    }

    void pastedStepsBringTheVariablesOfTheirCase()
    {
        WindowFixture source("steps: {c: {block: values.constant, with: {value: {var: level}}}}",
                             "plan: [{case: a, diagram: main, variables: {level: 3}}]");
        source.click(source.header("c"));
        source.press(Qt::CTRL | Qt::Key_C);
        source.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(source.diagram().steps.size(), 2);
        QVERIFY(source.document().suite().variables.isEmpty());
        WindowFixture target("steps: {}");
        target.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(target.document().suite().variables, Settings({{"level", 3}}));
    }
};

PINWATCH_TEST(ManyThingsTest)

} // namespace pinwatch::test

#include "many_things_test.moc"
