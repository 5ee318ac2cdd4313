#include "link/chatter.h"

#include <QRegularExpression>

namespace pinwatch::devices {

QByteArray withoutPadding(QByteArrayView bytes)
{
    while (!bytes.isEmpty() && uchar(bytes.front()) <= ' ')
        bytes = bytes.sliced(1);
    while (!bytes.isEmpty() && uchar(bytes.back()) <= ' ')
        bytes.chop(1);
    return bytes.toByteArray();
}

bool isFiller(const QByteArray &line)
{
    static const QByteArrayList words{"", "OK", "ACK", "DONE"};
    return words.contains(line.toUpper());
}

bool isAcknowledgement(const QByteArray &line)
{
    return isFiller(line) || line == "0" || line == "+0";
}

bool isComplaint(const QByteArray &line)
{
    static const QRegularExpression complaint(R"(\A[?!]|\b(err|fail|invalid|illegal|unknown|undefined|nac?k\b))",
                                              QRegularExpression::CaseInsensitiveOption);
    return complaint.match(QString::fromUtf8(line)).hasMatch();
}

QByteArray afterPrompt(QByteArrayView line, const QByteArray &prompt)
{
    QByteArray rest = withoutPadding(line);
    while (!prompt.isEmpty() && rest.startsWith(prompt))
        rest = withoutPadding(rest.sliced(prompt.size()));
    return rest;
}

QString QuietCommands::kindOf(QStringView command)
{
    QString kind;
    bool isArgument = false;
    bool hasBegun = false;
    for (const QChar each : command) {
        if (each == ';')
            isArgument = hasBegun = false;
        else if (each.isSpace() || each == '=')
            isArgument = hasBegun;
        else
            hasBegun = true;
        // Simple devices put the argument right after the word, as in V12.5.
        if (!isArgument && !each.isDigit())
            kind += each;
    }
    return kind;
}

void QuietCommands::add(const QSet<QString> &kinds)
{
    if (!m_trustsNone)
        m_kinds += kinds;
}

void QuietCommands::trustNone()
{
    m_kinds.clear();
    m_trustsNone = true;
}

} // namespace pinwatch::devices
