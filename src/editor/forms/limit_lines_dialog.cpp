#include "editor/forms/limit_lines_dialog.h"

#include "core/tr.h"
#include "core/units.h"
#include "editor/plots/drawing_plot.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "measures/mask.h"
#include "presentation/sentences.h"
#include "probes/types/envelope_band.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

namespace pinwatch {
namespace {

Settings maskSettingOf(const LimitLines &lines, const QString &unit)
{
    if (!lines.lower.empty())
        throw Error(Tr::tr("A mask has two columns: the frequency and the highest amplitude."));
    Array points;
    // With its unit, an amplitude means the same for a file that is in another.
    for (const Point corner : lines.upper) {
        const Value withUnit = fill("%1 %2", corner.height, unit);
        points.push_back(Array{corner.time, !unit.isEmpty() && quantityIn(withUnit) ? withUnit : Value(corner.height)});
    }
    measures::Mask::from(points, unit);
    return {{"mask", points}};
}

Settings envelopeSettingsOf(const LimitLines &lines, double length, const QString &unit)
{
    const Band band = lines.band({0, length});
    if (band.times.back() == 0)
        throw Error(Tr::tr("The lines need a corner at the time when the signal ends."));
    if (band.times.size() > probes::EnvelopeBand::mostPoints)
        throw Error(Tr::tr("The lines may have up to %1 corners."), probes::EnvelopeBand::mostPoints);
    for (std::size_t index = 0; index < band.times.size(); ++index) {
        if (band.lower[index] > band.upper[index])
            throw Error(Tr::tr("At %1 s the lower line is above the upper one."), band.times[index]);
    }
    Settings settings = probes::EnvelopeBand{band.times, band.lower, band.upper}.toSettings();
    if (!unit.isEmpty())
        settings.append("unit", unit);
    return settings;
}

} // namespace

LimitLinesDialog::LimitLinesDialog(Subject subject, QWidget *parent)
    : QDialog(parent), m_subject(std::move(subject)),
      m_plot(new DrawingPlot(m_subject.background, m_subject.span.length() > 0 ? m_subject.span : Span(),
                             !m_subject.isMask)),
      m_side(new QComboBox), m_table(new QTableWidget(0, 3)), m_problem(new ProblemLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_subject.isMask ? Tr::tr("Spectrum Mask") : Tr::tr("Limit Lines"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const bool hasCurve = !m_subject.background.figure.curves.isEmpty();
    m_plot->setEnabled(hasCurve);
    auto *row = new QHBoxLayout;
    row->addWidget(m_plot, 1);
    row->addWidget(makeSide());
    auto *column = new QVBoxLayout(this);
    column->addWidget(quietLabel(
        hasCurve ? Tr::tr("Click to add a corner, drag one to move it, and right-click one to remove it. The wheel "
                          "zooms, and with Ctrl it zooms the values.")
                 : Tr::tr("Type the corners, or paste them. After a run you can also draw them over the curve.")));
    column->addLayout(row, 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    resize(fontMetrics().height() * QSize(72, 36));

    connect(m_plot, &DrawingPlot::drawn, this, [this] {
        setCells(cellsOfLines(m_plot->lines()));
        showProblem();
    });
    connect(m_table, &QTableWidget::itemChanged, this, &LimitLinesDialog::takeTyped);
    setCells(m_subject.cells);
    takeTyped();
}

QWidget *LimitLinesDialog::makeSide()
{
    m_side->setAccessibleName(Tr::tr("The line to draw"));
    m_side->addItems({Tr::tr("Draw the lower line"), Tr::tr("Draw the upper line")});
    m_side->setCurrentIndex(int(LimitLines::Side::Upper));
    connect(m_side, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_plot->setSide(LimitLines::Side(index)); });
    // A box of choices keeps all keys to itself.
    new QShortcut(QKeySequence::Paste, m_side, this, &LimitLinesDialog::paste, Qt::WidgetShortcut);
    m_table->setAccessibleName(Tr::tr("Corners"));
    m_table->setHorizontalHeaderLabels(
        {labelWithUnit(m_subject.isMask ? Tr::tr("Frequency") : Tr::tr("Time"), units().axis),
         labelWithUnit(Tr::tr("Lower"), m_subject.unit), labelWithUnit(Tr::tr("Upper"), m_subject.unit)});
    m_table->setColumnHidden(1, m_subject.isMask);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    auto *pasteButton = new QPushButton(icon("paste"), Tr::tr("&Paste from a Spreadsheet"));
    pasteButton->setAutoDefault(false);
    connect(pasteButton, &QPushButton::clicked, this, &LimitLinesDialog::paste);

    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().height() * 20);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_side);
    column->addWidget(m_table, 1);
    column->addWidget(pasteButton);
    if (m_subject.isMask)
        m_side->hide();
    return side;
}

LineUnits LimitLinesDialog::units() const
{
    return {m_subject.isMask ? "Hz" : "s", m_subject.unit};
}

CellRows LimitLinesDialog::cells() const
{
    CellRows rows(m_table->rowCount());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column)
            rows[row].append(m_table->item(row, column) ? m_table->item(row, column)->text().trimmed() : QString());
    }
    return rows;
}

void LimitLinesDialog::setCells(const CellRows &rows)
{
    const QSignalBlocker blocker(m_table);
    m_table->clearContents();
    m_table->setRowCount(int(rows.size()) + 1);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column)
            m_table->setItem(row, column, new QTableWidgetItem(rows[row].value(column)));
    }
}

void LimitLinesDialog::paste()
{
    try {
        const CellRows pasted =
            pastedLineCells(QGuiApplication::clipboard()->text(), units(), LimitLines::Side(m_side->currentIndex()));
        LimitLines lines = linesInCells(pasted, units());
        if (m_subject.isMask)
            maskSettingOf(lines, m_subject.unit);
        // One line leaves the other as it is.
        for (const LimitLines::Side side : {LimitLines::Side::Lower, LimitLines::Side::Upper}) {
            if (lines[side].empty())
                lines[side] = m_plot->lines()[side];
        }
        setCells(cellsOfLines(lines));
        takeTyped();
    } catch (const Error &error) {
        m_problem->setProblem(fill(Tr::tr("Nothing was pasted. %1"), error.message()));
    }
}

void LimitLinesDialog::takeTyped()
{
    const CellRows rows = cells();
    if (!rows.last().join(QString()).isEmpty())
        m_table->insertRow(m_table->rowCount());
    try {
        m_plot->setLines(linesInCells(rows, units()));
    } catch (const Error &) {
        // The plot keeps the last lines that made sense, and the cause is shown below.
        m_plot->update();
    }
    showProblem();
}

void LimitLinesDialog::showProblem()
{
    QString problem;
    bool isEmpty = false;
    try {
        isEmpty = linesInCells(cells(), units()).isEmpty();
        if (!isEmpty)
            settings();
    } catch (const Error &error) {
        problem = error.message();
    }
    m_problem->setProblem(problem);
    m_accept->setEnabled(!isEmpty && problem.isEmpty());
}

Settings LimitLinesDialog::settings() const
{
    const LimitLines lines = linesInCells(cells(), units());
    return m_subject.isMask ? maskSettingOf(lines, m_subject.unit)
                            : envelopeSettingsOf(lines, m_subject.span.to, m_subject.unit);
}

void LimitLinesDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        return paste();
    if (event->matches(QKeySequence::Delete) && m_table->hasFocus()) {
        CellRows rows = cells();
        for (const QTableWidgetItem *item : m_table->selectedItems())
            rows[item->row()][item->column()].clear();
        rows.removeIf([](const QStringList &row) { return row[0].isEmpty() || (row[1] + row[2]).isEmpty(); });
        setCells(rows);
        return takeTyped();
    }
    // Enter ends the typing of a cell, and must not close the dialog too.
    if (!m_table->hasFocus() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QDialog::keyPressEvent(event);
}

} // namespace pinwatch
