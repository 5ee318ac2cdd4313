// Brings a probe's limits and its signal into one unit.
//
// As a rule the limits are converted to the signal's unit. Where the limits are hidden, as in code, or are yet to be
// learned, the values are converted to the probe's unit instead.

#pragma once

#include "core/description.h"
#include "core/units.h"

namespace pinwatch {

/// The key `unit` of a probe.
struct ProbeUnit {
    explicit ProbeUnit(const Settings &settings);

    QString spelling;
    /// A recording stated it. One that a person typed may be a mere label.
    bool isRecorded = false;
};

/// Whether some parameter of the probe is a level of its signal, or a distance between levels.
bool hasLimitsInSignalUnit(const Description &type, const Settings &settings);

/// How values in `from` get into the probe's unit, or the reverse. Throws if they cannot. A mismatch that may only be a
/// matter of spelling gives no conversion and a `warning`.
Conversion conversionForProbe(const ProbeUnit &probe, const QString &from, const QString &to, QString &warning);

/// The settings with each limit as a plain number in `unit`. `ofBareLimits` converts those that have no unit of their
/// own. If the signal is text, a limit that may be text stays so. Throws for a limit that cannot be converted.
Settings withLimitsIn(const QString &unit, const Conversion &ofBareLimits, const Description &type, Settings settings,
                      bool isSignalText);

/// A warning if limits with a unit are unlikely to do what was meant on a signal in `stated` that begins with `first`;
/// otherwise empty. Throws if they certainly do not.
QString doubtAboutLimits(const Description &type, const Settings &settings, const Value &first, const QString &stated);

/// A warning if values without a unit are taken to be in the probe's typed one, though they are made of signals of that
/// kind in another; otherwise empty.
QString doubtAboutSources(const Settings &settings, const QStringList &sourceUnits);

/// A warning if a probe that judges times has a `unit` such as ms, which its bare limits are not in; otherwise empty.
QString doubtAboutTimes(const Description &type, const Settings &written);

} // namespace pinwatch
