#pragma once

class QLabel;
class QWidget;

namespace pinwatch {

class Document;
class RunSession;

/// Stands above verdicts, and says which variant's limits they were judged by. It is hidden if there are no variants.
QLabel *makeVariantHeading(const Document &document, const RunSession &session, QWidget *parent);

} // namespace pinwatch
