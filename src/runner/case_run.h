#pragma once

#include "engine/engine.h"
#include "engine/step_watcher.h"
#include "results/traffic_log.h"
#include "runner/case_tables.h"
#include "runner/device_pool.h"
#include "runner/diagram_traces.h"
#include "runner/memory_reserve.h"
#include "runner/probe_bank.h"

namespace pinwatch {

struct AnalysisResult;

/// One attempt at one case: its setup, its diagram, its teardown whatever happened, and then its analysis.
class CaseRun final : public EngineHost, public StepWatcher {
public:
    /// `blank` has the case's name and place. `options` are those of the plan, resolved.
    CaseRun(const RunContext &context, ProbeBank &probes, DevicePool &devices, CaseResult blank, PlanItem work,
            Settings options, Scope scope);

    CaseResult run();
    /// Runs no diagram, and judges the analysis on the signals of an earlier result.
    CaseResult judgeAgain(const CaseResult &earlier);
    bool hasTrippedGuard() const { return m_hasTrippedGuard; }

    const Catalog &catalog() const override { return m_context.catalog; }
    const Clock &clock() const override { return m_clock; }
    const Checkpoint &checkpoint() const override { return m_checkpoint; }
    const Scope &scope() const override { return m_scope; }
    void setVariable(const QString &name, const Value &value) override { m_scope.define(name, value); }
    void log(const LogEntry &entry) override;
    void addFigure(const Figure &figure) override;
    void switchProbes(const QString &selector, ProbeMode mode) override;
    void resetProbes(const QString &selector) override { m_bank.reset(selector); }
    Array collectedBy(const QString &probe) const override { return m_bank.onPin(probe).collected(); }
    DeviceConnection &device(const QString &name) override;
    const Prompter &prompter() const override { return m_context.options.prompter; }

    const Suite &suite() const override { return m_context.suite; }
    ProbeRunner &probe(const QString &name) override { return m_bank.onPin(name); }
    bool showsProgress() const override { return m_context.options.live; }
    void showProgress(const QList<StepState> &steps, bool isPaused) override;

    void seeStep(const Step &step, const Settings &settings, const Settings &variables) override
    {
        m_tables.addRun(step, settings, variables);
    }
    void seeTable(const Step &step, const QString &pin, const ValueTable &table) override
    {
        m_tables.add(step, pin, table);
    }

private:
    static constexpr const char *stoppedMessage = "stopped before its end";

    /// False if `part` says so or throws, which is then the case's ERROR.
    bool survive(const std::function<bool()> &part);
    bool runSetup();
    bool runTeardown();
    /// These two raise an ERROR and answer false unless the variables choose a row of limits for each probe, and still
    /// choose those by which values have been judged.
    bool findLimits();
    bool confirmLimits();
    void warnOfProbesLeftOff();
    /// False if it did not run to its end.
    bool runDiagram(const QString &name, const Engine::Terms &terms, Settings *outputs = nullptr);
    /// `scope` is as it was when the diagram began.
    void findImpossibleTexts(const QString &name, const Scope &scope);
    bool beginProbesOf(const QString &diagram);
    void endProbesOnlyIn(const QString &setup, bool isCutShort);
    void endProbe(ProbeRunner &probe, bool isCutShort);
    void endProbes(bool isCutShort);
    void keepDiagramTraces();
    QString obstacleToJudgingAgain(const CaseResult &earlier) const;
    void runAnalysis();
    void takeAnalysis(const AnalysisResult &analysis);
    ProbeRunner::Case probeTerms(KeptSamples keep) const;
    void raise(Verdict verdict, const QString &message);
    void dropUnwantedSamples();
    void checkTime() const;
    double timeout() const;

    const RunContext &m_context;
    ProbeBank &m_bank;
    DevicePool &m_devices;
    CaseResult m_result;
    const PlanItem m_work;
    const Settings m_options;
    Scope m_scope;
    Clock m_clock;
    Checkpoint m_checkpoint;
    MemoryReserve m_reserve;
    bool m_ranOutOfMemory = false;    ///< In the latest part
    const qsizetype m_automaticCount; ///< Of its probes, those with `margin: auto`
    Engine *m_engine = nullptr;
    double m_teardownSeconds = 0;
    DiagramTraces m_traces;
    CaseTables m_tables{m_context.suite, m_context.catalog};
    QHash<QString, QString> m_impossibleTexts; ///< By probe: why it must not pass
    TrafficLog m_traffic;
    /// Resolving a device's settings takes longer than a query, so it is done again only when a variable changes.
    QHash<QString, DeviceConnection *> m_devicesInUse;
    Settings m_variablesOfDevices;
    QList<const Diagram *> m_begunDiagrams;
    std::vector<ProbeRunner *> m_begun;
    bool m_hasTrippedGuard = false;
    qsizetype m_notesLogged = 0;
    QHash<QString, qsizetype> m_warningsLogged; ///< By their source
};

/// What a case reports of its probes if they never got to see anything.
QList<JudgedProbe> idleProbesOf(const PlanItem &work, const Suite &suite);

} // namespace pinwatch
