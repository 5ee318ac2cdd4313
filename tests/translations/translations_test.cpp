#include "support/test_registry.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace {

struct Message {
    QString source;
    /// One text, or one for each plural form.
    QStringList translations;
    bool isFinished = true;
};

QList<Message> readMessages(QXmlStreamReader &xml)
{
    QList<Message> messages;
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            isPlural = xml.attributes().value("numerus") == u"yes";
        } else if (xml.name() == u"source") {
            messages.append({.source = xml.readElementText(), .translations = {}});
        } else if (xml.name() == u"translation") {
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
        }
        if (xml.name() == (isPlural ? QStringView(u"numerusform") : QStringView(u"translation")))
            messages.last().translations.append(xml.readElementText());
    }
    return messages;
}

/// What a translation must keep, in any order: %1, %n, {name}, a file pattern, line breaks, the mark of a mnemonic,
/// and the separator that joins a fragment to the text before it.
QStringList fixedParts(const QString &text)
{
    static const QRegularExpression part(R"(%\d|%n|\{[\w:.]+\}|\(\*[\w.]*\)|\n|&|^;? )");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

QStringList faultsOf(const Message &message)
{
    if (!message.isFinished || message.translations.isEmpty() || message.translations.contains(QString()))
        return {"unfinished: " + message.source};
    QStringList faults;
    for (const QString &translation : message.translations) {
        if (fixedParts(translation) != fixedParts(message.source))
            faults.append("placeholders differ: " + message.source + " -> " + translation);
    }
    return faults;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void isFinishedAndKeepsPlaceholders_data()
    {
        QTest::addColumn<QString>("path");
        const QDir folder(qEnvironmentVariable("PINWATCH_SOURCE_DIR", QDir::currentPath()) + "/translations");
        const QStringList names = folder.entryList({"pinwatch_*.ts"});
        QVERIFY(names.contains("pinwatch_de.ts"));
        for (const QString &name : names)
            QTest::newRow(qPrintable(name)) << folder.filePath(name);
    }

    void isFinishedAndKeepsPlaceholders()
    {
        QFETCH(const QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        const QList<Message> messages = readMessages(xml);
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(!messages.isEmpty());

        QStringList faults;
        for (const Message &message : messages)
            faults += faultsOf(message);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

PINWATCH_TEST(TranslationsTest)

#include "translations_test.moc"
