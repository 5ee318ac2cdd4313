#pragma once

#include "editor/operator/operator_setup.h"
#include "runner/run_options.h"
#include "suite/suite_file.h"

namespace pinwatch {

/// The suite of a station, with its libraries, limits and station file, as they were at one moment.
class LineSuite {
public:
    /// Throws if it has errors, or does not go with the setup.
    LineSuite(const OperatorSetup &setup, const Catalog &catalog);

    const Suite &suite() const { return *m_loaded.suite; }
    /// The names of the files that were different then.
    QStringList filesChangedSince(const LineSuite &earlier) const;

    /// Why this is no serial number; empty if it is one.
    QString objectionTo(const QString &serial) const;

    struct Test {
        Suite suite;
        RunOptions options;
    };
    /// Throws if the unit's reports could not be written.
    Test testOf(const QString &serial) const;

private:
    OperatorSetup m_setup;
    LoadedSuite m_loaded;
    RunOptions m_options;
};

} // namespace pinwatch
