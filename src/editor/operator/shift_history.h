#pragma once

#include "editor/session/background_job.h"
#include "history/station.h"

#include <QSet>

namespace pinwatch {

/// A shift's dealings with its store. No call waits for the store, so one that is down holds up no unit.
class ShiftHistory : public QObject {
    Q_OBJECT
public:
    /// It goes on with the suite's shift if that began less than 12 hours ago.
    ShiftHistory(history::Address store, const QString &suitePath);

    const QDateTime &shiftStart() const { return m_start; }
    void beginShift();
    /// Of this station since then. Units that have yet to reach the store are counted as far as they are known.
    const history::Yield &yield() const { return m_yield; }
    /// Units that were scanned here since then, and have had no try. They are not among those of the yield.
    qsizetype unitsNotJudged() const { return m_notJudged.size(); }
    /// What is wrong with the store; empty if nothing is.
    const QString &trouble() const { return m_trouble; }
    /// Whether all that was begun has come to an end.
    bool isSettled() const { return !m_isLookingUp && !m_isDelivering; }

    /// Begins to find the tries of the unit that is about to be tested.
    void lookUp(const QString &serial, bool isSimulation);
    /// Those found so far, oldest first.
    const QList<history::RunRecord> &earlierTries() const { return m_earlier; }
    /// Counts the run of that unit, and takes it to the store. It must be in the spool or the store already.
    void deliver(const history::Record &record);

Q_SIGNALS:
    void changed();

private:
    void count(const history::RunRecord &run);
    void exchange(const std::optional<history::Record> &record);
    void addEarlier(const QList<history::RunRecord> &runs, qint64 before);

    history::Address m_store;
    QString m_suite;
    QString m_settingsKey;
    QDateTime m_start;
    history::Yield m_yield;
    QSet<QString> m_notJudged;
    QString m_trouble;
    QList<history::RunRecord> m_earlier;
    QList<history::RunRecord> m_undelivered;
    bool m_isLookingUp = false;
    bool m_isSimulation = false; ///< Of the unit that was looked up
    bool m_isDelivering = false;
    std::optional<history::Record> m_onItsWay;
    BackgroundJob m_lookUp;
    BackgroundJob m_delivery;
};

} // namespace pinwatch
