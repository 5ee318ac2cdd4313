#include "editor/operator/line_suite.h"

#include "blocks/text_search.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/operator/unit_reports.h"
#include "reports/report_paths.h"
#include "runner/overrides.h"
#include "suite/footprint.h"
#include "suite/queries.h"
#include "suite/walk.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

QString firstErrorsOf(const Diagnostics &diagnostics)
{
    constexpr qsizetype mostListed = 3;
    QStringList lines;
    for (const Diagnostic &each : diagnostics) {
        if (each.severity == Severity::Error && lines.size() < mostListed)
            lines.append(each.toString());
    }
    return lines.join('\n');
}

bool setupGivesSerial(const Suite &suite)
{
    bool gives = false;
    walk(suite.plan, [&](const PlanItem &item) {
        const Diagram *setup = named(suite.diagrams, item.options["setup"].text());
        gives = gives || (setup && setup->outputs.contains("serial"));
    });
    return gives;
}

/// A new suite comes with a simulator, which often stays in it unused.
QStringList simulatorsInUse(const Suite &suite, const Catalog &catalog)
{
    QStringList names;
    walk(suite, [&](const Step &step) {
        for (const auto &setting : footprintOf(step, catalog).devices) {
            // One that is named by a variable or a wire can be any.
            const Device *known = named(suite.devices, setting.value.text());
            for (const Device &device : suite.devices) {
                if (device.type == "scpi-simulator" && (!known || known->name == device.name))
                    names.append(device.name);
            }
        }
    });
    names.removeDuplicates();
    return names;
}

/// A number, for a suite that calculates with it, only if it reads back as it was scanned.
Value scannedValue(const Suite &suite, const QString &serial)
{
    const Value value = overrideFromText(suite, "serial", serial);
    return std::isfinite(value.toDouble()) && displayString(value) == serial ? value : Value(serial);
}

} // namespace

LineSuite::LineSuite(const OperatorSetup &setup, const Catalog &catalog)
    : m_setup(setup), m_loaded(loadSuite(setup.suite, catalog, {setup.station}))
{
    if (!m_loaded.suite || hasErrors(m_loaded.diagnostics))
        throw Error(firstErrorsOf(m_loaded.diagnostics));
    if (effectivePlan(suite()).isEmpty())
        throw Error(Tr::tr("the suite has nothing to run"));
    if (!assembled(suite()).variables.contains("serial"))
        m_loaded.suite->variables.append("serial", "");

    m_options = {.suitePath = setup.suite, .suiteText = m_loaded.bytes, .isStrict = setup.isStrict};
    m_options.hashesSources = true;
    if (!setup.store.isServer())
        m_options.reportPaths.append(setup.store.file());
    for (const auto &[name, text] : setup.assignments)
        m_options.overrides.set(name, overrideFromText(suite(), name, text));
    QStringList labels;
    for (const auto &report : setup.reports)
        labels += variablesInPath(report.value);
    m_options.diagnostics = m_loaded.diagnostics + checkOverridesAreUsed(suite(), catalog, m_options, labels);
    checkOverride(suite(), "serial");
    UnitReports(setup).check(settledVariables(suite(), m_options.overrides), declaredVariables(suite()));
    m_simulatedDevices = simulatorsInUse(assembled(suite()), catalog);
    m_variantsToAsk = variantChoices(suite(), catalog);
    m_variantsToAsk.removeIf([&](const VariantChoice &choice) {
        return choice.isFixedByStation || setup.assignments.contains(choice.variable) || choice.values.size() < 2;
    });
}

/// Not as overrides, which would hide a variant that a step reads from the unit.
Suite LineSuite::suiteWith(const OrderedMap<QString> &answers) const
{
    Suite chosen = suite();
    for (const auto &[variable, value] : answers)
        chooseVariant(chosen, variable, value);
    return chosen;
}

QString LineSuite::variantWith(const OrderedMap<QString> &answers) const
{
    return variantAhead(suiteWith(answers), m_options.overrides);
}

QStringList LineSuite::filesChangedSince(const LineSuite &earlier) const
{
    QStringList names;
    if (m_loaded.bytes != earlier.m_loaded.bytes)
        names.append(QFileInfo(m_setup.suite).fileName());
    for (const LinkedFile &file : linkedOf(suite()).files) {
        if (!linkedOf(earlier.suite()).files.contains(file))
            names.append(QFileInfo(file.path).fileName());
    }
    return names;
}

QString LineSuite::objectionTo(const QString &serial) const
{
    using blocks::TextSearch;
    const QString &pattern = suite().serialPattern;
    if (pattern.isEmpty() || TextSearch(pattern, TextSearch::Extent::WholeText).match(serial).hasMatch())
        return {};
    return fill(Tr::tr("This is no serial number for this test. It must match %1"), pattern);
}

LineSuite::Test LineSuite::testOf(const QString &serial, const OrderedMap<QString> &answers) const
{
    Test test{suiteWith(answers), m_options};
    // An override would hide the number that a setup reads from the unit, and with it a wrong label.
    (setupGivesSerial(suite()) ? test.suite.variables : test.options.overrides)
        .set("serial", scannedValue(suite(), serial));
    Settings known = settledVariables(test.suite, test.options.overrides);
    known.set("serial", serial);
    UnitReports(m_setup).check(known, declaredVariables(suite()));
    return test;
}

} // namespace pinwatch
