#include "smalltalk/formula.h"

#include "core/tr.h"
#include "smalltalk/formula/tokens.h"

namespace pinwatch::smalltalk {

bool isFormula(QStringView code)
{
    return code.trimmed().startsWith('=');
}

QString spokenCode(const QString &code)
{
    return (isFormula(code) ? code.sliced(code.indexOf('=') + 1) : code).simplified();
}

QString spelledInFormula(const QString &name)
{
    const formula::Token first = formula::tokenAfter(name, {});
    const bool isPlain = first.kind == formula::Token::Kind::Name && first.length == name.size();
    return isPlain ? name : '`' + name + '`';
}

QStringList namesInFormula(QStringView code)
{
    QStringList names;
    for (const formula::Token &token : formula::tokenize(code)) {
        if (token.kind == formula::Token::Kind::Name || token.kind == formula::Token::Kind::QuotedName)
            names.append(token.contentIn(code));
    }
    return names;
}

QList<FormulaFunction> formulaFunctions()
{
    constexpr int any = FormulaFunction::anyNumber;
    return {{"abs", "x", Tr::tr("x without its sign"), "abs"},
            {"min", "a, b, …", Tr::tr("The least of them"), "min:", any},
            {"max", "a, b, …", Tr::tr("The greatest of them"), "max:", any},
            {"sqrt", "x", Tr::tr("The square root"), "sqrt"},
            {"exp", "x", Tr::tr("e to this power"), "exp"},
            {"ln", "x", Tr::tr("The natural logarithm"), "ln"},
            {"log10", "x", Tr::tr("The logarithm to base 10"), "log"},
            {"sin", "x", Tr::tr("The sine of an angle in radians"), "sin"},
            {"cos", "x", Tr::tr("The cosine of an angle in radians"), "cos"},
            {"tan", "x", Tr::tr("The tangent of an angle in radians"), "tan"},
            {"round", "x", Tr::tr("The nearest integer; halves go away from zero"), "rounded"},
            {"floor", "x", Tr::tr("The integer at or below x"), "floor"},
            {"ceil", "x", Tr::tr("The integer at or above x"), "ceiling"},
            {"isnan", "x", Tr::tr("Whether x is NaN"), "isNaN"},
            {"if", "condition, a, b", Tr::tr("a if the condition is true, else b"), "ifTrue:ifFalse:", 3},
            {"bit", "x, n", Tr::tr("Bit n of x, as 0 or 1; the lowest is bit 0"), "bitAt:", 2},
            {"start", "signal", Tr::tr("Its value at the start of the range")},
            {"lowest", "signal", Tr::tr("Its lowest value in the range")},
            {"highest", "signal", Tr::tr("Its highest value in the range")},
            {"mean", "signal", Tr::tr("The mean of its samples in the range")},
            {"previous", "signal", Tr::tr("Its value at the point before")}};
}

} // namespace pinwatch::smalltalk
