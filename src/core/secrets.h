// Passwords and tokens that a suite takes from the environment, and keeping them out of what a run leaves behind.
//
// A secret is known by its value, for the life of the process. So it is also found where a device echoes it.

#pragma once

#include "core/value.h"

namespace pinwatch {

/// The value of that environment variable, which is a secret from now on. Throws if it is not set, or empty.
QString readSecret(const QString &name);
/// Makes the value a secret before anything uses it. Does nothing if there is none.
void noteSecret(const QString &name);

bool hasSecrets();
bool isSecret(const QString &text);

/// With three asterisks for each secret, also one that is quoted, percent-encoded or wrapped by a terminal.
QString withoutSecrets(QString text);
Value withoutSecrets(const Value &value);
/// For the pieces of one stream, where a secret may begin in one and end in another.
QStringList withoutSecretsAcross(const QStringList &pieces);

} // namespace pinwatch
