#include "editor/panels/check_table_view.h"

#include "core/tr.h"
#include "editor/panels/check_table_look.h"
#include "editor/panels/check_table_model.h"

#include <numeric>

namespace pinwatch {
namespace {

/// Below this, not even a colour can be made out, and the table scrolls after all.
constexpr int thinnestColumn = 3;

} // namespace

CheckTableView::CheckTableView(CheckTableModel &model, QWidget *parent) : QTableView(parent), m_model(model)
{
    setAccessibleName(Tr::tr("Results"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setItemDelegate(new CheckCellPainter(model, this));
    setHorizontalHeader(new CheckHeader(model, this));
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setModel(&model);

    QHeaderView *header = horizontalHeader();
    header->setMinimumSectionSize(thinnestColumn);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(&model, &QAbstractItemModel::modelReset, this, &CheckTableView::fitColumns);
    connect(&model, &QAbstractItemModel::headerDataChanged, this, &CheckTableView::fitColumns);
}

QList<int> CheckTableView::columnWidths() const
{
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height();
    const int count = m_model.columnCount();
    const auto widthOf = [&](const QString &text) { return metrics.horizontalAdvance(text) + 2 * cellInset + 2; };
    const int room = viewport()->width();
    const int wholeName = std::max(widthOf(m_model.sampleOfColumn(0)) + line, 5 * line);
    const int leastName = std::min(wholeName, room / 6);
    const auto widthForValues = [&](int column) { return widthOf(m_model.sampleOfColumn(column)) + line; };
    int ofFailures = 0;
    for (int column = CheckTableModel::FirstCheckColumn; column < count; ++column)
        ofFailures += m_model.verdictOfColumn(column) > Verdict::Success ? widthForValues(column) - line : 0;
    // For the values of what failed, the other columns give way for as long as their titles stay legible.
    const int generous = std::clamp((room - leastName - ofFailures) / (count - 1), line - 2, line + 2);
    const int narrow = std::clamp((room - leastName) / (count - 1), thinnestColumn, generous);

    QList<int> widths(count, narrow);
    widths[0] = leastName;
    int spare = room - leastName - (count - 1) * narrow;
    const auto growToward = [&](int column, int wanted) {
        const int more = std::max(0, std::min(wanted - widths[column], spare));
        widths[column] += more;
        spare -= more;
    };
    growToward(0, std::min(wholeName, room / 3));

    QList<int> worstFirst(count - CheckTableModel::FirstCheckColumn);
    std::iota(worstFirst.begin(), worstFirst.end(), int(CheckTableModel::FirstCheckColumn));
    std::ranges::stable_sort(worstFirst, std::greater(), [&](int column) { return m_model.verdictOfColumn(column); });
    worstFirst.append(CheckTableModel::VerdictColumn);
    for (const int column : std::as_const(worstFirst)) {
        const int wanted = widthForValues(column);
        if (wanted - narrow > spare)
            break;
        growToward(column, wanted);
    }

    growToward(0, wholeName);
    for (int column = 1; column < count; ++column) {
        const auto heading = [&](int role) {
            return widthOf(m_model.headerData(column, Qt::Horizontal, role).toString());
        };
        const int share = spare / (count - column);
        if (widths[column] > narrow) {
            const int unwrapped = std::max({heading(Qt::DisplayRole), heading(CheckTableModel::limitsRole), 7 * line});
            growToward(column, std::min(widths[column] + share, unwrapped + line));
        }
    }
    return widths;
}

void CheckTableView::fitColumns()
{
    const QList<int> widths = columnWidths();
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column]);
    auto *header = static_cast<CheckHeader *>(horizontalHeader());
    header->setVisible(m_model.rowCount() > 0);
    header->layOutTitles();

    // A few cases leave room to write the values of narrow columns upright.
    const int line = fontMetrics().height();
    const int tallRow = 7 * line;
    const auto isNarrow = [&](int width) { return width >= line - 3 && isNarrowColumn(width, line); };
    const bool isTall = std::ranges::any_of(widths.mid(CheckTableModel::FirstCheckColumn), isNarrow) &&
                        m_model.rowCount() * tallRow <= height() - header->sizeHint().height();
    if (const int rowHeight = isTall ? tallRow : line + 8; rowHeight != verticalHeader()->defaultSectionSize())
        verticalHeader()->setDefaultSectionSize(rowHeight);
    updateGeometries();
}

void CheckTableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace pinwatch
