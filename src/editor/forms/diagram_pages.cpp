#include "editor/forms/diagram_pages.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/linked_remarks.h"
#include "editor/session/run_session.h"
#include "editor/widgets/labels.h"
#include "suite/described_keys.h"
#include "suite/graph.h"
#include "suite/probe_settings.h"
#include "suite/queries.h"

#include <QComboBox>

namespace pinwatch {
namespace {

Settings describing(const QString &description)
{
    return description.isEmpty() ? Settings() : Settings{{"description", description}};
}

/// A page for something in a diagram.
class DiagramPartPage : public PropertyPage {
public:
    using PropertyPage::PropertyPage;

protected:
    const Diagram &diagram() const
    {
        static const Diagram absent;
        const Diagram *found = named(document().suite().diagrams, path().nameOf(PartKind::Diagram));
        return found ? *found : absent;
    }

    Diagram &diagramIn(Suite &suite) const { return *named(suite.diagrams, path().nameOf(PartKind::Diagram)); }

    /// Adds the pin's value at the end of the latest run, if it had one.
    void addLastValue(Settings &values, const QString &name, const RunSession &session, const Pin &pin) const
    {
        const StepState *state = session.stepState(path().nameOf(PartKind::Diagram), pin.step);
        if (const QString key = pin.isControl ? '/' + pin.name : pin.name; state && state->lastValues.contains(key))
            values.set(name, state->lastValues[key]);
    }
};

class StepPage : public DiagramPartPage {
public:
    StepPage(Document &document, const RunSession &session, const SuitePath &path)
        : DiagramPartPage(document, path), m_session(session)
    {
        addNameField();
        m_with = addForm([this](Suite &suite, const SettingEdit &edit) { edit.applyTo(stepIn(suite).with); });
        m_options = addForm([this](Suite &suite, const SettingEdit &edit) { edit.applyTo(stepIn(suite).options); });
        m_options->setMoreText(Tr::tr("How it fires"));
        connect(&session, &RunSession::finished, this, &PropertyPage::refresh);
    }

protected:
    bool fillIn() override
    {
        const Step *step = named(diagram().steps, path().name());
        if (!step)
            return false;
        const auto *block = document().catalog().find<BlockDescription>(step->block);
        setHeading(block ? block->title : step->block, block ? block->help : QString());
        const auto signature = signatureOf(*step, document().suite(), document().catalog());
        const Parameters parameters = signature ? signature->parameters : block ? block->parameters : Parameters();
        FormContent with{withUnknownKeys(parameters, step->with), step->with, path() / "with"};
        for (const auto &[input, sources] : step->from) {
            QStringList names;
            for (const Pin &source : sources) {
                names.append(source.toString());
                addLastValue(with.trialValues, input, m_session, source);
            }
            if (!step->with.contains(input))
                with.locked.set(input, "← " + names.join(", "));
        }
        m_with->setContent(with);
        m_options->setContent({withUnknownKeys(stepKeys(), step->options), step->options, path()});
        return true;
    }

private:
    Step &stepIn(Suite &suite) const { return *named(diagramIn(suite).steps, path().name()); }

    const RunSession &m_session;
    SettingsForm *m_with;
    SettingsForm *m_options;
};

class ProbePage : public DiagramPartPage {
public:
    ProbePage(Document &document, const RunSession &session, const SuitePath &path)
        : DiagramPartPage(document, path), m_session(session), m_learned(quietLabel())
    {
        addNameField();
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) {
            Probe &probe = probeIn(suite);
            edit.applyTo(probe.settings);
            noteProbeEdit(probe.settings, this->document().catalog(), probe.type, edit.name);
        });
        addWidget(m_learned);
        m_type = addProbeChoice("ownType", Tr::tr("Type"),
                                [this](Probe &probe, const QString &type) { retype(probe, type); });
        for (const ProbeDescription *type : document.catalog().all<ProbeDescription>())
            m_type->addItem(type->title, type->name);
        m_pin = addProbeChoice("ownPin", Tr::tr("Pin"),
                               [](Probe &probe, const QString &pin) { probe.pin = Pin::parse(pin); });
        connect(&session, &RunSession::finished, this, &PropertyPage::refresh);
    }

protected:
    bool fillIn() override
    {
        const Probe *probe = named(diagram().probes, path().name());
        if (!probe)
            return false;
        const auto *type = document().catalog().find<ProbeDescription>(probe->type);
        setHeading(type ? type->title : probe->type, type ? type->help : QString());
        FormContent content{withUnknownKeys(keysOfProbe(probe->type, document().catalog()), probe->settings),
                            probe->settings, path()};
        const bool learns =
            std::ranges::any_of(parametersOf<ProbeDescription>(probe->type, document().catalog()), &Parameter::learned);
        for (Parameter &key : content.parameters)
            key.advanced |= key.name == "groups" || key.name == "description" || (key.name == "margin" && !learns);
        content.parameters.removeIf([](const Parameter &key) { return key.name == "learned"; });
        content.locked = keysLockedByTable({probe->name, probe->type, probe->settings, path()}, document());
        offerPins(*std::ranges::find(content.parameters, againstKey().name, &Parameter::name), probe->pin);
        addLastValue(content.trialValues, "value", m_session, probe->pin);
        content.preview = previewOfProbe(m_session, *probe);
        m_form->setContent(content);

        const Dictionary &learned = probe->settings["learned"].dictionary();
        m_learned->setText(fill(Tr::tr("Learned from %1 in %2."),
                                Tr::tr("%n value(s)", nullptr, int(learned["values"].integer())),
                                Tr::tr("%n case(s)", nullptr, int(learned["cases"].integer()))));
        m_learned->setVisible(learned["values"].isInteger() && learned["cases"].isInteger());
        m_type->setCurrentIndex(m_type->findData(probe->type));
        fillPins(probe->pin);
        return true;
    }

private:
    Probe &probeIn(Suite &suite) const { return *named(diagramIn(suite).probes, path().name()); }

    QComboBox *addProbeChoice(const QString &id, const QString &title,
                              const std::function<void(Probe &, const QString &)> &change)
    {
        return addChoice(id, title, [=, this](const QString &choice) {
            document().edit(fill(Tr::tr("Change %1"), title), [&](Suite &suite) { change(probeIn(suite), choice); });
        });
    }

    void retype(Probe &probe, const QString &type) const
    {
        retypeProbe(probe.settings, document().catalog(), probe.type, type);
        probe.type = type;
    }

    void offerPins(Parameter &against, const Pin &own) const
    {
        against.type = Type::Choice;
        against.choices = outputPins();
        against.choices.removeAll(own.toString());
    }

    QStringList outputPins() const
    {
        QStringList pins;
        for (const QString &input : diagram().inputs)
            pins.append(Pin{inputStep, input}.toString());
        for (const Step &step : diagram().steps) {
            const auto signature = signatureOf(step, document().suite(), document().catalog());
            for (const OutputPin &output : signature.value_or(Signature()).outputs)
                pins.append(Pin{step.name, output.name}.toString());
        }
        return pins;
    }

    void fillPins(const Pin &current)
    {
        QStringList pins = outputPins();
        if (!pins.contains(current.toString()))
            pins.prepend(current.toString());
        m_pin->clear();
        for (const QString &pin : std::as_const(pins))
            m_pin->addItem(pin, pin);
        m_pin->setCurrentIndex(int(pins.indexOf(current.toString())));
    }

    const RunSession &m_session;
    SettingsForm *m_form;
    QLabel *m_learned;
    QComboBox *m_type;
    QComboBox *m_pin;
};

class NotePage : public DiagramPartPage {
public:
    NotePage(Document &document, const SuitePath &path)
        : DiagramPartPage(document, path), m_form(addForm([this](Suite &suite, const SettingEdit &edit) {
              diagramIn(suite).notes[index()].text = edit.value.value_or(Value()).text();
          }))
    {
        setHeading(Tr::tr("Note"), {});
    }

protected:
    bool fillIn() override
    {
        if (index() >= diagram().notes.size())
            return false;
        const QString &text = diagram().notes[index()].text;
        m_form->setContent(
            {{{"note", Type::Text, Tr::tr("Text")}}, text.isEmpty() ? Settings() : Settings{{"note", text}}});
        return true;
    }

private:
    int index() const { return path().index(); }

    SettingsForm *m_form;
};

class WholeDiagramPage : public DiagramPartPage {
public:
    WholeDiagramPage(Document &document, const SuitePath &path) : DiagramPartPage(document, path)
    {
        setHeading(Tr::tr("Diagram"), Tr::tr("Select a step or a probe to set it up."));
        addNameField();
        m_form = addForm([this](Suite &suite, const SettingEdit &edit) {
            const Value value = edit.value.value_or(Value());
            if (edit.name == "inputs")
                diagramIn(suite).inputs = value.texts();
            else
                diagramIn(suite).description = value.text();
        });
    }

protected:
    bool fillIn() override
    {
        const Parameters keys{
            descriptionKey(),
            {"inputs", Type::Names, Tr::tr("Inputs"),
             Tr::tr("Names, with commas between them, of the pins by which other diagrams feed this one.")},
            {"outputs", Type::Any, Tr::tr("Outputs")}};
        FormContent content{keys, describing(diagram().description), path()};
        if (!diagram().inputs.isEmpty())
            content.settings.set("inputs", Value::fromTexts(diagram().inputs));
        const QString outputs = diagram().outputs.names().join(", ");
        content.locked.set("outputs", outputs.isEmpty() ? Tr::tr("Right-click a pin to make it one.") : outputs);
        m_form->setContent(content);
        return !diagram().name.isEmpty();
    }

private:
    SettingsForm *m_form;
};

class SuitePage : public PropertyPage {
public:
    explicit SuitePage(Document &document)
        : PropertyPage(document, {}), m_form(addForm([](Suite &suite, const SettingEdit &edit) {
              QString &text = edit.name == serialPatternKey().name ? suite.serialPattern : suite.description;
              text = edit.value.value_or(Value()).text();
          }))
    {
        setHeading(Tr::tr("Suite"), {});
    }

protected:
    bool fillIn() override
    {
        const Suite &suite = document().suite();
        Parameter pattern = serialPatternKey();
        pattern.advanced = true;
        Settings settings = describing(suite.description);
        if (!suite.serialPattern.isEmpty())
            settings.append(pattern.name, suite.serialPattern);
        m_form->setContent({{descriptionKey(), pattern}, settings});
        return true;
    }

private:
    SettingsForm *m_form;
};

} // namespace

PropertyPage *makeDiagramPage(Document &document, const RunSession &session, const SuitePath &path)
{
    const SuitePath part = path.upTo(path.kind());
    switch (path.kind()) {
    case PartKind::Step: return new StepPage(document, session, part);
    case PartKind::Probe: return new ProbePage(document, session, part);
    case PartKind::Note: return new NotePage(document, part);
    default:
        const SuitePath diagram = path.upTo(PartKind::Diagram);
        return diagram.isEmpty() ? nullptr : new WholeDiagramPage(document, diagram);
    }
}

PropertyPage *makeSuitePage(Document &document)
{
    return new SuitePage(document);
}

} // namespace pinwatch
