// A probe's limits as one line that an engineer would write: "4.75 to 5.25 V", "5 V ± 5%", "< 0.1 A", "= OK".

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

/// Nothing for a probe that has no such line. An empty text for one that could have, but has no limits yet.
std::optional<QString> limitText(const Probe &probe);

/// Gives a pin the limits of `text`: changes the probe of that name, or makes one if the name is empty. An empty text
/// removes the probe. Answers the probe's name. Throws, with advice, for a text that could be misread.
QString setLimits(Suite &suite, const Catalog &catalog, const QString &diagram, const Pin &pin, const QString &probe,
                  const QString &text);

/// `min` and `max` for a text such as "0 to 10 s", "80 ± 5 bar" or "17.75 MHz ± 2%". Throws, with advice, for any
/// other.
Settings intervalOfText(const QString &text);

} // namespace pinwatch
