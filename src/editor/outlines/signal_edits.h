// Edits of the signals that a case reads from files.

#pragma once

#include "suite/path.h"

#include <QWidget>

namespace pinwatch {

class Document;

/// Adds the signals that the user ticks in the recording's preview. It is read as the suite reads it already.
void importSignals(QWidget &parent, Document &document, const SuitePath &casePath, const QString &file);
/// Asks for the recording first, unless the case reads just one.
void importSignals(QWidget &parent, Document &document, const SuitePath &casePath);

} // namespace pinwatch
