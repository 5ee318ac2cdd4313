#pragma once

#include "editor/forms/property_page.h"
#include "suite/path.h"

namespace pinwatch {

class RunSession;

/// The page for the step, probe, note or diagram that the path leads to or into; null for any other path.
PropertyPage *makeDiagramPage(Document &document, const RunSession &session, const SuitePath &path);

/// The page for the suite as a whole.
PropertyPage *makeSuitePage(Document &document);

} // namespace pinwatch
