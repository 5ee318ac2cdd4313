#include "core/secrets.h"

#include "core/error.h"
#include "core/json.h"
#include "core/value_text.h"

#include <QBitArray>
#include <QUrl>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace pinwatch {
namespace {

struct KnownSecrets {
    std::mutex mutex;
    std::atomic<bool> areAny = false;
    QStringList values;
    QStringList spellings; ///< The longest first, since one may hold another
};

KnownSecrets &knownSecrets()
{
    static KnownSecrets known;
    return known;
}

QStringList spellingsOfSecret(const QString &secret)
{
    const auto unquoted = [](const QString &text) { return text.sliced(1).chopped(1); };
    QStringList spellings{secret, secret.trimmed(), QString::fromLatin1(QUrl::toPercentEncoding(secret)),
                          unquoted(printString(secret)), unquoted(QString::fromUtf8(toJson(secret)))};
    // Logs are kept by the line, and a key has several.
    for (const QString &line : secret.split('\n'))
        spellings.append(line.trimmed());
    spellings.removeAll(QString());
    return spellings;
}

QStringList spellingsOfSecrets()
{
    const std::lock_guard lock(knownSecrets().mutex);
    return knownSecrets().spellings;
}

/// The size of what a line editor puts in at the edge of the screen, raw or quoted, if the text begins with that.
qsizetype sizeOfWrapMark(QStringView text)
{
    if (QStringView(u" \r\n\b").contains(text.front()))
        return 1;
    if (text.size() > 1 && text.front() == u'\\' && QStringView(u"rnb").contains(text[1]))
        return 2;
    if (!text.startsWith(u"\x1b["))
        return 0;
    const auto *const last = std::find_if(text.begin() + 2, text.end(), [](QChar each) { return each >= u'@'; });
    return last == text.end() ? 0 : last - text.begin() + 1;
}

/// How much of the text's beginning is the secret, wrapped or not; 0 if it is not there.
qsizetype sizeOfWrapped(QStringView text, QStringView secret)
{
    constexpr int mostAtOneEdge = 6;
    constexpr qsizetype shortestWithRepeat = 8;
    qsizetype size = 1;
    for (qsizetype index = 1; index < secret.size(); ++index, ++size) {
        for (int marks = 0; size < text.size() && text[size] != secret[index]; ++marks) {
            const bool isRepeat = secret.size() >= shortestWithRepeat && text[size] == secret[index - 1];
            const qsizetype mark = isRepeat ? 1 : sizeOfWrapMark(text.sliced(size));
            if (mark == 0 || marks == mostAtOneEdge)
                return 0;
            size += mark;
        }
        if (size == text.size())
            return 0;
    }
    return size;
}

/// For each character, whether it is part of a secret. Empty if none is.
QBitArray wrappedSecretsIn(const QString &text)
{
    // A shorter one would be found in much that has nothing to do with it.
    constexpr qsizetype shortest = 4;
    QBitArray hidden;
    for (const QString &secret : spellingsOfSecrets()) {
        if (secret.size() < shortest)
            continue;
        for (qsizetype at = text.indexOf(secret.front()); at >= 0; at = text.indexOf(secret.front(), at + 1)) {
            if (const qsizetype size = sizeOfWrapped(QStringView(text).sliced(at), secret)) {
                hidden.resize(text.size());
                hidden.fill(true, at, at + size);
            }
        }
    }
    return hidden;
}

/// `hidden` begins `offset` characters before the text.
QString withAsterisks(const QString &text, const QBitArray &hidden, qsizetype offset)
{
    QString shown = hidden.isEmpty() ? text : QString();
    for (qsizetype index = 0; !hidden.isEmpty() && index < text.size(); ++index) {
        if (!hidden[offset + index])
            shown += text[index];
        else if (index == 0 || !hidden[offset + index - 1])
            shown += QLatin1String("***");
    }
    for (const QString &spelling : spellingsOfSecrets())
        shown.replace(spelling, QLatin1String("***"));
    return shown;
}

} // namespace

void noteSecret(const QString &name)
{
    const QString secret = qEnvironmentVariable(name.toUtf8());
    KnownSecrets &known = knownSecrets();
    const std::lock_guard lock(known.mutex);
    if (secret.isEmpty() || known.values.contains(secret))
        return;
    known.values.append(secret);
    known.spellings += spellingsOfSecret(secret);
    known.spellings.removeDuplicates();
    std::ranges::sort(known.spellings, std::greater(), &QString::size);
    known.areAny = true;
}

QString readSecret(const QString &name)
{
    // A CI server gives an empty text for a secret that it lacks.
    const QString secret = qEnvironmentVariable(name.toUtf8());
    if (secret.isEmpty())
        throw Error("the environment variable %1 is %2", name,
                    qEnvironmentVariableIsSet(name.toUtf8()) ? "empty" : "not set");
    noteSecret(name);
    return secret;
}

bool hasSecrets()
{
    return knownSecrets().areAny;
}

bool isSecret(const QString &text)
{
    const std::lock_guard lock(knownSecrets().mutex);
    return knownSecrets().values.contains(text);
}

QString withoutSecrets(QString text)
{
    if (!hasSecrets())
        return text;
    return withAsterisks(text, wrappedSecretsIn(text), 0);
}

QStringList withoutSecretsAcross(const QStringList &pieces)
{
    const QBitArray hidden = wrappedSecretsIn(pieces.join(QString()));
    QStringList shown;
    qsizetype offset = 0;
    for (const QString &piece : pieces) {
        shown.append(withAsterisks(piece, hidden, offset));
        offset += piece.size();
    }
    return shown;
}

Value withoutSecrets(const Value &value)
{
    if (!value.hasCell() || !hasSecrets())
        return value;
    if (value.isText())
        return withoutSecrets(value.text());
    Array items;
    for (const Value &item : value.array())
        items.push_back(withoutSecrets(item));
    Dictionary entries;
    for (const auto &[name, item] : value.dictionary()) {
        QString key = withoutSecrets(name);
        while (key != name && entries.contains(key))
            key += '*';
        entries.append(key, withoutSecrets(item));
    }
    return value.isArray() ? Value(std::move(items)) : value.isDictionary() ? Value(std::move(entries)) : value;
}

} // namespace pinwatch
