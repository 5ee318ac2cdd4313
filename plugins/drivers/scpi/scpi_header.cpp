#include "scpi/scpi_header.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

/// VOLT and VOLTAGE are the same node, and so are CH and CH1, but not CH1 and CH2.
bool isSameNode(const QString &one, const QString &other)
{
    const auto split = [](const QString &node) {
        qsizetype letters = node.size();
        while (letters > 0 && node[letters - 1].isDigit())
            --letters;
        return std::pair(node.first(letters), letters == node.size() ? 1 : node.sliced(letters).toInt());
    };
    const auto [oneWord, oneSuffix] = split(one);
    const auto [otherWord, otherSuffix] = split(other);
    const qsizetype shared = std::min(oneWord.size(), otherWord.size());
    constexpr qsizetype shortestForm = 3;
    return oneSuffix == otherSuffix &&
           (oneWord == otherWord || (shared >= shortestForm && oneWord.first(shared) == otherWord.first(shared)));
}

bool hasInOrder(const QStringList &nodes, const QStringList &wanted)
{
    qsizetype found = 0;
    for (const QString &node : nodes)
        found += found < wanted.size() && isSameNode(node, wanted[found]) ? 1 : 0;
    return found == wanted.size();
}

/// The answer may spell out optional nodes, or leave out some that the query has before its last.
bool isHeaderFor(const QString &answered, const QString &asked)
{
    if (!asked.endsWith('?'))
        return false;
    const QStringList answer = answered.toUpper().split(':');
    const QStringList query = asked.chopped(1).split(':');
    return hasInOrder(answer, query) || (hasInOrder(query, answer) && isSameNode(answer.last(), query.last()));
}

} // namespace

QStringList headersIn(QStringView commands)
{
    QStringList headers;
    for (qsizetype begin = 0, end = 0; begin < commands.size(); begin = end + 1) {
        end = commands.indexOf(';', begin);
        while (end >= 0 && !openQuote(commands.sliced(begin, end - begin)).isNull())
            end = commands.indexOf(';', end + 1);
        if (end < 0)
            end = commands.size();
        const QStringView command = commands.sliced(begin, end - begin).trimmed();
        const QStringView header(command.begin(), std::ranges::find_if(command, [](QChar c) { return c.isSpace(); }));
        if (!header.isEmpty())
            headers.append(header.sliced(header.startsWith(':') ? 1 : 0).toString().toUpper());
    }
    return headers;
}

QByteArray withoutHeader(const QByteArray &answer, const QStringList &headers)
{
    static const QRegularExpression headed(R"(\A\s*:?([*A-Za-z][\w:]*)\??(\s*=\s*|\s+))");
    constexpr qsizetype longestHeader = 200;
    const QRegularExpressionMatch match = headed.match(QString::fromLatin1(answer.left(longestHeader)));
    const auto fits = [&](const QString &asked) { return isHeaderFor(match.captured(1), asked); };
    return match.hasMatch() && std::ranges::any_of(headers, fits) ? answer.sliced(match.capturedEnd()) : answer;
}

QChar openQuote(QStringView text)
{
    QChar open;
    for (const QChar each : text) {
        if (each == open)
            open = {};
        else if (open.isNull() && (each == '"' || each == '\''))
            open = each;
    }
    return open;
}

} // namespace pinwatch::devices
