#include "editor/code/completions.h"

#include "core/tr.h"
#include "smalltalk/formula.h"
#include "smalltalk/formula/tokens.h"

#include <span>

namespace pinwatch {
namespace {

using FormulaToken = smalltalk::formula::Token;

/// Those of the signals come first.
QStringList unitsToOffer(const smalltalk::Names &names)
{
    static const QStringList usual =
        QString("s ms µs min h Hz kHz rpm V mV kV A mA µA W kW Wh kWh Ah Ohm kOhm °C °F K bar mbar Pa kPa MPa psi m mm "
                "km m/s km/h mph m/s^2 N kN Nm kg l l/min deg rad rad/s %")
            .split(' ');
    QStringList units = names.units.values();
    units.sort();
    units += usual;
    units.removeAll(QString());
    units.removeDuplicates();
    return units;
}

/// A unit that would not be read as one token goes into backticks.
QString spelledUnit(const QString &unit)
{
    const QString code = "=1 " + unit;
    const std::vector<FormulaToken> tokens = smalltalk::formula::tokenize(code);
    return tokens.size() == 3 && tokens.back().kind == FormulaToken::Kind::Unit ? unit : '`' + unit + '`';
}

bool endsWithOperand(std::span<const FormulaToken> tokens, const QString &code)
{
    using enum FormulaToken::Kind;
    bool isAfterOperand = false;
    for (const FormulaToken &token : tokens) {
        const QStringView text = token.textIn(code);
        if (text == u"in")
            isAfterOperand = !isAfterOperand;
        else if (text != u"not")
            isAfterOperand =
                token.kind != Operator && token.kind != Open && token.kind != Comma && text != u"and" && text != u"or";
    }
    return isAfterOperand;
}

/// From the start of the name, or of any of its words.
bool beginsSomeWordOf(const QString &name, const QString &typed)
{
    return name.startsWith(typed, Qt::CaseInsensitive) || name.contains(' ' + typed, Qt::CaseInsensitive) ||
           name.contains('_' + typed, Qt::CaseInsensitive);
}

} // namespace

Completions formulaCompletionsAfter(const QString &before, const smalltalk::Names &names)
{
    using enum FormulaToken::Kind;
    std::vector<FormulaToken> tokens = smalltalk::formula::tokenize(before);
    const FormulaToken last = tokens.back();
    const bool isQuoted = last.unclosed && last.kind != Text;
    const bool isInWord = isQuoted || (last.end() == before.size() && !before.endsWith('`') &&
                                       (last.kind == Name || last.kind == Reserved || last.kind == Unit));
    if (last.unclosed && !isQuoted)
        return {};
    Completions found;
    if (isInWord) {
        found.typed = before.sliced(last.offset);
        tokens.pop_back();
    }
    const QString begun = found.typed.sliced(isQuoted ? 1 : 0);
    const auto offer = [&](const QString &word, const QString &help = {}) {
        if (!isQuoted && word.startsWith(begun, Qt::CaseInsensitive))
            found.choices.append({word, help});
    };
    if (endsWithOperand(tokens, before)) {
        for (const QString &unit : tokens.back().kind == Number ? unitsToOffer(names) : QStringList()) {
            if (unit.startsWith(begun, Qt::CaseInsensitive))
                found.choices.append({spelledUnit(unit), Tr::tr("Unit")});
        }
        for (const char *word : {"and", "or", "in"})
            offer(word);
        return found;
    }
    for (const QString &name : names.slots + names.constants.names()) {
        if (beginsSomeWordOf(name, begun))
            found.choices.append({smalltalk::spelledInFormula(name), names.units.value(name)});
    }
    for (const smalltalk::FormulaFunction &function : smalltalk::formulaFunctions()) {
        if (!function.isOfAnalysis() || names.prefixes.contains(function.name))
            offer(function.name + '(', function.signature() + ": " + function.help);
    }
    for (const char *word : {"not", "true", "false"})
        offer(word);
    return found;
}

} // namespace pinwatch
