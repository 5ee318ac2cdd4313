#include "suite/schema.h"

#include "core/json.h"
#include "core/paths.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/requirements.h"
#include "suite/single_texts.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

using Schema = Dictionary;

Schema ofType(const Value &type)
{
    return {{"type", type}};
}

Schema definition(const QString &name)
{
    return {{"$ref", "#/definitions/" + name}};
}

Schema listOf(const Schema &item)
{
    return {{"type", "array"}, {"items", item}};
}

Schema mapOf(const Schema &item)
{
    return {{"type", "object"}, {"additionalProperties", item}};
}

Schema objectWith(const Dictionary &properties, const QStringList &required = {}, bool takesOtherKeys = false)
{
    return {{"type", "object"},
            {"properties", properties},
            {"required", Value::fromTexts(required)},
            {"additionalProperties", takesOtherKeys}};
}

Dictionary propertiesOf(const Parameters &parameters, Dictionary own = {});

Schema plainSchemaOf(const Parameter &parameter)
{
    // Where only text makes sense, the reader takes 1 and true as typed.
    const Schema typedText = ofType(Array{"string", "number", "boolean"});
    if (takesOneTextAsList(parameter))
        return {{"anyOf", Array{typedText, listOf(typedText)}}};
    if (takesSeveralPaths(parameter))
        return ofType(Array{"string", "array"});
    switch (parameter.type) {
    case Type::Any: return {};
    case Type::Boolean: return ofType("boolean");
    case Type::Integer: return ofType("integer");
    case Type::Number:
        return parameter.unit.isEmpty() && parameter.choices.isEmpty() ? ofType("number")
                                                                       : ofType(Array{"number", "string"});
    case Type::Ordered: return ofType(Array{"number", "string"});
    case Type::Choice: return {{"enum", Value::fromTexts(parameter.choices)}};
    case Type::List:
    case Type::Numbers:
    case Type::Texts:
    case Type::Names: return ofType("array");
    case Type::Dictionary: return objectWith(propertiesOf(parameter.fields), {}, parameter.fields.isEmpty());
    case Type::Text:
    case Type::Code: return typedText;
    default: return ofType("string");
    }
}

Dictionary propertiesOf(const Parameters &parameters, Dictionary own)
{
    for (const Parameter &parameter : parameters) {
        Schema plain = plainSchemaOf(parameter);
        if (parameter.minimum)
            plain.append("minimum", *parameter.minimum);
        if (parameter.maximum && !takesSeveralPaths(parameter))
            plain.append("maximum", *parameter.maximum);
        Schema schema{{"description", parameter.help}, {"anyOf", Array{plain, definition("variable")}}};
        if (!parameter.fallback.isNil())
            schema.append("default", parameter.fallback);
        if (!own.contains(parameter.name))
            own.append(parameter.name, schema);
    }
    return own;
}

/// An object whose `key` names a description, which `schemaFor` turns into what else holds for the object.
template <class Described, class SchemaFor>
Schema oneKindOf(const QString &key, const Catalog &catalog, const SchemaFor &schemaFor)
{
    Array names;
    Array rules;
    for (const Described *each : catalog.all<Described>()) {
        names.emplace_back(Schema{{"const", each->name}, {"description", each->help}});
        rules.emplace_back(Schema{{"if", objectWith({{key, Schema{{"const", each->name}}}}, {key}, true)},
                                  {"then", schemaFor(*each)}});
    }
    // Neither list may be empty, which it is when no plugin brings a device.
    Schema schema = objectWith({{key, names.empty() ? Value(false) : Value(Schema{{"anyOf", names}})}}, {key}, true);
    if (!rules.empty())
        schema.append("allOf", rules);
    return schema;
}

Schema stepSchema(const Catalog &catalog)
{
    const Schema pins = ofType(Array{"string", "array"});
    const Schema common = objectWith(propertiesOf(
        stepKeys(),
        {{"block", true}, {"with", ofType("object")}, {"from", mapOf(pins)}, {"enable", pins}, {"cancel", pins}}));
    const Schema byBlock = oneKindOf<BlockDescription>("block", catalog, [](const BlockDescription &block) {
        const bool hasOwnInputs = block.addPins || block.name == diagramBlock;
        return objectWith({{"with", objectWith(propertiesOf(block.parameters), {}, hasOwnInputs)}}, {}, true);
    });
    return {{"allOf", Array{common, byBlock}}};
}

Schema diagramSchema(const Catalog &catalog)
{
    const Schema probe = oneKindOf<ProbeDescription>("type", catalog, [&](const ProbeDescription &type) {
        return objectWith(propertiesOf(keysOfProbe(type.name, catalog), {{"pin", ofType("string")}, {"type", true}}),
                          {"pin"});
    });
    return objectWith(
        propertiesOf({descriptionKey()}, {{"inputs", listOf(ofType("string"))},
                                          {"outputs", mapOf(ofType("string"))},
                                          {"steps", mapOf(stepSchema(catalog))},
                                          {"probes", mapOf(probe)},
                                          {"notes", listOf(objectWith({{"text", true}, {"at", ofType("array")}}))}}));
}

Schema traceStepSchema(const Catalog &catalog)
{
    return oneKindOf<TraceStepKind>("kind", catalog, [&](const TraceStepKind &kind) {
        const Schema steps = listOf(definition("traceStep"));
        Dictionary own{{"kind", true}};
        if (kind.hasSteps)
            own.append("steps", steps);
        if (kind.isBranching())
            own.append(kind.otherwiseKey(), steps);
        if (kind.hasCases())
            own.append("cases",
                       listOf(objectWith({{"value", true}, {"description", true}, {"steps", steps}}, {"value"})));
        if (!kind.choosesProbeType)
            return objectWith(propertiesOf(keysOfTraceStep(kind.name, {}, catalog), own));
        own.append("type", true);
        return oneKindOf<ProbeDescription>("type", catalog, [&](const ProbeDescription &type) {
            return objectWith(propertiesOf(keysOfTraceStep(kind.name, type.name, catalog), own));
        });
    });
}

Schema planItemSchema(const Catalog &catalog)
{
    const Schema signal = objectWith(propertiesOf(keysOfSignal(catalog)), {"file"});
    const Dictionary ofCase{{"case", true}, {"signals", mapOf(signal)}, {"analysis", listOf(definition("traceStep"))}};
    const Dictionary ofGroup{{"group", true}, {"items", listOf(definition("planItem"))}};
    return {{"anyOf", Array{objectWith(propertiesOf(planKeys(false), ofCase), {"case"}),
                            objectWith(propertiesOf(planKeys(true), ofGroup), {"group"})}}};
}

} // namespace

QByteArray suiteSchema(const Catalog &catalog)
{
    const Schema device = oneKindOf<DeviceDescription>("type", catalog, [&](const DeviceDescription &type) {
        return objectWith(propertiesOf(keysOfDevice(type.name, catalog), {{"type", true}}));
    });
    Dictionary ofLimits;
    for (const Parameter &key : limitsKeys())
        ofLimits.append(key.name, Schema{{"description", key.help}, {"type", "string"}});
    Schema schema = objectWith(
        propertiesOf({descriptionKey()},
                     {{"pinwatch", Schema{{"const", suiteFormatVersion}}},
                      {serialPatternKey().name, Schema{{"description", serialPatternKey().help}, {"type", "string"}}},
                      {"use", mapOf(ofType("string"))},
                      {"limits", objectWith(ofLimits, {"file"})},
                      {"variables", ofType("object")},
                      {requirementListKey, objectWith(propertiesOf(requirementListKeys()), {"file"})},
                      {"devices", mapOf(device)},
                      {"diagrams", mapOf(diagramSchema(catalog))},
                      {"plan", listOf(definition("planItem"))},
                      {"layout", ofType("object")}}),
        {"pinwatch"});
    schema.append("$schema", "http://json-schema.org/draft-07/schema#");
    schema.append("title", "Pinwatch suite");
    const Schema variable{{"anyOf", Array{objectWith({{"var", ofType("string")}}, {"var"}),
                                          objectWith({{"from-env", ofType("string")}}, {"from-env"}),
                                          objectWith({{"literal", true}}, {"literal"})}}};
    schema.append("definitions", Dictionary{{"variable", variable},
                                            {"planItem", planItemSchema(catalog)},
                                            {"traceStep", traceStepSchema(catalog)}});
    return toJson(schema);
}

} // namespace pinwatch
