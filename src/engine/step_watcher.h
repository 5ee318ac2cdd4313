#pragma once

#include "recordings/value_tables.h"
#include "suite/suite.h"

#include <functional>

namespace pinwatch {

/// An EngineHost that also is this hears which steps really run, and with what.
class StepWatcher {
public:
    virtual ~StepWatcher() = default;
    /// Before the step's first firing, once for each step that runs its diagram. `settings` are resolved.
    virtual void seeStep(const Step &step, const Settings &settings, const Settings &variables) = 0;
    /// For each pin of a step that reads a recording, for each file.
    virtual void seeTable(const Step &step, const QString &pin, const ValueTable &table) = 0;
};

/// A further base of a Block that reads recordings. A block does not know in which diagram it is, so the engine sets
/// this.
struct TableSource {
    virtual ~TableSource() = default;
    std::function<void(const QString &pin, const ValueTable &table)> tellOfTable;
};

} // namespace pinwatch
