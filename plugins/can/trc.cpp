// PEAK's traces. Version 2 names its columns by letters, and the versions before it are described here in the same way.

#include "can/logs.h"
#include "can/text_log.h"
#include "core/text.h"

#include <QRegularExpression>

namespace pinwatch::can {
namespace {

class TrcLog : public TextLog {
public:
    using TextLog::TextLog;

    std::optional<double> dateOfZero() const override { return m_dateOfZero; }

private:
    /// What the columns of a line have said so far.
    struct Event {
        bool hasTime = false;
        bool isFreeText = false;
        bool isFlexible = false;
        bool hasExactLength = false;
        quint32 length = 0;
    };

    bool parse(Words words, Frame &frame) override
    {
        const std::string_view first = words.peek();
        if (first.starts_with(";$"))
            readKeyword(QString::fromUtf8(words.rest()).trimmed());
        if (first.empty() || first.starts_with(';'))
            return false;
        frame.bus = 1;
        Event event;
        for (const char column : m_columns) {
            // Other events fill the later columns in their own ways.
            if (frame.kind != Frame::Kind::Data && event.hasTime &&
                (column != 'B' || frame.kind == Frame::Kind::NoFrame))
                break;
            if (column == 'D')
                readData(words, event, frame);
            else
                readColumn(column, words.next(), event, frame);
        }
        constexpr std::size_t usualBlanks = 2;
        if (words.rest().size() > usualBlanks && !event.isFreeText) [[unlikely]]
            requireNoEventIn(words);
        return true;
    }

    /// An event begins with a number such as 12) or has a time such as 1.5.
    void requireNoEventIn(Words words) const
    {
        for (std::string_view word = words.next(); !word.empty() && word[0] != ';'; word = words.next()) {
            if (digitValue(word[0]) <= 9 && word.find_first_of(".,)") != std::string_view::npos)
                refuseSecondEvent();
        }
    }

    void readKeyword(const QString &line)
    {
        static const QHash<QString, std::string> columnsByVersion{{"1.0", "NOILD"},   {"1.1", "NOTILD"},
                                                                  {"1.2", "NOBTILD"}, {"1.3", "NOBTIRLD"},
                                                                  {"2.0", "NOTIdlD"}, {"2.1", "NOTBIdRLD"}};
        const QString key = line.section('=', 0, 0).trimmed();
        QString value = line.section('=', 1).trimmed();
        if (key == u";$FILEVERSION") {
            if (!columnsByVersion.contains(value))
                fail(fill("TRC version %1 is not supported, only 1.0 to 2.1 are", shortened(value, 20)));
            m_columns = columnsByVersion[value];
        } else if (key == u";$COLUMNS") {
            static const QRegularExpression usable(R"(\A(?=.*O)(?=.*I)(?=.*[lL])[NOTBIdRlL]+D\z)");
            if (!value.remove(',').remove(' ').contains(usable))
                fail(fill("the columns \"%1\" are not supported", shortened(value, 40)));
            m_columns = value.toStdString();
        } else if (const double days = value.toDouble(); key == u";$STARTTIME" && days > 0 && days < 1e6) {
            constexpr double daysBefore1970 = 25569;
            m_dateOfZero = std::round((days - daysBefore1970) * 86'400'000) / 1000;
        }
    }

    void readColumn(char column, std::string_view word, Event &event, Frame &frame)
    {
        switch (column) {
        case 'O':
            frame.time = timeOf(word);
            event.hasTime = true;
            break;
        case 'T': readType(word, event, frame); break;
        case 'B': frame.bus = word == "-" ? 1 : quint16(numberOf(word, 10, 0xFFFF, "the number of a bus")); break;
        case 'I': {
            // Version 1.0 marks a change of the bus's state by this id.
            const quint32 number = numberOf(word, 16, ~0U, "an id");
            if (number == ~0U)
                frame.kind = Frame::Kind::NoFrame;
            frame.id = idOf(number, word.size() > 4);
            break;
        }
        case 'l':
        case 'L':
            if (!event.hasExactLength)
                event.length = numberOf(word, 10, longestMessage, "a length");
            event.hasExactLength |= column == 'l';
            break;
        default: break;
        }
    }

    double timeOf(std::string_view milliseconds) const
    {
        const std::optional<qint64> time = fixedPointIn(milliseconds, 6);
        if (!time)
            refuse(milliseconds, "a time");
        return secondsOf(*time);
    }

    void readType(std::string_view type, Event &event, Frame &frame) const
    {
        if (type == "DT" || type == "Rx" || type == "Tx")
            return;
        if (type == "FD" || type == "FB" || type == "FE" || type == "BI")
            event.isFlexible = true;
        else if (type == "RR")
            frame.kind = Frame::Kind::Remote;
        else if (type == "ER" || type == "Error")
            frame.kind = Frame::Kind::Error;
        else if (type == "ST" || type == "EC" || type == "EV" || type == "Warng")
            frame.kind = Frame::Kind::NoFrame;
        else
            refuse(type, "a type of event such as DT");
        event.isFreeText = type == "EV";
    }

    void readData(Words &words, const Event &event, Frame &frame)
    {
        if (const std::string_view first = words.peek(); first == "RTR" || first == "ERROR") {
            frame.kind = first == "RTR" ? Frame::Kind::Remote : Frame::Kind::Error;
            return;
        }
        std::size_t length = event.length;
        // 0 may be the beginning of 08.
        if (length == 0 && endsAfter(words))
            warnOfOpenEnd();
        if (!event.hasExactLength && length > 8 && length <= 15) {
            // Only a J1939 message that the tool has put together has more than 8 bytes without being CAN FD.
            Words beyond = words;
            for (int count = 0; count < 8; ++count)
                beyond.next();
            length = event.isFlexible ? lengthOfCode(event.length) : beyond.next().empty() ? 8 : length;
        }
        frame.data = bytesOf(words, length, 16);
    }

    std::string m_columns = "NOILD";
    std::optional<double> m_dateOfZero;
};

} // namespace

bool isTrc(const QString &head)
{
    static const QRegularExpression signs(
        R"(\A\x{feff}?(;\$FILEVERSION=|(\s*+;.*\n)*+\s*\d+\) +[\d.]+ +[0-9A-F]{4,8} +\d\s))");
    return head.contains(signs);
}

std::unique_ptr<FrameSource> openTrc(const QString &path, const Checkpoint &checkpoint)
{
    return std::make_unique<TrcLog>(path, checkpoint);
}

} // namespace pinwatch::can
