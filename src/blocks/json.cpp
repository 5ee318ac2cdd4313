#include "core/json.h"

#include "blocks/families.h"

#include <QRegularExpression>
#include <QSet>

namespace pinwatch::blocks {
namespace {

/// QJsonDocument would sort the keys, round big integers, and keep the last of two equal keys without a word.
class JsonReader {
public:
    JsonReader(QString text, const Checkpoint &checkpoint) : m_text(std::move(text)), m_checkpoint(checkpoint) {}

    Value readAll()
    {
        Value value = readValue(0);
        skipSpace();
        if (m_at < m_text.size())
            refuse("there is more after the value");
        return value;
    }

private:
    [[noreturn]] void refuse(const QString &cause) const
    {
        const QStringView before = QStringView(m_text).left(m_at);
        throw Error("not valid JSON at line %1, column %2: %3", before.count('\n') + 1,
                    before.size() - before.lastIndexOf('\n'), cause);
    }

    QChar peek() const { return m_at < m_text.size() ? m_text.at(m_at) : QChar(); }

    void skipSpace()
    {
        while (QStringView(u" \t\r\n").contains(peek()))
            ++m_at;
    }

    bool takes(char mark)
    {
        skipSpace();
        const bool isThere = peek() == mark;
        m_at += int(isThere);
        return isThere;
    }

    void expect(char mark)
    {
        if (!takes(mark))
            refuse(fill("%1 is expected", QString(QChar(mark))));
    }

    Value readValue(int depth)
    {
        constexpr int deepest = 200;
        if (depth > deepest)
            refuse(fill("it is nested more than %1 deep", deepest));
        if (++m_values % 4096 == 0)
            m_checkpoint();
        if (takes('['))
            return readArray(depth + 1);
        if (takes('{'))
            return readObject(depth + 1);
        return takes('"') ? Value(readText()) : readWord();
    }

    Array readArray(int depth)
    {
        Array items;
        while (!takes(']')) {
            if (!items.empty())
                expect(',');
            items.push_back(readValue(depth));
        }
        return items;
    }

    Dictionary readObject(int depth)
    {
        Dictionary entries;
        QSet<QString> keys;
        while (!takes('}')) {
            if (!entries.isEmpty())
                expect(',');
            expect('"');
            const QString key = readText();
            if (keys.contains(key))
                refuse(fill("the key %1 is repeated", briefText(key)));
            keys.insert(key);
            expect(':');
            entries.append(key, readValue(depth));
        }
        return entries;
    }

    QString readText()
    {
        QString text;
        for (; peek() != '"'; ++m_at) {
            if (peek() < ' ')
                refuse("a text has no closing quote, or holds a control character");
            text += peek() == '\\' ? readEscape() : peek();
        }
        ++m_at;
        return text;
    }

    /// Stops on the escape's last character.
    QChar readEscape()
    {
        ++m_at;
        if (const qsizetype index = QStringView(u"\"\\/bfnrt").indexOf(peek()); index >= 0)
            return u"\"\\/\b\f\n\r\t"[index];
        const QByteArray unit = QByteArray::fromHex(m_text.mid(m_at + 1, 4).toLatin1());
        if (peek() != 'u' || unit.size() != 2 || m_at + 4 >= m_text.size() ||
            unit.toHex() != m_text.mid(m_at + 1, 4).toLower().toLatin1())
            refuse("the escape is unknown");
        m_at += 4;
        return QChar(uchar(unit[0]) << 8 | uchar(unit[1]));
    }

    Value readWord()
    {
        // JSON has no NaN and no infinities, but Python writes them so.
        static const Dictionary words{{"true", true}, {"false", false},       {"null", {}},
                                      {"NaN", NAN},   {"Infinity", HUGE_VAL}, {"-Infinity", -HUGE_VAL}};
        static const QRegularExpression number(R"(\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)");
        qsizetype end = m_at;
        while (end < m_text.size() && !QStringView(u" \t\r\n,]}").contains(m_text.at(end)))
            ++end;
        const QString word = m_text.mid(m_at, end - m_at);
        if (!words.contains(word) && !number.match(word).hasMatch())
            refuse(word.isEmpty() ? QString("a value is expected") : briefText(word) + " is no value");
        m_at = end;
        return words.contains(word) ? words[word] : *parseNumber(word);
    }

    QString m_text;
    const Checkpoint &m_checkpoint;
    qsizetype m_at = 0;
    qint64 m_values = 0;
};

} // namespace

void addJsonBlocks(Catalog &catalog)
{
    const QString category = Tr::tr("Arrays and dictionaries");
    catalog.add(BlockDescription{{.name = "json.parse",
                                  .title = Tr::tr("Read JSON"),
                                  .category = category,
                                  .help = Tr::tr("Turns JSON text into a value. Whole numbers keep every digit, and "
                                                 "keys their order. A repeated key is an error."),
                                  .parameters = {mainInput(Type::Text, Tr::tr("One JSON value."))}},
                                 {{"out", Tr::tr("The value.")}}},
                hostAction([](BlockHost &host, const Settings &, Firing &firing) {
                    firing.write(0, JsonReader(firing.input(0).text(), host.checkpoint()).readAll());
                }));
    catalog.add(
        BlockDescription{
            {.name = "json.format",
             .title = Tr::tr("Write JSON"),
             .category = category,
             .help = Tr::tr("Turns a value into JSON text. NaN and the infinities, which JSON lacks, become texts."),
             .parameters = {mainInput(Type::Any, Tr::tr("A value of any kind.")),
                            choice("layout", Tr::tr("Layout"), Tr::tr("For a log, or for people."),
                                   {"one-line", "indented"})}},
            {{"out", Tr::tr("The text."), Type::Text}}},
        hostAction([](BlockHost &, const Settings &settings, Firing &firing) {
            const JsonLayout layout =
                settings["layout"].text() == "indented" ? JsonLayout::Indented : JsonLayout::OneLine;
            firing.write(0, QString::fromUtf8(toJson(firing.input(0), layout)));
        }));
}

} // namespace pinwatch::blocks
