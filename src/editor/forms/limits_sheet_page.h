#pragma once

class QWidget;

namespace pinwatch {

class Document;
class SuitePath;

/// The page of the Limits dialog for the file that the suite names under `limits`.
QWidget *makeLimitsSheetPage(Document &document);
/// Puts the keyboard on the probe's first limit, in the row that is in force if there is one.
void showProbeInSheetPage(QWidget &page, const SuitePath &probe);

} // namespace pinwatch
