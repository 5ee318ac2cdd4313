// Edits of the signals that a case reads from files.

#pragma once

#include "suite/path.h"

#include <QWidget>

namespace pinwatch {

class Document;

/// Adds the signals that the user ticks in the recording's preview.
void importSignals(QWidget &parent, Document &document, const SuitePath &casePath, const QString &file);

} // namespace pinwatch
