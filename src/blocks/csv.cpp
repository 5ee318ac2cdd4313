// Plain tables, such as results and test vectors. Measurements with times are read by recording.read.

#include "core/csv.h"

#include "blocks/families.h"
#include "blocks/file_access.h"
#include "recordings/text/record.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pinwatch::blocks {
namespace {

class CsvInput {
public:
    CsvInput(const QString &path, char delimiter) : m_path(path), m_file(path), m_delimiter(delimiter) {}

    /// The next row that has something in it; empty at the end.
    QStringList readRow()
    {
        while (const std::optional<QString> line = m_file.readLine()) {
            m_rowLine = ++m_line;
            if (QStringList cells = cellsFrom(*line); !cells.join(QString()).isEmpty())
                return cells;
        }
        return {};
    }

    [[noreturn]] void refuse(const QString &cause) const { throw Error("%1:%2: %3", m_path, m_rowLine, cause); }

private:
    QStringList cellsFrom(const QString &line)
    {
        std::string text = line.toStdString() + '\n';
        delimited::Record record{.isLiteral = true};
        record.split(text, m_delimiter);
        QStringList cells;
        while (cells.size() < record.width()) {
            const int column = int(cells.size());
            if (record[column].starts_with('"') && !record.isQuoted(column)) {
                readToClosingQuote(text, record[column].data() - text.data());
                record.split(text, m_delimiter);
            } else {
                cells.append(record.textAt(column));
            }
        }
        if (record.width() > delimited::mostColumns ||
            text.find_first_not_of("\r\n", record.text.size()) != std::string::npos)
            refuse("the row has too many cells, or its lines end with a carriage return alone");
        return cells;
    }

    void readToClosingQuote(std::string &text, std::size_t opening)
    {
        constexpr std::size_t longest = std::size_t(16) << 20;
        auto quotes = std::ranges::count(std::string_view(text).substr(opening), '"');
        if (quotes % 2 == 0)
            refuse("there is text after a closing quote; is the delimiter right?");
        for (; quotes % 2 != 0; ++m_line) {
            const std::optional<QString> next = m_file.readLine();
            if (!next || text.size() > longest)
                refuse("a quote is never closed");
            text += next->toStdString() + '\n';
            quotes += next->count('"');
        }
    }

    QString m_path;
    TextInput m_file;
    char m_delimiter;
    qint64 m_line = 0;
    qint64 m_rowLine = 0;
};

Value valueOfCell(const QString &cell)
{
    // 0012 is a serial number.
    static const QRegularExpression leadingZero(R"(\A0\d+\z)");
    if (cell.isEmpty())
        return {};
    return cell.contains(leadingZero) ? Value(cell) : parseNumber(cell).value_or(cell);
}

class ReadCsv : public Block {
public:
    explicit ReadCsv(const BlockSetup &setup)
        : m_delimiter(setup.settings["delimiter"].text() == "tab"
                          ? '\t'
                          : setup.settings["delimiter"].text().front().toLatin1())
    {}

    void fire(Firing &firing) override
    {
        m_file.emplace(firing.input(0).text(), m_delimiter);
        m_headings = m_file->readRow();
        if (m_headings.isEmpty())
            throw Error("%1 is empty", firing.input(0).text());
        if (QStringList(m_headings).removeDuplicates() > 0)
            m_file->refuse("two columns have the same heading");
        firing.continueAt(firing.time());
    }

    void resume(Firing &firing) override
    {
        const QStringList cells = m_file->readRow();
        if (cells.isEmpty())
            return cancel();
        if (cells.size() != m_headings.size())
            m_file->refuse(fill("the row has %1 cells, but there are %2 headings", cells.size(), m_headings.size()));
        Dictionary row;
        for (qsizetype column = 0; column < cells.size(); ++column)
            row.append(m_headings.at(column), valueOfCell(cells[column]));
        firing.write(0, row);
        firing.continueAt(firing.time());
    }

    void cancel() override { m_file.reset(); }

private:
    char m_delimiter;
    std::optional<CsvInput> m_file;
    QStringList m_headings;
};

/// What must come before a row with these headings, which may be none: the headings in a new file, or the line break
/// that an editor has left out.
QByteArray leadInFor(const QString &path, const QStringList &headings)
{
    const QByteArray header = headings.isEmpty() ? QByteArray() : csvLineOf(Value::fromTexts(headings).array());
    QFile file(path);
    if (QFileInfo(path).size() == 0)
        return header;
    const QStringList found = CsvInput(path, ',').readRow();
    if (!headings.isEmpty() && found != headings && csvLineOf(Value::fromTexts(found).array()) != header)
        throw Error("%1 has the columns %2, but the row has %3", path, briefText(Value::fromTexts(found)),
                    briefText(Value::fromTexts(headings)));
    const bool endsLine = file.open(QIODevice::ReadOnly) && file.seek(file.size() - 1) && file.read(1) == "\n";
    return endsLine ? "" : "\n";
}

void appendRow(Firing &firing)
{
    const QString &path = firing.input(0).text();
    const Value &row = firing.input(1);
    Array cells = row.array();
    for (const auto &entry : row.dictionary())
        cells.push_back(entry.value);
    if (cells.empty())
        throw Error("\"in\" must be a dictionary or an array with something in it, not %1", briefText(row));
    appendToFile(path, leadInFor(path, row.dictionary().names()) + csvLineOf(cells));
}

} // namespace

void addCsvBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Files and programs")};
    section.add(
        {{.name = "csv.read",
          .title = Tr::tr("Read a table"),
          .help = Tr::tr(
              "Writes each row of a CSV file as a dictionary, with the first row as the keys. A cell is a number if "
              "it spells one with a decimal point or none, and no leading zero; an empty one is nil."),
          .parameters =
              {input("file", Type::Path, Tr::tr("File"), Tr::tr("A text file in UTF-8, or with a byte order mark.")),
               choice("delimiter", Tr::tr("Delimiter"), Tr::tr("What stands between the cells."), {",", ";", "tab"})}},
         {{"out", Tr::tr("Each row."), Type::Dictionary}}},
        makerOf<ReadCsv>());
    section.add(
        {{.name = "csv.append",
          .title = Tr::tr("Append a row"),
          .help = Tr::tr("Adds a row to a CSV file, at once. Text that a spreadsheet would run as a formula gets an "
                         "apostrophe in front."),
          .parameters = {input("file", Type::Path, Tr::tr("File"),
                               Tr::tr("It is created if need be, but its folder is not.")),
                         mainInput(Type::Any, Tr::tr("An array of cells, or a dictionary. Its keys become the "
                                                     "headings of a new file, and must be those of an old one."))}},
         {},
         Effect::WritesFile},
        makerOf(appendRow));
}

} // namespace pinwatch::blocks
