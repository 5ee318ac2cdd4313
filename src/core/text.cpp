#include "core/text.h"

#include "core/secrets.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace pinwatch {
namespace {

/// Edits between two names, where swapping neighbours is one edit.
qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    std::vector<qsizetype> twoAbove = row;
    for (qsizetype i = 1; i <= from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString numberText(double number)
{
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number > 0 ? "Infinity" : "-Infinity";
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 40> digits{};
    const char *end = std::to_chars(digits.begin(), digits.end(), number,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

int compareByCodePoint(QStringView left, QStringView right)
{
    const auto [l, r] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
    if (l == left.end() || r == right.end())
        return int(l != left.end()) - int(r != right.end());
    // A surrogate starts a code point above every single unit.
    const auto rank = [](QChar unit) { return int(unit.unicode()) + (unit.isSurrogate() ? 0x10000 : 0); };
    return rank(*l) - rank(*r);
}

bool matchesWildcards(const QString &pattern, const QString &text)
{
    const QList<uint> wanted = pattern.toUcs4();
    const QList<uint> given = text.toUcs4();
    qsizetype at = 0;
    qsizetype afterStar = -1;
    qsizetype starCovers = 0;
    for (qsizetype i = 0; i < given.size();) {
        if (at < wanted.size() && wanted[at] == '*') {
            afterStar = ++at;
            starCovers = i;
        } else if (at < wanted.size() && (wanted[at] == '?' || wanted[at] == given[i])) {
            ++at;
            ++i;
        } else if (afterStar >= 0) {
            at = afterStar;
            i = ++starCovers;
        } else {
            return false;
        }
    }
    return std::all_of(wanted.begin() + at, wanted.end(), [](uint each) { return each == '*'; });
}

bool isIdentifier(QStringView name)
{
    const auto allowed = [](QChar each) { return each.unicode() < 128 && (each.isLetterOrNumber() || each == '_'); };
    return !name.isEmpty() && !name.front().isDigit() && std::all_of(name.begin(), name.end(), allowed);
}

QString nearestName(const QString &name, const QStringList &candidates)
{
    constexpr qsizetype longestWorthComparing = 200;
    if (name.size() > longestWorthComparing)
        return {};
    const QString lower = name.toLower();
    QString nearest;
    qsizetype least = std::min(name.size(), std::max<qsizetype>(2, name.size() / 3) + 1);
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - name.size()) >= least)
            continue;
        const qsizetype distance = editDistance(lower, candidate.toLower());
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString shortened(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    // Half of a secret could no longer be found.
    const QString safe = withoutSecrets(text);
    if (safe.size() <= length)
        return safe;
    const qsizetype kept = length - (safe[length - 1].isLowSurrogate() ? 2 : 1);
    return safe.left(kept) + QChar(0x2026);
}

QString sha256InHex(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace pinwatch
