// Vector's text logs:
//   0.0071 1 1A0x Rx d 2 00 FF  Length = 0 BitCount = 0 ID = 416x
//   0.0082 CANFD 1 Rx 1A0 Name 1 0 2 2 00 FF ...

#include "can/logs.h"
#include "can/text_log.h"
#include "core/text.h"

#include <QRegularExpression>

#include <set>

namespace pinwatch::can {
namespace {

/// `word` is in lower case.
bool isSpelled(std::string_view text, std::string_view word)
{
    return std::ranges::equal(text, word, [](char found, char wanted) { return (found | 0x20) == wanted; });
}

/// A request to send is followed by the frame itself, and so is none.
bool isDirection(std::string_view word)
{
    return isSpelled(word, "rx") || isSpelled(word, "tx");
}

std::optional<quint32> plainIdIn(std::string_view word, unsigned base)
{
    const bool isExtended = word.ends_with('x') || word.ends_with('X');
    const std::optional<quint32> number = numberIn(word.substr(0, word.size() - isExtended), base);
    return number ? std::optional(idOf(*number, isExtended)) : std::nullopt;
}

/// Whether a time among the words is followed by what only a CAN frame has.
bool holdsFrame(Words words)
{
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
        if (word.find_first_of(".,") == std::string_view::npos || digitValue(word.back()) > 9)
            continue;
        Words after = words;
        const std::string_view bus = after.next();
        const std::string_view id = after.next();
        const bool hasDirection = isDirection(after.next());
        const std::string_view kind = after.next();
        const bool isClassic = hasDirection && (isSpelled(kind, "d") || isSpelled(kind, "r"));
        if (bus == "CANFD" || (numberIn(bus, 10) && (isClassic || isSpelled(id, "errorframe"))))
            return true;
    }
    return false;
}

/// A name such as EEC1 is a number in hex too, but none that a standard id can be.
bool canBeId(std::string_view word, std::optional<quint32> plain)
{
    return plain && (*plain <= highestStandardId || word.ends_with('x'));
}

class AscLog : public TextLog {
public:
    AscLog(const QString &path, const Database &database, const Checkpoint &checkpoint) : TextLog(path, checkpoint)
    {
        for (const Message &message : database) {
            const std::string name = message.name.toStdString();
            m_idsByName.emplace(name, message.id);
            m_knownIds.insert(message.id);
            m_hasNamesLikeIds |= canBeId(name, plainIdIn(name, 16));
        }
    }

private:
    bool parse(Words words, Frame &frame) override
    {
        const std::string_view first = words.next();
        const std::optional<qint64> stamp = fixedPointIn(first, 9);
        if (!stamp) {
            readHeading(first, words);
            return false;
        }
        if (__builtin_add_overflow(*stamp, m_isRelative ? m_time : 0, &m_time))
            fail("the time is too large");
        frame.time = secondsOf(m_time);
        if (!m_decimalMark) [[unlikely]]
            m_decimalMark = first.find(',') == std::string_view::npos ? '.' : ',';
        if (Words rest = words; readFrame(rest, frame))
            words = rest;
        else
            frame.kind = Frame::Kind::NoFrame;
        // What usually follows a frame has no decimal mark, which is quick to see.
        if (words.rest().find(m_decimalMark) != std::string_view::npos && holdsFrame(words)) [[unlikely]]
            refuseSecondEvent();
        return true;
    }

    bool awaitsEnd() const override { return m_isInBlock; }

    /// False for any other event.
    bool readFrame(Words &words, Frame &frame)
    {
        const std::string_view second = words.next();
        if (const std::optional<quint32> bus = numberIn(second, 10)) {
            frame.bus = quint16(*bus);
            return readClassic(words, frame);
        }
        if (second.empty())
            refuse(second, "an event");
        if (second == "CANXL")
            warnOnce("CAN XL frames are not supported, and are left out");
        if (second == "CANFD")
            return readFlexible(words, frame);
        words.next();
        if (isDirection(words.next()) && words.next() == "d")
            refuse(second, "the number of a bus");
        return false;
    }

    void readHeading(std::string_view first, Words words)
    {
        if (first.empty() || first.starts_with("//"))
            return;
        if (isSpelled(words.peek(), "triggerblock"))
            m_isInBlock = isSpelled(first, "begin");
        if (holdsFrame(words))
            refuseSecondEvent();
        if (isSpelled(first, "base")) {
            const std::string_view base = words.next();
            if (!isSpelled(base, "hex") && !isSpelled(base, "dec"))
                refuse(base, "hex or dec");
            m_base = isSpelled(base, "hex") ? 16 : 10;
            words.next();
            m_isRelative = isSpelled(words.next(), "relative");
            return;
        }
        const auto begins = [&](std::string_view word) { return isSpelled(first, word); };
        constexpr std::array<std::string_view, 6> headings{"date", "internal", "no", "begin", "end", "start"};
        if (std::ranges::any_of(headings, begins))
            return;
        for (std::string_view word = first; !word.empty(); word = words.next()) {
            if (isDirection(word))
                refuse(first, "a time");
        }
        warnOnce("a line without a time is left out");
    }

    bool readClassic(Words &words, Frame &frame)
    {
        const std::string_view id = words.next();
        if (isSpelled(id, "errorframe")) {
            frame.kind = Frame::Kind::Error;
            return true;
        }
        const std::string_view direction = words.next();
        if (!isDirection(direction)) {
            if (id.empty() || (plainIdIn(id, m_base) && !isSpelled(direction, "txrq") && direction.size() <= 2))
                refuse(direction, "Rx or Tx");
            return false;
        }
        const std::string_view kind = words.next();
        if (isSpelled(kind, "r")) {
            frame.kind = Frame::Kind::Remote;
            return true;
        }
        if (!isSpelled(kind, "d"))
            refuse(kind, "d or r");
        const std::string_view code = words.next();
        const quint32 length = numberOf(code, code.size() == 1 ? 16 : 10, 15, "a length code");
        frame.data = bytesOf(words, std::min(length, 8U), m_base);
        frame.id = idMeant(id, words.rest());
        return true;
    }

    bool readFlexible(Words &words, Frame &frame)
    {
        frame.bus = quint16(numberOf(words.next(), 10, 0xFFFF, "the number of a bus"));
        const std::string_view direction = words.next();
        if (isSpelled(direction, "txrq"))
            return false;
        if (!isDirection(direction))
            refuse(direction, "Rx or Tx");
        const std::string_view id = words.next();
        if (isSpelled(id, "errorframe")) {
            frame.kind = Frame::Kind::Error;
            return true;
        }
        std::string_view rateSwitch = words.next();
        const bool hasName = rateSwitch != "0" && rateSwitch != "1";
        if (hasName)
            rateSwitch = words.next();
        numberOf(rateSwitch, 10, 1, "the BRS flag");
        numberOf(words.next(), 10, 1, "the ESI flag");
        const quint32 code = numberOf(words.next(), 16, 0x15, "a length code");
        const quint32 length = numberOf(words.next(), 10, 64, "a length");
        frame.data = bytesOf(words, length, m_base);
        const std::optional<quint32> stated = hasName ? plainIdIn(id, m_base) : std::nullopt;
        frame.id = stated ? *stated : idMeant(id, {});
        if (length == 0 && (code > 0 || hasRemoteFlag(words)))
            frame.kind = Frame::Kind::Remote;
        return true;
    }

    /// The flags follow the frame's duration and its number of bits.
    static bool hasRemoteFlag(Words words)
    {
        constexpr quint32 remoteFlag = 0x10;
        words.next();
        words.next();
        return numberIn(words.next(), 16).value_or(0) & remoteFlag;
    }

    quint32 idMeant(std::string_view word, std::string_view trailer)
    {
        const std::optional<quint32> plain = plainIdIn(word, m_base);
        if (word.empty() || digitValue(word[0]) <= 9) {
            if (!plain)
                refuse(word, "an id");
            return *plain;
        }
        constexpr std::string_view label = " ID = ";
        if (const std::size_t place = trailer.find(label); place != std::string_view::npos) {
            if (const auto stated = plainIdIn(Words(trailer.substr(place + label.size())).next(), 10))
                return *stated;
        }
        if (canBeId(word, plain))
            return m_hasNamesLikeIds ? idOrNamed(word, *plain) : *plain;
        const auto named = m_idsByName.find(word);
        return named == m_idsByName.end() ? plain.value_or(unknownId) : named->second;
    }

    /// DA may be a number or a name, and the line does not tell which.
    quint32 idOrNamed(std::string_view word, quint32 plain)
    {
        const auto named = m_idsByName.find(word);
        if (named == m_idsByName.end() || named->second == plain)
            return plain;
        const bool isId = m_knownIds.contains(plain);
        if (m_doubtedIds.insert(plain).second) {
            warnOnce(fill("\"%1\" may be an id or the name of a message, and was taken as the %2",
                          QString::fromStdString(named->first), QString(isId ? "id" : "name")));
        }
        return isId ? plain : named->second;
    }

    std::map<std::string, quint32, std::less<>> m_idsByName;
    std::set<quint32> m_knownIds;
    std::set<quint32> m_doubtedIds;
    bool m_hasNamesLikeIds = false;
    char m_decimalMark = 0;
    bool m_isInBlock = false;
    unsigned m_base = 16;
    bool m_isRelative = false;
    qint64 m_time = 0;
};

} // namespace

bool isAsc(const QString &head)
{
    static const QRegularExpression signs(R"(^\x{feff}?[ \t]*(base +(hex|dec)\s+(timestamps|$)|Begin +Triggerblock\b)"
                                          R"(|\d+\.\d+ +\d+ +[0-9A-F]+x? +[RT]x +d +\d ))",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    return head.contains(signs);
}

std::unique_ptr<FrameSource> openAsc(const QString &path, const Database &database, const Checkpoint &checkpoint)
{
    return std::make_unique<AscLog>(path, database, checkpoint);
}

} // namespace pinwatch::can
