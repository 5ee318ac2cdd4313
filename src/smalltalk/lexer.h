// Cuts code into tokens, for the parser and for colouring. It accepts any text and never throws.

#pragma once

#include <QStringView>

#include <vector>

namespace pinwatch::smalltalk {

struct Token {
    enum class Kind {
        Name,     ///< A variable or a unary selector
        Reserved, ///< nil, true, false, self
        Keyword,  ///< With its colon
        Operator, ///< A binary selector, or the bar around temporaries
        Number,   ///< Without a sign
        Character,
        String,
        Symbol,
        Comment,
        Open,        ///< ( [ { #( #[
        Close,       ///< ) ] }
        Punctuation, ///< . ; : := ^
        Invalid,
        End, ///< Only within the parser
    };

    Kind kind = Kind::End;
    /// In UTF-16 units.
    qsizetype offset = 0;
    qsizetype length = 0;
    /// A string, symbol or comment that lacks its closing quote.
    bool unclosed = false;

    qsizetype end() const { return offset + length; }
};

/// The first token at or after `offset`; End if only white space is left.
Token tokenAt(QStringView code, qsizetype offset);

/// Everything but white space, in order.
std::vector<Token> tokenize(QStringView code);

/// Whether a symbol of this name can be written without quotes.
bool isPlainSymbol(QStringView name);

} // namespace pinwatch::smalltalk
