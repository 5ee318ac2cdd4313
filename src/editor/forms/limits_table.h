#pragma once

class QWidget;

namespace pinwatch {

class Document;

/// Opens the table of all limits over the window, or brings it to the front.
void showLimitsTable(QWidget &window, Document &document);

} // namespace pinwatch
