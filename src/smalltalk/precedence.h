#pragma once

#include "smalltalk/parser.h"

#include <optional>

namespace pinwatch::smalltalk {

/// A warning that shows how a run of binary messages is read, if arithmetic's precedence would read it otherwise.
/// `start` is where their receiver begins.
std::optional<Problem> precedenceWarning(const QString &code, qsizetype start, std::span<const MessageSyntax> run);

} // namespace pinwatch::smalltalk
