#pragma once

#include <QCoreApplication>

namespace pinwatch {

/// The one translation context: write Tr::tr("...") for whatever the editor shows. Result texts and error messages of
/// a run are matched by assertions, so those are never translated.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Pinwatch)
};

} // namespace pinwatch
