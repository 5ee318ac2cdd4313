#include "editor/forms/field.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/code/code_area.h"
#include "editor/code/code_editor.h"
#include "editor/document/document.h"
#include "editor/document/graph.h"
#include "editor/document/references.h"
#include "editor/forms/import_dialog.h"
#include "editor/forms/settings_form.h"
#include "editor/forms/signals_field.h"
#include "editor/forms/value_typing.h"
#include "editor/plan/ticks_field.h"
#include "editor/theme/icons.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QToolButton>

namespace pinwatch {
namespace {

class LineField : public Field {
public:
    LineField(Document &document, const Parameter &parameter) : Field(document, parameter), m_line(new QLineEdit)
    {
        // The default would cut a learned list short.
        m_line->setMaxLength(std::numeric_limits<int>::max());
        m_line->setPlaceholderText(placeholder());
        setInput(m_line);
        connect(m_line, &QLineEdit::textEdited, this,
                [this](const QString &text) { report(fieldValue(this->parameter().type, text)); });
        connect(m_line, &QLineEdit::returnPressed, this, &Field::finished);
        if (parameter.type == Type::Integer) {
            addStepper("remove", Tr::tr("One less"), -1);
            addStepper("add", Tr::tr("One more"), 1);
        }
        if (!parameter.unit.isEmpty())
            layout()->addWidget(quietLabel(parameter.unit));
    }

protected:
    void showValue(const std::optional<Value> &value) override
    {
        m_line->setText(value ? fieldText(parameter().type, *value) : QString());
        // Of a path, the end says most.
        if (!m_line->hasFocus() && parameter().type != Type::Path)
            m_line->setCursorPosition(0);
    }

private:
    void addStepper(const QString &iconName, const QString &text, int step)
    {
        auto *button = new QToolButton;
        button->setIcon(icon(iconName));
        button->setIconSize({11, 11});
        button->setText(text);
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
        button->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, step] {
            const Value now = fieldValue(Type::Integer, m_line->text()).value_or(parameter().fallback);
            const double next = std::clamp((now.isInteger() ? now.toDouble() : 0) + step,
                                           parameter().minimum.value_or(-1e15), parameter().maximum.value_or(1e15));
            showValue(qint64(next));
            report(qint64(next));
        });
    }

    QLineEdit *m_line;
};

class FileField : public LineField {
public:
    FileField(Document &document, const Parameter &parameter) : LineField(document, parameter)
    {
        auto *browse = new QToolButton;
        browse->setObjectName("browse");
        browse->setIcon(icon("open"));
        browse->setText(Tr::tr("Choose a File"));
        browse->setToolTip(browse->text());
        layout()->addWidget(browse);
        connect(browse, &QToolButton::clicked, this, &FileField::browse);
    }

protected:
    void showContext(const FormContent &content) override
    {
        m_file = content.settings[parameter().name].text();
        // Signals with choices are not the file's, but those to write to it.
        const Parameter *signals = findParameter(content.parameters, "signals");
        m_isRecording = (signals && signals->choices.isEmpty()) || findParameter(content.parameters, "signal");
    }

private:
    void browse()
    {
        const auto take = [this](const QString &file) {
            const Value path = portablePath(file, document().path());
            showValue(path);
            reportFinal(path);
        };
        const QString start = m_file.isEmpty() ? QString() : document().scope().resolvePath(m_file);
        if (m_isRecording)
            chooseRecording(this, document(), take, start);
        else
            chooseFile(this, {parameter().title, start.isEmpty() ? document().folder() : start, {}, false}, take);
    }

    QString m_file;
    bool m_isRecording = false;
};

/// Grows with its text.
class LinesField : public Field {
public:
    LinesField(Document &document, const Parameter &parameter) : Field(document, parameter), m_text(new QPlainTextEdit)
    {
        m_text->setTabChangesFocus(true);
        m_text->setPlaceholderText(parameter.type == Type::Texts        ? Tr::tr("one per line")
                                   : parameter.type == Type::Dictionary ? Tr::tr("name: value")
                                                                        : placeholder());
        setInput(m_text);
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            // toPlainText would turn a no-break space into a blank.
            const QString text = m_text->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
            report(fieldValue(this->parameter().type, text.contains(QChar::Nbsp) ? text : m_text->toPlainText()));
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, &LinesField::fitLines);
        // A new width wraps the text anew, which documentSizeChanged does not always tell.
        connect(m_text, &QPlainTextEdit::updateRequest, this, &LinesField::fitLines, Qt::QueuedConnection);
        fitLines();
    }

protected:
    void showValue(const std::optional<Value> &value) override
    {
        m_text->setPlainText(value ? fieldText(parameter().type, *value) : QString());
    }

private:
    void fitLines()
    {
        int count = 0;
        for (QTextBlock block = m_text->document()->begin(); block.isValid() && count <= 10; block = block.next()) {
            // Asking for its box lays a block out.
            m_text->document()->documentLayout()->blockBoundingRect(block);
            count += block.layout()->lineCount();
        }
        m_text->setVerticalScrollBarPolicy(count > 10 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        m_text->setFixedHeight(std::clamp(count, 1, 10) * (fontMetrics().lineSpacing() + 1) + 11);
    }

    QPlainTextEdit *m_text;
};

class CheckField : public Field {
public:
    CheckField(Document &document, const Parameter &parameter) : Field(document, parameter), m_box(new QCheckBox)
    {
        setInput(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isChecked) {
            reportFinal(Value(isChecked) == this->parameter().fallback ? std::optional<Value>() : isChecked);
        });
    }

protected:
    void showValue(const std::optional<Value> &value) override
    {
        m_box->setChecked(value.value_or(parameter().fallback).isTrue());
    }

private:
    QCheckBox *m_box;
};

/// A fixed choice, or one among the suite's diagrams, probes or devices.
class ChoiceField : public Field {
public:
    ChoiceField(Document &document, const Parameter &parameter) : Field(document, parameter), m_box(new QComboBox)
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(5);
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->setPlaceholderText(Tr::tr("choose one"));
        setInput(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            const QVariant choice = m_box->itemData(index);
            reportFinal(choice.isValid() ? choice.toString() : std::optional<Value>());
        });
    }

protected:
    void showContext(const FormContent &content) override
    {
        const Value &value = content.settings[parameter().name];
        QStringList names = choices();
        // What the file says stays on show, even if it is no longer there.
        if (!value.isNil() && !names.contains(displayString(value)))
            names.append(displayString(value));
        m_box->clear();
        if (parameter().fallback.isNil() && !parameter().required)
            m_box->addItem(Tr::tr("not set"));
        for (const QString &name : std::as_const(names))
            m_box->addItem(name, Value(name) == parameter().fallback ? QVariant() : name);
        const Value &shown = value.isNil() ? parameter().fallback : value;
        m_box->setCurrentIndex(shown.isNil() ? -int(parameter().required) : m_box->findText(displayString(shown)));
    }

    void showValue(const std::optional<Value> &) override {}

private:
    QStringList choices() const
    {
        const Suite &suite = document().suite();
        switch (parameter().type) {
        case Type::Diagram: return namesOf(suite.diagrams);
        case Type::Probe: return allProbeNames(suite);
        case Type::Selector: return allSelectors(suite);
        case Type::Device: return namesOf(suite.devices);
        default: return parameter().choices;
        }
    }

    QComboBox *m_box;
};

class CodeField : public Field {
public:
    CodeField(Document &document, const Parameter &parameter) : Field(document, parameter), m_editor(new CodeEditor)
    {
        setInput(m_editor);
        auto *area = m_editor->findChild<CodeArea *>();
        area->setAccessibleName(parameter.title);
        connect(area, &CodeArea::textChanged, this, [this] { report(fieldValue(Type::Code, m_editor->code())); });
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
        m_editor->setNames(names);
        m_editor->setTrialValues(content.trialValues);
    }

    void showValue(const std::optional<Value> &value) override
    {
        m_editor->setCode(value ? fieldText(Type::Code, *value) : QString());
    }

private:
    CodeEditor *m_editor;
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

    void showValue(const std::optional<Value> &) override {}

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
        connect(m_button, &QToolButton::clicked, this, [this] { this->document().reveal({"variables", m_variable}); });
    }

protected:
    void showContext(const FormContent &content) override
    {
        m_variable = referencedVariable(content.settings[parameter().name]);
        const Settings &known = document().suite().variables;
        m_button->setText(
            menuText(known.contains(m_variable) ? m_variable + " = " + briefText(known[m_variable]) : m_variable));
    }

    void showValue(const std::optional<Value> &) override {}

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
    void showValue(const std::optional<Value> &) override {}

private:
    QLabel *m_reason;
};

} // namespace

FieldKind fieldKind(const Parameter &parameter, const FormContent &content)
{
    const Value &value = content.settings[parameter.name];
    if (content.locked.contains(parameter.name))
        return FieldKind::Locked;
    if (!referencedVariable(value).isEmpty())
        return FieldKind::Variable;
    if (!parameter.choices.isEmpty() && (parameter.type == Type::Any || parameter.type == Type::Texts))
        return FieldKind::Ticks;
    if (parameter.name == "signals" && findParameter(content.parameters, "file"))
        return FieldKind::Signals;
    switch (parameter.type) {
    case Type::Boolean: return FieldKind::Check;
    case Type::Code: return FieldKind::Code;
    case Type::Path: return FieldKind::File;
    // Prose gets room for line breaks. Elsewhere a Return out of habit would add one that nobody sees.
    case Type::Text:
        return QStringList{"description", "stdin", "note"}.contains(parameter.name) || value.text().contains('\n')
                   ? FieldKind::Lines
                   : FieldKind::Line;
    case Type::Texts: return FieldKind::Lines;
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
    case FieldKind::Lines: return new LinesField(document, parameter);
    case FieldKind::Check: return new CheckField(document, parameter);
    case FieldKind::Choice: return new ChoiceField(document, parameter);
    case FieldKind::Ticks: return new TicksField(document, parameter);
    case FieldKind::File: return new FileField(document, parameter);
    case FieldKind::Code: return new CodeField(document, parameter);
    case FieldKind::Signals: return new SignalsField(document, parameter);
    case FieldKind::Nested: return new NestedField(document, parameter);
    case FieldKind::Variable: return new VariableField(document, parameter);
    case FieldKind::Locked: return new LockedField(document, parameter);
    case FieldKind::Line: break;
    }
    return new LineField(document, parameter);
}

} // namespace pinwatch
