#include "editor/forms/setting_summary.h"

#include "core/scope.h"
#include "core/value_text.h"

namespace pinwatch {

QString settingSummary(const Value &value)
{
    if (const QString variable = referencedVariable(value); !variable.isEmpty())
        return '{' + variable + '}';
    if (!value.isArray())
        return value.isText() || value.isNil() ? value.text() : briefText(value);
    QStringList items;
    // A learned list can be long, and no column has room for more.
    for (std::size_t index = 0; index < std::min<std::size_t>(value.array().size(), 50); ++index)
        items.append(settingSummary(value.array()[index]));
    return items.join(", ");
}

QString settingsSummary(const Settings &settings, const Parameters &keys, const QStringList &leftOut)
{
    QStringList parts;
    for (const auto &[name, value] : settings) {
        const Parameter *key = findParameter(keys, name);
        if (!leftOut.contains(name))
            parts.append((key ? key->title : name) + ": " + settingSummary(value));
    }
    return joinedSummary(parts);
}

QString joinedSummary(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace pinwatch
