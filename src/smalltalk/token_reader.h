#pragma once

#include "smalltalk/lexer.h"
#include "smalltalk/parser.h"

namespace pinwatch::smalltalk {

/// The parser's place in the code. It passes over comments, reads literals, and throws mistakes as a Problem.
class TokenReader {
public:
    explicit TokenReader(const QString &code);

    const Token &current() const { return m_current; }
    bool at(Token::Kind kind) const { return m_current.kind == kind; }
    bool at(QStringView text) const { return textOf(m_current) == text; }
    bool nextIs(QStringView text) const { return textOf(after(m_current)) == text; }
    /// Where the last token that was taken ends.
    qsizetype takenEnd() const { return m_takenEnd; }

    Word take();
    bool accept(QStringView text);
    /// Takes an opening bracket, which must be given to close() later.
    Word open();
    void close(const Word &opening, QStringView closing);

    bool atLiteral() const;
    Value takeLiteral();

    [[noreturn]] void fail(const QString &message) const;
    [[noreturn]] void failExpecting(const QString &what) const;

private:
    QStringView textOf(const Token &token) const { return m_code.mid(token.offset, token.length); }
    Token after(const Token &token) const;
    bool atNumber() const;
    Value takeNumber();
    Value takeArray();
    Value takeBytes();
    Value takeArrayItem();

    QStringView m_code;
    Token m_current;
    qsizetype m_takenEnd = 0;
    qsizetype m_takenCount = 0;
    int m_depth = 0;
};

} // namespace pinwatch::smalltalk
