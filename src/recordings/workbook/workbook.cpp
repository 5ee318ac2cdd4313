#include "recordings/workbook/workbook.h"

#include <QDir>
#include <QRegularExpression>

namespace pinwatch::workbook {
namespace {

constexpr quint64 mostMiBOfSheet = 2048;
constexpr quint64 mostMiBOfStrings = 256;
constexpr quint64 mostMiBOfStyles = 64;
constexpr quint64 mostMiBOfList = 4;
constexpr qint64 mostSheetRows = 1 << 24;
constexpr int mostSheetColumns = 1 << 14;
constexpr qsizetype longestRow = 16 << 20;

struct Relationship {
    QString id;
    QString kind; ///< The last word of its type
    QString part;
};

QList<Relationship> relationshipsOf(Archive &archive, const QString &owner)
{
    const QString folder = owner.left(owner.lastIndexOf('/') + 1);
    const QString name = folder + "_rels/" + owner.mid(folder.size()) + ".rels";
    QList<Relationship> found;
    if (!archive.has(name))
        return found;
    for (Part part(archive, name, mostMiBOfList); part.next();) {
        const QString target =
            QString::fromUtf8(QByteArray::fromPercentEncoding(part.attribute(u"Target").toUtf8())).replace('\\', '/');
        found.append({part.attribute(u"Id").toString(), part.attribute(u"Type").toString().section('/', -1),
                      QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)});
    }
    return found;
}

QString partOfKind(const QList<Relationship> &relationships, const QString &kind)
{
    const auto found = std::ranges::find(relationships, kind, &Relationship::kind);
    return found == relationships.end() ? QString() : found->part;
}

/// Characters that XML cannot hold are written as _x000D_.
QByteArray unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text.toUtf8();
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return QString(plain + text.mid(done)).toUtf8();
}

/// It may be split into runs. What is only there to say how it is pronounced is left out.
QString richTextIn(Part &part)
{
    QString text;
    for (const int depth = part.depth(); part.nextWithin(depth);) {
        if (QString sound; part.is(u"rPh"))
            part.readText(sound);
        else if (part.is(u"t"))
            part.readText(text);
    }
    return text;
}

/// From 0; -1 if it does not begin with letters.
int columnIn(QStringView place)
{
    int column = 0;
    for (const QChar each : place.left(4)) {
        const char16_t letter = each.toUpper().unicode();
        if (letter < 'A' || letter > 'Z')
            break;
        column = column * 26 + letter - 'A' + 1;
    }
    return column - 1;
}

} // namespace

bool isZipArchive(QByteArrayView head)
{
    return head.startsWith("PK\3\4");
}

bool looksLikeWorkbook(QByteArrayView head)
{
    // The name of the first part follows its header. Writers differ in which that is.
    constexpr qsizetype headerSize = 30;
    const auto isFirst = [&](const char *part) { return head.sliced(headerSize).startsWith(part); };
    return isZipArchive(head) && head.size() > headerSize &&
           std::ranges::any_of(std::array{"[Content_Types].xml", "_rels", "docProps", "xl/", "xl\\"}, isFirst);
}

QString Row::placeOf(const Cell &cell) const
{
    QString letters;
    for (int rest = cell.column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar('A' + (rest - 1) % 26));
    return letters + QString::number(number);
}

QString Row::uncalculated(const Cell &cell) const
{
    return fill("the formula in cell %1 has never been calculated; open the workbook in a spreadsheet program and "
                "save it",
                placeOf(cell));
}

QString listOf(const std::vector<const Sheet *> &sheets)
{
    constexpr qsizetype most = 20;
    QStringList names;
    std::ranges::transform(sheets, std::back_inserter(names), &Sheet::name);
    return '"' + names.mid(0, most).join("\", \"") + (names.size() > most ? "\", ..." : "\"");
}

Workbook::Workbook(const QString &path, std::optional<QByteArray> content, const Checkpoint &checkpoint)
    : m_archive(path, std::move(content), checkpoint)
{
    QString main = partOfKind(relationshipsOf(m_archive, {}), "officeDocument");
    if (main.isEmpty())
        main = "xl/workbook.xml";
    if (main.endsWith(".bin"))
        throw Error("%1: a binary workbook (xlsb) is not supported; save it as xlsx", path);
    if (!m_archive.has(main))
        throw Error("%1: this ZIP archive is no xlsx workbook; save or unpack the table as xlsx or CSV", path);
    readSheetList(main);
}

void Workbook::readSheetList(const QString &part)
{
    const QList<Relationship> relationships = relationshipsOf(m_archive, part);
    QHash<QString, QString> worksheets;
    QSet<QString> ids;
    for (const Relationship &each : relationships) {
        ids.insert(each.id);
        if (each.kind == u"worksheet")
            worksheets.insert(each.id, each.part);
    }
    QSet<QString> taken;
    for (Part list(m_archive, part, mostMiBOfList); list.next();) {
        if (list.is(u"workbookPr") && list.depth() == 2)
            m_countsFrom1904 = list.attribute(u"date1904") == u"1" || list.attribute(u"date1904") == u"true";
        const QString id = list.attribute(u"id").toString();
        if (!list.is(u"sheet") || id.isEmpty() || (ids.contains(id) && !worksheets.contains(id)))
            continue;
        const QString name = QString::fromUtf8(unescaped(list.attribute(u"name").toString()));
        const QString cells = worksheets.value(id).toLower();
        if (!m_archive.has(cells) || taken.contains(cells))
            list.fail(fill("the sheet \"%1\" has no part of its own", name));
        taken.insert(cells);
        const bool isHidden = list.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive);
        m_sheets.push_back({name, worksheets.value(id), m_archive.sizeOf(cells), isHidden});
    }
    if (m_sheets.empty())
        throw Error("%1: this document has no sheet of cells", path());
    if (const QString strings = partOfKind(relationships, "sharedStrings"); m_archive.has(strings))
        readSharedStrings(strings);
    if (const QString styles = partOfKind(relationships, "styles"); !styles.isEmpty())
        readStyles(styles);
}

void Workbook::readSharedStrings(const QString &name)
{
    for (Part part(m_archive, name, mostMiBOfStrings); part.next();) {
        if (!part.is(u"si"))
            continue;
        m_strings += unescaped(richTextIn(part));
        m_stringEnds.push_back(m_strings.size());
    }
}

void Workbook::readStyles(const QString &name)
{
    QHash<int, Shown> custom;
    std::vector<int> formatIds;
    for (Part part(m_archive, name, mostMiBOfStyles); part.next();) {
        // Other lists have elements of the same names, for named styles and conditional formats.
        if (!part.is(u"numFmts") && !part.is(u"cellXfs"))
            continue;
        for (const int depth = part.depth(); part.nextWithin(depth);) {
            if (part.is(u"numFmt"))
                custom.insert(part.attribute(u"numFmtId").toInt(), shownBy(part.attribute(u"formatCode")));
            else if (part.is(u"xf"))
                formatIds.push_back(part.attribute(u"numFmtId").toInt());
        }
    }
    for (const int id : formatIds)
        m_styles.push_back(custom.value(id, shownByBuiltIn(id)));
}

std::vector<const Sheet *> Workbook::visibleSheets() const
{
    const bool areAllHidden = std::ranges::all_of(m_sheets, &Sheet::isHidden);
    std::vector<const Sheet *> visible;
    for (const Sheet &sheet : m_sheets) {
        if (areAllHidden || !sheet.isHidden)
            visible.push_back(&sheet);
    }
    return visible;
}

const Sheet &Workbook::sheet(const QString &wanted) const
{
    for (const Sheet &sheet : m_sheets) {
        if (sheet.name.trimmed().compare(wanted.trimmed(), Qt::CaseInsensitive) == 0)
            return sheet;
    }
    const std::vector<const Sheet *> visible = visibleSheets();
    if (const int number = wanted.toInt(); number >= 1 && number <= std::ssize(visible))
        return *visible[number - 1];
    throw Error("%1: there is no sheet \"%2\"; set the option \"sheet\" to one of %3", path(), wanted, listOf(visible));
}

Cell Workbook::numberCell(const Part &part, const QString &stored, std::size_t style) const
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber)
        part.fail(fill("a cell for a number holds \"%1\"", shortened(stored)));
    const Shown shown = style < m_styles.size() ? m_styles[style] : Shown::Number;
    // Excel has no integers that a float cannot hold, but other writers do.
    const bool isLongInteger = std::abs(number) >= 1e15 && stored.toLongLong() != 0;
    return {.kind = shown == Shown::Percent ? Cell::Kind::Percent : Cell::Kind::Value,
            .text = isLongInteger ? stored.trimmed().toLatin1() : cellText(number, shown, m_countsFrom1904)};
}

/// Its text is empty if the cell is.
Cell Workbook::readCell(Part &part) const
{
    const QString type = part.attribute(u"t").toString();
    const std::size_t style = part.attribute(u"s").toUInt();
    QString stored;
    bool hasFormula = false;
    bool hasValue = false;
    for (const int depth = part.depth(); part.nextWithin(depth);) {
        hasFormula = hasFormula || part.is(u"f");
        hasValue = hasValue || part.is(u"v") || part.is(u"is");
        if (part.is(u"v"))
            part.readText(stored);
        else if (part.is(u"is"))
            stored = richTextIn(part);
    }
    const bool isText = type == u"str" || type == u"inlineStr";
    // In the form of a spreadsheet's errors, so that it is never taken for a missing sample.
    if (hasFormula && stored.isEmpty() && !(isText && hasValue))
        return {.kind = Cell::Kind::Uncalculated, .text = "#UNCALCULATED!"};
    if (isText || type == u"e" || type == u"d" || stored.isEmpty())
        return {.text = unescaped(stored)};
    if (type == u"b")
        return {.kind = Cell::Kind::Value, .text = stored == u"0" || stored == u"false" ? "FALSE" : "TRUE"};
    if (type.isEmpty() || type == u"n")
        return numberCell(part, stored, style);
    if (type != u"s")
        part.fail(fill("a cell of the type \"%1\" is not supported", shortened(type)));
    bool isIndex = false;
    const std::size_t index = stored.toUInt(&isIndex);
    if (!isIndex || index + 1 >= m_stringEnds.size())
        part.fail(fill("a cell has the text number %1, which the workbook lacks", shortened(stored)));
    return {.text = m_strings.mid(m_stringEnds[index], m_stringEnds[index + 1] - m_stringEnds[index])};
}

void Workbook::readRow(Part &part, Row &row) const
{
    const QStringView stated = part.attribute(u"r");
    const qint64 before = std::exchange(row.number, stated.isEmpty() ? row.number + 1 : stated.toLongLong());
    if (row.number <= before || row.number > mostSheetRows)
        part.fail(fill("row %1 cannot follow row %2", row.number, before));
    row.cells.clear();
    qsizetype bytes = 0;
    for (int column = -1, depth = part.depth(); part.nextWithin(depth);) {
        if (!part.is(u"c"))
            continue;
        const QStringView place = part.attribute(u"r");
        const int last = std::exchange(column, place.isEmpty() ? column + 1 : columnIn(place));
        if (column <= last || column >= mostSheetColumns)
            part.fail(fill("the cells of row %1 are out of order, or beyond the last column", row.number));
        Cell cell = readCell(part);
        cell.column = column;
        bytes += cell.text.size();
        if (bytes > longestRow)
            part.fail(fill("row %1 is longer than the limit of 16 MiB", row.number));
        if (!cell.text.isEmpty())
            row.cells.push_back(std::move(cell));
    }
}

void Workbook::readRows(const Sheet &sheet, const std::function<bool(Row &)> &visit)
{
    // A long text can be used by any number of cells, and one cell can stand far to the right.
    const quint64 mostText = std::max<quint64>(64 << 20, 4 * (sheet.size + m_strings.size()));
    quint64 text = 0;
    int width = 0;
    Row row;
    for (Part part(m_archive, sheet.part, mostMiBOfSheet); part.next();) {
        if (!part.is(u"row") || part.depth() != 3)
            continue;
        readRow(part, row);
        if (row.cells.empty())
            continue;
        width = std::max(width, row.cells.back().column);
        text += width;
        for (const Cell &cell : row.cells)
            text += cell.text.size();
        if (text > mostText)
            part.fail(fill("its cells unpack to more than the limit of %1 MiB", mostText >> 20));
        if (!visit(row))
            return;
    }
}

} // namespace pinwatch::workbook
