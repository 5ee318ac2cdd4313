#pragma once

#include "core/text.h"

#include <exception>

namespace pinwatch {

/// Something that the user can mend: bad input, a missing file, code that raised. The message names place and cause.
class Error : public std::exception {
public:
    explicit Error(QString message) : m_message(std::move(message)), m_bytes(m_message.toUtf8()) {}

    template <class First, class... Rest>
    Error(const QString &pattern, const First &first, const Rest &...rest) : Error(fill(pattern, first, rest...))
    {}

    const QString &message() const { return m_message; }
    const char *what() const noexcept override { return m_bytes.constData(); }

private:
    QString m_message;
    QByteArray m_bytes;
};

} // namespace pinwatch
