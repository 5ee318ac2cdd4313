#include "blocks/families.h"

#include "core/value_order.h"
#include "suite/keys.h"

namespace pinwatch::blocks {

void Section::add(BlockDescription block, BlockMaker maker) const
{
    block.category = title;
    catalog.add(std::move(block), std::move(maker));
}

Parameter input(Parameter parameter)
{
    parameter.input = parameter.required = true;
    return parameter;
}

Parameter input(const QString &name, Type type, const QString &title, const QString &help)
{
    return input(optionalInput(name, type, title, help));
}

Parameter mainInput(Type type, const QString &help)
{
    return input("in", type, Tr::tr("Input"), help);
}

Parameter keepingUnit(Parameter parameter, const char *unit)
{
    parameter.unit = unit;
    return parameter;
}

Parameter optionalInput(const QString &name, Type type, const QString &title, const QString &help,
                        const Value &fallback)
{
    return {.name = name, .type = type, .title = title, .help = help, .fallback = fallback, .input = true};
}

Parameter optionalCheckParameter()
{
    return *findParameter(probeKeys(), "optional");
}

Parameter ifMissingParameter()
{
    return choice("if-missing", Tr::tr("If missing"),
                  Tr::tr("Whether finding nothing is an error, or only means that nothing is written."),
                  {"error", "skip"});
}

bool skipsMissing(const Settings &settings)
{
    return settings["if-missing"].text() == "skip";
}

BlockMaker hostAction(void (*act)(BlockHost &, const Settings &, Firing &))
{
    return [act](const BlockSetup &setup) {
        return makerOf([act, &host = setup.host, settings = setup.settings](Firing &firing) {
            act(host, settings, firing);
        })(setup);
    };
}

QByteArray fileContentOf(const Value &value)
{
    if (!value.isArray())
        return value.isNil() ? QByteArray() : displayString(value).toUtf8();
    QByteArray lines;
    for (const Value &item : value.array())
        lines += displayString(item).toUtf8() + '\n';
    return lines;
}

void requireFinite(const Value &value, const char *name)
{
    if (holdsNonFinite(value))
        throw Error("\"%1\" must be finite, not %2", QString(name), briefText(value));
}

} // namespace pinwatch::blocks
