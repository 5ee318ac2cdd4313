#pragma once

#include "core/catalog.h"

namespace pinwatch {

/// All descriptions of a family as Markdown: for `list --details` and the manual's reference pages.
QString referenceOf(Family family, const Catalog &catalog);

/// Parameters as a Markdown table.
QString referenceOf(const Parameters &parameters);

} // namespace pinwatch
