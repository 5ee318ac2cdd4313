#include "smalltalk/compiler.h"

#include "core/text.h"
#include "core/tr.h"
#include "smalltalk/formula.h"
#include "smalltalk/formula/grammar.h"
#include "smalltalk/hints.h"
#include "smalltalk/messages.h"
#include "smalltalk/nodes.h"
#include "smalltalk/parser.h"
#include "smalltalk/selectors.h"

namespace pinwatch::smalltalk {
namespace {

/// Whether the block can run in the frame around it, with no call and no allocation.
bool isBareBlock(const Syntax &syntax)
{
    return syntax.kind == Syntax::Kind::Block && syntax.names.empty();
}

bool isLoop(const Syntax &receiver, const MessageSyntax &message)
{
    static const QStringList loops{"whileTrue:", "whileFalse:", "whileTrue", "whileFalse"};
    return isBareBlock(receiver) && loops.contains(message.selector.text) &&
           std::ranges::all_of(message.arguments, isBareBlock);
}

class Compiler {
public:
    Compiler(const Names &names, Compiled &result)
        : m_names(names), m_result(result), m_isFormula(isFormula(result.code))
    {}

    Routine routine(const Syntax &block)
    {
        m_scopes.push_back({.routine = {.parameterCount = block.parameterCount}});
        for (const Word &name : block.names) {
            if (m_scopes.back().variables.contains(name.text))
                report(name, [&] { return fill(Tr::tr("\"%1\" is declared twice"), name.text); });
            m_scopes.back().variables.insert(name.text, newVariable().index);
        }
        NodePointer body = statements(block, m_scopes.size() == 1);
        Routine made = std::move(current());
        m_scopes.pop_back();
        made.body = std::move(body);
        return made;
    }

private:
    using Kind = Syntax::Kind;
    using Messages = std::span<const MessageSyntax>;

    struct Scope {
        QHash<QString, int> variables;
        Routine routine;
    };

    Routine &current() { return m_scopes.back().routine; }
    Place newVariable() { return {0, current().variableCount++}; }

    /// Gives a stand-in, so that later mistakes are found too. Looking for a near name is slow, hence the function.
    NodePointer report(const Word &word, const std::function<QString()> &message)
    {
        constexpr int mostErrors = 50;
        if (++m_errorCount <= mostErrors)
            m_result.problems.append({Severity::Error, word.offset, word.end - word.offset, message()});
        return constantNode({});
    }

    /// `direct` is as for returnNode().
    NodePointer node(const Syntax &syntax, bool direct = false)
    {
        switch (syntax.kind) {
        case Kind::Literal: return constantNode(syntax.literal);
        case Kind::Variable: return variable(syntax.names.front());
        case Kind::Assignment: return assignment(syntax);
        case Kind::Return: return returnNode(node(syntax.parts.front()), direct);
        case Kind::Chain: return chain(syntax, direct);
        case Kind::Cascade: return cascade(syntax);
        case Kind::Braces: return arrayNode(nodes(syntax.parts));
        case Kind::Block: break;
        }
        current().makesBlocks = true;
        return blockNode(routine(syntax));
    }

    Nodes nodes(const std::vector<Syntax> &all, bool direct = false)
    {
        Nodes made;
        for (const Syntax &each : all)
            made.push_back(node(each, direct));
        return made;
    }

    NodePointer statements(const Syntax &block, bool direct)
    {
        current().cost += int(block.parts.size());
        return sequenceNode(nodes(block.parts, direct));
    }

    std::optional<Place> findTemporary(const QString &name) const
    {
        for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
            if (scope->variables.contains(name))
                return Place{int(scope - m_scopes.rbegin()), scope->variables[name]};
        }
        return std::nullopt;
    }

    NodePointer reportUnknown(const Word &name)
    {
        return report(name, [&] {
            QStringList known = m_names.slots + m_names.constants.names();
            if (!m_isFormula)
                known += m_names.prefixes;
            for (const Scope &scope : m_scopes)
                known += scope.variables.keys();
            known.sort();
            return unknownNameMessage(name.text, known + (m_isFormula ? QStringList{"true", "false"} : builtInNames()));
        });
    }

    NodePointer variable(const Word &name)
    {
        if (const auto place = findTemporary(name.text))
            return readNode(*place);
        if (const int slot = int(m_names.slots.indexOf(name.text)); slot >= 0) {
            m_result.readSlots[slot] = true;
            return m_names.assignable.contains(name.text) ? readNode({Place::amongSlots, slot}) : fixedSlotNode(slot);
        }
        if (m_names.constants.contains(name.text))
            return constantNode(m_names.constants[name.text]);
        if (m_isFormula)
            return reportUnknown(name);
        if (builtInNames().contains(name.text))
            return constantNode(makeObject(Type::Class, name.text));
        if (m_names.prefixes.contains(name.text))
            return report(name, [&] { return fill(Tr::tr("the name of a signal must follow \"%1\""), name.text); });
        return reportUnknown(name);
    }

    bool isOuterName(const QString &name) const
    {
        return m_names.slots.contains(name) || m_names.constants.contains(name);
    }

    NodePointer assignment(const Syntax &syntax)
    {
        std::vector<Place> places;
        for (const Word &name : syntax.names) {
            const auto place = findTemporary(name.text);
            const int slot = int(m_names.slots.indexOf(name.text));
            if (place && place->index >= m_scopes.rbegin()[place->outward].routine.parameterCount) {
                places.push_back(*place);
            } else if (!place && slot >= 0 && m_names.assignable.contains(name.text)) {
                places.push_back({Place::amongSlots, slot});
                m_result.readSlots[slot] = true;
            } else if (place || isOuterName(name.text)) {
                report(name, [&] { return fill(Tr::tr("\"%1\" can be read, but not assigned"), name.text); });
            } else {
                report(name, [&] { return fill(Tr::tr("unknown name \"%1\"; declare it first: | %1 |"), name.text); });
            }
        }
        current().cost += int(places.size()) - 1;
        return assignNode(std::move(places), node(syntax.parts.front()));
    }

    /// A pair such as `start speed`, or null if these two are a receiver and its message.
    NodePointer prefixed(const Syntax &receiver, const MessageSyntax &message)
    {
        if (receiver.kind != Kind::Variable || !message.arguments.empty() || !message.isWritten())
            return nullptr;
        const QString &prefix = receiver.names.front().text;
        const Word &name = message.selector;
        if (!m_names.prefixes.contains(prefix) || findTemporary(prefix))
            return nullptr;
        const int slot = int(m_names.slots.indexOf(name.text));
        if (slot < 0 && isOuterName(prefix))
            return nullptr;
        if (slot < 0)
            return report(name, [&] { return unknownNameMessage(name.text, m_names.slots); });
        QList<Program::Prefixed> &pairs = m_result.prefixed;
        qsizetype index = 0;
        while (index < pairs.size() && (pairs[index].slot != slot || pairs[index].prefix != prefix))
            ++index;
        if (index == pairs.size())
            pairs.append({prefix, slot});
        return fixedSlotNode(int(m_names.slots.size() + index));
    }

    NodePointer chain(const Syntax &syntax, bool direct)
    {
        const Syntax &receiver = syntax.parts.front();
        const Messages messages = syntax.messages;
        if (messages.empty())
            return node(receiver);
        if (isLoop(receiver, messages.front()))
            return sendAll(loop(receiver, messages.front(), direct && messages.size() == 1), messages.subspan(1),
                           direct);
        if (NodePointer pair = prefixed(receiver, messages.front()))
            return sendAll(std::move(pair), messages.subspan(1), direct);
        return sendAll(node(receiver), messages, direct);
    }

    NodePointer sendAll(NodePointer receiver, Messages messages, bool direct)
    {
        // A long chain is cut into statements, or the tree would be as deep as the chain is long.
        constexpr int longestPiece = 12;
        Nodes pieces;
        const Place between = std::ssize(messages) > longestPiece ? newVariable() : Place();
        int count = 0;
        for (const MessageSyntax &message : messages) {
            if (count > 0 && count % longestPiece == 0)
                pieces.push_back(assignNode({between}, std::exchange(receiver, readNode(between))));
            receiver = send(std::move(receiver), message, ++count == std::ssize(messages) && direct);
        }
        pieces.push_back(std::move(receiver));
        return sequenceNode(std::move(pieces));
    }

    NodePointer cascade(const Syntax &syntax)
    {
        const Place receiver = newVariable();
        Nodes steps;
        steps.push_back(assignNode({receiver}, node(syntax.parts.front())));
        for (const Syntax &branch : std::span(syntax.parts).subspan(1))
            steps.push_back(sendAll(readNode(receiver), branch.messages, false));
        return sequenceNode(std::move(steps));
    }

    NodePointer send(NodePointer receiver, const MessageSyntax &message, bool direct)
    {
        ++current().cost;
        if (message.conversion)
            return conversionNode(std::move(receiver), *message.conversion);
        const Selector *selector = findSelector(message.selector.text);
        if (selector == nullptr) {
            nodes(message.arguments);
            return report(message.selector, [&] { return unknownSelectorMessage(message.selector.text); });
        }
        if (std::ranges::all_of(message.arguments, isBareBlock)) {
            if (selector->name == "ifNil:")
                return ifNilNode(std::move(receiver), statements(message.arguments.front(), direct));
            if (NodePointer inlined = branch(*selector, receiver, message.arguments, direct))
                return inlined;
        }
        checkSymbolAsBlock(message);
        return sendNode(*selector, std::move(receiver), nodes(message.arguments));
    }

    /// Null, with the condition left alone, for a message that is no branch.
    NodePointer branch(const Selector &selector, NodePointer &condition, const std::vector<Syntax> &blocks, bool direct)
    {
        const QString &name = selector.name;
        const bool firstIfTrue = name == "ifTrue:" || name == "ifTrue:ifFalse:" || name == "and:";
        if (!firstIfTrue && name != "ifFalse:" && name != "ifFalse:ifTrue:" && name != "or:")
            return nullptr;
        NodePointer first = statements(blocks.front(), direct);
        NodePointer second = blocks.size() > 1 ? statements(blocks.back(), direct)
                                               : constantNode(name.startsWith("if") ? Value() : Value(!firstIfTrue));
        if (!firstIfTrue)
            first.swap(second);
        return branchNode(selector, std::move(condition), std::move(first), std::move(second));
    }

    NodePointer loop(const Syntax &receiver, const MessageSyntax &message, bool direct)
    {
        const int costBefore = current().cost++;
        NodePointer condition = statements(receiver, false);
        NodePointer body = message.arguments.empty() ? constantNode({}) : statements(message.arguments.front(), direct);
        return loopNode(*findSelector(message.selector.text), std::move(condition),
                        message.selector.text.startsWith("whileTrue"), std::move(body), current().cost - costBefore);
    }

    /// The symbol in `collect: #abs` is a selector too.
    void checkSymbolAsBlock(const MessageSyntax &message)
    {
        static const QStringList takingBlocks{
            "do:",         "collect:", "select:",   "reject:", "detect:", "count:",       "allSatisfy:",
            "anySatisfy:", "conform:", "contains:", "sorted:", "sum:",    "noneSatisfy:", "detect:ifNone:"};
        if (!takingBlocks.contains(message.selector.text))
            return;
        const Syntax &argument = message.arguments.front();
        const QString &name = contentOf(argument.literal).text();
        if (typeOf(argument.literal) == Type::Symbol && findSelector(name) == nullptr)
            report({name, argument.offset, argument.offset + name.size() + 1},
                   [&] { return unknownSelectorMessage(name); });
    }

    const Names &m_names;
    Compiled &m_result;
    bool m_isFormula;
    std::vector<Scope> m_scopes;
    int m_errorCount = 0;
};

bool hasError(const Compiled &compiled)
{
    return std::ranges::count(compiled.problems, Severity::Error, &Problem::severity) > 0;
}

/// `writtenUnits` gets those of a formula.
Compiled compileAsWritten(const QString &code, const Names &names, QStringList &writtenUnits)
{
    Compiled result{.code = code};
    result.readSlots.resize(names.slots.size());
    try {
        const formula::Parsed parsed = isFormula(code) ? formula::parse(code, names, result.problems)
                                                       : formula::Parsed{parse(code, result.problems)};
        result.routine = Compiler(names, result).routine(parsed.syntax);
        result.unit = parsed.unit;
        writtenUnits = parsed.writtenUnits;
    } catch (const Problem &mistake) {
        result.problems.append(mistake);
    }
    std::ranges::stable_sort(result.problems, {}, &Problem::offset);
    // The middle of a < b < c is compiled twice.
    const auto repeated = std::ranges::unique(result.problems, [](const Problem &one, const Problem &other) {
        return one.offset == other.offset && one.message == other.message;
    });
    result.problems.erase(repeated.begin(), repeated.end());
    return result;
}

/// In `5 sqrtt`, a mistyped message is likelier than a unit.
bool lacksOnlyFormulaMark(const QString &code, Names names)
{
    names.units.clear();
    QStringList units;
    return !hasError(compileAsWritten("= " + code, names, units)) && std::ranges::all_of(units, isKnownUnit);
}

} // namespace

Compiled compile(const QString &code, const Names &names)
{
    QStringList units;
    Compiled result = compileAsWritten(code, names, units);
    if (hasError(result) && !isFormula(code) && lacksOnlyFormulaMark(code, names))
        std::ranges::find(result.problems, Severity::Error, &Problem::severity)->message +=
            Tr::tr(" (if this is a formula, begin it with \"=\")");
    return result;
}

} // namespace pinwatch::smalltalk
