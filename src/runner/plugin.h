// The interface between Pinwatch and a plugin; docs/plugins.md shows how to write one.

#pragma once

#include "core/catalog.h"

#include <QtPlugin>

/// Plugins compile the installed headers into themselves, so the number rises with each release that changes a layout
/// or a virtual function in one of them. A plugin with another number is refused before any of its code runs.
#define PINWATCH_PLUGIN_IID "org.pinwatch.Plugin/1"

namespace pinwatch {

class Plugin {
public:
    virtual ~Plugin() = default;

    /// Adds blocks, probe types, readers and device types to a catalog that is empty and the plugin's own. They are
    /// taken over all or none. It is called at each start of a program, so it only describes, and opens nothing.
    virtual void addTo(Catalog &catalog) const = 0;
};

} // namespace pinwatch

Q_DECLARE_INTERFACE(pinwatch::Plugin, PINWATCH_PLUGIN_IID)
