#include "window_fixture.h"

#include "choosing.h"
#include "editor/forms/value_typing.h"
#include "suite/value_yaml.h"

namespace pinwatch::test {

class FormsTest : public QObject {
    Q_OBJECT

    static constexpr const char *probedList = "steps:\n"
                                              "  list: {block: values.list, with: {values: [1, 2]}}\n"
                                              "  add: {block: math.add, with: {b: 1}, from: {a: list.out}}\n"
                                              "probes:\n"
                                              "  sum: {pin: add.out, type: in-interval, min: 1, max: 4,\n"
                                              "        learned: {values: 2, cases: 1}}";

    static Settings probe(WindowFixture &editor) { return editor.diagram().probes.last().settings; }

    /// Gives the parameter a value that suits its description, as a user would, and answers that value.
    static Value fillIn(WindowFixture &editor, const Parameter &parameter)
    {
        if (parameter.type == Type::Boolean) {
            QTest::keyClick(editor.field(parameter.name), Qt::Key_Space);
            return !parameter.fallback.isTrue();
        }
        if (parameter.type == Type::Choice) {
            chooseWithKey(editor.field(parameter.name), Qt::Key_End);
            return parameter.choices.last();
        }
        if (parameter.type == Type::Probe) {
            chooseWithKey(editor.field(parameter.name), Qt::Key_End);
            return editor.diagram().probes.last().name;
        }
        const bool isList = parameter.type == Type::List || parameter.type == Type::Numbers;
        const bool isText = parameter.type == Type::Pattern || parameter.type == Type::Text;
        const QString text = isList ? "1, 2" : isText ? "OK" : parameter.type == Type::Code ? "value > 0" : "1";
        editor.type(parameter.name, text);
        return isList ? Value(Array{1, 2}) : parseYamlValue(text);
    }

private Q_SLOTS:
    void aLongDescriptionIsShownWhole()
    {
        WindowFixture editor("description: " + QByteArray("word ").repeated(20) + "\nsteps: {}");
        const auto *text = editor.field<QPlainTextEdit>("description");
        QVERIFY(text);
        QVERIFY(becomesTrue([&] {
            const int lines = text->document()->lineCount();
            return lines > 1 && text->viewport()->height() >= lines * text->fontMetrics().lineSpacing();
        }));
    }

    void everyProbeTypeIsAddedFromThePinAndSetUpInItsForm()
    {
        WindowFixture editor("steps: {list: {block: values.list, with: {values: [1, 2]}}}");
        const QList<const ProbeDescription *> types = editorCatalog().all<ProbeDescription>();
        QVERIFY(types.size() >= 33);
        for (const ProbeDescription *type : types) {
            QVERIFY2(editor.chooseFromMenu(editor.output("list.out"), {"Add Probe", type->category, type->title}),
                     qPrintable(type->name));
            QCOMPARE(editor.diagram().probes.last().type, type->name);
            QVERIFY(editor.clickButton(*editor.window, "More settings"));
            for (const Parameter &parameter : type->parameters) {
                const Value typed = fillIn(editor, parameter);
                QCOMPARE(probe(editor)[parameter.name], typed);
                // Optional ones may exclude each other.
                if (!parameter.required)
                    editor.document().undoStack()->undo();
            }
            QCOMPARE(type->name + editor.problemsInForm(), type->name);
            QVERIFY(!hasErrors(editor.document().diagnostics()));
            editor.document().undoStack()->setIndex(0);
        }
    }

    void everyBlockHasAFieldForEachParameter()
    {
        WindowFixture editor("steps: {}");
        for (const BlockDescription *block : editorCatalog().all<BlockDescription>()) {
            if (block->name == diagramBlock)
                continue;
            editor.dropBlock(block->title, {200, 100});
            QCOMPARE(editor.diagram().steps.last().block, block->name);
            std::ignore = editor.clickButton(*editor.window, "More settings");
            for (const Parameter &parameter : block->parameters)
                QVERIFY2(editor.field(parameter.name + " options"), qPrintable(block->name + ' ' + parameter.name));
            editor.document().undoStack()->undo();
        }
    }

    void typingALimitIsOneUndoStepAndRemovesLearned()
    {
        WindowFixture editor(probedList);
        editor.click(editor.badge("sum"));
        editor.type("max", "12.5");
        QCOMPARE(Value(probe(editor)), Value(Settings{{"min", 1}, {"max", 12.5}}));
        QVERIFY(editor.undoesInOneStep());
        QCOMPARE(editor.field<QLineEdit>("max")->text(), "4");
        editor.type("unit", "mm");
        QVERIFY(probe(editor).contains("learned"));
    }

    void aWrongValueIsKeptAndShownAtItsField()
    {
        WindowFixture editor(probedList);
        editor.click(editor.badge("sum"));
        editor.type("margin", "0,5");
        QCOMPARE(probe(editor)["margin"], Value("0,5"));
        VERIFY_CONTAINS(editor.problemsInForm(), "must be a number");
        QVERIFY(hasErrors(editor.document().diagnostics()));
        editor.type("margin", "");
        QCOMPARE(editor.problemsInForm(), "");
        QCOMPARE(editor.field<QLineEdit>("margin")->placeholderText(), "0.1");
    }

    void aMissingSettingIsShownAtItsFieldAndThePointerCanFillItIn()
    {
        WindowFixture editor("steps: {smooth: {block: signal.moving-average, with: {in: 1}}}");
        editor.click(editor.header("smooth"));
        QVERIFY(editor.shown<QLabel>(*editor.field("window options")->parentWidget(), "problem"));
        for (const char *button : {"One less", "One more", "One more"})
            QVERIFY(editor.clickButton(*editor.window, button));
        QCOMPARE(editor.step("smooth").with["window"], Value(3));
        QCOMPARE(editor.problemsInForm(), "");
    }

    void tabGoesFromFieldToFieldAndAKeyOpensTheOptions()
    {
        WindowFixture editor("steps: {sweep: {block: values.sweep}}");
        editor.click(editor.header("sweep"));
        editor.type("from", "1");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "12");
        QCOMPARE(editor.step("sweep").with["to"], Value(12));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Period, Qt::ControlModifier);
        QVERIFY(editor.clickThroughMenu({"Clear"}));
        QCOMPARE(editor.step("sweep").with, Settings({{"from", 1}}));
    }

    void aDecimalCommaIsPointedOutWhereATextWouldPass()
    {
        WindowFixture editor("steps: {one: {block: values.constant, with: {value: 1}}}");
        editor.click(editor.header("one"));
        editor.type("value", "0,5");
        VERIFY_CONTAINS(editor.problemsInForm(), "is written 0.5");
    }

    void aValueBecomesAVariableAndAValueAgain()
    {
        WindowFixture editor(probedList);
        editor.click(editor.header("add"));
        QCOMPARE(editor.field<QLabel>("a")->text(), "← list.out");
        QTest::mouseClick(editor.field("b options"), Qt::LeftButton);
        QVERIFY(editor.clickThroughMenu({"Make a Variable of This…"}));
        QVERIFY(editor.enterInPopup("offset"));
        QCOMPARE(editor.step("add").with["b"], variableReference("offset"));
        QCOMPARE(editor.document().suite().variables["offset"], Value(1));
        QCOMPARE(editor.document().undoStack()->count(), 1);

        QTest::mouseClick(editor.field("b options"), Qt::LeftButton);
        QVERIFY(editor.clickThroughMenu({"Use a Fixed Value"}));
        QCOMPARE(editor.field<QLineEdit>("b")->text(), "1");
        QTest::mouseClick(editor.field("b options"), Qt::LeftButton);
        QVERIFY(editor.clickThroughMenu({"Use a Variable", "offset"}));
        QCOMPARE(editor.step("add").with["b"], variableReference("offset"));
    }

    void anExpectationIsAFormWithinTheForm()
    {
        WindowFixture editor(probedList);
        editor.click(editor.header("add"));
        QVERIFY(editor.clickButton(*editor.window, "How it fires"));
        editor.type("max-time", "2");
        QCOMPARE(editor.step("add").options["expect"], Value(Dictionary{{"max-time", 2}}));
        editor.type("max-time", "");
        QVERIFY(editor.step("add").options.isEmpty());
    }

    void aMissingPluginsStepKeepsItsSettingsAndWires()
    {
        WindowFixture editor("steps:\n"
                             "  meter: {block: acme.meter, with: {range: 10}}\n"
                             "  add: {block: math.add, with: {b: 1}, from: {a: meter.volts}}");
        QVERIFY(editor.canvas().diagramScene().wire({{"meter", "volts"}, {"add", "a"}}));
        editor.click(editor.header("meter"));
        VERIFY_CONTAINS(editor.problemsInForm(), "acme.meter");
        QCOMPARE(editor.field<QLineEdit>("range")->text(), "10");
    }

    void renamingADiagramTakesItsTabAndItsUsersAlong()
    {
        WindowFixture editor(probedList, "plan: [{case: one, diagram: main}]");
        editor.type("ownName", "pump");
        QTest::keyClick(editor.field("ownName"), Qt::Key_Return);
        QCOMPARE(editor.document().suite().plan[0].options["diagram"], Value("pump"));
        QCOMPARE(editor.diagram().name, "pump");
        QVERIFY(editor.undoesInOneStep());
        QCOMPARE(editor.diagram().name, "main");
    }

    void aLongLearnedListSurvivesAnEdit()
    {
        QByteArray values;
        for (int index = 0; index < 6000; ++index)
            values += "123456, ";
        WindowFixture editor("steps: {list: {block: values.list, with: {values: [" + values + "7]}}}");
        editor.click(editor.header("list"));
        QTest::keyClicks(editor.field("values"), "9");
        QCOMPARE(editor.step("list").with["values"].array().size(), 6001U);
    }

    void typedTextMeansWhatItSays_data()
    {
        QTest::addColumn<Type>("type");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("yaml");
        QTest::newRow("text that looks like a number") << Type::Text << "1.10"
                                                       << "'1.10'";
        QTest::newRow("a quoted number") << Type::Any << "\"5\""
                                         << "'5'";
        QTest::newRow("no comment") << Type::Any << "Error #54"
                                    << "'Error #54'";
        QTest::newRow("no mapping") << Type::Any << "Error: 5"
                                    << "'Error: 5'";
        QTest::newRow("a bare list") << Type::List << "1, a, [2]"
                                     << "[1, a, [2]]";
        QTest::newRow("a list of lists") << Type::List << "[1, 2], [3]"
                                         << "[[1, 2], [3]]";
        QTest::newRow("a list with brackets") << Type::Numbers << "[1, 2]"
                                              << "[1, 2]";
        QTest::newRow("no comment in a list") << Type::List << "ok, Error #54"
                                              << "'ok, Error #54'";
        QTest::newRow("arguments") << Type::Texts << "-c\na, b: 1\n{var: x}\n\"\""
                                   << "['-c', 'a, b: 1', {var: x}, '']";
        QTest::newRow("names") << Type::Names << "a, b true"
                               << "[a, b, 'true']";
        QTest::newRow("a mapping") << Type::Dictionary << "A: 1\nB: x"
                                   << "{A: 1, B: x}";
    }

    void typedTextMeansWhatItSays()
    {
        QFETCH(Type, type);
        QFETCH(QString, typed);
        QFETCH(QString, yaml);
        const Value value = parseYamlValue(yaml);
        QCOMPARE(*fieldValue(type, typed), value);
        QCOMPARE(*fieldValue(type, fieldText(type, value)), value);
    }
};

PINWATCH_TEST(FormsTest)

} // namespace pinwatch::test

#include "forms_test.moc"
