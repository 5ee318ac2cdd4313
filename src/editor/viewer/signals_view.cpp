#include "editor/viewer/signals_view.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/forms/limits_table.h"
#include "editor/plots/case_plots.h"
#include "editor/plots/plot_export.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/viewer/check_menu.h"
#include "editor/viewer/line_up_box.h"
#include "editor/viewer/measures_pane.h"
#include "editor/viewer/reading_notices.h"
#include "editor/viewer/readings_table.h"
#include "editor/viewer/signal_list.h"
#include "editor/viewer/source_list.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/panel_splitter.h"
#include "editor/widgets/picker.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRubberBand>
#include <QToolButton>

namespace pinwatch {

SignalsView::SignalsView(Document &document, RunSession &run)
    : m_document(document), m_run(run), m_session(run.signalSession()), m_layout(document, run), m_stack(new PlotStack),
      m_hint(addEmptyHint(*m_stack)),
      m_glance(quietLabel(Tr::tr("This is a preview of the first signals. Those that you click replace it."))),
      m_notices(new ReadingNotices(document, m_session)), m_table(new ReadingsTable(m_session, m_layout)),
      m_list(new SignalList(m_session, m_layout)), m_sources(new SourceList(document, run, *m_notices)),
      m_lineUp(new LineUpBox(m_session, *m_list)), m_search(new QLineEdit),
      m_checkMenu(new CheckMenu(document, run, *m_table, this)),
      m_measures(new MeasuresPane(m_session, m_layout, *m_table)),
      m_showMeasures(new QPushButton(icon("trace-measure"), Tr::tr("Measures and Spectrum"))),
      m_dropTarget(new QRubberBand(QRubberBand::Rectangle, this))
{
    setAccessibleName(Tr::tr("Signals"));
    setAcceptDrops(true);
    auto *plots = new QWidget;
    stackInPanel(*plots, {m_notices, m_stack});
    auto *middle = new PanelSplitter("signals-readings", Qt::Vertical, {{plots}, {m_table, 6.6}});
    auto *columns = new PanelSplitter("signals-side", Qt::Horizontal, {{makeSide(), 14}, {middle}, {m_measures, 23}});
    stackInPanel(*this, {columns});
    connectMeasures();
    connect(m_showMeasures, &QPushButton::toggled, columns, &PanelSplitter::arrange);
    setFocusProxy(m_search);
    m_dropTarget->hide();

    m_stack->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_stack, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { showPlotMenu(m_stack->mapTo(this, point)); });
    connect(m_stack, &PlotStack::limitDragged, this, std::bind_front(setLimit, std::ref(document)));
    connect(m_stack, &PlotStack::cursorsMoved, &m_session, &SignalSession::setCursors);
    connect(&m_session, &SignalSession::cursorsChanged, this, [this] { m_stack->setCursors(m_session.cursors()); });
    connect(&m_layout, &PlotLayout::changed, this, &SignalsView::showPlots);
    connect(&document, &Document::replaced, m_search, &QLineEdit::clear);
    connect(m_checkMenu, &CheckMenu::formWanted, this, &SignalsView::formWanted);
    connect(m_checkMenu, &CheckMenu::added, this, [this](const QString &probe) {
        Q_EMIT message(
            fill(Tr::tr("Added the check %1. Run checks this file, and Run on Other Files checks others."), probe));
    });
}

SignalsView::~SignalsView()
{
    // The parts refer to the layout.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void SignalsView::connectMeasures()
{
    m_measures->hide();
    m_showMeasures->setCheckable(true);
    connect(m_showMeasures, &QPushButton::toggled, m_measures, &QWidget::setVisible);
    connect(m_measures, &MeasuresPane::checkWanted, m_checkMenu, &CheckMenu::check);
    connect(m_measures, &MeasuresPane::formWanted, this, &SignalsView::formWanted);
    connect(m_checkMenu, &CheckMenu::added, m_measures, &MeasuresPane::showAdded);
    // The form that is offered is that of the selection.
    connect(&m_document, &Document::selectionChanged, m_measures, [this] { m_measures->showAdded({}); });
    connect(m_checkMenu, &CheckMenu::measuresWanted, this, [this](const ShownCurve &curve, bool asSpectrum) {
        m_table->setCurrentCurve(curve);
        m_measures->choose(asSpectrum);
        m_showMeasures->setChecked(true);
    });
}

QWidget *SignalsView::makeSide()
{
    m_search->setPlaceholderText(Tr::tr("Search signals"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, m_list, &SignalList::setQuery);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_list->toggleFirst();
        m_search->selectAll();
    });
    auto *open = new QPushButton(icon("recording"), Tr::tr("Open Recordings…"));
    connect(open, &QPushButton::clicked, this, &SignalsView::recordingsWanted);

    auto *side = new QWidget;
    const QWidgetList parts{open, m_sources, m_lineUp, m_search, m_list, m_glance, m_showMeasures, makeButtons()};
    makeColumn(*side, 4, parts, {4, 4, 0, 4})->setStretchFactor(m_list, 1);
    return side;
}

QWidget *SignalsView::makeButtons()
{
    auto *check = new QPushButton(icon("probe"), Tr::tr("Check This"));
    check->setToolTip(Tr::tr("Add a probe with limits from the curve that is chosen in the table"));
    check->setMenu(m_checkMenu);
    const auto makeButton = [](const QString &iconName, const QString &text) {
        auto *button = new QToolButton;
        button->setIcon(icon(iconName));
        button->setAutoRaise(true);
        button->setAccessibleName(text);
        button->setToolTip(text);
        return button;
    };
    QToolButton *fit = makeButton("zoom-fit", Tr::tr("Fit"));
    connect(fit, &QToolButton::clicked, m_stack, &PlotStack::fit);
    QToolButton *more = makeButton("more", Tr::tr("More"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, menu = more->menu()] {
        menu->clear();
        fillMoreMenu(*menu);
    });

    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(check, 1);
    row->addWidget(fit);
    row->addWidget(more);
    return buttons;
}

void SignalsView::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void SignalsView::showEvent(QShowEvent *)
{
    m_session.beginLooking();
}

void SignalsView::showPlots()
{
    if (!isVisible())
        return;
    QList<Plot> plots;
    std::ranges::transform(m_layout.plots(), std::back_inserter(plots), &ShownPlot::plot);
    // Another way of lining up, or another first file, gives other times.
    const bool keepsTimes =
        std::exchange(m_shownLineUp, m_session.arrangement().lineUp) == m_session.arrangement().lineUp;
    const qsizetype files = m_session.arrangement().files.size();
    const bool keepsFiles = std::exchange(m_shownFiles, files) <= files;
    m_stack->setPlots(plots, keepsTimes && keepsFiles);
    for (const ChartSurface *chart : m_stack->charts())
        chart->viewport()->installEventFilter(this);
    dropIdleCursors();
    pointAtFailure();
    m_lineUp->refresh();
    m_glance->setVisible(m_layout.isGlance() && m_layout.failureOnView().isEmpty() && !plots.isEmpty());
    m_hint->setVisible(plots.isEmpty());
    m_hint->setText(m_session.sources().isEmpty() ? Tr::tr("Drop a recording here, or run the suite to see its pins.")
                    : m_list->names().isEmpty()   ? QString()
                                                  : Tr::tr("Click a signal to plot it."));
}

/// Cursors that were set in one file mean nothing in another, unless that has samples between them.
void SignalsView::dropIdleCursors()
{
    QStringList files;
    for (const SignalSource &source : m_session.sources()) {
        if (!source.isRun() && !source.isHidden)
            files.append(m_session.file(source.file).path());
    }
    const QStringList before = std::exchange(m_filesOnView, files);
    const auto isOnView = [&](const QString &file) { return files.contains(file); };
    if (std::ranges::all_of(before, isOnView) || m_session.cursors() == TimeCursors())
        return;
    const auto hasSamplesBetween = [this](const ShownCurve &curve) {
        const Span time = m_table->timeOf(curve);
        return !m_session.sources()[curve.source].isRun() &&
               curve.signal.samples.indexAt(time.to) - curve.signal.samples.indexAt(time.from) >= 2;
    };
    const auto isMeant = [&](const ShownPlot &shown) { return std::ranges::any_of(shown.curves, hasSamplesBetween); };
    if (!m_session.cursors().range() || std::ranges::none_of(m_layout.plots(), isMeant))
        QMetaObject::invokeMethod(
            this, [this] { m_session.setCursors({}); }, Qt::QueuedConnection);
}

bool SignalsView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        const QPoint point = static_cast<QMouseEvent *>(event)->position().toPoint();
        chooseCurveAt(static_cast<QWidget *>(watched)->mapTo(this, point));
    }
    return false;
}

void SignalsView::chooseCurveAt(QPoint point)
{
    const qsizetype index = plotAt(point);
    const QList<ShownCurve> curves = m_layout.plots().value(index).curves;
    if (curves.isEmpty())
        return;
    const auto *chart = static_cast<TimePlot *>(m_stack->charts()[index]);
    m_table->setCurrentCurve(curves.value(chart->curveNear(chart->mapFrom(this, point)), curves.first()));
}

/// The callout goes on the first plot, which is where a selected failure is put.
void SignalsView::pointAtFailure()
{
    const ShownPlot first = m_layout.plots().value(0);
    const QList<Mark> &marks = first.plot.figure.marks;
    std::optional<PlotFocus> focus;
    if (!marks.isEmpty() && !first.plot.isNumbered && first.curves.first().name == m_layout.failureOnView())
        focus = PlotFocus{{marks.first().time, marks.first().time}, marks.first().message};
    const auto time = focus ? std::optional(focus->time.from) : std::nullopt;
    const bool isNew = std::exchange(m_failureTime, time) != time;
    // An envelope may be far narrower where it is violated than its plot is high.
    if (const auto &band = first.plot.figure.band; focus && isNew && band && !band->times.empty())
        m_stack->focusOn(*focus);
    else
        m_stack->markOnly(focus);
}

qsizetype SignalsView::plotAt(QPoint point) const
{
    const QList<ChartSurface *> &charts = m_stack->charts();
    const auto found = std::ranges::find_if(
        charts, [&](const ChartSurface *chart) { return chart->rect().contains(chart->mapFrom(this, point)); });
    const bool isInSight = m_stack->rect().contains(m_stack->mapFrom(this, point));
    return found == charts.end() || !isInSight ? -1 : found - charts.begin();
}

void SignalsView::showPlotMenu(QPoint point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const qsizetype index = plotAt(point); index >= 0) {
        const ShownPlot shown = m_layout.plots()[index];
        chooseCurveAt(point);
        if (!shown.curves.isEmpty())
            menu->addMenu(m_checkMenu);
        fillPlotMenu(*menu, shown, mapToGlobal(point));
        menu->addSeparator();
    }
    fillMoreMenu(*menu);
    menu->popup(mapToGlobal(point));
}

void SignalsView::fillPlotMenu(QMenu &menu, const ShownPlot &shown, QPoint place)
{
    const qsizetype arranged = shown.arranged;
    if (const SuitePath probe(shown.plot.probePath); hasLimitLines(m_document, probe))
        menu.addAction(Tr::tr("Change the L&imit Lines…"), this, [=, this] {
            editLimitLines(*this, m_document, &m_run, probe, shown.plot.figure.curves.value(0));
        });
    else if (!probe.isEmpty())
        menu.addAction(Tr::tr("Type the L&imits…"), this, [this] { showLimitsTable(*window(), m_document); });
    menu.addAction(Tr::tr("Plot &Against…"), this, [=, this] {
        QList<Pick> picks;
        for (const QString &name : m_list->names())
            picks.append({{}, name, {}, {}, [=, this] { m_layout.setAgainst(arranged, name); }});
        showPicker(this, place, Tr::tr("The signal along the horizontal axis"), picks);
    });
    if (!shown.plot.figure.axisLabel.isEmpty() && !shown.plot.isNumbered)
        menu.addAction(Tr::tr("Plot over &Time"), this, [=, this] { m_layout.setAgainst(arranged, {}); });
    menu.addAction(icon("move-up"), Tr::tr("Move &Up"), this, [=, this] { m_layout.move(arranged, -1); })
        ->setEnabled(arranged > 0);
    menu.addAction(icon("move-down"), Tr::tr("Move &Down"), this, [=, this] { m_layout.move(arranged, 1); })
        ->setEnabled(arranged + 1 < m_layout.arrangedCount());
    QStringList names =
        shown.curves.isEmpty() ? m_layout.arrangedPlots().value(arranged).signals : namesOf(shown.curves);
    names.removeDuplicates();
    // Signals of different units have an axis each anyway.
    for (const QString &name : names.mid(1)) {
        const auto curve = std::ranges::find(shown.curves, name, &ShownCurve::name);
        if (curve == shown.curves.end() || curve->signal.unit != shown.curves.first().signal.unit)
            continue;
        QAction *action = menu.addAction(menuText(fill(Tr::tr("%1 on the Right Axis"), shortened(name, 40))), this,
                                         [=, this](bool isOnRight) { m_layout.setOnRight(arranged, name, isOnRight); });
        action->setCheckable(true);
        action->setChecked(curve->style.isOnSecondAxis);
    }
    for (const QString &name : std::as_const(names)) {
        menu.addAction(icon("remove"), menuText(fill(Tr::tr("Remove %1"), shortened(name, 40))), this,
                       [=, this] { m_layout.remove({name}, arranged); });
    }
}

void SignalsView::fillMoreMenu(QMenu &menu)
{
    const std::optional<Span> range = m_session.cursors().range();
    menu.addAction(Tr::tr("&Zoom to A and B"), this, [=, this] { m_stack->zoomTo(padded(*range, 0.05)); })
        ->setEnabled(range.has_value());
    menu.addAction(Tr::tr("C&lear the Cursors"), this, [this] { m_session.setCursors({}); })
        ->setEnabled(m_session.cursors() != TimeCursors());
    menu.addAction(Tr::tr("&Remove All Plots"), this,
                   [this] { m_layout.remove(m_layout.chosenSignals() + m_list->names()); });
    menu.addSeparator();
    menu.addAction(icon("good-run"), Tr::tr("&Keep the Run as the Reference…"), m_sources,
                   &SourceList::keepRunAsReference)
        ->setEnabled(m_run.result());
    menu.addAction(icon("export"), Tr::tr("&Export Plots…"), this,
                   [this] { chooseExport(*m_stack, m_document, m_run); })
        ->setEnabled(!m_stack->plots().isEmpty());
}

void SignalsView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!SignalList::namesIn(*event->mimeData()).isEmpty());
}

void SignalsView::dragMoveEvent(QDragMoveEvent *event)
{
    const QPoint point = event->position().toPoint();
    const qsizetype index = plotAt(point);
    const QWidget *target = index < 0 ? static_cast<QWidget *>(m_stack) : m_stack->charts()[index];
    event->setAccepted(m_stack->rect().contains(m_stack->mapFrom(this, point)));
    m_dropTarget->setGeometry(QRect(target->mapTo(this, QPoint()), target->size()));
    m_dropTarget->setVisible(event->isAccepted());
    m_dropTarget->raise();
}

void SignalsView::dragLeaveEvent(QDragLeaveEvent *)
{
    m_dropTarget->hide();
}

void SignalsView::dropEvent(QDropEvent *event)
{
    m_dropTarget->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList names = SignalList::namesIn(*event->mimeData());
    if (const qsizetype index = plotAt(event->position().toPoint()); index >= 0)
        m_layout.overlay(names, m_layout.plots()[index].arranged);
    else
        m_layout.add(names);
}

} // namespace pinwatch
