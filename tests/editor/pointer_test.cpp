#include "window_fixture.h"

#include "editor/panels/block_palette.h"

#include <QProcess>

namespace pinwatch::test {

/// Offscreen, Qt cannot do a real drag. So this test starts itself again under Xvfb, where xdotool moves the pointer.
class PointerTest : public QObject {
    Q_OBJECT

    static bool xdotool(const QString &commands) { return QProcess::execute("xdotool", commands.split(' ')) == 0; }

    /// Keeps nudging the pointer at `to` until `hasArrived`, and only then lets go, however slow the machine is.
    static bool drag(QPoint from, QPoint to, const std::function<bool()> &hasArrived)
    {
        bool isReleased = false;
        int nudges = 0;
        QTimer hand;
        // A timer also runs within the event loop of a drag.
        connect(&hand, &QTimer::timeout, [&] {
            if (hasArrived()) {
                hand.stop();
                isReleased = xdotool("mouseup 1");
            } else {
                xdotool(fill("mousemove %1 %2", to.x() + ++nudges % 2, to.y()));
            }
        });
        hand.start(20);
        return xdotool(fill("mousemove %1 %2 mousedown 1 mousemove_relative 3 0 mousemove_relative 20 0", from.x(),
                            from.y())) &&
               becomesTrue([&] { return isReleased; });
    }

    static void runAgainUnderXvfb()
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "xcb");
        environment.insert("PINWATCH_OWN_DISPLAY", "1");
        // Qt would start a session bus for the screen, and libdbus leaks when it does.
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("xvfb-run",
                      {"-a", "-s", "-screen 0 1900x1300x24", QCoreApplication::applicationFilePath(), "PointerTest"});
        QVERIFY2(process.waitForFinished(280'000), qPrintable("xvfb-run: " + process.errorString()));
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, process.readAll());
    }

private Q_SLOTS:
    void aBlockIsDraggedIntoAWireAndAWireToAPin()
    {
        if (!qEnvironmentVariableIsSet("PINWATCH_OWN_DISPLAY"))
            return runAgainUnderXvfb();
        WindowFixture editor("steps:\n"
                             "  list: {block: values.list, with: {values: [1]}}\n"
                             "  add: {block: math.add, with: {b: 1}, from: {a: list.out}}",
                             "layout: {main: {list: [0, 0], add: [560, 0]}}");
        const auto global = [&](QPoint point) { return editor.canvas().viewport()->mapToGlobal(point); };
        const auto remarks = [&](const QString &text) {
            const auto *remark = editor.canvas().findChild<QLabel *>("remark");
            return [=] { return remark->isVisible() && remark->text().contains(text); };
        };
        auto *palette = editor.window->findChild<BlockPalette *>()->findChild<QTreeWidget *>();
        const QTreeWidgetItem *block = palette->findItems("Moving average", Qt::MatchRecursive).value(0);
        palette->scrollToItem(block);

        const QPointF onWire = editor.canvas().diagramScene().wire({{"list", "out"}, {"add", "a"}})->middle();
        QVERIFY(drag(palette->viewport()->mapToGlobal(palette->visualItemRect(block).center()),
                     global(editor.at(onWire)), remarks("into this wire")));
        QVERIFY(becomesTrue([&] { return editor.diagram().steps.size() == 3; }));
        QVERIFY(drag(global(editor.output("list.out")), global(editor.input("add.b")), remarks("Takes the place")));
        QVERIFY(becomesTrue([&] { return editor.wires().size() == 3; }));
        QCOMPARE(editor.wires(),
                 (QStringList{"list.out > add.b", "list.out > moving_average.in", "moving_average.out > add.a"}));
    }
};

PINWATCH_TEST(PointerTest)

} // namespace pinwatch::test

#include "pointer_test.moc"
