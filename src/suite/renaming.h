// Renaming any part of a suite, with all that refers to it.

#pragma once

#include "core/catalog.h"
#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

struct Rename {
    SuitePath path; ///< Of the part, before
    QString from;
    QString to;

    /// Where what was at `other` is afterwards. The two names trade places, so following twice leads back.
    SuitePath follow(const SuitePath &other) const;
    Rename undone() const { return {follow(path), to, from}; }
    bool operator==(const Rename &) const = default;
};

/// Nothing if no part is there that can be renamed. A trace step's name may be empty.
std::optional<QString> nameAt(const Suite &suite, const Catalog &catalog, const SuitePath &path);
/// What the name of a library's diagram or probe begins with, such as "psu."; for other parts, nothing.
QString libraryPrefixAt(const Suite &suite, const SuitePath &path);
/// Why the part cannot have its new name; empty if it can.
QString renameProblem(const Suite &suite, const Catalog &catalog, const Rename &rename);
/// It does nothing unless the part is there under its old name.
void applyRename(Suite &suite, const Catalog &catalog, const Rename &rename);

/// What a new signal would hide, or be hidden by, and what Smalltalk reads as something else.
QStringList takenSignalNames(const PlanItem &item, const Suite &suite);

} // namespace pinwatch
