#include "core/arithmetic.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

double allowedDistance(const Settings &parameters)
{
    const double relative = std::abs(parameters["setpoint"].toDouble()) * parameters["tolerance"].toDouble();
    return parameters["absolute"].isNumber() ? std::max(relative, parameters["absolute"].toDouble()) : relative;
}

class RoughlyEqual : public Cloning<RoughlyEqual, Check> {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        m_setpoint = parameters["setpoint"];
        m_allowed = allowedDistance(parameters);
    }

    void see(const Sample &sample, Findings &findings) override
    {
        const double number = numberIn(sample.value);
        const double distance = std::abs(subtract(sample.value, m_setpoint).toDouble());
        // Whole numbers subtract exactly, however large they are.
        const bool isExact = !sample.value.isFloat() && !m_setpoint.isFloat();
        if (!(distance - (isExact ? roundingSlack(distance) : roundingSlack(number, m_setpoint.toDouble())) <=
              m_allowed))
            findings.violate([&] {
                return fill("expected %1 ± %2, got %3", briefText(m_setpoint), tidy(m_allowed),
                            briefText(sample.value));
            });
    }

private:
    Value m_setpoint;
    double m_allowed = 0;
};

class RoughlyEqualLearner : public Cloning<RoughlyEqualLearner, Learner> {
public:
    void configure(const Settings &given) override { m_typedSetpoint = given["setpoint"]; }
    void see(const Sample &sample) override { m_span.add(numberIn(sample.value)); }

    Proposal propose(const Room &room) const override
    {
        return {covering(m_span.lower(room).toDouble(), m_span.upper(room).toDouble())};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        const auto end = [](const Settings &each, int side) {
            return each["setpoint"].toDouble() + side * allowedDistance(each);
        };
        if (end(old, -1) <= end(learned, -1) && end(old, +1) >= end(learned, +1))
            return old;
        return covering(std::min(end(old, -1), end(learned, -1)), std::max(end(old, +1), end(learned, +1)));
    }

private:
    Settings covering(double lower, double upper) const
    {
        const double setpoint = m_typedSetpoint.isNumber() ? m_typedSetpoint.toDouble() : tidy(lower / 2 + upper / 2);
        const double distance = std::max(upper - setpoint, setpoint - lower);
        if (distance > std::abs(setpoint))
            return {{"setpoint", setpoint}, {"tolerance", 0}, {"absolute", distance}};
        return {{"setpoint", setpoint}, {"tolerance", distance == 0 ? 0 : distance / std::abs(setpoint)}};
    }

    Value m_typedSetpoint;
    Span m_span;
};

std::optional<Band> bandAroundSetpoint(const Settings &parameters, double)
{
    const double setpoint = parameters["setpoint"].toDouble();
    const double allowed = allowedDistance(parameters);
    if (std::isnan(allowed))
        return std::nullopt;
    return Band{.lower = {setpoint - allowed}, .upper = {setpoint + allowed}};
}

} // namespace

void addRoughlyEqualType(Catalog &catalog)
{
    const Parameters parameters{
        learnedKey("setpoint", Type::Number, Tr::tr("Setpoint"), Tr::tr("The value that is aimed at."), unitOfSignal),
        learnable({.name = "tolerance",
                   .type = Type::Number,
                   .title = Tr::tr("Tolerance"),
                   .help = Tr::tr("The allowed distance as a fraction of the setpoint: 0.05 is 5%."),
                   .minimum = 0,
                   .maximum = 1}),
        {.name = "absolute",
         .type = Type::Number,
         .title = Tr::tr("Absolute tolerance"),
         .help = Tr::tr("A distance that is always allowed, for setpoints near zero."),
         .unit = unitOfDifference,
         .learned = true,
         .minimum = 0}};
    ProbeDescription description = describe(ProbeKind::SingleValue,
                                            {.name = "roughly-equal",
                                             .title = Tr::tr("Roughly equal"),
                                             .help = Tr::tr("Each value is within a tolerance of the setpoint."),
                                             .parameters = parameters},
                                            "≈ {setpoint}");
    description.summary = [setpoint = description.summary](const Settings &settings) {
        const double allowed = allowedDistance(settings);
        if (settings["absolute"].isText() || settings["setpoint"].isText()) {
            // With units, only the run can tell which is the wider.
            QStringList distances;
            if (const Value &share = settings["tolerance"];
                share.isNumber() && (share.toDouble() > 0 || settings["absolute"].isNil()))
                distances.append(fill("%1%", tidy(100 * share.toDouble())));
            if (const Value &absolute = settings["absolute"]; absolute.isText() || absolute.isNumber())
                distances.append(displayString(absolute));
            return setpoint(settings) + (distances.isEmpty() ? QString() : " ± " + distances.join(Tr::tr(" or ")));
        }
        return setpoint(settings) + (std::isnan(allowed) ? QString() : " ± " + QString::number(allowed, 'g', 3));
    };
    catalog.add(description, ProbeMaker{std::make_shared<RoughlyEqual>(), std::make_shared<RoughlyEqualLearner>(),
                                        bandAroundSetpoint});
}

} // namespace pinwatch::probes
