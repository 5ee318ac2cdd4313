#include "scpi/old_errors.h"

#include "core/error.h"
#include "scpi/scpi_header.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

enum class QueueQuery { None, Next, All, Count, StatusByte, Other };

QueueQuery queueQueryOf(const QString &header)
{
    static const QRegularExpression queue(
        R"(\A(?:SYST(?:EM)?:ERR(?:OR)?|STAT(?:US)?:(?:QUE(?:UE)?|ERR(?:OR)?))(:.+)?\?\z)");
    if (header == "*STB?")
        return QueueQuery::StatusByte;
    const QRegularExpressionMatch match = queue.match(header);
    const QString node = match.captured(1);
    if (!match.hasMatch() || node.startsWith(":ENAB") || node.startsWith(":DIS"))
        return QueueQuery::None;
    return node.isEmpty() || node == ":NEXT" ? QueueQuery::Next
           : node == ":ALL"                  ? QueueQuery::All
           : node.startsWith(":COUN")        ? QueueQuery::Count
                                             : QueueQuery::Other;
}

} // namespace

bool meansNoError(const QByteArray &entry)
{
    static const QRegularExpression none(R"(\A"?([+-]?0+(\z|[\s,:])|no error))",
                                         QRegularExpression::CaseInsensitiveOption);
    return none.match(QString::fromUtf8(entry)).hasMatch();
}

bool looksAtErrorQueue(const QString &header)
{
    return queueQueryOf(header) != QueueQuery::None;
}

void OldErrors::add(const QString &entry)
{
    // An instrument's queue keeps its oldest entries too.
    constexpr qsizetype mostKept = 256;
    if (m_entries.size() < mostKept)
        m_entries.append(entry);
}

std::optional<QByteArray> OldErrors::takeAnswer(const QStringList &headers)
{
    if (isEmpty() || headers.size() != 1 || queueQueryOf(headers.first()) != QueueQuery::Next)
        return std::nullopt;
    return m_entries.takeFirst().toUtf8();
}

QByteArray OldErrors::completed(const QByteArray &answer, const QStringList &headers)
{
    if (isEmpty() || std::ranges::none_of(headers, looksAtErrorQueue))
        return answer;
    constexpr int queueIsNotEmpty = 1 << 2;
    const QueueQuery query = headers.size() == 1 ? queueQueryOf(headers.first()) : QueueQuery::Other;
    const QByteArray bare = withoutHeader(answer, headers);
    bool isWhole = false;
    const int number = bare.toInt(&isWhole);
    if (query == QueueQuery::All)
        return takeAll().join(',').toUtf8() + (meansNoError(bare) ? QByteArray() : ',' + bare);
    if (query == QueueQuery::Count && isWhole)
        return QByteArray::number(number + m_entries.size());
    if (query == QueueQuery::StatusByte && isWhole)
        return QByteArray::number(number | queueIsNotEmpty);
    throw Error("the answer would miss %1, which check-errors has taken out of the error queue; read that with "
                "scpi.errors first, or send *CLS",
                m_entries.join("; "));
}

} // namespace pinwatch::devices
