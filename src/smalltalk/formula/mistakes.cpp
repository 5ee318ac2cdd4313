#include "smalltalk/formula/mistakes.h"

#include "core/text.h"
#include "core/tr.h"
#include "smalltalk/formula.h"

namespace pinwatch::smalltalk::formula {
namespace {

QString adviceOnSign(const QString &sign)
{
    static const QHash<QString, QString> spellings{
        {"&&", "and"}, {"&", "and"}, {"∧", "and"}, {"||", "or"}, {"|", "or"},  {"∨", "or"},  {"!", "not"},
        {"~", "not"},  {"¬", "not"}, {"**", "^"},  {"=>", ">="}, {"=<", "<="}, {"===", "="}, {"!==", "!="},
        {"~=", "!="},  {"≤", "<="},  {"⩽", "<="},  {"≦", "<="},  {"≥", ">="},  {"⩾", ">="},  {"≧", ">="},
        {"≠", "!="},   {"×", "*"},   {"·", "*"},   {"⋅", "*"},   {"÷", "/"},   {"²", "^2"},  {"³", "^3"},
        {"√", "sqrt"}, {"∈", "in"},  {";", ","}};
    if (spellings.contains(sign))
        return fill(Tr::tr("write \"%1\" in place of \"%2\""), spellings[sign], sign);
    if (sign == u"±" || sign == u"+/-")
        return fill(Tr::tr("there is no \"%1\"; for 80 %1 5, write abs(x - 80) <= 5 or 75 <= x <= 85"), sign);
    if (QStringView(u"−–—‑‐").contains(sign))
        return fill(Tr::tr("\"%1\" is a typographic dash; write the minus sign of the keyboard, \"-\""), sign);
    if (QStringView(u"“”„‘’«»").contains(sign))
        return fill(Tr::tr("%1 is a typographic quote; put text between straight ones, as in \"idle\""), sign);
    if (QStringView(u"[]{}").contains(sign))
        return Tr::tr("a formula has only round brackets; write a range as 1 <= x <= 5, and choices as x in (1, 2)");
    if (sign == u"?" || sign == u":")
        return Tr::tr("to choose between two values, write if(condition, a, b); Smalltalk code has no leading \"=\"");
    if (sign == u":=")
        return Tr::tr("a formula cannot assign; that takes Smalltalk, which has no leading \"=\"");
    return sign == u"//" ? Tr::tr("to divide and round down, write floor(a / b)") : QString();
}

QString adviceOnWord(const QString &word)
{
    const QString lower = word.toLower();
    if (lower != word && QStringList{"and", "or", "not", "in"}.contains(lower))
        return fill(Tr::tr("write \"%1\" in place of \"%2\""), lower, word);
    if (lower == u"between")
        return Tr::tr("write a range as 1 <= x <= 5");
    return lower == u"mod" ? fill(Tr::tr("write \"%1\" in place of \"%2\""), "%", word) : QString();
}

} // namespace

bool mayBeDecimalComma(QStringView code, const Token &comma)
{
    return comma.kind == Token::Kind::Comma && comma.end() < code.size() && code[comma.end()].isDigit() &&
           code[comma.offset - 1].isDigit();
}

QString decimalCommaAdvice()
{
    return Tr::tr("write numbers with a decimal point and without separators, as in 4.75 and 1000");
}

QString adviceOn(QStringView code, const Token &before, const Token &found)
{
    using enum Token::Kind;
    const QString text = found.textIn(code).toString();
    const QString earlier = before.textIn(code).toString();
    if (found.kind == Invalid && text == u"." && before.kind == Name)
        return Tr::tr("put a name with a dot into backticks, as in `motor.speed`");
    if (found.kind == Invalid)
        return adviceOnSign(text);
    if (mayBeDecimalComma(code, found) || (found.kind == Number && before.kind == Number))
        return decimalCommaAdvice();
    if (QString advice = adviceOnWord(text); !advice.isEmpty())
        return advice;
    if (QString advice = adviceOnWord(earlier); !advice.isEmpty())
        return advice;
    if (found.kind == Name && before.kind == Name)
        return fill(Tr::tr("an operator is missing before \"%1\"; a name with blanks goes into backticks, and a unit "
                           "only after a number"),
                    shortened(text));
    if (found.kind == Open && (before.kind == Number || before.kind == Close))
        return Tr::tr("an operator is missing; to multiply, write \"*\"");
    return {};
}

QString unknownFunctionMessage(const QString &name, const Names &names)
{
    static const QHash<QString, QString> synonyms{{"avg", "mean"},    {"average", "mean"},  {"ceiling", "ceil"},
                                                  {"fabs", "abs"},    {"prev", "previous"}, {"first", "start"},
                                                  {"minimum", "min"}, {"maximum", "max"}};
    const QString message = fill(Tr::tr("unknown function \"%1\""), shortened(name));
    const QString lower = name.toLower();
    if (lower == u"log")
        return message + Tr::tr("; write ln or log10");
    if (lower == u"pow" || lower == u"power" || lower == u"mod")
        return message + fill(Tr::tr("; write a %1 b"), lower == u"mod" ? "%" : "^");
    if (names.slots.contains(name) || names.constants.contains(name))
        return message + Tr::tr("; to multiply, write \"*\"");
    QStringList known;
    for (const FormulaFunction &function : formulaFunctions()) {
        if (!function.isOfAnalysis() || names.prefixes.contains(function.name))
            known.append(function.name);
    }
    if (const QString meant = synonyms.value(lower, lower); known.contains(meant) || meant == u"not")
        return message + fill(Tr::tr("; did you mean \"%1\"?"), meant);
    const QString near = suggestion(name, known);
    return message + (near.isEmpty() ? fill(Tr::tr("; there are %1"), known.join(", ")) : near);
}

QString inFormulaWords(const QString &message)
{
    QList<std::pair<QString, QString>> words{{"and:", "and"},       {"or:", "or"},      {"not", "not"},
                                             {"negated", "-"},      {"raisedTo:", "^"}, {"includes:", "in"},
                                             {"between:and:", "<="}};
    for (const FormulaFunction &function : formulaFunctions()) {
        if (!function.isOfAnalysis())
            words.append({function.selector, function.name});
    }
    for (const auto &[selector, word] : std::as_const(words)) {
        if (message.startsWith(selector + " needs "))
            return '"' + word + '"' + message.sliced(selector.size());
        if (const QString ending = " does not understand " + selector; message.endsWith(ending))
            return fill(word == u"not" ? "\"%1\" needs true or false, not %2" : "\"%1\" cannot work on %2", word,
                        message.chopped(ending.size()));
    }
    return message;
}

} // namespace pinwatch::smalltalk::formula
