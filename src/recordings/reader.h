// The one way into a measurement file, for the reading block, a case's signals, `inspect` and the import preview.

#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "core/interrupt.h"

#include <functional>
#include <memory>
#include <vector>

namespace pinwatch {

struct SignalInfo {
    QString name;
    QString unit;
};

/// A stretch of a recording: for each row its time and one cell per selected signal. A nil cell is no sample.
struct Rows {
    std::vector<double> times;
    std::vector<Value> cells; ///< Row by row
};

/// An open recording. Whatever is wrong with the file is thrown as an Error that names the file, the place and the
/// cause.
class Reader {
public:
    virtual ~Reader() = default;

    virtual QList<SignalInfo> signals() const = 0;

    /// Chooses the signals to parse, by their index in signals(). Called once, before read().
    virtual void select(const std::vector<int> &indices) = 0;

    /// Replaces `rows` with the next ones, at least one; false at the end.
    virtual bool read(Rows &rows) = 0;

    /// Warnings and notices. The list is complete once read() has returned false.
    virtual Diagnostics remarks() const = 0;
};

/// What a reader is registered with. `options` has the settings of its description, with defaults filled in.
using ReaderMaker =
    std::function<std::unique_ptr<Reader>(const QString &path, const Settings &options, const Checkpoint &checkpoint)>;

} // namespace pinwatch
