#include "editor/forms/property_page.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/form_row.h"
#include "editor/forms/limit_columns.h"
#include "editor/forms/linked_remarks.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/steady_combo_box.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace pinwatch {

PropertyPage::PropertyPage(Document &document, SuitePath path)
    : m_document(document), m_path(std::move(path)), m_column(new QVBoxLayout(this)), m_title(headingLabel({})),
      m_help(quietLabel()), m_problems(new ProblemLabel), m_idleLimits(new ProblemLabel)
{
    m_column->setContentsMargins(8, 6, 4, 6);
    m_column->setSpacing(4);
    m_column->addStretch(1);
    for (QLabel *label : std::initializer_list<QLabel *>{m_title, m_help}) {
        label->setMinimumWidth(1);
        addWidget(label);
    }
    addWidget(m_idleLimits);
    addWidget(m_problems);
}

bool PropertyPage::refresh()
{
    if (!fillIn())
        return false;
    Diagnostics rest;
    QStringList atFields;
    for (const Diagnostic &diagnostic : m_document.diagnostics()) {
        if (std::ranges::any_of(m_forms, [&](const SettingsForm *form) { return form->shows(diagnostic); }))
            atFields.append(diagnostic.message);
        else if (isOwn(diagnostic.path))
            rest.append(diagnostic);
    }
    // Probes that are edited together tend to have the same problem.
    rest.removeIf([&](const Diagnostic &diagnostic) { return atFields.contains(diagnostic.message); });
    QStringList messages;
    std::ranges::transform(rest, std::back_inserter(messages), &Diagnostic::message);
    messages.removeDuplicates();
    m_problems->setProblem(messages.join('\n'), hasErrors(rest));
    showIdleLimits();
    return true;
}

void PropertyPage::showIdleLimits()
{
    QStringList reasons{remarkOnOrigin(m_path, m_document.suite())};
    if (m_path.is(PartKind::Probe) || m_path.is(PartKind::TraceStep)) {
        for (const ProbeSite &probe : allProbes(m_document.suite(), m_document.catalog())) {
            const QString reason = isOwn(probe.path) ? whyLimitsAreIdle(probe, m_document.suite()) : QString();
            if (!reason.isEmpty())
                reasons.append(fill("%1 – %2", probe.name, reason));
            if (const QString remark = isOwn(probe.path) ? remarkOnTable(probe, m_document) : QString();
                !remark.isEmpty())
                reasons.prepend(fill("%1 – %2", probe.name, remark));
        }
    }
    reasons.removeOne(QString());
    m_idleLimits->setProblem(shortened(reasons.join('\n'), 300), false);
}

bool PropertyPage::isOwn(const SuitePath &problemPath) const
{
    // What is wrong within the suite or a diagram is shown at the step or probe.
    return !m_path.owner().isEmpty() ? problemPath.isWithin(m_path) : problemPath == m_path;
}

void PropertyPage::focusFirstField()
{
    for (SettingsForm *form : std::as_const(m_forms)) {
        if (form->focusFirstField())
            return;
    }
}

void PropertyPage::setHeading(const QString &title, const QString &help)
{
    m_title->setText(title);
    showOrHide(*m_help, help);
}

void PropertyPage::addNameField()
{
    auto *line = new QLineEdit(m_path.name());
    line->setObjectName("ownName");
    auto *refusal = new ProblemLabel;
    addRow(Tr::tr("Name"), line);
    addWidget(refusal);
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        // Renaming replaces this page, and the focus that it loses would end the editing once more.
        const QSignalBlocker quiet(line);
        refusal->setProblem(renameAt(m_document, m_path, line->text().trimmed()));
    });
}

void PropertyPage::addRow(const QString &title, QWidget *field)
{
    QLabel *label = plainLabel(title);
    label->setFixedWidth(formLabelWidth(*this));
    field->setAccessibleName(title);
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(label);
    row->addWidget(field, 1);
    row->addSpacing(4);
    m_column->insertLayout(m_column->count() - 1, row);
}

QComboBox *PropertyPage::addChoice(const QString &id, const QString &title,
                                   const std::function<void(const QString &)> &choose)
{
    auto *box = new SteadyComboBox;
    box->setObjectName(id);
    addRow(title, box);
    connect(box, &QComboBox::activated, this, [=] { choose(box->currentData().toString()); });
    return box;
}

void PropertyPage::addWidget(QWidget *widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

SettingsForm *PropertyPage::addForm(const std::function<void(Suite &, const SettingEdit &)> &change)
{
    auto *form = new SettingsForm(m_document, [this, change](const SettingEdit &edit) {
        // A page that was replaced may still hear from a dialog, when its thing is gone.
        if (isHidden())
            return;
        m_document.edit(
            edit.text, [&](Suite &suite) { change(suite, edit); }, edit.mergeKey);
    });
    addWidget(form);
    // Below the first form, so that its fields stay under the pointer as problems come and go.
    if (m_forms.isEmpty()) {
        m_column->removeWidget(m_problems);
        addWidget(m_problems);
    }
    m_forms.append(form);
    return form;
}

} // namespace pinwatch
