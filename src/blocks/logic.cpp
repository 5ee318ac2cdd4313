// Conditions. One that cannot be decided is an error: a false could be negated, or mean "no fault", and so pass.

#include "blocks/families.h"
#include "core/units.h"
#include "core/value_order.h"

namespace pinwatch::blocks {
namespace {

using Relation = bool (*)(std::partial_ordering);

const OrderedMap<Relation> &relations()
{
    static const OrderedMap<Relation> all{{"equal", [](std::partial_ordering order) { return order == 0; }},
                                          {"not-equal", [](std::partial_ordering order) { return order != 0; }},
                                          {"less", [](std::partial_ordering order) { return order < 0; }},
                                          {"less-or-equal", [](std::partial_ordering order) { return order <= 0; }},
                                          {"greater", [](std::partial_ordering order) { return order > 0; }},
                                          {"greater-or-equal", [](std::partial_ordering order) { return order >= 0; }}};
    return all;
}

/// Letter by letter, "10 V" would be less than "5 V", and "OVL" greater than any limit.
std::partial_ordering orderOfTexts(const Value &a, const Value &b)
{
    const std::optional<Quantity> first = quantityIn(a);
    const std::optional<Quantity> second = quantityIn(b);
    const auto isMeasured = [](const std::optional<Quantity> &each) { return each && isKnownUnit(each->unit); };
    if (!isMeasured(first) && !isMeasured(second))
        return compare(a, b);
    if (!first || !second)
        throw Error("%1 cannot be compared with %2", briefText(a), briefText(b));
    const Conversion conversion = conversionBetween(second->unit, first->unit);
    if (!conversion.fits())
        throw Error("%1 cannot be compared with %2: %3", briefText(a), briefText(b),
                    misfitText(second->unit, first->unit));
    return compare(first->number, conversion(second->number));
}

std::unique_ptr<Block> makeComparison(const BlockSetup &setup)
{
    const Relation holds = relations()[setup.settings["relation"].text()];
    const bool needsOrder = holds(std::partial_ordering::less) != holds(std::partial_ordering::greater);
    return makerOf([holds, needsOrder](Firing &firing) {
        const Value &a = firing.input(0);
        const Value &b = firing.input(1);
        requireFinite(a, "a");
        requireFinite(b, "b");
        if (needsOrder && a.isText() && b.isText()) [[unlikely]]
            return firing.write(0, holds(orderOfTexts(a, b)));
        if (areComparable(a, b))
            return firing.write(0, holds(compare(a, b)));
        if (needsOrder || a.kind() != b.kind())
            throw Error("%1 cannot be compared with %2", briefText(a), briefText(b));
        firing.write(0, holds(equal(a, b) ? std::partial_ordering::equivalent : std::partial_ordering::unordered));
    })(setup);
}

void writeWhetherInside(Firing &firing)
{
    const Value &value = firing.input(0);
    const Value &min = firing.input(1);
    const Value &max = firing.input(2);
    requireFinite(value, "in");
    if (!std::is_lteq(compare(min, max)))
        throw Error("%1 to %2 is no interval", briefText(min), briefText(max));
    firing.write(0, std::is_gteq(compare(value, min)) && std::is_lteq(compare(value, max)));
}

template <class Combine>
void addConnective(const Section &section, const QString &name, const QString &title, const QString &help)
{
    const QString operand = Tr::tr("True or false.");
    section.add({{.name = name,
                  .title = title,
                  .help = help,
                  .parameters = {input("a", Type::Boolean, "a", operand), input("b", Type::Boolean, "b", operand)}},
                 {{"out", operand, Type::Boolean}}},
                makerOf([](Firing &firing) {
                    firing.write(0, Combine()(firing.input(0).isTrue(), firing.input(1).isTrue()));
                }));
}

} // namespace

void addLogicBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Logic")};
    const QList<OutputPin> truth{{"out", Tr::tr("True or false."), Type::Boolean}};
    section.add(
        {{.name = "logic.compare",
          .title = Tr::tr("Compare"),
          .help = Tr::tr("Writes whether a stands in a relation to b. NaN, an infinity or "
                         "values of different kinds are an error."),
          .parameters = {keepingUnit(input("a", Type::Any, "a", Tr::tr("A number or text; for equality, any value."))),
                         {.name = "relation",
                          .type = Type::Choice,
                          .title = Tr::tr("Relation"),
                          .help = Tr::tr("What a is to be, compared with b."),
                          .required = true,
                          .choices = relations().names()},
                         keepingUnit(input("b", Type::Any, "b", Tr::tr("A value of the same kind.")))}},
         truth},
        makeComparison);
    section.add(
        {{.name = "logic.in-interval",
          .title = Tr::tr("In an interval"),
          .help = Tr::tr("Writes whether a number lies between two others, or on one. NaN or an infinity is an error."),
          .parameters = {mainInput(Type::Number, Tr::tr("The number.")),
                         input("min", Type::Number, Tr::tr("Minimum"), Tr::tr("The lower end.")),
                         input("max", Type::Number, Tr::tr("Maximum"), Tr::tr("The upper end."))}},
         truth},
        makerOf(writeWhetherInside));
    addConnective<std::logical_and<>>(section, "logic.and", Tr::tr("And"), Tr::tr("Writes whether both are true."));
    addConnective<std::logical_or<>>(section, "logic.or", Tr::tr("Or"), Tr::tr("Writes whether at least one is true."));
    addConnective<std::not_equal_to<>>(section, "logic.xor", Tr::tr("Exclusive or"),
                                       Tr::tr("Writes whether exactly one is true."));
    section.add({{.name = "logic.not",
                  .title = Tr::tr("Not"),
                  .help = Tr::tr("Writes the opposite."),
                  .parameters = {mainInput(Type::Boolean, Tr::tr("True or false."))}},
                 truth},
                makerOf([](Firing &firing) { firing.write(0, !firing.input(0).isTrue()); }));
    section.add({{.name = "logic.choose",
                  .title = Tr::tr("Choose"),
                  .help = Tr::tr("Writes one of two values."),
                  .parameters = {input("condition", Type::Boolean, Tr::tr("Condition"), Tr::tr("Which one.")),
                                 input("if-true", Type::Any, Tr::tr("If true"), Tr::tr("The value for true.")),
                                 input("if-false", Type::Any, Tr::tr("If false"), Tr::tr("The value for false."))}},
                 {{"out", Tr::tr("The chosen value.")}}},
                makerOf([](Firing &firing) { firing.write(0, firing.input(firing.input(0).isTrue() ? 1 : 2)); }));
}

} // namespace pinwatch::blocks
