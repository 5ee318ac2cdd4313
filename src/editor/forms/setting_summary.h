#pragma once

#include "suite/trace_step_kind.h"

namespace pinwatch {

/// "Title: value" for each of the settings, but for those left out. One that is not among `keys` goes by its name.
QString settingsSummary(const Settings &settings, const Parameters &keys, const QStringList &leftOut = {});
/// The parts that are not empty, with a mark between them.
QString joinedSummary(QStringList parts);

} // namespace pinwatch
