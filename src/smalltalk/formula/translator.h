// Says each operator and function of a formula in Smalltalk's messages. That is why both follow the same rules.

#pragma once

#include "smalltalk/formula.h"
#include "smalltalk/formula/unit_rules.h"

namespace pinwatch::smalltalk::formula {

/// a < b <= c, or a < b in (c, d).
struct Comparisons {
    std::vector<Term> operands;
    /// One between each two operands. A last `in` or `not in` has `choices` in place of an operand.
    std::vector<Word> signs;
    std::vector<Term> choices;
    /// The only choice is a list itself.
    bool isInList = false;
};

/// Its functions make their result of their first operand. They throw a Problem for a mistake, but list misfits of
/// units.
class Translator {
public:
    Translator(const QString &code, const Names &names, QList<Problem> &problems)
        : m_names(names), m_units(code, problems)
    {}

    Term name(const Word &word) const;
    void negate(Term &term) const;
    /// + - * / % ^
    void calculate(Term &left, const Word &sign, Term &right);
    /// and, or
    void connect(Term &left, const Word &sign, Term &right) const;
    void invert(Term &term) const;
    Term compare(Comparisons &chain);
    /// The number of arguments has been checked.
    Term call(const FormulaFunction &function, const Word &name, std::vector<Term> &arguments);

    /// The whole code, with the variables that the translation needs.
    Syntax finish(Term &term);

private:
    Term keepForLater(Term &term);
    Syntax relation(Term &left, const Word &sign, Term &right);
    Syntax membership(Term &item, const Word &sign, Comparisons &chain);
    Term choose(const Word &name, std::vector<Term> &arguments);
    Term extremeOf(const FormulaFunction &function, const Word &name, std::vector<Term> &arguments);
    Term summary(const Word &function, Term &signal) const;

    const Names &m_names;
    UnitRules m_units;
    std::vector<Word> m_temporaries;
};

} // namespace pinwatch::smalltalk::formula
