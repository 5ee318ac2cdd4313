// Values as text, the way Pharo prints them.

#pragma once

#include "smalltalk/machine.h"

namespace pinwatch::smalltalk {

/// printString.
QString printed(Machine &machine, const Value &value);
/// asString: strings, symbols and characters as they are, the rest printed.
QString displayed(Machine &machine, const Value &value);
/// printString cut to a length that suits a message, quickly.
QString brief(Machine &machine, const Value &value);
/// An integer or fraction in a base from 2 to 36.
QString printedInBase(Machine &machine, const Value &number, int base);

} // namespace pinwatch::smalltalk
