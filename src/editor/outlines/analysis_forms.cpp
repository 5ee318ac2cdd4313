#include "editor/outlines/part_form.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/forms/recording_peek.h"
#include "editor/widgets/labels.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/limit_text.h"
#include "suite/probe_settings.h"
#include "suite/queries.h"
#include "suite/trace_steps.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace pinwatch {
namespace {

class TraceStepForm : public PartForm {
public:
    TraceStepForm(Document &document, const SuitePath &path) : PartForm(document, path), m_kind(step()->kind) {}

protected:
    const TraceStep *step() const { return planPart<TraceStep>(document().suite().plan, path()); }

    const TraceStepKind &kind() const { return kindNamed(m_kind, document().catalog()); }

    /// After a deletion or a move, a step of another kind may have this path.
    bool hasItsStep() const { return step() && step()->kind == m_kind; }

    void editSettings(const QString &text, const std::function<void(Settings &)> &change)
    {
        editParts(document(), text, [&](Plan &edited) -> SuitePaths {
            change(changeablePart<TraceStep>(edited, path())->settings);
            return {path()};
        });
    }

    /// For the kinds that show their keys in their own way.
    virtual void adapt(Parameters &) {}

    bool fillIn() override
    {
        if (!hasItsStep())
            return false;
        if (!m_form) {
            m_drawLines = new QPushButton(Tr::tr("Draw or Paste the Limit Lines…"));
            connect(m_drawLines, &QPushButton::clicked, this,
                    [this] { editLimitLines(*this, document(), run(), path()); });
            addWidget(m_drawLines);
            m_form = addPlanForm([this](Plan &edited, const SettingEdit &edit) { apply(edited, edit); });
        }
        m_drawLines->setVisible(hasLimitLines(document(), path()));
        setHeading(kind().name.isEmpty() ? m_kind : kind().title, kind().help);
        FormContent content{keys(), step()->settings, path()};
        adapt(content.parameters);
        if (!kind().isBranching() && !kind().isProbe())
            content.codePrefixes = traceCodeNames({}, {}).prefixes;
        if (!kind().isBranching())
            content.preview = previewOfStep(run(), document().suite(), path(), kind().isProbe());
        m_form->setContent(content);
        return true;
    }

private:
    void apply(Plan &edited, const SettingEdit &edit) const
    {
        Settings &settings = changeablePart<TraceStep>(edited, path())->settings;
        const Settings before = settings;
        edit.applyTo(settings);
        if (kind().isProbe())
            noteProbeEdit(settings, document().catalog(), kind().probeType(settings), edit.name);
        if (kind().idleKeys && edit.name == "what" && before["what"] != settings["what"])
            dropKeysOfOtherMeasure(settings);
    }

    void dropKeysOfOtherMeasure(Settings &settings) const
    {
        QStringList keys = kind().idleKeys(settings);
        if (settings.contains("learned"))
            keys += {"min", "max", "unit", "learned"};
        for (const QString &key : std::as_const(keys))
            settings.remove(key);
    }

    Parameters keys() const
    {
        Settings settings = step()->settings;
        const SuitePath casePath = innermostItem(document().suite().plan, path());
        const QStringList signals =
            signalsInScope(*planPart<PlanItem>(document().suite().plan, casePath), document().suite(), path());
        Parameters keys = keysOfTraceStep(*step(), document().catalog());
        for (Parameter &key : keys) {
            if (key.type == Type::Code && key.codeNames.isEmpty() && !kind().isBranching())
                key.codeNames = traceCodeNames(signals, {}).slots;
            if (key.name == "signal" || key.name == "signals")
                key.choices = signals;
            if (key.name == "signal")
                key.type = Type::Choice;
        }
        // What the step does comes first: that is where one types after adding it.
        std::ranges::stable_partition(keys,
                                      [](const Parameter &key) { return !findParameter(traceStepKeys(), key.name); });
        QStringList idle = kind().idleKeys ? kind().idleKeys(settings) : QStringList();
        idle.removeIf([&](const QString &key) { return settings.contains(key); });
        keys.removeIf([&](const Parameter &key) { return idle.contains(key.name) || key.name == "learned"; });
        if (kind().isProbe())
            settings.remove("learned");
        if (kind().asserts)
            keys.removeIf([](const Parameter &key) { return key.name == "name"; });
        return withUnknownKeys(keys, settings);
    }

    QString m_kind;
    SettingsForm *m_form = nullptr;
    QPushButton *m_drawLines = nullptr;
};

/// Shows the keys of one of its kind's ways.
class WaysForm : public TraceStepForm {
public:
    WaysForm(Document &document, const SuitePath &path)
        : TraceStepForm(document, path),
          m_way(addChoice("way", kind().waysTitle, [this](const QString &way) { changeWay(way); }))
    {
        for (const auto &[title, own] : kind().ways)
            m_way->addItem(title, own.first());
    }

protected:
    void adapt(Parameters &keys) override
    {
        const Settings &settings = step()->settings;
        const auto isGiven = [&](const QString &key) { return settings.contains(key); };
        // While nothing is typed, only the box knows the way.
        for (const auto &[way, own] : ways()) {
            if (std::ranges::any_of(own, isGiven) && std::ranges::none_of(ways()[chosenWay()], isGiven))
                m_way->setCurrentIndex(m_way->findData(way));
        }
        for (const auto &way : ways()) {
            keys.removeIf([&](const Parameter &key) {
                return way.name != chosenWay() && way.value.contains(key.name) && !isGiven(key.name);
            });
        }
    }

private:
    /// The keys of each, by its first.
    OrderedMap<QStringList> ways() const
    {
        OrderedMap<QStringList> keys;
        for (const auto &[title, own] : kind().ways)
            keys.append(own.first(), own);
        return keys;
    }

    Type typeOf(const QString &key) const { return findParameter(kind().parameters, key)->type; }
    QString chosenWay() const { return m_way->currentData().toString(); }

    /// What was typed for the first key stays, such as the condition that opens a range.
    void changeWay(const QString &chosen)
    {
        editSettings(fill(Tr::tr("Change %1"), kind().title), [&](Settings &settings) {
            for (const auto &[way, own] : ways()) {
                if (way == chosen)
                    continue;
                if (!settings.contains(chosen) && typeOf(way) == typeOf(chosen))
                    settings.rename(way, chosen);
                for (const QString &key : own)
                    settings.remove(key);
            }
        });
        refresh();
    }

    QComboBox *m_way;
};

/// Has two lines that stand for several settings: both limits, and the trigger that makes a window of time.
class MeasureForm : public TraceStepForm {
public:
    using TraceStepForm::TraceStepForm;

protected:
    bool fillIn() override
    {
        if (!TraceStepForm::fillIn())
            return false;
        if (!m_time) {
            addLine("nominal", Tr::tr("Both limits"), Tr::tr("such as 80 ± 5 bar, or 5 V ± 2%"),
                    [this](QLineEdit &line) { takeLimits(line); });
            m_time = addLine("during", Tr::tr("Only during"), Tr::tr("such as 0 to 10 s"),
                             [this](QLineEdit &line) { takeTime(line.text()); });
        }
        if (!m_time->isModified())
            m_time->setText(ownWindow());
        return true;
    }

private:
    /// What is typed counts once it is finished, and `take` may throw to refuse it.
    QLineEdit *addLine(const char *name, const QString &title, const QString &example,
                       const std::function<void(QLineEdit &)> &take)
    {
        auto *line = new QLineEdit;
        line->setObjectName(name);
        line->setPlaceholderText(example);
        auto *problem = new ProblemLabel;
        addRow(title, line);
        addWidget(problem);
        connect(line, &QLineEdit::editingFinished, this, [=, this] {
            if (!line->isModified() || !hasItsStep())
                return;
            line->setModified(false);
            try {
                problem->setProblem({});
                take(*line);
            } catch (const Error &error) {
                line->setModified(true);
                problem->setProblem(fill(Tr::tr("Not applied: %1"), error.message()));
            }
        });
        return line;
    }

    void takeLimits(QLineEdit &line)
    {
        if (line.text().trimmed().isEmpty())
            return;
        const Settings limits = intervalOfText(line.text());
        // The two fields above show them from now on.
        line.clear();
        editSettings(Tr::tr("Change Limits"), [&](Settings &settings) {
            for (const auto &[name, limit] : limits)
                settings.set(name, limit);
            settings.remove("learned");
            if (settings["mode"] == Value("recording"))
                settings.remove("mode");
        });
    }

    /// As "0 s to 10 s", if the step is alone in a trigger that is nothing but that.
    QString ownWindow() const
    {
        static const QRegularExpression window(R"(^= (\S+ \S+) <= time <= (\S+ \S+)$)");
        const auto *outer = planPart<TraceStep>(document().suite().plan, path().owner());
        if (!outer)
            return {};
        const TraceStep bareWindow{"trigger", {{"while", outer->settings["while"]}}, {*step()}};
        if (*outer != bareWindow)
            return {};
        const QRegularExpressionMatch match = window.match(outer->settings["while"].text());
        return match.hasMatch() ? match.captured(1) + " to " + match.captured(2) : QString();
    }

    static QString timeInFormula(const Value &time)
    {
        const Quantity quantity = quantityIn(time).value_or(Quantity{time, "s"});
        if (!conversionBetween(quantity.unit, "s").fits())
            throw Error(misfitText(quantity.unit, "s"));
        return displayString(quantity.number) + ' ' + quantity.unit;
    }

    void takeTime(const QString &text)
    {
        const SuitePath place = ownWindow().isEmpty() ? path() : path().owner();
        TraceStep made = *step();
        const bool isWhole = text.trimmed().isEmpty();
        if (!isWhole) {
            const Settings span = intervalOfText(text);
            const QString condition =
                fill("= %1 <= time <= %2", timeInFormula(span["min"]), timeInFormula(span["max"]));
            made = TraceStep{"trigger", {{"while", condition}}, {*step()}};
        }
        editParts(document(), Tr::tr("Change the Time of a Measure"), [&](Plan &edited) -> SuitePaths {
            *changeablePart<TraceStep>(edited, place) = made;
            return {isWhole ? place : place.list(PartKind::TraceStep) / 0};
        });
    }

    QLineEdit *m_time = nullptr;
};

class ProbeStepForm : public TraceStepForm {
public:
    ProbeStepForm(Document &document, const SuitePath &path)
        : TraceStepForm(document, path),
          m_type(addChoice("ownType", Tr::tr("Type"), [this](const QString &type) { changeType(type); }))
    {
        for (const ProbeDescription *type : document.catalog().all<ProbeDescription>())
            m_type->addItem(type->title, type->name);
    }

protected:
    void adapt(Parameters &keys) override
    {
        const QString &name = step()->settings["type"].text();
        m_type->setCurrentIndex(m_type->findData(name));
        if (const auto *type = document().catalog().find<ProbeDescription>(name))
            setHeading(type->title, type->help);
        keys.removeIf([](const Parameter &key) { return key.name == "type"; });
    }

private:
    void changeType(const QString &type)
    {
        editSettings(fill(Tr::tr("Change %1"), Tr::tr("Type")), [&](Settings &settings) {
            retypeProbe(settings, document().catalog(), QString(settings["type"].text()), type);
            settings.set("type", type);
        });
    }

    QComboBox *m_type;
};

class SwitchCaseForm : public PartForm {
public:
    SwitchCaseForm(Document &document, const SuitePath &path)
        : PartForm(document, path), m_form(addPlanForm([this](Plan &edited, const SettingEdit &edit) {
              SwitchCase &branch = *changeablePart<SwitchCase>(edited, this->path());
              if (edit.name == "value")
                  branch.value = edit.value.value_or(Value());
              else
                  branch.description = edit.value.value_or(Value()).text();
          }))
    {
        setHeading(Tr::tr("Case of the Switch"), Tr::tr("Its steps are evaluated if the expression has this value."));
    }

protected:
    bool fillIn() override
    {
        const auto *branch = planPart<SwitchCase>(document().suite().plan, path());
        if (!branch)
            return false;
        FormContent content{{{"value", Type::Any, Tr::tr("Value")}, descriptionKey()}, {}, path()};
        if (!branch->value.isNil())
            content.settings.set("value", branch->value);
        if (!branch->description.isEmpty())
            content.settings.set("description", branch->description);
        m_form->setContent(content);
        return true;
    }

private:
    SettingsForm *m_form;
};

class SignalForm : public PartForm {
public:
    SignalForm(Document &document, const SuitePath &path) : PartForm(document, path), m_problem(new ProblemLabel)
    {
        setHeading(Tr::tr("Signal"), Tr::tr("Steps and their code know it by this name."));
        addNameField();
        m_form = addPlanForm([this](Plan &edited, const SettingEdit &edit) {
            auto &signals = changeablePart<PlanItem>(edited, casePath())->signals;
            Settings settings = signals[this->path().name()];
            edit.applyTo(settings);
            signals.set(this->path().name(), settings);
        });
        addWidget(m_problem);
    }

protected:
    bool fillIn() override
    {
        const auto *item = planPart<PlanItem>(document().suite().plan, casePath());
        if (!item || !item->signals.contains(path().name()))
            return false;
        const Settings &settings = item->signals[path().name()];
        m_peek.update(document(), settings);
        // A variable may get its value only in a run.
        m_problem->setProblem(referencedVariables(settings).isEmpty() ? m_peek.problem() : QString(), false);
        Parameters keys = keysOfSignal(document().catalog());
        for (Parameter &key : keys) {
            key.advanced = !findParameter(signalKeys(), key.name);
            if (key.name == "signal" && !m_peek.preview().signals.isEmpty()) {
                key.type = Type::Choice;
                key.choices = namesOf(m_peek.preview().signals);
                key.fallback = path().name();
            }
        }
        m_form->setContent({withUnknownKeys(keys, settings), settings, path()});
        return true;
    }

private:
    SuitePath casePath() const { return path().owner(); }

    SettingsForm *m_form;
    ProblemLabel *m_problem;
    RecordingPeek m_peek;
};

} // namespace

PropertyPage *makeAnalysisForm(Document &document, const SuitePath &path)
{
    const Plan &plan = document.suite().plan;
    const SuitePath part = innermostPart(plan, path);
    if (const auto *step = planPart<TraceStep>(plan, part)) {
        const TraceStepKind &kind = kindOf(*step, document.catalog());
        if (!kind.ways.isEmpty())
            return new WaysForm(document, part);
        if (kind.takesOneNumber)
            return new MeasureForm(document, part);
        return kind.choosesProbeType ? new ProbeStepForm(document, part) : new TraceStepForm(document, part);
    }
    if (planPart<SwitchCase>(plan, part))
        return new SwitchCaseForm(document, part);
    if (path.kind() == PartKind::Signal)
        return new SignalForm(document, path.upTo(PartKind::Signal));
    return nullptr;
}

} // namespace pinwatch
