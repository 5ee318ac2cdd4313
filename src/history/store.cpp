#include "history/store.h"

#include "core/value_text.h"
#include "history/rows.h"
#include "history/schema.h"

namespace pinwatch::history {
namespace {

void insertRows(Connection &connection, const QString &tableAndColumns, const QList<QVariantList> &rows)
{
    constexpr qsizetype rowsAtOnce = 50;
    for (qsizetype first = 0; first < rows.size(); first += rowsAtOnce) {
        Sql sql = fill("INSERT INTO %1 VALUES ", tableAndColumns);
        for (qsizetype i = first; i < std::min(rows.size(), first + rowsAtOnce); ++i)
            sql = std::move(sql) + (i == first ? "" : ", ") + Sql::list(rows[i]);
        connection.execute(sql);
    }
}

QList<QVariantList> variableRows(const QVariant &id, const RunRecord &run)
{
    QList<QVariantList> rows;
    for (const auto &[name, value] : run.variableValues()) {
        const QString text = value.isNil() ? QString() : storable(displayString(value));
        rows.append({id, textCell(storable(name)), textCell(text), numberCell(value.toDouble())});
    }
    return rows;
}

QList<QVariantList> checkRows(const QVariant &id, const QList<CheckRecord> &checks)
{
    QList<QVariantList> rows;
    for (const CheckRecord &check : checks)
        rows.append(QVariantList{id, int(rows.size()) + 1} + rowOf(check));
    return rows;
}

} // namespace

Store::Store(const Address &address, Use use, Checkpoint checkpoint)
    : Connection(address, use == Use::Add, std::move(checkpoint))
{
    requireSchema(*this, use == Use::Add);
}

bool Store::add(const Record &record)
{
    const RunRecord &run = record.run;
    QVariant id;
    transact([&] {
        id = firstValue(fill("INSERT INTO runs (started, is_try, %1) VALUES ", runColumns) +
                        Sql::list(QVariantList{run.startedInUtc(), int(run.isTry())} + rowOf(run)) +
                        " ON CONFLICT (started_ms, run_key) DO NOTHING RETURNING id");
        if (id.isNull())
            return;
        insertRows(*this, "variables (run_id, name, value, number)", variableRows(id, run));
        insertRows(*this, fill("measurements (run_id, position, %1)", checkColumns), checkRows(id, record.checks));
        execute({"INSERT INTO stations (station, suite) VALUES (?, ?) ON CONFLICT DO NOTHING",
                 {textCell(run.station), textCell(run.suite)}});
    });
    return !id.isNull();
}

} // namespace pinwatch::history
