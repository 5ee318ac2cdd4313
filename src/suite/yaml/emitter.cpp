#include "suite/yaml/emitter.h"

#include "core/error.h"
#include "core/rational.h"
#include "core/value_text.h"
#include "suite/yaml/node.h"

#include <QScopeGuard>

#include <yaml.h>

namespace pinwatch::yaml {
namespace {

constexpr qsizetype longestLine = 100;

QString floatScalar(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? ".nan" : number > 0 ? ".inf" : "-.inf";
    // Readers of YAML 1.1 take 1e-07 for text unless it has a point.
    QString text = printString(number);
    return text.contains('.') ? text : text.replace('e', ".0e");
}

QString plainTextOf(const Value &value)
{
    if (value.isNil())
        return "null";
    const bool isFraction = value.isRational() && rationalOf(value).get_den() != 1;
    return value.isFloat() || isFraction ? floatScalar(value.toDouble()) : printString(value);
}

/// The characters that it takes on one line, counted only up to what is too long anyway.
qsizetype widthOf(const Out &out)
{
    qsizetype width = out.text.contains('\n') ? longestLine : out.text.size() + 2;
    for (auto child = out.children.begin(); child != out.children.end() && width <= longestLine; ++child)
        width += widthOf(*child);
    return width;
}

yaml_scalar_style_t styleOf(const Out &out)
{
    if (out.kind == Out::Kind::Plain)
        return YAML_PLAIN_SCALAR_STYLE;
    const QString &text = out.text;
    // YAML reads each of these line breaks back as \n, unless it is escaped.
    if (text.contains(QChar(0x85)) || text.contains(QChar(0x2028)) || text.contains(QChar(0x2029)))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (text.contains('\n'))
        return YAML_LITERAL_SCALAR_STYLE;
    if (out.kind == Out::Kind::Text && text != "<<" && plainScalar(text).isText())
        return YAML_PLAIN_SCALAR_STYLE; // libyaml adds quotes where the syntax needs them
    return text.contains('\\') || text.contains('"') ? YAML_SINGLE_QUOTED_SCALAR_STYLE
                                                     : YAML_DOUBLE_QUOTED_SCALAR_STYLE;
}

void send(yaml_emitter_t &emitter, yaml_event_t &event, int initialized)
{
    if (!initialized || !yaml_emitter_emit(&emitter, &event))
        throw Error("cannot write YAML: %1", emitter.problem ? emitter.problem : "invalid text");
}

void sendTree(yaml_emitter_t &emitter, const Out &out)
{
    yaml_event_t event;
    if (out.kind == Out::Kind::List) {
        const auto style = out.isOneLine ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
        send(emitter, event, yaml_sequence_start_event_initialize(&event, nullptr, nullptr, 1, style));
    } else if (out.kind == Out::Kind::Map) {
        const auto style = out.isOneLine ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
        send(emitter, event, yaml_mapping_start_event_initialize(&event, nullptr, nullptr, 1, style));
    } else {
        const QByteArray bytes = out.text.toUtf8();
        return send(emitter, event,
                    yaml_scalar_event_initialize(&event, nullptr, nullptr,
                                                 reinterpret_cast<const uchar *>(bytes.constData()), int(bytes.size()),
                                                 1, 1, styleOf(out)));
    }
    for (const Out &child : out.children)
        sendTree(emitter, child);
    send(emitter, event,
         out.kind == Out::Kind::List ? yaml_sequence_end_event_initialize(&event)
                                     : yaml_mapping_end_event_initialize(&event));
}

int appendBytes(void *target, unsigned char *bytes, size_t size)
{
    static_cast<QByteArray *>(target)->append(reinterpret_cast<const char *>(bytes), qsizetype(size));
    return 1;
}

} // namespace

Out Out::of(const Value &value, bool quoted)
{
    if (value.isText())
        return {quoted ? Kind::QuotedText : Kind::Text, value.text()};
    if (value.isDictionary()) {
        Out out = map();
        for (const auto &[name, item] : value.dictionary())
            out.add(name, of(item));
        return std::move(out).compact();
    }
    if (!value.isArray())
        return {Kind::Plain, plainTextOf(value)};
    Out out = list();
    for (const Value &item : value.array())
        out.children.push_back(of(item));
    out.isOneLine = std::ranges::none_of(value.array(), &Value::isDictionary);
    return out.children.size() == 1 ? std::move(out).compact() : out;
}

void Out::add(const QString &key, Out value)
{
    children.push_back({Kind::Text, key});
    children.push_back(std::move(value));
}

void Out::addIfAny(const QString &key, Out value)
{
    if (!value.children.empty())
        add(key, std::move(value));
}

Out Out::compact() &&
{
    isOneLine = widthOf(*this) <= longestLine;
    return std::move(*this);
}

QByteArray emit(const Out &root)
{
    QByteArray bytes;
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    const auto release = qScopeGuard([&] { yaml_emitter_delete(&emitter); });
    yaml_emitter_set_output(&emitter, appendBytes, &bytes);
    yaml_emitter_set_unicode(&emitter, 1);
    // Folded lines would make one edit move many.
    yaml_emitter_set_width(&emitter, -1);

    yaml_event_t event;
    send(emitter, event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    send(emitter, event, yaml_document_start_event_initialize(&event, nullptr, nullptr, nullptr, 1));
    sendTree(emitter, root);
    send(emitter, event, yaml_document_end_event_initialize(&event, 1));
    send(emitter, event, yaml_stream_end_event_initialize(&event));
    return bytes;
}

} // namespace pinwatch::yaml
