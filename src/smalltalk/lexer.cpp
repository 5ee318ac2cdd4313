#include "smalltalk/lexer.h"

#include "smalltalk/number_syntax.h"

namespace pinwatch::smalltalk {
namespace {

bool startsName(QChar each)
{
    return each.isLetter() || each == '_';
}

bool isOperatorCharacter(QChar each)
{
    return QStringView(u"+-*/\\<>=~,@%&?!").contains(each);
}

class Scanner {
public:
    Scanner(QStringView code, qsizetype offset) : m_code(code), m_at(offset) {}

    Token next()
    {
        while (peek().isSpace() || peek() == QChar::ByteOrderMark)
            ++m_at;
        const qsizetype start = m_at;
        const Token::Kind kind = m_at < m_code.size() ? scan() : Token::Kind::End;
        return {kind, start, m_at - start, m_unclosed};
    }

private:
    using Kind = Token::Kind;

    QChar peek(qsizetype ahead = 0) const { return m_at + ahead < m_code.size() ? m_code[m_at + ahead] : QChar(); }

    Kind take(qsizetype length, Kind kind)
    {
        m_at += length;
        return kind;
    }

    Kind takeCodePoint(Kind kind) { return take(peek().isHighSurrogate() && peek(1).isLowSurrogate() ? 2 : 1, kind); }

    Kind scan()
    {
        if (startsName(peek()))
            return scanName();
        if (peek() >= '0' && peek() <= '9')
            return take(numberLength(m_code.mid(m_at)), Kind::Number);
        if (isOperatorCharacter(peek()))
            return scanOperator(Kind::Operator);
        switch (peek().unicode()) {
        case '|': return take(1, Kind::Operator);
        case '\'': return scanQuoted(Kind::String);
        case '"': return scanQuoted(Kind::Comment);
        case '#': return scanAfterHash();
        case '$': return ++m_at < m_code.size() ? takeCodePoint(Kind::Character) : Kind::Invalid;
        case ':': return take(peek(1) == '=' ? 2 : 1, Kind::Punctuation);
        default: break;
        }
        if (QStringView(u"([{").contains(peek()))
            return take(1, Kind::Open);
        if (QStringView(u")]}").contains(peek()))
            return take(1, Kind::Close);
        return takeCodePoint(QStringView(u".;^").contains(peek()) ? Kind::Punctuation : Kind::Invalid);
    }

    Kind scanName()
    {
        const qsizetype start = m_at;
        while (startsName(peek()) || peek().isDigit())
            ++m_at;
        if (peek() == ':' && peek(1) != '=')
            return take(1, Kind::Keyword);
        const QStringView name = m_code.mid(start, m_at - start);
        return name == u"nil" || name == u"true" || name == u"false" || name == u"self" ? Kind::Reserved : Kind::Name;
    }

    Kind scanOperator(Kind kind)
    {
        // A later minus is the sign of what follows, as in 3*-2.
        do
            ++m_at;
        while (isOperatorCharacter(peek()) && peek() != '-');
        return kind;
    }

    Kind scanQuoted(Kind kind)
    {
        const QChar quote = peek();
        while (peek() == quote) {
            const qsizetype closing = m_code.indexOf(quote, m_at + 1);
            m_unclosed = closing < 0;
            m_at = m_unclosed ? m_code.size() : closing + 1;
        }
        return kind;
    }

    Kind scanAfterHash()
    {
        ++m_at;
        if (peek() == '(' || peek() == '[')
            return take(1, Kind::Open);
        if (peek() == '\'')
            return scanQuoted(Kind::Symbol);
        if (isOperatorCharacter(peek()) || peek() == '|')
            return scanOperator(Kind::Symbol);
        if (!startsName(peek()))
            return Kind::Invalid;
        while (startsName(peek()) || peek().isDigit() || peek() == ':')
            ++m_at;
        return Kind::Symbol;
    }

    QStringView m_code;
    qsizetype m_at;
    bool m_unclosed = false;
};

} // namespace

Token tokenAt(QStringView code, qsizetype offset)
{
    return Scanner(code, offset).next();
}

std::vector<Token> tokenize(QStringView code)
{
    std::vector<Token> tokens;
    for (Token token = tokenAt(code, 0); token.kind != Token::Kind::End; token = tokenAt(code, token.end()))
        tokens.push_back(token);
    return tokens;
}

bool isPlainSymbol(QStringView name)
{
    const QString written = '#' + name.toString();
    const Token token = tokenAt(written, 0);
    return token.kind == Token::Kind::Symbol && token.length == written.size() && !name.startsWith('\'');
}

} // namespace pinwatch::smalltalk
