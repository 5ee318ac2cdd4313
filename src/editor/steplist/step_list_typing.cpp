// The part of StepList that takes text: the name of a new step, and then what is typed into its cells.

#include "editor/steplist/step_list.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/document/document.h"
#include "editor/forms/limits_table.h"
#include "editor/forms/value_typing.h"
#include "editor/steplist/device_choice.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picker.h"
#include "presentation/sentences.h"
#include "suite/limit_sheet.h"
#include "suite/limit_tables.h"
#include "suite/limit_text.h"
#include "suite/queries.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>

namespace pinwatch {

const Step *StepList::stepOf(const StepRow &row) const
{
    return row.isOfStep() ? stepAt(m_document.suite(), stepPath(row.diagram, row.step)) : nullptr;
}

void StepList::open(int, int column)
{
    const StepRow row = currentRow();
    if (!row.isOfStep())
        pickStep();
    else if (column == StepTable::OnFailure && !row.onFailure.isEmpty())
        attempt([&] { m_editor.toggleStopOnFailure(row); });
    else if (column == StepTable::Name)
        editName();
    else if (row.kind == StepRow::Kind::Probe || (column >= StepTable::Limits && !row.pin.name.isEmpty()))
        editLimits(row);
    else if (const QString called = calledDiagram(*stepOf(row)); named(m_document.suite().diagrams, called))
        m_document.reveal(diagramPath(called));
    else
        editMainSetting(false);
}

/// A letter begins the name of a block, except in the cell of the limits. What could begin a limit begins one.
void StepList::startTyping(const QKeyEvent &key)
{
    const StepRow row = currentRow();
    const bool isLetter = key.text().isEmpty() || key.text().front().isLetter();
    const bool isAtLimits =
        m_table->currentColumn() == StepTable::Limits && !row.pin.name.isEmpty() && !key.text().isEmpty();
    if (!row.isOfStep() || (isLetter && !isAtLimits))
        pickStep();
    else if (hasLimitsInTable(row)) // The keys that follow would land there as half a number.
        m_refusal->setProblem(Tr::tr("These limits are in a table. Press Enter in their cell to edit them there."));
    else if (!row.pin.name.isEmpty())
        editLimits(row);
    else
        editMainSetting(false);
    const QWidget *popup = QApplication::activePopupWidget();
    QLineEdit *line = popup ? popup->findChild<QLineEdit *>() : m_cellEditor.data();
    if (line && !line->isHidden())
        line->insert(key.text());
}

void StepList::pickStep()
{
    if (QApplication::activePopupWidget())
        return;
    const Place place = placeBelowSelection();
    QList<Pick> picks;
    QList<BlockChoice> choices = blockChoices(m_document, m_editor.diagram());
    // Among equally good matches, a list is likelier to want what works on the bench, and on the bench that it has.
    const auto unlikeliness = [&](const BlockChoice &choice) {
        const auto *block = m_document.catalog().find<BlockDescription>(choice.step.block);
        const bool usesDevice = block && block->effect == Effect::UsesDevice;
        return usesDevice && !devicesFor(choice.step.block, m_document.suite(), m_document.catalog()).isEmpty() ? 0
               : choice.key == "flow.delay"                                                                     ? 1
               : usesDevice                                                                                     ? 2
                                                                                                                : 3;
    };
    std::ranges::stable_sort(choices, {}, unlikeliness);
    for (const BlockChoice &choice : std::as_const(choices)) {
        picks.append({choice.icon, choice.title, choice.category, choice.keywords,
                      [=, this] { addStep(choice.step, place); }, choice.help, unlikeliness(choice) == 0});
    }
    const QRect cell = m_table->lineOfCell(std::max(0, m_table->currentRow()), StepTable::Name);
    showPicker(m_table, m_table->viewport()->mapToGlobal(cell.bottomLeft()), Tr::tr("Add a step"), picks);
}

void StepList::addStep(const Step &step, const Place &place)
{
    attempt([&] {
        m_editor.add(step, place);
        m_table->setFocus();
        editMainSetting(true);
    });
}

void StepList::editCell(int column, const CellEditor::Task &task)
{
    if (m_cellEditor)
        m_cellEditor->discard();
    QRect cell = m_table->lineOfCell(m_table->currentRow(), column);
    cell.setWidth(std::max(cell.width(), 28 * fontMetrics().horizontalAdvance('0')));
    m_cellEditor = new CellEditor(*m_table, *m_table->viewport(), cell, task);
}

void StepList::editName()
{
    const StepRow row = currentRow();
    editCell(StepTable::Name, {row.kind == StepRow::Kind::Probe ? row.probe : row.step,
                               Tr::tr("A name of letters, digits and _"),
                               [=, this](const QString &name) { m_editor.rename(row, name.trimmed()); },
                               {}});
}

void StepList::editMainSetting(bool isNewStep)
{
    const StepRow row = currentRow();
    const Step *step = stepOf(row);
    const std::optional<Parameter> parameter = step ? mainParameterOf(*step, m_document) : std::nullopt;
    const Value value = parameter ? step->with[parameter->name] : Value();
    if (!parameter || value.isDictionary() || value.text().contains('\n')) {
        Q_EMIT formRequested();
        return;
    }
    m_table->setCurrentCell(m_table->currentRow(), StepTable::Doing, QItemSelectionModel::NoUpdate);
    const QString unit = fixedUnitOf(*parameter);
    QString hint = labelWithUnit(parameter->title, unit) + ": " + parameter->help;
    if (step->block == "console.send")
        hint += '\n' + Tr::tr("For a password, type {from-env: NAME}. It then comes from that environment variable.");
    editCell(StepTable::Doing, {value.isNil() ? QString() : fieldText(parameter->type, value), hint,
                                [=, this](const QString &text) { m_editor.setMainSetting(row, *parameter, text); },
                                [=, this] {
                                    if (isNewStep)
                                        finishNewStep();
                                }});
}

/// Leads on to what the step still lacks.
void StepList::finishNewStep()
{
    const StepRow row = currentRow();
    if (!row.problem.isEmpty())
        Q_EMIT formRequested();
    else if (row.isMeasuring)
        editLimits(row);
}

bool StepList::hasLimitsInTable(const StepRow &row) const
{
    return !row.probe.isEmpty() && m_document.limitTables().hasRowsFor(probePath(row.diagram, row.probe));
}

void StepList::openLimitsInTable(const StepRow &row)
{
    const SuitePath probe = probePath(row.diagram, row.probe);
    const QString file = m_document.limitTables().fileOf(probe);
    const LinkedTable *own = ownTableOf(m_document.suite());
    if (own && QFileInfo(own->table.file).fileName() == file)
        showLimitsByVariant(*window(), m_document, probe);
    else
        m_refusal->setProblem(fill(Tr::tr("These limits are in %1. Open its library to edit them."), file));
}

void StepList::editLimits(const StepRow &row)
{
    if (hasLimitsInTable(row))
        return openLimitsInTable(row);
    const Probe *probe = probeAt(m_document.suite(), probePath(row.diagram, row.probe));
    const std::optional<QString> text = probe ? limitText(*probe) : QString();
    if (!text) {
        m_document.select({probePath(row.diagram, row.probe)});
        Q_EMIT formRequested();
        return;
    }
    editCell(StepTable::Limits, {*text,
                                 Tr::tr("Limits, such as:  4.75 to 5.25 V   |   5 V ± 5%   |   < 0.1 A   |   = OK\n"
                                        "For a part of a text:  contains OK   |   does not contain error\n"
                                        "Type +- for ±. With no limits, nothing is checked."),
                                 [=, this](const QString &typed) { m_editor.setLimits(row, typed); },
                                 {}});
}

} // namespace pinwatch
