#include "smalltalk/formula/tokens.h"

#include "smalltalk/code_scanner.h"
#include "smalltalk/number_syntax.h"

#include <algorithm>
#include <array>

namespace pinwatch::smalltalk::formula {
namespace {

bool isOneOf(QStringView word, std::initializer_list<QStringView> words, Qt::CaseSensitivity cases = Qt::CaseSensitive)
{
    return std::ranges::any_of(words, [&](QStringView each) { return word.compare(each, cases) == 0; });
}

class FormulaScanner : public CodeScanner {
public:
    using CodeScanner::CodeScanner;

    Token next(const Token &previous)
    {
        m_at = afterBlanks(m_at);
        const qsizetype start = m_at;
        const Kind kind = m_at == m_code.size()                         ? Kind::End
                          : previous.kind == Kind::End && peek() == '=' ? take(1, Kind::Operator)
                          : previous.kind == Kind::Number && isAtUnit() ? scanUnit()
                                                                        : scan();
        return {kind, start, m_at - start, m_unclosed};
    }

private:
    using Kind = Token::Kind;

    bool beginsNumber(qsizetype index) const
    {
        return isAsciiDigit(at(index)) || (at(index) == '.' && isAsciiDigit(at(index + 1)));
    }

    Kind scan()
    {
        if (beginsName(peek())) {
            const QStringView word = wordAt(m_at);
            const bool isReserved = isOneOf(word, {u"and", u"or", u"not", u"true", u"false", u"nil"});
            return take(word.size(), isReserved ? Kind::Reserved : Kind::Name);
        }
        if (beginsNumber(m_at))
            return scanNumber();
        switch (peek().unicode()) {
        case '"':
        case '\'': return scanQuoted(Kind::Text);
        case '`': return scanQuoted(Kind::QuotedName);
        case '(': return take(1, Kind::Open);
        case ')': return take(1, Kind::Close);
        case ',': return take(1, Kind::Comma);
        default: return scanSign();
        }
    }

    Kind scanSign()
    {
        // The signs of other languages are one token each, so that the message can name them.
        static constexpr std::array<QStringView, 11> foreign{u"+/-", u"===", u"!==", u"&&", u"||", u"**",
                                                             u"=>",  u"=<",  u"~=",  u":=", u"//"};
        const QStringView rest = m_code.sliced(m_at);
        for (const QStringView sign : foreign) {
            if (rest.startsWith(sign))
                return take(sign.size(), Kind::Invalid);
        }
        if (isOneOf(rest.left(2), {u"<=", u">=", u"==", u"!=", u"<>"}))
            return take(2, Kind::Operator);
        if (QStringView(u"+-*/%^<>=").contains(peek()))
            return take(1, Kind::Operator);
        return takeCodePoint(Kind::Invalid);
    }

    /// Not as Smalltalk does, for which 3000rpm is a number in base 3000.
    Kind scanNumber()
    {
        const auto isHex = [](QChar each) {
            return isAsciiDigit(each) || (each.toLower() >= 'a' && each.toLower() <= 'f');
        };
        if (peek() == '0' && peek(1).toLower() == 'x' && isHex(peek(2)))
            return take(wordAt(m_at).size(), Kind::Number);
        return take(decimalLength(m_code.sliced(m_at)), Kind::Number);
    }

    bool isRemainder(qsizetype percent) const
    {
        const qsizetype next = afterBlanks(percent + 1);
        if (!beginsName(at(next)))
            return beginsNumber(next) || at(next) == '(' || at(next) == '`';
        const QStringView word = wordAt(next);
        if (word == u"in")
            return at(afterBlanks(next + word.size())) != '(';
        return !isOneOf(word, {u"and", u"or", u"not"}, Qt::CaseInsensitive);
    }

    bool isAtUnit() const
    {
        if (peek() == '%')
            return !isRemainder(m_at);
        if (peek().isLetter())
            return !isOneOf(wordAt(m_at), {u"and", u"or", u"not", u"in"}, Qt::CaseInsensitive);
        const bool isReciprocal = peek() == '1' && peek(1) == '/' && peek(2).isLetter();
        return isReciprocal || QStringView(u"°‰℃℉`").contains(peek());
    }

    bool endsUnit(qsizetype index) const
    {
        const QChar each = at(index);
        if (each == '%')
            return isRemainder(index);
        if (each == '-')
            return at(index - 1) != '^' || !isAsciiDigit(at(index + 1));
        return index == m_code.size() || each.isSpace() || QStringView(u"()[]{},;+*<>=!&|~\"'`≤≥≠−–±×÷").contains(each);
    }

    Kind scanUnit()
    {
        if (peek() == '`')
            return scanQuoted(Kind::Unit);
        do
            ++m_at;
        while (!endsUnit(m_at));
        // In 10 m/(a + b), the slash divides.
        while (at(m_at - 1) == '/' || at(m_at - 1) == '^')
            --m_at;
        return Kind::Unit;
    }
};

} // namespace

QString Token::contentIn(QStringView code) const
{
    const QStringView text = textIn(code);
    if (kind != Kind::Text && !text.startsWith('`'))
        return text.toString();
    const qsizetype last = text.size() - (unclosed ? 0 : 1);
    QString content;
    for (qsizetype at = 1; at < last; at += text[at] == text.front() ? 2 : 1)
        content += text[at];
    return content;
}

Token tokenAfter(QStringView code, const Token &previous)
{
    return FormulaScanner(code, previous.end()).next(previous);
}

std::vector<Token> tokenize(QStringView code)
{
    std::vector<Token> tokens;
    for (Token token = tokenAfter(code, {}); token.kind != Token::Kind::End; token = tokenAfter(code, token))
        tokens.push_back(token);
    return tokens;
}

} // namespace pinwatch::smalltalk::formula
