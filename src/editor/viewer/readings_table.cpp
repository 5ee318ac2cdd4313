#include "editor/viewer/readings_table.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/plots/drawn_curve.h"
#include "editor/plots/plot_painter.h"
#include "editor/plots/unit_prefixes.h"
#include "editor/widgets/labels.h"
#include "presentation/sentences.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace pinwatch {
namespace {

QString readingText(const Value &value)
{
    return value.isNil() ? QString() : value.isFloat() ? shortNumber(value.floating(), 6) : displayString(value);
}

/// Nil outside the time that the curve covers.
Value valueAt(const ShownCurve &curve, std::optional<double> cursor)
{
    const Series &samples = curve.signal.samples;
    const Extremes extremes = samples.extremes();
    if (!cursor || *cursor < extremes.begin + curve.style.shift || *cursor > extremes.end + curve.style.shift)
        return {};
    return sampleNear(samples, *cursor - curve.style.shift, curve.signal.isDiscrete()).value;
}

} // namespace

void makeCompact(QTableWidget &table)
{
    table.setEditTriggers(QTableWidget::NoEditTriggers);
    table.setSelectionBehavior(QTableWidget::SelectRows);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 2);
}

ReadingsTable::ReadingsTable(SignalSession &session, const PlotLayout &layout)
    : QTableWidget(0, ColumnCount), m_session(session), m_layout(layout)
{
    setAccessibleName(Tr::tr("Readings"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeCompact(*this);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("-0.00000000") + 12);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(&layout, &PlotLayout::changed, this, &ReadingsTable::refresh);
    connect(&session, &SignalSession::cursorsChanged, this, &ReadingsTable::refresh);
    refresh();
}

std::optional<ShownCurve> ReadingsTable::currentCurve() const
{
    return m_rows.isEmpty() ? std::nullopt : std::optional(m_rows.value(currentRow(), m_rows.first()).curve);
}

QList<ShownCurve> ReadingsTable::curvesNamed(const QString &name) const
{
    QList<ShownCurve> curves;
    for (const Row &row : m_rows) {
        if (row.curve.name == name)
            curves.append(row.curve);
    }
    return curves;
}

void ReadingsTable::setCurrentCurve(const ShownCurve &curve)
{
    const auto found = std::ranges::find_if(m_rows, [&](const Row &row) { return row.curve.label == curve.label; });
    if (found != m_rows.end())
        setCurrentCell(int(found - m_rows.begin()), Name);
}

Span ReadingsTable::timeOf(const ShownCurve &curve) const
{
    const std::optional<Span> range = m_session.cursors().range();
    return range ? Span{range->from - curve.style.shift, range->to - curve.style.shift} : allTime;
}

QString ReadingsTable::keyOf(const ShownCurve &curve) const
{
    const Span time = timeOf(curve);
    return fill("%1 %2 %3 %4 %5", curve.style.origin, curve.signal.samples.size(), time.from, time.to, curve.name);
}

std::optional<Readings> ReadingsTable::readings(const ShownCurve &curve) const
{
    const auto found = m_readings.constFind(keyOf(curve));
    return found == m_readings.cend() ? std::nullopt : std::optional(*found);
}

void ReadingsTable::refresh()
{
    m_rows.clear();
    for (const ShownPlot &shown : m_layout.plots()) {
        for (qsizetype index = 0; index < shown.curves.size(); ++index) {
            const ShownCurve &curve = shown.curves[index];
            if (std::ranges::none_of(m_rows, [&](const Row &row) { return row.curve.label == curve.label; }))
                m_rows.append({curve, curveColor(shown.plot, index, palette())});
        }
    }
    setRowCount(int(m_rows.size()));
    fillHeader();
    for (int row = 0; row < rowCount(); ++row)
        fillRow(row);
    measure();
}

void ReadingsTable::measure()
{
    QStringList keys;
    QList<std::pair<ViewedSignal, Span>> tasks;
    for (const Row &row : std::as_const(m_rows)) {
        if (!row.curve.signal.isGrowing) {
            keys.append(keyOf(row.curve));
            tasks.append({row.curve.signal, timeOf(row.curve)});
        }
    }
    if (std::exchange(m_keysAtWork, keys) == keys)
        return;
    m_readings.removeIf([&](const auto &entry) { return !keys.contains(entry.key()); });
    m_job.start([this, keys, tasks, known = m_readings](const BackgroundJob::Context &context) {
        for (qsizetype index = 0; index < keys.size(); ++index) {
            if (known.contains(keys[index]))
                continue;
            const Readings found = readingsOf(tasks[index].first, tasks[index].second, context.checkpoint);
            context.post([this, key = keys[index], found] {
                m_readings.insert(key, found);
                for (int row = 0; row < rowCount(); ++row) {
                    if (keyOf(m_rows[row].curve) == key)
                        fillRow(row);
                }
                Q_EMIT readingsArrived();
            });
        }
    });
}

void ReadingsTable::fillHeader()
{
    const TimeCursors &cursors = m_session.cursors();
    const auto timed = [](const QString &title, std::optional<double> time) {
        return time ? fill("%1: %2", title, withPrefix(*time, "s", std::abs(*time) < 1e6 ? 7 : 13)) : title;
    };
    const QString distance = cursors.range() ? timed("B − A", *cursors.b - *cursors.a) : "B − A";
    setHorizontalHeaderLabels(
        {cursors.range() ? Tr::tr("Between A and B") : Tr::tr("Whole signals. Click a plot to set A and B"),
         timed("A", cursors.a), timed("B", cursors.b), distance, Tr::tr("Minimum"), Tr::tr("Maximum"), Tr::tr("Mean"),
         Tr::tr("RMS")});
    for (int column = 0; column < ColumnCount; ++column)
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignVCenter |
                                                       (column == Name ? Qt::AlignLeft : Qt::AlignRight));
}

void ReadingsTable::fillRow(int row)
{
    const ShownCurve &curve = m_rows[row].curve;
    const std::optional<Readings> found = readings(curve);
    QString name = labelWithUnit(curve.name, curve.signal.unit) + curve.label.mid(curve.name.size());
    if (found && found->notFinite > 0)
        name += ", " + Tr::tr("without %n sample(s) that are no finite number", nullptr, int(found->notFinite));
    setCell(row, Name, name, name);
    item(row, Name)->setData(Qt::DecorationRole, m_rows[row].color);

    const Value a = valueAt(curve, m_session.cursors().a);
    const Value b = valueAt(curve, m_session.cursors().b);
    const Value difference = a.isNumber() && b.isNumber() ? Value(b.toDouble() - a.toDouble()) : Value();
    const auto setValue = [&](Column column, const Value &value) {
        setCell(row, column, shortened(readingText(value), 20), value.isNil() ? QString() : displayString(value));
    };
    setValue(AtA, a);
    setValue(AtB, b);
    setValue(Difference, difference);
    const Readings shown = found.value_or(Readings());
    for (const auto &[column, figure] : {std::pair(Minimum, shown.statistics.min),
                                         {Maximum, shown.statistics.max},
                                         {Mean, shown.statistics.mean},
                                         {Rms, shown.rms()}})
        setValue(column, !found ? Value("…") : shown.statistics.count > 0 ? Value(figure) : Value());
}

void ReadingsTable::setCell(int row, Column column, const QString &text, const QString &toolTip)
{
    if (!item(row, column)) {
        setItem(row, column, new QTableWidgetItem);
        item(row, column)->setTextAlignment(Qt::AlignVCenter | (column == Name ? Qt::AlignLeft : Qt::AlignRight));
    }
    item(row, column)->setText(text);
    item(row, column)->setToolTip(plainToolTip(toolTip));
}

void ReadingsTable::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTableWidget::keyPressEvent(event);
    QString text;
    for (int row = -1; row < rowCount(); ++row) {
        for (int column = 0; column < ColumnCount; ++column) {
            const QString cell = (row < 0 ? horizontalHeaderItem(column) : item(row, column))->text().simplified();
            // A spreadsheet would take such a text for a formula.
            const bool isFormula = !cell.isEmpty() && QString("=+-@").contains(cell.front()) && !parseNumber(cell);
            text += (isFormula ? "'" : "") + cell + (column == Rms ? '\n' : '\t');
        }
    }
    QGuiApplication::clipboard()->setText(text);
}

void ReadingsTable::changeEvent(QEvent *event)
{
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace pinwatch
