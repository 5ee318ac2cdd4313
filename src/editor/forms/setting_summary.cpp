#include "editor/forms/setting_summary.h"

namespace pinwatch {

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
