#include "core/error.h"
#include "dbc/database.h"
#include "dbc/scanner.h"

#include <QStringDecoder>

#include <charconv>

namespace pinwatch::can {
namespace {

/// The id of a message that is never sent, and only holds signals that no other uses.
constexpr quint64 parkingId = 0xC000'0000;

int indexOfSignal(const Message &message, const QString &name)
{
    const auto found = std::ranges::find(message.signals, name, &Signal::name);
    return found == message.signals.end() ? -1 : int(found - message.signals.begin());
}

/// Where SG_MUL_VAL_ is silent, a signal's multiplexer is the one that is always there.
void findMultiplexers(Message &message)
{
    const auto isTop = [](const Signal &signal) { return signal.isMultiplexer && signal.pages.empty(); };
    const auto tops = std::ranges::count_if(message.signals, isTop);
    const int top = int(std::ranges::find_if(message.signals, isTop) - message.signals.begin());
    for (Signal &signal : message.signals) {
        if (signal.pages.empty() || signal.multiplexer >= 0 || !signal.flaw.isEmpty())
            continue;
        if (tops == 1)
            signal.multiplexer = top;
        else
            signal.flaw = "it is multiplexed, but the database does not say by which signal";
    }
}

QString flawOfLayout(const Signal &signal)
{
    if (signal.bitCount == 0 || signal.bitCount > 64)
        return fill("it has %1 bits, and only 1 to 64 are supported", signal.bitCount);
    if (signal.coding == Signal::Coding::Float && signal.bitCount != 32 && signal.bitCount != 64)
        return fill("it is a float of %1 bits", signal.bitCount);
    return signal.flaw;
}

void findFlaws(Message &message)
{
    constexpr int deepest = 32;
    for (Signal &signal : message.signals)
        signal.flaw = flawOfLayout(signal);
    for (Signal &signal : message.signals) {
        int depth = 0;
        for (int above = signal.multiplexer; above >= 0 && signal.flaw.isEmpty();) {
            const Signal &multiplexer = message.signals[above];
            if (++depth > deepest)
                signal.flaw = "its multiplexers form a circle";
            else if (!multiplexer.flaw.isEmpty())
                signal.flaw = fill("its multiplexer \"%1\" cannot be decoded", multiplexer.name);
            above = multiplexer.multiplexer;
        }
    }
}

class DatabaseParser {
public:
    DatabaseParser(const QByteArray &content, const QString &path, QStringDecoder &decoder)
        : m_scanner({content.constData(), std::size_t(content.size())}, path), m_path(path), m_decoder(decoder)
    {}

    Database parse()
    {
        std::string_view keyword;
        while (!m_scanner.atEnd()) {
            keyword = m_scanner.word();
            statement(keyword);
        }
        if (m_messages.empty())
            throw Error("%1: this is no DBC file, or it defines no message; other databases are not supported", m_path);
        // What is missing could make a signal a float, or give it its texts.
        const bool needsSemicolon = !keyword.empty() && keyword != "BO_" && keyword != "SG_" && keyword != "BU_";
        if (needsSemicolon && m_scanner.endsAbruptly())
            m_scanner.fail("the last statement has no end; the file may be cut short");
        for (std::size_t index = 0; index < m_messages.size(); ++index) {
            findMultiplexers(m_messages[index]);
            findFlaws(m_messages[index]);
            m_messages[index].isJ1939 = isJ1939(index);
        }
        for (const auto &[name, longName] : m_longNames)
            (name.second < 0 ? m_messages[name.first].name : m_messages[name.first].signals[name.second].name) =
                longName;
        return std::move(m_messages);
    }

private:
    /// The section NS_ lists the keywords, so one that is not followed by what it needs is no statement.
    void statement(std::string_view keyword)
    {
        if (keyword == "BO_")
            message();
        else if (keyword == "SG_")
            signal();
        else if (keyword == "CM_")
            comment();
        else if (keyword == "VAL_TABLE_" && !m_scanner.wasAloneOnItsLine(keyword))
            sharedTable();
        else if (keyword == "VAL_" && m_scanner.isAtDigit())
            valueTable();
        else if (keyword == "SIG_VALTYPE_" && m_scanner.isAtDigit())
            valueType();
        else if (keyword == "SG_MUL_VAL_" && m_scanner.isAtDigit())
            multiplexerRanges();
        else if (keyword == "BA_DEF_" && m_scanner.peekWord() == "BO_")
            attributeDefinition();
        else if (keyword == "BA_DEF_DEF_" && m_scanner.peek() == '"')
            attributeDefault();
        else if (keyword == "BA_" && m_scanner.peek() == '"')
            attribute();
        else if (keyword.empty() || !m_scanner.wasAloneOnItsLine(keyword))
            m_scanner.skipStatement();
    }

    void comment()
    {
        const std::string_view subject = m_scanner.peekWord();
        if (m_scanner.peek() == '"' || subject == "BO_" || subject == "SG_" || subject == "BU_" || subject == "EV_")
            m_scanner.skipComment();
    }

    void message()
    {
        const quint64 id = m_scanner.wholeNumber("the id of a message");
        if (id > std::numeric_limits<quint32>::max())
            m_scanner.fail(fill("%1 is no id of a message", id));
        const QString name = QString::fromUtf8(m_scanner.name("the name of a message"));
        m_scanner.expect(':');
        m_scanner.skipNodes();
        m_isParking = id == parkingId || name == u"VECTOR__INDEPENDENT_SIG_MSG";
        if (m_isParking)
            return;
        m_byId.insert(id, m_messages.size());
        m_messages.push_back({.name = name, .id = idOf(quint32(id)), .file = m_path});
    }

    void signal()
    {
        constexpr quint64 mostBits = 1 << 20;
        if (m_messages.empty() && !m_isParking)
            m_scanner.fail("a signal stands before the first message");
        Signal signal{.name = QString::fromUtf8(m_scanner.name("the name of a signal"))};
        readMultiplexing(signal, m_scanner.word());
        m_scanner.expect(':');
        signal.startBit = quint32(std::min(m_scanner.wholeNumber("the start bit"), mostBits));
        m_scanner.expect('|');
        signal.bitCount = quint32(std::min(m_scanner.wholeNumber("the number of bits"), mostBits));
        m_scanner.expect('@');
        signal.isBigEndian = m_scanner.accept('0');
        if (!signal.isBigEndian)
            m_scanner.expect('1');
        if (m_scanner.accept('-'))
            signal.coding = Signal::Coding::Signed;
        else
            m_scanner.expect('+');
        m_scanner.expect('(');
        signal.factor = m_scanner.number("the factor");
        m_scanner.expect(',');
        signal.offset = m_scanner.number("the offset");
        m_scanner.expect(')');
        if (m_scanner.accept('['))
            m_scanner.skipPast(']');
        signal.unit = decoded(m_scanner.quoted("the unit, in quotes,"), signal.hasGarbledUnit);
        m_scanner.skipNodes();
        if (!m_isParking)
            m_messages.back().signals.push_back(std::move(signal));
    }

    /// Nothing, M, m3 or m3M. Some tools write the multiplexer as m.
    void readMultiplexing(Signal &signal, std::string_view mark)
    {
        signal.isMultiplexer = mark.ends_with('M') || mark == "m";
        mark.remove_suffix(signal.isMultiplexer ? 1 : 0);
        if (mark.empty())
            return;
        quint64 page = 0;
        const auto [end, error] = std::from_chars(mark.data() + 1, mark.data() + mark.size(), page);
        if (mark[0] != 'm' || error != std::errc() || end != mark.data() + mark.size())
            m_scanner.fail(fill("\"%1\" is neither M nor m with a number", QString::fromUtf8(mark)));
        signal.pages = {{page, page}};
    }

    QString decoded(const QByteArray &bytes, bool &isGarbled)
    {
        m_decoder.resetState();
        const QString text = m_decoder(bytes);
        isGarbled |= m_decoder.hasError();
        return text.trimmed();
    }

    /// Reads an id and a name. Statements about what the file no longer defines are common, and do no harm.
    std::vector<std::pair<std::size_t, int>> signalsMeant()
    {
        const quint64 id = m_scanner.wholeNumber("the id of a message");
        const QString name = QString::fromUtf8(m_scanner.name("the name of a signal"));
        std::vector<std::pair<std::size_t, int>> found;
        for (const std::size_t message : m_byId.values(id)) {
            if (const int index = indexOfSignal(m_messages[message], name); index >= 0)
                found.emplace_back(message, index);
        }
        return found;
    }

    struct Table {
        std::map<qint64, QString> texts;
        bool isGarbled = false;
    };

    Table table()
    {
        Table table;
        while (m_scanner.isAtDigit() || m_scanner.peek() == '-') {
            const qint64 raw = m_scanner.signedNumber("a value");
            const QString text = decoded(m_scanner.quoted("the text of a value, in quotes,"), table.isGarbled);
            if (!text.isEmpty())
                table.texts[raw] = text;
        }
        // Some tools leave the semicolon out.
        if (!m_scanner.atEnd() && !m_scanner.peekWord().ends_with('_'))
            m_scanner.expect(';');
        return table;
    }

    void sharedTable()
    {
        const QString name = QString::fromUtf8(m_scanner.word());
        m_sharedTables[name] = table();
    }

    void valueTable()
    {
        const auto meant = signalsMeant();
        const auto shared = m_sharedTables.constFind(QString::fromUtf8(m_scanner.peekWord()));
        if (shared != m_sharedTables.cend())
            m_scanner.word();
        const Table found = shared == m_sharedTables.cend() ? table() : *shared;
        for (const auto &[message, index] : meant) {
            Signal &signal = m_messages[message].signals[index];
            signal.hasRivalTables |= !signal.texts.empty() && signal.texts != found.texts;
            signal.texts = found.texts;
            signal.hasGarbledTexts = found.isGarbled;
        }
    }

    void valueType()
    {
        const auto meant = signalsMeant();
        m_scanner.accept(':');
        const quint64 type = m_scanner.wholeNumber("0, 1 or 2");
        for (const auto &[message, index] : meant) {
            Signal &signal = m_messages[message].signals[index];
            if (type == 1 || type == 2)
                signal.coding = Signal::Coding::Float;
            else if (type != 0)
                signal.flaw = fill("it has the value type %1", type);
        }
    }

    void multiplexerRanges()
    {
        const auto meant = signalsMeant();
        const QString multiplexer = QString::fromUtf8(m_scanner.name("the name of a multiplexer"));
        std::vector<std::pair<quint64, quint64>> pages;
        do {
            const quint64 first = m_scanner.wholeNumber("a range such as 1-3");
            m_scanner.expect('-');
            pages.emplace_back(first, m_scanner.wholeNumber("the end of a range"));
        } while (m_scanner.accept(','));
        for (const auto &[message, index] : meant) {
            Signal &signal = m_messages[message].signals[index];
            const int before = std::exchange(signal.multiplexer, indexOfSignal(m_messages[message], multiplexer));
            if (before < 0)
                signal.pages.clear();
            signal.pages.insert(signal.pages.end(), pages.begin(), pages.end());
            if (signal.multiplexer < 0)
                signal.flaw = fill("its multiplexer \"%1\" is not in its message", multiplexer);
            else if (before >= 0 && before != signal.multiplexer)
                signal.flaw = "the database gives it two multiplexers";
        }
    }

    void attributeDefinition()
    {
        m_scanner.word();
        if (m_scanner.peek() != '"' || m_scanner.quoted("a name") != "VFrameFormat" || m_scanner.word() != "ENUM")
            return m_scanner.skipStatement();
        m_frameFormats.clear();
        for (; m_scanner.peek() == '"'; m_scanner.accept(','))
            m_frameFormats.append(m_scanner.quoted("a frame format"));
    }

    QByteArray frameFormat()
    {
        if (!m_scanner.isAtDigit())
            return m_scanner.quoted("a frame format");
        return m_frameFormats.value(qsizetype(m_scanner.wholeNumber("a frame format") & 0xFF));
    }

    void attributeDefault()
    {
        const QByteArray name = m_scanner.quoted("a name");
        if (name == "VFrameFormat")
            m_usualFormat = frameFormat();
        else if (name == "ProtocolType" && m_scanner.peek() == '"')
            m_protocol = m_protocol.value_or(m_scanner.quoted("a protocol"));
        m_scanner.skipStatement();
    }

    void attribute()
    {
        const QByteArray name = m_scanner.quoted("a name");
        const std::string_view subject = m_scanner.word();
        bool isGarbled = false;
        if (name == "ProtocolType" && m_scanner.peek() == '"') {
            m_protocol = m_scanner.quoted("a protocol");
        } else if (name == "VFrameFormat" && subject == "BO_") {
            const QList<std::size_t> meant = m_byId.values(m_scanner.wholeNumber("the id of a message"));
            const QByteArray format = frameFormat();
            for (const std::size_t message : meant)
                m_formats[message] = format;
        } else if (name == "SystemMessageLongSymbol" && subject == "BO_") {
            const QList<std::size_t> meant = m_byId.values(m_scanner.wholeNumber("the id of a message"));
            const QString longName = decoded(m_scanner.quoted("a name"), isGarbled);
            if (meant.size() == 1 && !longName.isEmpty())
                m_longNames[{meant.first(), -1}] = longName;
        } else if (name == "SystemSignalLongSymbol" && subject == "SG_") {
            const auto meant = signalsMeant();
            const QString longName = decoded(m_scanner.quoted("a name"), isGarbled);
            if (meant.size() == 1 && !longName.isEmpty())
                m_longNames[meant.front()] = longName;
        }
        m_scanner.skipStatement();
    }

    bool isJ1939(std::size_t message) const
    {
        if (!(m_messages[message].id & extendedFlag))
            return false;
        if (const QByteArray own = m_formats.value(message); !own.isEmpty())
            return own.startsWith("J1939");
        return m_usualFormat.startsWith("J1939") || m_protocol.value_or("").toUpper().contains("J1939");
    }

    Scanner m_scanner;
    QString m_path;
    QStringDecoder &m_decoder;
    Database m_messages;
    QMultiHash<quint64, std::size_t> m_byId;
    bool m_isParking = false;
    QHash<QString, Table> m_sharedTables;
    QByteArrayList m_frameFormats{"StandardCAN", "ExtendedCAN", "reserved", "J1939PG"};
    QByteArray m_usualFormat;
    QHash<std::size_t, QByteArray> m_formats;
    std::optional<QByteArray> m_protocol;
    /// Vector's tools cut names to 32 letters, which the other statements go on using. A message has the signal -1.
    std::map<std::pair<std::size_t, int>, QString> m_longNames;
};

} // namespace

Database parseDatabase(QByteArray content, const QString &path, const QString &encoding)
{
    QStringDecoder decoder(encoding.isEmpty() ? "UTF-8" : qPrintable(encoding), QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        throw Error("%1: the encoding \"%2\" is not known", path, encoding);
    if (content.startsWith("\xEF\xBB\xBF"))
        content.remove(0, 3);
    return DatabaseParser(content, path, decoder).parse();
}

} // namespace pinwatch::can
