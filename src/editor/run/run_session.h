#pragma once

#include "runner/run_options.h"
#include "suite/suite.h"

#include <QObject>
#include <QSet>
#include <QTimer>

#include <memory>

namespace pinwatch {

class Document;
class RunThread;

/// A probe over all the cases of the latest run, so far.
struct ProbeStatus {
    Verdict verdict = Verdict::None; ///< The highest
    QString message;
    qint64 count = 0;
    qint64 violationCount = 0;
    /// The probe, or something that feeds it, was edited since: the verdict says nothing about the suite as it is.
    bool isStale = false;
};

/// The runs of one window, one at a time, and what the latest has found. It lives on the window's thread.
class RunSession : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Running, Paused, Stopping };

    explicit RunSession(Document &document, QObject *parent = nullptr);
    ~RunSession() override;

    State state() const { return m_state; }
    bool isActive() const { return m_state != State::Idle; }

    /// Null if the latest run has not reached the step. The pointer lasts until updated().
    const StepState *stepState(const QString &diagram, const QString &step) const;
    /// Nothing if the latest run has not reached the probe.
    std::optional<ProbeStatus> probeStatus(const QString &probe) const;
    /// Whether steps, variables, devices or the plan were edited since the latest run began.
    bool isStale() const;

    bool hasBreakpoint(const QString &diagram, const QString &step) const;
    void setBreakpoint(const QString &diagram, const QString &step, bool isSet);

Q_SIGNALS:
    void stateChanged();
    /// Step states, probe statuses, their staleness or the breakpoints have changed. Merged while a run goes on.
    void updated();

private:
    Document &m_document;
    State m_state = State::Idle;
};

} // namespace pinwatch
