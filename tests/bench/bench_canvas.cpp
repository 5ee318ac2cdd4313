// Links: pinwatch_editor
// Frame times in a diagram of 5,000 steps, beside a bare QGraphicsScene with as many boxes, labels and curves.

#include "bench/measure.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "runner/standard_catalog.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QMouseEvent>

using namespace pinwatch;

namespace {

constexpr int stepCount = 5000;
constexpr int stepsPerRow = 50;
constexpr int frameCount = 40;
constexpr int draggedStep = stepCount / 2 + stepsPerRow / 2;

QPointF cornerOf(int step)
{
    const int row = step / stepsPerRow;
    return {step % stepsPerRow * columnPitch, row * 140.0};
}

QString nameOf(int step)
{
    return fill("add_%1", step);
}

Suite largeSuite()
{
    Diagram diagram{.name = "large"};
    for (int index = 0; index < stepCount; ++index) {
        Step step{.name = nameOf(index), .block = "math.add", .with = {{"b", 1}}, .position = cornerOf(index)};
        if (index % stepsPerRow > 0)
            step.from.set("a", {{nameOf(index - 1), "out"}});
        else
            step.with.set("a", 0);
        diagram.steps.append(step);
    }
    return {.diagrams = {diagram}};
}

/// Qt's stock items: for each step a box, the five labels that the canvas shows, and the curve that leads to it.
class BareView : public QGraphicsView {
public:
    BareView()
    {
        QFont font;
        font.setPixelSize(12);
        for (int index = 0; index < stepCount; ++index) {
            QGraphicsRectItem *box = m_scene.addRect(0, 0, nodeWidth, 100, QPen(Qt::gray), Qt::white);
            box->setPos(cornerOf(index));
            double y = 0;
            for (const QString &text : QStringList{nameOf(index), "Add", "a", "out", "b = 1"}) {
                auto *label = new QGraphicsSimpleTextItem(text, box);
                label->setFont(font);
                label->setPos(10, std::exchange(y, y + rowHeight));
            }
            m_boxes.append(box);
            m_curves.append(index % stepsPerRow > 0 ? m_scene.addPath({}, QPen(Qt::gray, 2)) : nullptr);
            route(index);
        }
        setScene(&m_scene);
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSceneRect(-1e6, -1e6, 2e6, 2e6);
        setDragMode(ScrollHandDrag);
    }

    void moveStep(int index, QPointF corner)
    {
        m_boxes[index]->setPos(corner);
        route(index);
        route(index + 1);
    }

private:
    void route(int index)
    {
        if (!m_curves[index])
            return;
        const QPointF from = m_boxes[index - 1]->pos() + QPointF(nodeWidth, 60);
        const QPointF to = m_boxes[index]->pos() + QPointF(0, 60);
        QPainterPath curve(from);
        curve.cubicTo(from + QPointF(30, 0), to - QPointF(30, 0), to);
        m_curves[index]->setPath(curve);
    }

    QGraphicsScene m_scene;
    QList<QGraphicsRectItem *> m_boxes;
    QList<QGraphicsPathItem *> m_curves;
};

void settle()
{
    // The scene collects its changes in one round of events, and the view paints in the next.
    QApplication::processEvents();
    QApplication::processEvents();
}

/// Milliseconds for one frame. `show` gets a way that swings out and back, and is never the same twice in a row.
template <class Show> double frameTime(const Show &show)
{
    const auto frames = [&] {
        for (int frame = 1; frame <= frameCount; ++frame) {
            show(std::min(frame, frameCount - frame) * QPoint(20, 20));
            settle();
        }
    };
    return bench::quickest(frames, 7) / frameCount * 1000;
}

void sendMouse(QGraphicsView &view, QEvent::Type type, QPoint point, Qt::MouseButton button)
{
    QMouseEvent event(type, point, view.viewport()->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, Qt::NoModifier);
    QApplication::sendEvent(view.viewport(), &event);
}

/// The frames of dragging from a point of the scene, with the view centred there.
double dragTime(QGraphicsView &view, double zoom, QPointF held, Qt::MouseButton button)
{
    view.setTransform(QTransform::fromScale(zoom, zoom));
    view.centerOn(held);
    const QPoint start = view.mapFromScene(held);
    sendMouse(view, QEvent::MouseButtonPress, start, button);
    settle();
    const double time = frameTime([&](QPoint way) { sendMouse(view, QEvent::MouseMove, start + way, button); });
    sendMouse(view, QEvent::MouseButtonRelease, start, button);
    return time;
}

} // namespace

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Catalog catalog = standardCatalog();
    Document document(catalog);
    RunSession session(document);
    document.reset(largeSuite(), {});
    CanvasView canvas(document, session, "large");
    BareView bare;
    for (QGraphicsView *view : std::initializer_list<QGraphicsView *>{&canvas, &bare}) {
        view->resize(1600, 1000);
        view->show();
    }
    settle();

    const QPointF header = cornerOf(draggedStep) + QPointF(nodeWidth / 2, headerHeight / 2);
    const QPointF gap = cornerOf(draggedStep) - QPointF(30, 20);
    for (const double zoom : {1.0, 0.4, 0.07}) {
        const QString where = fill(" in 5,000 steps at %1%: canvas / bare scene", qRound(zoom * 100));
        bench::printRatio(qPrintable("panning" + where), dragTime(canvas, zoom, gap, Qt::MiddleButton),
                          dragTime(bare, zoom, gap, Qt::LeftButton), 2, "ms");
        bare.centerOn(header);
        settle();
        const double bareDrag =
            frameTime([&](QPoint way) { bare.moveStep(draggedStep, cornerOf(draggedStep) + QPointF(way) / zoom); });
        bench::printRatio(qPrintable("dragging a step" + where), dragTime(canvas, zoom, header, Qt::LeftButton),
                          bareDrag, 2, "ms");
    }
    const double edit = bench::quickest([&] { canvas.editor().move({.nodes = {nameOf(draggedStep)}}, {gridStep, 0}); });
    std::printf("one edit in 5,000 steps, validated and mirrored: %.0f ms\n", edit * 1000);
}
