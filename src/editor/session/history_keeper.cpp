#include "editor/session/history_keeper.h"

#include "core/message_of.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "history/default_store.h"
#include "history/simulation.h"
#include "history/station.h"

#include <QUndoStack>

namespace pinwatch {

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

HistoryKeeper::~HistoryKeeper()
{
    m_pool.waitForDone();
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
            const history::Record record =
                expected == Expected::Trial ? history::recordOfTrialInEditor(run) : history::recordOf(run);
            warnings = history::keep(history::Address::ofSuite(run.info.suitePath), record).warnings;
            if (expected == Expected::Counted)
                warnings += history::warningsOfSimulation(run);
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
