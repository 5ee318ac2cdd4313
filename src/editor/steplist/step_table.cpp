#include "editor/steplist/step_table.h"

#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/canvas/canvas_style.h"
#include "editor/theme/icons.h"
#include "editor/theme/theme.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"

#include <QDrag>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace pinwatch {
namespace {

const QString stepRowsFormat = QStringLiteral("application/x-pinwatch-step-rows");
constexpr int secondLineRole = Qt::UserRole;
constexpr int secondColorRole = Qt::UserRole + 1;
constexpr int laneWidth = 13;
constexpr int mostLanes = 8;
constexpr int rowInset = 6;
constexpr int iconRoom = 20;

/// A selected row is only tinted, so that its verdict keeps its colour.
class StepCellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override
    {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const QColor base = given.palette.color(QPalette::Base);
        const QColor highlight = given.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->fillRect(option.rect, option.backgroundBrush);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, blended(base, highlight, 0.2));
        painter->setPen(blended(base, given.palette.color(QPalette::Text), 0.1));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(highlight);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect line(option.rect.topLeft() + QPoint(rowInset, 0),
                   QSize(option.rect.width() - 2 * rowInset, given.fontMetrics.height() + 11));
        if (!option.icon.isNull()) {
            option.icon.paint(painter, QRect(line.left(), line.center().y() - 6, 14, 14));
            line.setLeft(line.left() + iconRoom);
        }
        const auto write = [&](const QString &text, const QColor &color) {
            painter->setPen(color);
            painter->drawText(line, int(option.displayAlignment),
                              painter->fontMetrics().elidedText(text.simplified(), Qt::ElideRight, line.width()));
        };
        painter->setFont(option.font);
        write(option.text, option.palette.color(QPalette::Text));
        painter->setFont(given.font);
        for (const QString &text : index.data(secondLineRole).toStringList()) {
            line.translate(0, given.fontMetrics.height() + 1);
            write(text, index.data(secondColorRole).value<QColor>());
        }
        painter->restore();
    }
};

} // namespace

StepTable::StepTable(QWidget *parent) : QTableWidget(0, ColumnCount, parent)
{
    setAccessibleName(Tr::tr("Step list"));
    setHorizontalHeaderLabels({{},
                               Tr::tr("Step"),
                               Tr::tr("What it does"),
                               Tr::tr("Limits"),
                               Tr::tr("Measured"),
                               Tr::tr("Verdict"),
                               Tr::tr("Time"),
                               Tr::tr("If it fails")});
    setItemDelegate(new StepCellPainter(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    verticalHeader()->hide();
    QHeaderView &header = *horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setSectionsClickable(false);
    header.setMinimumSectionSize(2 * laneWidth);
    header.setSectionResizeMode(Doing, QHeaderView::Stretch);
    const int digit = fontMetrics().horizontalAdvance('0');
    for (const auto &[column, digits] :
         {std::pair(Name, 14), {Limits, 19}, {Measured, 11}, {State, 16}, {Time, 9}, {OnFailure, 11}})
        setColumnWidth(column, digits * digit);
    connect(this, &QTableWidget::cellDoubleClicked, this, &StepTable::opened);
}

QTableWidgetItem &StepTable::setCell(int row, int column, const QString &text, const QColor &color)
{
    if (!item(row, column))
        setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem &cell = *item(row, column);
    cell.setText(text);
    cell.setToolTip(text.isEmpty() ? text : plainToolTip(text));
    cell.setData(Qt::ForegroundRole, color.isValid() ? QVariant(QBrush(color)) : QVariant());
    return cell;
}

void StepTable::setRows(QList<StepRow> rows)
{
    m_rows = std::move(rows);
    clearSpans();
    setRowCount(int(m_rows.size()));
    int lanes = 1;
    for (int index = 0; index < m_rows.size(); ++index) {
        showRow(index);
        lanes = std::max(lanes, std::min(m_rows[index].lane + 1, mostLanes));
    }
    setColumnWidth(Margin, (lanes + 1) * laneWidth);
    widenToFit(Name, 20);
    widenToFit(Limits, 29);
    viewport()->update();
}

/// Never narrower, so that a width that the user has dragged stays.
void StepTable::widenToFit(Column column, int mostDigits)
{
    int needed = 0;
    for (int row = 0; row < m_rows.size(); ++row) {
        const QTableWidgetItem &cell = *item(row, column);
        if (m_rows[row].isOfStep())
            needed = std::max(needed, QFontMetrics(cell.font().resolve(font())).horizontalAdvance(cell.text()) +
                                          (cell.icon().isNull() ? 0 : iconRoom));
    }
    const int most = mostDigits * fontMetrics().horizontalAdvance('0');
    setColumnWidth(column, std::max(columnWidth(column), std::min(needed + 2 * rowInset + 4, most)));
}

void StepTable::showRow(int index)
{
    const StepRow &row = m_rows.at(index);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const bool isHeading = row.kind == StepRow::Kind::Heading;
    for (int column = 0; column < ColumnCount; ++column) {
        auto *cell = new QTableWidgetItem;
        cell->setFlags(isHeading ? Qt::NoItemFlags
                       : column == Margin || !row.isOfStep()
                           ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                           : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
        if (isHeading)
            cell->setBackground(blended(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.07));
        setItem(index, column, cell);
    }
    QFont emphasis = font();
    emphasis.setBold(row.kind == StepRow::Kind::Step || isHeading);
    emphasis.setStrikeOut(row.isSkipped);
    setRowHeight(index, lineHeight());
    if (!row.isOfStep()) {
        QTableWidgetItem &cell =
            setCell(index, Name, row.doing, isHeading ? palette().color(QPalette::Active, QPalette::Text) : quiet);
        cell.setFont(emphasis);
        cell.setIcon(isHeading ? QIcon() : icon("add"));
        cell.setToolTip(row.help.isEmpty() ? QString() : plainToolTip(row.help));
        setSpan(index, Name, 1, ColumnCount - Name);
        return;
    }
    const bool isStep = row.kind == StepRow::Kind::Step;
    const QColor ink = row.isSkipped ? quiet : QColor();
    setCell(index, Name, isStep ? row.step : "↳ " + row.probe, ink).setFont(emphasis);
    setCell(index, Doing, row.doing, isStep ? ink : quiet);
    if (row.limits.isEmpty() && row.isMeasuring)
        setCell(index, Limits, Tr::tr("no limits"), verdictColor(Verdict::Inconclusive, palette()));
    else
        setCell(index, Limits, row.limits, row.isCheckOff ? verdictColor(Verdict::Inconclusive, palette()) : ink);
    if (row.isCheckOff) {
        emphasis.setBold(true);
        item(index, Limits)->setFont(emphasis);
        item(index, Limits)->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
    }
    QTableWidgetItem &onFailure =
        setCell(index, OnFailure, row.onFailure, row.isSkipped ? quiet : palette().color(QPalette::Link));
    if (!row.onFailure.isEmpty())
        onFailure.setToolTip(Tr::tr("Double-click to choose whether the later steps run after a failure here."));
}

void StepTable::showResults(const RowResults &results)
{
    for (int index = 0; index < m_rows.size(); ++index) {
        if (m_rows.at(index).isOfStep())
            showResult(index, results.of(m_rows.at(index)));
    }
}

void StepTable::showResult(int index, const RowResult &result)
{
    const StepRow &row = m_rows.at(index);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const bool isJudged = result.verdict != Verdict::None;
    const QColor color = result.isStale       ? quiet
                         : isJudged           ? verdictColor(result.verdict, palette())
                         : result.isUnchecked ? verdictColor(Verdict::Inconclusive, palette())
                         : result.isAtWork    ? palette().color(QPalette::Link)
                                              : quiet;
    setCell(index, Measured, result.measured, result.isStale ? quiet : QColor());
    setCell(index, Time, result.time, quiet);
    QTableWidgetItem &state = setCell(index, State, result.state, color);
    if (const int look = isJudged ? 2 * int(result.verdict) + result.isStale : 0; state.data(secondColorRole) != look) {
        state.setData(secondColorRole, look);
        state.setIcon(isJudged ? verdictIcon(result.verdict, result.isStale) : QIcon());
    }
    if (result.isStale && !result.state.isEmpty())
        state.setToolTip(Tr::tr("This is from before your last edit."));
    const QBrush tint = result.isAtWork ? QBrush(blended(palette().color(QPalette::Base), color, 0.12)) : QBrush();
    for (int column = 0; column < ColumnCount; ++column)
        item(index, column)->setBackground(tint);

    const QString trouble = !row.problem.isEmpty() ? row.problem : result.isStale ? QString() : result.message;
    QStringList lines{row.order, trouble};
    lines.removeAll(QString());
    QTableWidgetItem &doing = *item(index, Doing);
    doing.setToolTip(plainToolTip((QStringList{row.doing, row.help} + lines).join('\n').trimmed()));
    doing.setData(Qt::AccessibleDescriptionRole, lines.join('\n'));
    const QColor lineColor = !trouble.isEmpty() ? verdictColor(Verdict::Failed, palette())
                             : lines.isEmpty()  ? quiet
                                                : palette().color(QPalette::Link);
    if (lines.isEmpty() && !row.help.isEmpty())
        lines.append(row.help);
    doing.setData(secondLineRole, lines);
    doing.setData(secondColorRole, lineColor);
    setRowHeight(index, lineHeight() + int(lines.size()) * (fontMetrics().height() + 1));
}

QRect StepTable::lineOfCell(int row, int column)
{
    scrollTo(model()->index(row, column));
    return {columnViewportPosition(column), rowViewportPosition(row), columnWidth(column), lineHeight()};
}

void StepTable::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isCommand = event->modifiers() & (Qt::ControlModifier | Qt::AltModifier);
    if (isCommand && (key == Qt::Key_Up || key == Qt::Key_Down))
        Q_EMIT moveWanted(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Space && !isCommand))
        Q_EMIT opened(currentRow(), currentColumn());
    else if (key == Qt::Key_Insert || (!isCommand && !event->text().isEmpty() && event->text().front().isPrint()))
        Q_EMIT typed(*event);
    else
        QTableWidget::keyPressEvent(event);
}

void StepTable::paintEvent(QPaintEvent *event)
{
    QTableWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintOrder(painter);
    if (m_dropGap >= 0) {
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 3));
        const int y = rowViewportPosition(m_dropGap);
        painter.drawLine(0, y, viewport()->width(), y);
    }
}

/// A dot for each step, and a line to it from each that it waits for.
void StepTable::paintOrder(QPainter &painter) const
{
    const auto dotOf = [&](int row) {
        return QPointF(columnViewportPosition(Margin) + laneWidth * (1 + std::min(m_rows[row].lane, mostLanes - 1)),
                       rowViewportPosition(row) + lineHeight() / 2.0);
    };
    QPainterPath lines;
    for (int row = 0; row < m_rows.size(); ++row) {
        for (const int before : m_rows[row].rowsBefore) {
            const QPointF from = dotOf(before);
            const QPointF to = dotOf(row);
            lines.moveTo(from);
            lines.lineTo(to.x() > from.x() ? QPointF(to.x(), from.y() + laneWidth)
                                           : QPointF(from.x(), to.y() - laneWidth));
            lines.lineTo(to);
        }
    }
    painter.strokePath(lines, QPen(CanvasStyle(palette()).then, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(palette().color(QPalette::Base), 1.5));
    for (int row = 0; row < m_rows.size(); ++row) {
        painter.setBrush(m_rows[row].color);
        if (m_rows[row].kind == StepRow::Kind::Step)
            painter.drawEllipse(dotOf(row), 5.5, 5.5);
    }
}

void StepTable::startDrag(Qt::DropActions)
{
    auto *data = new QMimeData;
    data->setData(stepRowsFormat, {});
    auto *drag = new QDrag(this);
    drag->setMimeData(data);
    drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
}

void StepTable::dragEnterEvent(QDragEnterEvent *event)
{
    const bool isOwn = event->mimeData()->hasFormat(stepRowsFormat) && event->source() == this;
    event->setAccepted(isOwn || !blockKeyOf(*event->mimeData()).isEmpty());
}

int StepTable::gapAt(QPoint point) const
{
    int gap = rowAt(point.y());
    if (gap < 0)
        return rowCount() - 1;
    const bool isInLowerHalf = point.y() > rowViewportPosition(gap) + QTableWidget::rowHeight(gap) / 2;
    if (m_rows[gap].kind == StepRow::Kind::Heading || (isInLowerHalf && m_rows[gap].isOfStep()))
        ++gap;
    while (m_rows[gap].kind == StepRow::Kind::Probe)
        ++gap;
    return gap;
}

void StepTable::dragMoveEvent(QDragMoveEvent *event)
{
    // For the scrolling at the edges.
    QTableWidget::dragMoveEvent(event);
    m_dropGap = gapAt(event->position().toPoint());
    viewport()->update();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void StepTable::dragLeaveEvent(QDragLeaveEvent *event)
{
    QTableWidget::dragLeaveEvent(event);
    m_dropGap = -1;
}

void StepTable::dropEvent(QDropEvent *event)
{
    stopAutoScroll();
    setState(NoState);
    m_dropGap = -1;
    viewport()->update();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    Q_EMIT dropped(gapAt(event->position().toPoint()), blockKeyOf(*event->mimeData()));
}

} // namespace pinwatch
