#pragma once

#include "core/parameter.h"

namespace pinwatch {

/// A setting in a few words. A variable is shown as {name}.
QString settingSummary(const Value &value);
/// "Title: value" for each of the settings, but for those left out. One that is not among `keys` goes by its name.
QString settingsSummary(const Settings &settings, const Parameters &keys, const QStringList &leftOut = {});
/// The parts that are not empty, with a mark between them.
QString joinedSummary(QStringList parts);

} // namespace pinwatch
