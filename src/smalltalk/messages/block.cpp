#include "core/tr.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {
namespace {

Value repeatWhile(const Call &call, bool wanted)
{
    while (call.truthOf(call.evaluate(call.self, {})) == wanted) {
        if (!call.arguments.empty())
            call.run(0);
    }
    return {};
}

} // namespace

void addBlockMessages(MessageTable &table)
{
    table.section(Tr::tr("Blocks"), typesOf(Type::Block, Type::Symbol));
    table.add("value value: value:value: value:value:value: value:value:value:value:",
              Tr::tr("Runs the block with these arguments"),
              [](const Call &call) { return call.evaluate(call.self, call.arguments); });
    table.section(Tr::tr("Blocks"), typesOf(Type::Block));
    table.add("valueWithArguments:", Tr::tr("Runs the block with the items of an array"), [](const Call &call) {
        if (!call[0].isArray())
            call.refuse("an array", call[0]);
        return call.evaluate(call.self, call[0].array());
    });
    table.add("numArgs", Tr::tr("How many arguments it takes"),
              [](const Call &call) { return Machine::parameterCount(call.self); });
    table.add("whileTrue: whileTrue", Tr::tr("Repeats as long as this block answers true"),
              [](const Call &call) { return repeatWhile(call, true); });
    table.add("whileFalse: whileFalse", Tr::tr("Repeats as long as this block answers false"),
              [](const Call &call) { return repeatWhile(call, false); });
}

} // namespace pinwatch::smalltalk
