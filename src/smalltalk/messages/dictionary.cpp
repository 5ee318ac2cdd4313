#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/messages.h"
#include "smalltalk/printing.h"

namespace pinwatch::smalltalk {
namespace {

/// Null if there is no such key.
const Value *entryAt(const Call &call)
{
    const Dictionary &entries = call.self.dictionary();
    const QString &key = contentOf(call[0]).text();
    call.machine.spend(entries.size() * (1 + key.size() / 32));
    // Keys are always text, also where a suite file has numbers.
    const qsizetype index = call[0].isInteger()             ? entries.indexOf(QString::number(call[0].integer()))
                            : isAmong(call[0], stringTypes) ? entries.indexOf(key)
                                                            : -1;
    return index < 0 ? nullptr : &entries.begin()[index].value;
}

Value eachEntry(const Call &call, const std::function<Value(Value, const Value &)> &work)
{
    auto entry = call.self.dictionary().begin();
    return collect(call.machine, call.self, Type::Array,
                   [&](const Value &value) { return work(makeString(call.machine, (entry++)->name), value); });
}

} // namespace

Value dictionaryFrom(const Call &call, const Items &associations)
{
    QStringList keys;
    QHash<QString, Value> latest;
    for (const Value &item : associations) {
        const Array &pair = contentOf(item).array();
        if (typeOf(item) != Type::Association || !(isAmong(pair[0], stringTypes) || pair[0].isInteger()))
            call.refuse("associations whose keys are strings", item);
        const QString key = makeString(call.machine, displayed(call.machine, pair[0])).text();
        if (!latest.contains(key))
            keys.append(key);
        latest.insert(key, pair[1]);
    }
    Builder values(call.machine, keys.size());
    for (const QString &key : keys)
        values.add(latest[key]);
    return values.finishDictionary(keys);
}

void addDictionaryMessages(MessageTable &table)
{
    table.section(Tr::tr("Dictionaries"), typesOf(Type::Dictionary));
    table.add("at:", Tr::tr("The value under this key"), [](const Call &call) {
        if (const Value *found = entryAt(call))
            return *found;
        throw Error("there is no key %1 in %2", brief(call.machine, call[0]), brief(call.machine, call.self));
    });
    table.add("at:ifAbsent:", Tr::tr("The value under this key, or the block's answer"), [](const Call &call) {
        const Value *found = entryAt(call);
        return found != nullptr ? *found : call.run(1);
    });
    table.add("includesKey:", Tr::tr("Whether it has this key"),
              [](const Call &call) { return entryAt(call) != nullptr; });
    table.add("keys", Tr::tr("Its keys, as an array"),
              [](const Call &call) { return eachEntry(call, [](Value key, const Value &) { return key; }); });
    table.add("values", Tr::tr("Its values, as an array"),
              [](const Call &call) { return converted(call.machine, call.self, Type::Array); });
    table.add("associations", Tr::tr("Its keys with their values, as an array"), [](const Call &call) {
        return eachEntry(
            call, [&](Value key, const Value &value) { return makeAssociation(call.machine, std::move(key), value); });
    });
}

} // namespace pinwatch::smalltalk
