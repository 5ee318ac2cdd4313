#pragma once

class QWidget;

namespace pinwatch {

class Document;

/// The page of the Limits dialog for the file that the suite names under `limits`.
QWidget *makeLimitsSheetPage(Document &document);

} // namespace pinwatch
