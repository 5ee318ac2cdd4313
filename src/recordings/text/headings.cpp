#include "recordings/text/headings.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

/// Making machine code of a pattern would take longer than matching all the headings of a usual file.
QRegularExpression wholly(const QString &pattern, bool ignoreCase = true)
{
    return QRegularExpression("(*NO_JIT)" + QRegularExpression::anchoredPattern(pattern),
                              ignoreCase ? QRegularExpression::CaseInsensitiveOption
                                         : QRegularExpression::NoPatternOption);
}

bool isPhysicalUnit(const QString &text)
{
    static const QString symbol =
        "(?:[pnuµμmcdhkMG]?(?:V|A|W|Wh|Ah|VA|var|Hz|Pa|bar|N|Nm|m|g|l|L|s|J|F|C|S|T|[oO]hms?|Ω|Ω)|K|h|hr|min|sec|rad|"
        "°[CF]?|℃|%|pp[mb]|dB[a-zA-Z]*|(?i:rpm|psi|mph|kph|deg(?:rees?)? "
        "?(?:[CF]|celsius|fahrenheit)?|volts?|amps?|amperes?|watts?|lambda|"
        "afr|lux|lx|inch(?:es)?|% ?rh|counts?|ft|lbs?|lbf|celsius|percent|[av][da]c))(?:\\^?-?[23]|[²³])?";
    static const QRegularExpression unit = wholly(QString("(?:1/)?%1(?:[/*·. ]%1)*").arg(symbol), false);
    return unit.match(text).hasMatch();
}

/// Where the bracket opens that closes `text`; -1 if it ends otherwise.
qsizetype openingBracket(const QString &text)
{
    if (!text.endsWith(')') && !text.endsWith(']'))
        return -1;
    const QChar opening = text.back() == ')' ? '(' : '[';
    int depth = 0;
    for (qsizetype at = text.size() - 1; at >= 0; --at) {
        depth += int(text[at] == text.back()) - int(text[at] == opening);
        if (depth == 0)
            return at;
    }
    return -1;
}

} // namespace

QStringList wordsOf(const QString &name)
{
    static const QRegularExpression boundary(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

bool isUnit(const QString &text)
{
    return isPhysicalUnit(usualSpelling(text)) || timeUnitNamed(text);
}

QString usualSpelling(const QString &unit)
{
    static const QRegularExpression degrees("^(?:[*º˚']|° )(?=[CF]$)");
    return unit.startsWith('/') ? '1' + unit : QString(unit).replace(degrees, "°");
}

std::optional<TimeUnit> timeUnitNamed(const QString &unit)
{
    static const std::array<std::pair<QRegularExpression, TimeUnit>, 8> units{{
        {wholly("s|se[ck]s?|seconds?|sekunden?|secondes?|segundos?|秒"), {1, 1}},
        {wholly("ms|mse[ck]s?|millis|milli ?se[ck](?:onds?|unden|s)?"), {1, 1e3}},
        {wholly("[uµμ](?:s|secs?)|micros|micro ?sec(?:onds?|s)?"), {1, 1e6}},
        {wholly("ns|nsecs?|nanos|nano ?sec(?:onds?|s)?"), {1, 1e9}},
        {wholly("ps|picoseconds?"), {1, 1e12}},
        {wholly("mins?|minute[sn]?"), {60, 1}},
        {wholly("h|hrs?|hours?|std|stunden"), {3600, 1}},
        {wholly("d|days?"), {86400, 1}},
    }};
    const QString word = unit.endsWith('.') ? unit.chopped(1) : unit;
    const auto *found =
        std::ranges::find_if(units, [&](const auto &each) { return each.first.match(word).hasMatch(); });
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<TimeUnit> timeUnitWithin(const QString &name)
{
    static const QRegularExpression joined("^(?:time(?:stamp)?|t)(?=[mun]s$|m?sec$)");
    const QStringList words = wordsOf(name);
    // mSec and uS would otherwise fall into two words.
    if (words.size() > 1 && words[words.size() - 2].size() == 1) {
        if (const auto unit = timeUnitNamed(words[words.size() - 2] + words.last()))
            return unit;
    }
    for (qsizetype index = words.size() - 1; index >= 0; --index) {
        // "Time of day" is not in days, nor "d time" or "min time" in what their first words could stand for.
        if (words[index] == "day" || (index < words.size() - 1 && QStringList{"d", "h", "min"}.contains(words[index])))
            continue;
        if (const auto unit = timeUnitNamed(QString(words[index]).remove(joined)))
            return unit;
    }
    return std::nullopt;
}

QString withoutBrackets(const QString &unit)
{
    return openingBracket(unit) == 0 ? unit.mid(1, unit.size() - 2).trimmed() : unit;
}

bool looksLikeUnit(const QString &cell)
{
    static const QRegularExpression other = wholly("-+|#|units?:?|sequence|[hmsdy]{1,4}(?:[-:./ ][hmsdyfz0]{1,4})+");
    return openingBracket(cell) == 0 || isUnit(cell) || other.match(cell).hasMatch();
}

Heading splitHeading(const QString &heading)
{
    if (heading.endsWith(u'）')) {
        const Heading parts = splitHeading(QString(heading).replace(u'（', '(').replace(u'）', ')'));
        return {heading.left(parts.name.size()), parts.unit};
    }
    if (const qsizetype opening = openingBracket(heading); opening >= 0) {
        const QString unit = withoutBrackets(heading.mid(opening));
        // Cell[3] is an element, not a unit.
        if (!std::ranges::all_of(unit, [](QChar each) { return each.isDigit(); }))
            return {heading.left(opening).trimmed(), unit};
    }
    static const QRegularExpression beforeUnit(R"((?:^| )in |\s*/\s*|, | (?=\S+/))");
    for (const QRegularExpressionMatch &match : beforeUnit.globalMatch(heading.left(200))) {
        const QString unit = heading.mid(match.capturedEnd());
        if (isPhysicalUnit(unit) || timeUnitNamed(unit))
            return {heading.left(match.capturedStart()), unit};
    }
    return {heading, {}};
}

QString unitInHeading(const QString &heading)
{
    static const QRegularExpression ofCircuit = wholly(R"([vi][a-z]{0,2}\(.+\))");
    const QString unit = splitHeading(heading).unit;
    return ofCircuit.match(heading).hasMatch() && !isUnit(unit) ? QString() : unit;
}

TimeName timeNameOf(const QString &heading)
{
    static const QRegularExpression timeWord =
        wholly("(?:date|up|run|test|step)?time(?:stamp)?(?:s|[mun]s|m?sec)?|stamp|date|datum|elapsed|epoch|utc|"
               "\\w*zeit(?:stempel)?|temps|heure|horodatage|tiempo|tempo|hora|fecha|tijd|tid|aika|czas|čas|время|"
               ".*(?:时间|時間|時刻|日時|시간)");
    static const QRegularExpression shortName = wholly("t|ts|x axis|t [mun]?s|t[mun]s|secs?|seconds?|millis|micros");
    static const QRegularExpression qualifier =
        wholly("test|total|cumulative|rel|relative|abs|absolute|run|log|unix|local|system|of|day|in|gmt|sample");
    const QString name = splitHeading(heading).name;
    const QStringList words = wordsOf(name);
    // T and t1 are more often temperatures.
    if (shortName.match(words.join(' ')).hasMatch())
        return name == "T" || std::ranges::any_of(name, [](QChar each) { return each.isDigit(); }) ? TimeName::No
                                                                                                   : TimeName::Wholly;
    const auto isTimeWord = [](const QString &word) { return timeWord.match(word).hasMatch(); };
    if (std::ranges::none_of(words, isTimeWord))
        return TimeName::No;
    const bool nothingElse = std::ranges::all_of(words, [&](const QString &word) {
        return isTimeWord(word) || qualifier.match(word).hasMatch() || timeUnitNamed(word);
    });
    return nothingElse ? TimeName::Wholly : TimeName::Partly;
}

bool isIndexName(const QString &heading)
{
    static const QRegularExpression index = wholly(
        "|x|n|i|no|nr|num|number|index|idx|row|record|sequence|(?:sample|point|scan)s?(?: (?:no|number|index))?");
    return index.match(wordsOf(heading).join(' ')).hasMatch();
}

} // namespace pinwatch::delimited
