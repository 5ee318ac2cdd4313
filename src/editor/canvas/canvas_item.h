#pragma once

#include "editor/canvas/canvas_style.h"

#include <QGraphicsItem>

#include <functional>

namespace pinwatch {

struct PinLook;

/// What all the items of a scene are painted by.
struct CanvasContext {
    CanvasStyle style;
    /// While a wire is dragged: whether it could end at this pin.
    std::function<bool(const PinLook &)> fits;
};

/// Items only paint. The view turns events into gestures, and the document holds the selection.
class CanvasItem : public QGraphicsItem {
public:
    explicit CanvasItem(const CanvasContext &context) : m_context(context) {}

    bool isMarked() const { return m_isMarked; }
    void setMarked(bool isMarked) { change(m_isMarked, isMarked); }

protected:
    const CanvasContext &context() const { return m_context; }
    const CanvasStyle &style() const { return m_context.style; }

    template <class Field> void change(Field &field, const Field &value)
    {
        if (field != value) {
            field = value;
            update();
        }
    }

private:
    const CanvasContext &m_context;
    bool m_isMarked = false;
};

} // namespace pinwatch
