#include "suite/limit_text.h"

#include "core/doubles.h"
#include "core/error.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "suite/graph.h"
#include "suite/probe_settings.h"
#include "suite/queries.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

struct Relation {
    QString type;
    QString parameter;
    QStringList signs; ///< The first is the one that is shown
};

/// A sign comes before those that it begins with.
const QList<Relation> &limitRelations()
{
    static const QList<Relation> relations{{"less-or-equal", "limit", {"≤", "<=", "=<", "at most", "max"}},
                                           {"greater-or-equal", "limit", {"≥", ">=", "=>", "at least", "min"}},
                                           {"not-equal", "value", {"≠", "!=", "<>"}},
                                           {"less", "limit", {"<"}},
                                           {"greater", "limit", {">"}},
                                           {"equal", "value", {"=", "=="}}};
    return relations;
}

struct TextRelation {
    QString words;
    QString type;
    QString syntax;
};

const QList<TextRelation> &textRelations()
{
    static const QList<TextRelation> relations{{"contains", "matches", "contains"},
                                               {"does not contain", "not-matches", "contains"},
                                               {"starts with", "matches", "starts-with"},
                                               {"ends with", "matches", "ends-with"}};
    return relations;
}

/// A number or a variable, with the unit that was typed beside it; or a text or truth value.
struct Operand {
    QString parameter;
    Value value;
    QString unit;
};

struct TypedLimits {
    QString type;
    QList<Operand> operands;
    Settings others;
    QString readingUnit; ///< As stated by "in UNIT"
};

QRegularExpressionMatch matchWhole(const QString &pattern, const QString &text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption)
        .match(text);
}

Error unreadableLimits(const QString &text)
{
    return {
        Tr::tr("\"%1\" is no limit. Write it like 4.75 to 5.25 V, or 5 V ± 5%, or < 0.1 A, or = OK, or contains OK."),
        text};
}

Value limitNumber(const QString &digits)
{
    const bool mayBeThousands = matchWhole(R"([-+]?[1-9]\d{0,2},\d{3})", digits).hasMatch();
    if (mayBeThousands)
        throw Error(Tr::tr("Is the comma in %1 a decimal one? Write %2 or %3."), digits,
                    QString(digits).replace(',', '.'), QString(digits).remove(','));
    const std::optional<Value> number = parseNumber(QString(digits).replace(',', '.'));
    if (!number || !std::isfinite(number->toDouble()))
        throw Error(Tr::tr("%1 is no number. Write one with a decimal point, and no other marks."), digits);
    return *number;
}

Operand readOperand(const QString &parameter, QString text)
{
    text = text.replace(QChar(0x2212), '-').trimmed();
    const auto match = matchWhole(
        R"((?:\{(\w+)\}|((?>[-+]?0x[0-9A-Fa-f]+|[-+]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+)?)))\s*([\pL°%‰][^\s,;<>=±]*|(?<=\s)1/\S+)?)",
        text);
    const QString unit = match.captured(3);
    // 4k7 is no 4 of anything.
    if (!match.hasMatch() || (unit.contains(QRegularExpression("\\d")) && !isKnownUnit(unit)) ||
        matchWhole(R"([pnuµmkMGRVAeE]\d+)", unit).hasMatch())
        throw unreadableLimits(text);
    return {parameter,
            match.captured(1).isEmpty() ? limitNumber(match.captured(2)) : variableReference(match.captured(1)), unit};
}

/// What may follow = and ≠ and is no number.
std::optional<Value> wordIn(const QString &text)
{
    if (const auto quoted = matchWhole(R"~("(.*)")~", text); quoted.hasMatch())
        return Value(quoted.captured(1));
    if (text == "true" || text == "false")
        return Value(text == "true");
    if (text.isEmpty() || matchWhole(R"((?:[-+−]?[.,]?\d|[{"=<>]).*)", text).hasMatch())
        return {};
    return Value(text);
}

TypedLimits readTolerance(const QString &setpointText, const QString &distanceText)
{
    const Operand setpoint = readOperand("setpoint", setpointText);
    const Operand distance = readOperand("absolute", distanceText);
    if (distance.value.toDouble() < 0)
        throw Error(Tr::tr("A tolerance cannot be negative."));
    if (distance.unit != "%")
        return {"roughly-equal", {setpoint, distance}, {{"tolerance", 0}}};
    if (setpoint.unit == "%")
        throw Error(Tr::tr("A percentage of a percentage could mean two things. Write the two ends, like 45 to 55 %."));
    if (setpoint.value.toDouble() == 0)
        throw Error(Tr::tr("A percentage of 0 allows nothing. Write a distance, like 0 ± 0.01 V."));
    if (!(distance.value.toDouble() <= 100))
        throw Error(Tr::tr("A tolerance in percent must be a number up to 100."));
    // By way of text, 0.7 % is 0.007 and not a hair less.
    const double share = roundedToDigits(distance.value.toDouble() / 100, 14);
    return {"roughly-equal", {setpoint}, {{"tolerance", share}}};
}

/// The relation that the text begins with, and the rest of the text.
std::pair<const Relation *, QString> splitAtSign(const QString &text)
{
    for (const Relation &relation : limitRelations()) {
        qsizetype length = 0;
        for (const QString &sign : relation.signs)
            length = std::max(length, text.startsWith(sign, Qt::CaseInsensitive) ? sign.size() : 0);
        if (length > 0)
            return {&relation, text.mid(length).trimmed()};
    }
    return {nullptr, text};
}

TypedLimits readComparison(const Relation &relation, const QString &text)
{
    if (relation.parameter == "limit")
        return {relation.type, {readOperand("limit", text)}};
    try {
        const Operand operand = readOperand("value", text);
        if (operand.unit.isEmpty() || isKnownUnit(operand.unit))
            return {relation.type, {operand}};
    } catch (const Error &) {
        if (text.contains(','))
            throw;
    }
    throw Error(Tr::tr("%1 is no number. If it is a text, put it in double quotes."), text);
}

/// Nothing for a line that begins with no such relation.
std::optional<TypedLimits> readTextRelation(const QString &line)
{
    for (const TextRelation &relation : textRelations()) {
        const auto match = matchWhole("(?i:" + relation.words + R"()\s+(.+))", line);
        if (!match.hasMatch())
            continue;
        const auto part = matchWhole(R"~("(.+)"|\{(\w+)\}|([^"'{].*))~", match.captured(1).trimmed());
        if (!part.hasMatch())
            throw Error(Tr::tr("Write the text in double quotes, like %1 \"OK\". It cannot be empty."), relation.words);
        const Value pattern = part.captured(2).isEmpty() ? Value(part.captured(1) + part.captured(3))
                                                         : variableReference(part.captured(2));
        return TypedLimits{relation.type, {}, {{"pattern", pattern}, {"syntax", relation.syntax}}};
    }
    return {};
}

std::optional<QString> textRelationText(const Probe &probe)
{
    const Value &pattern = probe.settings["pattern"];
    const QString variable = referencedVariable(pattern);
    const bool isOneLine = !pattern.text().isEmpty() && !pattern.text().contains('\n');
    if (probe.settings.contains("ignore-case") || (!isOneLine && !matchWhole(R"(\w+)", variable).hasMatch()))
        return {};
    for (const TextRelation &relation : textRelations()) {
        if (relation.type == probe.type && probe.settings["syntax"] == Value(relation.syntax))
            return relation.words + ' ' + (isOneLine ? '"' + pattern.text() + '"' : '{' + variable + '}');
    }
    return {};
}

TypedLimits readLimits(const QString &line)
{
    if (const std::optional<TypedLimits> ofText = readTextRelation(line))
        return *ofText;
    auto [relation, text] = splitAtSign(line);
    if (const auto word = relation && relation->parameter == "value" ? wordIn(text) : std::nullopt)
        return {relation->type, {}, {{"value", *word}}};
    if (text.isEmpty())
        throw unreadableLimits(line);
    if (text.contains(QRegularExpression(R"(\d,\d)")) && text.contains(QRegularExpression(R"(\d\.\d)")))
        throw Error(Tr::tr("These numbers have both commas and points. Write them with a decimal point only."));
    QString readingUnit;
    if (const auto stated = matchWhole(R"((.*\S)\s+in\s+(\S+))", text); stated.hasMatch()) {
        text = stated.captured(1);
        readingUnit = stated.captured(2);
    }
    TypedLimits limits;
    const auto around = matchWhole(R"((.+?)(?:±|\+/?-)(.+))", text);
    const auto between = matchWhole(R"((.+?)(?:\s(?i:to)\s|\s[-–]\s|\.{2,3}|…)(.+))", text);
    if (around.hasMatch() && (!relation || relation->type == "equal"))
        limits = readTolerance(around.captured(1), around.captured(2));
    else if (relation)
        limits = readComparison(*relation, text);
    else if (between.hasMatch())
        limits = {"in-interval", {readOperand("min", between.captured(1)), readOperand("max", between.captured(2))}};
    else
        throw unreadableLimits(line);
    limits.readingUnit = readingUnit;
    // One unit serves both numbers.
    Operand &first = limits.operands.first();
    Operand &last = limits.operands.last();
    if (first.unit.isEmpty() || last.unit.isEmpty())
        first.unit = last.unit = first.unit + last.unit;
    return limits;
}

/// "A" for "mA"; else the unit itself.
QString withoutPrefix(const QString &unit)
{
    const QString rest = unit.mid(1);
    const bool hasPrefix = !rest.isEmpty() && QStringLiteral("pnuµμmkMG").contains(unit.front()) && isKnownUnit(rest) &&
                           conversionBetween(unit, rest).fits();
    return hasPrefix ? rest : unit;
}

/// The unit of the numbers that the step gives. To take that of "< 100 mA" would let a reading of 0.5 A pass.
QString readingUnitFor(const TypedLimits &limits, const QString &earlier, const Step *step)
{
    const QString typed = limits.operands.value(0).unit;
    if (!limits.readingUnit.isEmpty())
        return limits.readingUnit;
    if (typed.isEmpty() || (!earlier.isEmpty() && conversionBetween(typed, earlier).fits()))
        return earlier;
    const QString base = withoutPrefix(typed);
    if (!isKnownUnit(typed) || matchWhole("[pnuµμmkMG]", typed).hasMatch())
        throw Error(Tr::tr("\"%1\" could be misread as a unit. Write it out, or add \"in %1\" if the step gives its "
                           "readings in that."),
                    typed);
    // SCPI answers in base units.
    if ((base == typed && limits.operands.last().unit == typed) || (step && step->block.startsWith("scpi.")))
        return base;
    throw Error(Tr::tr("In which unit does the step give its readings? Add \"in %1\" or \"in %2\"."), base,
                base == typed ? limits.operands.last().unit : typed);
}

Settings settingsFor(const TypedLimits &limits, const QString &readingUnit)
{
    Settings settings;
    QList<double> numbers;
    for (const Operand &operand : limits.operands) {
        const bool isBare = operand.unit.isEmpty() || operand.unit == readingUnit;
        const Conversion conversion = isBare ? Conversion() : conversionBetween(operand.unit, readingUnit);
        if (!conversion.fits())
            throw Error(misfitText(operand.unit, readingUnit));
        if (!isBare && !operand.value.isNumber())
            throw Error(Tr::tr("A variable cannot be converted from %1 to %2. Put the unit into its value."),
                        operand.unit, readingUnit);
        settings.append(operand.parameter,
                        isBare ? operand.value : Value(displayString(operand.value) + ' ' + operand.unit));
        numbers.append(operand.value.isNumber() ? conversion(operand.value).toDouble() : NAN);
    }
    if (limits.type == "in-interval" && numbers.first() > numbers.last())
        throw Error(Tr::tr("The lower limit is above the upper one."));
    for (const auto &[name, value] : limits.others)
        settings.append(name, value);
    return settings;
}

/// A step that can read its answer as a number or as text is told which the limits need. A text is unequal to every
/// number, so a mismatch could pass.
void readAsLimitsNeed(Step &step, const TypedLimits &limits, const Catalog &catalog)
{
    const auto *block = catalog.find<BlockDescription>(step.block);
    const Parameter *as = block ? findParameter(block->parameters, "as") : nullptr;
    if (!as || (!limits.operands.isEmpty() && !limits.operands.first().value.isNumber()))
        return;
    const Value &word = limits.others["value"];
    const QString wanted = word.isText() || limits.others.contains("pattern") ? "text"
                           : word.isBoolean()                                 ? "boolean"
                                                                              : "number";
    const QString now = settingOrDefault(step.with, block->parameters, "as").text();
    if (!as->choices.contains(wanted) || !QStringList{"text", "boolean", "number"}.contains(now))
        return;
    if (Value(wanted) == as->fallback)
        step.with.remove("as");
    else
        step.with.set("as", wanted);
}

/// Nothing if the line could not say it.
std::optional<QString> operandText(const Value &value, const QString &unit)
{
    const QString variable = referencedVariable(value);
    if (!variable.isEmpty() || value.isNumber())
        return ((variable.isEmpty() ? displayString(value) : '{' + variable + '}') + ' ' + unit).trimmed();
    return quantityIn(value) ? std::optional(value.text()) : std::nullopt;
}

std::optional<QString> toleranceText(const Settings &settings, const QString &unit)
{
    const Value &share = settings["tolerance"];
    if (settings["absolute"].isNil() && share.isNumber())
        return QString::number(100 * share.toDouble(), 'g', 12) + '%';
    return share.toDouble() == 0 && unit != "%" ? operandText(settings["absolute"], unit) : std::nullopt;
}

} // namespace

std::optional<QString> limitText(const Probe &probe)
{
    if (std::optional<QString> ofText = textRelationText(probe))
        return ofText;
    const Settings &settings = probe.settings;
    const QString unit = settings["unit"].text();
    const auto relation = std::ranges::find(limitRelations(), probe.type, &Relation::type);
    const bool isRelation = relation != limitRelations().end();
    const bool isInterval = probe.type == "in-interval";
    if ((!isRelation && !isInterval && probe.type != "roughly-equal") || settings["unit"].isDictionary())
        return {};
    const Value &first = settings[isRelation ? relation->parameter : isInterval ? "min" : "setpoint"];
    const Value &second = settings[isInterval ? "max" : "absolute"];
    if (first.isNil() && second.isNil())
        return QString();
    if (isRelation && relation->parameter == "value" && (first.isBoolean() || (first.isText() && unit.isEmpty()))) {
        const QString word = displayString(first);
        const bool isPlain = wordIn(word) == first && word == word.trimmed();
        return relation->signs.first() + ' ' + (isPlain ? word : '"' + word + '"');
    }
    const auto left = operandText(first, isInterval && !second.isText() ? QString() : unit);
    const auto right = isRelation ? left : isInterval ? operandText(second, unit) : toleranceText(settings, unit);
    if (!left || !right)
        return {};
    const QString text =
        isRelation ? relation->signs.first() + ' ' + *left : *left + (isInterval ? " to " : " ± ") + *right;
    return !unit.isEmpty() && (first.isText() || second.isText()) ? text + " in " + unit : text;
}

Settings intervalOfText(const QString &text)
{
    const TypedLimits limits = readLimits(text.trimmed());
    const auto isNumber = [](const Operand &operand) { return operand.value.isNumber(); };
    if ((limits.type != "in-interval" && limits.type != "roughly-equal") || !limits.readingUnit.isEmpty() ||
        !std::ranges::all_of(limits.operands, isNumber))
        throw Error(Tr::tr("Write two numbers, like 0 to 10 s, or 80 ± 5 bar, or 17.75 MHz ± 2%."));
    const Operand &first = limits.operands.first();
    const Operand &last = limits.operands.last();
    const Conversion conversion = first.unit == last.unit ? Conversion() : conversionBetween(last.unit, first.unit);
    if (!conversion.fits())
        throw Error(misfitText(last.unit, first.unit));
    double low = first.value.toDouble();
    double high = conversion(last.value).toDouble();
    if (limits.type == "roughly-equal") {
        const double distance = limits.operands.size() == 1 ? std::abs(low) * limits.others["tolerance"].toDouble()
                                                            : last.value.toDouble() * conversion.factor;
        high = low + distance;
        low -= distance;
    }
    if (low > high)
        throw Error(Tr::tr("The lower limit is above the upper one."));
    const auto written = [&](double number) {
        // The last digits are rounding.
        const QString digits = QString::number(number, 'g', 15);
        return first.unit.isEmpty() ? Value(digits.toDouble()) : Value(digits + ' ' + first.unit);
    };
    return {{"min", written(low)}, {"max", written(high)}};
}

QString setLimits(Suite &suite, const Catalog &catalog, const QString &diagramName, const Pin &pin,
                  const QString &probeName, const QString &text)
{
    Diagram &diagram = *named(suite.diagrams, diagramName);
    if (text.trimmed().isEmpty()) {
        removeParts(diagram, {.probes = {probeName}});
        return {};
    }
    const TypedLimits limits = readLimits(text.trimmed());
    Probe *probe = named(diagram.probes, probeName);
    if (!probe) {
        const QString subject = pin.name == "out" ? pin.step : pin.step + '_' + pin.name;
        const QString name = unusedName(subject, allSelectors(suite, catalog));
        probe = &diagram.probes.emplace_back(Probe{name, pin, limits.type, {}});
    }
    Step *step = named(diagram.steps, pin.step);
    Settings &settings = probe->settings;
    const QString unit = limits.operands.isEmpty() ? QString() : readingUnitFor(limits, settings["unit"].text(), step);
    const Settings typed = settingsFor(limits, unit);
    retypeProbe(settings, catalog, std::exchange(probe->type, limits.type), limits.type);
    if (!typed.contains("absolute"))
        settings.remove("absolute");
    settings.remove("learned");
    // Whoever types limits wants them checked.
    if (settings["mode"] == Value("recording"))
        settings.remove("mode");
    for (const auto &[name, value] : typed)
        settings.set(name, value);
    if (unit.isEmpty())
        settings.remove("unit");
    else
        settings.set("unit", unit);
    const auto takesPin = [&](const Wire &wire) { return wire.source == pin; };
    if (step && !pin.isControl && std::ranges::count(diagram.probes, pin, &Probe::pin) == 1 &&
        std::ranges::none_of(wiresOf(diagram), takesPin))
        readAsLimitsNeed(*step, limits, catalog);
    return probe->name;
}

} // namespace pinwatch
