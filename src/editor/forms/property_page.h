#pragma once

#include "editor/forms/settings_form.h"
#include "suite/path.h"
#include "suite/suite.h"

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace pinwatch {

class Document;
class ProblemLabel;

/// What the Properties panel shows for one selected thing: a heading, its problems, and forms.
class PropertyPage : public QWidget {
public:
    PropertyPage(Document &document, SuitePath path);

    const SuitePath &path() const { return m_path; }
    /// Shows the thing as it is now. False if it is no longer there.
    bool refresh();
    void focusFirstField();

protected:
    /// Gives the forms their content. False if the thing is no longer there.
    virtual bool fillIn() = 0;
    /// Whether a problem at this path is shown on the page.
    virtual bool isOwn(const SuitePath &problemPath) const;

    Document &document() const { return m_document; }
    void setHeading(const QString &title, const QString &help);
    /// A field that renames the part at the path.
    void addNameField();
    void addRow(const QString &title, QWidget *field);
    /// A row with a choice. `choose` gets the data of the item.
    QComboBox *addChoice(const QString &id, const QString &title, const std::function<void(const QString &)> &choose);
    void addWidget(QWidget *widget);
    /// `change` makes an edit in the form to the suite, as one undo step.
    SettingsForm *addForm(const std::function<void(Suite &, const SettingEdit &)> &change);

private:
    void showIdleLimits();

    Document &m_document;
    SuitePath m_path;
    QVBoxLayout *m_column;
    QLabel *m_title;
    QLabel *m_help;
    ProblemLabel *m_problems;
    ProblemLabel *m_idleLimits;
    QList<SettingsForm *> m_forms;
};

} // namespace pinwatch
