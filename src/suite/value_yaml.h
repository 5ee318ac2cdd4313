#pragma once

#include "core/value.h"

namespace pinwatch {

/// One value as a user types it in a form or after --set: 5, abc, "5", [1, 2], {var: limit}. Throws if it is no YAML.
Value parseYamlValue(const QString &text);

/// A value on one line, so that parseYamlValue gives it back.
QString yamlValueText(const Value &value);

} // namespace pinwatch
