#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

struct SuiteChange {
    /// The keys that lead there, with names for the items of a plan or an analysis: plan, pump, timeout.
    QStringList place;
    std::optional<Value> before; ///< Nothing if it was added
    std::optional<Value> after;  ///< Nothing if it was removed

    /// One line that begins with +, - or ~.
    QString toString() const;
};

/// What differs in meaning. Layout, comments, quoting, defaults that are spelled out and an order that decides nothing
/// make no difference.
QList<SuiteChange> changesBetween(const Suite &before, const Suite &after, const Catalog &catalog);

} // namespace pinwatch
