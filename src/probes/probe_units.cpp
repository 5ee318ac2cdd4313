#include "probes/probe_units.h"

#include "core/error.h"
#include "core/parameter_units.h"
#include "core/value_text.h"

namespace pinwatch {
namespace {

bool isInSignalUnit(const Parameter &parameter, const Settings &settings)
{
    return followsSignal(parameter) && !settings["relative"].isTrue();
}

class LimitConverter {
public:
    LimitConverter(const Parameter &parameter, const QString &unit, const Conversion &ofBareLimits, bool isSignalText)
        : m_parameter(parameter), m_isDifference(parameter.unit == QLatin1String(unitOfDifference)), m_unit(unit),
          m_ofBareLimits(ofBareLimits), m_keepsText(isSignalText && parameter.type != Type::Number)
    {}

    Value operator()(const Value &limit) const
    {
        if (limit.isArray()) {
            Array items;
            std::ranges::transform(limit.array(), std::back_inserter(items), *this);
            return items;
        }
        const std::optional<Quantity> quantity = quantityIn(limit);
        if (!quantity || isPlainText(*quantity))
            return fitted(m_ofBareLimits)(limit);
        return fitted(conversionOf(*quantity, limit))(quantity->number);
    }

    /// Of a single limit.
    Conversion conversionOf(const Value &limit) const
    {
        const std::optional<Quantity> quantity = quantityIn(limit);
        return quantity ? conversionOf(*quantity, limit) : m_ofBareLimits;
    }

private:
    /// Among values of any kind, "3 phases" is no number.
    bool isPlainText(const Quantity &quantity) const
    {
        const bool takesAnyText = m_parameter.type == Type::Any || m_parameter.type == Type::List;
        return m_keepsText || (takesAnyText && quantity.unit != m_unit && !isKnownUnit(quantity.unit));
    }

    Conversion conversionOf(const Quantity &quantity, const Value &limit) const
    {
        if (m_unit.isEmpty())
            throw Error("\"%1\" is %2, but the signal has no unit; give the signal's as the probe's \"unit\"",
                        m_parameter.name, limit.text());
        const Conversion conversion = conversionBetween(quantity.unit, m_unit);
        if (!conversion.fits())
            throw Error("\"%1\" is %2 and the signal is in %3: %4", m_parameter.name, limit.text(), m_unit,
                        misfitText(quantity.unit, m_unit));
        return conversion;
    }

    Conversion fitted(Conversion conversion) const
    {
        if (m_isDifference)
            conversion.offset = 0;
        return conversion;
    }

    const Parameter &m_parameter;
    bool m_isDifference;
    const QString &m_unit;
    Conversion m_ofBareLimits;
    bool m_keepsText;
};

/// 5% of 20 °C is not 5% of 293 K, so across an offset the tolerance becomes the distance that it stood for.
void pinTolerance(Settings &converted, const Conversion &ofSetpoint)
{
    if (ofSetpoint.offset == 0 || !converted["tolerance"].isNumber())
        return;
    const double distance =
        std::abs(converted["setpoint"].toDouble() - ofSetpoint.offset) * converted["tolerance"].toDouble();
    converted.set("absolute", std::fmax(distance, converted["absolute"].toDouble()));
    converted.set("tolerance", 0);
}

} // namespace

ProbeUnit::ProbeUnit(const Settings &settings)
    : spelling(settings["unit"].text().trimmed()),
      isRecorded(!spelling.isEmpty() && settings["learned"].dictionary()["unit"].text() == spelling)
{}

bool hasLimitsInSignalUnit(const Description &type, const Settings &settings)
{
    return std::ranges::any_of(type.parameters, [&](const Parameter &each) { return isInSignalUnit(each, settings); });
}

Conversion conversionForProbe(const ProbeUnit &probe, const QString &from, const QString &to, QString &warning)
{
    if (from.isEmpty() || to.isEmpty())
        return {};
    const Conversion conversion = conversionBetween(from, to);
    if (conversion.fits())
        return conversion;
    const bool isFromProbe = from == probe.spelling;
    const QString problem =
        fill("%1 %2, but the signal is in %3: %4", probe.isRecorded ? "the limits were learned in" : "the probe is in",
             isFromProbe ? from : to, isFromProbe ? to : from, misfitText(from, to));
    const bool mayBeLabel = !probe.isRecorded && (isFromProbe || to == probe.spelling);
    if (conversion.fit == Conversion::Fit::OtherKind || !mayBeLabel)
        throw Error(problem);
    warning = problem + "; the numbers were compared as they are";
    return {};
}

Settings withLimitsIn(const QString &unit, const Conversion &ofBareLimits, const Description &type, Settings settings,
                      bool isSignalText)
{
    std::optional<Conversion> ofSetpoint;
    bool isChanged = false;
    for (const Parameter &parameter : type.parameters) {
        const Value limit = settings[parameter.name];
        if (!followsSignal(parameter) || limit.isNil() || (!limit.hasCell() && !ofBareLimits.changesNumbers()))
            continue;
        if (!isInSignalUnit(parameter, settings)) {
            if (const QString problem = typeProblem(parameter, limit); !problem.isEmpty())
                throw Error("with \"relative\", %1", problem);
            continue;
        }
        const LimitConverter converter(parameter, unit, ofBareLimits, isSignalText);
        settings.set(parameter.name, converter(limit));
        isChanged = true;
        if (parameter.name == u"setpoint")
            ofSetpoint = converter.conversionOf(limit);
    }
    if (ofSetpoint)
        pinTolerance(settings, *ofSetpoint);
    if (const QString conflict = isChanged && type.conflict ? type.conflict(settings) : QString(); !conflict.isEmpty())
        throw Error(conflict);
    return settings;
}

QString doubtAboutLimits(const Description &type, const Settings &settings, const Value &first, const QString &stated)
{
    QString withUnit;
    QString bare;
    for (const Parameter &parameter : type.parameters) {
        const Value &limit = settings[parameter.name];
        if (!isInSignalUnit(parameter, settings))
            continue;
        if (limit.isNumber() && limit.toDouble() != 0)
            bare = parameter.name;
        const std::optional<Quantity> quantity = quantityIn(limit);
        if (!quantity || (quantity->unit != stated && !isKnownUnit(quantity->unit)))
            continue;
        if (first.isText() && (!stated.isEmpty() || parseNumber(first.text().trimmed())))
            throw Error("%1 is text, and cannot be compared with the limit %2", briefText(first), limit.text());
        if (first.isText() && parameter.type == Type::Ordered)
            return fill("the values are text, so they were compared with %1 letter by letter", briefText(limit));
        if (!stated.isEmpty() && conversionBetween(quantity->unit, stated).changesNumbers())
            withUnit = limit.text();
    }
    if (withUnit.isEmpty() || bare.isEmpty() || settings.contains("unit"))
        return {};
    return fill("\"%1\" has no unit, so it is in the signal's %2, while another limit is %3", bare, stated, withUnit);
}

QString doubtAboutSources(const Settings &settings, const QStringList &sourceUnits)
{
    const ProbeUnit own(settings);
    // Learned limits are held against the units that they were learned from.
    if (own.spelling.isEmpty() || settings["learned"].dictionary().contains("source-units"))
        return {};
    for (const QString &source : sourceUnits) {
        if (const Conversion conversion = conversionBetween(source, own.spelling);
            conversion.fits() && conversion.changesNumbers())
            return fill("the values are made of a signal in %1 by a step that loses the unit, and were taken to be in "
                        "%2 as they are; calculate with a formula, which keeps the unit",
                        source, own.spelling);
    }
    return {};
}

QString doubtAboutTimes(const Description &type, const Settings &written)
{
    const ProbeUnit own(written);
    const auto isBareTime = [&](const Parameter &each) { return each.unit == u"s" && written[each.name].isNumber(); };
    const auto bare = std::ranges::find_if(type.parameters, isBareTime);
    if (own.spelling.isEmpty() || bare == type.parameters.end() || written.contains("learned") ||
        !conversionBetween(own.spelling, "s").changesNumbers())
        return {};
    return fill("\"%1\" is in seconds, as \"unit\" is that of the values; write \"%2 %3\" if that is meant", bare->name,
                written[bare->name].toDouble(), own.spelling);
}

} // namespace pinwatch
