#include "editor/forms/field_kinds.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/code/code_area.h"
#include "editor/code/code_editor.h"
#include "editor/document/document.h"
#include "editor/forms/settings_form.h"
#include "editor/forms/value_typing.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"
#include "suite/requirements.h"

#include <QLayout>
#include <QToolButton>

namespace pinwatch {
namespace {

class CodeField : public Field {
public:
    CodeField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_editor(new CodeEditor), m_preview(document)
    {
        setInput(m_editor);
        auto *area = m_editor->findChild<CodeArea *>();
        area->setAccessibleName(parameter.title);
        connect(area, &CodeArea::textChanged, this, [this] {
            report(fieldValue(Type::Code, m_editor->code()));
            requestPreview();
        });
        connect(&m_preview, &CodePreview::ready, m_editor, &CodeEditor::setPreview);
        connect(m_editor, &CodeEditor::committed, this, &Field::finished);
    }

    bool isWide() const override { return true; }

protected:
    void showContext(const FormContent &content) override
    {
        smalltalk::Names names{.slots = codeNamesOf(parameter(), {content.parameters}),
                               .constants = document().scope().values(),
                               .prefixes = content.codePrefixes};
        if (parameter().codeNames.contains("state"))
            names.assignable = {"state"};
        for (const QString &variable : declaredVariables(document().suite())) {
            if (!names.constants.contains(variable) && !names.slots.contains(variable))
                names.slots.append(variable);
        }
        if (parameter().codeNames.contains("time"))
            names.units.insert("time", "s");
        m_editor->setNames(names);
        m_editor->setTrialValues(content.trialValues);
        if (std::exchange(m_source, content.preview) && !m_source)
            m_editor->setPreview({}, {});
        requestPreview();
    }

    void showValue(const std::optional<Value> &value) override
    {
        m_editor->setCode(value ? fieldText(Type::Code, *value) : QString());
    }

private:
    void requestPreview()
    {
        if (m_source)
            m_preview.request(*m_source, m_editor->code());
    }

    CodeEditor *m_editor;
    CodePreview m_preview;
    std::optional<PreviewSource> m_source;
};

/// A dictionary with fixed keys, as a form within the form.
class NestedField : public Field {
public:
    NestedField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_form(new SettingsForm(document, [this](const SettingEdit &edit) {
              edit.applyTo(m_entries);
              report(m_entries.isEmpty() ? std::optional<Value>() : m_entries);
          }))
    {
        layout()->setContentsMargins(12, 0, 0, 0);
        layout()->addWidget(m_form);
        m_form->setObjectName(parameter.name);
        connect(m_form, &SettingsForm::finished, this, &Field::finished);
    }

    bool isWide() const override { return true; }

protected:
    void showContext(const FormContent &content) override
    {
        m_entries = content.settings[parameter().name].dictionary();
        m_form->setContent({withUnknownKeys(parameter().fields, m_entries), m_entries});
    }

private:
    SettingsForm *m_form;
    Settings m_entries;
};

/// Names the variable that stands for the value, and leads to it.
class VariableField : public Field {
public:
    VariableField(Document &document, const Parameter &parameter)
        : Field(document, parameter), m_button(new QToolButton)
    {
        m_button->setIcon(icon("variable"));
        m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setInput(m_button);
        connect(m_button, &QToolButton::clicked, this, [this] {
            if (environmentName(m_variable).isEmpty())
                this->document().reveal(listPath(PartKind::Variable) / m_variable);
        });
    }

protected:
    void showContext(const FormContent &content) override
    {
        m_variable = referencedVariable(content.settings[parameter().name]);
        const Suite &suite = document().suite();
        Suite plan = suite;
        plan.variables = {};
        QString text = m_variable;
        // The suite's value would be shown, and a case's applied.
        if (const QString name = environmentName(m_variable); !name.isEmpty())
            text = fill(Tr::tr("%1, from the environment"), name);
        else if (declaredVariables(plan).contains(m_variable))
            text = fill(Tr::tr("%1, set in the plan"), m_variable);
        else if (suite.variables.contains(m_variable))
            text += " = " + briefText(suite.variables[m_variable]);
        m_button->setText(menuText(text));
    }

private:
    QToolButton *m_button;
    QString m_variable;
};

class LockedField : public Field {
public:
    LockedField(Document &document, const Parameter &parameter) : Field(document, parameter), m_reason(quietLabel())
    {
        m_reason->setMinimumWidth(1);
        setInput(m_reason);
    }

protected:
    void showContext(const FormContent &content) override { m_reason->setText(content.locked[parameter().name]); }

private:
    QLabel *m_reason;
};

/// What else a file may have there is shown as it is, in one line.
bool fitsTwoBoxes(const Parameter &parameter, const Value &value)
{
    return (parameter.name == "within" || parameter.name == "window" || parameter.name == "band") &&
           (value.isNil() || (value.isArray() && value.array().size() <= 2));
}

} // namespace

FieldKind fieldKind(const Parameter &parameter, const FormContent &content)
{
    const Value &value = content.settings[parameter.name];
    if (content.locked.contains(parameter.name))
        return FieldKind::Locked;
    if (!referencedVariable(value).isEmpty())
        return FieldKind::Variable;
    if (isRequirementParameter(parameter))
        return FieldKind::Requirements;
    if (!parameter.choices.isEmpty() && (parameter.type == Type::Any || parameter.type == Type::Texts))
        return FieldKind::Ticks;
    if (parameter.name == "signals" && findParameter(content.parameters, "file"))
        return FieldKind::Signals;
    if (parameter.name == "port" && parameter.type == Type::Text && findParameter(content.parameters, "baud"))
        return FieldKind::SerialPort;
    switch (parameter.type) {
    case Type::Boolean: return FieldKind::Check;
    case Type::Code: return FieldKind::Code;
    case Type::Path: return FieldKind::File;
    // Prose gets room for line breaks. Elsewhere a Return out of habit would add one that nobody sees.
    case Type::Text:
        return QStringList{"description", "stdin", "note"}.contains(parameter.name) || value.text().contains('\n')
                   ? FieldKind::Lines
                   : FieldKind::Line;
    case Type::Numbers: return fitsTwoBoxes(parameter, value) ? FieldKind::Interval : FieldKind::Line;
    case Type::Texts: return FieldKind::Lines;
    // Commas, quotes and numbers in them are the program's business.
    case Type::List: return parameter.name == "arguments" ? FieldKind::Lines : FieldKind::Line;
    case Type::Dictionary: return parameter.fields.isEmpty() ? FieldKind::Lines : FieldKind::Nested;
    case Type::Choice:
    case Type::Diagram:
    case Type::Probe:
    case Type::Selector:
    case Type::Device: return FieldKind::Choice;
    default: return FieldKind::Line;
    }
}

Field *makeField(FieldKind kind, Document &document, const Parameter &parameter)
{
    switch (kind) {
    case FieldKind::Lines: return makeLinesField(document, parameter);
    case FieldKind::Interval: return makeIntervalField(document, parameter);
    case FieldKind::Check: return makeCheckField(document, parameter);
    case FieldKind::Choice: return makeChoiceField(document, parameter);
    case FieldKind::Ticks: return makeTicksField(document, parameter);
    case FieldKind::File: return makeFileField(document, parameter);
    case FieldKind::Code: return new CodeField(document, parameter);
    case FieldKind::Signals: return makeSignalsField(document, parameter);
    case FieldKind::Nested: return new NestedField(document, parameter);
    case FieldKind::Variable: return new VariableField(document, parameter);
    case FieldKind::Locked: return new LockedField(document, parameter);
    case FieldKind::Requirements: return makeRequirementField(document, parameter);
    case FieldKind::SerialPort: return makeSerialPortField(document, parameter);
    case FieldKind::Line: break;
    }
    return makeLineField(document, parameter);
}

} // namespace pinwatch
