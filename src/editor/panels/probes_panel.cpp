#include "editor/panels/probes_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limits_table.h"
#include "editor/forms/linked_remarks.h"
#include "editor/forms/probe_commands.h"
#include "editor/panels/result_model.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/result_view.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QToolButton>

namespace pinwatch {
namespace {

TreeCell probeVerdictColumn(const std::optional<ProbeStatus> &status)
{
    if (!status || (status->isStale && status->verdict == Verdict::None))
        return {.rank = -2};
    const QString name = verdictName(status->verdict);
    if (status->isStale) {
        return {Tr::tr("outdated"), verdictIcon(status->verdict, true), -1, Verdict::None,
                fill(Tr::tr("It was %1 before the suite was edited. Run again."), name)};
    }
    return {status->texts.value.isEmpty() ? name : status->texts.value, verdictIcon(status->verdict),
            double(status->verdict), status->verdict, name + '\n' + status->message};
}

ResultRow probeTableRow(const ProbeSite &probe, const Document &document, const std::optional<ProbeStatus> &status)
{
    const auto *type = document.catalog().find<ProbeDescription>(probe.type);
    const ProbeMode mode = modeOf(document, probe);
    const auto countColumn = [&](qint64 ProbeStatus::*field) {
        return status ? TreeCell{.text = QString::number(*status.*field), .rank = double(*status.*field)}
                      : TreeCell{.rank = -1};
    };
    // Those that were applied, with their variables filled in and in the unit of the measured value.
    QString limits = status && !status->isStale ? status->texts.allowed : QString();
    if (limits.isEmpty())
        limits = limitsSummary(probe, document);
    QString place = probe.settings["signal"].text();
    if (const Diagram *diagram = named(document.suite().diagrams, probe.path.nameOf(PartKind::Diagram)))
        place = fill("%1: %2", diagram->name, named(diagram->probes, probe.name)->pin.toString());
    return {.columns = {{.text = probe.name, .icon = modeIcon(mode), .tip = probe.name + '\n' + modeTitle(mode)},
                        probeVerdictColumn(status),
                        {limits},
                        {probe.settings["guard"].isTrue() ? Tr::tr("Guard") : modeTitle(mode)},
                        countColumn(&ProbeStatus::count),
                        countColumn(&ProbeStatus::violationCount),
                        {type ? type->title : probe.type},
                        {place},
                        {probe.settings["groups"].texts().join(", ")}},
            .path = probe.path};
}

} // namespace

ProbesPanel::ProbesPanel(Document &document, RunSession &session, ProbeCommands &commands, QWidget *parent)
    : QWidget(parent), m_document(document), m_session(session),
      m_model(new ResultModel({Tr::tr("Probe"), Tr::tr("Measured"), Tr::tr("Limits"), Tr::tr("Mode"), Tr::tr("Values"),
                               Tr::tr("Violations"), Tr::tr("Type"), Tr::tr("Source"), Tr::tr("Groups")},
                              this)),
      m_proxy(new QSortFilterProxyModel(this)), m_view(new ResultView(Tr::tr("Probes"))), m_filter(new QLineEdit)
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setSortRole(TreeCell::sortRole);
    m_proxy->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_proxy->setFilterKeyColumn(-1);
    m_view->setModel(m_proxy);
    m_view->setWideColumn(Limits);
    // The icon tells the mode already.
    m_view->setOptionalColumns({Violations, Values, TypeColumn, Mode, Place, Groups});
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->header()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setAccessibleName(Tr::tr("Filter the probes"));
    m_filter->setClearButtonEnabled(true);

    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [menu, &commands] { commands.refill(*menu); });
    auto *modes = new QToolButton;
    modes->setText(Tr::tr("Mode"));
    modes->setToolTip(Tr::tr("Switch or reset the selected probes, a group or all"));
    modes->setPopupMode(QToolButton::InstantPopup);
    modes->setMenu(menu);
    QToolBar *bar = makePanelToolBar();
    bar->addWidget(m_filter);
    bar->addWidget(modes);
    auto *limits = new QToolButton;
    limits->setText(Tr::tr("Limits…"));
    limits->setToolTip(Tr::tr("Edit all limits in one table, or paste them from a spreadsheet"));
    connect(limits, &QToolButton::clicked, this, [this] { showLimitsTable(*window(), m_document); });
    bar->addWidget(limits);
    stackInPanel(*this, {bar, m_view});

    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this, menu](QPoint at) { menu->popup(m_view->viewport()->mapToGlobal(at)); });
    connect(m_filter, &QLineEdit::textChanged, this, &ProbesPanel::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProbesPanel::shareSelection);
    connect(m_view, &QTreeView::clicked, this, &ProbesPanel::probeClicked);
    connect(m_view, &QTreeView::activated, this,
            [this](const QModelIndex &index) { m_document.reveal(ResultModel::rowAt(index).path); });
    connect(&document, &Document::selectionChanged, this, &ProbesPanel::mirrorSelection);
    connect(&document, &Document::changed, this, &ProbesPanel::refresh);
    connect(&session, &RunSession::updated, this, &ProbesPanel::refresh);
    refresh();
}

void ProbesPanel::refresh()
{
    std::vector<ResultRow> rows;
    for (const ProbeSite &probe : allProbes(m_document.suite(), m_document.catalog()))
        rows.push_back(probeTableRow(probe, m_document, m_session.probeStatusAt(probe.path)));
    m_view->setHint(rows.empty() ? Tr::tr("No probes yet. Right-click an output pin and choose Add Probe.")
                                 : Tr::tr("No probe fits the filter."));
    {
        const QScopedValueRollback mirroring(m_isMirroring, true);
        m_model->setRows(std::move(rows));
        if (m_proxy->filterRegularExpression().pattern() != QRegularExpression::escape(m_filter->text()))
            m_proxy->setFilterFixedString(m_filter->text());
    }
    mirrorSelection();
}

void ProbesPanel::mirrorSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    QItemSelection selection;
    for (int row = 0; row < m_proxy->rowCount(); ++row) {
        const QModelIndex index = m_proxy->index(row, 0);
        if (m_document.selection().contains(ResultModel::rowAt(index).path))
            selection.select(index, index);
    }
    QItemSelectionModel *shown = m_view->selectionModel();
    if (selection.indexes() == shown->selectedRows())
        return;
    shown->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selection.isEmpty() && !shown->isSelected(shown->currentIndex()))
        shown->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void ProbesPanel::shareSelection()
{
    if (m_isMirroring)
        return;
    const QScopedValueRollback mirroring(m_isMirroring, true);
    SuitePaths paths;
    for (const QModelIndex &index : m_view->selectionModel()->selectedRows())
        paths.append(ResultModel::rowAt(index).path);
    m_document.select(paths);
}

} // namespace pinwatch
