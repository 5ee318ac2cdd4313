#include "mdf/conversion.h"

#include "mdf/lookup.h"

#include <QScopedValueRollback>
#include <QSet>

namespace pinwatch::mdf {
namespace {

constexpr int deepestNesting = 16;

enum class RuleType : quint8 {
    Identity,
    Linear,
    Rational,
    Algebraic,
    InterpolatedTable,
    NearestTable,
    RangeTable,
    ValueToText,
    RangeToText,
    TextToValue,
    TextToText,
    BitfieldToText,
};

} // namespace

ValueTable Conversion::valueTable() const
{
    TableTexts texts;
    QSet<const Conversion *> seen;
    for (QList<const Conversion *> waiting{this}; !waiting.isEmpty();) {
        const Conversion *each = waiting.takeFirst();
        if (seen.contains(each))
            continue;
        seen.insert(each);
        if (each->ownTexts)
            (texts ? *texts : texts.emplace()) += *each->ownTexts;
        for (const SharedConversion &next : each->called)
            waiting.append(next.get());
    }
    if (texts)
        texts->removeDuplicates();
    NamedNumbers names;
    // A conversion that it calls might make the same number of another raw value.
    for (const double key : called.empty() ? keys : std::vector<double>()) {
        if (const Value name = (*this)(key); name.isText() && std::isfinite(key))
            names.insert(key, name.text());
    }
    return {texts, names};
}

bool Conversion::offerText(const QString &text, bool keepsNumbers)
{
    if (!ownTexts)
        ownTexts.emplace();
    if (!keepsNumbers)
        ownTexts->append(text);
    return !keepsNumbers;
}

/// One CC block while it is read.
class Conversions::Rule {
public:
    Rule(Conversions &others, Block block) : m_others(others), m_file(others.m_file), m_block(std::move(block))
    {
        Fields fields(m_file, m_block);
        m_type = RuleType(fields.next<quint8>());
        fields.skip(3);
        m_referenceCount = fields.next<quint16>();
        m_values.resize(fields.next<quint16>());
        fields.skip(16);
        for (double &value : m_values)
            value = fields.next<double>();
        require(m_block.links.size() >= firstReference + m_referenceCount);
    }

    Conversion conversion()
    {
        using enum Conversion::Input;
        const bool takesText = m_type == RuleType::TextToValue || m_type == RuleType::TextToText;
        m_made.input = m_type == RuleType::Identity ? Any : takesText ? Text : Number;
        m_made.convert = function();
        m_made.unit = m_file.text(m_block, m_block.links[1]);
        return std::move(m_made);
    }

    static constexpr std::size_t firstReference = 4;

private:
    Convert function()
    {
        switch (m_type) {
        case RuleType::Identity: return {};
        case RuleType::Linear: return linear();
        case RuleType::Rational: return rational();
        case RuleType::Algebraic: require(m_referenceCount >= 1); return formulaConversion(text(0));
        case RuleType::InterpolatedTable:
        case RuleType::NearestTable: return table();
        case RuleType::RangeTable: return rangeTable();
        case RuleType::ValueToText: return textTable(1);
        case RuleType::RangeToText: return textTable(2);
        case RuleType::TextToValue:
        case RuleType::TextToText: return tableByText();
        case RuleType::BitfieldToText:
            if (m_others.m_keepsNumbers)
                return {};
            throw Unsupported("a bitfield-to-text conversion");
        }
        throw Unsupported("a conversion of type %1", int(m_type));
    }

    void require(bool countsFit) const
    {
        if (!countsFit) {
            m_file.fail(m_block.offset, fill("a conversion of type %1 cannot have %2 values and %3 references",
                                             int(m_type), m_values.size(), m_referenceCount));
        }
    }

    Offset reference(std::size_t index) const { return m_block.links[firstReference + index]; }
    QString text(std::size_t index) const { return m_file.text(m_block, reference(index)); }

    Convert linear() const
    {
        require(m_values.size() >= 2);
        return linearConversion(m_values);
    }

    Convert rational() const
    {
        require(m_values.size() >= 6);
        return rationalConversion(m_values);
    }

    Convert table() const
    {
        require(!m_values.empty() && m_values.size() % 2 == 0);
        return tableConversion(m_values, m_type == RuleType::InterpolatedTable);
    }

    Convert rangeTable() const
    {
        require(m_values.size() % 3 == 1);
        std::vector<Range> ranges;
        for (std::size_t index = 0; index + 1 < m_values.size(); index += 3)
            ranges.push_back({m_values[index], m_values[index + 1], constant(m_values[index + 2])});
        return lookUpInRanges(std::move(ranges), constant(m_values.back()));
    }

    /// A text, or a nested conversion. Where the file has neither, the raw value says more than an empty text would.
    Convert textOrScale(std::size_t index)
    {
        const Convert unchanged = [](const Value &raw) { return raw; };
        if (reference(index) == 0)
            return unchanged;
        if (m_file.block(m_block, reference(index), "TX MD CC").type != "CC") {
            const QString name = m_others.m_keepsNumbers ? QString() : text(index);
            return m_made.offerText(name, m_others.m_keepsNumbers) ? constant(name) : unchanged;
        }
        const SharedConversion nested = m_others.at(m_block, reference(index));
        if (nested->input == Conversion::Input::Text)
            throw Unsupported("a conversion of text within one of numbers");
        // Conversions that are known already add to the depth without being read again.
        m_made.nesting = std::max(m_made.nesting, nested->nesting + 1);
        if (m_made.nesting > deepestNesting)
            m_file.fail(m_block.offset, "conversions are nested too deeply");
        m_made.called.push_back(nested);
        return [nested](const Value &raw) { return (*nested)(raw); };
    }

    Convert textTable(std::size_t valuesPerEntry)
    {
        const std::size_t entries = m_values.size() / valuesPerEntry;
        require(m_values.size() % valuesPerEntry == 0 && m_referenceCount == entries + 1);
        std::vector<Range> ranges;
        for (std::size_t entry = 0; entry < entries; ++entry) {
            const std::size_t first = entry * valuesPerEntry;
            ranges.push_back({m_values[first], m_values[first + valuesPerEntry - 1], textOrScale(entry)});
        }
        if (valuesPerEntry == 1)
            m_made.keys = m_values;
        return lookUpInRanges(std::move(ranges), textOrScale(entries));
    }

    /// Nil in the table stands for the text itself.
    Convert tableByText()
    {
        const bool givesText = m_type == RuleType::TextToText;
        require(givesText ? m_referenceCount % 2 == 1 : m_values.size() == m_referenceCount + 1);
        const auto textOrNil = [&](std::size_t index) { return reference(index) ? Value(text(index)) : Value(); };
        QHash<QString, Value> results;
        const std::size_t step = givesText ? 2 : 1;
        for (std::size_t key = 0; key + step <= m_referenceCount; key += step) {
            if (const QString name = text(key); !results.contains(name))
                results.insert(name, givesText ? textOrNil(key + 1) : Value(m_values[key]));
        }
        const Value otherwise = givesText ? textOrNil(m_referenceCount - 1) : Value(m_values.back());
        if (otherwise.isText() && std::ranges::all_of(results, &Value::isText)) {
            m_made.ownTexts = QStringList{otherwise.text()};
            for (const Value &result : std::as_const(results))
                m_made.ownTexts->append(result.text());
            m_made.ownTexts->sort();
        }
        return [results, otherwise](const Value &raw) {
            const Value result = results.value(raw.text(), otherwise);
            return result.isNil() ? raw : result;
        };
    }

    Conversions &m_others;
    File &m_file;
    Block m_block;
    RuleType m_type;
    std::size_t m_referenceCount = 0;
    std::vector<double> m_values;
    Conversion m_made;
};

SharedConversion Conversions::at(const Block &from, Offset link)
{
    if (SharedConversion known = m_known.value(link))
        return known;
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    if (m_depth > deepestNesting)
        m_file.fail(link, "conversions are nested in a circle or too deeply");
    Rule rule(*this, m_file.block(from, link, "CC", Rule::firstReference));
    auto conversion = std::make_shared<const Conversion>(rule.conversion());
    m_known.insert(link, conversion);
    return conversion;
}

} // namespace pinwatch::mdf
