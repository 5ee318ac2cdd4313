// Each profile first recognises its files, and leaves all others alone.

#include "recordings/text/profiles.h"

#include "core/value_text.h"
#include "recordings/text/headings.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

const SampleRow *rowLabelled(std::span<const SampleRow> rows, std::string_view label, int column = 0)
{
    const auto found = std::ranges::find(rows, label, [&](const SampleRow &row) { return row[column]; });
    return found == rows.end() ? nullptr : &*found;
}

std::optional<double> settingNumber(QString text)
{
    const auto number = parseNumber(text.replace(',', '.').trimmed());
    return number && std::isfinite(number->toDouble()) ? std::optional(number->toDouble()) : std::nullopt;
}

std::optional<double> numberAt(const SampleRow *row, int column)
{
    return row ? settingNumber(row->textAt(column)) : std::nullopt;
}

/// Takes a text for each column but the first from the row with that label.
void takeFromRow(Table &table, std::string_view label, QString Column::*field)
{
    const SampleRow *row = rowLabelled(table.preamble, label);
    for (int column = 1; row && column < std::min(table.width(), row->filledWidth()); ++column)
        table.columns[column].*field = row->textAt(column);
}

/// The unit of time in that cell; empty if there is none. An oscilloscope saves a spectrum as it saves a waveform.
QString horizontalUnit(Table &table, const SampleRow *row, int column)
{
    const QString unit = row ? row->textAt(column) : QString();
    if (unit.isEmpty() || timeUnitNamed(unit))
        return unit;
    table.warn(row->line, fill("the horizontal unit \"%1\" is no unit of time, but is taken for seconds", unit));
    return {};
}

/// The first column is one, and so is each that is called like it.
bool isTimeColumn(const Table &table, int column)
{
    const QString &name = table.columns[0].name;
    return column == 0 || (column < table.width() && !name.isEmpty() && table.columns[column].name == name);
}

/// Each has its unit in the cell above the next column.
void takeUnitsOfTimes(Table &table, const SampleRow *unitRow)
{
    for (int column = 0; column < table.width(); ++column) {
        if (isTimeColumn(table, column))
            table.columns[column].unit = horizontalUnit(table, unitRow, column + 1);
    }
}

void warnOfOwnTimes(Table &table, const SampleRow &row, int column)
{
    table.warn(row.line, fill("\"%1\" has other times than the first channel, but is read with the times of that; save "
                              "it in a file of its own",
                              table.title(column)));
}

/// For channels that share the times of the first. Their numbers in the row may be off by `slack`.
void compareWithFirstChannel(Table &table, const SampleRow *row, double slack = 0)
{
    for (int column = 2; row && column < std::min(table.width(), row->filledWidth()); ++column) {
        const auto first = numberAt(row, 1);
        const auto own = numberAt(row, column);
        if (first && own ? std::abs(*own - *first) > slack : !(*row)[column].empty() && (*row)[column] != (*row)[1])
            warnOfOwnTimes(table, *row, column);
    }
}

/// The first column holds the labels of settings, and under them the times or nothing.
void labelsOverTime(Table &table, std::string_view startLabel, std::string_view intervalLabel, const SampleRow *unitRow)
{
    const SampleRow *start = rowLabelled(table.preamble, startLabel);
    const SampleRow *interval = rowLabelled(table.preamble, intervalLabel);
    takeUnitsOfTimes(table, unitRow);
    if (!isTimeColumn(table, 2)) {
        compareWithFirstChannel(table, interval);
        // Channels that share a converter take their turns within one interval.
        compareWithFirstChannel(table, start, numberAt(interval, 1).value_or(HUGE_VAL));
        compareWithFirstChannel(table, unitRow);
    }
    for (int column = 0; column < table.width(); ++column)
        table.columns[column].isSignal = table.columns[column].isSignal && !isTimeColumn(table, column);
    table.timeColumn = 0;
    if (table.columns[0].kind >= CellKind::Number)
        return;
    table.timeColumn = -1;
    table.labelColumn = 0;
    const TimeUnit unit = timeUnitNamed(table.columns[0].unit).value_or(TimeUnit());
    if (const auto number = numberAt(start, 1))
        table.start = unit.seconds(*number);
    if (const auto number = numberAt(interval, 1))
        table.interval = unit.seconds(*number);
}

/// Rigol puts start and increment to the right of the names: under Start and Increment, or as "t0 = ..., tInc = ...".
void rigol(Table &table)
{
    static const QRegularExpression setting("^(?:(Start|t0)|Increment|tInc)\\s*(?:=(.*))?$",
                                            QRegularExpression::CaseInsensitiveOption);
    for (int index = 1; index < table.width(); ++index) {
        Column &column = table.columns[index];
        if (column.kind != CellKind::Empty)
            continue;
        const QRegularExpressionMatch match = setting.match(column.name);
        const auto number = settingNumber(match.captured(2).isEmpty() ? column.unit : match.captured(2));
        if (match.hasMatch() && number) {
            (match.captured(1).isEmpty() ? table.interval : table.start) = number;
            column.isSignal = false;
        }
    }
    if (table.interval && table.columns[0].name.startsWith("CH"))
        table.timeColumn = -1;
}

/// The first row in which the block of a Tektronix channel shows other times than the first block; null if none does.
const SampleRow *rowWithOwnTimes(std::span<const SampleRow> rows, int block)
{
    const double interval = numberAt(rowLabelled(rows, "Sample Interval"), 1).value_or(0);
    const auto found = std::ranges::find_if(rows, [&](const SampleRow &row) {
        const double apart = std::abs(numberAt(&row, block + 3).value_or(NAN) - numberAt(&row, 3).value_or(NAN));
        return apart > interval || (row[block] == "Horizontal Units" && row[block + 1] != row[1]);
    });
    return found == rows.end() ? nullptr : &*found;
}

/// Tektronix TDS and DPO write, for each channel, three columns of settings and beside them its times and values.
void tektronix(Table &table)
{
    const SampleRow *length = rowLabelled(table.body.first(1), "Record Length");
    if (!length || table.width() < 5)
        return;
    for (Column &column : table.columns)
        column.isSignal = false;
    table.timeColumn = 3;
    const QString unit = horizontalUnit(table, rowLabelled(table.body, "Horizontal Units"), 1);
    table.columns[3].unit = unit.isEmpty() ? "s" : unit;
    for (int block = 0; block + 4 < table.width(); ++block) {
        if ((*length)[block] != "Record Length")
            continue;
        const SampleRow *source = rowLabelled(table.body, "Source", block);
        const SampleRow *units = rowLabelled(table.body, "Vertical Units", block);
        table.columns[block + 4] = {source ? source->textAt(block + 1) : QString(),
                                    units ? units->textAt(block + 1) : QString(), CellKind::Number};
        if (const SampleRow *row = rowWithOwnTimes(table.body, block))
            warnOfOwnTimes(table, *row, block + 4);
    }
}

/// Later Tektronix models give the units among the settings above the table.
void tektronixUnits(Table &table)
{
    if (table.columns[0].name != "TIME")
        return;
    takeFromRow(table, "Vertical Units", &Column::unit);
    if (const SampleRow *units = rowLabelled(table.preamble, "Horizontal Units"))
        takeUnitsOfTimes(table, units);
}

/// Siglent heads its columns "Second,Value", and names the channels among the settings.
void siglent(Table &table)
{
    if (table.preamble.empty() || table.preamble.back()[0] != "Second" || table.preamble.back()[1] != "Value")
        return;
    for (int column = 1; column < table.width(); ++column)
        table.columns[column].unit.clear();
    takeFromRow(table, "Source", &Column::name);
    takeFromRow(table, "Vertical Units", &Column::unit);
    for (Column &column : table.columns)
        column.unit = column.unit.section(':', -1);
}

void labView(Table &table)
{
    if (table.columns[0].name != "X_Value")
        return;
    takeFromRow(table, "Y_Unit_Label", &Column::unit);
    // Its cell is left out of rows that have no comment.
    if (table.columns.back().name == "Comment")
        table.columns.back().kind = CellKind::Word;
    const SampleRow *unit = rowLabelled(table.preamble, "X_Unit_Label");
    if (const SampleRow *dimension = rowLabelled(table.preamble, "X_Dimension");
        !unit && dimension && (*dimension)[1] == "Frequency")
        unit = dimension;
    labelsOverTime(table, "X0", "Delta_X", unit);
}

bool isOfYokogawa(std::span<const SampleRow> rows)
{
    return rowLabelled(rows, "TraceName") && rowLabelled(rows, "HResolution");
}

void yokogawa(Table &table)
{
    if (!isOfYokogawa(table.preamble))
        return;
    takeFromRow(table, "TraceName", &Column::name);
    takeFromRow(table, "VUnit", &Column::unit);
    table.columns[0].name.clear();
    table.remarks.clear();
    labelsOverTime(table, "HOffset", "HResolution", rowLabelled(table.preamble, "HUnit"));
}

/// Onset HOBO: "Temp, °F (LGR S/N: 123)". The brackets hold serial numbers.
void hobo(Table &table)
{
    for (Column &column : table.columns) {
        if (column.unit.startsWith("LGR S/N"))
            column.unit = splitHeading(column.name).name.section(", ", 1);
    }
}

/// Any maker's "Sample interval: 10 ms" or "Sample rate (kHz),2". It counts only if no column has the time.
void statedSampling(Table &table)
{
    static const QRegularExpression setting(
        R"(^\W*(?:(?<start>x ?start|x0|t0|start(?: time)?|x ?origin)|(?<rate>sampl(?:e|ing) ?(?:rate|freq(?:uency)?)|fs))"
        R"(|(?:sampl(?:e|ing) ?|time ?|x ?)?(?:interval|period|increment)|time ?step|delta ?[tx]|dt))"
        R"(\s*(?:[(\[](?<unit>[^)\]]+)[)\]])?[\s:=]*(?<number>[-+]?[\d.,]+(?:e[-+]?\d+)?)\s*(?<after>[^\s\d]*)[\s\d.,e+-]*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rateUnit("^(?:([kKMG]?)(?:[Hh]z|Sa?/s|[Ss]ps|SPS))?$");
    if (table.interval)
        return;
    for (const SampleRow &row : table.preamble) {
        QStringList cells;
        for (int column = 0; column < std::min(row.width(), 4); ++column)
            cells.append(row.textAt(column).replace('_', ' '));
        const QRegularExpressionMatch match = setting.match(cells.join(' ').left(200));
        const auto number = settingNumber(match.captured("number"));
        if (!number)
            continue;
        const QString unit = match.captured(match.captured("unit").isEmpty() ? "after" : "unit");
        if (!match.captured("rate").isEmpty()) {
            const QRegularExpressionMatch rate = rateUnit.match(unit);
            const QString prefix = rate.captured(1).toUpper();
            if (rate.hasMatch() && *number > 0)
                table.interval =
                    1 / (*number * std::pow(1000, prefix.isEmpty() ? 0 : QString("KMG").indexOf(prefix) + 1));
        } else if (const auto scale = unit.isEmpty() ? TimeUnit() : timeUnitNamed(unit)) {
            (match.captured("start").isEmpty() ? table.interval : table.start) = scale->seconds(*number);
        }
    }
}

} // namespace

bool isMarker(const Record &record)
{
    // TunerStudio: MARK 001 - Manual - ...
    return record.text.starts_with("MARK ") && record.filledWidth() == 1;
}

Options withMakersDefaults(Options options, std::span<const SampleRow> rows)
{
    // Its names are among the settings, of which a later one would be taken for the header.
    if (!options.headerLine && isOfYokogawa(rows))
        options.headerLine = 0;
    return options;
}

void applyProfiles(Table &table)
{
    for (const auto profile : {rigol, tektronix, tektronixUnits, siglent, labView, yokogawa, hobo, statedSampling})
        profile(table);
    if (table.interval && !(*table.interval > 0 && std::isfinite(*table.interval)))
        table.interval.reset();
}

} // namespace pinwatch::delimited
