#include "core/error.h"
#include "core/json.h"
#include "core/value_text.h"

#include <QSet>
#include <QStringDecoder>

// RapidJSON 1.1 adds to a null pointer to learn that its empty stack is too small.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

namespace pinwatch {
namespace {

/// QJsonDocument would sort the keys, round big integers, and keep the last of two equal keys without a word.
class JsonReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonReader> {
public:
    JsonReader(QByteArray bytes, const Checkpoint &checkpoint) : m_bytes(std::move(bytes)), m_checkpoint(checkpoint) {}

    Value readAll()
    {
        // JSON has no NaN and no infinities, but Python writes them so.
        constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag;
        if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(m_stream, *this); result.IsError())
            explain(result.Code(), result.Offset());
        // RapidJSON takes a zero byte for the end.
        if (qsizetype(m_stream.Tell()) < m_bytes.size())
            explain(rapidjson::kParseErrorDocumentRootNotSingular, m_stream.Tell());
        return m_open.front().items.front();
    }

    bool Null() { return add({}); }
    bool Bool(bool truth) { return add(truth); }
    bool String(const char *text, unsigned size, bool) { return add(decoded({text, size})); }
    bool StartArray() { return open(); }
    bool StartObject() { return open(); }
    bool EndArray(unsigned) { return close(std::move(m_open.back().items)); }
    bool EndObject(unsigned) { return close(std::move(m_open.back().entries)); }

    bool RawNumber(const char *text, unsigned size, bool)
    {
        static const Dictionary words{{"NaN", NAN}, {"Infinity", HUGE_VAL}, {"-Infinity", -HUGE_VAL}};
        const QString word = QString::fromLatin1(text, size);
        return word.back().isDigit() ? add(*parseNumber(word)) : words.contains(word) && add(words[word]);
    }

    bool Key(const char *text, unsigned size, bool)
    {
        Level &level = m_open.back();
        level.key = decoded({text, size});
        if (level.keys.contains(level.key))
            refuse(m_stream.Tell(), fill("the key %1 is repeated", briefText(level.key)));
        level.keys.insert(level.key);
        return true;
    }

private:
    /// An array, or with keys an object, that is being read.
    struct Level {
        Array items;
        Dictionary entries;
        QSet<QString> keys;
        QString key;
    };

    /// QString::fromUtf8 would drop a U+FEFF at the start.
    static QString decoded(QByteArrayView bytes)
    {
        return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(bytes);
    }

    bool open()
    {
        constexpr int deepest = 200;
        if (m_open.size() > deepest + 1)
            refuse(m_stream.Tell() - 1, fill("it is nested more than %1 deep", deepest));
        m_open.emplace_back();
        return true;
    }

    bool close(const Value &value)
    {
        m_open.pop_back();
        return add(value);
    }

    bool add(const Value &value)
    {
        if (++m_values % 4096 == 0 && m_checkpoint)
            m_checkpoint();
        Level &level = m_open.back();
        level.keys.isEmpty() ? level.items.push_back(value) : level.entries.append(level.key, value);
        return true;
    }

    [[noreturn]] void refuse(qsizetype offset, const QString &cause) const
    {
        const QString before = decoded(m_bytes.left(offset));
        throw Error("not valid JSON at line %1, column %2: %3", before.count('\n') + 1,
                    before.size() - before.lastIndexOf('\n'), cause);
    }

    [[noreturn]] void explain(rapidjson::ParseErrorCode code, qsizetype offset) const
    {
        using namespace rapidjson;
        if (code == kParseErrorStringMissQuotationMark || code == kParseErrorStringInvalidEncoding ||
            (code == kParseErrorStringEscapeInvalid && m_bytes.mid(offset, 1) != "\\"))
            refuse(offset, "a text has no closing quote, or holds a control character");
        if (code >= kParseErrorStringUnicodeEscapeInvalidHex && code <= kParseErrorStringEscapeInvalid)
            refuse(offset + 1, "the escape is unknown");
        if (code == kParseErrorObjectMissName || code == kParseErrorObjectMissColon)
            refuse(offset, code == kParseErrorObjectMissName ? "\" is expected" : ": is expected");
        if (code == kParseErrorNumberTooBig)
            refuse(offset, "the number is too large");
        // RapidJSON stops inside a bad word, or behind the part of it that is good.
        const std::string_view text(m_bytes.constData(), m_bytes.size());
        const qsizetype start = offset == 0 ? 0 : qsizetype(text.find_last_of(" \t\r\n,:[]{}\"", offset - 1) + 1);
        const qsizetype end = std::min(text.find_first_of(" \t\r\n,]}", offset), text.size());
        const bool isBetweenValues = start == offset || end == offset;
        if (isBetweenValues && code == kParseErrorDocumentRootNotSingular)
            refuse(offset, "there is more after the value");
        if (isBetweenValues &&
            (code == kParseErrorArrayMissCommaOrSquareBracket || code == kParseErrorObjectMissCommaOrCurlyBracket))
            refuse(offset, ", is expected");
        const QString word = decoded(m_bytes.mid(start, end - start));
        refuse(start, word.isEmpty() ? QString("a value is expected") : briefText(word) + " is no value");
    }

    QByteArray m_bytes;
    rapidjson::MemoryStream m_stream{m_bytes.constData(), std::size_t(m_bytes.size())};
    const Checkpoint &m_checkpoint;
    std::vector<Level> m_open{1}; ///< The first holds the whole value
    qint64 m_values = 0;
};

} // namespace

Value fromJson(const QByteArray &utf8, const Checkpoint &checkpoint)
{
    return JsonReader(utf8, checkpoint).readAll();
}

} // namespace pinwatch
