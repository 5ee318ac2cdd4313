#include "editor/session/code_preview.h"

#include "analysis/trial.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "runner/planned_run.h"
#include "suite/plan_parts.h"
#include "suite/trace_steps.h"
#include "suite/walk.h"

#include <algorithm>

namespace pinwatch {
namespace {

QString previewOfCondition(const TrialOutcome &outcome)
{
    if (!outcome.firstFalse)
        return Tr::tr("True all the time.");
    if (!outcome.firstTrue)
        return Tr::tr("Never true.");
    // Rounding must not make "always" or "never" of what is not.
    const double percent = *outcome.trueShare * 100;
    const QString share = percent > 99 ? ">99" : percent < 1 ? "<1" : QString::number(std::lround(percent));
    return fill(Tr::tr("True %1% of the time; first true at %2 s, first false at %3 s."), share, *outcome.firstTrue,
                *outcome.firstFalse);
}

QString previewOfValues(const TrialOutcome &outcome)
{
    if (outcome.lowest > outcome.highest)
        return fill(Tr::tr("Ends with %1."), briefText(outcome.last));
    constexpr int digits = 6;
    const QString lowest = QString::number(outcome.lowest, 'g', digits);
    const QString highest = (QString::number(outcome.highest, 'g', digits) + ' ' + outcome.unit).trimmed();
    const QString range = outcome.lowest == outcome.highest ? fill(Tr::tr("Always %1."), highest)
                                                            : fill(Tr::tr("From %1 to %2."), lowest, highest);
    return outcome.notFinite == 0
               ? range
               : range + ' ' +
                     Tr::tr("%n value(s) not finite.", nullptr, int(std::min<qint64>(outcome.notFinite, INT_MAX)));
}

QString previewOfTexts(const TrialOutcome &outcome)
{
    QStringList quoted;
    for (const QString &text : outcome.texts)
        quoted.append(quoted.size() < TrialOutcome::textsKept ? briefText(text) : QStringLiteral("…"));
    const QString texts = fill(Tr::tr("Texts: %1."), quoted.join(", "));
    return outcome.lowest > outcome.highest ? texts : fill(Tr::tr("%1 Numbers: %2"), texts, previewOfValues(outcome));
}

QString previewText(const TrialOutcome &outcome)
{
    if (!outcome.problem.isEmpty())
        return fill(Tr::tr("No preview: %1"), outcome.problem);
    if (outcome.points == 0)
        return {};
    const QString text = outcome.trueShare         ? previewOfCondition(outcome)
                         : outcome.texts.isEmpty() ? previewOfValues(outcome)
                                                   : previewOfTexts(outcome);
    return outcome.doubt.isEmpty() ? text : text + ' ' + fill(Tr::tr("But %1."), outcome.doubt);
}

/// What the signals depend on.
struct PreviewInput {
    PlanItem item;
    Scope scope;
    QString caseName; ///< Only if the case has several rows
};

/// The step's case as its first row would run, with only the steps that store signals for that step.
PreviewInput previewInputAt(const Suite &suite, const QString &suitePath, const SuitePath &step, const Scope &outer)
{
    PreviewInput input{.scope = outer};
    const SuitePath casePath = innermostItem(suite.plan, step);
    const auto *item = planPart<PlanItem>(suite.plan, casePath);
    if (!item)
        return input;
    input.item.signals = item->signals;
    const QStringList inScope = signalsInScope(*item, suite, step);
    bool isBefore = true;
    walkAt(casePath.list(PartKind::TraceStep), item->analysis, [&](const TraceStep &each, const SuitePath &path) {
        isBefore = isBefore && path != step;
        if (isBefore && inScope.contains(each.settings["store"].text()))
            input.item.analysis.append(each);
    });
    RunOptions options;
    options.suitePath = suitePath;
    const PlannedRun planned(suite, options);
    for (const PlanEntry &entry : planned.entries()) {
        if (entry.planned->path == casePath.keys())
            return {input.item, entry.planned->foreseen, entry.planned->row.isEmpty() ? QString() : entry.name};
    }
    return input;
}

} // namespace

std::optional<PreviewSource> previewOfProbe(const RunSession &run, const Probe &probe)
{
    for (const CaseResult &result : run.cases()) {
        for (const ProbeResult &seen : result.probes) {
            if (seen.name == probe.name && seen.hasAllSamples && !seen.samples.isEmpty())
                return PreviewSource{.seen = {{"value", seen.unit, seen.samples}},
                                     .valueUnit = probe.settings["unit"].text().trimmed()};
        }
    }
    return std::nullopt;
}

PreviewSource previewOfStep(const RunSession *run, const Suite &suite, const SuitePath &path, bool isProbe)
{
    PreviewSource source{path};
    if (const auto *step = planPart<TraceStep>(suite.plan, path); step && isProbe) {
        source.valueSignal = step->settings["signal"].text();
        source.valueUnit = step->settings["unit"].text().trimmed();
    }
    if (!run)
        return source;
    const QStringList casePath = run->pathInRun(innermostItem(suite.plan, path)).keys();
    for (const CaseResult &result : run->cases()) {
        if (result.path != casePath)
            continue;
        for (const ProbeResult &seen : result.probes) {
            if (seen.hasAllSamples)
                source.seen.append({seen.name, seen.unit, seen.samples});
        }
        break;
    }
    return source;
}

/// Keeps the signals for as long as only the code changes.
class CodePreview::Loaded {
public:
    SignalTrial &trialOf(const PreviewInput &input, const PreviewSource &source, const Catalog &catalog,
                         const Checkpoint &checkpoint)
    {
        if (!m_trial || !source.seen.isEmpty() || input.item != m_item || input.scope.values() != m_variables ||
            source.valueSignal != m_valueSignal) {
            m_trial.emplace(input.item, catalog, input.scope, source.seen, checkpoint);
            if (!source.valueSignal.isEmpty())
                m_trial->alias("value", source.valueSignal);
            m_item = input.item;
            m_variables = input.scope.values();
            m_valueSignal = source.valueSignal;
        }
        return *m_trial;
    }

private:
    std::optional<SignalTrial> m_trial;
    PlanItem m_item;
    Settings m_variables;
    QString m_valueSignal;
};

CodePreview::CodePreview(const Document &document) : m_document(document), m_loaded(std::make_shared<Loaded>())
{
    constexpr int typingPause = 250;
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &CodePreview::start);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &cause) { Q_EMIT ready(fill(Tr::tr("No preview: %1"), cause), {}); });
}

void CodePreview::request(const PreviewSource &source, const QString &code)
{
    m_source = source;
    m_code = code;
    m_pause.start();
}

void CodePreview::start()
{
    m_job.start([this, loaded = m_loaded, source = m_source, code = m_code, suite = m_document.suite(),
                 suitePath = m_document.path(), scope = m_document.scope(),
                 &catalog = m_document.catalog()](const BackgroundJob::Context &context) {
        const PreviewInput input = previewInputAt(suite, suitePath, source.step, scope);
        SignalTrial &trial = loaded->trialOf(input, source, catalog, context.checkpoint);
        QHash<QString, QString> units = trial.units();
        QString text;
        // A probe with a unit of its own sees other numbers than the signal has.
        if (!source.valueUnit.isEmpty() && units.value("value") != source.valueUnit)
            units["value"] = source.valueUnit;
        else if (!code.isEmpty())
            text = previewText(trial.tryCode(code, context.checkpoint));
        if (!text.isEmpty() && !input.caseName.isEmpty())
            text = fill("%1: %2", input.caseName, text);
        context.post([this, text, units] {
            if (!m_pause.isActive())
                Q_EMIT ready(text, units);
        });
    });
}

} // namespace pinwatch
