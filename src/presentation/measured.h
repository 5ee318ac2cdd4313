// Measured values and their limits, for people: up to four significant digits, and more only to tell them apart.
// A limit keeps the digits that it was typed with.

#pragma once

#include "probes/judged_probe.h"

namespace pinwatch {

struct MeasuredTexts {
    QString value;   ///< "5.31 V" or "step 3 V"; empty if nothing was measured
    QString allowed; ///< "4.75 to 5.25 V" or "at most 4 V"

    /// "5.31 V, allowed 4.75 to 5.25 V"
    QString sentence() const;
};

/// The word for a Measurement's `quantity`.
QString quantityTitle(const QString &quantity);

/// A check that passed may have forgiven a rounding error, and then no digits are spent on showing it.
MeasuredTexts textsOf(const Measurement &measured, Verdict verdict);

/// One of the probe's messages, with its numbers rounded by the same rule.
QString roundedMessage(const QString &message, const JudgedProbe &probe);

/// A value that the probe saw, likewise, and without its unit.
QString roundedValue(const Value &value, const JudgedProbe &probe);

} // namespace pinwatch
