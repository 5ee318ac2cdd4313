// Running suites in tests: in this process, or through the real pinwatch-cli.

#pragma once

#include "runner/runner.h"
#include "runner/standard_catalog.h"
#include "suite/suite_file.h"
#include "support/values.h"

#include <QProcess>

namespace pinwatch {

inline char *toString(Verdict verdict)
{
    return QTest::toString(verdictName(verdict));
}

namespace test {

inline const Catalog &catalog()
{
    static const Catalog standard = standardCatalog();
    return standard;
}

/// `yaml` is a suite without its first line. A mistake in it is the test's own, and ends the program.
inline Suite suiteOf(const QString &yaml)
{
    const LoadedSuite loaded = parseSuite("pinwatch: 1\n" + yaml.toUtf8(), "test", catalog());
    for (const Diagnostic &diagnostic : loaded.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            qFatal("%s\nin:\n%s", qPrintable(diagnostic.toString()), qPrintable(yaml));
    }
    return *loaded.suite;
}

inline RunResult run(const Suite &suite, const RunOptions &options = {}, const QList<RunListener *> &listeners = {})
{
    RunControl control;
    return runSuite(suite, catalog(), options, control, listeners);
}

/// Runs a diagram on the simulated clock. `steps` and `probes` are the insides of their YAML mappings.
inline CaseResult runDiagram(const QString &steps, const QString &probes = {}, const RunOptions &options = {})
{
    const QString yaml = "diagrams: {d: {steps: {%1}, probes: {%2}}}\nplan: [{case: c, diagram: d, clock: simulated}]";
    return run(suiteOf(fill(yaml, steps, probes)), options).cases.first();
}

/// What comes out of a pin, as in "[1, 2.5]"; or the case's verdict and message if that is more than SUCCESS.
inline QString valuesAt(const QString &pin, const QString &steps, const RunOptions &options = {})
{
    const CaseResult result = runDiagram(steps, fill("p: {pin: \"%1\", type: collect}", pin), options);
    if (result.verdict > Verdict::Success)
        return verdictName(result.verdict) + ": " + result.message;
    return printString(result.probes.first().collected.value_or(Array()));
}

inline QString programPath(const QString &name = "pinwatch-cli")
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../bin/" + name);
}

/// A file of the checkout, such as "docs/probes.md".
inline QString sourcePath(const QString &name)
{
    return qEnvironmentVariable("PINWATCH_SOURCE_DIR", QDir::currentPath()) + '/' + name;
}

struct Called {
    int exitCode = -1; ///< -1 after a crash or a hang
    QString output;
    QString errors;
};

/// The test's target must depend on pinwatch-cli.
inline Called callProgram(const QStringList &arguments, const QString &folder = {}, const QByteArray &input = {})
{
    constexpr int patience = 120'000;
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(programPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace test
} // namespace pinwatch
