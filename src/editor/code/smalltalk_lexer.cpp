#include "editor/code/smalltalk_lexer.h"

#include "smalltalk/formula.h"
#include "smalltalk/formula/tokens.h"
#include "smalltalk/lexer.h"

#include <QPalette>

namespace pinwatch {
namespace {

using smalltalk::Token;

/// Follows the tokens to tell a variable from a unary message, which are spelled alike.
class SelectorTracker {
public:
    bool expectsSelector() const { return m_afterReceiver; }

    void pass(const Token &token, QStringView code)
    {
        const QStringView text = code.mid(token.offset, token.length);
        if (token.kind == Token::Kind::Comment)
            return;
        if (text == u"|")
            m_inTemporaries = !m_inTemporaries && !m_afterReceiver;
        using enum Token::Kind;
        const bool needsMore = token.kind == Keyword || token.kind == Operator || token.kind == Open ||
                               (token.kind == Punctuation && text != u";");
        m_afterReceiver = !needsMore && !m_inTemporaries;
    }

private:
    bool m_afterReceiver = false;
    bool m_inTemporaries = false;
};

SmalltalkLexer::Style styleOfToken(Token::Kind kind, bool isSelector)
{
    switch (kind) {
    case Token::Kind::Name: return isSelector ? SmalltalkLexer::Selector : SmalltalkLexer::Plain;
    case Token::Kind::Keyword: return SmalltalkLexer::Selector;
    case Token::Kind::Reserved: return SmalltalkLexer::Reserved;
    case Token::Kind::Number: return SmalltalkLexer::Number;
    case Token::Kind::Character:
    case Token::Kind::String:
    case Token::Kind::Symbol: return SmalltalkLexer::Text;
    case Token::Kind::Comment: return SmalltalkLexer::Comment;
    case Token::Kind::Open:
    case Token::Kind::Close: return SmalltalkLexer::Bracket;
    default: return SmalltalkLexer::Plain;
    }
}

SmalltalkLexer::Style styleInFormula(const smalltalk::formula::Token &token, QStringView code)
{
    using enum smalltalk::formula::Token::Kind;
    switch (token.kind) {
    case Name:
        if (smalltalk::formula::tokenAfter(code, token).kind != Open)
            return SmalltalkLexer::Plain;
        return token.textIn(code) == u"in" ? SmalltalkLexer::Reserved : SmalltalkLexer::Selector;
    case Reserved: return SmalltalkLexer::Reserved;
    case Number: return SmalltalkLexer::Number;
    case Unit: return SmalltalkLexer::Unit;
    case Text: return SmalltalkLexer::Text;
    case Open:
    case Close: return SmalltalkLexer::Bracket;
    default: return SmalltalkLexer::Plain;
    }
}

} // namespace

bool hasDarkBase(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

bool expectsSelector(QStringView before)
{
    SelectorTracker tracker;
    for (const Token &token : smalltalk::tokenize(before))
        tracker.pass(token, before);
    return tracker.expectsSelector();
}

void SmalltalkLexer::usePalette(const QPalette &palette)
{
    const bool dark = hasDarkBase(palette);
    const auto ofHue = [dark](int hue) { return QColor::fromHsl(hue, dark ? 170 : 220, dark ? 180 : 75); };
    setDefaultPaper(palette.color(QPalette::Base));
    setDefaultColor(palette.color(QPalette::Text));
    setPaper(palette.color(QPalette::Base));
    setColor(palette.color(QPalette::Text));
    setColor(ofHue(290), Reserved);
    setColor(ofHue(215), Selector);
    setColor(ofHue(25), Number);
    setColor(ofHue(190), Unit);
    setColor(ofHue(130), Text);
    setColor(QColor::fromHsl(0, 0, dark ? 160 : 105), Comment);
}

QString SmalltalkLexer::description(int style) const
{
    // Never shown: QScintilla only takes a style that has a description to exist.
    return style < StyleCount ? QString::number(style) : QString();
}

void SmalltalkLexer::styleText(int /*start*/, int /*end*/)
{
    // A quote changes all that follows, and code is short, so all of it is styled. QScintilla counts UTF-8 bytes.
    const QString code = editor()->text();
    startStyling(0);
    SelectorTracker tracker;
    qsizetype done = 0;
    const auto styleUpTo = [&](qsizetype end, Style style) {
        setStyling(int(QStringView(code).mid(done, end - done).toUtf8().size()), style);
        done = end;
    };
    if (smalltalk::isFormula(code)) {
        for (const smalltalk::formula::Token &token : smalltalk::formula::tokenize(code)) {
            styleUpTo(token.offset, Plain);
            styleUpTo(token.end(), styleInFormula(token, code));
        }
    } else {
        for (const Token &token : smalltalk::tokenize(code)) {
            styleUpTo(token.offset, Plain);
            styleUpTo(token.end(), styleOfToken(token.kind, tracker.expectsSelector()));
            tracker.pass(token, code);
        }
    }
    styleUpTo(code.size(), Plain);
}

} // namespace pinwatch
