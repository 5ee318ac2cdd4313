// The messages. Each kind of receiver has a file in messages/ that adds its own to the table, with their help.

#pragma once

#include "smalltalk/collections.h"

#include <array>

namespace pinwatch::smalltalk {

/// A message that is being answered. The accessors take an argument's position, and throw if it is of the wrong kind.
struct Call {
    Machine &machine;
    const QString &selector;
    const Value &self;
    std::span<const Value> arguments;

    const Value &operator[](int position) const { return arguments[position]; }
    const Value &number(int position) const;
    /// A whole number, beyond 2^62 cut to that.
    std::int64_t integer(int position) const;
    /// A string, symbol or character.
    QString text(int position) const;
    Items items(int position) const;

    const QString &text() const { return contentOf(self).text(); }
    Items items() const { return {machine, self}; }

    /// Evaluates a block, or a symbol as the message of that name. Given nothing, other values answer themselves.
    Value evaluate(const Value &block, std::span<const Value> given) const;
    template <class... Given> Value run(int position, const Given &...given) const
    {
        return evaluate(arguments[position], std::array<Value, sizeof...(Given)>{given...});
    }
    /// Like run(), but leaves out what a block has no parameter for.
    Value offer(int position, const Value &given) const;
    bool truthOf(const Value &answer) const;
    template <class... Given> bool test(int position, const Given &...given) const
    {
        return truthOf(run(position, given...));
    }

    /// Throws: "at: needs an integer, not 'a'".
    [[noreturn]] void refuse(const char *wanted, const Value &given) const;
    [[noreturn]] void refuseEmpty() const;
};

using Primitive = Value (*)(const Call &);

struct Message {
    QString selector;
    QString heading;
    QString help;
    Types receivers = 0;
    Primitive primitive = nullptr;
};

class MessageTable {
public:
    /// Says who understands the messages that are added next. Where two apply, the one with fewer receivers counts.
    void section(const QString &heading, Types receivers);

    /// `selectors` are synonyms, with spaces between.
    void add(const char *selectors, const QString &help, Primitive primitive);
    /// `Work` takes a Call and answers anything that makes a Value.
    template <class Work> void add(const char *selectors, const QString &help, Work)
    {
        add(selectors, help, Primitive([](const Call &call) -> Value { return Work()(call); }));
    }

    std::vector<Message> take() { return std::move(m_messages); }

private:
    QString m_heading;
    Types m_receivers = 0;
    std::vector<Message> m_messages;
};

void addObjectMessages(MessageTable &table);
void addBooleanMessages(MessageTable &table);
void addBlockMessages(MessageTable &table);
void addMagnitudeMessages(MessageTable &table);
void addNumberMessages(MessageTable &table);
void addIntegerMessages(MessageTable &table);
void addCharacterMessages(MessageTable &table);
void addCollectionMessages(MessageTable &table);
void addStatisticsMessages(MessageTable &table);
void addSequenceMessages(MessageTable &table);
void addStringMessages(MessageTable &table);
void addDictionaryMessages(MessageTable &table);
void addClassMessages(MessageTable &table);

std::vector<Message> allMessages();

// Shared by several kinds of receiver.
Value characterWithCode(const Call &call, const Value &code);
/// The argument is a collection of associations whose keys are strings.
Value dictionaryFrom(const Call &call, const Items &associations);

[[noreturn]] void raiseNotUnderstood(Machine &machine, const QString &selector, const Value &receiver);
[[noreturn]] void raiseNotBoolean(Machine &machine, const QString &selector, const Value &given);

struct Selector {
    QString name;
    std::size_t argumentCount = 0;
    std::array<Primitive, typeCount> primitives{};

    Value send(Machine &machine, const Value &receiver, std::span<const Value> arguments) const
    {
        const Primitive primitive = primitives[int(typeOf(receiver))];
        if (primitive == nullptr) [[unlikely]]
            raiseNotUnderstood(machine, name, receiver);
        return primitive({machine, name, receiver, arguments});
    }
};

/// Null if nothing understands it. A selector lives as long as the program.
const Selector *findSelector(const QString &name);

} // namespace pinwatch::smalltalk
