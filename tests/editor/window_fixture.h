#pragma once

#include "editor/canvas/canvas_view.h"
#include "editor/window/main_window.h"
#include "run_fixture.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QMessageBox>

namespace pinwatch::test {

/// The whole editor with settings of its own, and a user's hands: everything here works through events.
class WindowFixture {
public:
    /// On the start page.
    WindowFixture();
    explicit WindowFixture(const Catalog &catalog);
    /// With a suite whose one diagram, `main`, has this content. It is saved as suite.pinwatch.yaml.
    explicit WindowFixture(const QByteArray &diagram, const QByteArray &rest = {});
    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    Document &document() { return window->document(); }
    const Diagram &diagram() { return canvas().diagramScene().diagram(); }
    /// An empty one if there is none of that name.
    Step step(const QString &name);
    /// "source > target" for each.
    QStringList wires();
    QByteArray text();
    CanvasView &canvas();
    /// Undoes one step, and answers whether that leads back to the suite as it was opened.
    [[nodiscard]] bool undoesInOneStep();

    // Points of the canvas's viewport.
    QPoint at(QPointF scenePoint) { return canvas().mapFromScene(scenePoint); }
    QPoint header(const QString &node);
    QPoint output(const QString &pin) { return pinPoint(pin, true); }
    QPoint input(const QString &pin) { return pinPoint(pin, false); }
    QPoint badge(const QString &probe);

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint point);
    /// Presses and moves, and keeps the button down.
    void hold(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void letGo(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Presses a key or a shortcut with the focus on the canvas.
    void press(QKeyCombination key);
    void dropBlock(const QString &title, QPoint point);
    void dropFile(const QString &path, QPoint point);
    /// Right-clicks, and clicks through the menu and its submenus.
    [[nodiscard]] bool chooseFromMenu(QPoint point, const QStringList &texts);

    /// The input widget of the Properties panel that has this object name, or null.
    template <class Widget = QWidget> Widget *field(const QString &name)
    {
        return shown<Widget>(propertiesPanel(), name);
    }
    /// Replaces what is in the field, key by key.
    void type(const QString &name, const QString &text);
    /// All the errors and warnings that the Properties panel shows.
    QString problemsInForm();

    template <class Widget> static Widget *shown(const QWidget &parent, const QString &name = {})
    {
        // Layouts show new widgets only once events are handled.
        QCoreApplication::processEvents();
        const QList<Widget *> all = parent.findChildren<Widget *>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }
    /// Clicks the visible button with this text or accessible name.
    [[nodiscard]] static bool clickButton(const QWidget &parent, const QString &text);
    /// Clicks through the menu that is open.
    [[nodiscard]] static bool clickThroughMenu(const QStringList &texts);
    /// Types into the pop-up that is open, and presses Enter.
    [[nodiscard]] static bool enterInPopup(const QString &text);
    /// Chooses a file in the file dialog that is open.
    [[nodiscard]] bool chooseInFileDialog(const QString &path) const;
    /// Answers the next message box that blocks, and notes its text in `question`.
    void answerNextQuestion(QMessageBox::StandardButton answer);
    void pressEnterAtNextQuestion() { answerNextQuestion(QMessageBox::NoButton); }

    ScratchFolder folder;
    std::unique_ptr<MainWindow> window;
    QString question;

private:
    QPoint pinPoint(const QString &pin, bool isOutput);
    void drop(const QMimeData &data, QPoint point);
    const QWidget &propertiesPanel();

    QByteArray m_openedText;
    QObject m_modelTesters; ///< They go before the window: a QTreeWidget resets its model when it is half destroyed
};

const Catalog &editorCatalog();

} // namespace pinwatch::test
