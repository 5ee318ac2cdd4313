#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {

void addMagnitudeMessages(MessageTable &table)
{
    table.section(Tr::tr("Numbers, characters and strings"),
                  stringTypes | typesOf(Type::Number, Type::Character, Type::Association));
    table.add("<", Tr::tr("Whether it is less"),
              [](const Call &call) { return std::is_lt(order(call.machine, call.self, call[0])); });
    table.add("<=", Tr::tr("Whether it is less or equal"),
              [](const Call &call) { return std::is_lteq(order(call.machine, call.self, call[0])); });
    table.add(">", Tr::tr("Whether it is greater"),
              [](const Call &call) { return std::is_gt(order(call.machine, call.self, call[0])); });
    table.add(">=", Tr::tr("Whether it is greater or equal"),
              [](const Call &call) { return std::is_gteq(order(call.machine, call.self, call[0])); });
    table.add("between:and:", Tr::tr("Whether it lies between the two, ends included"), [](const Call &call) {
        return std::is_gteq(order(call.machine, call.self, call[0])) &&
               std::is_lteq(order(call.machine, call.self, call[1]));
    });
    table.add("min:", Tr::tr("The lesser of the two"),
              [](const Call &call) { return extreme(call.machine, call.self, call[0], false); });
    table.add("max:", Tr::tr("The greater of the two"),
              [](const Call &call) { return extreme(call.machine, call.self, call[0], true); });
    table.add("min:max:", Tr::tr("Itself, but at most the first and at least the second"), [](const Call &call) {
        return extreme(call.machine, extreme(call.machine, call.self, call[0], false), call[1], true);
    });
}

} // namespace pinwatch::smalltalk
