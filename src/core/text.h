#pragma once

#include <QString>
#include <QStringList>

#include <concepts>

namespace pinwatch {

/// The shortest text that reads back as the same number, in every locale: 0.1, 2, 1e-07, NaN, -Infinity.
QString numberText(double number);

namespace detail {
inline QString fillText(const QString &text)
{
    return text;
}
inline QString fillText(double number)
{
    return numberText(number);
}
QString fillText(std::integral auto number)
{
    return QString::number(number);
}
} // namespace detail

/// Replaces %1, %2, ... in one pass. Chained QString::arg calls would also replace a %2 inside a user's text.
template <class... Arguments> QString fill(const QString &pattern, const Arguments &...arguments)
{
    return pattern.arg(detail::fillText(arguments)...);
}

/// Negative, zero or positive, by Unicode code point. QString itself orders by UTF-16 unit.
int compareByCodePoint(QStringView left, QStringView right);

/// Whether the whole text matches. Only `*` and `?` are special, and both also match slashes and line breaks.
bool matchesWildcards(const QString &pattern, const QString &text);

bool isIdentifier(QStringView name);

/// The candidate that `name` is most likely a slip for; empty if none is close.
QString nearestName(const QString &name, const QStringList &candidates);

/// `text` cut to at most `length` characters, with an ellipsis if something is missing.
QString shortened(const QString &text, qsizetype length = 80);

QString sha256InHex(const QByteArray &bytes);

} // namespace pinwatch
