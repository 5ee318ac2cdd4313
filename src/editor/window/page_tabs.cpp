#include "editor/window/page_tabs.h"

#include "core/tr.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/steplist/step_list.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace pinwatch {
namespace {

SuitePath pathOfPage(const QWidget *page)
{
    return page ? page->property("path").toStringList() : QStringList();
}

} // namespace

PageTabs::PageTabs(Document &document, RunSession &session, QWidget *parent)
    : QTabWidget(parent), m_document(document), m_session(session),
      m_stepList(new QAction(icon("step-list"), Tr::tr("Step &List"), this))
{
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setAccessibleName(Tr::tr("Open pages"));
    auto *add = new QToolButton;
    add->setIcon(icon("add"));
    add->setText(Tr::tr("New Diagram"));
    add->setToolTip(add->text());
    add->setAutoRaise(true);
    QWidget *corner = makeViewSwitch();
    corner->layout()->addWidget(add);
    setCornerWidget(corner);
    connect(add, &QToolButton::clicked, this, [this] { addDiagram(m_document); });
    connect(this, &QTabWidget::currentChanged, this, &PageTabs::frontChanged);
    connect(this, &QTabWidget::tabBarClicked, this, [this](int index) {
        // The forms should not go on showing what is no longer in sight.
        if (index >= 0 && index != currentIndex())
            m_document.select({});
        // Keys would otherwise go on acting in the panel that was used last.
        if (QWidget *page = widget(index))
            QTimer::singleShot(0, page, qOverload<>(&QWidget::setFocus));
    });
    connect(&document, &Document::renamed, this, &PageTabs::followRename);
    connect(&document, &Document::changed, this, &PageTabs::followDiagrams);
    connect(&document, &Document::revealRequested, this, &PageTabs::reveal);
    connect(&document, &Document::replaced, this, [this] {
        while (count() > 0)
            closePage(0);
    });
}

QWidget *PageTabs::makeViewSwitch()
{
    m_stepList->setObjectName("step-list");
    m_stepList->setCheckable(true);
    m_stepList->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    m_stepList->setToolTip(fill(Tr::tr("Show the diagram as a list of steps with their limits (%1)"),
                                m_stepList->shortcut().toString(QKeySequence::NativeText)));
    auto *canvas = new QAction(icon("diagram"), Tr::tr("Canvas"), this);
    canvas->setCheckable(true);
    const auto mirror = [=, this] {
        const DiagramPage *page = currentDiagramPage();
        canvas->setEnabled(page);
        canvas->setChecked(page && !page->showsList());
        m_stepList->setEnabled(page);
        m_stepList->setChecked(page && page->showsList());
    };
    const auto show = [=, this](bool showsList) {
        currentDiagramPage()->setShowsList(showsList);
        mirror();
    };
    connect(this, &PageTabs::frontChanged, this, mirror);
    connect(canvas, &QAction::triggered, this, [show] { show(false); });
    connect(m_stepList, &QAction::triggered, this, show);
    mirror();

    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction *action : {canvas, m_stepList}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    row->addSpacing(8);
    return buttons;
}

QWidget *PageTabs::showPage(const SuitePath &path, const QIcon &pageIcon, const QString &title,
                            const std::function<QWidget *()> &make)
{
    int index = 0;
    while (index < count() && pathOfPage(widget(index)) != path)
        ++index;
    if (index == count()) {
        QWidget *page = make();
        page->setProperty("path", path.keys());
        addTab(page, pageIcon, menuText(title));
        auto *close = new QToolButton;
        close->setIcon(icon("close"));
        close->setText(Tr::tr("Close"));
        close->setAutoRaise(true);
        close->setFocusPolicy(Qt::NoFocus);
        close->setIconSize({11, 11});
        close->setFixedSize(17, 17);
        tabBar()->setTabButton(index, QTabBar::RightSide, close);
        connect(close, &QToolButton::clicked, this, [this, page] {
            closePage(indexOf(page));
            followDiagrams();
        });
    }
    setCurrentIndex(index);
    return currentWidget();
}

CanvasView *PageTabs::showDiagram(const QString &name)
{
    if (!named(m_document.suite().diagrams, name))
        return nullptr;
    showPage(diagramPath(name), icon("diagram"), name, [&] {
        auto *page = new DiagramPage(m_document, m_session, name);
        connect(page, &QStackedWidget::currentChanged, this, &PageTabs::frontChanged);
        Q_EMIT diagramOpened(page);
        return page;
    });
    return currentCanvas();
}

DiagramPage *PageTabs::currentDiagramPage() const
{
    return qobject_cast<DiagramPage *>(currentWidget());
}

CanvasView *PageTabs::currentCanvas() const
{
    return currentDiagramPage() ? &currentDiagramPage()->canvas() : nullptr;
}

SuitePath PageTabs::pathInFront() const
{
    return pathOfPage(currentWidget());
}

void PageTabs::paintEvent(QPaintEvent *event)
{
    QTabWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(this);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("This suite has no diagram. Add one with Diagram > New Diagram."));
    }
}

void PageTabs::followRename(const Rename &rename)
{
    for (int index = 0; index < count(); ++index) {
        auto *page = qobject_cast<DiagramPage *>(widget(index));
        if (!page || pathOfPage(page) != rename.path)
            continue;
        page->setDiagramName(rename.to);
        page->setProperty("path", diagramPath(rename.to).keys());
        setTabText(index, menuText(rename.to));
        Q_EMIT frontChanged();
    }
}

void PageTabs::followDiagrams()
{
    const QStringList diagrams = namesOf(m_document.suite().diagrams);
    for (int index = count() - 1; index >= 0; --index) {
        if (const SuitePath path = pathOfPage(widget(index));
            path.is(PartKind::Diagram) && !diagrams.contains(path.name()))
            closePage(index);
    }
    if (count() == 0) {
        // What a suite runs says more about it than the parts that it is made of.
        const QList<PlanItem> plan = effectivePlan(m_document.suite());
        if (!showDiagram(plan.value(0).options["diagram"].text()))
            showDiagram(diagrams.value(0));
        if (QWidget *page = currentWidget())
            page->setFocus();
    }
}

void PageTabs::closePage(int index)
{
    QWidget *page = widget(index);
    removeTab(index);
    page->deleteLater();
}

void PageTabs::reveal(const SuitePath &path)
{
    // A list also has the steps of its teardown.
    if (const DiagramPage *page = currentDiagramPage(); page && page->list().showPath(path))
        return;
    if (CanvasView *canvas = showDiagram(path.nameOf(PartKind::Diagram))) {
        canvas->showSelection();
        currentDiagramPage()->list().showPath(path);
    }
}

} // namespace pinwatch
