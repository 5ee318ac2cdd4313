#include "editor/forms/import_dialog.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/forms/settings_form.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "recordings/reader_choice.h"
#include "recordings/recording.h"
#include "suite/keys.h"
#include "suite/queries.h"
#include "suite/references.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

namespace pinwatch {
namespace {

/// With more signals than this, none is ticked to begin with: the step would be a tower of pins.
constexpr qsizetype signalsTickedAtMost = 8;
constexpr qsizetype columnsPreviewed = 100;

Step readingStep(const Document &document, const QString &file, const Settings &options = {})
{
    Step step{.name = "read", .block = readingBlock, .with = options};
    step.with.set("file", portablePath(file, document.path()));
    return step;
}

/// One that is set stays, so that it can be cleared.
void removeOptionsOfOtherReaders(Parameters &parameters, const Settings &reading, const Document &document)
{
    try {
        const QFileInfo file(document.scope().resolvePath(reading["file"]));
        if (!file.isFile())
            return;
        const Parameters all = readerOptions(document.catalog());
        const Parameters &own = readerFor(document.catalog(), file).parameters;
        parameters.removeIf([&](const Parameter &each) {
            return findParameter(all, each.name) && !findParameter(own, each.name) && !reading.contains(each.name);
        });
    } catch (const Error &) {
        // The reader is not known, so any option may be needed.
        return;
    }
}

} // namespace

ImportDialog::ImportDialog(Document &document, const QString &file, QWidget *parent)
    : ImportDialog(document, readingStep(document, file), std::nullopt, parent)
{}

ImportDialog::ImportDialog(Document &document, const Settings &reading, QWidget *parent)
    : ImportDialog(document, Step{.name = "read", .block = readingBlock, .with = reading}, std::nullopt, parent)
{}

ImportDialog::ImportDialog(Document &document, const QString &file, const Settings &options, const QStringList &inFront,
                           QWidget *parent)
    : ImportDialog(document, readingStep(document, file, options), inFront, parent)
{
    setWording(Tr::tr("Set the options until the preview shows the file as it is meant."), Tr::tr("Read"));
}

ImportDialog::ImportDialog(Document &document, Step step, std::optional<QStringList> optionsInFront, QWidget *parent)
    : QDialog(parent), m_document(document), m_step(std::move(step)), m_optionsInFront(std::move(optionsInFront)),
      m_form(new SettingsForm(document,
                              [this](const SettingEdit &edit) {
                                  edit.applyTo(m_step.with);
                                  refresh();
                              })),
      m_table(new QTableWidget), m_remarks(new ProblemLabel),
      m_hint(plainLabel(Tr::tr("Tick the signals that you need. Each becomes a pin of the step.")))
{
    const Value file = m_step.with["file"];
    setWindowTitle(
        fill(Tr::tr("Read %1"), file.isText() ? QFileInfo(file.text()).fileName() : referencedVariable(file)));
    m_form->setMoreText(Tr::tr("Reading options"));
    static_cast<QBoxLayout *>(m_form->layout())->addStretch(1);
    auto *settings = new QScrollArea;
    settings->setWidget(m_form);
    settings->setWidgetResizable(true);
    settings->setFrameShape(QFrame::NoFrame);
    settings->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    m_table->setAccessibleName(Tr::tr("Preview"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(Tr::tr("Add Step"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_hint, 0, 0, 1, 2);
    grid->addWidget(settings, 1, 0);
    grid->addWidget(m_table, 1, 1);
    grid->addWidget(m_remarks, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    resize(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 30);

    m_peek.update(document, m_step.with);
    const QStringList names = namesOf(m_peek.preview().signals);
    if (!names.isEmpty() && names.size() <= signalsTickedAtMost)
        m_step.with.set("signals", Value::fromTexts(names));
    fillTable();
    refresh();
    m_add->setDefault(true);
    m_add->setFocus();
}

void ImportDialog::setWording(const QString &hint, const QString &button)
{
    m_hint->setText(hint);
    m_add->setText(button);
}

Settings ImportDialog::options() const
{
    Settings options = m_step.with;
    options.remove("file");
    options.remove("signals");
    return options;
}

void ImportDialog::refresh()
{
    Parameters parameters =
        signatureOf(m_step, m_document.suite(), m_document.catalog()).value_or(Signature()).parameters;
    if (m_optionsInFront) {
        parameters = readerOptions(m_document.catalog());
        for (Parameter &option : parameters)
            option.advanced = !m_optionsInFront->isEmpty() && !m_optionsInFront->contains(option.name);
    }
    removeOptionsOfOtherReaders(parameters, m_step.with, m_document);
    if (m_peek.update(m_document, m_step.with))
        fillTable();
    // A file that the reader asks for is not hidden among the rare options.
    for (Parameter &option : parameters)
        option.advanced &= option.type != Type::Path || !m_peek.problem().contains('"' + option.name + '"');
    m_form->setContent({parameters, m_step.with});
    m_add->setEnabled(m_optionsInFront || m_step.with.contains("signals"));
}

void ImportDialog::fillTable()
{
    const auto &[signals, rows, remarks, places] = m_peek.preview();
    const QStringList shown = namesOf(signals).mid(0, columnsPreviewed);
    m_table->clear();
    m_table->setRowCount(int(rows.times.size()));
    m_table->setColumnCount(shown.isEmpty() ? 0 : int(shown.size()) + 1);
    m_table->setHorizontalHeaderLabels(QStringList{Tr::tr("Time [s]")} + shown);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const Value value = column == 0 ? Value(rows.times[row]) : rows.cells[row * signals.size() + column - 1];
            // Text is quoted, so that a number that was not understood stands out.
            auto *cell = new QTableWidgetItem(value.isNil() ? QString() : briefText(value));
            cell->setTextAlignment(Qt::AlignVCenter | (value.isNumber() ? Qt::AlignRight : Qt::AlignLeft));
            m_table->setItem(row, column, cell);
        }
    }
    m_table->resizeColumnsToContents();
    QStringList lines;
    std::ranges::transform(remarks.mid(0, 4), std::back_inserter(lines), &Diagnostic::message);
    // Otherwise the list of signals says it.
    const bool showsProblem = m_optionsInFront && !m_peek.problem().isEmpty();
    m_remarks->setProblem(showsProblem ? m_peek.problem() : lines.join('\n'), showsProblem);
}

void chooseRecording(QWidget *parent, const Document &document, const std::function<void(const QString &)> &take,
                     const QString &start)
{
    chooseFile(parent, {Tr::tr("Choose a Recording"), start.isEmpty() ? lastFolder(document.folder()) : start}, take);
}

} // namespace pinwatch
