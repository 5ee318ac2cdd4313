#include "smalltalk/doubts.h"

#include "smalltalk/formula.h"
#include "smalltalk/formula/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace pinwatch::smalltalk {

bool asksAboutFiniteness(const QString &code)
{
    if (isFormula(code)) {
        return std::ranges::any_of(formula::tokenize(code), [&](const formula::Token &token) {
            return token.textIn(code) == u"isnan" &&
                   formula::tokenAfter(code, token).kind == formula::Token::Kind::Open;
        });
    }
    static const QRegularExpression question(R"(\bis(NaN|Finite|Infinite)\b)");
    return code.contains(question);
}

bool expectsText(const QString &code, const QString &text)
{
    if (isFormula(code)) {
        return std::ranges::any_of(formula::tokenize(code), [&](const formula::Token &token) {
            return token.kind == formula::Token::Kind::Text && token.contentIn(code) == text;
        });
    }
    static const QRegularExpression question(R"(\bis(String|Number|Integer|Float)\b)");
    return code.contains('\'' + QString(text).replace('\'', "''") + '\'') || code.contains('#' + text) ||
           code.contains(question);
}

} // namespace pinwatch::smalltalk
