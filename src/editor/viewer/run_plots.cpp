#include "editor/viewer/run_plots.h"

#include "editor/document/document.h"
#include "editor/plots/case_plots.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"

namespace pinwatch {
namespace {

const CaseResult *listedCase(const RunSession &run)
{
    const auto found = run.cases().constFind(run.signalSession().shownCase().value_or(-1));
    return found == run.cases().cend() ? nullptr : &*found;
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
    // Beside other curves it would seem to be their verdict too.
    if (plot.figure.curves.size() == 1)
        plot.verdict = judged.verdict;
}

} // namespace pinwatch
