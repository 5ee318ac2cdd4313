#pragma once

#include "smalltalk/parser.h"

namespace pinwatch::smalltalk::formula {

struct Parsed {
    /// The same tree as Smalltalk code gives.
    Syntax syntax;
    QString unit;
    /// Those that are written after its numbers.
    QStringList writtenUnits;
};

/// Adds warnings and misfits of units to `problems`, and throws the first other mistake as a Problem.
Parsed parse(const QString &code, const Names &names, QList<Problem> &problems);

} // namespace pinwatch::smalltalk::formula
