#include "editor/export/page_breaks.h"

#include <QAbstractTextDocumentLayout>
#include <QTextTable>

#include <array>
#include <cmath>
#include <map>

namespace pinwatch {
namespace {

/// Places where a page may begin, each with the table head to repeat there.
using PageStarts = std::map<double, PageStrip>;

double rowTop(const QTextTable &table, int row)
{
    const QTextTableCell cell = table.cellAt(row, 0);
    return topOf(cell.firstCursorPosition().block()) - cell.format().toTableCellFormat().topPadding();
}

/// Leaves at least two rows on either side.
void addRowStarts(const QTextTable &table, PageStarts &starts)
{
    constexpr int rowsOfShortTable = 6;
    const int headRows = table.format().headerRowCount();
    if (table.rows() <= rowsOfShortTable)
        return;
    const PageStrip head{rowTop(table, 0), rowTop(table, headRows)};
    for (int row = headRows + 2; row + 1 < table.rows(); ++row)
        starts[rowTop(table, row)] = head;
}

PageStarts goodStarts(const QTextDocument &document)
{
    PageStarts starts;
    bool followsHeading = false;
    for (QTextFrame::iterator each = document.rootFrame()->begin(); !each.atEnd(); ++each) {
        const auto *table = qobject_cast<QTextTable *>(each.currentFrame());
        const QTextBlock block = each.currentBlock();
        if (!table && block.text().isEmpty())
            continue;
        if (!followsHeading)
            starts[table ? rowTop(*table, 0) : topOf(block)] = {};
        if (table)
            addRowStarts(*table, starts);
        followsHeading = !table && block.blockFormat().headingLevel() > 0;
    }
    return starts;
}

/// From a heading of the second or third level to the next.
struct PagedSection {
    PageStrip heading;
    double bottom = 0;
    double bottomOfFirstFigure = 0; ///< 0 if it has none
};

QList<PagedSection> sectionsOf(const QTextDocument &document)
{
    constexpr double gap = 4;
    QList<PagedSection> sections;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        const bool isHeading = (level == 2 || level == 3) && !block.text().isEmpty();
        if (!isHeading && (sections.isEmpty() || block.text() != QChar(QChar::ObjectReplacementCharacter)))
            continue;
        const QRectF box = document.documentLayout()->blockBoundingRect(block);
        if (isHeading && !sections.isEmpty())
            sections.last().bottom = box.top();
        if (isHeading)
            sections.append({{box.top(), box.bottom() + gap}, document.size().height()});
        else if (sections.last().bottomOfFirstFigure == 0)
            sections.last().bottomOfFirstFigure = box.bottom();
    }
    return sections;
}

/// No page begins within a short section, nor between the heading of a longer one and a plot soon after it.
PageStarts outsideShortSections(PageStarts starts, const QList<PagedSection> &sections, double shortHeight)
{
    for (const auto &[heading, bottom, bottomOfFirstFigure] : sections) {
        const double end = bottom - heading.top <= shortHeight ? bottom : bottomOfFirstFigure;
        if (end > heading.bottom && end - heading.top <= shortHeight)
            starts.erase(starts.upper_bound(heading.top), starts.lower_bound(end - 1));
    }
    return starts;
}

PageStrip headingToRepeat(const QList<PagedSection> &sections, double top, double tallest)
{
    const auto section = std::ranges::upper_bound(sections, top, {}, &PagedSection::bottom);
    const bool goesOn = section != sections.end() && section->heading.bottom <= top;
    return goesOn && section->heading.height() <= tallest ? section->heading : PageStrip();
}

PageStarts lineStarts(const QTextDocument &document)
{
    PageStarts starts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (int line = 0; line < block.layout()->lineCount(); ++line)
            starts[topOf(block) + block.layout()->lineAt(line).y()] = {};
    }
    return starts;
}

/// The places at which the document asks for a new page. The last is infinite, so there is always a next one.
QList<double> forcedStarts(const QTextDocument &document)
{
    QList<double> tops;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().pageBreakPolicy().testFlag(QTextFormat::PageBreak_AlwaysBefore))
            tops.append(topOf(block));
    }
    return tops << HUGE_VAL;
}

} // namespace

double topOf(const QTextBlock &block)
{
    return block.document()->documentLayout()->blockBoundingRect(block).top();
}

QList<PageContent> cutIntoPages(const QTextDocument &document, double pageHeight)
{
    const double end = document.size().height();
    const QList<PagedSection> sections = sectionsOf(document);
    const std::array bestFirst{outsideShortSections(goodStarts(document), sections, 0.45 * pageHeight),
                               lineStarts(document)};
    const QList<double> forced = forcedStarts(document);
    QList<PageContent> pages;
    for (PageContent next; pages.isEmpty() || next.body.top < end;) {
        PageContent &page = pages.emplace_back(next);
        page.heading = headingToRepeat(sections, page.body.top, pageHeight / 8);
        const double limit = page.body.top + pageHeight - page.heading.height() - page.tableHead.height();
        next = {.body = {std::min(limit, end)}};
        for (const PageStarts &starts : bestFirst) {
            const auto beyond = starts.upper_bound(limit);
            if (limit < end && beyond != starts.begin() && std::prev(beyond)->first > limit - pageHeight / 2) {
                next = {.tableHead = std::prev(beyond)->second, .body = {std::prev(beyond)->first}};
                break;
            }
        }
        if (const double start = *std::ranges::upper_bound(forced, page.body.top); start <= limit)
            next = {.body = {start}};
        page.body.bottom = next.body.top;
    }
    return pages;
}

} // namespace pinwatch
