#include "smalltalk/parser.h"

#include "core/tr.h"
#include "smalltalk/precedence.h"
#include "smalltalk/token_reader.h"

namespace pinwatch::smalltalk {
namespace {

class Parser {
public:
    Parser(const QString &code, QList<Problem> &problems) : m_code(code), m_tokens(code), m_problems(problems) {}

    Syntax wholeCode()
    {
        Syntax whole = begin(Kind::Block);
        readBody(whole);
        if (!m_tokens.at(Token::Kind::End))
            m_tokens.failExpecting(Tr::tr("a message or a full stop"));
        if (whole.parts.empty())
            m_tokens.failExpecting(Tr::tr("an expression"));
        return whole;
    }

private:
    using Kind = Syntax::Kind;
    enum class Reach { Unary, Binary, Keyword };

    Syntax begin(Kind kind) const { return {.kind = kind, .offset = m_tokens.current().offset}; }

    Word name()
    {
        if (!m_tokens.at(Token::Kind::Name))
            m_tokens.failExpecting(Tr::tr("a name"));
        return m_tokens.take();
    }

    void readBody(Syntax &block)
    {
        if (m_tokens.accept(u"|")) {
            while (!m_tokens.accept(u"|"))
                block.names.push_back(name());
        }
        readStatements(block);
    }

    void readStatements(Syntax &owner)
    {
        do {
            if (m_tokens.at(Token::Kind::End) || m_tokens.at(Token::Kind::Close))
                return;
            // An empty statement may not come first, or .5 would be read as 5.
            if (owner.parts.empty() || !m_tokens.at(u"."))
                owner.parts.push_back(statement());
        } while (m_tokens.accept(u"."));
    }

    Syntax statement()
    {
        Syntax answer = begin(Kind::Return);
        if (!m_tokens.accept(u"^"))
            return expression();
        answer.parts.push_back(expression());
        return answer;
    }

    Syntax expression()
    {
        Syntax assignment = begin(Kind::Assignment);
        while (m_tokens.nextIs(u":=")) {
            assignment.names.push_back(name());
            m_tokens.take();
        }
        Syntax value = operand(Reach::Keyword);
        if (m_tokens.at(u";"))
            value = cascade(std::move(value));
        if (assignment.names.empty())
            return value;
        assignment.parts.push_back(std::move(value));
        return assignment;
    }

    Syntax cascade(Syntax first)
    {
        if (first.kind != Kind::Chain)
            m_tokens.fail(Tr::tr("\";\" must follow a message; statements end with a full stop"));
        Syntax all{.kind = Kind::Cascade, .offset = first.offset};
        Syntax branch = begin(Kind::Chain);
        branch.messages.push_back(std::move(first.messages.back()));
        first.messages.pop_back();
        all.parts.push_back(std::move(first));
        all.parts.push_back(std::move(branch));
        while (m_tokens.accept(u";")) {
            all.parts.push_back(begin(Kind::Chain));
            readMessages(all.parts.back(), Reach::Keyword);
            if (all.parts.back().messages.empty())
                m_tokens.failExpecting(Tr::tr("a message"));
        }
        return all;
    }

    /// A primary with the messages that bind at least as tightly as `reach`.
    Syntax operand(Reach reach)
    {
        Syntax chain = begin(Kind::Chain);
        Syntax receiver = primary();
        readMessages(chain, reach);
        if (chain.messages.empty())
            return receiver;
        chain.parts.push_back(std::move(receiver));
        return chain;
    }

    void readMessages(Syntax &chain, Reach reach)
    {
        while (m_tokens.at(Token::Kind::Name))
            chain.messages.push_back({m_tokens.take(), {}, m_tokens.takenEnd()});
        if (reach >= Reach::Binary)
            readBinaryMessages(chain);
        if (reach == Reach::Keyword && m_tokens.at(Token::Kind::Keyword))
            chain.messages.push_back(keywordMessage());
    }

    void readBinaryMessages(Syntax &chain)
    {
        const std::size_t first = chain.messages.size();
        while (m_tokens.at(Token::Kind::Operator)) {
            MessageSyntax message{m_tokens.take()};
            message.arguments.push_back(operand(Reach::Unary));
            message.end = m_tokens.takenEnd();
            chain.messages.push_back(std::move(message));
        }
        constexpr qsizetype mostWarnings = 50;
        if (m_problems.size() >= mostWarnings)
            return;
        if (auto warning = precedenceWarning(m_code, chain.offset, std::span(chain.messages).subspan(first)))
            m_problems.append(*warning);
    }

    MessageSyntax keywordMessage()
    {
        MessageSyntax message{{{}, m_tokens.current().offset, m_tokens.current().end()}};
        while (m_tokens.at(Token::Kind::Keyword)) {
            message.selector.text += m_tokens.take().text;
            message.arguments.push_back(operand(Reach::Binary));
        }
        message.end = m_tokens.takenEnd();
        return message;
    }

    Syntax primary()
    {
        if (m_tokens.at(u"("))
            return parenthesized();
        if (m_tokens.at(u"["))
            return block();
        if (m_tokens.at(u"{"))
            return braces();
        Syntax leaf = begin(m_tokens.atLiteral() ? Kind::Literal : Kind::Variable);
        if (leaf.kind == Kind::Literal)
            leaf.literal = m_tokens.takeLiteral();
        else if (m_tokens.at(Token::Kind::Name))
            leaf.names.push_back(m_tokens.take());
        else if (m_tokens.at(u"-"))
            m_tokens.fail(Tr::tr("a minus sign belongs directly before digits; for -x write \"x negated\""));
        else if (m_tokens.at(u"."))
            m_tokens.failExpecting(Tr::tr("an expression (write 0.5, not .5)"));
        else if (m_tokens.at(u"!"))
            m_tokens.fail(Tr::tr("for !x write \"x not\""));
        else
            m_tokens.failExpecting(Tr::tr("an expression"));
        return leaf;
    }

    Syntax parenthesized()
    {
        const Word opening = m_tokens.open();
        Syntax inner = expression();
        m_tokens.close(opening, u")");
        return inner;
    }

    Syntax block()
    {
        Syntax made = begin(Kind::Block);
        const Word opening = m_tokens.open();
        while (m_tokens.accept(u":"))
            made.names.push_back(name());
        made.parameterCount = int(made.names.size());
        if (made.parameterCount > 0 && !m_tokens.at(u"]") && !m_tokens.accept(u"|"))
            m_tokens.failExpecting("\"|\"");
        readBody(made);
        m_tokens.close(opening, u"]");
        return made;
    }

    Syntax braces()
    {
        Syntax made = begin(Kind::Braces);
        const Word opening = m_tokens.open();
        readStatements(made);
        m_tokens.close(opening, u"}");
        return made;
    }

    const QString &m_code;
    TokenReader m_tokens;
    QList<Problem> &m_problems;
};

} // namespace

Syntax parse(const QString &code, QList<Problem> &problems)
{
    return Parser(code, problems).wholeCode();
}

} // namespace pinwatch::smalltalk
