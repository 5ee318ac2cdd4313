#include "history/check_records.h"

#include "core/error.h"
#include "core/value_text.h"
#include "presentation/check_table.h"
#include "suite/value_yaml.h"

#include <QSet>

#include <numeric>

namespace pinwatch::history {
namespace {

struct FoundCheck {
    CheckRecord record;
    double excess = -HUGE_VAL;

    bool isWorseThan(const FoundCheck &other) const
    {
        return std::pair(record.verdict, excess) > std::pair(other.record.verdict, other.excess);
    }
};

LimitKind limitKindOf(const Measurement &measured, const JudgedProbe *probe)
{
    if (measured.isForbidden)
        return LimitKind::Outside;
    if (probe && probe->band && !probe->band->times.empty())
        return LimitKind::Varying;
    return measured.isLowAFloor ? LimitKind::Upper : LimitKind::Within;
}

double meanOfNumbers(const QList<double> &numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / double(numbers.size());
}

/// A check of a step, a gap or a count has that for its value, and not the mean of the signal. NaN if the result holds
/// only some of the values: their mean would pass for that of all.
double meanOfCheck(const CheckResult &check, double measured, bool isInSeveralRanges)
{
    const auto meanOfList = [](const QList<double> &kept, qsizetype room) -> double {
        return kept.size() < room ? meanOfNumbers(kept) : NAN;
    };
    if (check.step && check.step->values && check.step->values->size() > 1)
        return meanOfList(*check.step->values, TraceResult::valuesKept);
    if (check.step && check.step->latencies.size() > 1)
        return meanOfList(check.step->latencies, TraceResult::detailsKept);
    const JudgedProbe *probe = check.decidingProbe();
    // What `average` measures is the worst of its running means, which depends on the order of the values.
    const bool isOfValues = !check.measurement || QStringList{"", "mean"}.contains(check.measurement->quantity);
    if (!probe || !isOfValues || (check.step && check.step->values))
        return measured;
    if (isInSeveralRanges)
        return NAN;
    return probe->statistics.count > 1 ? probe->statistics.mean : measured;
}

FoundCheck foundBy(const CheckResult &check, const QString &name, bool isInSeveralRanges = false)
{
    CheckRecord record{.check = storable(name), .verdict = check.verdict};
    record.unit = storable(check.unit());
    Value value = check.plainValue();
    if (const Measurement *measured = check.measurement) {
        value = measured->value ? Value(*measured->value) : Value();
        record.low = measured->low;
        record.high = measured->high;
        record.limitKind = limitKindOf(*measured, check.decidingProbe());
    }
    if (std::isfinite(value.toDouble()))
        record.measured = value.toDouble();
    else if (!value.isNil())
        record.measuredText = storable(displayString(value));
    if (const double mean = meanOfCheck(check, record.measured, isInSeveralRanges);
        std::isfinite(mean) && !value.isNil())
        record.mean = mean;
    return {record, check.measurement ? check.measurement->excess() : -HUGE_VAL};
}

/// The checks within a step stand for it, since each measures a thing of its own. The step is there too if it has a
/// number or a verdict that they do not explain.
QList<FoundCheck> foundWithin(const TraceResult &step, const QString &name, bool isInSeveralRanges)
{
    QList<FoundCheck> found;
    QSet<QString> taken;
    // What an assertion revalued is no failure of the unit.
    for (const TraceResult &child : step.revaluedFrom ? QList<TraceResult>() : step.steps) {
        const QString plain = name + '/' + checkOf(child).name;
        QString unique = plain;
        for (int number = 2; taken.contains(unique); ++number)
            unique = fill("%1 (%2)", plain, number);
        taken.insert(unique);
        found += foundWithin(child, unique, isInSeveralRanges || step.rangeCount > 1);
    }
    found.removeIf([](const FoundCheck &each) {
        return each.record.verdict == Verdict::None && std::isnan(each.record.measured);
    });
    const auto explains = [&](const FoundCheck &each) { return each.record.verdict >= step.outcome.verdict; };
    if (step.measurement || std::ranges::none_of(found, explains)) {
        TraceResult alone = step;
        alone.steps.clear();
        found.prepend(foundBy(checkOf(alone), name, isInSeveralRanges));
    }
    return found;
}

QList<FoundCheck> foundIn(const CaseResult &result)
{
    QList<FoundCheck> found;
    for (const CheckResult &check : checksOf(result)) {
        if (check.step)
            found += foundWithin(*check.step, check.name, false);
        else
            found.append(foundBy(check, check.name));
    }
    return found;
}

/// Whether the case or one of its groups has the option. In doubt it has.
bool mayHaveOption(const CaseResult &result, const RunInfo &info, const QString &option)
{
    try {
        Value part = parseYamlValue(QString::fromUtf8(info.suiteText));
        for (const QString &key : result.path) {
            const auto index = std::size_t(key.toInt());
            part = Value(part.isArray() && index < part.array().size() ? part.array()[index] : part.dictionary()[key]);
            if (part.isNil() || part.dictionary().contains(option))
                return true;
        }
        return result.path.isEmpty();
    } catch (const Error &) {
        return true;
    }
}

/// The attempts that no retry has replaced. Nothing if the result does not tell which those are.
std::optional<QList<CaseResult>> repetitionsOf(const CaseResult &result, const RunInfo &info)
{
    if (result.unlistedAttempts.passed + result.unlistedAttempts.notPassed > 0)
        return {};
    QList<CaseResult> attempts = result.attempts;
    if (result.verdict < Verdict::Failed)
        attempts.removeIf([](const CaseResult &each) { return each.verdict >= Verdict::Failed; });
    else if (mayHaveOption(result, info, "retries"))
        return mayHaveOption(result, info, "repeat") ? std::nullopt : std::optional(attempts.last(1));
    return attempts;
}

/// Each check gets its worst repetition, and the mean of all.
void joinRepetitions(QList<FoundCheck> &found, const QList<CaseResult> &repetitions)
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < found.size(); ++i)
        places.insert(found[i].record.check, i);
    QHash<QString, QList<double>> means;
    for (const CaseResult &repetition : repetitions) {
        for (const FoundCheck &each : foundIn(repetition)) {
            const QString &name = each.record.check;
            if (each.record.verdict != Verdict::None || std::isfinite(each.record.measured))
                means[name].append(each.record.mean);
            if (!places.contains(name)) {
                places.insert(name, found.size());
                found.append(each);
            } else if (each.isWorseThan(found[places[name]])) {
                found[places[name]] = each;
            }
        }
    }
    for (FoundCheck &each : found) {
        if (means.contains(each.record.check))
            each.record.mean = meanOfNumbers(means[each.record.check]);
    }
}

} // namespace

QList<CheckRecord> checkRecordsOf(const CaseResult &result, const RunInfo &info)
{
    QList<FoundCheck> found = foundIn(result);
    const std::optional<QList<CaseResult>> repetitions =
        result.attempts.isEmpty() ? QList<CaseResult>() : repetitionsOf(result, info);
    if (repetitions && repetitions->size() > 1)
        joinRepetitions(found, *repetitions);
    QList<CheckRecord> records;
    for (const FoundCheck &each : std::as_const(found)) {
        CheckRecord &record = records.emplace_back(each.record);
        record.caseName = storable(result.name);
        record.caseVerdict = result.verdict;
        if (!repetitions)
            record.mean = NAN;
    }
    return records;
}

} // namespace pinwatch::history
