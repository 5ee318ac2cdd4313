// What the operator's screen says about its shift.

#pragma once

#include "editor/operator/shift.h"
#include "editor/operator/verdict_banner.h"

namespace pinwatch {

/// Its serial number and its variant.
QString nameOfUnit(const Shift::Unit &unit);
/// Of a unit whose test is over.
VerdictBanner::Content bannerOfVerdict(const Shift::Unit &unit);
/// Of one that is being tested.
VerdictBanner::Content bannerOfTest(const Shift &shift);
/// Its first remarks and, if it is not judged, what to do about it.
QStringList remarksOnUnit(const Shift::Unit &unit);
/// Empty unless the latest unit was tested before.
QString retestText(const ShiftHistory &records);
QString shiftCountText(const ShiftHistory &records);

} // namespace pinwatch
