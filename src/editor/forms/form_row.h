#pragma once

#include "core/diagnostic.h"
#include "editor/forms/field.h"

class QMenu;
class QToolButton;

namespace pinwatch {

class ProblemLabel;

/// The width of the labels, which all the forms of a panel share so that their fields line up.
int formLabelWidth(const QWidget &widget);

/// One parameter in a form: its label, its field, the menu for variables and the default, and its problems.
class FormRow : public QWidget {
public:
    FormRow(Document &document, const Parameter &parameter, FieldKind kind, QWidget *parent);

    const Parameter &parameter() const { return m_parameter; }
    Field &field() const { return *m_field; }
    bool suits(const Parameter &parameter, FieldKind kind) const;
    bool takesInput() const { return m_kind != FieldKind::Locked; }

    void present(const FormContent &content, const Diagnostics &problems);

private:
    void fillMenu(QMenu &menu);
    void offerSecret();
    QString makeVariable(const QString &name);
    void askForSecret();
    QString takeSecret(const QString &name);
    void choose(const std::optional<Value> &value);

    Document &m_document;
    Parameter m_parameter;
    FieldKind m_kind;
    Field *m_field;
    ProblemLabel *m_problem;
    QToolButton *m_secretOffer = nullptr; ///< Only where a password may be typed
    bool m_isInSuite = false;
};

} // namespace pinwatch
