// The keys that the file format itself gives to steps, probes and plan items, described like any block's parameters.

#pragma once

#include "core/description.h"

namespace pinwatch {

/// Of Step::options.
const Parameters &stepKeys();
/// Of Probe::settings, beside those of the probe's type.
const Parameters &probeKeys();
/// Only for a probe on a pin.
const Parameter &againstKey();
/// Of PlanItem::options.
const Parameters &planKeys(bool isGroup);
/// Of an entry in PlanItem::signals, beside the readers' options.
const Parameters &signalKeys();
/// Of TraceStep::settings, beside those of the step's kind.
const Parameters &traceStepKeys();
/// Of Suite::limits.
const Parameters &limitsKeys();
/// The `description` that anything may carry.
const Parameter &descriptionKey();
/// Of Suite::serialPattern.
const Parameter &serialPatternKey();

/// done, error and duration.
const QList<OutputPin> &controlOutputs();

/// The block that runs another diagram, and the step name under which that diagram finds its inputs.
inline const QString diagramBlock = QStringLiteral("diagram");
inline const QString inputStep = QStringLiteral("input");
/// The block that reads a recording.
inline const QString readingBlock = QStringLiteral("recording.read");

/// Under `layout`: how a diagram is shown, and the places of its inputs and outputs. No step can have these names.
inline const QString viewLayoutKey = QStringLiteral("(view)");
inline const QString inputsLayoutKey = QStringLiteral("(inputs)");
inline const QString outputsLayoutKey = QStringLiteral("(outputs)");

} // namespace pinwatch
