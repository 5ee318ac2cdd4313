#pragma once

#include <QStringList>

namespace pinwatch {

/// A probe, trace step or case that names a requirement.
struct Cover {
    QString name;
    QStringList path;     ///< Where it is in the suite, as in a Diagnostic
    QStringList casePath; ///< Of the case that it is, or is in. Empty for a probe on a pin
    bool operator==(const Cover &) const = default;
};

struct Requirement {
    QString id;
    QString text;
    QList<Cover> covers;
    bool operator==(const Requirement &) const = default;
};

} // namespace pinwatch
