// (1700000000.123456) can0 1A0#00FF

#include "can/logs.h"
#include "can/text_log.h"

#include <QRegularExpression>

namespace pinwatch::can {
namespace {

class CandumpLog : public TextLog {
public:
    using TextLog::TextLog;

    QString busName(quint16 bus) const override { return QString::fromStdString(m_buses.at(bus)); }

    std::optional<double> dateOfZero() const override
    {
        return m_zero.value_or(0) == 0 ? std::nullopt : std::optional(secondsOf(*m_zero));
    }

private:
    bool parse(Words words, Frame &frame) override
    {
        const std::string_view stamp = words.next();
        if (stamp.empty() || stamp.starts_with('#'))
            return false;
        if (stamp == "DROPCOUNT:") {
            warnOnce("candump has dropped frames");
            return false;
        }
        frame.time = timeOf(stamp);
        frame.bus = busOf(words.next());
        const std::string_view text = words.next();
        const std::size_t mark = text.find('#');
        if (mark != 3 && mark != 8)
            refuse(text, "a CAN or CAN FD frame such as 123#00FF");
        constexpr quint32 errorFlag = 1U << 29;
        const quint32 number = numberOf(text.substr(0, mark), 16, mark == 3 ? highestStandardId : ~0U, "an id");
        frame.id = idOf(number, mark == 8);
        std::string_view digits = text.substr(mark + 1);
        if (number & errorFlag) {
            frame.kind = Frame::Kind::Error;
        } else if (digits.starts_with('R') || digits.starts_with('r')) {
            frame.kind = Frame::Kind::Remote;
        } else {
            if (digits.starts_with('#')) {
                numberOf(digits.substr(1, 1), 16, 15, "the digit of the CAN FD flags");
                digits.remove_prefix(2);
            }
            // After an underscore comes the length code of a classic frame, if that is over 8.
            frame.data = packedBytesOf(digits.substr(0, digits.find('_')));
        }
        constexpr std::size_t directionSize = 3;
        if (words.rest().size() > directionSize) [[unlikely]]
            requireNoFrameIn(words);
        // The line states no length, so only a frame that is full is surely whole.
        if (endsAfter(words) && frame.kind == Frame::Kind::Data) [[unlikely]] {
            if (frame.data.size() < (text.substr(mark).starts_with("##") ? 64 : 8))
                warnOfOpenEnd();
        }
        return true;
    }

    void requireNoFrameIn(Words words) const
    {
        for (std::string_view word = words.next(); !word.empty() && word[0] != '#'; word = words.next()) {
            if (word.find('#') != std::string_view::npos)
                refuseSecondEvent();
        }
    }

    /// Dates count from the first frame, as floats would blur their microseconds.
    double timeOf(std::string_view stamp)
    {
        constexpr qint64 earliestDate = 100'000'000'000'000'000;
        const bool isEnclosed = stamp.size() > 2 && stamp.starts_with('(') && stamp.ends_with(')');
        const auto time = isEnclosed ? fixedPointIn(stamp.substr(1, stamp.size() - 2), 9) : std::nullopt;
        if (!time)
            refuse(stamp, "a time in brackets");
        if (!m_zero)
            m_zero = *time >= earliestDate ? *time : 0;
        return secondsOf(*time - *m_zero);
    }

    quint16 busOf(std::string_view name)
    {
        constexpr std::size_t mostBuses = 256;
        const auto bus = std::size_t(std::ranges::find(m_buses, name) - m_buses.begin());
        if (bus == mostBuses)
            fail("more than 256 buses are not supported");
        if (bus == m_buses.size())
            m_buses.emplace_back(name);
        return quint16(bus);
    }

    Bytes packedBytesOf(std::string_view digits)
    {
        constexpr std::size_t mostDigits = 128;
        const std::span<quint8> bytes = dataBuffer();
        unsigned all = 0;
        for (std::size_t index = 0; index + 1 < std::min(digits.size(), mostDigits); index += 2) {
            all |= digitValue(digits[index]) | digitValue(digits[index + 1]);
            bytes[index / 2] = quint8(digitValue(digits[index]) << 4 | digitValue(digits[index + 1]));
        }
        if (all > 15 || digits.size() % 2 != 0 || digits.size() > mostDigits)
            refuse(digits, "a row of up to 64 bytes in hex");
        return bytes.first(digits.size() / 2);
    }

    std::vector<std::string> m_buses;
    std::optional<qint64> m_zero;
};

} // namespace

bool isCandump(const QString &head)
{
    static const QRegularExpression firstFrame(R"(\A\x{feff}?(\s*+#.*\n)*+\s*\(\d+[.,]\d+\)\s+\S+\s+[0-9A-Fa-f]+#)");
    return head.contains(firstFrame);
}

std::unique_ptr<FrameSource> openCandump(const QString &path, const Checkpoint &checkpoint)
{
    return std::make_unique<CandumpLog>(path, checkpoint);
}

} // namespace pinwatch::can
