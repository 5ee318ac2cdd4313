#include "smalltalk/formula/tokens.h"

#include "smalltalk/number_syntax.h"

#include <algorithm>
#include <array>

namespace pinwatch::smalltalk::formula {
namespace {

bool isOneOf(QStringView word, std::initializer_list<QStringView> words, Qt::CaseSensitivity cases = Qt::CaseSensitive)
{
    return std::ranges::any_of(words, [&](QStringView each) { return word.compare(each, cases) == 0; });
}

class FormulaScanner {
public:
    FormulaScanner(QStringView code, qsizetype offset) : m_code(code), m_at(offset) {}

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

    QChar at(qsizetype index) const { return index < m_code.size() ? m_code[index] : QChar(); }
    QChar peek(qsizetype ahead = 0) const { return at(m_at + ahead); }
    static bool isDigit(QChar each) { return each >= '0' && each <= '9'; }
    static bool beginsName(QChar each) { return each.isLetter() || each == '_'; }
    bool beginsNumber(qsizetype index) const
    {
        return isDigit(at(index)) || (at(index) == '.' && isDigit(at(index + 1)));
    }

    Kind take(qsizetype length, Kind kind)
    {
        m_at += length;
        return kind;
    }

    qsizetype afterBlanks(qsizetype index) const
    {
        while (at(index).isSpace() || at(index) == QChar::ByteOrderMark)
            ++index;
        return index;
    }

    QStringView wordAt(qsizetype start) const
    {
        qsizetype end = start;
        while (beginsName(at(end)) || at(end).isDigit())
            ++end;
        return m_code.sliced(start, end - start);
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
        return take(peek().isHighSurrogate() && peek(1).isLowSurrogate() ? 2 : 1, Kind::Invalid);
    }

    /// Not as Smalltalk does, for which 3000rpm is a number in base 3000.
    Kind scanNumber()
    {
        const auto isHex = [](QChar each) { return isDigit(each) || (each.toLower() >= 'a' && each.toLower() <= 'f'); };
        if (peek() == '0' && peek(1).toLower() == 'x' && isHex(peek(2)))
            return take(wordAt(m_at).size(), Kind::Number);
        return take(decimalLength(m_code.sliced(m_at)), Kind::Number);
    }

    /// A quote within is written twice.
    Kind scanQuoted(Kind kind)
    {
        const QChar quote = peek();
        do {
            const qsizetype closing = m_code.indexOf(quote, m_at + 1);
            m_unclosed = closing < 0;
            m_at = m_unclosed ? m_code.size() : closing + 1;
        } while (kind == Kind::Text && peek() == quote);
        return kind;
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
            return at(index - 1) != '^' || !isDigit(at(index + 1));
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

    QStringView m_code;
    qsizetype m_at;
    bool m_unclosed = false;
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
