#pragma once

#include "mdf/structure.h"

namespace pinwatch::mdf {

struct Signal {
    QString name; ///< No other signal of the file has it
    const Group *group = nullptr;
    const Channel *channel = nullptr;
    /// A sentence on what it, or its time, needs that this reader lacks; empty if it can be read.
    QString unsupported;
};

/// All channels but the masters. `chosenGroup` is nil, or the name or number of the group whose channels hide others
/// of the same name.
std::vector<Signal> listSignals(const File &file, const Structure &structure, const Value &chosenGroup);

} // namespace pinwatch::mdf
