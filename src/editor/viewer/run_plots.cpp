#include "editor/viewer/run_plots.h"

#include "core/text.h"
#include "editor/document/document.h"
#include "editor/plots/case_plots.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"

namespace pinwatch {
namespace {

const CaseResult *listedCase(const RunSession &run)
{
    return run.caseWithIndex(run.signalSession().shownCase().value_or(-1));
}

/// A signal that is no probe's stands for itself.
QString pinKeyOf(const QString &name, const Suite &suite)
{
    for (const Diagram &diagram : suite.diagrams) {
        if (const Probe *probe = named(diagram.probes, name))
            return diagram.name + '\n' + probe->pin.toString();
    }
    return name;
}

/// Long ones are compared only at their extremes and at some places, since the window waits for it.
bool haveSameSamples(const Series &one, const Series &other)
{
    constexpr qint64 longestComparedWhole = 20'000;
    if (one.size() != other.size() || one.isEmpty() || one.extremes().lowest.height != other.extremes().lowest.height ||
        one.extremes().highest.height != other.extremes().highest.height)
        return false;
    SeriesCursor first(one);
    SeriesCursor second(other);
    const qint64 stride = one.size() <= longestComparedWhole ? 1 : one.size() / 64;
    for (qint64 index = 0; index < one.size(); index += stride) {
        if (first[index].time != second[index].time || first[index].value != second[index].value)
            return false;
    }
    return true;
}

void addLimitsOfSamePin(Plot &plot, const JudgedProbe &probe, double shift, const Document &document,
                        const RunSession &run)
{
    const QString pin = pinKeyOf(probe.name, run.ranSuite());
    for (const JudgedProbe &other : listedCase(run)->probes) {
        if (&other == &probe || !other.band || other.unit != probe.unit || pinKeyOf(other.name, run.ranSuite()) != pin)
            continue;
        std::optional<Band> band =
            plotsOf(run.probePath(other.name), *listedCase(run), run, document).value(0).figure.band;
        if (!band)
            continue;
        for (double &time : band->times)
            time += shift;
        plot.otherBands.append(*band);
    }
}

} // namespace

const JudgedProbe *listedProbe(const RunSession &run, const QString &name)
{
    const CaseResult *result = listedCase(run);
    return result ? named(result->probes, name) : nullptr;
}

QString selectedFailure(const Document &document, const RunSession &run)
{
    const JudgedProbe *probe = listedProbe(run, run.pathInRun(document.selection().value(0)).nameOf(PartKind::Probe));
    return probe && probe->verdict > Verdict::Success && !probe->samples.isEmpty() ? probe->name : QString();
}

QStringList tellingSignals(QStringList names, const QString &first, const Document &document, const RunSession &run)
{
    std::ranges::stable_sort(names, std::greater(), [&](const QString &name) {
        const JudgedProbe *probe = listedProbe(run, name);
        return std::tuple(name == first, std::max(probe ? probe->verdict : Verdict::None, Verdict::Success),
                          probe && probe->band);
    });
    QSet<QString> pins;
    QStringList telling;
    for (const QString &name : std::as_const(names)) {
        if (const QString pin = pinKeyOf(name, document.suite()); !pins.contains(pin)) {
            pins.insert(pin);
            telling.append(name);
        }
    }
    return telling;
}

bool repeatsInRun(const ViewedSignal &ofFile, const QString &name, const RunSession &run)
{
    const JudgedProbe *probe = listedProbe(run, name);
    return probe && probe->unit == ofFile.unit && pinKeyOf(name, run.ranSuite()).endsWith(ofFile.name) &&
           haveSameSamples(probe->samples, ofFile.samples);
}

QString failureOn(const ViewedSignal &ofFile, const RunSession &run)
{
    const CaseResult *result = listedCase(run);
    if (!result)
        return {};
    const JudgedProbe *worst = nullptr;
    for (const JudgedProbe &probe : result->probes) {
        if (probe.verdict > (worst ? worst->verdict : Verdict::Success) && repeatsInRun(ofFile, probe.name, run))
            worst = &probe;
    }
    return worst ? worst->name : QString();
}

bool hasEndedInError(const SuitePath &traceStep, const RunSession &run)
{
    const CaseResult *result = listedCase(run);
    return result && plotsOfTraceStep(run.pathInRun(traceStep).keys(), *result).value(0).verdict == Verdict::Error;
}

void addFindings(Plot &plot, const QString &probe, double shift, const Document &document, const RunSession &run)
{
    if (!listedProbe(run, probe))
        return;
    Plot judged = plotsOf(run.probePath(probe), *listedCase(run), run, document).value(0);
    if (judged.isNumbered != plot.isNumbered)
        return;
    if (judged.isNumbered)
        shift = 0;
    if (judged.figure.band) {
        for (double &time : judged.figure.band->times)
            time += shift;
        plot.figure.band = judged.figure.band;
        plot.probePath = judged.probePath;
    }
    plot.otherBands.clear();
    if (!judged.isNumbered)
        addLimitsOfSamePin(plot, *listedProbe(run, probe), shift, document, run);
    for (Mark &mark : judged.figure.marks)
        mark.time += shift;
    plot.figure.marks = judged.figure.marks;
    if (shift == 0)
        plot.violating = judged.violating;
    else
        judged.violating.forEach([&](const Sample &each) { plot.violating.append(each.time + shift, each.value); });
    plot.isStale = judged.isStale;
    if (plot.remark.isEmpty())
        plot.remark = judged.remark;
    const bool isError = judged.verdict == Verdict::Error;
    if (isError && plot.remark.isEmpty())
        plot.remark = shortened(listedProbe(run, probe)->message.simplified(), 80);
    // Beside other curves it would seem to be their verdict too. But an error has no marks that would tell of it.
    if (plot.figure.curves.size() == 1 || isError)
        plot.verdict = judged.verdict;
}

} // namespace pinwatch
