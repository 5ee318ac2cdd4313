#include "smalltalk/messages.h"

#include "core/error.h"
#include "smalltalk/numbers.h"
#include "smalltalk/printing.h"
#include "smalltalk/selectors.h"

namespace pinwatch::smalltalk {
namespace {

QHash<QString, Selector> selectorsByName()
{
    std::vector<Message> messages = allMessages();
    std::ranges::stable_sort(messages, std::greater(),
                             [](const Message &each) { return std::popcount(each.receivers); });
    QHash<QString, Selector> selectors;
    for (const Message &message : messages) {
        Selector &selector = selectors[message.selector];
        selector.name = message.selector;
        selector.argumentCount = selector.name.front().isLetter() ? selector.name.count(':') : 1;
        for (int type = 0; type < typeCount; ++type) {
            if ((message.receivers & typesOf(type)) != 0)
                selector.primitives[type] = message.primitive;
        }
    }
    return selectors;
}

} // namespace

const Value &Call::number(int position) const
{
    if (!arguments[position].isNumber())
        refuse("a number", arguments[position]);
    return arguments[position];
}

std::int64_t Call::integer(int position) const
{
    constexpr std::int64_t largest = std::int64_t(1) << 62;
    const Value &given = arguments[position];
    if (given.isInteger())
        return std::clamp(given.integer(), -largest, largest);
    if (!isWhole(given) && !(given.isFloat() && given.floating() == std::trunc(given.floating())))
        refuse("an integer", given);
    return std::int64_t(std::clamp(given.toDouble(), -double(largest), double(largest)));
}

QString Call::text(int position) const
{
    if (!isAmong(arguments[position], stringTypes | typesOf(Type::Character)))
        refuse("a string", arguments[position]);
    return displayed(machine, arguments[position]);
}

Items Call::items(int position) const
{
    if (!isAmong(arguments[position], collectionTypes))
        refuse("a collection", arguments[position]);
    return {machine, arguments[position]};
}

Value Call::evaluate(const Value &block, std::span<const Value> given) const
{
    if (typeOf(block) == Type::Block)
        return machine.callBlock(block, given);
    if (given.empty())
        return block;
    const Selector *named = typeOf(block) == Type::Symbol ? findSelector(contentOf(block).text()) : nullptr;
    if (named == nullptr || named->argumentCount != given.size() - 1)
        refuse("a block, or the symbol of a message that fits", block);
    machine.spend(4);
    return named->send(machine, given.front(), given.subspan(1));
}

Value Call::offer(int position, const Value &given) const
{
    const Value &block = arguments[position];
    const bool takesOne =
        typeOf(block) == Type::Block ? Machine::parameterCount(block) > 0 : typeOf(block) == Type::Symbol;
    return takesOne ? run(position, given) : run(position);
}

bool Call::truthOf(const Value &answer) const
{
    if (!answer.isBoolean())
        raiseNotBoolean(machine, selector, answer);
    return answer.isTrue();
}

void Call::refuse(const char *wanted, const Value &given) const
{
    throw Error("%1 needs %2, not %3", selector, QString(wanted), brief(machine, given));
}

void Call::refuseEmpty() const
{
    throw Error("%1 needs at least one item, but the collection is empty", selector);
}

void MessageTable::section(const QString &heading, Types receivers)
{
    m_heading = heading;
    m_receivers = receivers;
}

void MessageTable::add(const char *selectors, const QString &help, Primitive primitive)
{
    for (const QString &selector : QString(selectors).split(' '))
        m_messages.push_back({selector, m_heading, help, m_receivers, primitive});
}

std::vector<Message> allMessages()
{
    MessageTable table;
    for (const auto add :
         {addObjectMessages, addBooleanMessages, addBlockMessages, addMagnitudeMessages, addNumberMessages,
          addIntegerMessages, addCharacterMessages, addCollectionMessages, addStatisticsMessages, addSequenceMessages,
          addStringMessages, addDictionaryMessages, addClassMessages})
        add(table);
    return table.take();
}

void raiseNotUnderstood(Machine &machine, const QString &selector, const Value &receiver)
{
    throw Error("%1 does not understand %2", brief(machine, receiver), selector);
}

void raiseNotBoolean(Machine &machine, const QString &selector, const Value &given)
{
    throw Error("%1 needs true or false, not %2", selector, brief(machine, given));
}

const Selector *findSelector(const QString &name)
{
    static const QHash<QString, Selector> selectors = selectorsByName();
    const auto found = selectors.find(name);
    return found == selectors.end() ? nullptr : &*found;
}

QList<SelectorHelp> selectorHelp()
{
    QList<SelectorHelp> all;
    for (const Message &message : allMessages())
        all.append({message.selector, message.heading, message.help});
    return all;
}

const QStringList &builtInNames()
{
    static const QStringList names{"nil",   "true",   "false", "self", "Float",      "Character",
                                   "Array", "String", "Set",   "Bag",  "Dictionary", "OrderedCollection"};
    return names;
}

} // namespace pinwatch::smalltalk
