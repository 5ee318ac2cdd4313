// The ways in which the user chooses a new step for a canvas.

#pragma once

#include "editor/canvas/diagram_scene.h"

namespace pinwatch {

class CanvasView;

/// From the pointer to the corner of a step that is dropped: the pointer holds it by its header.
constexpr QPointF dropOffset(-nodeWidth / 2, -headerHeight / 2);

/// Lets the user type the name of a step to add there. With `anchor`, one that fits that pin and is wired to it.
void pickStep(CanvasView &view, QPointF point, const std::optional<PinLook> &anchor = {});
/// Lets the user type the name of a step to splice into the wire.
void pickStepInto(CanvasView &view, const Wire &wire);
/// Adds a step for the recording, once the user has seen its preview.
void importRecording(CanvasView &view, const QString &file, QPointF point);
/// Adds a BlockChoice's step where there is room.
void addBlock(CanvasView &view, const QString &key);
/// Nothing if the BlockChoice with this key cannot be added to the view's diagram.
std::optional<Step> stepOfChoice(CanvasView &view, const QString &key);

} // namespace pinwatch
