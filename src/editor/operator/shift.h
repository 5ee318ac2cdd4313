#pragma once

#include "editor/document/document.h"
#include "editor/operator/line_suite.h"
#include "editor/operator/shift_history.h"
#include "editor/session/run_session.h"
#include "editor/window/side_effects.h"

#include <QDeadlineTimer>

namespace pinwatch {

/// Unit after unit: from a scan, through the run, to its reports and the history.
class Shift : public QObject {
    Q_OBJECT
public:
    enum class State {
        Halted, ///< Nothing can be tested; see whyHalted()
        Ready,
        Testing,
        Filing, ///< The run is over. Its verdict is not told before it is on record
    };

    /// The one that is being tested, or was tested last.
    struct Unit {
        QString serial;
        std::optional<Verdict> verdict; ///< SUCCESS only if it may leave the station as good
        bool wasStopped = false;
        QStringList remarks; ///< Why it has no verdict, or else warnings
        QList<CaseResult> cases;
        QString variant;           ///< In words: whose limits it was judged by
        bool wasSimulated = false; ///< Then its verdict, even SUCCESS, says nothing about it
    };

    /// `window` is the parent of the question whether to trust the suite.
    Shift(OperatorSetup setup, const Catalog &catalog, Prompter prompter, QWidget *window);

    State state() const { return m_state; }
    bool isBusy() const { return m_state == State::Testing || m_state == State::Filing; }
    const QString &whyHalted() const { return m_whyHalted; }
    const OperatorSetup &setup() const { return m_setup; }
    const Unit &unit() const { return m_unit; }
    /// Null before the first unit.
    const RunSession *session() const { return m_session.get(); }
    ShiftHistory &history() { return m_history; }
    const ShiftHistory &history() const { return m_history; }

    /// Reads the suite's files, and tests with them from now on.
    void takeUpSuite();
    QStringList simulatedDevices() const { return m_suite ? m_suite->simulatedDevices() : QStringList(); }

    /// What the operator must answer before the next scan; null if nothing. The suite's default is never taken.
    const VariantChoice *openVariantChoice() const;
    void answerVariant(const QString &value);
    bool asksForVariant() const { return m_suite && !m_suite->variantsToAsk().isEmpty(); }
    /// It is then asked for again.
    void forgetVariant();
    /// In words: what the next unit is tested as, as far as that is settled.
    QString variant() const;

    struct Reception {
        enum Kind { Started, Repeated, Refused } kind = Started;
        QString reason; ///< Of a refusal
    };
    Reception scan(const QString &serial);
    void stop();

Q_SIGNALS:
    void changed();
    /// The run has news.
    void progressed();
    /// The question whether to trust the suite has been opened.
    void consentAsked();

private:
    void enter(State state, const QString &whyHalted = {});
    void requireUnchangedSuite() const;
    void start(const QString &serial, LineSuite::Test test);
    void file();
    void conclude(const Unit &unit);
    void concludeWithError(const QString &cause);

    OperatorSetup m_setup;
    Prompter m_prompter;
    QWidget *m_window;
    Document m_document;
    EffectConsent m_consent{m_document};
    std::optional<LineSuite> m_suite; ///< Only once it is trusted
    OrderedMap<QString> m_variantAnswers;
    State m_state = State::Halted;
    QString m_whyHalted;
    Unit m_unit;
    QDeadlineTimer m_doubleScan;
    ShiftHistory m_history;
    BackgroundJob m_filing;
    std::unique_ptr<RunSession> m_session;
};

} // namespace pinwatch
