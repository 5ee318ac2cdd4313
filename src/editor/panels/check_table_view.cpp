#include "editor/panels/check_table_view.h"

#include "core/tr.h"
#include "editor/panels/check_table_look.h"
#include "editor/panels/check_table_model.h"

#include <numeric>

#include <QRegularExpression>
#include <QScrollBar>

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

int CheckTableView::widthOf(const QString &text) const
{
    return fontMetrics().horizontalAdvance(text) + 2 * cellInset + 1;
}

/// Leaves room for the scroll bar even while there is none. The fit decides the rows' height, and so whether a bar is
/// needed; if the bar decided the fit in turn, the two could alternate for ever.
int CheckTableView::roomForColumns() const
{
    return std::max(0, contentsRect().width() - verticalScrollBar()->sizeHint().width());
}

/// Holds the column's values, without their signs, and breaks no ordinary word of its title.
int CheckTableView::levelWidth(int column) const
{
    static const QRegularExpression gap(R"(\s|(?<=_))");
    const int line = fontMetrics().height();
    const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + ' ' +
                          m_model.headerData(column, Qt::Horizontal, CheckTableModel::limitsRole).toString();
    int width = 2 * line;
    for (const QString &word : title.split(gap))
        width = std::max(width, std::min(widthOf(word), 7 * line));
    // The verdict's sign and colour say enough.
    return column == CheckTableModel::VerdictColumn ? width : std::max(width, widthOf(m_model.sampleOfColumn(column)));
}

/// No widths if the titles cannot all lie level.
CheckTableView::Fit CheckTableView::levelFit() const
{
    const int line = fontMetrics().height();
    const int count = m_model.columnCount();
    const int wholeName = std::max(widthOf(m_model.sampleOfColumn(0)) + 2, 5 * line);
    QList<int> widths{std::min(wholeName, roomForColumns() / 8)};
    int spare = roomForColumns() - widths[0];
    for (int column = 1; column < count && spare >= 0; ++column)
        spare -= widths.emplace_back(levelWidth(column));
    if (spare < 0)
        return {};
    const auto grow = [&](int column, int wanted) {
        const int more = std::clamp(wanted, 0, spare);
        widths[column] += more;
        spare -= more;
    };
    grow(0, std::min(wholeName, roomForColumns() / 4) - widths[0]);
    const auto lackForSign = [&](int column) {
        return std::max(0, widthOf(m_model.sampleOfColumn(column)) + line + 1 - widths[column]);
    };
    int lack = 0;
    for (int column = CheckTableModel::FirstCheckColumn; column < count; ++column)
        lack += lackForSign(column);
    const bool isStacked = lack > spare;
    for (int column = count - 1; column > 0 && !isStacked; --column)
        grow(column, lackForSign(column));
    grow(0, wholeName - widths[0]);
    for (int column = 1; column < count; ++column) {
        const auto heading = [&](int role) {
            return widthOf(m_model.headerData(column, Qt::Horizontal, role).toString());
        };
        const int unwrapped = std::max({heading(Qt::DisplayRole), heading(CheckTableModel::limitsRole), 7 * line});
        grow(column, std::min(spare / (count - column), unwrapped + line - widths[column]));
    }
    return {widths, isStacked};
}

QList<int> CheckTableView::crowdedWidths() const
{
    const int line = fontMetrics().height();
    const int count = m_model.columnCount();
    const int room = roomForColumns();
    const int wholeName = std::max(widthOf(m_model.sampleOfColumn(0)) + line, 5 * line);
    const int leastName = std::min(wholeName, room / 6);
    const auto widthForValues = [&](int column) {
        return std::max(widthOf(m_model.sampleOfColumn(column)) + line + 1, levelWidth(column));
    };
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
    return widths;
}

void CheckTableView::fitColumns()
{
    const Fit level = levelFit();
    const QList<int> widths = level.widths.isEmpty() ? crowdedWidths() : level.widths;
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths[column]);
    auto *header = static_cast<CheckHeader *>(horizontalHeader());
    header->setVisible(m_model.rowCount() > 0);
    header->layOutTitles();

    const int line = fontMetrics().height();
    if (const int rowHeight = level.isStacked ? 2 * line + 3 : line + 8;
        rowHeight != verticalHeader()->defaultSectionSize())
        verticalHeader()->setDefaultSectionSize(rowHeight);
    updateGeometries();
    Q_EMIT fitted();
}

void CheckTableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace pinwatch
