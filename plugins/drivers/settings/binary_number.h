#pragma once

#include "core/value.h"

namespace pinwatch::devices {

/// A number in a fixed count of bytes, such as int16 or float32.
class BinaryNumber {
public:
    /// The names of the types that have at least that many bits.
    static QStringList names(int leastBits);

    explicit BinaryNumber(const QString &name);

    int size() const { return m_size; }
    /// `bytes` are size() many.
    Value decode(QByteArrayView bytes, QSysInfo::Endian order = QSysInfo::BigEndian) const;
    /// Big-endian. Throws if the value does not fit; only a float's last digits are rounded away.
    QByteArray encode(const Value &value) const;

private:
    quint64 floatBits(const Value &number) const;
    quint64 integerBits(const Value &number) const;

    QString m_name;
    bool m_isFloat;
    bool m_isSigned;
    int m_size;
};

} // namespace pinwatch::devices
