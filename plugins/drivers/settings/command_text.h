// The text that a step sends. Each {name} in its `command` is an input pin, whose value takes that place.

#pragma once

#include "core/description.h"

namespace pinwatch::devices {

/// Gives a block the parameter `command`, after `device`, and the pins that it names.
BlockDescription withCommand(BlockDescription block, const QString &help);
/// Gives a block the pins that its setting `key` names.
BlockDescription withPlacesIn(const QString &key, BlockDescription block);

/// The same for a line to a console, which `line` describes. Shells have braces of their own. So ${name} is no place
/// for a value, and a {name} that is given none stays as it is.
BlockDescription withShellLine(BlockDescription block, Parameter line);

/// Turns a value into text, or throws. `before` is the command up to its place.
using Spelling = QString (*)(const Value &value, QStringView before);

/// The step's command with its values put in. It is always one line: a control character in a value is an error.
QString commandOf(const Settings &step, Spelling spell);
/// The same for another of its settings.
QString filledText(const Settings &step, const QString &key, Spelling spell);

/// The same for the setting `key` of a block withShellLine().
QString shellLineOf(const Settings &step, const QString &key, Spelling spell);

/// A finite number in decimal, or text as it is. Throws for anything else.
QString plainSpelling(const Value &value, QStringView before = {});

} // namespace pinwatch::devices
