#include "editor/steplist/step_list.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/document/document.h"
#include "editor/forms/variant_heading.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace pinwatch {

StepList::StepList(Document &document, RunSession &session, const QString &diagram, QWidget *parent)
    : CanvasStandIn(parent), m_document(document), m_editor(document, diagram), m_results(document, session),
      m_table(new StepTable), m_refusal(new ProblemLabel), m_legend(quietLabel())
{
    m_refusal->setObjectName("refusal");
    m_refusal->setMargin(6);
    m_legend->setMargin(6);
    stackInPanel(*this, {makeVariantHeading(document, session, this), m_table, m_refusal, m_legend});
    setFocusProxy(m_table);
    connect(&document, &Document::changed, this, &StepList::mirror);
    connect(&document, &Document::selectionChanged, this, &StepList::mirrorSelection);
    const auto showResults = [this] { m_table->showResults(m_results); };
    connect(&session, &RunSession::updated, this, showResults);
    connect(&session, &RunSession::stateChanged, this, showResults);
    connect(&session, &RunSession::cleared, this, [this] { m_results.clear(); });
    connect(&session, &RunSession::casesChanged, this, [this](const QList<int> &cases) { m_results.noteCases(cases); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &StepList::takeSelection);
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row, int, int rowBefore, int) {
        if (row == rowBefore)
            takeSelection();
    });
    connect(m_table, &QTableWidget::cellClicked, this, [this] {
        if (currentRow().kind == StepRow::Kind::Adder)
            pickStep();
    });
    connect(m_table, &StepTable::opened, this, &StepList::open);
    connect(m_table, &StepTable::typed, this, &StepList::startTyping);
    connect(m_table, &StepTable::moveWanted, this, &StepList::moveSelection);
    connect(m_table, &StepTable::dropped, this, &StepList::drop);
    connect(m_table, &QWidget::customContextMenuRequested, this, &StepList::showMenu);
    mirror();
}

void StepList::setDiagramName(const QString &name)
{
    m_editor.setDiagram(name);
    mirror();
}

void StepList::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &StepList::mirror, Qt::QueuedConnection);
}

void StepList::mirror()
{
    if (m_cellEditor)
        m_cellEditor->discard();
    m_refusal->setProblem({});
    const Diagram *diagram = named(m_document.suite().diagrams, m_editor.diagram());
    const int current = std::max(0, m_table->currentRow());
    const int column = std::max<int>(StepTable::Name, m_table->currentColumn());
    {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        m_table->setRows(diagram && diagram->isListed ? stepRowsOf(m_document, diagram->name) : QList<StepRow>());
        m_table->showResults(m_results);
        int row = std::min(current, m_table->rowCount() - 1);
        row -= m_table->rows().value(row).kind == StepRow::Kind::Heading;
        m_table->setCurrentCell(row, column, QItemSelectionModel::NoUpdate);
    }
    const bool hasCleanup = std::ranges::any_of(m_table->rows(), &StepRow::isCleanup);
    m_legend->setText(Tr::tr("Type to add a step. Enter edits a cell. Ctrl+Up and Ctrl+Down move a row.") + '\n' +
                      (hasCleanup
                           ? Tr::tr("After an ERROR, or a failure in a row that says \"stop\", only the clean-up runs.")
                           : Tr::tr("An ERROR skips the steps after it, except in a teardown.")));
    mirrorSelection();
    Q_EMIT abilitiesChanged();
}

int StepList::rowOf(const SuitePath &path) const
{
    const QList<StepRow> &rows = m_table->rows();
    const auto found = std::ranges::find_if(rows, [&](const StepRow &row) {
        return row.isOfStep() && (path.isWithin(stepPath(row.diagram, row.step)) ||
                                  (!row.probe.isEmpty() && path.isWithin(probePath(row.diagram, row.probe))));
    });
    return found == rows.end() ? -1 : int(found - rows.begin());
}

bool StepList::showPath(const SuitePath &path)
{
    const int row = rowOf(path);
    if (row >= 0)
        m_table->scrollTo(m_table->model()->index(row, StepTable::Name));
    return row >= 0;
}

void StepList::mirrorSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QList<int> rows;
    for (const SuitePath &path : m_document.selection())
        rows.append(rowOf(path));
    rows.removeAll(-1);
    QItemSelection selection;
    for (const int row : std::as_const(rows))
        selection.select(m_table->model()->index(row, 0), m_table->model()->index(row, StepTable::ColumnCount - 1));
    if (!rows.isEmpty() && !rows.contains(m_table->currentRow()))
        m_table->setCurrentCell(rows.first(), StepTable::Doing, QItemSelectionModel::NoUpdate);
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

/// The cells about a row's limits select its probe, and the others its step.
void StepList::takeSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    m_refusal->setProblem({});
    QModelIndexList selected = m_table->selectionModel()->selectedRows();
    std::sort(selected.begin(), selected.end());
    const int column = m_table->currentColumn();
    const bool isOnProbe = selected.size() == 1 && (column == StepTable::Limits || column == StepTable::Measured);
    SuitePaths paths;
    for (const QModelIndex &index : std::as_const(selected)) {
        const StepRow &row = m_table->rows().at(index.row());
        if (row.kind == StepRow::Kind::Probe || (isOnProbe && !row.probe.isEmpty()))
            paths.append(probePath(row.diagram, row.probe));
        else if (row.kind == StepRow::Kind::Step)
            paths.append(stepPath(row.diagram, row.step));
    }
    m_document.select(paths);
}

/// Those of the first section that has any.
ListEditor::Steps StepList::selectedSteps() const
{
    QList<int> rows;
    for (const SuitePath &path : m_document.selection())
        rows.append(rowOf(path));
    rows.removeAll(-1);
    std::ranges::sort(rows);
    ListEditor::Steps steps;
    for (const int index : std::as_const(rows)) {
        const StepRow &row = m_table->rows().at(index);
        if (steps.names.isEmpty())
            steps.diagram = row.diagram;
        if (row.diagram == steps.diagram && !steps.names.contains(row.step))
            steps.names.append(row.step);
    }
    return steps;
}

StepList::Place StepList::placeAbove(int row) const
{
    const QList<StepRow> &rows = m_table->rows();
    return {rows.value(row).isCleanup,
            row > 0 && rows.value(row - 1).isOfStep() ? rows.value(row - 1).step : QString()};
}

StepList::Place StepList::placeBelowSelection() const
{
    const ListEditor::Steps steps = selectedSteps();
    if (steps.names.isEmpty())
        return {currentRow().isCleanup, currentRow().step};
    return {steps.diagram != m_editor.diagram(), steps.names.last()};
}

void StepList::attempt(const std::function<void()> &edit)
{
    try {
        edit();
    } catch (const Error &error) {
        m_refusal->setProblem(error.message());
    }
}

void StepList::moveSelection(int direction)
{
    const ListEditor::Steps steps = selectedSteps();
    if (steps.names.isEmpty())
        return;
    // All the places in the list, of which the selection has the one above its first step.
    QList<Place> places(1);
    qsizetype own = 0;
    for (const StepRow &row : m_table->rows()) {
        const bool isMoved = row.diagram == steps.diagram && steps.names.contains(row.step);
        if (row.kind == StepRow::Kind::Heading)
            places.append(Place{true, {}});
        else if (row.kind == StepRow::Kind::Step && !isMoved)
            places.append(Place{row.isCleanup, row.step});
        else if (row.kind == StepRow::Kind::Step && row.step == steps.names.first())
            own = places.size() - 1;
    }
    if (own + direction >= 0 && own + direction < places.size())
        attempt([&] { m_editor.move(steps, places[own + direction]); });
}

void StepList::removeSelection()
{
    const SuitePaths selection = m_document.selection();
    const int first = rowOf(selection.value(0));
    if (selection.size() == 1 && selection.first().is(PartKind::Probe))
        m_editor.setLimits(StepRow(m_table->rows().at(first)), {});
    else
        m_editor.remove(selectedSteps());
    m_table->clearSelection();
    m_table->setCurrentCell(first, StepTable::Doing, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void StepList::drop(int gap, const QString &blockKey)
{
    const QList<BlockChoice> choices = blockChoices(m_document, m_editor.diagram());
    const auto choice = std::ranges::find(choices, blockKey, &BlockChoice::key);
    if (choice != choices.end())
        addStep(choice->step, placeAbove(gap));
    else if (!blockKey.isEmpty())
        m_refusal->setProblem(Tr::tr("A diagram cannot contain itself."));
    else if (!selectedSteps().names.isEmpty())
        attempt([&] { m_editor.move(selectedSteps(), placeAbove(gap)); });
}

void StepList::addBlock(const QString &key)
{
    int gap = std::max(0, m_table->currentRow());
    if (m_table->rows().value(gap).kind == StepRow::Kind::Step)
        ++gap;
    drop(gap, key);
}

bool StepList::canPerform(const QString &id) const
{
    if (id == "add" || id == "paste" || id == "select-all")
        return true;
    if (!QStringList{"rename", "cut", "copy", "duplicate", "delete", "skip", "diagram"}.contains(id))
        return false;
    const qsizetype count = selectedSteps().names.size();
    return id == "rename" ? count == 1 : count > 0;
}

void StepList::perform(const QString &id)
{
    const ListEditor::Steps steps = selectedSteps();
    const QHash<QString, std::function<void()>> commands{
        {"add", [&] { pickStep(); }},
        {"paste", [&] { m_editor.paste(placeBelowSelection()); }},
        {"select-all", [&] { m_table->selectAll(); }},
        {"rename", [&] { editName(); }},
        {"copy", [&] { m_editor.copy(steps); }},
        {"duplicate", [&] { m_editor.duplicate(steps, placeBelowSelection()); }},
        {"delete", [&] { removeSelection(); }},
        {"skip", [&] { m_editor.toggleSkip(steps); }},
        {"diagram", [&] { m_editor.makeSubDiagram(steps); }},
        {"cut", [&] {
             m_editor.copy(steps);
             m_document.select(pathsOf(steps.diagram, {.nodes = steps.names}));
             removeSelection();
         }}};
    m_table->setFocus();
    if (canPerform(id))
        attempt(commands[id]);
}

void StepList::showMenu(QPoint point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const StepRow row = currentRow();
    if (row.isOfStep()) {
        fillLimitsMenu(*menu, row);
        menu->addAction(icon("move-up"), Tr::tr("Move Up\tCtrl+Up"), this, [this] { moveSelection(-1); });
        menu->addAction(icon("move-down"), Tr::tr("Move Down\tCtrl+Down"), this, [this] { moveSelection(1); });
        if (const QString above = placeAbove(m_table->currentRow()).after; !row.order.isEmpty() && !above.isEmpty()) {
            menu->addAction(fill(Tr::tr("Run After %1"), menuText(above)), this,
                            [=, this] { attempt([&] { m_editor.waitForStep(row, above); }); });
        }
        const StepRow last = m_table->rows().last();
        if (last.isCleanup && !row.isCleanup) {
            menu->addAction(Tr::tr("Move to the Clean-Up"), this, [=, this] { drop(m_table->rowCount() - 1, {}); });
        }
        menu->addSeparator();
    }
    Q_EMIT menuNeedsCommands(menu);
    menu->popup(m_table->viewport()->mapToGlobal(point));
}

void StepList::fillLimitsMenu(QMenu &menu, const StepRow &row)
{
    const auto signature = signatureOf(*stepOf(row), m_document.suite(), m_document.catalog());
    Pins pins;
    for (const OutputPin &output : signature.value_or(Signature()).outputs)
        pins.append({row.step, output.name});
    pins.append({row.step, "duration", true});
    QMenu *adding = menu.addMenu(icon("probe"), Tr::tr("Add &Limits For"));
    for (const Pin &pin : std::as_const(pins)) {
        adding->addAction(menuText(pin.name), this,
                          [=, this] { editLimits({.diagram = row.diagram, .step = row.step, .pin = pin}); });
    }
    if (row.onFailure.isEmpty())
        return;
    QAction *stops = menu.addAction(Tr::tr("Stop Here If This &Fails"), this,
                                    [=, this] { attempt([&] { m_editor.toggleStopOnFailure(row); }); });
    stops->setCheckable(true);
    stops->setChecked(row.stopsOnFailure);
}

} // namespace pinwatch
