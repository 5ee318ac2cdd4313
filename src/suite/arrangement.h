// What the editor's view of signals shows. A run never reads it, so nothing that is written there is a mistake.

#pragma once

#include "core/value.h"

namespace pinwatch {

struct ViewedFile {
    QString file; ///< A recording or a saved run, as the suite names files
    Settings options;
    bool isHidden = false;
    bool isReference = false;
    bool operator==(const ViewedFile &) const = default;
};

/// Signals go by name, and are drawn from every file that has them.
struct ArrangedPlot {
    QStringList signals;
    QString against;     ///< The signal along the horizontal axis; empty for the time
    QStringList onRight; ///< Those that get the second axis whatever their unit
    bool operator==(const ArrangedPlot &) const = default;
};

struct LineUp {
    enum class By { Start, Clock, Condition };

    By by = By::Start;
    /// The condition: `signal` is ">=", "<=" or "=" to `value`, which is text as the user typed it.
    QString signal;
    QString relation = QStringLiteral(">=");
    QString value;
    bool operator==(const LineUp &) const = default;
};

struct Arrangement {
    QList<ViewedFile> files;
    QList<ArrangedPlot> plots;
    LineUp lineUp;
    bool operator==(const Arrangement &) const = default;

    /// From and to Suite::arrangement.
    static Arrangement from(const Settings &settings);
    Settings toSettings() const;
};

/// Its place under `layout`, where earlier versions pass over it. No diagram can have this name.
inline const QString arrangementLayoutKey = QStringLiteral("(signals)");

} // namespace pinwatch
