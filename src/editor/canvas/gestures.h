// What the pointer can do between a press and its release. A gesture shows its outcome in the scene while it lasts,
// and edits only when it is finished; destroyed before that, it leaves no trace.

#pragma once

#include "editor/canvas/diagram_scene.h"

#include <memory>

namespace pinwatch {

class CanvasView;

class Gesture {
public:
    virtual ~Gesture() = default;

    /// Called once the pointer has moved far enough for a drag. Points are in the scene's coordinates.
    virtual void drag(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    /// Ends a drag at its last point.
    virtual void finish() {}
    /// Ends a press that never became a drag.
    virtual void click() {}
};

std::unique_ptr<Gesture> panGesture(CanvasView &view, QPointF start);
/// With `adds`, what was selected stays so.
std::unique_ptr<Gesture> rubberBandGesture(CanvasView &view, QPointF start, bool adds);
/// Moves the selection, of which `pressed` is a part.
std::unique_ptr<Gesture> moveGesture(CanvasView &view, QPointF start, const Hit &pressed);
/// Draws a wire from a pin, or pulls the last wire off an input.
std::unique_ptr<Gesture> wireGesture(CanvasView &view, const PinLook &pin);

} // namespace pinwatch
