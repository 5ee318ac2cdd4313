#include "probes/learning.h"

#include "core/rational.h"
#include "core/scope.h"
#include "core/tr.h"
#include "core/value_order.h"
#include "core/value_text.h"
#include "probes/automatic_margin.h"
#include "probes/probe_units.h"
#include "suite/keys.h"

namespace pinwatch {
namespace {

/// A file has no fractions. Learning the float that it will hold lets the trial see what a later run will.
Value asStored(const Value &value)
{
    if (value.isRational() && rationalOf(value).get_den() != 1)
        return value.toDouble();
    if (value.isArray()) {
        Array items;
        std::ranges::transform(value.array(), std::back_inserter(items), asStored);
        return items;
    }
    Dictionary entries;
    for (const auto &[name, item] : value.dictionary())
        entries.append(name, asStored(item));
    return value.isDictionary() ? Value(entries) : value;
}

QString listOfNames(const QStringList &names)
{
    constexpr qsizetype most = 10;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

/// Of the shortest run, by the key `learned`. Where that is not noted, it is taken to be half the mean.
qint64 fewestValuesIn(const Dictionary &learned)
{
    if (learned["fewest"].isInteger())
        return learned["fewest"].integer();
    if (!learned["values"].isInteger() || !learned["cases"].isInteger() || learned["cases"].integer() < 1)
        return 0;
    const qint64 cases = learned["cases"].integer();
    return learned["values"].integer() / cases / (cases > 1 ? 2 : 1);
}

/// Whether each of the units is among the others, in whatever spelling.
bool areAmong(const QStringList &units, const QStringList &others)
{
    return std::ranges::all_of(units, [&](const QString &unit) {
        return std::ranges::any_of(others, [&](const QString &other) {
            const Conversion conversion = conversionBetween(unit, other);
            return conversion.fits() && !conversion.changesNumbers();
        });
    });
}

class Teacher {
public:
    explicit Teacher(const LearningTask &task)
        : m_task(task), m_isTyped(!hasLearnedBefore(task.description, task.written))
    {
        // Once all are there, a recording replaces them; until then it only fills the gaps.
        const bool keepsTyped = m_isTyped && !missingParameters(task.description, task.written).isEmpty();
        for (const Parameter &parameter : task.description.parameters) {
            if (!parameter.learned)
                continue;
            const bool isWritten = isSet(task.written, parameter);
            (keepsTyped && isWritten ? m_kept : m_open).append(parameter.name);
            m_hasOld = m_hasOld || isWritten;
        }
    }

    Lesson teach()
    {
        Lesson lesson{.before = m_task.written, .after = m_task.written, .runCount = m_task.runs.size()};
        for (const RecordedRun &run : m_task.runs)
            lesson.valueCount += run.samples.size();
        try {
            for (const RecordedRun &run : m_task.runs) {
                if (!run.fault.isEmpty())
                    throw Error("in %1, %2", run.name, run.fault);
            }
            refuseSilence(lesson.valueCount);
            const Settings learned = learnFromAll(lesson.remarks);
            if (const QString fault = firstFault(learned, m_task.runs); !fault.isEmpty())
                throw Error("the recorded values would not pass: %1", fault);
            write(learned, lesson);
        } catch (const Error &error) {
            lesson.failure = error.message();
            return lesson;
        }
        if (m_task.crossCheck && m_task.maker.learner && m_task.runs.size() >= 3 && !isOneSequence())
            crossCheck(lesson);
        return lesson;
    }

private:
    void refuseSilence(qint64 valueCount) const
    {
        if (m_task.description.kind == ProbeKind::Counting && m_task.maker.learner && valueCount > 0)
            return;
        for (const RecordedRun &run : m_task.runs) {
            if (run.samples.isEmpty() && !run.settings["optional"].isTrue())
                throw Error("no value came in %1", run.name);
        }
        if (valueCount == 0 && m_task.description.kind != ProbeKind::Counting)
            throw Error("no value came");
    }

    Settings learnFromAll(QStringList &remarks) const
    {
        if (!m_task.maker.learner)
            return {};
        const std::unique_ptr<Learner> learner = newLearner();
        for (const RecordedRun &run : m_task.runs)
            feed(*learner, run);
        const Proposal proposal = learner->propose({margin()});
        if (!proposal.remark.isEmpty())
            remarks.append(proposal.remark);
        const Settings &old = m_task.runs.first().settings;
        const bool widens = m_task.widen && missingParameters(m_task.description, old).isEmpty();
        return openPartOf(widens ? learner->widen(old, proposal.parameters) : proposal.parameters);
    }

    bool isAutomatic() const { return hasAutomaticMargin(m_task.runs.first().settings); }
    bool hasFewRuns() const { return m_task.runs.size() < qsizetype(IntervalRule::fewestRuns); }

    /// Types that cannot follow the rule of `auto` get the usual one.
    double margin() const
    {
        return settingOrDefault(isAutomatic() ? Settings() : m_task.runs.first().settings, probeKeys(), "margin")
            .toDouble();
    }

    IntervalRule rule() const
    {
        if (!hasFewRuns())
            return IntervalRule::forChecks(
                std::ranges::max(m_task.runs, {}, &RecordedRun::automaticCount).automaticCount);
        if (!m_task.widen || !m_hasOld)
            throw Error("\"margin: auto\" learns from how good runs differ, so it needs at least three; record several "
                        "files at once, or widen the limits with this one");
        return IntervalRule::tight();
    }

    std::unique_ptr<Learner> newLearner() const
    {
        const Learner &usual = *m_task.maker.learner;
        std::unique_ptr<Learner> learner =
            isAutomatic() ? learnerByRule(m_task.description, usual, rule()) : usual.clone();
        learner->configure(withLearned(m_task.runs.first().settings, {}));
        return learner;
    }

    Settings openPartOf(const Settings &parameters) const
    {
        Settings part;
        for (const QString &name : m_open) {
            if (parameters.contains(name))
                part.append(name, asStored(parameters[name]));
        }
        return part;
    }

    Settings withLearned(Settings settings, const Settings &learned) const
    {
        for (const QString &name : m_open) {
            if (learned.contains(name))
                settings.set(name, learned[name]);
            else
                settings.remove(name);
        }
        return settings;
    }

    /// Calls `see` for each sample and `clear` wherever the memory was cleared.
    template <class See, class Clear> void replay(const RecordedRun &run, const See &see, const Clear &clear) const
    {
        constexpr qint64 samplesPerCheckpoint = 4096;
        auto cleared = run.clearedAt.begin();
        qint64 index = 0;
        const auto clearIfDue = [&] {
            for (; cleared != run.clearedAt.end() && *cleared == index; ++cleared)
                clear();
        };
        run.samples.forEach([&](const Sample &sample) {
            clearIfDue();
            if (index++ % samplesPerCheckpoint == 0 && m_task.checkpoint)
                m_task.checkpoint();
            see(sample, index);
        });
        clearIfDue();
    }

    void feed(Learner &learner, const RecordedRun &run) const
    {
        const auto see = [&](const Sample &sample, qint64 index) {
            if (m_task.maker.comparesValues && holdsNonFinite(sample.value))
                throw Error("value %1 in %2 is %3", index, run.name, briefText(sample.value));
            learner.see(sample);
        };
        replay(run, see, [&] { learner.forget(); });
        showEnd(learner, run.end);
        if (!run.samples.isEmpty() || !run.settings["optional"].isTrue())
            learner.endRun();
    }

    /// Why the runs would not pass with these parameters; empty if they would.
    QString firstFault(const Settings &learned, const QList<RecordedRun> &runs) const
    {
        const std::unique_ptr<Check> check = m_task.maker.check->clone();
        for (const RecordedRun &run : runs) {
            configure(*check, withLearned(run.settings, learned), run.variables);
            if (!run.samples.isEmpty())
                showUnit(*check, run.origin.unit.isEmpty() ? run.settings["unit"].text().trimmed() : run.origin.unit);
            Findings findings{.isCutShort = run.isCutShort, .checkpoint = m_task.checkpoint};
            const auto see = [&](const Sample &sample, qint64 index) {
                findings.index = index;
                findings.current = sample;
                showToCheck(*check, m_task.maker.comparesValues, findings);
            };
            check->beginCase();
            replay(run, see, [&] {
                check->endMemory(findings);
                check->forget();
            });
            showEnd(*check, run.end);
            const bool isOptional = run.settings["optional"].isTrue();
            if (!run.samples.isEmpty() || !isOptional)
                check->endCase(findings);
            if (&run == &runs.last())
                check->endMemory(findings);
            if (findings.violationCount > 0)
                return fill("value %1 in %2: %3", findings.violations[0].index, run.name,
                            findings.violations[0].message);
            if (!findings.undecided.isEmpty() && !isOptional)
                return fill("in %1, %2", run.name, findings.undecided);
        }
        return {};
    }

    void configure(Check &check, const Settings &settings, const Settings &variables) const
    {
        if (const QStringList missing = missingParameters(m_task.description, settings); !missing.isEmpty())
            throw Error("\"%1\" cannot be learned; type it in", missing.first());
        if (const QString conflict = m_task.description.conflict ? m_task.description.conflict(settings) : QString();
            !conflict.isEmpty())
            throw Error(conflict);
        check.configure(settings, variables);
    }

    void write(const Settings &learned, Lesson &lesson) const
    {
        Settings literal;
        for (const auto &[name, value] : learned)
            literal.append(name, asLiteral(value));
        lesson.after = withLearned(m_task.written, literal);
        if (m_task.setsChecking)
            lesson.after.remove("mode");
        lesson.parameters = learned.names();
        lesson.replacesTyped = m_isTyped && m_hasOld && m_kept.isEmpty();
        const bool takesUnit = !learned.isEmpty() && !recordedUnit().isEmpty();
        if (takesUnit)
            lesson.after.set("unit", recordedUnit());
        // A typed limit that was only widened is still typed, or the next recording would replace it.
        if (!learned.isEmpty() && m_kept.isEmpty() && !(lesson.replacesTyped && m_task.widen))
            lesson.after.set("learned", provenance(lesson, takesUnit));
    }

    /// The unit that the probe takes from its recordings; empty if they state none, or if a person typed one.
    QString recordedUnit() const
    {
        const ProbeUnit own(m_task.written);
        if (!m_task.maker.comparesValues || (m_task.written.contains("unit") && !own.isRecorded))
            return {};
        const auto stating =
            std::ranges::find_if(m_task.runs, [](const RecordedRun &run) { return !run.origin.unit.isEmpty(); });
        return stating == m_task.runs.end() ? own.spelling : stating->origin.unit;
    }

    /// The key `learned`.
    Dictionary provenance(const Lesson &lesson, bool takesUnit) const
    {
        const Dictionary before = m_task.widen ? m_task.written["learned"].dictionary() : Dictionary();
        const auto total = [&](const char *key, qint64 now) {
            return now + (before[key].isInteger() ? before[key].integer() : 0);
        };
        Dictionary learned{{"values", total("values", lesson.valueCount)}, {"cases", total("cases", lesson.runCount)}};
        qint64 fewest = before.isEmpty() ? lesson.valueCount : fewestValuesIn(before);
        for (const RecordedRun &run : m_task.runs)
            fewest = std::min<qint64>(fewest, run.samples.size());
        if (learned["cases"].integer() > 1)
            learned.append("fewest", fewest);
        if (takesUnit)
            learned.append("unit", recordedUnit());
        const SignalOrigin &origin = m_task.runs.first().origin;
        if (m_task.maker.comparesValues && origin.unit.isEmpty() && !origin.sourceUnits.isEmpty())
            learned.append("source-units", Value::fromTexts(origin.sourceUnits));
        return learned;
    }

    /// The cases are then parts of one run, and none can stand for the others.
    bool isOneSequence() const { return m_task.description.name == "sequence" && m_task.runs[1].clearedAt.empty(); }

    void crossCheck(Lesson &lesson) const
    {
        leaveEachOut(*newLearner(), 0, m_task.runs.size(), lesson);
        lesson.isCrossChecked = true;
        lesson.remarks += crossCheckRemarks(lesson.runCount, lesson.wouldFail, lesson.farOff);
    }

    /// `outside` has learned from all runs but those from `first` up to `end`. Halving takes n log n replays, not n².
    void leaveEachOut(const Learner &outside, qsizetype first, qsizetype end, Lesson &lesson) const
    {
        if (end - first == 1) {
            const RecordedRun &run = m_task.runs[first];
            if (passes(outside, {margin()}, run))
                return;
            lesson.wouldFail.append(run.name);
            if (!passes(outside, {std::max(1.0, 2 * margin()), true}, run))
                lesson.farOff.append(run.name);
            return;
        }
        const qsizetype middle = (first + end) / 2;
        leaveEachOut(*taught(outside, middle, end), first, middle, lesson);
        leaveEachOut(*taught(outside, first, middle), middle, end, lesson);
    }

    std::unique_ptr<Learner> taught(const Learner &learner, qsizetype first, qsizetype end) const
    {
        std::unique_ptr<Learner> copy = learner.clone();
        for (qsizetype i = first; i < end; ++i) {
            copy->forget();
            feed(*copy, m_task.runs[i]);
        }
        return copy;
    }

    bool passes(const Learner &learner, const Room &room, const RecordedRun &run) const
    {
        try {
            return firstFault(openPartOf(learner.propose(room).parameters), {run}).isEmpty();
        } catch (const Error &) {
            return false;
        }
    }

    const LearningTask &m_task;
    bool m_isTyped;
    bool m_hasOld = false;
    QStringList m_open; ///< The parameters to learn
    QStringList m_kept; ///< Those that could be learned, but stay as typed
};

} // namespace

Lesson learn(const LearningTask &task)
{
    return Teacher(task).teach();
}

QStringList missingParameters(const ProbeDescription &description, const Settings &settings)
{
    QStringList missing;
    for (const Parameter &parameter : description.parameters) {
        if (parameter.required && !isSet(settings, parameter))
            missing.append(parameter.name);
    }
    return missing;
}

bool hasLearnedBefore(const ProbeDescription &description, const Settings &written)
{
    const auto isVariable = [&](const Parameter &each) {
        return each.learned && !referencedVariables(written[each.name]).isEmpty();
    };
    return !written["learned"].isNil() && std::ranges::none_of(description.parameters, isVariable);
}

QStringList crossCheckRemarks(qsizetype runCount, const QStringList &wouldFail, const QStringList &farOff)
{
    QStringList remarks{fill(Tr::tr("%1 of %2 runs would pass limits learned from the others."),
                             runCount - wouldFail.size(), runCount)};
    if (!wouldFail.isEmpty())
        remarks.first() += ' ' + fill(Tr::tr("These would not: %1."), listOfNames(wouldFail));
    if (!farOff.isEmpty())
        remarks.append(
            fill(Tr::tr("Far from the rest: %1. One bad run among the good ones blinds the probe, so look at it, "
                        "leave it out and record again."),
                 listOfNames(farOff)));
    return remarks;
}

QStringList departuresFromLearned(const Settings &settings, qint64 valueCount, const SignalOrigin &origin)
{
    const Dictionary &learned = settings["learned"].dictionary();
    QStringList warnings;
    if (const qint64 fewest = fewestValuesIn(learned); valueCount <= fewest / 2 && !settings["optional"].isTrue())
        warnings.append(fill("only %1 came, where the good runs had at least %2",
                             valueCount == 1 ? QString("1 value") : fill("%1 values", valueCount), fewest));
    const QStringList then = learned["source-units"].texts();
    const QStringList &now = origin.sourceUnits;
    if (!then.isEmpty() && !now.isEmpty() && !(areAmong(then, now) && areAmong(now, then)))
        warnings.append(
            fill("the limits were learned from signals in %1, but these are in %2", then.join(", "), now.join(", ")));
    return warnings;
}

void rejectNonFinite(Check &check, Findings &findings)
{
    findings.violate([&] { return fill("expected a finite value, got %1", briefText(findings.current.value)); });
    check.passOver(findings.current);
}

} // namespace pinwatch
