#pragma once

#include "core/diagnostic.h"
#include "editor/forms/field.h"

#include <functional>

class QToolButton;

namespace pinwatch {

class FormRow;

/// One change that the user made in a form.
struct SettingEdit {
    QString name;
    std::optional<Value> value; ///< Nothing removes the setting
    QString text;               ///< For Document::edit, as the next
    QString mergeKey;

    void applyTo(Settings &settings) const { value ? settings.set(name, *value) : settings.remove(name); }
};

/// A form made from descriptions. It keeps no settings: it reports each edit, and its owner calls setContent() again.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    SettingsForm(Document &document, std::function<void(const SettingEdit &)> apply, QWidget *parent = nullptr);

    /// Fields that stay keep their focus and caret.
    void setContent(const FormContent &content);
    /// Whether the problem is shown at one of the fields.
    bool shows(const Diagnostic &diagnostic) const;
    /// The text of the button that unfolds the advanced parameters.
    void setMoreText(const QString &text);
    /// False if there is no field to type in.
    bool focusFirstField();

Q_SIGNALS:
    /// The user has left a field.
    void finished();

private:
    FormRow *makeRow(const Parameter &parameter, FieldKind kind);
    bool isOnShow(const Parameter &parameter) const;
    bool isAbout(const Diagnostic &diagnostic, const Parameter &parameter) const;
    Diagnostics problemsOf(const Parameter &parameter) const;

    Document &m_document;
    std::function<void(const SettingEdit &)> m_apply;
    FormContent m_content;
    QList<FormRow *> m_rows;
    QToolButton *m_more;
    QString m_mergeKey;
};

/// Adds a parameter for each setting that has none, such as a slip or a missing plugin's, so that it can be removed.
Parameters withUnknownKeys(Parameters parameters, const Settings &settings);

/// For a form on several parts: the settings that they agree in, and the names of the others.
template <class Part>
FormContent sharedContent(const Parameters &parameters, const QList<Part> &parts, Settings Part::*settings)
{
    FormContent content{parameters};
    const Settings &first = parts.first().*settings;
    for (const Parameter &key : parameters) {
        if (!std::ranges::all_of(parts,
                                 [&](const Part &part) { return (part.*settings)[key.name] == first[key.name]; }))
            content.differing.append(key.name);
        else if (first.contains(key.name))
            content.settings.append(key.name, first[key.name]);
    }
    return content;
}

} // namespace pinwatch
