#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace pinwatch {

class Document;

/// Opens the station file at `path` in a dialog, or begins it with the devices of the suite in `document`. `saved` is
/// called once it has been written.
void editStation(QWidget &window, const Document &document, const QString &path, const std::function<void()> &saved);

} // namespace pinwatch
