#include "editor/forms/settings_form.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/form_row.h"
#include "editor/widgets/panel_layout.h"

#include <QToolButton>
#include <QUuid>

namespace pinwatch {

SettingsForm::SettingsForm(Document &document, std::function<void(const SettingEdit &)> apply, QWidget *parent)
    : QWidget(parent), m_document(document), m_apply(std::move(apply)), m_more(new QToolButton),
      m_mergeKey(QUuid::createUuid().toString())
{
    makeColumn(*this, 4, {m_more});
    m_more->setObjectName("more");
    m_more->setText(Tr::tr("More settings"));
    m_more->setCheckable(true);
    m_more->setAutoRaise(true);
    m_more->setArrowType(Qt::RightArrow);
    m_more->setIconSize({10, 10});
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_more->hide();
    connect(m_more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        setContent(FormContent(m_content));
    });
    connect(this, &SettingsForm::finished, this, [this] { m_mergeKey = QUuid::createUuid().toString(); });
}

void SettingsForm::setMoreText(const QString &text)
{
    m_more->setText(text);
}

bool SettingsForm::isOnShow(const Parameter &parameter) const
{
    const auto isTypedIn = [&](const FormRow *row) {
        return row->parameter().name == parameter.name && row->field().hasFocus();
    };
    return !parameter.advanced || m_more->isChecked() || m_content.settings.contains(parameter.name) ||
           m_content.locked.contains(parameter.name) || m_content.differing.contains(parameter.name) ||
           std::ranges::any_of(m_rows, isTypedIn);
}

void SettingsForm::setContent(const FormContent &content)
{
    m_content = content;
    Parameters shown = content.parameters;
    shown.removeIf([&](const Parameter &parameter) { return !isOnShow(parameter); });
    const bool hasHidden = shown.size() < content.parameters.size();
    std::ranges::stable_partition(shown, std::not_fn(&Parameter::advanced));

    auto *column = static_cast<QVBoxLayout *>(layout());
    const auto placeAt = [&](int index, QWidget *widget) {
        if (column->indexOf(widget) != index) {
            column->removeWidget(widget);
            column->insertWidget(index, widget);
        }
    };
    QList<FormRow *> old = std::exchange(m_rows, {});
    for (const Parameter &parameter : std::as_const(shown)) {
        const FieldKind kind = fieldKind(parameter, content);
        const auto kept = std::ranges::find_if(old, [&](const FormRow *row) { return row->suits(parameter, kind); });
        m_rows.append(kept == old.end() ? makeRow(parameter, kind) : old.takeAt(kept - old.begin()));
    }
    for (FormRow *row : std::as_const(old)) {
        // It may be the one whose edit led here.
        column->removeWidget(row);
        row->hide();
        row->deleteLater();
    }
    QWidgetList order(m_rows.begin(), m_rows.end());
    order.insert(std::ranges::count(shown, false, &Parameter::advanced), m_more);
    for (int index = 0; index < order.size(); ++index)
        placeAt(index, order[index]);
    m_more->setVisible(hasHidden || m_more->isChecked());
    for (FormRow *row : std::as_const(m_rows))
        row->present(content, problemsOf(row->parameter()));
}

FormRow *SettingsForm::makeRow(const Parameter &parameter, FieldKind kind)
{
    auto *row = new FormRow(m_document, parameter, kind, this);
    connect(&row->field(), &Field::finished, this, &SettingsForm::finished);
    connect(&row->field(), &Field::edited, this, [this, parameter](const std::optional<Value> &value) {
        m_apply({parameter.name, value, fill(Tr::tr("Change %1"), parameter.title), m_mergeKey + parameter.name});
    });
    row->show();
    return row;
}

bool SettingsForm::isAbout(const Diagnostic &diagnostic, const Parameter &parameter) const
{
    const SuitePath &path = m_content.path;
    if (SuitePath(diagnostic.path).isWithin(path / parameter.name))
        return true;
    // A missing setting has no place of its own, so the message about it stands at its owner and quotes its name.
    const bool isAtOwner = diagnostic.path == path || (path.name() == "with" && diagnostic.path == path.above());
    return isAtOwner && parameter.required && !m_content.settings.contains(parameter.name) &&
           diagnostic.message.contains(
               QRegularExpression("[\"„]" + QRegularExpression::escape(parameter.name) + "[\"“]"));
}

Diagnostics SettingsForm::problemsOf(const Parameter &parameter) const
{
    Diagnostics problems;
    if (!m_content.path.isEmpty()) {

        std::ranges::copy_if(m_document.diagnostics(), std::back_inserter(problems),
                             [&](const Diagnostic &diagnostic) { return isAbout(diagnostic, parameter); });
    } else if (const Value &value = m_content.settings[parameter.name]; referencedVariables(value).isEmpty()) {
        if (const QString problem = settingProblem(parameter, value); !problem.isEmpty())
            problems.append({.message = problem});
    }
    return problems;
}

bool SettingsForm::shows(const Diagnostic &diagnostic) const
{
    return std::ranges::any_of(m_rows, [&](const FormRow *row) { return isAbout(diagnostic, row->parameter()); });
}

bool SettingsForm::focusFirstField()
{
    // Whoever comes to type limits must not find the keys at the switch of the check.
    const auto first = std::ranges::find_if(
        m_rows, [](const FormRow *row) { return row->takesInput() && row->parameter().name != "mode"; });
    if (first != m_rows.end())
        (*first)->field().setFocus(Qt::TabFocusReason);
    return first != m_rows.end();
}

Parameters withUnknownKeys(Parameters parameters, const Settings &settings)
{
    for (const QString &name : settings.names()) {
        if (!findParameter(parameters, name))
            parameters.append({.name = name, .title = name});
    }
    return parameters;
}

} // namespace pinwatch
