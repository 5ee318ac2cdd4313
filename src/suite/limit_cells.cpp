#include "suite/limit_cells.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "suite/value_yaml.h"
#include "suite/yaml/node.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

struct MarkInCell {
    QChar mark;            ///< Null if the cell is no number with one mark
    bool mayGroup = false; ///< As in 1,250, which may also be over a thousand
    qsizetype position = 0;
};

MarkInCell markIn(const QString &cell)
{
    static const QRegularExpression form(R"(^[-+\x{2212}]?(\d*)([.,])(\d++)(?![.,]))");
    const QRegularExpressionMatch match = form.match(cell);
    if (!match.hasMatch())
        return {};
    const QStringView whole = match.capturedView(1);
    const bool hasExponent = cell.mid(match.capturedEnd()).startsWith('e', Qt::CaseInsensitive);
    return {match.capturedView(2).front(),
            !whole.isEmpty() && whole.size() <= 3 && whole.front() != '0' && match.capturedLength(3) == 3 &&
                !hasExponent,
            match.capturedStart(2)};
}

bool isPlainText(const Value &value)
{
    return value.isText() && !quantityIn(value);
}

/// A spreadsheet writes TRUE.
Value flagOrText(const QString &cell)
{
    const Value flag = yaml::plainScalar(cell.toLower());
    return flag.isBoolean() ? flag : Value(cell);
}

} // namespace

QString limitColumnOf(const QString &probeType, const QString &key)
{
    static const QHash<QString, QString> oneSided{
        {"greater", "min"}, {"greater-or-equal", "min"}, {"less", "max"}, {"less-or-equal", "max"}};
    return key == "limit" ? oneSided.value(probeType, key) : key;
}

bool isShareKey(const ProbeSite &probe, const Parameter &key)
{
    return key.name == "tolerance" || (key.name == "limit" && probe.settings["relative"].isTrue());
}

LimitCells::LimitCells(const TextTable &table, const QList<qsizetype> &columns) : m_separator(table.separator)
{
    for (const TextTable::Row &row : table.rows) {
        for (const qsizetype column : columns) {
            const MarkInCell found = markIn(row.at(column));
            m_showsComma = m_showsComma || (found.mark == ',' && !found.mayGroup);
            m_showsPoint = m_showsPoint || (found.mark == '.' && !found.mayGroup);
        }
    }
}

QString LimitCells::withPoint(const QString &cell) const
{
    const MarkInCell found = markIn(cell);
    const bool isComma = found.mark == ',';
    const bool isDecimal = isComma ? !m_showsPoint && (m_showsComma || m_separator == ';')
                                   : !m_showsComma && (m_showsPoint || m_separator != ';');
    if (found.mayGroup && !isDecimal)
        throw Error(Tr::tr("%1 may be a fraction or over a thousand; write it without a mark for thousands, or with "
                           "another number of decimals"),
                    cell);
    QString text = cell;
    if (isComma)
        text[found.position] = '.';
    return text.replace(QChar(0x2212), '-');
}

std::optional<Value> LimitCells::numberIn(const QString &cell) const
{
    try {
        return parseNumber(withPoint(cell));
    } catch (const Error &) {
        return std::nullopt;
    }
}

Value LimitCells::limitIn(const QString &cell, const ProbeSite &probe, const Parameter &key) const
{
    const QString text = withPoint(cell);
    if (const Value number = yaml::plainScalar(text); number.isNumber())
        return number;
    const std::optional<Quantity> quantity = quantityIn(text);
    if (!quantity)
        throw Error(Tr::tr("\"%1\" must be a number, not \"%2\""), key.name, cell);
    if (quantity->unit == "%" && isShareKey(probe, key))
        return Conversion{.factor = 0.01}(quantity->number);
    if (quantity->unit != probe.settings["unit"].text() && !isKnownUnit(quantity->unit))
        throw Error(Tr::tr("\"%1\" must be a number, not \"%2\": %3 is no known unit"), key.name, cell, quantity->unit);
    return text;
}

Value LimitCells::settingIn(const QString &cell, const ProbeSite &probe, const Parameter &key) const
{
    static const QRegularExpression likeNumber(R"(^[-+\x{2212}]?[.,]?\d)");
    static const QRegularExpression leadingZero(R"(^0\d)");
    // What the suite has there says whether 1.10 is a number or a version.
    const Value &own = probe.settings[key.name];
    Value value = cell;
    if (key.type == Type::Number || key.type == Type::Integer || (key.type == Type::Ordered && !isPlainText(own))) {
        value = limitIn(cell, probe, key);
    } else if (key.type == Type::Boolean) {
        value = flagOrText(cell);
    } else if (key.type == Type::List || key.type == Type::Numbers || (key.type == Type::Any && cell.startsWith('['))) {
        value = asLiteral(parseYamlValue(cell));
    } else if (key.type == Type::Any && !isPlainText(own)) {
        const bool isNumber = own.isNumber() || (cell.contains(likeNumber) && !cell.contains(leadingZero) &&
                                                 (parseNumber(withPoint(cell)) || quantityIn(own)));
        value = isNumber ? limitIn(cell, probe, key) : flagOrText(cell);
    }
    if (const QString problem = settingProblem(key, Scope().resolve(value)); !problem.isEmpty())
        throw Error(problem);
    return value;
}

} // namespace pinwatch
