#include "editor/viewer/plot_layout.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/plots/plot_painter.h"
#include "editor/session/run_session.h"
#include "editor/viewer/check_this.h"
#include "editor/viewer/run_plots.h"
#include "presentation/sentences.h"

namespace pinwatch {
namespace {

constexpr qsizetype signalsAtAGlance = 4;

/// Curves share an axis if they agree in this.
std::pair<QString, bool> axisOf(const ShownCurve &curve)
{
    return {curve.signal.unit, curve.style.isOnSecondAxis};
}

bool sharesPlot(const QList<ShownCurve> &others, const ShownCurve &curve)
{
    const ShownCurve &first = others.first();
    if (first.signal.isDiscrete() || curve.signal.isDiscrete()) {
        return first.name == curve.name && first.signal.isDiscrete() == curve.signal.isDiscrete() &&
               first.signal.isText() == curve.signal.isText();
    }
    const auto isElsewhere = [&](const ShownCurve &other) {
        return axisOf(other) != axisOf(first) && axisOf(other) != axisOf(curve);
    };
    return axisOf(curve) == axisOf(first) || std::ranges::none_of(others, isElsewhere);
}

} // namespace

PlotLayout::PlotLayout(Document &document, RunSession &run)
    : m_document(document), m_run(run), m_session(run.signalSession())
{
    const SignalSession &session = m_session;
    connect(&document, &Document::selectionChanged, this, [this] {
        m_showsFailure = true;
        refresh();
    });
    connect(&run, &RunSession::cleared, this, [this] { m_showsFailure = true; });
    connect(&session, &SignalSession::changed, this, &PlotLayout::refresh);
    connect(&session, &SignalSession::cursorsChanged, this, [this] {
        if (!m_pairings.isEmpty())
            refresh();
    });
    connect(&document, &Document::replaced, this, [this] { m_hasChosen = false; });
}

QString PlotLayout::failureOnView() const
{
    const bool listsRun = !m_session.sources().isEmpty() && m_session.sources().last().isRun();
    return m_showsFailure && listsRun ? selectedFailure(m_document, m_run) : QString();
}

QStringList PlotLayout::glanceAt(const SignalSource &source) const
{
    QStringList names;
    for (const ViewedSignal &signal : source.signals) {
        if (!signal.samples.isEmpty())
            names.append(signal.name);
    }
    return source.isRun() ? tellingSignals(names, failureOnView(), m_document, m_run) : names;
}

QList<ArrangedPlot> PlotLayout::arrangedPlots() const
{
    QList<ArrangedPlot> plots = m_session.arrangement().plots;
    QStringList onView = chosenSignals();
    for (const SignalSource &source : m_session.sources()) {
        const bool isNew = source.isRun() ? !m_hasChosen && plots.isEmpty()
                                          : !m_pathsAtChoice.contains(m_session.file(source.file).path());
        const auto isInSource = [&](const QString &name) { return m_session.signalIn(source, name) != nullptr; };
        if (!isNew || source.isHidden || (source.isReference && !plots.isEmpty()) ||
            std::ranges::any_of(onView, isInSource))
            continue;
        const qsizetype most = plots.size() + (plots.isEmpty() ? signalsAtAGlance : 1);
        for (const QString &name : glanceAt(source).mid(0, most - plots.size())) {
            plots.append({{name}});
            onView.append(name);
        }
    }
    if (const QString failure = failureOnView();
        !failure.isEmpty() && !onView.contains(failure) && !isShownByFile(failure, onView))
        plots.prepend({{failure}});
    return plots;
}

bool PlotLayout::isShownByFile(const QString &probe, const QStringList &names) const
{
    return std::ranges::any_of(m_session.sources(), [&](const SignalSource &source) {
        return !source.isRun() && !source.isHidden && std::ranges::any_of(names, [&](const QString &name) {
            const ViewedSignal *signal = m_session.signalIn(source, name);
            return signal && !signal->isDiscrete() && repeatsInRun(*signal, probe, m_run);
        });
    });
}

QStringList PlotLayout::paths() const
{
    QStringList all;
    for (qsizetype index = 0; index < m_session.arrangement().files.size(); ++index)
        all.append(m_session.file(index).path());
    return all;
}

void PlotLayout::endGlance()
{
    m_hasChosen = true;
    m_pathsAtChoice = paths();
}

QStringList PlotLayout::chosenSignals() const
{
    QStringList names;
    for (const ArrangedPlot &plot : m_session.arrangement().plots)
        names += plot.signals;
    return names;
}

void PlotLayout::edit(const QString &text, const std::function<void(QList<ArrangedPlot> &)> &change)
{
    QList<ArrangedPlot> plots = arrangedPlots();
    change(plots);
    for (ArrangedPlot &plot : plots)
        plot.onRight.removeIf([&](const QString &name) { return !plot.signals.contains(name); });
    plots.removeIf([](const ArrangedPlot &plot) { return plot.signals.isEmpty(); });
    endGlance();
    m_showsFailure = false;
    if (plots == m_session.arrangement().plots)
        refresh();
    else
        m_session.arrange(text, [&](Arrangement &arrangement) { arrangement.plots = plots; });
}

void PlotLayout::add(const QStringList &names)
{
    endGlance();
    m_showsFailure = false;
    edit(Tr::tr("Plot %n Signal(s)", nullptr, int(names.size())), [&](QList<ArrangedPlot> &plots) {
        const QStringList chosen = chosenSignals();
        for (const QString &name : names) {
            if (!chosen.contains(name))
                plots.append({{name}});
        }
    });
}

void PlotLayout::remove(const QStringList &names, std::optional<qsizetype> arranged)
{
    edit(Tr::tr("Remove from the Plots"), [&](QList<ArrangedPlot> &plots) {
        for (qsizetype index = 0; index < plots.size(); ++index) {
            if (!arranged || index == *arranged)
                plots[index].signals.removeIf([&](const QString &name) { return names.contains(name); });
        }
    });
}

void PlotLayout::overlay(const QStringList &names, qsizetype arranged)
{
    edit(Tr::tr("Overlay"), [&](QList<ArrangedPlot> &plots) {
        if (arranged < plots.size()) {
            plots[arranged].signals += names;
            plots[arranged].signals.removeDuplicates();
        }
    });
}

void PlotLayout::setAgainst(qsizetype arranged, const QString &name)
{
    edit(Tr::tr("Change the Horizontal Axis"), [&](QList<ArrangedPlot> &plots) {
        if (arranged < plots.size())
            plots[arranged].against = name;
    });
}

void PlotLayout::setOnRight(qsizetype arranged, const QString &name, bool isOnRight)
{
    edit(Tr::tr("Change the Axis"), [&](QList<ArrangedPlot> &plots) {
        if (arranged >= plots.size())
            return;
        plots[arranged].onRight.removeAll(name);
        if (isOnRight)
            plots[arranged].onRight.append(name);
    });
}

void PlotLayout::move(qsizetype arranged, qsizetype places)
{
    edit(Tr::tr("Move Plot"), [&](QList<ArrangedPlot> &plots) {
        if (arranged < plots.size())
            plots.move(arranged, std::clamp<qsizetype>(arranged + places, 0, plots.size() - 1));
    });
}

void PlotLayout::refresh()
{
    if (!m_hasChosen && !m_session.arrangement().plots.isEmpty())
        endGlance();
    m_pathsAtChoice.removeIf([open = paths()](const QString &path) { return !open.contains(path); });
    m_plots.clear();
    m_pairings.clear();
    const QList<ArrangedPlot> arranged = arrangedPlots();
    for (qsizetype index = 0; index < arranged.size(); ++index) {
        QList<ShownCurve> curves;
        for (const QString &name : arranged[index].signals)
            curves += curvesOf(name);
        for (ShownCurve &curve : curves)
            curve.style.isOnSecondAxis = arranged[index].onRight.contains(curve.name);
        std::ranges::stable_partition(curves, [](const ShownCurve &curve) { return !curve.style.isOnSecondAxis; });
        std::ranges::stable_partition(curves, [](const ShownCurve &curve) { return !curve.style.isReference; });
        if (curves.isEmpty()) {
            const Plot empty{.figure = {.title = arranged[index].signals.join(", ")},
                             .remark = Tr::tr("not in the files on view, nor in the latest run"),
                             .isLane = true};
            m_plots.append({index, {}, empty});
        } else if (arranged[index].against.isEmpty()) {
            addOverTime(index, curves);
        } else {
            addAgainst(index, curves, arranged[index].against);
        }
    }
    pairUp();
    Q_EMIT changed();
}

QList<ShownCurve> PlotLayout::curvesOf(const QString &name) const
{
    QList<ShownCurve> curves;
    const QList<SignalSource> &sources = m_session.sources();
    const bool areSeveral = std::ranges::count(sources, false, &SignalSource::isHidden) > 1;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        const SignalSource &source = sources[index];
        const ViewedSignal *signal = source.isHidden ? nullptr : m_session.signalIn(source, name);
        if (!signal || (source.isRun() && isShownByFile(name, {name})))
            continue;
        const CurveStyle style{.drawing = signal->isBits ? CurveStyle::Drawing::Bits : CurveStyle::Drawing::Plain,
                               .shift = source.shift,
                               .isReference = source.isReference && areSeveral,
                               .origin = source.serial};
        curves.append({name, areSeveral ? name + curveNameSeparator + source.label : name, *signal, index, style});
    }
    return curves;
}

Plot PlotLayout::plotOf(const QList<ShownCurve> &curves) const
{
    Plot plot;
    const ShownCurve &first = curves.first();
    if (std::ranges::count(curves, first.name, &ShownCurve::name) == curves.size())
        plot.figure.title = curves.size() == 1 ? first.label : first.name;
    for (const ShownCurve &curve : curves) {
        plot.figure.curves.append({curve.label, curve.signal.unit, curve.signal.samples});
        plot.styles.append(curve.style);
        plot.styles.last().isOnSecondAxis = axisOf(curve) != axisOf(first) && !first.signal.isDiscrete();
        if (!curve.signal.isWhole && !curve.signal.isGrowing)
            plot.remark = Tr::tr("not read to the end");
    }
    return plot;
}

void PlotLayout::addOverTime(qsizetype arranged, const QList<ShownCurve> &curves)
{
    QList<QList<ShownCurve>> groups;
    for (const ShownCurve &curve : curves) {
        const auto group = std::ranges::find_if(groups, [&](const auto &others) { return sharesPlot(others, curve); });
        (group == groups.end() ? groups.emplace_back() : *group).append(curve);
    }
    for (const QList<ShownCurve> &group : std::as_const(groups)) {
        Plot plot = plotOf(group);
        const ShownCurve &first = group.first();
        const SignalSource &source = m_session.sources()[first.source];
        plot.isLane = first.signal.isDiscrete();
        if (source.isRun() && group.size() == 1)
            numberIfTimeless(plot);
        const auto ofRun = std::ranges::find_if(group, [&](const ShownCurve &curve) {
            return m_session.sources()[curve.source].isRun() && axisOf(curve) == axisOf(first);
        });
        if (ofRun != group.end())
            addFindings(plot, ofRun->name, ofRun->style.shift, m_document, m_run);
        else if (!plot.isLane)
            addFailureOfFile(plot, group);
        if (first.signal.isText()) {
            plot.figure.band.reset();
            plot.otherBands.clear();
        }
        if (!plot.isLane && !source.isRun())
            addLimits(plot, first);
        m_plots.append({arranged, group, plot});
    }
}

/// What a run has found in a file is shown on that file's curve.
void PlotLayout::addFailureOfFile(Plot &plot, const QList<ShownCurve> &curves) const
{
    const QString selected = failureOnView();
    for (const ShownCurve &curve : curves) {
        const QString probe = repeatsInRun(curve.signal, selected, m_run) ? selected : failureOn(curve.signal, m_run);
        if (!probe.isEmpty() && axisOf(curve) == axisOf(curves.first()))
            return addFindings(plot, probe, curve.style.shift, m_document, m_run);
    }
}

void PlotLayout::addLimits(Plot &plot, const ShownCurve &curve) const
{
    const QString file = m_session.file(m_session.sources()[curve.source].file).path();
    QList<ProbeLimits> all = limitsOn(m_document, file, curve.signal);
    if (all.isEmpty())
        return;
    plot.marksBreaches = true;
    plot.otherBands.clear();
    for (ProbeLimits &limits : all) {
        if (hasEndedInError(limits.probe, m_run)) {
            plot.verdict = Verdict::Error;
            plot.isStale |= m_run.isStale();
        }
        for (double &time : limits.band.times)
            time += curve.style.shift;
        if (!plot.figure.band) {
            plot.figure.band = limits.band;
            plot.probePath = limits.probe.keys();
        } else if (limits.probe.keys() != plot.probePath) {
            plot.otherBands.append(limits.band);
        }
    }
}

void PlotLayout::addAgainst(qsizetype arranged, const QList<ShownCurve> &curves, const QString &against)
{
    Plot plot = plotOf(curves);
    const std::optional<Span> range = m_session.cursors().range();
    if (range && plot.remark.isEmpty())
        plot.remark = Tr::tr("between A and B");
    std::optional<QString> unit;
    for (qsizetype index = 0; index < curves.size(); ++index) {
        const ShownCurve &curve = curves[index];
        const ViewedSignal *x = m_session.signalIn(m_session.sources()[curve.source], against);
        Pairs pairs;
        if (!x || x->isText() || curve.signal.isText() || x->unit != unit.value_or(x->unit)) {
            plot.remark = fill(Tr::tr("%1 cannot be drawn against it"), curve.label);
        } else if (x->isGrowing || curve.signal.isGrowing) {
            plot.remark = Tr::tr("appears when all is read");
        } else {
            unit = x->unit;
            const double shift = curve.style.shift;
            const Span time = range ? Span{range->from - shift, range->to - shift} : allTime;
            const QString key = fill("%1\n%2\n%3\n%4 %5", curve.style.origin, against, curve.name, time.from, time.to);
            m_pairings.append({key, *x, curve.signal, time});
            pairs = m_pairs.value(key);
        }
        plot.figure.curves[index].samples = pairs.points;
        plot.styles[index].shift = 0;
        plot.styles[index].drawing = pairs.areThinned ? CurveStyle::Drawing::Dots : CurveStyle::Drawing::Path;
    }
    plot.figure.axisLabel = labelWithUnit(against, unit.value_or(QString()));
    m_plots.append({arranged, curves, plot});
}

void PlotLayout::pairUp()
{
    QStringList keys;
    std::ranges::transform(m_pairings, std::back_inserter(keys), &Pairing::key);
    if (std::exchange(m_keysAtWork, keys) == keys)
        return;
    m_pairingJob.start([this, pairings = m_pairings, known = m_pairs](const BackgroundJob::Context &context) {
        QHash<QString, Pairs> all;
        for (const auto &[key, x, y, time] : pairings)
            all.insert(key, known.contains(key) ? known[key] : pairsOf(x, y, time, context.checkpoint));
        context.post([this, all] {
            m_pairs = all;
            refresh();
        });
    });
}

} // namespace pinwatch
