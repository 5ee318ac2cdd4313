// Code that begins with = is a formula in ordinary notation. Program compiles it like any other; this is for those who
// show, complete or rewrite it.

#pragma once

#include <QStringList>

namespace pinwatch::smalltalk {

bool isFormula(QStringView code);

/// The code on one line, as a sentence quotes it: a formula is without its =.
QString spokenCode(const QString &code);

/// A name as a formula must spell it: in backticks, unless it can do without.
QString spelledInFormula(const QString &name);

/// All that may be the name of a signal or variable, without backticks.
QStringList namesInFormula(QStringView code);

struct FormulaFunction {
    static constexpr int anyNumber = -1;

    QString name;
    /// As shown to the user: "x, n".
    QString parameters;
    QString help;
    /// The message that it sends to its first argument. Empty for those that stand for a prefix; see Names::prefixes.
    QString selector;
    int argumentCount = 1;

    bool isOfAnalysis() const { return selector.isEmpty(); }
    QString signature() const { return name + '(' + parameters + ')'; }
};

QList<FormulaFunction> formulaFunctions();

} // namespace pinwatch::smalltalk
