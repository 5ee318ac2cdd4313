#include "core/secrets.h"

#include "core/error.h"
#include "core/json.h"
#include "core/value_text.h"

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
    for (const QString &spelling : spellingsOfSecrets())
        text.replace(spelling, QLatin1String("***"));
    return text;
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
    for (const auto &[name, item] : value.dictionary())
        entries.append(name, withoutSecrets(item));
    return value.isArray() ? Value(std::move(items)) : value.isDictionary() ? Value(std::move(entries)) : value;
}

} // namespace pinwatch
