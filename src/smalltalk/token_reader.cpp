#include "smalltalk/token_reader.h"

#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/number_syntax.h"
#include "smalltalk/objects.h"
#include "smalltalk/stated_limits.h"

namespace pinwatch::smalltalk {
namespace {

QString unquoted(const QString &text)
{
    if (!text.startsWith('\''))
        return text;
    // Not QString::replace, which takes quadratic time.
    QString content;
    for (qsizetype at = 1; at < text.size() - 1; at += text[at] == '\'' ? 2 : 1)
        content += text[at];
    return content;
}

} // namespace

TokenReader::TokenReader(const QString &code) : m_code(code), m_current(after({})) {}

Token TokenReader::after(const Token &token) const
{
    Token next = token;
    do {
        next = tokenAt(m_code, next.end());
        if (next.unclosed)
            throw Problem{Severity::Error, next.offset, next.length,
                          next.kind == Token::Kind::Comment ? Tr::tr("this comment lacks its closing \"")
                                                            : Tr::tr("this text lacks its closing '")};
    } while (next.kind == Token::Kind::Comment);
    return next;
}

Word TokenReader::take()
{
    if (++m_takenCount > limits::tokens)
        fail(fill(Tr::tr("the code is longer than the limit of %1 words and signs"), limits::tokens));
    const Token taken = std::exchange(m_current, after(m_current));
    m_takenEnd = taken.end();
    return {textOf(taken).toString(), taken.offset, taken.end()};
}

bool TokenReader::accept(QStringView text)
{
    if (!at(text))
        return false;
    take();
    return true;
}

Word TokenReader::open()
{
    if (++m_depth > limits::nesting)
        fail(fill(Tr::tr("the nesting is deeper than the limit of %1"), limits::nesting));
    return take();
}

void TokenReader::close(const Word &opening, QStringView closing)
{
    --m_depth;
    if (at(Token::Kind::End))
        throw Problem{Severity::Error, opening.offset, opening.text.size(),
                      fill(Tr::tr("this \"%1\" lacks its \"%2\""), opening.text, closing.toString())};
    if (!accept(closing))
        failExpecting('"' + closing.toString() + '"');
}

void TokenReader::fail(const QString &message) const
{
    throw Problem{Severity::Error, at(Token::Kind::End) ? m_takenEnd : m_current.offset, m_current.length, message};
}

void TokenReader::failExpecting(const QString &what) const
{
    fail(at(Token::Kind::End)
             ? fill(Tr::tr("expected %1, but the code ends"), what)
             : fill(Tr::tr("expected %1, but found \"%2\""), what, shortened(textOf(m_current).toString(), 30)));
}

bool TokenReader::atNumber() const
{
    if (!at(u"-"))
        return at(Token::Kind::Number);
    const Token next = after(m_current);
    return next.kind == Token::Kind::Number && next.offset == m_current.end();
}

bool TokenReader::atLiteral() const
{
    using enum Token::Kind;
    return atNumber() || at(String) || at(Symbol) || at(Character) || at(Reserved) || at(u"#(") || at(u"#[");
}

Value TokenReader::takeLiteral()
{
    if (atNumber())
        return takeNumber();
    if (at(u"#("))
        return takeArray();
    if (at(u"#["))
        return takeBytes();
    const Token::Kind kind = m_current.kind;
    const QString text = take().text;
    switch (kind) {
    case Token::Kind::String: return unquoted(text);
    case Token::Kind::Symbol: return makeObject(Type::Symbol, unquoted(text.mid(1)));
    case Token::Kind::Character: return Value::fromCharacter(text.toUcs4().last());
    // As in a Pharo playground, self is nil.
    default: return text == "true" || text == "false" ? Value(text == "true") : Value();
    }
}

Value TokenReader::takeNumber()
{
    const bool negative = accept(u"-");
    try {
        Value number = numberValue(textOf(m_current), negative);
        take();
        return number;
    } catch (const Error &error) {
        fail(error.message());
    }
}

Value TokenReader::takeArray()
{
    const Word opening = open();
    Array items;
    while (!at(Token::Kind::Close) && !at(Token::Kind::End))
        items.push_back(takeArrayItem());
    close(opening, u")");
    return items;
}

Value TokenReader::takeArrayItem()
{
    if (at(u"("))
        return takeArray();
    if (atLiteral() && !at(u"self"))
        return takeLiteral();
    // Pharo would make a symbol of the comma in #(1, 2), which nobody who writes that means.
    if (at(u","))
        fail(Tr::tr("separate the items of #( ) with spaces, not commas"));
    if (at(Token::Kind::Invalid) || at(Token::Kind::Open) || at(Token::Kind::Punctuation))
        failExpecting(Tr::tr("a literal"));
    QString name = take().text;
    while (name.endsWith(':') && at(Token::Kind::Keyword) && m_current.offset == m_takenEnd)
        name += take().text;
    return makeObject(Type::Symbol, name);
}

Value TokenReader::takeBytes()
{
    const Word opening = open();
    Array bytes;
    while (at(Token::Kind::Number)) {
        const Token token = m_current;
        bytes.push_back(takeNumber());
        if (!isByte(bytes.back()))
            throw Problem{Severity::Error, token.offset, token.length,
                          Tr::tr("a byte is a whole number from 0 to 255")};
    }
    close(opening, u"]");
    return makeObject(Type::ByteArray, std::move(bytes));
}

} // namespace pinwatch::smalltalk
