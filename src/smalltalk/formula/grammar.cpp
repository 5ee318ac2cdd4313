#include "smalltalk/formula/grammar.h"

#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/formula/mistakes.h"
#include "smalltalk/formula/translator.h"
#include "smalltalk/number_syntax.h"
#include "smalltalk/stated_limits.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace pinwatch::smalltalk::formula {
namespace {

/// A function for each level of precedence, the loosest first.
class FormulaParser {
public:
    FormulaParser(const QString &code, const Names &names, QList<Problem> &problems)
        : m_code(code), m_names(names), m_problems(problems), m_translator(code, names, problems),
          m_current(tokenAfter(code, {}))
    {}

    Parsed whole()
    {
        take();
        Term term = disjunction();
        if (!at(Kind::End))
            failExpecting(Tr::tr("an operator"));
        return {m_translator.finish(term), term.dimension.unit, m_writtenUnits};
    }

private:
    using Kind = Token::Kind;
    using Level = Term (FormulaParser::*)();

    bool at(Kind kind) const { return m_current.kind == kind; }
    bool at(QStringView text) const { return !at(Kind::Unit) && m_current.textIn(m_code) == text; }
    bool atOneOf(std::initializer_list<QStringView> texts) const
    {
        return std::ranges::any_of(texts, [this](QStringView text) { return at(text); });
    }
    Token following() const { return tokenAfter(m_code, m_current); }

    Word take()
    {
        if (m_current.unclosed)
            fail(fill(Tr::tr("this lacks its closing %1"), QString(m_code[m_current.offset])));
        if (++m_takenCount > limits::tokens)
            fail(fill(Tr::tr("the code is longer than the limit of %1 words and signs"), limits::tokens));
        m_taken = std::exchange(m_current, following());
        return {m_taken.contentIn(m_code), m_taken.offset, m_taken.end()};
    }

    [[noreturn]] void fail(const QString &message) const
    {
        throw Problem{Severity::Error, at(Kind::End) ? m_taken.end() : m_current.offset, m_current.length, message};
    }

    [[noreturn]] void failExpecting(const QString &what) const
    {
        if (at(Kind::End))
            fail(fill(Tr::tr("expected %1, but the formula ends"), what));
        if (const QString advice = adviceOn(m_code, m_taken, m_current); !advice.isEmpty())
            fail(advice);
        fail(fill(Tr::tr("expected %1, but found \"%2\""), what, shortened(m_current.textIn(m_code).toString(), 30)));
    }

    void warn(const Token &token, const QString &message)
    {
        constexpr qsizetype mostWarnings = 50;
        if (m_problems.size() < mostWarnings)
            m_problems.append({Severity::Warning, token.offset, token.length, message});
    }

    /// All recursion goes through here.
    Term nested(Level level)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        if (m_depth > limits::nesting)
            fail(fill(Tr::tr("the nesting is deeper than the limit of %1"), limits::nesting));
        return (this->*level)();
    }

    Term connected(QStringView word, Level operand)
    {
        Term left = (this->*operand)();
        while (at(word)) {
            const Word sign = take();
            Term right = (this->*operand)();
            m_translator.connect(left, sign, right);
        }
        return left;
    }

    Term disjunction() { return connected(u"or", &FormulaParser::conjunction); }
    Term conjunction() { return connected(u"and", &FormulaParser::inversion); }

    Term inversion()
    {
        if (!at(u"not"))
            return comparison();
        const Word sign = take();
        Term term = nested(&FormulaParser::inversion);
        m_translator.invert(term);
        term.offset = sign.offset;
        return term;
    }

    bool atRelation() const { return atOneOf({u"<", u"<=", u">", u">=", u"=", u"==", u"!=", u"<>"}); }
    bool atMembership() const { return at(u"in") || (at(u"not") && following().textIn(m_code) == u"in"); }

    Term comparison()
    {
        Term term = sum();
        if (!atRelation() && !atMembership())
            return term;
        Comparisons chain;
        chain.operands.push_back(std::move(term));
        while (atRelation()) {
            chain.signs.push_back(take());
            chain.operands.push_back(sum());
        }
        if (atMembership())
            readChoices(chain);
        term = m_translator.compare(chain);
        term.end = m_taken.end();
        return term;
    }

    void readChoices(Comparisons &chain)
    {
        chain.signs.push_back(take());
        if (chain.signs.back().text == u"not")
            take();
        chain.isInList = at(Kind::Name) || at(Kind::QuotedName);
        if (chain.isInList)
            chain.choices.push_back(name());
        else if (at(Kind::Open))
            chain.choices = list().items;
        else
            failExpecting(Tr::tr("a list such as (1, 2) after \"in\""));
    }

    Term sum()
    {
        Term left = product();
        while (atOneOf({u"+", u"-"})) {
            if (QStringView(m_code).sliced(m_current.offset - 1).startsWith(u" +-"))
                warn(m_current, Tr::tr("\"+-\" subtracts; for a tolerance, write abs(x - 80) <= 5"));
            const Word sign = take();
            Term right = product();
            m_translator.calculate(left, sign, right);
        }
        return left;
    }

    Term product()
    {
        Term left = signedPower();
        while (atOneOf({u"*", u"/", u"%"})) {
            const Word sign = take();
            if (sign.text == u"%" && !at(Kind::Open) && !at(Kind::Number) && !at(Kind::Name) && !at(Kind::QuotedName))
                throw Problem{Severity::Error, sign.offset, 1,
                              Tr::tr("\"%\" is a unit only after a number, and the remainder only before a number, a "
                                     "name or \"(\"")};
            Term right = signedPower();
            m_translator.calculate(left, sign, right);
        }
        return left;
    }

    Term signedPower()
    {
        if (!atOneOf({u"-", u"+"}))
            return power();
        const Word sign = take();
        Term term = nested(&FormulaParser::signedPower);
        if (sign.text == u"-")
            m_translator.negate(term);
        term.offset = sign.offset;
        return term;
    }

    Term power()
    {
        const qsizetype offset = m_current.offset;
        Term base = primary();
        base.offset = offset;
        base.end = m_taken.end();
        if (at(u"^")) {
            const Word sign = take();
            Term exponent = nested(&FormulaParser::signedPower);
            m_translator.calculate(base, sign, exponent);
        }
        return base;
    }

    Term primary()
    {
        if (at(Kind::Open))
            return parenthesized();
        if (at(Kind::Name) && !at(u"in") && following().kind == Kind::Open)
            return call();
        if (at(Kind::Name) || at(Kind::QuotedName))
            return name();
        return at(Kind::Number) ? number() : otherLiteral();
    }

    Term otherLiteral()
    {
        if (at(Kind::Text))
            return {literalSyntax(take().text)};
        if (!atOneOf({u"true", u"false", u"nil"}))
            failExpecting(Tr::tr("a value"));
        const QString word = take().text;
        return {literalSyntax(word == u"nil" ? Value() : Value(word == u"true"))};
    }

    Term name()
    {
        const qsizetype backtick = at(Kind::QuotedName) ? 1 : 0;
        const Word word = take();
        // A problem's place is the bare name, which is how renaming finds it.
        Term term = m_translator.name({word.text, word.offset + backtick, word.end - backtick});
        term.offset = word.offset;
        term.end = word.end;
        return term;
    }

    Term number()
    {
        Term term;
        try {
            const QString spelling = m_current.textIn(m_code).toString();
            term.syntax = literalSyntax(numberValue(spelling.startsWith('.') ? '0' + spelling : spelling, false));
        } catch (const Error &error) {
            fail(error.message());
        }
        take();
        if (!at(Kind::Unit))
            return term;
        const QString unit = m_current.contentIn(m_code);
        if ((m_names.slots.contains(unit) || m_names.constants.contains(unit)) &&
            !m_names.units.values().contains(unit) && !isKnownUnit(unit))
            fail(fill(Tr::tr("\"%1\" is no unit; to multiply, write \"*\""), unit));
        if (unit.trimmed().isEmpty())
            failExpecting(Tr::tr("a unit"));
        take();
        m_writtenUnits.append(unit);
        term.dimension = {.kind = Dimension::Kind::Stated, .unit = unit};
        return term;
    }

    void close(const Word &opening)
    {
        if (at(Kind::End))
            throw Problem{Severity::Error, opening.offset, 1, fill(Tr::tr("this \"%1\" lacks its \"%2\""), "(", ")")};
        if (!at(Kind::Close))
            failExpecting(Tr::tr("an operator or \")\""));
        take();
    }

    Term parenthesized()
    {
        const Word opening = take();
        Term inner = nested(&FormulaParser::disjunction);
        close(opening);
        return inner;
    }

    struct List {
        std::vector<Term> items;
        /// The last that may be a decimal comma.
        std::optional<Token> tightComma;
    };

    List list()
    {
        const Word opening = take();
        List read;
        bool hasLooseComma = false;
        read.items.push_back(nested(&FormulaParser::disjunction));
        while (at(Kind::Comma)) {
            if (m_taken.kind == Kind::Number && mayBeDecimalComma(m_code, m_current))
                read.tightComma = m_current;
            hasLooseComma = hasLooseComma || following().offset > m_current.end();
            take();
            read.items.push_back(nested(&FormulaParser::disjunction));
        }
        close(opening);
        if (read.tightComma && hasLooseComma)
            warn(*read.tightComma, Tr::tr("this comma separates two values; put a blank after it, or write a decimal "
                                          "point if they are one number"));
        return read;
    }

    Term call()
    {
        const auto function = std::ranges::find(m_functions, m_current.contentIn(m_code), &FormulaFunction::name);
        if (function == m_functions.end())
            fail(unknownFunctionMessage(m_current.contentIn(m_code), m_names));
        const Word name = take();
        List arguments = list();
        checkArgumentCount(*function, name, arguments);
        return m_translator.call(*function, name, arguments.items);
    }

    void checkArgumentCount(const FormulaFunction &function, const Word &name, const List &arguments) const
    {
        const bool takesAny = function.argumentCount == FormulaFunction::anyNumber;
        const auto count = std::ssize(arguments.items);
        if (takesAny ? count >= 2 : count == function.argumentCount)
            return;
        if (arguments.tightComma && count > function.argumentCount)
            throw Problem{Severity::Error, arguments.tightComma->offset, 1, decimalCommaAdvice()};
        QString message = takesAny ? fill(Tr::tr("%1 takes two or more values"), name.text)
                                   : fill(Tr::tr("%1 is written as %2"), name.text, function.signature());
        if (takesAny && !m_names.prefixes.isEmpty())
            message += fill(Tr::tr("; over time, write %1(signal)"), name.text == u"min" ? "lowest" : "highest");
        throw Problem{Severity::Error, name.offset, name.end - name.offset, message};
    }

    const QString &m_code;
    const Names &m_names;
    QList<Problem> &m_problems;
    const QList<FormulaFunction> m_functions = formulaFunctions();
    Translator m_translator;
    Token m_current;
    Token m_taken;
    qint64 m_takenCount = 0;
    int m_depth = 0;
    QStringList m_writtenUnits;
};

} // namespace

Parsed parse(const QString &code, const Names &names, QList<Problem> &problems)
{
    return FormulaParser(code, names, problems).whole();
}

} // namespace pinwatch::smalltalk::formula
