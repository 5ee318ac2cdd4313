#include "history/station.h"

#include "core/message_of.h"
#include "core/tr.h"
#include "history/patience.h"
#include "history/serial_doubts.h"
#include "history/spool.h"

#include <QFileInfo>
#include <QSysInfo>

#include <atomic>
#include <filesystem>

namespace pinwatch::history {
namespace {

template <class Question> auto askAsATest(const Address &address, const Question &question)
{
    try {
        return askStore(address, question, patienceOfATest(address));
    } catch (const NoStoreYet &) {
        return std::invoke_result_t<Question, Store &>();
    }
}

// Every run passes through the spool, so one that is found there may just be that of a program beside this one.
// Those that really had to wait are told by their names.
constexpr QLatin1StringView endOfWaiting(".waits.json");

void markAsWaiting(const QString &file)
{
    std::error_code mayBeDelivered;
    std::filesystem::rename(QFile::encodeName(file).toStdString(),
                            QFile::encodeName(file.section('.', 0, -2) + endOfWaiting).toStdString(), mayBeDelivered);
}

} // namespace

Kept keep(const Address &address, const Record &record, const Checkpoint &checkpoint)
{
    // Into the spool first: the program may be killed while it waits for the store.
    const Spool spool(address);
    QString file;
    QString whyNotSpooled;
    try {
        file = spool.put(record);
    } catch (const Error &error) {
        whyNotSpooled = error.message();
    }

    struct Progress {
        std::atomic<bool> isAdded{false};
        Spool::Delivery delivery;
        QStringList doubts;
    };
    const auto progress = std::make_shared<Progress>();
    const auto deliver = [progress, spool, record, file](Store &store) {
        // The earlier runs first, so that ids rise with the time. But they must not use up the last room for a run
        // that has no other place.
        if (file.isEmpty()) {
            store.add(record);
            progress->isAdded = true;
        }
        progress->delivery = spool.deliverTo(store);
        progress->doubts = doubtsAboutRetest(store, record);
    };
    Kept kept;
    QString cause;
    try {
        workWithStore(address, Store::Use::Add, deliver, patienceOfATest(address), checkpoint);
        kept.earlierRunsDelivered = std::ranges::count_if(
            progress->delivery.files, [](const QString &each) { return each.endsWith(endOfWaiting); });
        kept.warnings = progress->delivery.problems + progress->doubts;
    } catch (const Interrupted &) {
        throw;
    } catch (const std::exception &failure) {
        cause = messageOf(failure);
    }
    const bool waits = !file.isEmpty() && QFileInfo::exists(file);
    if (waits)
        markAsWaiting(file);
    kept.place = waits                                  ? Kept::Place::Spool
                 : !file.isEmpty() || progress->isAdded ? Kept::Place::Store
                                                        : Kept::Place::Nowhere;
    if (kept.place == Kept::Place::Nowhere)
        kept.warnings.append(fill(Tr::tr("the run is not in the history %1 (%2), and cannot wait in the spool (%3)"),
                                  address.name(), cause, whyNotSpooled));
    else if (waits && !cause.isEmpty())
        kept.warnings.append(
            fill(Tr::tr("cannot add to the history %1: %2. The run waits in the spool %3, and the next "
                        "run that reaches the history delivers it"),
                 address.name(), cause, spool.folder()));
    return kept;
}

QList<RunRecord> runsOfUnit(const Address &address, const QString &suite, const QString &serial)
{
    if (serial.trimmed().isEmpty())
        return {};
    const Filter filter{.where = {{"suite", {suite}}, {"serial", {serial}}}};
    const auto question = [filter](Store &store) { return runsIn(Selection(store, filter)); };
    return askAsATest(address, question);
}

Yield yieldSince(const Address &address, const QString &suite, const QDateTime &since)
{
    const Filter filter{.where = {{"suite", {suite}}, {"station", {QSysInfo::machineHostName()}}}, .since = since};
    const auto question = [filter](Store &store) { return yieldOf(Selection(store, filter)); };
    return askAsATest(address, question);
}

} // namespace pinwatch::history
