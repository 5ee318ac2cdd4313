#include "presentation/measured.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "presentation/scale.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

constexpr int usualDigits = 4;
constexpr int allDigits = 17;

/// The fewest with which numbers that differ also look different.
int digitsToTellApart(QList<double> numbers)
{
    numbers.removeIf([](double number) { return !std::isfinite(number); });
    std::ranges::sort(numbers);
    int digits = usualDigits;
    const auto lookAlike = [&](double one, double other) {
        return one != other && shortNumber(one, digits).toDouble() == shortNumber(other, digits).toDouble();
    };
    while (digits < allDigits && std::ranges::adjacent_find(numbers, lookAlike) != numbers.end())
        ++digits;
    return digits;
}

/// Never with digits that only spell out how a float is stored.
QString withDigits(double number, int digits)
{
    const QString text = shortNumber(number, digits);
    return digits > 15 && text.toDouble() == number ? numberText(number) : text;
}

/// All that a limit was typed with. One that was worked out, such as a third, has no end, and gets the usual few.
int digitsOfLimit(double limit)
{
    constexpr int mostTyped = 12;
    constexpr int withoutNoise = 15; // 0.1 + 0.2 is 0.3
    const QString meant = QString::number(limit, 'e', withoutNoise - 1);
    for (int digits = usualDigits; digits <= mostTyped; ++digits) {
        if (QString::number(limit, 'e', digits - 1).toDouble() == meant.toDouble())
            return digits;
    }
    return usualDigits;
}

/// A value on a limit must look like it, and not be rounded to beyond it.
QString besideLimits(double number, const Measurement &measured, int digits)
{
    const bool isLimit = number == measured.low || number == measured.high;
    return withDigits(number, isLimit ? std::max(digits, digitsOfLimit(number)) : digits);
}

QString allowedText(const Measurement &measured, int digits)
{
    const QString low = besideLimits(measured.low, measured, digits);
    const QString high = besideLimits(measured.high, measured, digits);
    if (measured.isForbidden)
        return fill(Tr::tr("outside %1 to %2"), low, high);
    if (std::isinf(measured.low))
        return fill(measured.isStrict ? Tr::tr("below %1") : Tr::tr("at most %1"), high);
    if (std::isinf(measured.high))
        return fill(measured.isStrict ? Tr::tr("above %1") : Tr::tr("at least %1"), low);
    return measured.low == measured.high ? fill(Tr::tr("exactly %1"), low) : fill(Tr::tr("%1 to %2"), low, high);
}

} // namespace

QString quantityTitle(const QString &quantity)
{
    const QHash<QString, QString> titles{
        {"step", Tr::tr("step")},      {"mean", Tr::tr("mean")},
        {"gap", Tr::tr("gap")},        {"rest", Tr::tr("rest", "what remains of a mean")},
        {"count", Tr::tr("count")},    {"latency", Tr::tr("latency")},
        {"changes", Tr::tr("changes")}};
    return titles.value(quantity, quantity);
}

QString MeasuredTexts::sentence() const
{
    if (value.isEmpty() || allowed.isEmpty())
        return allowed.isEmpty() ? value : fill(Tr::tr("allowed %1"), allowed);
    return fill(Tr::tr("%1, allowed %2"), value, allowed);
}

MeasuredTexts textsOf(const Measurement &measured, Verdict verdict)
{
    const bool isForgiven = verdict == Verdict::Success && measured.isViolated();
    const int digits =
        digitsToTellApart({measured.low, measured.high, isForgiven ? NAN : measured.value.value_or(NAN)});
    const QString unit = measured.unit.isEmpty() ? QString() : ' ' + measured.unit;
    const bool hasLimit = measured.low != -HUGE_VAL || measured.high != HUGE_VAL;
    MeasuredTexts texts{.allowed = hasLimit ? allowedText(measured, digits) + unit : QString()};
    const int digitsOfValue =
        isForgiven ? std::max({digits, digitsOfLimit(measured.low), digitsOfLimit(measured.high)}) : digits;
    if (measured.value)
        texts.value =
            besideLimits(*measured.value, measured, digitsOfValue) + (std::isnan(*measured.value) ? QString() : unit);
    if (measured.value && !measured.quantity.isEmpty())
        texts.value.prepend(quantityTitle(measured.quantity) + ' ');
    return texts;
}

QString roundedMessage(const QString &message, const JudgedProbe &probe)
{
    if (!probe.measurement)
        return message;
    // Not within quotes, which is a user's text, and no times, which say where to look.
    static const QRegularExpression number(
        R"("(?:[^"\\]|\\.)*"(*SKIP)(*FAIL)|-?\d++(?:\.\d++)?+(?:e[-+]?\d++)?+(?! s\b))");
    QList<QRegularExpressionMatch> matches;
    QList<double> numbers{probe.measurement->low, probe.measurement->high};
    for (const QRegularExpressionMatch &match : number.globalMatch(message)) {
        matches.prepend(match);
        numbers.append(match.captured().toDouble());
    }
    const int digits = digitsToTellApart(numbers);
    QString rounded = message;
    for (const QRegularExpressionMatch &match : std::as_const(matches)) {
        const double found = match.captured().toDouble();
        const auto isIt = [&](const Settings::Entry &each) { return each.value == Value(found); };
        if (match.captured().contains('.') && std::ranges::none_of(probe.parameters, isIt))
            rounded.replace(match.capturedStart(), match.capturedLength(),
                            besideLimits(found, *probe.measurement, digits));
    }
    return rounded;
}

QString roundedValue(const Value &value, const JudgedProbe &probe)
{
    if (!value.isFloat())
        return briefText(value);
    if (!probe.measurement)
        return probe.verdict > Verdict::Success ? briefText(value) : shortNumber(value.floating(), usualDigits);
    return besideLimits(value.floating(), *probe.measurement,
                        digitsToTellApart({probe.measurement->low, probe.measurement->high, value.floating()}));
}

} // namespace pinwatch
