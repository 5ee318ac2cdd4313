#pragma once

#include "editor/canvas/canvas_item.h"
#include "editor/canvas/node_look.h"
#include "engine/step_result.h"

namespace pinwatch {

/// What the latest run says of a probe.
struct BadgeState {
    Verdict verdict = Verdict::None;
    qint64 violationCount = 0;
    bool isStale = false;
    /// In the worst case; empty without a numeric limit.
    QString measured;
    QString allowed;
    bool operator==(const BadgeState &) const = default;
};

/// What the latest run says of a step.
struct NodeState {
    StepState::Activity activity = StepState::Activity::Idle;
    qint64 firings = 0;
    Verdict verdict = Verdict::None;
    bool isStale = false;
    bool hasBreakpoint = false;
    OrderedMap<QString> queued; ///< By input: the values that wait there
    OrderedMap<BadgeState> badges;
    bool operator==(const NodeState &) const = default;
};

/// A step or a border of the diagram, with its pins and the badges of its probes.
class NodeItem : public CanvasItem {
public:
    using CanvasItem::CanvasItem;

    const NodeLook &look() const { return m_look; }
    void setLook(const NodeLook &look);
    const NodeState &state() const { return m_state; }
    void setState(const NodeState &state) { change(m_state, state); }
    void setMarkedProbes(const QStringList &probes) { change(m_markedProbes, probes); }

    /// These three are in the scene's coordinates.
    QRectF box() const { return {pos(), QSizeF(nodeWidth, m_look.height)}; }
    QPointF pinCenter(const PinLook &pin) const { return pos() + QPointF(pin.isOutput ? nodeWidth : 0, pin.y); }
    QRectF badgeBox(const BadgeLook &badge) const;

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintFromAfar(QPainter &painter) const;
    void paintFrame(QPainter &painter) const;
    void paintHeader(QPainter &painter) const;
    void paintPin(QPainter &painter, const PinLook &pin) const;
    void paintPinLabel(QPainter &painter, const PinLook &pin) const;
    void paintBadge(QPainter &painter, const BadgeLook &badge) const;
    QString activityText() const;
    QColor alarmColor() const;

    NodeLook m_look;
    NodeState m_state;
    QStringList m_markedProbes;
};

} // namespace pinwatch
