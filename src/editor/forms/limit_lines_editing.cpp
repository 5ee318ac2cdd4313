// The dialog for limit lines, on a check that the suite has already.

#include "editor/forms/limit_lines_dialog.h"

#include "core/doubles.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/plots/case_plots.h"
#include "editor/session/run_session.h"
#include "editor/session/worst_cases.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

bool isMaskedStep(const Document &document, const SuitePath &path)
{
    const auto *step = planPart<TraceStep>(document.suite().plan, path);
    return step && findParameter(kindOf(*step, document.catalog()).parameters, "mask");
}

/// Nothing unless it is an envelope of straight lines, as opposed to one of slices.
std::optional<Settings> envelopeAt(const Document &document, const SuitePath &path)
{
    for (const ProbeSite &probe : allProbes(document.suite(), document.catalog())) {
        const Settings &settings = probe.settings;
        if (probe.path == path && probe.type == "envelope" &&
            settings["lower"].array().size() <= settings["times"].array().size())
            return settings;
    }
    return std::nullopt;
}

QString cellOfLimit(const Value &value)
{
    return value.isNil() || value.isNonFinite() ? QString() : displayString(value);
}

/// Of the case in which the check did worst, without its limits and findings.
Plot latestCurveOf(const SuitePath &path, const Document &document, const RunSession *run)
{
    const SuitePath ran = run ? run->pathInRun(path) : SuitePath();
    const CaseResult *result = run ? worstCaseOf(ran, *run) : nullptr;
    const Figure figure = result ? plotsOf(ran, *result, *run, document).value(0).figure : Figure();
    if (figure.curves.isEmpty() || figure.curves.first().samples.isEmpty())
        return {};
    return {.figure = {.title = figure.title,
                       .curves = {figure.curves.first()},
                       .shades = figure.shades,
                       .axisLabel = figure.axisLabel}};
}

LimitLinesDialog::Subject subjectOfMask(const Value &mask, Plot plot)
{
    LimitLinesDialog::Subject subject{.isMask = true};
    bool allHaveUnits = true;
    for (const Value &point : mask.array()) {
        const Array &pair = point.array();
        const Value amplitude = pair.size() < 2 ? Value() : pair[1];
        subject.cells.append({cellOfLimit(pair.empty() ? point : pair[0]), QString(), cellOfLimit(amplitude)});
        const std::optional<Quantity> quantity = quantityIn(amplitude);
        allHaveUnits = allHaveUnits && quantity;
        subject.unit = allHaveUnits ? quantity->unit : QString();
    }
    // What could not be measured has the signal itself for a plot.
    if (!plot.figure.axisLabel.isEmpty()) {
        subject.unit = plot.figure.curves.first().unit;
        subject.span = {0, plot.figure.curves.first().samples.extremes().end};
        subject.background = std::move(plot);
    }
    return subject;
}

LimitLinesDialog::Subject subjectOfEnvelope(const Settings &settings, Plot plot)
{
    LimitLinesDialog::Subject subject{.unit = settings["unit"].text()};
    const auto cellOf = [&](const char *key, std::size_t index) {
        return index < settings[key].array().size() ? cellOfLimit(settings[key].array()[index]) : QString();
    };
    for (std::size_t index = 0; index < settings["times"].array().size(); ++index)
        subject.cells.append({cellOf("times", index), cellOf("lower", index), cellOf("upper", index)});
    const Curve curve = plot.figure.curves.value(0);
    if (curve.samples.isEmpty() || settings["stretch"].isTrue() || !plot.figure.axisLabel.isEmpty() ||
        (!subject.unit.isEmpty() && subject.unit != curve.unit))
        return subject;
    // In a trigger, the lines are drawn over its first range.
    const Extremes all = curve.samples.extremes();
    const Shade range = plot.figure.shades.value(0, {all.begin, all.end});
    plot.figure.shades.clear();
    plot.styles = {{.shift = -range.from}};
    subject.unit = curve.unit;
    // Lines that are there keep their length, even if the latest run had a wrong one.
    const Array &times = settings["times"].array();
    const double length = roundedToDigits(range.to - range.from, 9);
    subject.span = {0, times.empty() ? length : times.back().isNumber() ? times.back().toDouble() : 0};
    subject.background = std::move(plot);
    return subject;
}

} // namespace

bool hasLimitLines(const Document &document, const SuitePath &path)
{
    return isMaskedStep(document, path) || envelopeAt(document, path);
}

void editLimitLines(QWidget &parent, Document &document, const RunSession *run, const SuitePath &path,
                    const Curve &onView)
{
    if (!hasLimitLines(document, path))
        return;
    const bool isMask = isMaskedStep(document, path);
    const Plot plot =
        onView.samples.isEmpty() ? latestCurveOf(path, document, run) : Plot{.figure = {.curves = {onView}}};
    auto *dialog = new LimitLinesDialog(
        isMask ? subjectOfMask(planPart<TraceStep>(document.suite().plan, path)->settings["mask"], plot)
               : subjectOfEnvelope(*envelopeAt(document, path), plot),
        parent.window());
    QObject::connect(dialog, &QDialog::accepted, &document, [&document, dialog, path, isMask] {
        document.edit(fill(Tr::tr("Change %1"), dialog->windowTitle()), [&](Suite &suite) {
            Settings *settings = isMask ? &changeablePart<TraceStep>(suite.plan, path)->settings
                                        : probeSettingsAt(suite, document.catalog(), path);
            for (const auto &[name, value] : dialog->settings())
                settings->set(name, value);
            settings->remove("learned");
        });
    });
    dialog->open();
}

} // namespace pinwatch
