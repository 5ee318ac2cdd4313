#include "window_fixture.h"

#include "editor/outlines/outline_view.h"
#include "engine/device.h"

#include <QAbstractItemModelTester>

namespace pinwatch::test {

/// Answers its test only when it is told to.
class PatientMeter : public DeviceConnection {
public:
    explicit PatientMeter(Settings resolved) : settings(std::move(resolved)) { open = this; }
    ~PatientMeter() override { open = nullptr; }
    Q_DISABLE_COPY_MOVE(PatientMeter)

    void test(TestCallback done) override { answer = std::move(done); }

    static inline PatientMeter *open = nullptr;
    Settings settings;
    TestCallback answer;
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
