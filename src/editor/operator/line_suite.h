#pragma once

#include "editor/operator/operator_setup.h"
#include "editor/session/variants.h"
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

    /// The names of those that a step may talk to.
    const QStringList &simulatedDevices() const { return m_simulatedDevices; }

    /// Why this is no serial number; empty if it is one.
    QString objectionTo(const QString &serial) const;

    /// What the operator has to say before a test, since neither the command line nor the station does.
    const QList<VariantChoice> &variantsToAsk() const { return m_variantsToAsk; }
    /// In words. `answers` are by the variables of variantsToAsk().
    QString variantWith(const OrderedMap<QString> &answers) const;

    struct Test {
        Suite suite;
        RunOptions options;
    };
    /// Throws if the unit's reports could not be written.
    Test testOf(const QString &serial, const OrderedMap<QString> &answers) const;

private:
    Suite suiteWith(const OrderedMap<QString> &answers) const;

    OperatorSetup m_setup;
    LoadedSuite m_loaded;
    RunOptions m_options;
    QStringList m_simulatedDevices;
    QList<VariantChoice> m_variantsToAsk;
};

} // namespace pinwatch
