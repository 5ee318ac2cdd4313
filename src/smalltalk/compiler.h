#pragma once

#include "smalltalk/machine.h"
#include "smalltalk/program.h"

namespace pinwatch::smalltalk {

struct Compiled {
    /// Fit to run only if no problem is an error.
    Routine routine;
    QString code;
    QString unit;
    std::vector<bool> readSlots;
    QList<Program::Prefixed> prefixed;
    /// In the order of their places.
    QList<Problem> problems;
};

/// Resolves every name and selector. Mistakes in the code are not thrown, but listed.
Compiled compile(const QString &code, const Names &names);

} // namespace pinwatch::smalltalk
