#pragma once

#include "smalltalk/program.h"

namespace pinwatch {

/// What the word that is being typed could become.
struct Completions {
    struct Choice {
        QString word;
        QString help;
    };

    /// The part that is there already; may be empty.
    QString typed;
    QList<Choice> choices;
};

/// In Smalltalk: selectors after a receiver, else the names in scope. Nothing inside text or a comment.
Completions completionsAfter(const QString &before, const smalltalk::Names &names);
/// The same if `before` is a formula: units after a number, operators after any value, else names and functions.
Completions formulaCompletionsAfter(const QString &before, const smalltalk::Names &names);

} // namespace pinwatch
