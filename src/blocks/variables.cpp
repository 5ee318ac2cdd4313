#include "blocks/families.h"

namespace pinwatch::blocks {
namespace {

void getVariable(BlockHost &host, const Settings &settings, Firing &firing)
{
    firing.write(0, host.scope().resolve(variableReference(settings["name"].text())));
}

void setVariable(BlockHost &host, const Settings &settings, Firing &firing)
{
    // This throws for an undeclared name. A slip would otherwise leave the intended variable as it was, unnoticed.
    host.scope().resolve(variableReference(settings["name"].text()));
    host.setVariable(settings["name"].text(), firing.input(0));
}

QString variableConflict(const Settings &settings)
{
    const Value &name = settings["name"];
    return !name.isText() || isIdentifier(name.text())
               ? QString()
               : fill(Tr::tr("%1 cannot be the name of a variable"), briefText(name));
}

} // namespace

void addVariableBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Variables")};
    const Parameter name =
        requiredKey("name", Type::Text, Tr::tr("Variable"), Tr::tr("The name of a declared variable."));
    section.add({{.name = "variable.get",
                  .title = Tr::tr("Get a variable"),
                  .help = Tr::tr("Writes what a variable holds at this moment."),
                  .parameters = {name},
                  .conflict = variableConflict},
                 {{"out", Tr::tr("Its value.")}}},
                hostAction(getVariable));
    section.add(
        {{.name = "variable.set",
          .title = Tr::tr("Set a variable"),
          .help = Tr::tr("Changes a variable for the rest of the case. Get a variable, the teardown and the "
                         "analysis see that; the settings of steps keep the value that their diagram began with."),
          .parameters = {name, mainInput(Type::Any, Tr::tr("The new value."))},
          .conflict = variableConflict}},
        hostAction(setVariable));
}

} // namespace pinwatch::blocks
