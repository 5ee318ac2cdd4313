#include "window_fixture.h"

#include "editor/outlines/outline_view.h"
#include "editor/steplist/device_choice.h"
#include "editor/window/side_effects.h"
#include "engine/device.h"
#include "engine/traffic.h"
#include "suite/step_order.h"

#include <QAbstractItemModelTester>

namespace pinwatch::test {

/// Answers its test only when it is told to.
class PatientMeter : public DeviceConnection, public TalkingDevice {
public:
    explicit PatientMeter(Settings resolved) : settings(std::move(resolved)) { open = this; }
    ~PatientMeter() override { open = nullptr; }
    Q_DISABLE_COPY_MOVE(PatientMeter)

    void test(TestCallback done) override { answer = std::move(done); }
    void setListener(Listener given) override { listener = std::move(given); }
    void tryCommand(const QString &, std::function<void(const Trial &)> done) override { tried = std::move(done); }

    static inline PatientMeter *open = nullptr;
    Settings settings;
    TestCallback answer;
    Listener listener;
    std::function<void(const Trial &)> tried;
};

class DevicesEditorTest : public QObject {
    Q_OBJECT

    static const Catalog &withMeter()
    {
        static const Catalog catalog = [] {
            Catalog made;
            made.add(DeviceDescription{{.name = "meter",
                                        .title = "Meter",
                                        .parameters = {{.name = "channel", .type = Type::Integer, .required = true}}}},
                     DeviceMaker([](const QString &, const Settings &settings) {
                         return std::make_unique<PatientMeter>(settings);
                     }));
            made.add(BlockDescription{{.name = "measure", .parameters = {{"device", Type::Device}}}}, nullptr);
            return made;
        }();
        return catalog;
    }

    static OutlineView &open(WindowFixture &editor, const Suite &suite)
    {
        editor.document().reset(suite, {});
        editor.document().reveal(QStringList{"devices"});
        auto &view = *editor.shown<OutlineView>(*editor.window, "devices");
        new QAbstractItemModelTester(view.model(), view.model());
        return view;
    }

private Q_SLOTS:
    void aDeviceIsAddedAndTestedWhileTheWindowAnswers()
    {
        WindowFixture editor(withMeter());
        OutlineView &view = open(editor, {});
        view.findChild<QAction *>("add")->trigger();
        QVERIFY(editor.clickThroughMenu({"Meter"}));
        QVERIFY(editor.clickButton(*editor.window, "Test Connection"));
        QVERIFY(!PatientMeter::open);
        QVERIFY(editor.problemsInForm().contains("Mend the settings first."));

        editor.type("channel", "2");
        QVERIFY(editor.clickButton(*editor.window, "Test Connection"));
        QCOMPARE(PatientMeter::open->settings["channel"], Value(2));
        PatientMeter::open->answer(true, "<b>Meter</b> 1.0");
        QVERIFY(becomesTrue([] { return !PatientMeter::open; }));
        QCOMPARE(editor.field<QLabel>("finding")->text(), "✓ <b>Meter</b> 1.0");
        QCOMPARE(editor.field<QLabel>("finding")->textFormat(), Qt::PlainText);

        QVERIFY(editor.clickButton(*editor.window, "Test Connection"));
        PatientMeter::open->answer(false, "no answer");
        QVERIFY(becomesTrue([&] { return editor.problemsInForm() == "no answer"; }));
        QVERIFY(!editor.field("finding"));
    }

    void aTestEndsWhenItIsCancelledOrItsSettingsChange()
    {
        WindowFixture editor(withMeter());
        OutlineView &view = open(editor, {.devices = {{"dmm", "meter", {{"channel", 1}}}}});
        clickRow(view, view.model()->index(0, 0));
        QVERIFY(editor.clickButton(*editor.window, "Test Connection"));
        QVERIFY(editor.clickButton(*editor.window, "Cancel Test"));
        QVERIFY(!PatientMeter::open);
        QVERIFY(editor.clickButton(*editor.window, "Test Connection"));
        QVERIFY(PatientMeter::open);
        editor.type("channel", "3");
        QVERIFY(!PatientMeter::open);
    }

    void anEmptyListOffersToAddADevice()
    {
        WindowFixture editor(withMeter());
        OutlineView &view = open(editor, {});
        editor.shown<QPushButton>(view)->menu()->actions().first()->trigger();
        QCOMPARE(editor.document().suite().devices.size(), 1);
        QVERIFY(!editor.shown<QPushButton>(view));
    }

    void aCommandThatWorkedBecomesTheLastStep()
    {
        WindowFixture editor(withMeter());
        OutlineView &view = open(editor, {.devices = {{"dmm", "meter", {{"channel", 1}}}},
                                          .diagrams = {{.name = "main", .steps = {{"first", "measure"}}}}});
        clickRow(view, view.model()->index(0, 0));
        const auto send = [&](const QString &command) {
            editor.type("terminalCommand", command);
            QTest::keyClick(editor.field("terminalCommand"), Qt::Key_Return);
        };
        send("VOLT?");
        PatientMeter::open->listener(false, "<b>1.5</b>\n");
        PatientMeter::open->tried({.block = "measure", .settings = {{"command", "VOLT?"}}});
        QVERIFY(becomesTrue(
            [&] { return editor.field<QPlainTextEdit>("traffic")->toPlainText() == "received: <b>1.5</b>"; }));
        QVERIFY(editor.clickButton(*editor.window, "Add as Step"));
        const Diagram diagram = editor.document().suite().diagrams.first();
        QCOMPARE(diagram.steps.last().with, Settings({{"device", "dmm"}, {"command", "VOLT?"}}));
        QVERIFY(StepOrder(diagram, editor.document().suite()).isAfter("volt", "first"));

        send("VLOT?");
        PatientMeter::open->tried({.error = "no answer"});
        QCOMPARE(editor.problemsInForm(), "no answer");
        QVERIFY(!editor.shown<QPushButton>(*editor.field("terminalCommand")->parentWidget())->isEnabled());
        editor.type("channel", "3");
        QVERIFY(!PatientMeter::open);
    }

    void aNewStepGetsTheDeviceThatFits()
    {
        Suite suite{.devices = {{"simulator", "scpi-simulator"}, {"board", "tcp"}}};
        const Diagram diagram{.steps = {{"a", "scpi.write", {{"device", "simulator"}}},
                                        {"b", "console.command", {{"device", "board"}, {"prompt", "# "}}}}};
        Catalog catalog = editorCatalog();
        catalog.add(DeviceDescription{{.name = "oven-usb"}}, nullptr);
        catalog.add(BlockDescription{{.name = "oven.heat", .parameters = {{"device", Type::Device}}}}, nullptr);
        const auto settingsOfNew = [&](const QString &block) {
            Step step{.block = block};
            chooseDevice(step, diagram, suite, catalog);
            return step.with["device"].text() + step.with["prompt"].text();
        };
        QCOMPARE(settingsOfNew("scpi.query"), "simulator");
        QCOMPARE(settingsOfNew("console.command"), "board# ");
        QCOMPARE(settingsOfNew("modbus.read"), "");
        suite.devices.append(Device{"meter", "scpi-tcp"});
        QCOMPARE(settingsOfNew("scpi.query"), "meter");
        suite.devices.append(Device{"supply", "scpi-tcp"});
        QCOMPARE(settingsOfNew("scpi.query"), "");
        suite.devices.append(Device{"chamber", "oven-usb"});
        QCOMPARE(settingsOfNew("oven.heat"), "chamber");
    }

    void consentCoversADeviceWhateverItsBlockCallsIt()
    {
        Catalog catalog = editorCatalog();
        catalog.add(
            BlockDescription{{.name = "oven.heat", .parameters = {{"oven", Type::Device}}}, {}, Effect::UsesDevice},
            nullptr);
        Document document(catalog);
        document.reset({.devices = {{"chamber", "tcp", {{"host", "oven.example"}}}},
                        .diagrams = {{.name = "d", .steps = {{"heat", "oven.heat", {{"oven", "chamber"}}}}}}},
                       {});
        const SideEffect effect = sideEffectsOf(document).value(0);
        QVERIFY(effect.words.join('\n').contains("oven.example"));
        QVERIFY(effect.detail.contains("oven.example"));
    }

    void theLogShowsTheTrafficOfTheCaseThatFailed()
    {
        RunFixture editor("diagrams: {d: {steps: {s: {block: values.list, with: {values: [1]}}}}}");
        RunResult run;
        for (const Verdict verdict : {Verdict::Success, Verdict::Failed, Verdict::Success}) {
            CaseResult result{.index = int(run.cases.size()), .name = QString::number(run.cases.size())};
            result.verdict = verdict;
            result.traffic.append({1.5, "dmm", true, "case " + result.name + '\n'});
            run.cases.append(result);
        }
        editor.session().present(run);
        QWidget &log = *editor.workspace->logPanel();
        QVERIFY(log.isVisible());
        log.findChild<QTabBar *>("logKind")->setCurrentIndex(1);
        QCOMPARE(log.findChild<QPlainTextEdit *>("traffic")->toPlainText(), "1.500 s  sent to dmm: case 1");
        editor.session().present({});
        QVERIFY(!log.findChild<QPlainTextEdit *>("traffic")->isVisible());
    }

    void aRenamedDeviceIsFollowedAndADeletedOneComesBack()
    {
        WindowFixture editor(withMeter());
        const Suite suite{.devices = {{"dmm", "meter", {{"channel", 1}}}},
                          .diagrams = {{.name = "main", .steps = {{"volts", "measure", {{"device", "dmm"}}}}}}};
        OutlineView &view = open(editor, suite);
        clickRow(view, view.model()->index(0, 0));
        editor.type("ownName", "bench");
        QTest::keyClick(editor.field("ownName"), Qt::Key_Return);
        QCOMPARE(editor.document().suite().diagrams.first().steps.first().with["device"], Value("bench"));
        QVERIFY(editor.clickButton(*editor.window, "Delete"));
        QCOMPARE(view.model()->rowCount(), 0);
        QCOMPARE(editor.document().undoStack()->count(), 2);
        editor.document().undoStack()->setIndex(0);
        QVERIFY(editor.document().suite() == suite);
    }
};

PINWATCH_TEST(DevicesEditorTest)

} // namespace pinwatch::test

#include "devices_editor_test.moc"
