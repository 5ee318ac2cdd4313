#include "core/units.h"

#include "core/doubles.h"
#include "core/machine_fault.h"
#include "core/value_text.h"

#include <QRegularExpression>

#include <udunits2.h>

#include <clocale>
#include <mutex>

namespace pinwatch {
namespace {

constexpr QChar differenceMark = u'Δ';

/// What engineers write, in the words of UDUNITS. It would read mph as a milliphot, and rpm as an angular speed.
QString respelt(const QString &unit)
{
    static const auto rules = [] {
        const std::pair<QString, QString> table[]{
            {R"((?:°|º|(?i:deg(?:rees?)?)[ _.]?)\s?([CF])|\*([CF]))", "degree_\\1\\2"},
            {"℃", "degree_C"},
            {"℉", "degree_F"},
            {"°K", "K"},
            {"(?i:rpm)|(?:rev|r|U)/min", "(1/min)"},
            {"(?i:kph|kmh)", "(km/h)"},
            {"(?i:mph)", "(mi/h)"},
            {"(?i:lpm)", "(l/min)"},
            {R"((?i:se[ck]s?|sekunden?|secondes?|segundos?)(?:\.$)?|秒)", "s"},
            {"([mk]?)Nm", "(\\1N.m)"},
            {"([mukM]?[AW])([hs])", "(\\1.\\2)"},
            {"(?i:kpa)", "kPa"},
            {"(?i:psi)", "psi"},
            {"K(Hz|W|V|[oO]hms?|Ω)", "k\\1"},
            {"([muk]?V)(?:DC|dc)", "\\1"},
            {"deg|º", "degree"}};
        QList<std::pair<QRegularExpression, QString>> compiled;
        for (const auto &[word, meaning] : table)
            compiled.append({QRegularExpression(R"((?<![\pL_])(?:)" + word + R"()(?![\pL_]))"), meaning});
        return compiled;
    }();
    QString text = unit.trimmed().replace(u'µ', 'u').replace(u'μ', 'u').replace(QChar(0x2126), u'Ω');
    text.replace(u"⁻¹"_qs, "-1");
    for (const auto &[word, meaning] : rules)
        text.replace(word, meaning);
    return text.startsWith('/') ? '1' + text : text;
}

/// Coulomb or Celsius, gram or gravity, and words that UDUNITS takes for something that nobody measures.
bool hasSeveralMeanings(const QString &unit)
{
    static const QRegularExpression word("^(?:C|F|[mu]?g|[mu]?a|gal|pH|mil|(?i:counts?)|[0-9. ]*)$");
    return word.match(unit).hasMatch();
}

using UnitPointer = std::unique_ptr<ut_unit, decltype(&ut_free)>;

/// UDUNITS is not thread-safe, and reads the numbers of its own database by the locale, which Qt has set.
class UnitSystem {
public:
    UnitSystem() : m_lock(mutex()), m_outerLocale(uselocale(plainLocale())) {}
    ~UnitSystem() { uselocale(m_outerLocale); }
    Q_DISABLE_COPY_MOVE(UnitSystem)

    /// Null for what is unknown or ambiguous.
    UnitPointer parse(const QString &unit) const
    {
        constexpr qsizetype longest = 60;
        const QString text = respelt(levelUnit(unit).left(longest + 1));
        // UDUNITS would multiply by the 5 of "V 5%".
        static const QRegularExpression strayNumber(R"([\s*][-+.]?\d)");
        const bool isUsable = unit.size() <= longest && !hasSeveralMeanings(text) && !text.contains(strayNumber);
        return {isUsable ? ut_parse(database(), text.toUtf8().constData(), UT_UTF8) : nullptr, ut_free};
    }

private:
    static std::mutex &mutex()
    {
        static std::mutex shared;
        return shared;
    }

    static locale_t plainLocale()
    {
        static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
        return plain;
    }

    static const ut_system *database()
    {
        static const ut_system *const loaded = [] {
            ut_set_error_message_handler(ut_ignore);
            return ut_read_xml(nullptr);
        }();
        if (!loaded)
            throw MachineFault("the database of UDUNITS-2 cannot be read, so units cannot be converted");
        return loaded;
    }

    std::lock_guard<std::mutex> m_lock;
    locale_t m_outerLocale;
};

QByteArray definitionOf(const ut_unit &unit)
{
    std::array<char, 256> text{};
    ut_format(&unit, text.data(), text.size() - 1, UT_ASCII | UT_DEFINITION);
    return text.data();
}

Conversion conversionOf(ut_unit &from, ut_unit &to, bool isOfDifferences)
{
    // Levels such as dBm have no quotient.
    const UnitPointer quotient(ut_divide(&from, &to), ut_free);
    if (!quotient)
        return {Conversion::Fit::Unsure};
    // UDUNITS would convert reciprocals, and takes an angle for a plain number.
    if (ut_is_dimensionless(quotient.get()) == 0 || definitionOf(*quotient).contains("rad"))
        return {Conversion::Fit::OtherKind};
    using ConverterPointer = std::unique_ptr<cv_converter, decltype(&cv_free)>;
    const UnitPointer one(ut_get_dimensionless_unit_one(ut_get_system(&from)), ut_free);
    const ConverterPointer scaling(ut_get_converter(quotient.get(), one.get()), cv_free);
    const ConverterPointer whole(ut_get_converter(&from, &to), cv_free);
    if (!scaling || !whole)
        return {Conversion::Fit::Unsure};
    constexpr double rounding = 1e-13;
    const double factor = cv_convert_double(scaling.get(), 1);
    const double offset = isOfDifferences ? 0 : cv_convert_double(whole.get(), 0);
    return {Conversion::Fit::Fits, std::abs(factor - 1) < rounding ? 1 : factor,
            std::abs(offset) < rounding ? 0 : offset};
}

} // namespace

std::optional<Quantity> quantityIn(const Value &value)
{
    // The unit starts with no digit or mark, but for 1/min.
    static const QRegularExpression form(
        R"(^\s*([-+]?(?>\d+\.?\d*|\.\d+)(?>[eE][-+]?\d+)?+)(?:\s+(1/\S.*?)|\s*([\pL°%‰℃℉/].*?))\s*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    if (!value.isText())
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(value.text());
    const std::optional<Value> number = match.hasMatch() ? parseNumber(match.capturedView(1)) : std::nullopt;
    if (!number)
        return std::nullopt;
    return Quantity{*number, match.captured(2) + match.captured(3)};
}

Value withOverloadCodes(const Value &number)
{
    // Many instruments hold the codes as float32 and print digits that are not there, as in 9.90000030E+37.
    constexpr double precision = 1e-6;
    const double size = std::abs(number.toDouble());
    const bool isCode = size > 9.9e37 * (1 - precision) && size < 1e38 * (1 + precision);
    if (!isCode)
        return number;
    return std::abs(size / 9.91e37 - 1) < precision ? std::nan("") : std::copysign(HUGE_VAL, number.toDouble());
}

Value Conversion::operator()(const Value &value) const
{
    if (!changesNumbers() || value.isNonFinite())
        return value;
    if (value.isArray()) {
        Array items;
        std::ranges::transform(value.array(), std::back_inserter(items), *this);
        return items;
    }
    if (!value.isNumber())
        return value;
    // The last digits are noise, and would decide about a value that lies exactly on its limit.
    constexpr int keptDigits = 14;
    const double scaled = value.toDouble() * factor;
    const double decimals = keptDigits - 1 - std::floor(std::log10(std::max(std::abs(scaled), std::abs(offset))));
    constexpr double mostExactPower = 22; // Of ten, in a double
    if (!(std::abs(decimals) <= mostExactPower))
        return roundedToDigits(scaled + offset, keptDigits);
    const double power = std::pow(10.0, std::abs(decimals));
    return decimals < 0 ? std::round((scaled + offset) / power) * power : std::round((scaled + offset) * power) / power;
}

Conversion conversionBetween(const QString &from, const QString &to)
{
    if (from == to || levelUnit(from) == levelUnit(to))
        return {};
    const UnitSystem system;
    static QHash<std::pair<QString, QString>, Conversion> known;
    if (const auto found = known.constFind({from, to}); found != known.cend())
        return *found;
    const UnitPointer source = system.parse(from);
    const UnitPointer target = system.parse(to);
    const bool isOfDifferences = from.startsWith(differenceMark) || to.startsWith(differenceMark);
    return known[{from, to}] =
               source && target ? conversionOf(*source, *target, isOfDifferences) : Conversion{Conversion::Fit::Unsure};
}

bool isKnownUnit(const QString &unit)
{
    return UnitSystem().parse(unit) != nullptr;
}

bool isTemperatureUnit(const QString &unit)
{
    static const QRegularExpression temperature("^(?:degree_[CF]|m?K|(?i:kelvin|celsius|fahrenheit))$");
    return temperature.match(respelt(levelUnit(unit))).hasMatch();
}

QString differenceUnit(const QString &unit)
{
    return isTemperatureUnit(unit) ? differenceMark + levelUnit(unit) : unit;
}

QString levelUnit(const QString &unit)
{
    return unit.startsWith(differenceMark) ? unit.sliced(1) : unit;
}

QString misfitText(const QString &from, const QString &to)
{
    if (conversionBetween(from, to).fit == Conversion::Fit::OtherKind)
        return fill("%1 and %2 are units of different kinds", from, to);
    return fill("%1 cannot be converted to %2, as \"%3\" is unknown or has several meanings", from, to,
                isKnownUnit(from) ? to : from);
}

} // namespace pinwatch
