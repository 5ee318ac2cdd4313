#include "editor/forms/variant_dialog.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/widgets/labels.h"
#include "suite/graph.h"
#include "suite/limit_sheet.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace pinwatch {
namespace {

class VariantDialog : public QDialog {
public:
    VariantDialog(QWidget &parent, const Document &document)
        : QDialog(&parent), m_document(document), m_sheet(sheetOf(*ownTableOf(document.suite()), document.suite())),
          m_variable(new QComboBox), m_fromTitle(plainLabel()), m_from(new QComboBox), m_name(new QLineEdit),
          m_refusal(new ProblemLabel)
    {
        setWindowTitle(Tr::tr("Add Variant"));
        setAttribute(Qt::WA_DeleteOnClose);
        QStringList variables = selectorVariables(document.suite()) << "variant" << declaredVariables(document.suite());
        variables.removeDuplicates();
        m_variable->setEditable(true);
        m_variable->addItems(variables);
        m_name->setObjectName("variantName");
        m_fromTitle->setWordWrap(false);
        m_fromTitle->setBuddy(m_from);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto *form = new QFormLayout(this);
        form->addRow(Tr::tr("Chosen by the variable"), m_variable);
        form->addRow(m_fromTitle, m_from);
        form->addRow(Tr::tr("New variant"), m_name);
        form->addRow(m_refusal);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &VariantDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_variable, &QComboBox::currentTextChanged, this, &VariantDialog::offerVariants);
        connect(&document, &Document::changed, this, &QDialog::reject);
        offerVariants();
        m_name->setFocus();
    }

    NewVariant variant() const
    {
        return {m_variable->currentText().trimmed(), m_from->currentText().trimmed(), m_name->text().trimmed()};
    }

    void accept() override
    {
        const NewVariant wanted = variant();
        QString problem = nameProblem(wanted.variable, {});
        if (wanted.name.isEmpty() || wanted.from.isEmpty())
            problem = Tr::tr("A variant needs a name.");
        else if ((knownVariants() << wanted.from).contains(wanted.name, Qt::CaseInsensitive))
            problem = fill(Tr::tr("The name \"%1\" is taken."), wanted.name);
        m_refusal->setProblem(problem);
        if (problem.isEmpty())
            QDialog::accept();
    }

private:
    QStringList knownVariants() const
    {
        const qsizetype column = m_sheet.column(variant().variable);
        QStringList known;
        for (const LimitSheet::Row &row : m_sheet.rows)
            known.append(row.cells.value(column));
        known.removeDuplicates();
        known.removeOne(QString());
        return known;
    }

    void offerVariants()
    {
        const QStringList known = knownVariants();
        const Value now = m_document.scope().values()[variant().variable];
        m_fromTitle->setText(known.isEmpty() ? Tr::tr("The present limits are for")
                                             : Tr::tr("Start with the limits of"));
        m_from->setEditable(known.isEmpty());
        m_from->clear();
        m_from->addItems(known.isEmpty() ? QStringList{now.isNil() ? "A" : displayString(now)} : known);
    }

    const Document &m_document;
    const LimitSheet m_sheet;
    QComboBox *m_variable;
    QLabel *m_fromTitle;
    QComboBox *m_from;
    QLineEdit *m_name;
    ProblemLabel *m_refusal;
};

} // namespace

void askForVariant(QWidget &parent, const Document &document, const std::function<void(const NewVariant &)> &take)
{
    auto *dialog = new VariantDialog(parent, document);
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, take] { take(dialog->variant()); });
    dialog->open();
}

} // namespace pinwatch
