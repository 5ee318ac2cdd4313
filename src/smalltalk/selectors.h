// What code can say, for completion and for the reference.

#pragma once

#include <QList>
#include <QStringList>

namespace pinwatch::smalltalk {

struct SelectorHelp {
    /// Such as "between:and:".
    QString selector;
    /// The heading that it stands under: "Numbers", "Strings", ...
    QString receiver;
    /// One line.
    QString help;
};

/// In the order of the reference. A selector that several kinds of receiver understand comes once for each.
QList<SelectorHelp> selectorHelp();

/// The names that any code can read: nil, true, Float, ...
const QStringList &builtInNames();

} // namespace pinwatch::smalltalk
