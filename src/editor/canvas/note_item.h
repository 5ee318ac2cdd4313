#pragma once

#include "editor/canvas/canvas_item.h"

namespace pinwatch {

class NoteItem : public CanvasItem {
public:
    explicit NoteItem(const CanvasContext &context);

    void setText(const QString &text);

    QRectF boundingRect() const override { return m_frame.adjusted(-2, -2, 2, 2); }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QString m_text;
    QRectF m_frame;
};

} // namespace pinwatch
