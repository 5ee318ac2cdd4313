// A check that looks for a text which its signal can never have might pass whatever happens.

#pragma once

#include "probes/probe_result.h"
#include "recordings/value_tables.h"
#include "smalltalk/program.h"

namespace pinwatch {

/// A signal as messages call it, with its value table.
struct TabledSignal {
    QString name;
    ValueTable table;
};

/// Empty if all is well.
struct TextSlips {
    QString error; ///< The first
    QStringList warnings;

    void add(const TextSlips &other)
    {
        error = error.isEmpty() ? other.error : error;
        warnings += other.warnings;
        warnings.removeDuplicates();
    }
};

/// These two are for a step, of whose answers either may be the good one.
TextSlips slipsInComparison(const Value &compared, const TabledSignal &signal);
TextSlips slipsInSearch(const QString &regex, const TabledSignal &signal);

/// `signals` are by the names of their slots. `mustHold` says that only the answer true can pass.
TextSlips slipsInCode(const QString &code, const smalltalk::Names &names, const QHash<QString, TabledSignal> &signals,
                      bool mustHold);

/// Types that fail unless the text comes, such as `one-of`, need no such care.
TextSlips slipsOfProbe(const ProbeResult &probe, const TabledSignal &signal, const Settings &variables,
                       const Catalog &catalog);

} // namespace pinwatch
