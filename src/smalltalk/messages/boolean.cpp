#include "core/tr.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {

void addBooleanMessages(MessageTable &table)
{
    table.section(Tr::tr("Booleans"), typesOf(Type::Boolean));
    table.add("&", Tr::tr("Whether both are true; both sides are worked out"),
              [](const Call &call) { return call.self.isTrue() ? call[0] : call.self; });
    table.add("|", Tr::tr("Whether either is true; both sides are worked out"),
              [](const Call &call) { return call.self.isTrue() ? call.self : call[0]; });
    table.add("not", Tr::tr("The opposite"), [](const Call &call) { return !call.self.isTrue(); });
    table.add("and:", Tr::tr("Whether both are true; runs the block only if needed"),
              [](const Call &call) { return call.self.isTrue() ? call.run(0) : call.self; });
    table.add("or:", Tr::tr("Whether either is true; runs the block only if needed"),
              [](const Call &call) { return call.self.isTrue() ? call.self : call.run(0); });
    table.add("xor:", Tr::tr("Whether exactly one is true"),
              [](const Call &call) { return call.self.isTrue() != call.test(0); });
    table.add("ifTrue:", Tr::tr("The block's answer if true, else nil"),
              [](const Call &call) { return call.self.isTrue() ? call.run(0) : Value(); });
    table.add("ifFalse:", Tr::tr("The block's answer if false, else nil"),
              [](const Call &call) { return call.self.isTrue() ? Value() : call.run(0); });
    table.add("ifTrue:ifFalse:", Tr::tr("Runs the first block if true, else the second"),
              [](const Call &call) { return call.run(call.self.isTrue() ? 0 : 1); });
    table.add("ifFalse:ifTrue:", Tr::tr("Runs the first block if false, else the second"),
              [](const Call &call) { return call.run(call.self.isTrue() ? 1 : 0); });
    table.add("asBit asInteger", Tr::tr("1 for true, 0 for false"),
              [](const Call &call) { return int(call.self.isTrue()); });
}

} // namespace pinwatch::smalltalk
