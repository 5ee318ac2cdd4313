#include "history/rows.h"

namespace pinwatch::history {
namespace {

QVariant nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

} // namespace

QVariant textCell(const QString &text)
{
    return text.isNull() ? QString("") : text;
}

QVariant numberCell(double number)
{
    return std::isfinite(number) ? QVariant(number) : QVariant();
}

double numberIn(const QVariant &cell, double ifNull)
{
    return cell.isNull() ? ifNull : cell.toDouble();
}

Verdict verdictIn(const QVariant &cell)
{
    return verdictNamed(cell.toString()).value_or(Verdict::Error);
}

QVariantList rowOf(const RunRecord &run)
{
    return {run.started,
            nullIfEmpty(run.serial),
            textCell(run.suite),
            textCell(run.station),
            verdictName(run.verdict),
            nullIfEmpty(run.whyNoTry),
            run.seconds,
            textCell(run.key),
            textCell(run.suiteHash),
            nullIfEmpty(run.savedRun),
            textCell(run.variables)};
}

RunRecord runFrom(const Cells &cell)
{
    return {.started = cell(0).toLongLong(),
            .serial = cell(1).toString(),
            .suite = cell(2).toString(),
            .station = cell(3).toString(),
            .verdict = verdictIn(cell(4)),
            .whyNoTry = cell(5).toString(),
            .seconds = cell(6).toDouble(),
            .key = cell(7).toString(),
            .suiteHash = cell(8).toString(),
            .savedRun = cell(9).toString(),
            .variables = cell(10).toString()};
}

QVariantList rowOf(const CheckRecord &check)
{
    const bool hasLimit = std::isfinite(check.low) || std::isfinite(check.high);
    return {textCell(check.caseName),   verdictName(check.caseVerdict),
            textCell(check.check),      verdictName(check.verdict),
            numberCell(check.measured), nullIfEmpty(check.measuredText),
            numberCell(check.mean),     numberCell(check.low),
            numberCell(check.high),     hasLimit ? QVariant(limitKindNames()[qsizetype(check.limitKind)]) : QVariant(),
            nullIfEmpty(check.unit)};
}

CheckRecord checkFrom(const Cells &cell)
{
    return {.caseName = cell(0).toString(),
            .caseVerdict = verdictIn(cell(1)),
            .check = cell(2).toString(),
            .verdict = verdictIn(cell(3)),
            .measured = numberIn(cell(4)),
            .measuredText = cell(5).toString(),
            .mean = numberIn(cell(6)),
            .low = numberIn(cell(7), -HUGE_VAL),
            .high = numberIn(cell(8), HUGE_VAL),
            .limitKind = LimitKind(std::max<qsizetype>(0, limitKindNames().indexOf(cell(9).toString()))),
            .unit = cell(10).toString()};
}

} // namespace pinwatch::history
