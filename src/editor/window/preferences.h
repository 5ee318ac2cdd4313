// The choices that hold for every window, and are remembered.

#pragma once

class QMenu;

namespace pinwatch {

/// Installs the translations and colours that the user has chosen. Call it before the catalog is made.
void applyPreferences();

/// Adds the submenus for colours and language.
void addPreferenceMenus(QMenu &menu);

} // namespace pinwatch
