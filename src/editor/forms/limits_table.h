#pragma once

class QWidget;

namespace pinwatch {

class Document;
class SuitePath;

/// Opens the table of all limits over the window, or brings it to the front.
void showLimitsTable(QWidget &window, Document &document);
/// The same, at a probe's row in the suite's table by variant.
void showLimitsByVariant(QWidget &window, Document &document, const SuitePath &probe);

} // namespace pinwatch
