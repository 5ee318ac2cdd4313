#include "editor/viewer/measures_pane.h"

#include "core/tr.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/unit_prefixes.h"
#include "editor/theme/icons.h"
#include "editor/viewer/readings_table.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

namespace pinwatch {

MeasuresPane::MeasuresPane(const SignalSession &session, const PlotLayout &layout, const ReadingsTable &readings)
    : m_session(session), m_readings(readings), m_measures(measuresOnView()), m_title(headingLabel({})),
      m_table(new QTableWidget(int(m_measures.size()) + 1, 2)), m_remark(plainLabel()), m_stack(new PlotStack),
      m_added(plainLabel()), m_edit(new QPushButton(Tr::tr("Edit Its Limits and Requirement")))
{
    m_table->setObjectName("measures");
    m_table->setAccessibleName(Tr::tr("Measures"));
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    makeCompact(*m_table);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setMaximumHeight(m_table->verticalHeader()->length() + 2 * m_table->frameWidth());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->setItem(row, 0,
                         new QTableWidgetItem(row == spectrumRow ? Tr::tr("Spectrum") : m_measures[row - 1].title));
        m_table->setItem(row, 1, new QTableWidgetItem);
    }
    choose(true);

    auto *check = new QPushButton(icon("probe"), Tr::tr("Check This Measure"));
    auto *offers = new QMenu(check);
    check->setMenu(offers);
    connect(offers, &QMenu::aboutToShow, this, [=, this] { fillOffers(*offers); });
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [=, this](QPoint point) { offers->popup(m_table->viewport()->mapToGlobal(point)); });

    QVBoxLayout *column =
        makeColumn(*this, 4, {m_title, m_table, m_remark, m_stack, m_added, m_edit, check}, {0, 4, 4, 4});
    column->setStretchFactor(m_table, 1);
    column->setStretchFactor(m_stack, 1);
    showAdded({});
    connect(m_edit, &QPushButton::clicked, this, &MeasuresPane::formWanted);

    connect(m_table, &QTableWidget::currentCellChanged, this, &MeasuresPane::showChosen);
    connect(&layout, &PlotLayout::changed, this, &MeasuresPane::refresh);
    connect(&session, &SignalSession::cursorsChanged, this, &MeasuresPane::refresh);
    connect(&readings, &QTableWidget::currentCellChanged, this, &MeasuresPane::refresh);
    connect(&m_job, &BackgroundJob::failed, m_remark, &QLabel::setText);
}

void MeasuresPane::choose(bool isSpectrum)
{
    m_table->setCurrentCell(isSpectrum ? spectrumRow : spectrumRow + 1, 0);
}

void MeasuresPane::showAdded(const QString &check)
{
    m_added->setText(fill(Tr::tr("Added the check %1."), check));
    m_added->setVisible(!check.isEmpty());
    m_edit->setVisible(!check.isEmpty());
}

void MeasuresPane::showEvent(QShowEvent *)
{
    refresh();
}

void MeasuresPane::hideEvent(QHideEvent *)
{
    m_job.cancel();
    m_key.clear();
}

void MeasuresPane::refresh()
{
    if (!isVisible())
        return;
    m_curve = m_readings.currentCurve();
    m_title->setText(!m_curve                      ? Tr::tr("Plot a signal first")
                     : m_session.cursors().range() ? fill(Tr::tr("%1, from A to B"), m_curve->label)
                                                   : fill(Tr::tr("%1, the whole signal"), m_curve->label));
    const QString key = m_curve && !m_curve->signal.isGrowing ? m_readings.keyOf(*m_curve) : QString();
    if (std::exchange(m_key, key) == key && !key.isEmpty())
        return;
    m_job.cancel();
    m_done.clear();
    for (int row = 0; row < m_table->rowCount(); ++row)
        fillRow(row);
    showChosen();
    if (!key.isEmpty())
        measure(m_curve->signal, m_readings.timeOf(*m_curve));
}

void MeasuresPane::measure(const ViewedSignal &signal, Span time)
{
    m_job.start(
        [=, this, all = m_measures, first = std::max(0, m_table->currentRow())](const BackgroundJob::Context &context) {
            const int count = int(all.size()) + 1;
            for (int turn = 0; turn < count; ++turn) {
                const int row = (first + turn) % count;
                const CurveMeasure found = row == spectrumRow
                                               ? spectrumOfCurve(signal, time, context.checkpoint)
                                               : measureOfCurve(all[row - 1], signal, time, context.checkpoint);
                context.post([=, this] {
                    m_done.insert(row, found);
                    fillRow(row);
                    if (row == m_table->currentRow())
                        showChosen();
                });
            }
        });
}

void MeasuresPane::fillRow(int row)
{
    const CurveMeasure found = m_done.value(row);
    // The whole reason is below the table, once the row is chosen.
    QString text = found.value ? withPrefix(*found.value, found.unit) : found.doubt.section(": ", 0, 0);
    if (found.value && !found.doubt.isEmpty())
        text = fill(Tr::tr("%1, in doubt"), text);
    else if (!m_done.contains(row))
        text = m_curve ? QStringLiteral("…") : QString();
    else if (row == spectrumRow && text.isEmpty())
        text = fill(Tr::tr("up to %1"), withPrefix(found.figure.curves.first().samples.extremes().end, "Hz"));
    QTableWidgetItem &item = *m_table->item(row, 1);
    item.setText(text);
    item.setToolTip(plainToolTip(found.doubt.isEmpty() ? text : found.doubt));
    item.setData(Qt::ForegroundRole, found.doubt.isEmpty() ? QVariant() : QVariant(palette().placeholderText()));
}

void MeasuresPane::showChosen()
{
    const CurveMeasure found = m_done.value(m_table->currentRow());
    showOrHide(*m_remark, found.doubt.isEmpty() ? found.note : found.doubt);
    Plot plot{.figure = found.figure};
    // The times are those of the other plots.
    if (m_curve && plot.figure.axisLabel.isEmpty()) {
        const double shift = m_curve->style.shift;
        plot.styles.fill({.shift = shift}, plot.figure.curves.size());
        for (Shade &shade : plot.figure.shades)
            shade = {shade.from + shift, shade.to + shift};
        for (std::size_t index = 0; plot.figure.band && index < plot.figure.band->times.size(); ++index)
            plot.figure.band->times[index] += shift;
    }
    m_stack->setPlots(plot.figure.curves.isEmpty() ? QList<Plot>() : QList{plot});
}

void MeasuresPane::fillOffers(QMenu &menu)
{
    menu.clear();
    const int row = m_table->currentRow();
    const CurveMeasure found = m_done.value(row);
    const auto remark = [&](const QString &text) { menu.addAction(menuText(text))->setEnabled(false); };
    if (!m_curve || !m_done.contains(row))
        return remark(m_curve ? Tr::tr("Still reading…") : Tr::tr("Plot a signal first"));
    if (const QString hindrance = hindranceToChecking(m_session, *m_curve); !hindrance.isEmpty())
        return remark(hindrance);
    if (!found.doubt.isEmpty())
        return remark(Tr::tr("It cannot be measured here. Set A and B around a stretch that has it"));
    remark(m_title->text());
    if (row == spectrumRow) {
        menu.addAction(Tr::tr("Below a &Mask…"), this, [=, this] { drawMask(found); });
        return;
    }
    const Statistics seen = m_readings.readings(*m_curve).value_or(Readings()).statistics;
    const Extremes all = m_curve->signal.samples.extremes();
    const Span time = m_readings.timeOf(*m_curve);
    const double seconds = std::min(time.to, all.end) - std::max(time.from, all.begin);
    for (const CheckOffer &offer : offersFor(m_measures[row - 1], *found.value, found.unit,
                                             seen.count > 0 ? seen.max - seen.min : 0, seconds, found.least))
        menu.addAction(menuText(offer.text), this, [=, this, curve = *m_curve] { Q_EMIT checkWanted(curve, offer); });
}

void MeasuresPane::drawMask(const CurveMeasure &spectrum)
{
    auto *dialog = new LimitLinesDialog({.isMask = true,
                                         .background = {.figure = spectrum.figure},
                                         .span = {0, spectrum.figure.curves.first().samples.extremes().end},
                                         .unit = spectrum.unit},
                                        this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, curve = *m_curve] {
        Q_EMIT checkWanted(curve, {.settings = dialog->settings(), .kind = "spectrum"});
    });
    dialog->open();
}

} // namespace pinwatch
