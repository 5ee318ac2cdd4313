// Copied steps are a suite as text; see fragmentOf().

#pragma once

#include "suite/suite.h"

namespace pinwatch {

class Document;

void copyToClipboard(const Suite &fragment, const Document &document);
/// With its paths made to fit the document. Throws if the clipboard holds no steps.
Suite fragmentInClipboard(const Document &document);

} // namespace pinwatch
