#include "reports/reference.h"

#include "core/parameter_units.h"
#include "core/paths.h"
#include "core/text.h"
#include "core/value_text.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

QString asMarkdown(QString text)
{
    static const QRegularExpression special(R"(([\\*_|<\[`]))");
    return text.replace(special, R"(\\1)");
}

QString typeText(const Parameter &parameter)
{
    if (!parameter.choices.isEmpty() && parameter.type != Type::Device)
        return (parameter.type == Type::Number ? "number or `" : "`") + parameter.choices.join("`, `") + '`';
    switch (parameter.type) {
    case Type::Boolean: return "true or false";
    case Type::Integer: return "whole number";
    case Type::Number: return fixedUnitOf(parameter).isEmpty() ? QString("number") : "number in " + parameter.unit;
    case Type::Ordered: return "number or text";
    case Type::Text:
    case Type::Pattern: return "text";
    case Type::Code: return "formula or Smalltalk";
    case Type::Path: return takesSeveralPaths(parameter) ? "path or list of paths" : "path";
    case Type::List: return "list";
    case Type::Numbers: return "list of numbers";
    case Type::Texts:
    case Type::Names: return "list of texts";
    case Type::Dictionary: return "mapping";
    case Type::Any: return "any value";
    default: return "name";
    }
}

QString usageText(const Parameter &parameter)
{
    QStringList notes;
    if (parameter.input)
        notes.append("input");
    if (parameter.required)
        notes.append("required");
    if (parameter.learned)
        notes.append("can be learned");
    if (!parameter.fallback.isNil())
        notes.append(fill("default `%1`", displayString(parameter.fallback)));
    return notes.join(", ");
}

template <class Described> QString outputsText(const Described &description)
{
    QString text;
    if constexpr (std::is_same_v<Described, BlockDescription>) {
        for (const OutputPin &output : description.outputs)
            text += fill("- Output `%1`: %2\n", output.name, asMarkdown(output.help));
    }
    return text.isEmpty() ? text : text + '\n';
}

template <class Described> QString familyText(const Catalog &catalog)
{
    OrderedMap<QString> byCategory;
    for (const Described *each : catalog.all<Described>())
        byCategory.set(each->category, byCategory[each->category] +
                                           fill("### `%1`\n\n%2\n\n", each->name, asMarkdown(each->help)) +
                                           referenceOf(each->parameters) + outputsText(*each));
    QString text;
    for (const auto &[category, entries] : byCategory)
        text += (category.isEmpty() ? QString() : "## " + category + "\n\n") + entries;
    return text;
}

} // namespace

QString referenceOf(const Parameters &parameters)
{
    QString rows;
    for (const Parameter &each : parameters)
        rows += fill("| `%1` | %2 | %3 | %4 |\n", each.name, typeText(each), usageText(each), asMarkdown(each.help));
    return rows.isEmpty() ? rows : "| Key | Takes | Notes | Meaning |\n|---|---|---|---|\n" + rows + '\n';
}

QString referenceOf(Family family, const Catalog &catalog)
{
    switch (family) {
    case Family::Block: return familyText<BlockDescription>(catalog);
    case Family::Probe: return familyText<ProbeDescription>(catalog);
    case Family::TraceStep: return familyText<TraceStepDescription>(catalog);
    case Family::Reader: return familyText<ReaderDescription>(catalog);
    case Family::Device: break;
    }
    return familyText<DeviceDescription>(catalog);
}

} // namespace pinwatch
