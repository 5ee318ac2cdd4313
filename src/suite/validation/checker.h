#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/limit_tables.h"

#include <QSet>

namespace pinwatch::validation {

/// Gathers the findings, and makes the checks that every part of a suite needs.
class Checker {
public:
    Checker(const Suite &suite, const Catalog &catalog);

    const Suite &suite;
    const Catalog &catalog;
    /// Which of them are in force depends on the case, so here any that is declared somewhere will do.
    const QStringList variables;
    const QStringList selectors;
    const LimitTables limits;
    Diagnostics found;

    void error(const SuitePath &path, const QString &message) { found.append({Severity::Error, message, path.keys()}); }
    void warn(const SuitePath &path, const QString &message)
    {
        found.append({Severity::Warning, message, path.keys()});
    }
    /// `pattern` has %1 for the name. The nearest of the candidates is suggested.
    void unknown(const SuitePath &path, const QString &pattern, const QString &name, const QStringList &candidates);

    void checkName(const SuitePath &path, const QString &name);
    void checkVariableUse(const SuitePath &path, const Value &value);
    /// Unknown keys, wrong types, and references to what does not exist. `otherKeys` are only there to be suggested.
    void checkSettings(const SuitePath &path, const Settings &settings, const Parameters &parameters,
                       const QStringList &otherKeys = {});
    void checkRequired(const SuitePath &path, const Settings &settings, const Parameters &parameters);
    void checkConflict(const SuitePath &path, const Settings &settings, const Description &description);
    /// Code that may read `names` and the variables. Code that is itself a variable is checked when it is run.
    void checkCode(const SuitePath &path, const Value &code, const QStringList &names);
    /// All of a probe but its pin. `keys` are those of keysOfProbe() or keysOfTraceStep().
    void checkProbe(const SuitePath &path, const QString &type, const Settings &settings, const Parameters &keys);
    /// Those that all probes have. The answer is whether the probe checks.
    bool checkProbeKeys(const SuitePath &path, const Settings &settings);
    void warnOfUnlearned(const SuitePath &path, const QStringList &unlearned);

private:
    void checkSetting(const SuitePath &path, const Value &value, const Parameter &parameter);
    void checkReference(const SuitePath &path, const QString &name, Type type);

    const QSet<QString> m_variableSet;
};

/// The suite's libraries, tables of limits and station.
void checkLinks(Checker &checker);
void checkDiagrams(Checker &checker);
void checkPlan(Checker &checker);
/// Variables that nothing reads, and probes that no case runs. It comes last.
void checkUse(Checker &checker);
/// The signals and the analysis of one case.
void checkAnalysis(Checker &checker, const SuitePath &path, const PlanItem &item);

} // namespace pinwatch::validation
