#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"
#include "smalltalk/numbers.h"
#include "smalltalk/printing.h"

namespace pinwatch::smalltalk {

void addObjectMessages(MessageTable &table)
{
    table.section(Tr::tr("Any value"), allTypes);
    table.add("=", Tr::tr("Whether the two are equal; 1 equals 1.0"),
              [](const Call &call) { return areEqual(call.machine, call.self, call[0]); });
    table.add("~=", Tr::tr("Whether the two differ"),
              [](const Call &call) { return !areEqual(call.machine, call.self, call[0]); });
    table.add("==", Tr::tr("Whether the two are the very same object; to compare, use ="),
              [](const Call &call) { return areIdentical(call.machine, call.self, call[0]); });
    table.add("~~", Tr::tr("Whether the two are not the very same object"),
              [](const Call &call) { return !areIdentical(call.machine, call.self, call[0]); });
    table.add("isNil", Tr::tr("Whether it is nil"), [](const Call &call) { return call.self.isNil(); });
    table.add("notNil isNotNil", Tr::tr("Whether it is anything but nil"),
              [](const Call &call) { return !call.self.isNil(); });
    table.add("ifNil:", Tr::tr("Itself, or for nil the block's answer"),
              [](const Call &call) { return call.self.isNil() ? call.run(0) : call.self; });
    table.add("ifNotNil:", Tr::tr("Gives it to the block, unless it is nil"),
              [](const Call &call) { return call.self.isNil() ? Value() : call.offer(0, call.self); });
    table.add("ifNil:ifNotNil:", Tr::tr("Runs the first block for nil, else the second"),
              [](const Call &call) { return call.self.isNil() ? call.run(0) : call.offer(1, call.self); });
    table.add("ifNotNil:ifNil:", Tr::tr("Runs the second block for nil, else the first"),
              [](const Call &call) { return call.self.isNil() ? call.run(1) : call.offer(0, call.self); });
    table.add("isNumber", Tr::tr("Whether it is a number"), [](const Call &call) { return call.self.isNumber(); });
    table.add("isInteger", Tr::tr("Whether it is an integer; 2.0 is not"),
              [](const Call &call) { return isWhole(call.self); });
    table.add("isFloat", Tr::tr("Whether it is a float"), [](const Call &call) { return call.self.isFloat(); });
    table.add("isFraction", Tr::tr("Whether it is an exact number: a fraction or an integer"),
              [](const Call &call) { return call.self.isNumber() && !call.self.isFloat(); });
    table.add("isBoolean", Tr::tr("Whether it is true or false"),
              [](const Call &call) { return call.self.isBoolean(); });
    table.add("isCharacter", Tr::tr("Whether it is a character"),
              [](const Call &call) { return typeOf(call.self) == Type::Character; });
    table.add("isString", Tr::tr("Whether it is a string or a symbol"),
              [](const Call &call) { return isAmong(call.self, stringTypes); });
    table.add("isSymbol", Tr::tr("Whether it is a symbol"),
              [](const Call &call) { return typeOf(call.self) == Type::Symbol; });
    table.add("isArray", Tr::tr("Whether it is an array"), [](const Call &call) { return call.self.isArray(); });
    table.add("isDictionary", Tr::tr("Whether it is a dictionary"),
              [](const Call &call) { return call.self.isDictionary(); });
    table.add("isCollection", Tr::tr("Whether it is a collection of any kind"),
              [](const Call &call) { return isAmong(call.self, collectionTypes); });
    table.add("printString", Tr::tr("It as text, the way code would spell it"),
              [](const Call &call) { return makeString(call.machine, printed(call.machine, call.self)); });
    table.add("asString displayString", Tr::tr("It as text, without quotes"),
              [](const Call &call) { return makeString(call.machine, displayed(call.machine, call.self)); });
    table.add("->", Tr::tr("An association of this key and a value"),
              [](const Call &call) { return makeAssociation(call.machine, call.self, call[0]); });
    table.add("yourself value copy", Tr::tr("Itself"), [](const Call &call) { return call.self; });
    table.add("in:", Tr::tr("Gives it to the block"), [](const Call &call) { return call.run(0, call.self); });
    table.add("error:", Tr::tr("Ends with an error that has this text: self error: 'too hot'"),
              [](const Call &call) -> Value { throw Error(displayed(call.machine, call[0])); });

    table.section(Tr::tr("Associations"), typesOf(Type::Association));
    table.add("key", Tr::tr("What stood before the arrow"),
              [](const Call &call) { return contentOf(call.self).array()[0]; });
    table.add("value", Tr::tr("What stood after the arrow"),
              [](const Call &call) { return contentOf(call.self).array()[1]; });
}

} // namespace pinwatch::smalltalk
