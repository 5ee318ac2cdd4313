#pragma once

#include "core/error.h"
#include "core/verdict.h"

namespace pinwatch {

/// The input may be sound, but this machine lacks a library, memory or room on its disk. No setting of a suite excuses
/// that.
class MachineFault : public Error {
public:
    template <class... Parts>
    explicit MachineFault(const QString &pattern, const Parts &...parts) : Error(pattern, parts...)
    {
        remember();
    }

    /// Whether an error comes from such a fault. Readers and devices put it into words of their own, and an outcome
    /// keeps no type, so its text is all that arrives.
    static bool isToldBy(const QString &message);

private:
    void remember() const;
};

/// Whether an expectation or a wired error pin may turn it into something better.
inline bool mayBeExcused(const Outcome &outcome)
{
    return outcome.verdict != Verdict::Error || !MachineFault::isToldBy(outcome.message);
}

} // namespace pinwatch
