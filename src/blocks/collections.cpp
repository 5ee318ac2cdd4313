// Arrays and dictionaries. Places count from 1, as in scripts.

#include "blocks/families.h"
#include "core/diagnostic.h"
#include "core/value_order.h"

namespace pinwatch::blocks {
namespace {

/// Where a place is, from 0. It may lie outside the array.
qint64 offsetOf(const Value &place, const Array &items)
{
    return place.integer() < 0 ? std::ssize(items) + place.integer() : place.integer() - 1;
}

/// Null if it is not there. Throws if the key is of no use with such a collection.
const Value *partAt(const Value &whole, const Value &key)
{
    if (whole.isArray() && key.isInteger() && key.integer() != 0) {
        const qint64 offset = offsetOf(key, whole.array());
        return offset >= 0 && offset < std::ssize(whole.array()) ? &whole.array()[offset] : nullptr;
    }
    if (whole.isDictionary() && key.isText())
        return whole.dictionary().contains(key.text()) ? &whole.dictionary()[key.text()] : nullptr;
    throw Error("%1 cannot be looked up in %2%3", briefText(key), briefText(whole),
                QString(whole.isArray() ? "; places count from 1" : ""));
}

void writePart(BlockHost &, const Settings &settings, Firing &firing)
{
    const Value *whole = &firing.input(0);
    const Value &path = firing.input(1);
    for (const Value &key : path.isArray() ? std::span(path.array()) : std::span(&path, 1)) {
        const Value *part = partAt(*whole, key);
        if (!part && skipsMissing(settings))
            return;
        if (!part && whole->isArray())
            throw Error("there is no item %1 in an array of %2", key.integer(), whole->array().size());
        if (!part)
            throw Error("there is no key %1 in %2%3", briefText(key), briefText(*whole),
                        suggestion(key.text(), whole->dictionary().names()));
        whole = part;
    }
    firing.write(0, *whole);
}

void writeSlice(Firing &firing)
{
    const Array &items = firing.input(0).array();
    const qint64 first = offsetOf(firing.input(1), items);
    const qint64 end = offsetOf(firing.input(2), items) + 1;
    if (first < 0 || first > end || end > std::ssize(items))
        throw Error("there are no items %1 to %2 in an array of %3", firing.input(1).integer(),
                    firing.input(2).integer(), items.size());
    firing.write(0, Array(items.begin() + first, items.begin() + end));
}

void writeSorted(Firing &firing)
{
    Array items = firing.input(0).array();
    for (const Value &item : items) {
        if (compare(item, items.front()) == std::partial_ordering::unordered)
            throw Error("%1 cannot be compared with %2", briefText(item), briefText(items.front()));
    }
    std::ranges::stable_sort(items, [](const Value &a, const Value &b) { return std::is_lt(compare(a, b)); });
    firing.write(0, std::move(items));
}

void writeConcatenated(Firing &firing)
{
    Array items = firing.input(0).array();
    items.insert(items.end(), firing.input(1).array().begin(), firing.input(1).array().end());
    firing.write(0, std::move(items));
}

void writeWithEntry(Firing &firing)
{
    Dictionary entries = firing.input(0).dictionary();
    entries.set(firing.input(1).text(), firing.input(2));
    firing.write(0, entries);
}

template <bool isDictionary> std::unique_ptr<Block> makeBuilder(const BlockSetup &setup)
{
    const QStringList names = parameterNames(setup.signature.parameters).mid(1);
    if (names != setup.settings["inputs"].texts())
        throw Error("\"inputs\" names pins, so it cannot come from a variable");
    return makerOf([names](Firing &firing) {
        Array items;
        Dictionary entries;
        for (int pin = 0; pin < names.size(); ++pin)
            isDictionary ? entries.append(names[pin], firing.input(pin)) : items.push_back(firing.input(pin));
        firing.write(0, isDictionary ? Value(entries) : Value(std::move(items)));
    })(setup);
}

void addPartPins(Signature &signature, const Settings &settings, const QStringList &)
{
    for (const QString &name : settings["inputs"].texts()) {
        if (!findParameter(signature.parameters, name))
            signature.parameters.append(input(name, Type::Any, name, Tr::tr("A value of any kind.")));
    }
}

QString partsConflict(const Settings &settings)
{
    QStringList names = settings["inputs"].texts() << "inputs";
    return names.removeDuplicates() == 0
               ? QString()
               : Tr::tr("the inputs need names that differ from each other and from \"inputs\"");
}

void addDictionaryBlocks(const Section &section)
{
    const Parameter dictionary = mainInput(Type::Dictionary, Tr::tr("The dictionary."));
    const QList<OutputPin> result{{"out", Tr::tr("The new dictionary."), Type::Dictionary}};
    section.add({{.name = "dictionary.build",
                  .title = Tr::tr("Make a dictionary"),
                  .help = Tr::tr("Makes a dictionary of one value from each input, such as a row for a CSV file."),
                  .parameters = {requiredKey("inputs", Type::Texts, Tr::tr("Inputs"),
                                             Tr::tr("The keys. Each becomes an input pin."))},
                  .conflict = partsConflict},
                 result,
                 Effect::None,
                 addPartPins},
                makeBuilder<true>);
    section.add(
        {{.name = "dictionary.get",
          .title = Tr::tr("Get by key"),
          .help = Tr::tr("Looks a value up, at any depth."),
          .parameters =
              {mainInput(Type::Any, Tr::tr("A dictionary, or an array that holds some.")),
               input("key", Type::Any, Tr::tr("Key"),
                     Tr::tr("A key, or a list of keys and places that leads inward, such as [channels, 1, volts].")),
               ifMissingParameter()}},
         {{"out", Tr::tr("The value.")}}},
        hostAction(writePart));
    section.add({{.name = "dictionary.set",
                  .title = Tr::tr("Set by key"),
                  .help = Tr::tr("Writes a copy of a dictionary with one entry added or replaced."),
                  .parameters = {dictionary, input("key", Type::Text, Tr::tr("Key"), Tr::tr("The entry's key.")),
                                 input("value", Type::Any, Tr::tr("Value"), Tr::tr("Its value."))}},
                 result},
                makerOf(writeWithEntry));
    section.add(
        {{.name = "dictionary.keys",
          .title = Tr::tr("Keys"),
          .help = Tr::tr("Writes the keys of a dictionary."),
          .parameters = {dictionary}},
         {{"out", Tr::tr("An array of them, in their order."), Type::List}}},
        makerOf([](Firing &firing) { firing.write(0, Value::fromTexts(firing.input(0).dictionary().names())); }));
}

} // namespace

void addCollectionBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Arrays and dictionaries")};
    const Parameter array = mainInput(Type::List, Tr::tr("The array."));
    const QList<OutputPin> result{{"out", Tr::tr("The new array."), Type::List}};
    section.add({{.name = "array.build",
                  .title = Tr::tr("Make an array"),
                  .help = Tr::tr("Makes an array of one value from each input, such as the arguments of a program."),
                  .parameters = {requiredKey("inputs", Type::Names, Tr::tr("Inputs"),
                                             Tr::tr("The names of the input pins, in the order of the items."))},
                  .conflict = partsConflict},
                 result,
                 Effect::None,
                 addPartPins},
                makeBuilder<false>);
    section.add({{.name = "array.get",
                  .title = Tr::tr("Get an item"),
                  .help = Tr::tr("Writes one item of an array."),
                  .parameters = {array,
                                 input("index", Type::Integer, Tr::tr("Index"),
                                       Tr::tr("1 is the first item, and -1 the last.")),
                                 ifMissingParameter()}},
                 {{"out", Tr::tr("The item.")}}},
                hostAction(writePart));
    section.add({{.name = "array.size",
                  .title = Tr::tr("Size"),
                  .help = Tr::tr("Writes how many items an array has."),
                  .parameters = {array}},
                 {{"out", Tr::tr("The count."), Type::Integer}}},
                makerOf([](Firing &firing) { firing.write(0, firing.input(0).array().size()); }));
    section.add({{.name = "array.slice",
                  .title = Tr::tr("Slice"),
                  .help = Tr::tr("Writes a part of an array. Reaching beyond its ends is an error."),
                  .parameters = {array,
                                 optionalInput("from", Type::Integer, Tr::tr("From"),
                                               Tr::tr("The first item to keep; 1 is the array's first."), 1),
                                 optionalInput("to", Type::Integer, Tr::tr("To"),
                                               Tr::tr("The last item to keep; -1 is the array's last."), -1)}},
                 result},
                makerOf(writeSlice));
    section.add({{.name = "array.sort",
                  .title = Tr::tr("Sort"),
                  .help = Tr::tr("Puts numbers or texts in rising order. NaN or a mix of kinds is an error."),
                  .parameters = {array}},
                 result},
                makerOf(writeSorted));
    section.add({{.name = "array.concatenate",
                  .title = Tr::tr("Concatenate"),
                  .help = Tr::tr("Writes the items of a, then those of b, as one array."),
                  .parameters = {input("a", Type::List, "a", Tr::tr("The first array.")),
                                 input("b", Type::List, "b", Tr::tr("The second array."))}},
                 result},
                makerOf(writeConcatenated));
    addDictionaryBlocks(section);
}

} // namespace pinwatch::blocks
