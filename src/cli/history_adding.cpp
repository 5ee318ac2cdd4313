#include "cli/history_adding.h"

#include "core/json.h"
#include "history/serial_doubts.h"
#include "history/spool.h"
#include "runner/whole_test.h"
#include "store/saved_run.h"
#include "store/shards.h"

namespace pinwatch::cli {
namespace {

/// Counts what it adds. It opens the store only once there is a run for it, so that a slip makes no empty one.
class RunAdder {
public:
    RunAdder(const history::Address &address, const Catalog &catalog) : m_address(address), m_catalog(catalog) {}

    history::Store &store()
    {
        if (!m_store)
            m_store.emplace(m_address, history::Store::Use::Add);
        return *m_store;
    }

    void add(RunResult run, const QString &path)
    {
        if (!run.info.isWholeTest)
            run.info.isWholeTest = wasWholeTest(run, m_catalog);
        const history::Record record = history::recordOf(run, path);
        const bool isNew = store().add(record);
        for (const QString &doubt : isNew ? record.simulatorWarnings + history::doubtsAboutSerial(run) +
                                                history::doubtsAboutRetest(store(), record)
                                          : QStringList()) {
            if (!m_doubts.contains(doubt))
                complain("warning: " + m_doubts.emplace_back(doubt));
        }
        ++(isNew ? added : known);
        notJudged += isNew && !record.run.isTry() ? 1 : 0;
    }

    /// All shards of a run are that run, which can decide about its unit.
    void addShards(const QList<Shard> &shards)
    {
        std::optional<RunResult> whole;
        try {
            whole = mergeShards(shards);
        } catch (const Error &error) {
            complain(fill("warning: the shards are added one by one, and are not judged: %1", error.message()));
        }
        if (whole)
            return add(*whole, {});
        for (const Shard &shard : shards)
            add(shard.run, shard.file);
    }

    qint64 added = 0;
    qint64 known = 0;
    qint64 notJudged = 0;

private:
    const history::Address &m_address;
    const Catalog &m_catalog;
    std::optional<history::Store> m_store;
    QStringList m_doubts; ///< Each is told once
};

std::optional<RunResult> openOrComplain(const QString &path)
{
    try {
        return openSavedRun(path);
    } catch (const Error &error) {
        complain("pinwatch-cli: " + error.message());
        return {};
    }
}

} // namespace

int addSavedRuns(const history::Address &address, const QStringList &paths, const Catalog &catalog,
                 const QString &jsonPath)
{
    RunAdder adder(address, catalog);
    bool isComplete = true;
    OrderedMap<QList<Shard>> shards;
    for (const QString &path : paths) {
        const std::optional<RunResult> run = openOrComplain(path);
        isComplete = isComplete && run;
        if (run && run->info.shardCount > 1) {
            const QString whole = run->info.suiteHash + history::recordOf({run->info}).run.variables;
            shards.set(whole, shards[whole] + QList<Shard>{{path, *run}});
        } else if (run) {
            adder.add(*run, path);
        }
    }
    for (const auto &each : shards)
        adder.addShards(each.value);

    history::Spool::Delivery delivery;
    if (const history::Spool spool(address); !spool.waiting().isEmpty())
        delivery = spool.deliverTo(adder.store());
    for (const QString &problem : std::as_const(delivery.problems))
        complain("warning: " + problem);
    const Dictionary counts{{"added", adder.added},
                            {"not_judged", adder.notJudged},
                            {"already_there", adder.known},
                            {"from_spool", delivery.files.size()}};
    if (jsonPath.isEmpty())
        print(fill("Added: %1, of which not judged: %2. Already there: %3. From the spool: %4.\n", adder.added,
                   adder.notJudged, adder.known, delivery.files.size()));
    else if (!deliver(jsonPath, toJson(counts, JsonLayout::Indented)))
        return ExitError;
    return isComplete ? ExitSuccess : ExitUsage;
}

} // namespace pinwatch::cli
