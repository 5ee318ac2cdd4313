#include "plan_fixture.h"

#include "editor/panels/properties_panel.h"
#include "editor/panels/suite_panel.h"
#include "editor/window/page_tabs.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace pinwatch::test {
namespace {

QString outlineBelow(const QAbstractItemModel &model, const QModelIndex &parent)
{
    QStringList names;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        const QString held = outlineBelow(model, index);
        names.append(index.data().toString() + (held.isEmpty() ? held : '(' + held + ')'));
    }
    return names.join(' ');
}

} // namespace

PlanFixture::PlanFixture(const QByteArray &yaml, const QString &section)
    : WindowFixture("steps: {list: {block: values.list, with: {values: [1, 2]}}}", yaml), m_opened(document().suite())
{
    folder.write("drive.csv", "time,speed,Brake Pedal\n0,100,0\n1,110,0\n2,120,0\n3,140,1\n4,90,1\n5,60,0\n");
    open(section);
}

void PlanFixture::open(const QString &section)
{
    SuitePanel &panel = window->suitePanel();
    const QRect entry = panel.visualItemRect(panel.findItems(section, Qt::MatchExactly).value(0));
    QTest::mouseClick(panel.viewport(), Qt::LeftButton, {}, entry.center());
    QCoreApplication::processEvents();
    for (const OutlineView *view : window->tabs().currentWidget()->findChildren<OutlineView *>())
        new QAbstractItemModelTester(view->model(), view->model());
}

OutlineView &PlanFixture::tree(const QString &name)
{
    const QWidget *page = window->tabs().currentWidget();
    auto *view =
        name.isEmpty() ? qobject_cast<OutlineView *>(page->focusProxy()) : page->findChild<OutlineView *>(name);
    if (!view)
        qFatal("the page in front has no such tree");
    return *view;
}

QString PlanFixture::outline()
{
    return outlineBelow(*tree().model(), {});
}

QModelIndex PlanFixture::row(const QString &name)
{
    QCoreApplication::processEvents();
    const QAbstractItemModel &model = *tree().model();
    const QModelIndexList found =
        model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
    if (found.isEmpty())
        qFatal("there is no row %s in %s", qPrintable(name), qPrintable(outline()));
    return found.first();
}

void PlanFixture::choose(const QString &name, Qt::KeyboardModifiers modifiers)
{
    clickRow(tree(), row(name), modifiers);
}

void PlanFixture::key(QKeyCombination combination, QWidget *widget)
{
    QWidget *target = widget ? widget : &tree();
    window->activateWindow();
    target->setFocus();
    if (!becomesTrue([&] { return target->hasFocus(); }))
        qFatal("the tree does not get the focus");
    QTest::keyClick(target, combination.key(), combination.keyboardModifiers());
}

bool PlanFixture::command(const QStringList &texts)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, tree().viewport()->mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(tree().viewport(), &event);
    const bool isDone = clickThroughMenu(texts);
    while (QWidget *popup = isDone ? nullptr : QApplication::activePopupWidget())
        popup->close();
    return isDone;
}

bool PlanFixture::dropAt(const QString &name, Drop where, Qt::DropAction action)
{
    const QRect area = tree().visualRect(row(name));
    const QPoint point(area.center().x(), where == Drop::On      ? area.center().y()
                                          : where == Drop::Above ? area.top()
                                                                 : area.bottom());
    const std::unique_ptr<QMimeData> data(tree().model()->mimeData(tree().selectionModel()->selectedRows()));
    QDragEnterEvent enter(point, action, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(point, action, data.get(), Qt::LeftButton, {});
    QDropEvent drop(point, action, data.get(), Qt::LeftButton, {});
    QDragLeaveEvent leave;
    QApplication::sendEvent(tree().viewport(), &enter);
    QApplication::sendEvent(tree().viewport(), &move);
    QApplication::sendEvent(tree().viewport(), move.isAccepted() ? static_cast<QEvent *>(&drop) : &leave);
    return drop.isAccepted();
}

bool PlanFixture::pick(const QString &name, const QString &text)
{
    auto *box = field<QComboBox>(name);
    if (!box || box->findText(text) < 0)
        return false;
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(text), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    return true;
}

bool PlanFixture::tick(const QString &text)
{
    QCoreApplication::processEvents();
    for (QCheckBox *box : window->properties().findChildren<QCheckBox *>()) {
        if (box->isVisible() && box->text() == text) {
            QTest::keyClick(box, Qt::Key_Space);
            return true;
        }
    }
    return false;
}

bool PlanFixture::undoes()
{
    const bool wasChanged = document().suite() != m_opened;
    key(Qt::CTRL | Qt::Key_Z);
    return wasChanged && document().suite() == m_opened;
}

std::optional<Verdict> PlanFixture::run()
{
    const RunSession &session = window->run().session();
    const QSignalSpy finished(&session, &RunSession::finished);
    key(Qt::Key_F5);
    return becomesTrue([&] { return !finished.isEmpty(); }) ? session.result()->verdict : std::optional<Verdict>();
}

} // namespace pinwatch::test
