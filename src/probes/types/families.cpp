#include "probes/types/families.h"

#include "core/doubles.h"
#include "core/scope.h"
#include "core/units.h"

namespace pinwatch::probes {
namespace {

QString categoryOf(ProbeKind kind)
{
    switch (kind) {
    case ProbeKind::SingleValue: return Tr::tr("Single values");
    case ProbeKind::Sequence: return Tr::tr("Sequences");
    case ProbeKind::Collecting: return Tr::tr("Collecting");
    default: return Tr::tr("Counts and timing");
    }
}

QString badgeText(const Value &setting)
{
    if (setting.isNil())
        return "?";
    if (const QString variable = referencedVariable(setting); !variable.isEmpty())
        return variable;
    if (setting.isFloat())
        return QString::number(setting.floating(), 'g', 5);
    return shortened(setting.isText() ? setting.text().simplified() : briefText(setting), 24);
}

/// Without brackets, in which two members would read as an interval.
QString membersText(const Value &setting)
{
    constexpr std::size_t mostMembers = 12;
    QStringList members;
    for (std::size_t index = 0; index < std::min(setting.array().size(), mostMembers); ++index)
        members.append(badgeText(setting.array()[index]));
    if (setting.array().size() > mostMembers)
        members.append("…");
    return members.isEmpty() ? badgeText(setting) : shortened(members.join(", "), 40);
}

QString summaryOf(const QString &pattern, const Settings &settings)
{
    QString text;
    for (const QString &part : pattern.split('{')) {
        const qsizetype end = part.indexOf('}');
        const QString key = part.left(end);
        text += end < 0 ? part : (key == "values" ? membersText : badgeText)(settings[key]) + part.mid(end + 1);
    }
    return text;
}

std::partial_ordering compareOrRefuse(const Value &left, const Value &right)
{
    if (!areComparable(left, right))
        throw Error("%1 cannot be compared with %2", briefText(left), briefText(right));
    return compare(left, right);
}

Value textLimit(const QString &extreme, int outward, bool strict)
{
    if (!strict)
        return extreme;
    if (outward > 0)
        return extreme + ' ';
    if (extreme.isEmpty())
        throw Error("no text is less than the empty one");
    return extreme.chopped(extreme.back().isLowSurrogate() ? 2 : 1);
}

/// To the third digit of the room that it leaves, as further digits would only be in the reader's way.
double roundedAway(double limit, int outward, double room)
{
    constexpr double noise = 1e-6; // Of binary arithmetic, in quanta
    const double quantum = std::pow(10.0, std::floor(std::log10(room) + noise) - 2);
    if (!std::isnormal(quantum) || quantum < std::abs(limit) * 1e-13)
        return tidy(limit);
    const double steps = outward * limit / quantum;
    const double slack = std::max(noise, std::abs(steps) * 1e-15);
    return tidy(outward * std::ceil(steps - slack) * quantum + 0.0);
}

} // namespace

ProbeDescription describe(ProbeKind kind, Description description, const QString &summary)
{
    description.category = categoryOf(kind);
    return {std::move(description), kind, [summary](const Settings &settings) { return summaryOf(summary, settings); }};
}

Parameter learnable(Parameter parameter)
{
    parameter.required = parameter.learned = true;
    return parameter;
}

Parameter learnedKey(const QString &name, Type type, const QString &title, const QString &help, const QString &unit)
{
    return learnable({.name = name, .type = type, .title = title, .help = help, .unit = unit});
}

QString intervalConflict(const Settings &settings)
{
    Value min = settings["min"];
    Value max = settings["max"];
    if (min.isNil() || max.isNil())
        return {};
    const std::optional<Quantity> low = quantityIn(min);
    const std::optional<Quantity> high = quantityIn(max);
    if (low || high) {
        // Unless both have a unit that fits, only the signal can tell.
        const Conversion conversion = low && high ? conversionBetween(low->unit, high->unit) : Conversion();
        if (!low || !high || !conversion.fits())
            return {};
        min = conversion(low->number);
        max = high->number;
    }
    if (!areComparable(min, max))
        return Tr::tr("\"min\" and \"max\" must both be numbers or both be text");
    return std::is_gt(compare(min, max)) ? fill(Tr::tr("\"min\" (%1) is greater than \"max\" (%2)"),
                                                briefText(settings["min"]), briefText(settings["max"]))
                                         : QString();
}

std::optional<Band> bandBetween(const Settings &settings, const QString &lower, const QString &upper)
{
    const bool hasLower = settings[lower].isNumber();
    const bool hasUpper = settings[upper].isNumber();
    if (!hasLower && !hasUpper)
        return std::nullopt;
    return Band{.lower = {hasLower ? settings[lower].toDouble() : -HUGE_VAL},
                .upper = {hasUpper ? settings[upper].toDouble() : HUGE_VAL},
                .lowerParameter = hasLower ? lower : QString(),
                .upperParameter = hasUpper ? upper : QString()};
}

void refuseAsNoNumber(const Value &value)
{
    throw Error("%1 is not a number", briefText(value));
}

double tidy(double number)
{
    return std::isfinite(number) ? roundedToDigits(number, 15) : number;
}

QString readable(double number)
{
    return QString::number(number, 'g', 6);
}

QString earlierCaseNote(bool isFromEarlierCase)
{
    return isFromEarlierCase ? " (in an earlier case)" : "";
}

void Span::add(const Value &value)
{
    if (!value.isNumber() && !value.isText())
        throw Error("%1 is neither a number nor text", briefText(value));
    if (isEmpty())
        m_least = m_greatest = value;
    else if (std::is_lt(compareOrRefuse(value, m_least)))
        m_least = value;
    else if (std::is_gt(compare(value, m_greatest)))
        m_greatest = value;
}

Value Span::limit(const Value &extreme, int outward, const Room &room, bool strict) const
{
    if (isEmpty())
        throw Error("there were too few values to learn from");
    if (extreme.isText())
        return textLimit(extreme.text(), outward, strict);
    const double distance =
        equal(m_least, m_greatest) ? std::abs(extreme.toDouble()) : m_greatest.toDouble() - m_least.toDouble();
    const double extra = room.margin > 0 ? room.margin * distance : 0;
    if (extra == 0 && !strict && !extreme.isRational())
        return extreme;

    double limit = roundedAway(extreme.toDouble() + outward * extra, outward, extra);
    if (!std::isfinite(limit))
        throw Error("%1 is too large to leave room around it", briefText(extreme));
    const auto clears = [&] {
        const std::partial_ordering order = outward > 0 ? compare(limit, extreme) : compare(extreme, limit);
        return strict ? std::is_gt(order) : std::is_gteq(order);
    };
    while (!clears())
        limit = std::nextafter(limit, outward * HUGE_VAL);
    return limit;
}

Value lesserOf(const Value &left, const Value &right)
{
    return std::is_lteq(compareOrRefuse(left, right)) ? left : right;
}

Value greaterOf(const Value &left, const Value &right)
{
    return std::is_gteq(compareOrRefuse(left, right)) ? left : right;
}

Settings widenedInterval(const Settings &old, const Settings &learned)
{
    return {{"min", lesserOf(old["min"], learned["min"])}, {"max", greaterOf(old["max"], learned["max"])}};
}

} // namespace pinwatch::probes
