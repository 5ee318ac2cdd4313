// Cuts a formula into tokens, for the parser and for the editor. It accepts any text and never throws.

#pragma once

#include <QString>

#include <vector>

namespace pinwatch::smalltalk::formula {

struct Token {
    enum class Kind {
        Name,       ///< Also of a function, and `in`, which is a script's input where it is no operator
        QuotedName, ///< In backticks
        Reserved,   ///< and, or, not, true, false, nil
        Number,     ///< Without a sign
        Unit,       ///< Only after a number. It may be in backticks
        Text,
        Operator, ///< Also the leading =
        Open,
        Close,
        Comma,
        Invalid,
        End,
    };

    Kind kind = Kind::End;
    /// In UTF-16 units.
    qsizetype offset = 0;
    qsizetype length = 0;
    /// It lacks its closing quote or backtick.
    bool unclosed = false;

    qsizetype end() const { return offset + length; }
    QStringView textIn(QStringView code) const { return code.sliced(offset, length); }
    /// Without the quotes or backticks.
    QString contentIn(QStringView code) const;
};

/// The first token is the one after Token().
Token tokenAfter(QStringView code, const Token &previous);

/// Everything but white space, in order.
std::vector<Token> tokenize(QStringView code);

} // namespace pinwatch::smalltalk::formula
