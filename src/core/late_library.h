#pragma once

#include "core/machine_fault.h"

#include <QLibrary>

namespace pinwatch {

/// A shared library that few runs need. Linking it would load it, and all that it needs, at every start.
class LateLibrary {
public:
    /// Throws if it is not installed. It is never unloaded.
    explicit LateLibrary(const QString &soname) : m_library(soname)
    {
        if (!m_library.load())
            throw MachineFault("a library that this needs is missing: %1", m_library.errorString());
    }

    template <class Function> Function *find(const char *name)
    {
        const QFunctionPointer function = m_library.resolve(name);
        if (!function)
            throw MachineFault("the library %1 lacks the function %2", m_library.fileName(), QString(name));
        return reinterpret_cast<Function *>(function);
    }

private:
    QLibrary m_library;
};

/// The one instance of a class derived from LateLibrary.
template <class Library> const Library &lateLibrary()
{
    static const Library library;
    return library;
}

} // namespace pinwatch

/// A member of a class derived from LateLibrary, with the type that the library's header gives the function.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define PINWATCH_LATE_FUNCTION(member, function) decltype(&function) const member = find<decltype(function)>(#function)
