#include "smalltalk/lexer.h"

#include "smalltalk/code_scanner.h"
#include "smalltalk/number_syntax.h"

namespace pinwatch::smalltalk {
namespace {

bool isOperatorCharacter(QChar each)
{
    return QStringView(u"+-*/\\<>=~,@%&?!").contains(each);
}

class Scanner : public CodeScanner {
public:
    using CodeScanner::CodeScanner;

    Token next()
    {
        m_at = afterBlanks(m_at);
        const qsizetype start = m_at;
        const Token::Kind kind = m_at < m_code.size() ? scan() : Token::Kind::End;
        return {kind, start, m_at - start, m_unclosed};
    }

private:
    using Kind = Token::Kind;

    Kind scan()
    {
        if (beginsName(peek()))
            return scanName();
        if (isAsciiDigit(peek()))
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
        const QStringView name = wordAt(m_at);
        m_at += name.size();
        if (peek() == ':' && peek(1) != '=')
            return take(1, Kind::Keyword);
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

    Kind scanAfterHash()
    {
        ++m_at;
        if (peek() == '(' || peek() == '[')
            return take(1, Kind::Open);
        if (peek() == '\'')
            return scanQuoted(Kind::Symbol);
        if (isOperatorCharacter(peek()) || peek() == '|')
            return scanOperator(Kind::Symbol);
        if (!beginsName(peek()))
            return Kind::Invalid;
        while (beginsName(peek()) || peek().isDigit() || peek() == ':')
            ++m_at;
        return Kind::Symbol;
    }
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
