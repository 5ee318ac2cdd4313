#include "smalltalk/doubts.h"

#include "smalltalk/formula.h"
#include "smalltalk/formula/tokens.h"
#include "smalltalk/program.h"

#include <QRegularExpression>

#include <algorithm>

namespace pinwatch::smalltalk {
namespace {

/// All that is named within the brackets of an isnan().
QStringList namesInIsNan(const QString &code)
{
    using Kind = formula::Token::Kind;
    const QList<FormulaFunction> functions = formulaFunctions();
    QStringList names;
    QString prefix;
    int depth = 0; // Of brackets, from those of the outermost isnan on
    bool isCalled = false;
    for (const formula::Token &token : formula::tokenize(code)) {
        const QString text = token.contentIn(code);
        if (token.kind == Kind::Open) {
            depth += int(std::exchange(isCalled, false) || depth > 0);
        } else if (token.kind == Kind::Close) {
            depth -= int(depth > 0);
            prefix.clear();
        } else if (token.kind == Kind::Name && formula::tokenAfter(code, token).kind == Kind::Open) {
            const auto function = std::ranges::find(functions, text, &FormulaFunction::name);
            prefix = function != functions.end() && function->isOfAnalysis() ? text + ' ' : QString();
            isCalled = text == u"isnan";
        } else if (depth > 0 && (token.kind == Kind::Name || token.kind == Kind::QuotedName)) {
            names.append(prefix + text);
        }
    }
    return names;
}

} // namespace

QStringList askedAboutFiniteness(const QString &code, const QStringList &names)
{
    if (isFormula(code))
        return namesInIsNan(code);
    static const QRegularExpression question(R"((?:\b(?:(\w+)\s+)?(\w+)\s+)?\bis(?:NaN|Finite|Infinite)\b)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    QStringList asked;
    for (const QRegularExpressionMatch &match : question.globalMatch(code)) {
        const QString pair = match.captured(1) + ' ' + match.captured(2);
        asked.append(names.contains(pair) ? pair : match.captured(2));
        if (!names.contains(asked.last()))
            return names;
    }
    return asked;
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

QStringList doubtsAboutUnits(const QString &code, const Names &names)
{
    const QList<Problem> problems = isFormula(code) ? diagnose(code, names) : QList<Problem>();
    if (problems.isEmpty())
        return {};
    Names withoutUnits = names;
    withoutUnits.units.clear();
    const QList<Problem> known = diagnose(code, withoutUnits);
    QStringList doubts;
    for (const Problem &problem : problems) {
        if (problem.severity == Severity::Warning && std::ranges::count(known, problem.message, &Problem::message) == 0)
            doubts.append(problem.message);
    }
    return doubts;
}

} // namespace pinwatch::smalltalk
