// What an edit means for a probe's other settings, on a pin and in an analysis alike.

#pragma once

#include "core/catalog.h"

namespace pinwatch {

/// After `key` was edited: limits that were changed by hand are no longer learned ones.
void noteProbeEdit(Settings &settings, const Catalog &catalog, const QString &type, const QString &key);

/// Typed parameters stay if the new type has them too. Learned ones would mean something else there.
void retypeProbe(Settings &settings, const Catalog &catalog, const QString &type, const QString &newType);

} // namespace pinwatch
