#include "settings/binary_number.h"

#include "core/error.h"
#include "core/rational.h"
#include "core/value_text.h"

#include <QtEndian>

namespace pinwatch::devices {

QStringList BinaryNumber::names(int leastBits)
{
    QStringList all;
    for (int bits = leastBits; bits <= 64; bits *= 2)
        all << fill("int%1", bits) << fill("uint%1", bits);
    return all << "float32"
               << "float64";
}

BinaryNumber::BinaryNumber(const QString &name)
    : m_name(name), m_isFloat(name.startsWith("float")), m_isSigned(name.startsWith("int")),
      m_size(name.section('t', 1).toInt() / 8)
{}

Value BinaryNumber::decode(QByteArrayView bytes, QSysInfo::Endian order) const
{
    quint64 bits = 0;
    for (int i = 0; i < m_size; ++i)
        bits = bits << 8 | quint8(bytes[order == QSysInfo::BigEndian ? i : m_size - 1 - i]);
    if (m_isFloat)
        return m_size == 4 ? double(std::bit_cast<float>(quint32(bits))) : std::bit_cast<double>(bits);
    const int unusedBits = 64 - 8 * m_size;
    if (m_isSigned)
        return qint64(bits << unusedBits) >> unusedBits;
    return std::in_range<qint64>(bits) ? Value(bits) : exactValue(mpq_class(static_cast<unsigned long>(bits)));
}

QByteArray BinaryNumber::encode(const Value &value) const
{
    if (!value.isNumber() || value.isNonFinite())
        throw Error("%1 does not fit %2: it is not a finite number", briefText(value), m_name);
    QByteArray bytes(sizeof(quint64), 0);
    qToBigEndian(m_isFloat ? floatBits(value) : integerBits(value), bytes.data());
    return bytes.last(m_size);
}

quint64 BinaryNumber::floatBits(const Value &number) const
{
    const double wide = number.toDouble();
    const double largest = m_size == 4 ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
    if (std::abs(wide) > largest)
        throw Error("%1 does not fit %2: it is too large", briefText(number), m_name);
    return m_size == 4 ? std::bit_cast<quint32>(float(wide)) : std::bit_cast<quint64>(wide);
}

quint64 BinaryNumber::integerBits(const Value &number) const
{
    const mpq_class exact = toRational(number);
    if (exact.get_den() != 1)
        throw Error("%1 does not fit %2: it is not a whole number", briefText(number), m_name);
    const mpz_class beyond = mpz_class(1) << (8 * m_size - int(m_isSigned));
    const mpz_class lowest = m_isSigned ? mpz_class(-beyond) : mpz_class(0);
    if (exact < lowest || exact >= beyond)
        throw Error("%1 does not fit %2, which holds %3 to %4", briefText(number), m_name,
                    printString(exactValue(lowest)), printString(exactValue(mpz_class(beyond - 1))));
    return m_isSigned ? quint64(exact.get_num().get_si()) : exact.get_num().get_ui();
}

} // namespace pinwatch::devices
