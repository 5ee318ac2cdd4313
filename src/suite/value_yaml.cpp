#include "suite/value_yaml.h"

#include "core/error.h"
#include "suite/yaml/emitter.h"
#include "suite/yaml/node.h"

namespace pinwatch {

Value parseYamlValue(const QString &text)
{
    const yaml::Parsed parsed = yaml::parse(text.toUtf8());
    if (!parsed.errors.isEmpty())
        throw Error(parsed.errors.first().message);
    return parsed.root ? parsed.root->toValue() : Value();
}

QString yamlValueText(const Value &value)
{
    // Within brackets everything stays on one line.
    const QByteArray line =
        yaml::emit({.kind = yaml::Out::Kind::List, .children = {yaml::Out::of(value)}, .isOneLine = true});
    return QString::fromUtf8(line.trimmed().mid(1).chopped(1));
}

} // namespace pinwatch
