// Reading in columns, on all cores and with vector instructions, must give what reading row by row does.

#include "recordings/reading.h"
#include "recordings/text/cell_value.h"
#include "recordings/text/piece_parser.h"
#include "support/dice.h"
#include "support/transcript.h"

#include <charconv>

using namespace pinwatch;
using namespace pinwatch::test;
using delimited::PlainLines;

namespace {

QByteArray someDigits(Dice &dice, int count)
{
    QByteArray digits;
    while (digits.size() < count)
        digits += char('0' + dice.below(10));
    return digits;
}

QByteArray someNumber(Dice &dice)
{
    QByteArray number = dice.oneOf({"", "", "", "-"});
    number += someDigits(dice, 1 + dice.below(dice.oneIn(9) ? 14 : 3));
    if (!dice.oneIn(4))
        number += '.' + someDigits(dice, dice.below(dice.oneIn(9) ? 18 : 7));
    if (dice.oneIn(20))
        number += dice.oneOf({"e3", "E-07", "e+21"});
    return number;
}

QByteArray numberWith(int decimals, Dice &dice)
{
    const QByteArray sign = dice.oneOf({"", "-"});
    const QByteArray whole = sign + someDigits(dice, 1 + dice.below(dice.oneIn(40) ? 15 : 2));
    return decimals == 0 ? whole : whole + '.' + someDigits(dice, decimals);
}

/// A file of several pieces, with a few of the things that a file can have.
class WrittenTable {
public:
    explicit WrittenTable(int seed) : m_dice(seed)
    {
        text = m_dice.oneIn(6) ? "\xEF\xBB\xBF" : "";
        addLine(m_hasTime ? "time,a,b,remark,c" : "a,b,remark,c");
        const int between = m_dice.oneOf({300, 1500, 4000, 1'000'000});
        for (int row = 0; text.size() < 6 * delimited::Piece::size; ++row)
            addLine(row > 200 && m_dice.oneIn(between) ? damaged(plainRow(row)) : plainRow(row));
        text += m_dice.oneOf({"", "", "Total", "99999,1"});
        if (m_separator != ',')
            options.set("decimal", "comma");
        if (!m_dice.oneIn(3))
            options.set("skip-bad-lines", true);
        if (m_dice.oneIn(8))
            options.set("last-line", 3000 + m_dice.below(4000));
    }

    QByteArray text;
    Settings options;

private:
    QByteArray plainRow(int row)
    {
        QByteArray line = m_hasTime ? QByteArray::number(row * 0.25) + ',' : "";
        line += someNumber(m_dice) + ',';
        line += (m_hasGaps && row % 3 == 1 ? "" : numberWith(m_decimals, m_dice)) +
                ",all is as it should be in this line of the log,";
        return line + (m_hasGaps && row % 7 == 3 ? "" : m_padding + numberWith(m_decimals, m_dice));
    }

    QByteArray damaged(QByteArray line)
    {
        const QByteArray start = line.left(line.lastIndexOf(',') + 1);
        switch (m_dice.below(12)) {
        case 0: return line.left(line.indexOf(','));
        case 1: return line + ",1";
        case 2: return m_dice.oneOf({"", "# a remark", "time,a,b,remark,c", "Average,1,2,x,3"});
        case 3: return m_hasTime ? m_dice.oneOf({"0", "", "x", "1e999"}) + line.mid(line.indexOf(',')) : '#' + line;
        case 4: return line.replace("all is", m_dice.oneOf({"25 °C", "3\" pipe", "a\rb"}));
        case 5: return line.replace("all is", "\"all\n7,1,2,x,3\nis").replace("log", "log\"");
        case 6: return line.replace("should", "\n"); // Two lines with the cells of one, and one more
        case 7: return line.replace(",all", "\nall");
        case 8: return m_dice.oneIn(3) ? start + m_dice.oneOf({QByteArray("\xB0"), QByteArray(40, 0)}) : line;
        case 9: return line.replace("log", QByteArray(m_dice.oneOf({2000, 150'000}), 'x'));
        default:
            return start + m_dice.oneOf({"NaN",
                                         "-inf",
                                         "OVL",
                                         "9.91E37",
                                         "-",
                                         "1.2.3",
                                         "1-2.00000",
                                         "--1",
                                         "-.5",
                                         "1:0",
                                         "1/00000",
                                         "0x1F",
                                         "+5",
                                         ".5",
                                         "1 ",
                                         "-0",
                                         "9007199254740993",
                                         "123456789012345678901234",
                                         "\"4\"",
                                         "true"});
        }
    }

    void addLine(QByteArray line)
    {
        text += (m_separator == ',' ? line : line.replace(',', m_separator).replace('.', ',')) + m_lineEnd;
    }

    Dice m_dice;
    const bool m_hasTime = !m_dice.oneIn(4);
    const int m_decimals = m_dice.oneOf({0, 1, 5});
    const bool m_hasGaps = m_dice.oneIn(3);
    const char m_separator = m_dice.oneOf({',', ',', ';', '\t'});
    const QByteArray m_lineEnd = m_dice.oneOf({"\n", "\r\n"});
    const QByteArray m_padding = m_dice.oneIn(5) ? " " : "";
};

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Reader> opened(const QString &path, const Settings &options, const QStringList &names)
    {
        auto reader = openRecording(textReaders(), path, options);
        SignalFinder finder(reader->signals(), path);
        std::vector<int> selected;
        for (const QString &name : names)
            selected.push_back(finder.find(name));
        reader->select(selected);
        return reader;
    }

private Q_SLOTS:
    void whatLooksPlainIsANumberWithItsMarkAlone()
    {
        Dice dice(1);
        int plainCount = 0;
        for (int round = 0; round < 20'000; ++round) {
            QByteArray spelt = someNumber(dice).replace('.', dice.oneOf({'.', ','}));
            if (dice.oneIn(4))
                spelt.insert(dice.below(int(spelt.size()) + 1), dice.oneOf({'.', ',', '-', ' ', 'x'}));
            const std::string_view cell(spelt.constData(), std::size_t(spelt.size()));
            const std::optional<std::string_view> fraction = delimited::plainFractionOf(cell);
            if (!fraction)
                continue;
            ++plainCount;
            const bool hasComma = fraction->starts_with(',');
            QVERIFY2(delimited::numberIn(cell, hasComma ? ',' : '.'), spelt);
            QVERIFY2(fraction->empty() || fraction->size() == 4 || !delimited::numberIn(cell, hasComma ? '.' : ','),
                     spelt);
        }
        QVERIFY(plainCount > 10'000);
    }

    void columnsSayWhatRowsDo()
    {
        const ScratchFolder folder;
        for (int seed = 0; seed < qMax(40, qEnvironmentVariableIntValue("PINWATCH_SEEDS")); ++seed) {
            const WrittenTable table(seed);
            const QString path = folder.write("log.csv", table.text);
            const QStringList names = seed % 3 == 0 ? QStringList{"b"} : QStringList{"c", "a", "b"};
            std::unique_ptr<Reader> byRows;
            if (!errorOf([&] { byRows = opened(path, table.options, names); }).isEmpty())
                continue;
            const Transcript rows = Transcript::ofRows(std::move(byRows));
            const Transcript columns = Transcript::ofColumns(opened(path, table.options, names));
            const QString difference = columns.differenceFrom(rows, rows.error.contains("\"encoding\""));
            QVERIFY2(difference.isEmpty(), qPrintable(fill("seed %1: %2", seed, difference)));
        }
    }

    void aPlainFileIsReadInPiecesToItsEnd()
    {
        QByteArray text = "time,a\n";
        for (int row = 0; text.size() < 20 * delimited::Piece::size; ++row)
            text += QByteArray::number(row) + ",1.0000000000000000000000000000000000000000000000000000\n";
        const ScratchFolder folder;
        const auto reader = opened(folder.write("log.csv", text), {}, {"a"});
        Rows spare;
        qsizetype rowCount = 0;
        for (Batch batch; readBatch(*reader, batch, spare);)
            rowCount += std::ssize(batch.times);
        QCOMPARE(rowCount, text.count('\n') - 1);
        QVERIFY(isWorkingAhead(*reader));
    }

    void numbersAreExactWithAndWithoutVectors()
    {
        Dice dice(1);
        QByteArrayList cells{"0", "-0", "-0.0", "1.", "999999999999999", "0.00000000000001", "9007199254740992"};
        while (cells.size() < 20'000)
            cells.append(cells.size() % 100 < 90 ? numberWith(int(cells.size() / 100 % 15), dice) : someNumber(dice));
        const QByteArray margin(delimited::textMargin, '\n');
        const QByteArray padded = margin + cells.join(',') + margin;
        const char *const text = padded.constData() + margin.size();
        const auto size = std::size_t(padded.size() - 2 * margin.size() + 1);
        for (const PlainLines loops : {PlainLines::portable(), PlainLines::quickest()}) {
            std::vector<std::int32_t> ends(padded.size(), -1);
            const delimited::CellEnds found = loops.findEnds(text, size, ',', ends.data() + 1);
            QCOMPARE(qsizetype(found.count), cells.size());
            QVERIFY(found.lineCount == 1 && !found.hasOddBytes);
            SignalColumn column;
            const SignalColumn::Room room = column.open(found.count);
            for (std::size_t from = 0; from < found.count; from += 100)
                QCOMPARE(loops.parse({text, ends.data() + 1 + from, 1, 100}, {room.numbers + from, room.kinds + from}),
                         100U);
            column.close(found.count);
            for (qsizetype index = 0; index < cells.size(); ++index) {
                const QByteArray &cell = cells[index];
                double nearest = 0;
                std::from_chars(cell.begin(), cell.end(), nearest);
                const bool isWhole = !cell.contains('.') && !cell.toLower().contains('e');
                const Value wanted = isWhole ? Value(cell.toLongLong()) : Value(nearest);
                QVERIFY2(column.value(index).kind() == wanted.kind() && column.value(index).bits() == wanted.bits(),
                         cell);
            }
        }
    }

    void aColumnKeepsKindsAndRows()
    {
        const Array cells{1.5, {}, 2, std::int64_t(1) << 60, {}, "off", true};
        for (std::size_t count = 1; count <= cells.size(); ++count) {
            Batch batch;
            batch.assign({std::vector<double>(count), Array(cells.begin(), cells.begin() + qsizetype(count))});
            const Strip samples = batch.columns[0].strip();
            Array found(count);
            for (std::size_t index = 0; index < samples.size; ++index)
                found[samples.rowAt(index)] = samples.valueAt(index);
            QVERIFY(std::equal(found.begin(), found.end(), cells.begin()));
        }
    }
};

PINWATCH_TEST(ColumnsTest)
#include "columns_test.moc"
