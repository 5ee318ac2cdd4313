#include "editor/forms/pasted_cells.h"

#include "core/error.h"
#include "core/tr.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

constexpr QChar typesetMinus(0x2212);

/// The sign, the digits with their marks, and an exponent or unit.
QRegularExpressionMatch partsOfNumber(QString cell)
{
    static const QRegularExpression form(R"(^([-+]?)(\d+(?:[.,'’\x{a0}\x{202f}]\d+)*+)(\s*[\pL°%‰℃℉/].*|\s+1/.*|)$)");
    static const QRegularExpression blankBeforeUnit(R"([\x{a0}\x{202f}](?!\d))");
    return form.match(cell.replace(typesetMinus, '-').replace(blankBeforeUnit, " "));
}

/// The digits with a point, if `mark` is their decimal mark and any other parts thousands; otherwise empty.
QString readWithMark(QString digits, QChar mark)
{
    static const QRegularExpression withPoint(R"(^(\d+|[1-9]\d{0,2}([^\d.]\d{3})+)(\.\d+)?$)");
    static const QRegularExpression withComma(R"(^(\d+|[1-9]\d{0,2}([^\d,]\d{3})+)(,\d+)?$)");
    if (!digits.contains(mark == '.' ? withPoint : withComma))
        return {};
    return digits.removeIf([&](QChar each) { return !each.isDigit() && each != mark; }).replace(mark, '.');
}

} // namespace

CellRows cellRowsIn(QString text)
{
    // A spreadsheet quotes a cell that has several lines. Other quotes are the cell's own, and make "5" a text.
    static const QRegularExpression cellForm(R"re((?:"((?:[^"\t\n]|"")*+\n(?:[^"\t]|"")*+)"|([^\t\n]*))([\t\n]))re");
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += '\n';
    CellRows rows;
    QStringList row;
    for (const QRegularExpressionMatch &cell : cellForm.globalMatch(text)) {
        row.append((cell.captured(1).replace("\"\"", "\"") + cell.captured(2)).trimmed());
        if (cell.capturedView(3) == u"\n")
            rows.append(std::exchange(row, {}));
    }
    return rows;
}

bool startsLikeNumber(const QString &cell)
{
    static const QRegularExpression start(R"(^[-+\x{2212}]?[.,]?\d)");
    return cell.contains(start);
}

PastedNumbers::PastedNumbers(const CellRows &rows, const QLocale &locale) : m_isCommaUsual(locale.decimalPoint() == ",")
{
    for (const QStringList &row : rows) {
        for (const QString &cell : row) {
            const QString digits = partsOfNumber(cell).captured(2);
            const bool fitsComma = !readWithMark(digits, ',').isEmpty();
            const bool fitsPoint = !readWithMark(digits, '.').isEmpty();
            m_showsComma |= fitsComma && !fitsPoint;
            m_showsPoint |= fitsPoint && !fitsComma;
        }
    }
}

QString PastedNumbers::withPoint(const QString &cell) const
{
    const QRegularExpressionMatch parts = partsOfNumber(cell);
    const QString digits = parts.captured(2);
    const auto spelled = [&](const QString &number) { return parts.captured(1) + number + parts.captured(3); };
    const QString byComma = readWithMark(digits, ',');
    const QString byPoint = readWithMark(digits, '.');
    if (byComma.isEmpty() && byPoint.isEmpty())
        return cell;
    if (byComma.isEmpty() || byPoint.isEmpty() || byComma == byPoint)
        return spelled(byPoint.isEmpty() ? byComma : byPoint);
    // Other cells are trusted to confirm a fraction, but not to make a number a thousand times as large.
    const bool isFraction =
        digits.contains(',') ? m_showsComma && !m_showsPoint : !m_showsComma && (m_showsPoint || !m_isCommaUsual);
    if (!isFraction) {
        throw Error(Tr::tr("%1 could be %2 or %3. Show it without thousands separators, or with another count of "
                           "decimals."),
                    cell, byComma, byPoint);
    }
    return spelled(digits.contains(',') ? byComma : byPoint);
}

} // namespace pinwatch
