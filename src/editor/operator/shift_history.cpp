#include "editor/operator/shift_history.h"

#include "core/file_guard.h"
#include "core/tr.h"
#include "history/patience.h"
#include "presentation/sentences.h"

#include <QSettings>

namespace pinwatch {
namespace {

bool isCountedIn(const history::Yield &yield, const history::RunRecord &run)
{
    return run.isTry() || (yield.isSimulated && run.isSimulatedTry());
}

QSet<QString> unitsWithoutTry(const history::Address &address, const QString &suite, const QDateTime &since,
                              const history::Yield &yield)
{
    const history::Filter filter{.where = {{"suite", {suite}}, {"station", {QSysInfo::machineHostName()}}},
                                 .since = since};
    const auto question = [filter](history::Store &store) { return history::runsIn({store, filter}); };
    QSet<QString> scanned;
    QSet<QString> tried;
    for (const history::RunRecord &run : history::askStore(address, question, history::patienceOfATest(address))) {
        if (!run.whyNoTry.startsWith(history::trialInEditor))
            (isCountedIn(yield, run) ? tried : scanned).insert(run.serial.isEmpty() ? run.key : run.serial);
    }
    return scanned - tried;
}

} // namespace

ShiftHistory::ShiftHistory(history::Address store, const QString &suitePath)
    : m_store(std::move(store)), m_suite(history::storable(suiteNameOf({.suitePath = suitePath}))),
      m_settingsKey("shiftStart/" + sha256InHex(placeOfFile(suitePath).toUtf8())),
      m_start(QSettings().value(m_settingsKey).toDateTime())
{
    connect(&m_lookUp, &BackgroundJob::failed, this, [this](const QString &cause) {
        m_isLookingUp = false;
        m_trouble = fill(Tr::tr("The history cannot tell whether this is a retest: %1"), cause);
        Q_EMIT changed();
    });
    connect(&m_delivery, &BackgroundJob::failed, this, [this](const QString &cause) {
        m_isDelivering = false;
        m_onItsWay.reset();
        m_trouble = fill(Tr::tr("The history has a problem, so counts and retests may be incomplete: %1"), cause);
        Q_EMIT changed();
    });
    constexpr qint64 longestShift = qint64(12) * 3600;
    const qint64 age = m_start.secsTo(QDateTime::currentDateTime());
    if (m_start.isValid() && age >= 0 && age < longestShift)
        exchange({});
    else
        beginShift();
}

void ShiftHistory::beginShift()
{
    m_start = QDateTime::currentDateTime();
    QSettings().setValue(m_settingsKey, m_start);
    m_yield = {};
    m_notJudged.clear();
    exchange(m_onItsWay);
    Q_EMIT changed();
}

void ShiftHistory::lookUp(const QString &serial, bool isSimulation)
{
    m_isSimulation = isSimulation;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    m_earlier = m_undelivered;
    m_earlier.removeIf([name = history::storable(serial)](const auto &run) { return run.serial != name; });
    m_isLookingUp = true;
    m_lookUp.start([this, store = m_store, suite = m_suite, serial, now](const BackgroundJob::Context &job) {
        job.post([this, runs = history::runsOfUnit(store, suite, serial), now] { addEarlier(runs, now); });
    });
}

void ShiftHistory::addEarlier(const QList<history::RunRecord> &runs, qint64 before)
{
    for (const history::RunRecord &run : runs) {
        // A quick test may be in the store before this answer is back. Other stations' clocks may be ahead.
        const bool isThisTest = run.started >= before && run.station == QSysInfo::machineHostName();
        const bool isTry = m_isSimulation ? isCountedIn(m_yield, run) : run.isTry();
        if (isTry && !isThisTest && std::ranges::count(m_earlier, run.key, &history::RunRecord::key) == 0)
            m_earlier.append(run);
    }
    std::ranges::sort(m_earlier, {}, &history::RunRecord::started);
    m_isLookingUp = false;
    Q_EMIT changed();
}

void ShiftHistory::deliver(const history::Record &record)
{
    count(record.run);
    if (record.run.isTry())
        m_undelivered.append(record.run);
    exchange(record);
}

void ShiftHistory::count(const history::RunRecord &run)
{
    const auto passes = [](const history::RunRecord &each) { return each.verdict == Verdict::Success ? 1 : 0; };
    const bool isTry = isCountedIn(m_yield, run);
    if (isTry)
        m_notJudged.remove(run.serial);
    else if (m_earlier.isEmpty() || m_earlier.last().startTime() < m_start)
        m_notJudged.insert(run.serial);

    if (!isTry)
        m_yield += {.notJudged = 1};
    else if (m_earlier.isEmpty())
        m_yield += {.units = 1, .firstPass = passes(run), .finalPass = passes(run), .tries = 1};
    else if (m_earlier.first().startTime() >= m_start)
        m_yield += {.finalPass = passes(run) - passes(m_earlier.last()), .tries = 1};
    else
        m_yield += {.tries = 1};
}

/// It may cut an earlier one short, whose run then comes along from the spool.
void ShiftHistory::exchange(const std::optional<history::Record> &record)
{
    m_isDelivering = true;
    m_onItsWay = record;
    m_delivery.start(
        [this, record, store = m_store, suite = m_suite, since = m_start](const BackgroundJob::Context &job) {
            history::Kept kept{.place = history::Kept::Place::Store};
            if (record)
                kept = history::keep(store, *record, job.checkpoint);
            if (kept.place != history::Kept::Place::Store)
                throw Error(kept.warnings.join(' '));
            const history::Yield yield = history::yieldSince(store, suite, since);
            const QSet<QString> notJudged =
                yield.notJudged > 0 ? unitsWithoutTry(store, suite, since, yield) : QSet<QString>();
            job.post([this, kept, yield, notJudged] {
                if (std::exchange(m_onItsWay, {}))
                    m_undelivered.clear();
                m_yield = yield;
                m_notJudged = notJudged;
                m_trouble = kept.warnings.join(' ');
                m_isDelivering = false;
                Q_EMIT changed();
            });
        });
}

} // namespace pinwatch
