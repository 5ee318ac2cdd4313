#include "editor/window/page_tabs.h"

#include "core/tr.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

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
    : QTabWidget(parent), m_document(document), m_session(session)
{
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setAccessibleName(Tr::tr("Open pages"));
    auto *add = new QToolButton;
    add->setIcon(icon("add"));
    add->setText(Tr::tr("New Diagram"));
    add->setToolTip(add->text());
    add->setAutoRaise(true);
    setCornerWidget(add);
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
        auto *canvas = new CanvasView(m_document, m_session, name);
        Q_EMIT canvasOpened(canvas);
        return canvas;
    });
    return currentCanvas();
}

CanvasView *PageTabs::currentCanvas() const
{
    return qobject_cast<CanvasView *>(currentWidget());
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
        auto *canvas = qobject_cast<CanvasView *>(widget(index));
        if (!canvas || pathOfPage(canvas) != rename.path)
            continue;
        canvas->diagramScene().setDiagramName(rename.to);
        canvas->setProperty("path", diagramPath(rename.to).keys());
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
    if (CanvasView *canvas = showDiagram(path.nameOf(PartKind::Diagram)))
        canvas->showSelection();
}

} // namespace pinwatch
