// Code as a tree. Messages that follow each other are a list, so the tree is only as deep as the brackets are.

#pragma once

#include "core/units.h"
#include "smalltalk/program.h"

namespace pinwatch::smalltalk {

/// A name or selector with its place in the code.
struct Word {
    QString text;
    qsizetype offset = 0;
    qsizetype end = 0;
};

struct Syntax;

struct MessageSyntax {
    /// For a keyword message, the place is that of the first keyword.
    Word selector;
    std::vector<Syntax> arguments;
    qsizetype end = 0;
    /// Only in a formula, in place of a selector: the receiver is brought into another unit.
    std::optional<Conversion> conversion;

    /// False for those that a formula was translated to, whose selector has no place in the code.
    bool isWritten() const { return selector.end > selector.offset; }
};

struct Syntax {
    enum class Kind {
        Literal,    ///< `literal`
        Variable,   ///< `names` has one
        Assignment, ///< `names` := the only part
        Return,     ///< ^ the only part
        Chain,      ///< The only part, then each of `messages` to the answer of the one before
        Cascade,    ///< The first part is the receiver; the others are chains without a part
        Braces,     ///< An array of the parts
        Block,      ///< `names` are parameters, then temporaries; the parts are statements. Also the whole code
    };

    Kind kind = Kind::Literal;
    qsizetype offset = 0;
    int parameterCount = 0;
    Value literal;
    std::vector<Word> names;
    std::vector<Syntax> parts;
    std::vector<MessageSyntax> messages;
};

/// The whole code as a block. Adds precedence warnings to `problems`, and throws the first mistake as a Problem.
Syntax parse(const QString &code, QList<Problem> &problems);

} // namespace pinwatch::smalltalk
