#include "mdf/version3_conversion.h"

#include "mdf/lookup.h"

namespace pinwatch::mdf {
namespace {

class OldRule {
public:
    OldRule(OldFile &file, Offset channel, Offset link, bool keepsNumbers)
        : m_file(file), m_channel(channel), m_block(file.block(channel, link, "CC", parametersAt)),
          m_count(m_block.at<quint16>(44)), m_keepsNumbers(keepsNumbers)
    {}

    Conversion conversion()
    {
        m_made.unit = m_file.text(m_block, 22, 20);
        m_made.convert = function(m_block.at<quint16>(42));
        return std::move(m_made);
    }

private:
    static constexpr qsizetype parametersAt = 46;

    Convert function(quint16 type)
    {
        switch (type) {
        case 0: return linearConversion(numbers(2));
        case 1:
        case 2: return tableConversion(numbers(2 * std::max<qsizetype>(m_count, 1)), type == 1);
        case 6: return polynomial(numbers(6));
        case 7: throw Unsupported("an exponential conversion");
        case 8: throw Unsupported("a logarithmic conversion");
        case 9: return rationalConversion(numbers(6));
        case 10: return formulaConversion(m_file.text(m_block, parametersAt, -1));
        case 11: return textTable();
        case 12: return rangeTable();
        case 132:
        case 133: throw Unsupported("a date or time of seven or six bytes");
        case 65535: return {};
        default: throw Unsupported("a conversion of type %1", type);
        }
    }

    void need(qsizetype bytes) { m_block = m_file.block(m_channel, m_block.offset, "CC", parametersAt + bytes); }
    double numberAt(qsizetype position) const { return m_block.at<double>(parametersAt + position); }

    std::vector<double> numbers(qsizetype count)
    {
        need(8 * count);
        std::vector<double> found;
        for (qsizetype index = 0; index < count; ++index)
            found.push_back(numberAt(8 * index));
        return found;
    }

    static Convert polynomial(const std::vector<double> &p)
    {
        // Programs differ in whether they always subtract it, or only to undo a two's complement.
        if (p[5] != 0)
            throw Unsupported("a polynomial conversion with a sixth parameter");
        return [p](const Value &raw) {
            const double x = raw.toDouble() - p[4];
            return Value((p[1] - p[3] * x) / (p[2] * x - p[0]));
        };
    }

    static Value unchanged(const Value &raw) { return raw; }

    Convert textTable()
    {
        constexpr qsizetype entrySize = 40;
        m_made.ownTexts.emplace();
        if (m_keepsNumbers)
            return {};
        need(entrySize * m_count);
        std::vector<Range> ranges;
        for (qsizetype at = 0; at < entrySize * m_count; at += entrySize) {
            m_made.ownTexts->append(m_file.text(m_block, parametersAt + at + 8, 32));
            m_made.keys.push_back(numberAt(at));
            ranges.push_back({numberAt(at), numberAt(at), constant(m_made.ownTexts->last())});
        }
        return lookUpInRanges(std::move(ranges), unchanged);
    }

    /// A scale among the texts is a formula of {X}, as a rule in quotes after the name of its kind.
    Convert textOrFormula(qsizetype position)
    {
        const QString text = m_file.linkedText(m_block, parametersAt + position);
        const QStringList formulas = text.split('"').filter("{X}");
        if (formulas.isEmpty())
            return !text.isEmpty() && m_made.offerText(text, m_keepsNumbers) ? constant(text) : Convert(unchanged);
        const Convert formula = formulaConversion(QString(formulas.last()).replace("{X}", "X"));
        return formula ? formula : Convert(unchanged);
    }

    /// The first entry is the default.
    Convert rangeTable()
    {
        constexpr qsizetype entrySize = 20;
        need(entrySize * m_count);
        std::vector<Range> ranges;
        for (qsizetype at = entrySize; at < entrySize * m_count; at += entrySize)
            ranges.push_back({numberAt(at), numberAt(at + 8), textOrFormula(at + 16)});
        return lookUpInRanges(std::move(ranges), m_count > 0 ? textOrFormula(16) : Convert(unchanged));
    }

    OldFile &m_file;
    Offset m_channel;
    OldBlock m_block;
    qsizetype m_count;
    bool m_keepsNumbers;
    Conversion m_made{.input = Conversion::Input::Number};
};

} // namespace

Conversion readOldConversion(OldFile &file, Offset channel, Offset link, bool keepsNumbers)
{
    return OldRule(file, channel, link, keepsNumbers).conversion();
}

} // namespace pinwatch::mdf
