// Which device a new step is meant for.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

/// The names of the devices that the block can talk to, with those of libraries. A simulator gives way to a real one.
QStringList devicesFor(const QString &block, const Suite &suite, const Catalog &catalog);

/// Gives the step the only device that fits, or else the one that the diagram's steps of its family all use. It never
/// guesses among several. A console's prompt is taken from the steps before it.
void chooseDevice(Step &step, const Diagram &diagram, const Suite &suite, const Catalog &catalog);

} // namespace pinwatch
