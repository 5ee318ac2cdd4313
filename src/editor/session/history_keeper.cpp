#include "editor/session/history_keeper.h"

#include "core/message_of.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "history/default_store.h"
#include "history/serial_doubts.h"
#include "history/station.h"

#include <QUndoStack>

namespace pinwatch {
namespace {

/// Answers the warnings.
QStringList keepCounted(const history::Address &store, const RunResult &run)
{
    const history::Record record = history::recordOf(run);
    const history::Kept kept = history::keep(store, record);
    QStringList warnings = kept.warnings + record.simulatorWarnings;
    // Here a serial number is typed into the suite, which is fine until it is not changed for the next unit.
    if (kept.place == history::Kept::Place::Store && record.run.isTry() && history::hasDefaultSerial(run) &&
        std::ranges::count_if(history::runsOfUnit(store, record.run.suite, record.run.serial),
                              &history::RunRecord::isTry) > 1)
        warnings.append(fill(Tr::tr("This run counts as a retest of \"%1\", which is the suite's value of the variable "
                                    "serial. For another unit, change it, or let a setup ask for it."),
                             record.run.serial));
    return warnings;
}

} // namespace

HistoryKeeper::HistoryKeeper(Document &document, const RunSession &session) : m_document(document), m_session(session)
{
    m_pool.setMaxThreadCount(1);
    connect(&session, &RunSession::finished, this, &HistoryKeeper::keepRun);
    connect(&session, &RunSession::failed, this, [this] { m_expected = Expected::Nothing; });
    connect(&document, &Document::pathChanged, this, &HistoryKeeper::storeChanged);
    connect(&document, &Document::replaced, this, [this] {
        m_expected = Expected::Nothing;
        setCounting(false);
        Q_EMIT storeChanged();
    });
}

QString HistoryKeeper::store() const
{
    return m_document.path().isEmpty() ? QString() : history::defaultStoreOf(m_document.path());
}

void HistoryKeeper::setCounting(bool isCounting)
{
    if (std::exchange(m_isCounting, isCounting) != isCounting)
        Q_EMIT countingChanged(isCounting);
}

void HistoryKeeper::expectRun(bool isOfWholePlan)
{
    // Limits that were widened for a moment must not pass a unit.
    const bool counts = m_isCounting && isOfWholePlan && m_document.undoStack()->isClean();
    m_expected = counts ? Expected::Counted : Expected::Trial;
}

void HistoryKeeper::keepRun()
{
    const Expected expected = std::exchange(m_expected, Expected::Nothing);
    const RunResult *run = m_session.result();
    if (expected == Expected::Nothing || !run || run->info.suitePath.isEmpty())
        return;
    m_pool.start([this, expected, run = *run] {
        QStringList warnings;
        try {
            const history::Address store = history::Address::ofSuite(run.info.suitePath);
            warnings = expected == Expected::Trial ? history::keep(store, history::recordOfTrialInEditor(run)).warnings
                                                   : keepCounted(store, run);
        } catch (const std::exception &failure) {
            warnings.append(messageOf(failure));
        }
        const auto tell = [this, warnings] {
            Q_EMIT added();
            if (!warnings.isEmpty())
                Q_EMIT warned(warnings.join('\n'));
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    });
}

} // namespace pinwatch
