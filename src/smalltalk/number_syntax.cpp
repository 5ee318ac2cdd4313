#include "smalltalk/number_syntax.h"

#include "core/error.h"
#include "core/rational.h"
#include "core/tr.h"
#include "core/value_text.h"

namespace pinwatch::smalltalk {
namespace {

constexpr int largestBase = 36;

bool hasDigitAt(QStringView text, qsizetype at, int base = 10)
{
    const char16_t each = at < text.size() ? text[at].unicode() : 0;
    const char16_t lower = each | 0x20;
    return (each >= '0' && each <= '9') || (base > 10 && lower >= 'a' && lower <= 'z');
}

qsizetype afterDigits(QStringView text, qsizetype at, int base = 10)
{
    while (hasDigitAt(text, at, base))
        ++at;
    return at;
}

/// Whether the digits up to `at` name the base of those that follow.
bool hasBaseMark(QStringView text, qsizetype at)
{
    return hasDigitAt(text, at + 1, largestBase) &&
           (text[at] == 'r' || (at == 1 && text.startsWith(u"0x", Qt::CaseInsensitive)));
}

mpq_class wholeInBase(QStringView spelling, qsizetype mark)
{
    const int base = spelling[mark] == 'r' ? spelling.left(mark).toInt() : 16;
    mpz_class whole;
    if (base < 2 || base > largestBase || whole.set_str(spelling.mid(mark + 1).toLatin1().constData(), base) != 0)
        throw Error(Tr::tr("%1 is not a number in a base from 2 to 36"), shortened(spelling.toString()));
    return whole;
}

mpq_class wholeWithExponent(QStringView spelling, qsizetype mark)
{
    constexpr int largestExponent = 1000;
    mpq_class whole(mpz_class(spelling.left(mark).toLatin1().constData(), 10));
    if (mark == spelling.size())
        return whole;
    bool fits = false;
    const int exponent = spelling.mid(mark + 1).toInt(&fits);
    if (!fits || exponent > largestExponent || exponent < -largestExponent)
        throw Error(Tr::tr("the exponent is beyond the limit of %1"), largestExponent);
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, std::abs(exponent));
    return exponent < 0 ? mpq_class(whole / scale) : mpq_class(whole * scale);
}

} // namespace

qsizetype numberLength(QStringView text)
{
    const qsizetype mark = afterDigits(text, 0);
    return hasBaseMark(text, mark) ? afterDigits(text, mark + 1, largestBase) : decimalLength(text);
}

qsizetype decimalLength(QStringView text)
{
    qsizetype at = afterDigits(text, 0);
    if (hasDigitAt(text, at + 1) && text[at] == '.')
        at = afterDigits(text, at + 1);
    if (at + 1 < text.size() && text[at].toLower() == 'e') {
        const qsizetype exponent = at + (text[at + 1] == '-' || text[at + 1] == '+' ? 2 : 1);
        if (hasDigitAt(text, exponent))
            return afterDigits(text, exponent);
    }
    return at;
}

Value numberValue(QStringView spelling, bool negative)
{
    constexpr qsizetype mostDigits = 1'000'000;
    if (spelling.size() > mostDigits)
        throw Error(Tr::tr("the number is longer than the limit of %1 digits"), mostDigits);
    if (spelling.contains('.')) {
        const double size = parseNumber(spelling)->toDouble();
        return negative ? -size : size;
    }
    const qsizetype mark = afterDigits(spelling, 0);
    const mpq_class size =
        hasBaseMark(spelling, mark) ? wholeInBase(spelling, mark) : wholeWithExponent(spelling, mark);
    return exactValue(negative ? mpq_class(-size) : size);
}

} // namespace pinwatch::smalltalk
