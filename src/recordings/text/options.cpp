#include "recordings/text/options.h"

#include "core/tr.h"
#include "recordings/text/record.h"

namespace pinwatch::delimited {
namespace {

/// A character as itself or by name; 0 if it is not set.
char characterSetting(const Settings &settings, const QString &key, const QString &allowed, const QString &advice)
{
    static const QHash<QString, QString> named{{"comma", ","},  {"semicolon", ";"}, {"tab", "\t"},  {"\\t", "\t"},
                                               {"blanks", " "}, {"blank", " "},     {"space", " "}, {"pipe", "|"},
                                               {"point", "."},  {"dot", "."}};
    const QString &setting = settings[key].text();
    if (setting.isEmpty())
        return 0;
    const QString character = named.value(setting.toLower(), setting);
    if (character.size() != 1 || !allowed.contains(character))
        throw Error("the option \"%1\" must be %2, not \"%3\"", key, advice, setting);
    return character[0].toLatin1();
}

std::optional<double> finiteSetting(const Settings &settings, const QString &key)
{
    if (settings[key].isNonFinite())
        throw Error("the option \"%1\" must be a finite number", key);
    return settings[key].isNil() ? std::nullopt : std::optional(settings[key].toDouble());
}

} // namespace

Options::Options(const Settings &settings)
    : separator(characterSetting(settings, "separator", ",;\t |:~^!/&", "comma, semicolon, tab, blanks or pipe")),
      decimal(characterSetting(settings, "decimal", ".,", "point or comma")),
      skipBadLines(settings["skip-bad-lines"].isTrue()), time(settings["time"]), timeUnit(settings["time-unit"].text()),
      timeFormat(settings["time-format"].text()), start(finiteSetting(settings, "start")),
      interval(finiteSetting(settings, "interval"))
{
    if (settings["header-line"].isInteger())
        headerLine = settings["header-line"].integer();
    if (settings["last-line"].isInteger())
        lastLine = settings["last-line"].integer();
    if (interval && *interval <= 0)
        throw Error("the option \"interval\" must be more than 0");
}

Parameters Options::parameters()
{
    Parameters all{
        {"separator", Type::Text, Tr::tr("Separator"), Tr::tr("Between cells: comma, semicolon, tab, blanks or pipe.")},
        {"decimal", Type::Text, Tr::tr("Decimal mark"), Tr::tr("Within numbers: point or comma.")},
        {.name = "header-line",
         .type = Type::Integer,
         .title = Tr::tr("Line of names"),
         .help = Tr::tr("The number of the line that names the columns; 0 if none does."),
         .minimum = 0},
        {.name = "last-line",
         .type = Type::Integer,
         .title = Tr::tr("Last line"),
         .help = Tr::tr("The number of the line where the table ends, if something else follows it."),
         .minimum = 1},
        {"skip-bad-lines", Type::Boolean, Tr::tr("Skip bad lines"),
         Tr::tr("Leaves out lines that are no row of the table with a warning, where otherwise they are an error.")},
        {"time", Type::Ordered, Tr::tr("Time column"),
         Tr::tr("Its name, or its number from 1. With \"none\", rows are counted.")},
        {.name = "time-unit",
         .type = Type::Choice,
         .title = Tr::tr("Time unit"),
         .help = Tr::tr("The unit of the numbers in the time column."),
         .choices = {"s", "ms", "us", "ns", "min", "h", "d"}},
        {"time-format", Type::Text, Tr::tr("Time format"),
         Tr::tr("The order of the parts of a date or time, such as dd/MM/yyyy, MM/dd/yyyy, h:mm or mm:ss.")},
        {.name = "start",
         .type = Type::Number,
         .title = Tr::tr("Start"),
         .help = Tr::tr("The time of sample 0. It is added to every time."),
         .unit = "s"},
        {.name = "interval",
         .type = Type::Number,
         .title = Tr::tr("Interval"),
         .help = Tr::tr("The time from one sample to the next, for a file that only counts them."),
         .unit = "s",
         .minimum = 0},
        {"encoding", Type::Text, Tr::tr("Encoding"),
         Tr::tr("Such as windows-1252, for a file that is not UTF-8 and has no byte order mark.")},
    };
    for (Parameter &parameter : all)
        parameter.advanced = true;
    return all;
}

} // namespace pinwatch::delimited
