// Which unit the result of each operation has, and which operand is converted for it. All of this happens while
// compiling; what is left for a value is a factor and an offset, and only where two signals differ in their units.

#pragma once

#include "smalltalk/formula/term.h"

#include <span>

namespace pinwatch::smalltalk::formula {

/// Makes a number of a variable such as "5 V".
void readAsNumber(Term &term);

/// Each function converts its operands as far as needed, and gives the result's dimension. A misfit is listed among the
/// problems at `sign`.
class UnitRules {
public:
    UnitRules(const QString &code, QList<Problem> &problems) : m_code(code), m_problems(problems) {}

    /// For terms that are compared, or of which one is chosen.
    Dimension align(std::span<Term *const> terms, const Word &sign);
    Dimension align(Term &left, Term &right, const Word &sign);
    Dimension sum(Term &left, Term &right, const Word &sign);
    Dimension difference(Term &left, Term &right, const Word &sign);
    /// For *, / and %.
    Dimension product(Term &left, Term &right, const Word &sign);
    Dimension power(const Term &base, const Term &exponent, const Word &sign);
    /// For a function of one number that no other rule is about.
    Dimension ofFunction(const Term &argument, const Word &name);
    /// Of sin, cos and tan.
    Dimension ofAngle(Term &angle, const Word &sign);
    /// For an operation that keeps no unit.
    Dimension withoutUnit(std::initializer_list<const Term *> terms, const Word &sign);
    /// For a whole formula, whose unit later steps and their limits go by.
    void checkResult(const Term &result);

private:
    void bringInto(const Term &lead, Term &term, const Word &sign);
    void convert(Term &term, const Term &lead, const Word &sign);
    void checkTemperatures(const Term &one, const Term &other, const Word &sign);
    void warnOfOwnConversion(const Term &converted, const Word &sign);
    void checkProduct(const Term &lead, const Term &term, const Word &sign);
    std::optional<Dimension> withPercentage(Term &left, Term &right, const Word &sign);
    bool readAsShare(Term &percentage, const Term &whole, const Word &sign);
    Dimension shifted(Term &temperature, Term &step, const Word &sign);
    QString quoted(const Term &term) const;
    void report(const Word &sign, const QString &message, Severity severity = Severity::Error);

    const QString &m_code;
    QList<Problem> &m_problems;
};

} // namespace pinwatch::smalltalk::formula
