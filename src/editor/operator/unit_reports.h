#pragma once

#include "editor/operator/operator_setup.h"
#include "results/results.h"

namespace pinwatch {

/// The files that each unit leaves. None ever takes the place of another.
class UnitReports {
public:
    /// The names of their options.
    static QStringList formats();

    explicit UnitReports(const OperatorSetup &setup) : m_suite(setup.suite), m_reports(setup.reports) {}

    /// Throws unless they could be written now. `known` has values for some of the `declared` variables.
    void check(const Settings &known, const QStringList &declared) const;

    struct Written {
        QString savedRun; ///< Empty if there is none
        QStringList problems;
    };
    /// All that was asked for and can be written.
    Written write(const RunResult &run) const;
    /// For want of --save, among the suite's latest runs, which the editor can open. Answers the file, or throws.
    QString saveForTheEditor(const RunResult &run) const;

private:
    QString m_suite;
    OrderedMap<QString> m_reports;
};

} // namespace pinwatch
