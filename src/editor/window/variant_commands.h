#pragma once

class QMenu;
class QToolBar;

namespace pinwatch {

class Document;

/// A button that names the variant in force and offers the others. It shows only for a suite that has variants.
void addVariantCommands(Document &document, QMenu &menu, QToolBar &toolBar);

} // namespace pinwatch
