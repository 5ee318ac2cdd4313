#include "presentation/check_table.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "presentation/sentences.h"

#include <QSet>

namespace pinwatch {
namespace {

/// The innermost step to which the verdict of `step` is due: the first to blame, or the only one that checks anything.
/// What an assertion revalued explains nothing.
const TraceResult &decidingStep(const TraceResult &step)
{
    const Verdict verdict = step.outcome.verdict;
    const auto agrees = [&](const TraceResult &child) { return child.outcome.verdict == verdict; };
    const auto child = std::ranges::find_if(step.steps, agrees);
    if (child == step.steps.end() || !step.expectations.isEmpty() ||
        (verdict <= Verdict::Success && std::ranges::count_if(step.steps, agrees) > 1))
        return step;
    return decidingStep(*child);
}

QString conditionsOfStep(const TraceResult &step)
{
    QStringList inner;
    for (const TraceResult &child : step.steps)
        inner.append(conditionsOfStep(child));
    inner.removeAll(QString());
    if (inner.isEmpty() || step.sentence.isEmpty())
        return step.sentence + inner.join("; ");
    return fill(step.steps.size() > 1 ? "%1: (%2)" : "%1: %2", step.sentence, inner.join("; "));
}

} // namespace

CheckResult checkOf(const JudgedProbe &probe)
{
    return {probe.name, probe.verdict, probe.measurement ? &*probe.measurement : nullptr, &probe};
}

CheckResult checkOf(const TraceResult &step)
{
    const TraceResult &deciding = decidingStep(step);
    const std::optional<Measurement> &measured =
        deciding.measurement || !deciding.probe ? deciding.measurement : deciding.probe->measurement;
    return {step.name.isEmpty() ? step.kind : step.name, step.outcome.verdict, measured ? &*measured : nullptr, nullptr,
            &step};
}

bool isToldByCheck(const TraceResult &step)
{
    return step.measurement || step.probe;
}

Value CheckResult::plainValue() const
{
    const JudgedProbe *own = measurement ? nullptr : decidingProbe();
    return !own ? Value() : own->violations.isEmpty() ? own->last : own->violations.first().value;
}

QString CheckResult::unit() const
{
    const JudgedProbe *own = decidingProbe();
    return measurement ? measurement->unit : own ? own->unit : QString();
}

const JudgedProbe *CheckResult::decidingProbe() const
{
    if (!step)
        return probe;
    const std::optional<JudgedProbe> &ofStep = decidingStep(*step).probe;
    return ofStep ? &*ofStep : nullptr;
}

MeasuredTexts CheckResult::texts() const
{
    if (measurement)
        return textsOf(*measurement, verdict);
    const JudgedProbe *own = decidingProbe();
    if (!own)
        return {};
    MeasuredTexts plain;
    if (const Value value = plainValue(); !value.isNil())
        plain.value = (roundedValue(value, *own) + ' ' + (value.isNumber() ? own->unit : QString())).trimmed();
    if (own->verdict != Verdict::None) {
        const Settings &given = own->parameters;
        plain.allowed =
            (own->type + ' ' + (given.size() == 1 ? briefText(given.begin()->value) : settingsText(given))).trimmed();
    }
    return plain;
}

QString CheckResult::reason() const
{
    if (ofCase)
        return findingsOf(*ofCase).value(0);
    if (measurement && measurement->value &&
        verdict == (measurement->isViolated() ? Verdict::Failed : Verdict::Success))
        return {};
    const QString text = probe ? probe->message : outcomeText(decidingStep(*step).outcome);
    const JudgedProbe *own = decidingProbe();
    return own ? roundedMessage(text, *own) : text;
}

QString CheckResult::sentence() const
{
    const QString why = reason();
    // The message of a probe without numbers says what it expected and what it got.
    if (!measurement && !why.isEmpty())
        return why;
    const QString numbers = measurement ? texts().sentence() : texts().value;
    return why.isEmpty() ? numbers : fill("%1 (%2)", why, numbers);
}

QString CheckResult::place() const
{
    if (const JudgedProbe *own = decidingProbe(); own && !own->stretches.isEmpty()) {
        const QString first = momentText({own->stretches.first().from, own->stretches.first().to});
        return own->stretches.size() == 1 ? first : fill(Tr::tr("%1, and later"), first);
    }
    const std::optional<Violation> first = step ? decidingStep(*step).first : std::nullopt;
    return first ? momentText({first->time, first->time}) : QString();
}

QString CheckResult::conditions() const
{
    return step ? conditionsOfStep(*step) : QString();
}

bool CheckResult::isWorseThan(const CheckResult &other) const
{
    const auto rank = [](const CheckResult &check) {
        return std::pair(check.verdict, check.measurement ? check.measurement->excess() : -HUGE_VAL);
    };
    return rank(*this) > rank(other);
}

QList<CheckResult> checksOf(const CaseResult &result)
{
    QList<CheckResult> checks;
    checks.reserve(result.probes.size() + result.analysis.size());
    for (const JudgedProbe &probe : result.probes)
        checks.append(checkOf(probe));
    // The names of probes are unique; those of trace steps need not be.
    QSet<QString> taken;
    for (qsizetype i = 0; i < checks.size() && !result.analysis.isEmpty(); ++i)
        taken.insert(checks[i].name);
    for (const TraceResult &step : result.analysis) {
        CheckResult &check = checks.emplace_back(checkOf(step));
        const QString name = check.name;
        for (int number = 2; taken.contains(check.name); ++number)
            check.name = fill("%1 (%2)", name, number);
        taken.insert(check.name);
    }
    if (std::ranges::none_of(checks, [&](const CheckResult &check) { return check.verdict >= result.verdict; }))
        checks.append({.name = "(case)", .verdict = result.verdict, .ofCase = &result});
    return checks;
}

CheckTable::CheckTable(const QList<CaseResult> &cases)
{
    for (const CaseResult &result : cases)
        setRow(rowCount(), result);
}

void CheckTable::setRow(qsizetype row, const CaseResult &result)
{
    Row made{&result, checksOf(result)};
    for (const CheckResult &check : std::as_const(made.checks)) {
        const int column = m_columnOfName.value(check.name, int(m_columns.size()));
        if (column == m_columns.size()) {
            m_columnOfName.insert(check.name, column);
            m_columns.append(check.name);
        }
        made.columns.append(column);
    }
    if (!std::ranges::is_sorted(made.columns)) {
        std::ranges::sort(made.checks, {}, [&](const CheckResult &check) { return m_columnOfName.value(check.name); });
        std::ranges::sort(made.columns);
    }
    (row == rowCount() ? m_rows.emplace_back() : m_rows[row]) = std::move(made);
}

const CheckResult *CheckTable::cell(qsizetype row, qsizetype column) const
{
    const Row &own = m_rows[row];
    const auto found = std::ranges::lower_bound(own.columns, column);
    return found == own.columns.end() || *found != column ? nullptr : &own.checks[found - own.columns.begin()];
}

qsizetype CheckTable::worstRow(qsizetype column) const
{
    qsizetype worst = -1;
    for (qsizetype row = 0; row < rowCount(); ++row) {
        if (const CheckResult *check = cell(row, column);
            check && (worst < 0 || check->isWorseThan(*cell(worst, column))))
            worst = row;
    }
    return worst;
}

} // namespace pinwatch
