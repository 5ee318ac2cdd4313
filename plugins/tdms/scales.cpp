#include "tdms/scales.h"

#include "tdms/thermocouples.h"

#include <QRegularExpression>

namespace pinwatch::tdms {
namespace {

using Apply = decltype(Scaling::Stage::apply);

constexpr std::size_t mostStages = 64;
constexpr qint64 currentExcitation = 10134;
constexpr qint64 voltageExcitation = 10322;

template <class Function> Apply forEach(Function function)
{
    return [function = std::move(function)](std::span<double> result, const double *input, const double *) {
        std::transform(input, input + result.size(), result.begin(), std::cref(function));
    };
}

template <class Function> Apply forPairs(Function function)
{
    return [function](std::span<double> result, const double *input, const double *second) {
        std::transform(input, input + result.size(), second, result.begin(), function);
    };
}

/// The properties of one scale.
struct Scale {
    const Object &owner;
    QString type;
    QString prefix;

    bool has(const QString &name) const { return owner.properties.contains(prefix + name); }

    double operator[](const QString &name) const
    {
        const Value value = owner.properties.value(prefix + name);
        if (!value.isNumber() || value.isNonFinite())
            throw Unsupported("a scale that lacks the number %1", prefix + name);
        return value.toDouble();
    }

    qint64 whole(const QString &name) const { return qint64(std::clamp((*this)[name], -0x1p40, 0x1p40)); }
    quint32 source(const QString &name) const { return has(name) ? quint32(whole(name)) : rawData; }

    std::vector<double> list(const QString &name) const
    {
        std::vector<double> numbers;
        const bool isCounted = has(name + "_Size");
        for (qint64 index = 0; isCounted ? index < whole(name + "_Size") : has(fill("%1[%2]", name, index)); ++index)
            numbers.push_back((*this)[fill("%1[%2]", name, index)]);
        if (numbers.empty())
            throw Unsupported("a scale that lacks the numbers %1", prefix + name);
        return numbers;
    }
};

/// NI names the columns as for an output: a reading is looked up among the scaled values.
Apply tableScale(const Scale &scale)
{
    std::vector<double> keys = scale.list("Scaled_Values");
    std::vector<double> results = scale.list("Pre_Scaled_Values");
    if (keys.front() > keys.back()) {
        std::ranges::reverse(keys);
        std::ranges::reverse(results);
    }
    if (keys.size() != results.size() || std::ranges::adjacent_find(keys, std::greater_equal()) != keys.end())
        throw Unsupported("a table scale whose values neither rise nor fall, or do not pair up");
    return forEach([keys, results](double x) {
        const std::size_t above = std::ranges::upper_bound(keys, x) - keys.begin();
        if (std::isnan(x) || above == 0 || above == keys.size())
            return std::isnan(x) ? x : above == 0 ? results.front() : results.back();
        return std::lerp(results[above - 1], results[above], (x - keys[above - 1]) / (keys[above] - keys[above - 1]));
    });
}

/// Between µV and °C.
Apply thermocoupleScale(const Scale &scale)
{
    const Thermocouple *type = Thermocouple::ofCode(scale.whole("Thermocouple_Type"));
    if (!type)
        throw Unsupported("a thermocouple of the type %1", scale.whole("Thermocouple_Type"));
    if (scale.has("Scaling_Direction") && scale.whole("Scaling_Direction") == 1)
        return forEach([type](double celsius) { return 1000 * type->millivoltsAt(celsius); });
    return forEach([type](double microvolts) { return type->celsiusAt(microvolts / 1000); });
}

/// What the leads add to a measured resistance. Four wires add nothing.
double leadResistance(const Scale &scale, qint64 excitation)
{
    const qint64 wires = scale.whole("Resistance_Configuration");
    const double lead = scale["Lead_Wire_Resistance"];
    if ((wires < 2 || wires > 4) && lead != 0)
        throw Unsupported("the resistance configuration %1", wires);
    return wires == 3 ? lead : wires == 2 && excitation == currentExcitation ? 2 * lead : 0;
}

/// Solves the equation of Callendar and Van Dusen, whose term with C only applies below 0 °C.
Apply rtdScale(const Scale &scale)
{
    return forEach([current = scale["Current_Excitation"], nominal = scale["R0_Nominal_Resistance"], a = scale["A"],
                    b = scale["B"], c = scale["C"], leads = leadResistance(scale, currentExcitation)](double volts) {
        const double rise = (volts / current - leads) / nominal - 1;
        double t = 2 * rise / (a + std::sqrt(a * a + 4 * b * rise));
        for (int step = 0; rise < 0 && step < 6; ++step)
            t -= (t * (a + t * (b + c * t * (t - 100))) - rise) / (a + t * (2 * b + c * t * (4 * t - 300)));
        return t;
    });
}

/// The equation of Steinhart and Hart.
Apply thermistorScale(const Scale &scale)
{
    const qint64 kind = scale.whole("Excitation_Type");
    if (kind != currentExcitation && kind != voltageExcitation)
        throw Unsupported("a thermistor with the excitation type %1", kind);
    const double reference = kind == voltageExcitation ? scale["R1_Reference_Resistance"] : 0;
    return forEach([=, excitation = scale["Excitation_Value"], a = scale["A"], b = scale["B"], c = scale["C"],
                    offset = scale["Temperature_Offset"], leads = leadResistance(scale, kind)](double volts) {
        const double ohms = kind == currentExcitation ? volts / excitation : reference * volts / (excitation - volts);
        const double logarithm = std::log(ohms - leads);
        return 1 / (a + logarithm * (b + c * logarithm * logarithm)) - offset;
    });
}

/// Each bridge has strain = -gain × r / (gage factor × (constant + slope × r)), where r is its output per excitation.
Apply strainScale(const Scale &scale)
{
    struct Bridge {
        double gain;
        double constant;
        double slope;
    };
    const auto bridge = [&]() -> Bridge {
        const auto leads = [&] { return 1 + scale["Lead_Wire_Resistance"] / scale["Gage_Resistance"]; };
        const auto poisson = [&] { return scale["Poisson_Ratio"]; };
        switch (const qint64 configuration = scale.whole("Configuration")) {
        case 10183: return {1, 1, 0};                                       // Full I
        case 10184: return {2, 1 + poisson(), 0};                           // Full II
        case 10185: return {2, 1 + poisson(), 1 - poisson()};               // Full III
        case 10188: return {4 * leads(), 1 + poisson(), 2 - 2 * poisson()}; // Half I
        case 10189: return {2 * leads(), 1, 0};                             // Half II
        case 10271:                                                         // Quarter I and II
        case 10272: return {4 * leads(), 1, 2};
        default: throw Unsupported("a strain bridge of the configuration %1", configuration);
        }
    }();
    const double factor = -bridge.gain * scale["Bridge_Shunt_Calibration_Gain_Adjustment"] / scale["Gage_Factor"];
    return forEach([=, atRest = scale["Initial_Bridge_Voltage"], supply = scale["Voltage_Excitation"]](double volts) {
        const double ratio = (volts - atRest) / supply;
        return factor * ratio / (bridge.constant + bridge.slope * ratio);
    });
}

Apply functionOf(const Scale &scale)
{
    if (scale.type == u"Linear")
        return forEach([slope = scale["Slope"], start = scale["Y_Intercept"]](double x) { return x * slope + start; });
    if (scale.type == u"Polynomial")
        return forEach([terms = scale.list("Coefficients")](double x) { return polynomialAt(terms, x); });
    if (scale.type == u"Add")
        return forPairs(std::plus());
    // That is how NI's own programs take the operands.
    if (scale.type == u"Subtract")
        return forPairs([](double left, double right) { return right - left; });
    if (scale.type == u"AdvancedAPI")
        return forEach([](double x) { return x; });
    static const QHash<QString, Apply (*)(const Scale &)> others{{"Table", tableScale},
                                                                 {"Thermocouple", thermocoupleScale},
                                                                 {"RTD", rtdScale},
                                                                 {"Thermistor", thermistorScale},
                                                                 {"Strain", strainScale}};
    if (!others.contains(scale.type))
        throw Unsupported("a scale of the type \"%1\"", shortened(scale.type));
    return others[scale.type](scale);
}

qint64 scaleCountOf(const Object &owner)
{
    if (const Value count = owner.properties.value("NI_Number_Of_Scales"); count.isNumber() && !count.isNonFinite())
        return qint64(std::clamp(count.toDouble(), 0.0, 1e9));
    static const QRegularExpression typeOfScale(R"(^NI_Scale\[(\d{1,9})\]_Scale_Type$)");
    qint64 count = 0;
    for (auto key = owner.properties.keyBegin(); key != owner.properties.keyEnd(); ++key) {
        if (const QRegularExpressionMatch match = typeOfScale.match(*key); match.hasMatch())
            count = std::max(count, match.captured(1).toLongLong() + 1);
    }
    return count;
}

class Chain {
public:
    Chain(const Object &owner, const std::vector<quint32> &laneIds) : m_owner(owner), m_laneIds(laneIds) {}

    Scaling endingIn(quint32 number)
    {
        stageOf(number, 0);
        return std::move(m_scaling);
    }

private:
    std::size_t stageOf(quint32 number, std::size_t depth)
    {
        if (m_known.contains(number))
            return m_known[number];
        if (depth > mostStages || m_scaling.stages.size() > mostStages)
            throw Unsupported("scales that lead in a circle, or more than 64 of them");
        const QString prefix = fill("NI_Scale[%1]_", number);
        const QString type = m_owner.properties.value(prefix + "Scale_Type").text();
        Scaling::Stage stage;
        if (type.isEmpty()) {
            stage.lane = laneOf(number, depth);
        } else {
            const Scale scale{m_owner, type, prefix + type + '_'};
            stage.apply = functionOf(scale);
            const bool takesTwo = type == u"Add" || type == u"Subtract";
            const auto operand = [&](const char *name) { return stageOf(quint32(scale.whole(name)), depth + 1); };
            stage.input =
                takesTwo ? operand("Left_Operand_Input_Source") : stageOf(scale.source("Input_Source"), depth + 1);
            stage.second = takesTwo ? operand("Right_Operand_Input_Source") : stage.input;
        }
        m_scaling.stages.push_back(std::move(stage));
        return m_known[number] = m_scaling.stages.size() - 1;
    }

    quint32 laneOf(quint32 number, std::size_t depth) const
    {
        if (std::ranges::count(m_laneIds, number) > 0)
            return number;
        // DAQmx data that were written anew as plain ones still call their input 0.
        const bool meansRawData = number == rawData || (number == 0 && depth > 0 && m_laneIds.front() == rawData);
        if (!meansRawData || m_laneIds.size() > 1)
            throw Unsupported("a scale %1 that the file does not describe", qint32(number));
        return m_laneIds.front();
    }

    const Object &m_owner;
    const std::vector<quint32> &m_laneIds;
    Scaling m_scaling;
    QHash<quint32, std::size_t> m_known;
};

} // namespace

Scaling scalingOf(const std::vector<const Object *> &owners, const std::vector<quint32> &laneIds, bool holdsCounts)
{
    for (const Object *owner : owners) {
        if (owner->properties.value("NI_Scaling_Status").text() == u"scaled")
            return Chain(*owner, laneIds).endingIn(rawData);
        if (const qint64 count = scaleCountOf(*owner); count > 0)
            return Chain(*owner, laneIds).endingIn(quint32(count - 1));
    }
    if (holdsCounts)
        throw Unsupported("raw DAQmx data without a scale");
    return Chain(*owners.front(), laneIds).endingIn(rawData);
}

} // namespace pinwatch::tdms
