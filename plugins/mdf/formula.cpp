#include "mdf/formula.h"

#include "mdf/file.h"

#include <QRegularExpression>

#include <cmath>

namespace pinwatch::mdf {
namespace {

using Function = double (*)(double);

Function functionNamed(const QString &name)
{
    static const QHash<QString, Function> functions{
        {"abs", ::fabs},  {"sqrt", ::sqrt}, {"exp", ::exp},   {"ln", ::log},    {"log10", ::log10},
        {"sin", ::sin},   {"cos", ::cos},   {"tan", ::tan},   {"asin", ::asin}, {"acos", ::acos},
        {"atan", ::atan}, {"sinh", ::sinh}, {"cosh", ::cosh}, {"tanh", ::tanh}};
    return functions.value(name);
}

Formula combined(char operation, Formula left, Formula right)
{
    return [operation, left = std::move(left), right = std::move(right)](double x) {
        switch (operation) {
        case '+': return left(x) + right(x);
        case '-': return left(x) - right(x);
        case '*': return left(x) * right(x);
        case '/': return left(x) / right(x);
        default: return std::pow(left(x), right(x));
        }
    };
}

Formula applied(Function function, Formula argument)
{
    return [function, argument = std::move(argument)](double x) { return function(argument(x)); };
}

class FormulaParser {
public:
    explicit FormulaParser(const QString &text) : m_text(text)
    {
        // This bounds the depth of parsing and of evaluating.
        constexpr qsizetype mostTokens = 500;
        static const QRegularExpression token(R"((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\w+|\S)");
        for (const QRegularExpressionMatch &match : token.globalMatch(text.toLower()))
            m_tokens.append(match.captured());
        require(m_tokens.size() <= mostTokens);
    }

    Formula whole()
    {
        Formula formula = sum();
        require(m_tokens.isEmpty());
        return formula;
    }

private:
    void require(bool condition) const
    {
        if (!condition)
            throw Unsupported("the algebraic conversion \"%1\"", shortened(m_text));
    }

    /// The next token if it is one of these characters, else 0.
    char take(QLatin1StringView characters)
    {
        if (m_tokens.isEmpty() || m_tokens.first().size() != 1 || !characters.contains(m_tokens.first()))
            return 0;
        return m_tokens.takeFirst().front().toLatin1();
    }

    Formula sum()
    {
        Formula formula = product();
        while (const char operation = take(QLatin1StringView("+-")))
            formula = combined(operation, std::move(formula), product());
        return formula;
    }

    Formula product()
    {
        Formula formula = factor();
        while (const char operation = take(QLatin1StringView("*/")))
            formula = combined(operation, std::move(formula), factor());
        return formula;
    }

    Formula sumBetween(const char *opening, const char *closing)
    {
        require(!*opening || take(QLatin1StringView(opening)));
        Formula formula = sum();
        require(take(QLatin1StringView(closing)));
        return formula;
    }

    Formula factor()
    {
        require(!m_tokens.isEmpty());
        const QString token = m_tokens.takeFirst();
        if (token == "+")
            return factor();
        if (token == "-")
            return applied([](double x) { return -x; }, factor());
        if (token == "(")
            return sumBetween("", ")");
        if (token == "x" || token == "x1")
            return [](double x) { return x; };
        if (const Function function = functionNamed(token))
            return applied(function, sumBetween("(", ")"));
        if (token == "pow") {
            Formula base = sumBetween("(", ",");
            return combined('^', std::move(base), sumBetween("", ")"));
        }
        bool isNumber = false;
        const double number = token.toDouble(&isNumber);
        require(isNumber);
        return [number](double) { return number; };
    }

    QString m_text;
    QStringList m_tokens;
};

} // namespace

Formula parseFormula(const QString &text)
{
    return FormulaParser(text).whole();
}

} // namespace pinwatch::mdf
