#include "editor/operator/shift_texts.h"

#include "core/tr.h"
#include "history/wording.h"

namespace pinwatch {
namespace {

QString passOrFail(Verdict verdict)
{
    return verdict == Verdict::Success ? Tr::tr("PASS") : Tr::tr("FAIL");
}

/// By its description, if it has one.
QString runningStepOf(const RunSession &session)
{
    QStringList names;
    for (const StepState &state : session.stepStates()) {
        if (state.activity == StepState::Activity::Idle)
            continue;
        const Step *step = stepAt(session.ranSuite(), stepPath(state.diagram, state.step));
        const QString description = step ? step->options["description"].text().simplified() : QString();
        names.append(description.isEmpty() ? state.step : description);
    }
    names.sort();
    return shortened(names.join(", "));
}

} // namespace

QString nameOfUnit(const Shift::Unit &unit)
{
    return unit.variant.isEmpty() ? unit.serial : fill("%1 (%2)", unit.serial, unit.variant);
}

VerdictBanner::Content bannerOfVerdict(const Shift::Unit &unit)
{
    const Verdict verdict = unit.verdict.value_or(Verdict::None);
    if (unit.wasStopped && verdict != Verdict::Error)
        return {Tr::tr("STOPPED"), fill(Tr::tr("%1 is not judged"), nameOfUnit(unit)), Verdict::Inconclusive};
    if (verdict == Verdict::Success || verdict == Verdict::Failed)
        return {passOrFail(verdict), nameOfUnit(unit), verdict};
    return {verdictName(verdict), fill(Tr::tr("%1 is not judged. The station needs attention."), nameOfUnit(unit)),
            verdict};
}

VerdictBanner::Content bannerOfTest(const Shift &shift)
{
    const RunSession &session = *shift.session();
    QStringList doing;
    if (session.state() == RunSession::State::Stopping)
        doing.append(Tr::tr("Stopping"));
    if (const Progress *progress = session.progress())
        doing += {progress->caseName, runningStepOf(session)};
    doing.removeAll(QString());
    const QString headline = shift.history().earlierTries().isEmpty() ? Tr::tr("Testing %1") : Tr::tr("Retesting %1");
    return {fill(headline, nameOfUnit(shift.unit())), doing.join(": "), {}, true};
}

QStringList remarksOnUnit(const Shift::Unit &unit)
{
    constexpr qsizetype mostRemarks = 3;
    QStringList lines;
    for (const QString &remark : unit.remarks.mid(0, mostRemarks))
        lines.append(shortened(remark, 300));
    if (unit.remarks.size() > mostRemarks)
        lines.append(fill(Tr::tr("%1 more"), unit.remarks.size() - mostRemarks));
    if (!lines.isEmpty() && unit.verdict != Verdict::Success && unit.verdict != Verdict::Failed)
        lines.append(fill(Tr::tr("When that is put right, scan %1 again."), shortened(unit.serial)));
    return lines;
}

QString retestText(const ShiftHistory &records)
{
    const QList<history::RunRecord> &tries = records.earlierTries();
    if (tries.isEmpty())
        return {};
    return fill(Tr::tr("RETEST: this is try %1. The one before was a %2, at %3."), tries.size() + 1,
                passOrFail(tries.last().verdict), history::startText(tries.last().started));
}

QString shiftCountText(const ShiftHistory &records)
{
    const history::Yield &yield = records.yield();
    QStringList parts{fill(Tr::tr("Since %1"), records.shiftStart().toString("HH:mm")),
                      fill(Tr::tr("Units: %1"), yield.units), fill(Tr::tr("Good: %1"), yield.finalPass),
                      fill(Tr::tr("Failed: %1"), yield.units - yield.finalPass)};
    if (yield.units > 0)
        parts.append(fill(Tr::tr("First-pass yield: %1"), history::percentText(yield.firstPassYield())));
    if (yield.tries > yield.units)
        parts.append(fill(Tr::tr("Retests: %1"), yield.tries - yield.units));
    if (records.unitsNotJudged() > 0)
        parts.append(fill(Tr::tr("Not judged: %1"), records.unitsNotJudged()));
    if (yield.isSimulated)
        parts.append(Tr::tr("SIMULATED"));
    return parts.join("  ·  ");
}

} // namespace pinwatch
