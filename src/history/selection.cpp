#include "history/selection.h"

#include "core/diagnostic.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "history/rows.h"
#include "presentation/sentences.h"

#include <QRegularExpression>

namespace pinwatch::history {
namespace {

const QStringList &columnsOfRuns()
{
    static const QStringList names{"serial", "suite", "station"};
    return names;
}

/// A suite may also be given by its file.
QString asStored(const QString &name, const QString &value)
{
    if (name == "suite" && (value.endsWith(".yaml") || value.endsWith(".yml")))
        return storable(suiteNameOf({.suitePath = value}));
    return storable(name == "serial" ? value.trimmed() : value);
}

QVariantList storedValues(const QString &name, const QStringList &values)
{
    QVariantList cells;
    for (const QString &value : values)
        cells.append(textCell(asStored(name, value)));
    return cells;
}

/// 50 also finds the number 50.0, but 12 never finds the text 0012.
Sql hasVariable(const QString &run, const QString &name, const QStringList &values)
{
    constexpr double exactUpTo = 9e15;
    Sql sql = Sql(fill("EXISTS (SELECT 1 FROM variables v WHERE v.run_id = %1.id AND v.name = ? AND (v.value IN ", run),
                  {storable(name)}) +
              Sql::list(storedValues({}, values));
    for (const QString &value : values) {
        if (const std::optional<Value> number = parseNumber(value); number && std::abs(number->toDouble()) < exactUpTo)
            sql = sql + Sql(" OR v.number = ?", {number->toDouble()});
    }
    return sql + "))";
}

} // namespace

QDateTime momentFromText(const QString &text, Bound bound, const QDateTime &now)
{
    static const QRegularExpression ago(R"(\A(\d{1,6}) ?(m|h|d|w)\z)");
    static const QRegularExpression iso(R"(\A\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[-+]\d\d(:?\d\d)?)?)?\z)");
    if (const QRegularExpressionMatch match = ago.match(text); match.hasMatch()) {
        const QHash<QString, qint64> minutes{{"m", 1}, {"h", 60}, {"d", 24 * 60}, {"w", 7 * 24 * 60}};
        return now.addSecs(-60 * minutes[match.captured(2)] * match.captured(1).toLongLong());
    }
    const QRegularExpressionMatch match = iso.match(text);
    QDateTime moment;
    if (match.hasCaptured(1)) {
        moment = QDateTime::fromString(text, Qt::ISODateWithMs);
    } else if (match.hasMatch() || text == "today") {
        const QDate day = match.hasMatch() ? QDate::fromString(text, Qt::ISODate) : now.toLocalTime().date();
        moment = day.addDays(bound == Bound::Until ? 1 : 0).startOfDay();
    }
    if (!moment.isValid())
        throw Error(Tr::tr("\"%1\" is no time; write 2026-03-01, 2026-03-01T08:00, 2026-03-01T08:00+01:00, today, 8h "
                           "or 7d"),
                    text);
    return moment;
}

Selection::Selection(Store &store, Filter filter) : m_store(store), m_filter(std::move(filter))
{
    for (const QString &name : m_filter.where.names()) {
        if (name == "serial")
            continue;
        if (!store.texts({"SELECT name FROM variables WHERE name = ? LIMIT 1", {storable(name)}}).isEmpty())
            m_variables.append(name);
        else if (!columnsOfRuns().contains(name))
            throw Error(Tr::tr("no run has a variable \"%1\"%2"), name,
                        suggestion(name, columnsOfRuns() + distinctValues(store, "variables", "name")));
    }
}

Sql Selection::matches(const QString &run) const
{
    Sql sql;
    for (const auto &[name, values] : m_filter.where) {
        // A suite may have a variable that is called `station`.
        QList<Sql> ways;
        if (columnsOfRuns().contains(name))
            ways.append(fill("%1.%2 IN ", run, name) + Sql::list(storedValues(name, values)));
        if (name == "serial" && values.contains(QString()))
            ways.append(fill("%1.serial IS NULL", run));
        if (m_variables.contains(name))
            ways.append(hasVariable(run, name, values));
        sql = sql + " AND (" + ways.first() + (ways.size() > 1 ? " OR " + ways.last() : Sql()) + ")";
    }
    return sql;
}

Sql Selection::isBeforeEnd(const QString &run) const
{
    if (!m_filter.until.isValid())
        return {};
    return {fill(" AND %1.started_ms < ?", run), {m_filter.until.toMSecsSinceEpoch()}};
}

Sql Selection::isInPeriod(const QString &run) const
{
    if (!m_filter.since.isValid())
        return isBeforeEnd(run);
    return Sql(fill(" AND %1.started_ms >= ?", run), {m_filter.since.toMSecsSinceEpoch()}) + isBeforeEnd(run);
}

QStringList Selection::doubts() const
{
    QStringList sentences;
    for (const auto &[name, values] : m_filter.where) {
        if ((name != "suite" && name != "station") || m_variables.contains(name))
            continue;
        const QStringList known = name == "suite" ? suitesIn(m_store) : stationsIn(m_store);
        for (const QString &value : values) {
            if (!known.contains(asStored(name, value)))
                sentences.append(fill(name == "suite" ? Tr::tr("no run is of the suite \"%1\"%2")
                                                      : Tr::tr("no run is from the station \"%1\"%2"),
                                      value, suggestion(value, known)));
        }
    }
    return sentences;
}

QStringList distinctValues(Store &store, const QString &table, const QString &column)
{
    return store.texts(fill("WITH RECURSIVE found (item) AS (SELECT MIN(%2) FROM %1 UNION ALL "
                            "SELECT (SELECT MIN(%2) FROM %1 WHERE %2 > item) FROM found WHERE item IS NOT NULL) "
                            "SELECT item FROM found WHERE item IS NOT NULL",
                            table, column));
}

QStringList suitesIn(Store &store)
{
    return store.texts("SELECT DISTINCT suite FROM stations ORDER BY suite");
}

QStringList stationsIn(Store &store)
{
    return store.texts("SELECT DISTINCT station FROM stations ORDER BY station");
}

} // namespace pinwatch::history
