#include "window_fixture.h"

#include "editor/panels/block_palette.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/suite_panel.h"
#include "editor/viewer/signal_list.h"
#include "editor/window/page_tabs.h"
#include "editor/window/suite_files.h"
#include "runner/standard_catalog.h"
#include "suite/suite_file.h"

#include <QAbstractItemModelTester>

namespace pinwatch::test {

const Catalog &editorCatalog()
{
    static const Catalog catalog = standardCatalog();
    return catalog;
}

WindowFixture::WindowFixture() : WindowFixture(editorCatalog()) {}

WindowFixture::WindowFixture(const Catalog &catalog)
{
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
    qputenv("XDG_DATA_HOME", folder.path("data").toUtf8());
    QCoreApplication::setOrganizationName("Pinwatch tests");
    window = std::make_unique<MainWindow>(catalog);
    for (const QTreeWidget *tree : window->findChildren<QTreeWidget *>()) {
        // Qt's own model fails the tester for a tree that has both children and a second column.
        if (!qobject_cast<const SignalList *>(tree))
            new QAbstractItemModelTester(tree->model(), &m_modelTesters);
    }
    window->setWindowState({});
    window->resize(1800, 1200);
    window->show();
    if (QTest::qWaitForWindowExposed(window.get(), 60'000))
        window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get(), 60'000))
        qFatal("the window does not become active");
}

WindowFixture::WindowFixture(const QByteArray &diagram, const QByteArray &rest) : WindowFixture()
{
    const QByteArray yaml =
        "pinwatch: 1\ndiagrams:\n  main:\n    " + QByteArray(diagram).replace("\n", "\n    ") + '\n' + rest;
    if (!window->files().open(folder.write("suite.pinwatch.yaml", yaml)))
        qFatal("%s", qPrintable(window->findChild<QMessageBox *>()->text()));
    QCoreApplication::processEvents();
    m_openedText = text();
}

WindowFixture::~WindowFixture()
{
    while (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
}

CanvasView &WindowFixture::canvas()
{
    return *window->tabs().currentCanvas();
}

const QWidget &WindowFixture::propertiesPanel()
{
    return window->properties();
}

Step WindowFixture::step(const QString &name)
{
    const Step *found = named(diagram().steps, name);
    return found ? *found : Step();
}

QStringList WindowFixture::wires()
{
    QStringList texts;
    for (const Wire &wire : wiresOf(diagram()))
        texts.append(wire.source.toString() + " > " + wire.target.toString());
    texts.sort();
    return texts;
}

QByteArray WindowFixture::text()
{
    return suiteText(document().suite(), editorCatalog());
}

bool WindowFixture::undoesInOneStep()
{
    const bool wasChanged = text() != m_openedText;
    press(Qt::CTRL | Qt::Key_Z);
    return wasChanged && text() == m_openedText;
}

QPoint WindowFixture::header(const QString &node)
{
    return at(canvas().diagramScene().node(node)->pos() + QPointF(nodeWidth / 2, headerHeight / 2));
}

QPoint WindowFixture::pinPoint(const QString &text, bool isOutput)
{
    const Pin pin = Pin::parse(text);
    const NodeItem *node = canvas().diagramScene().node(pin.step);
    if (!node || !node->look().find(pin, isOutput))
        qFatal("the canvas shows no pin %s", qPrintable(text));
    return at(node->pinCenter(*node->look().find(pin, isOutput)));
}

QPoint WindowFixture::badge(const QString &probe)
{
    return at(canvas().diagramScene().boundsOf({.probes = {probe}}).center());
}

void WindowFixture::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(canvas().viewport(), Qt::LeftButton, modifiers, point);
}

void WindowFixture::doubleClick(QPoint point)
{
    click(point);
    QTest::mouseDClick(canvas().viewport(), Qt::LeftButton, {}, point);
}

void WindowFixture::hold(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QWidget *viewport = canvas().viewport();
    QTest::mousePress(viewport, button, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, viewport->mapToGlobal(point), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(viewport, &move);
    }
}

void WindowFixture::letGo(QPoint point, Qt::MouseButton button)
{
    QTest::mouseRelease(canvas().viewport(), button, {}, point);
}

void WindowFixture::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    hold(from, to, modifiers);
    letGo(to);
}

void WindowFixture::press(QKeyCombination key)
{
    // Without a window manager, nobody gives the window back its activation after a pop-up or a dialog.
    window->activateWindow();
    canvas().setFocus();
    if (!becomesTrue([&] { return canvas().hasFocus(); }))
        qFatal("the canvas does not get the focus");
    QTest::keyClick(&canvas(), key.key(), key.keyboardModifiers());
}

void WindowFixture::drop(const QMimeData &data, QPoint point)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
        QApplication::sendEvent(canvas().viewport(), event);
}

void WindowFixture::dropBlock(const QString &title, QPoint point)
{
    const auto *tree = window->findChild<BlockPalette *>()->findChild<QTreeWidget *>();
    const QList<QTreeWidgetItem *> items = tree->findItems(title, Qt::MatchRecursive);
    drop(*std::unique_ptr<QMimeData>(tree->model()->mimeData({tree->indexFromItem(items.last())})), point);
}

void WindowFixture::dropFile(const QString &path, QPoint point)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    drop(data, point);
}

bool WindowFixture::chooseFromMenu(QPoint point, const QStringList &texts)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, canvas().viewport()->mapToGlobal(point));
    QApplication::sendEvent(canvas().viewport(), &event);
    return clickThroughMenu(texts);
}

bool WindowFixture::clickThroughMenu(const QStringList &texts)
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (const QString &text : texts) {
        const QList<QAction *> actions = menu ? menu->actions() : QList<QAction *>();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        if (found == actions.end() || !(*found)->isEnabled())
            return false;
        QMenu *submenu = (*found)->menu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        if (submenu && !becomesTrue([&] { return submenu->isVisible(); }))
            return false;
        menu = submenu;
    }
    return true;
}

bool WindowFixture::enterInPopup(const QString &text)
{
    const QWidget *popup = QApplication::activePopupWidget();
    auto *line = popup ? popup->findChild<QLineEdit *>() : nullptr;
    if (!line)
        return false;
    line->selectAll();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    return true;
}

bool WindowFixture::clickButton(const QWidget &parent, const QString &text)
{
    QCoreApplication::processEvents();
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        const bool isMeant = button->text().remove('&') == text || button->accessibleName() == text;
        if (isMeant && button->isVisible() && button->isEnabled()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

bool WindowFixture::chooseInFileDialog(const QString &path) const
{
    auto *dialog = shown<QFileDialog>(*window);
    if (!dialog)
        return false;
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(dialog)->accept();
    QCoreApplication::processEvents();
    return true;
}

void WindowFixture::answerNextQuestion(QMessageBox::StandardButton answer)
{
    question.clear();
    auto *watch = new QTimer(window.get());
    QObject::connect(watch, &QTimer::timeout, window.get(), [=, this] {
        if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
            watch->stop();
            question = box->text();
            if (answer == QMessageBox::NoButton)
                QTest::keyClick(box, Qt::Key_Return);
            else
                box->button(answer)->click();
        }
    });
    watch->start(1);
}

void WindowFixture::type(const QString &name, const QString &text)
{
    QWidget *input = field(name);
    if (!input)
        qFatal("the form has no field %s", qPrintable(name));
    while (input->focusProxy())
        input = input->focusProxy();
    input->setFocus();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(input, Qt::Key_Delete);
    QTest::keyClicks(input, text);
}

QString WindowFixture::problemsInForm()
{
    QCoreApplication::processEvents();
    QStringList texts;
    for (const QLabel *label : propertiesPanel().findChildren<QLabel *>("problem")) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return texts.join('\n');
}

} // namespace pinwatch::test
