#include "blocks/families.h"
#include "core/arithmetic.h"

namespace pinwatch::blocks {
namespace {

template <Value (*calculate)(const Value &, const Value &)>
void addOperation(Catalog &catalog, const QString &name, const QString &title, const QString &help)
{
    const QString operand = Tr::tr("A number, or an array to work element by element.");
    catalog.add(BlockDescription{{.name = name,
                                  .title = title,
                                  .category = Tr::tr("Arithmetic"),
                                  .help = help,
                                  .parameters = {input({.name = "a", .title = "a", .help = operand}),
                                                 input({.name = "b", .title = "b", .help = operand})}},
                                 {{"out", Tr::tr("The result.")}}},
                makerOf([](Firing &firing) { firing.write(0, calculate(firing.input(0), firing.input(1))); }));
}

/// A fraction would surprise whoever compares 1 / 10 with a limit of 0.1.
Value divideToFloat(const Value &left, const Value &right)
{
    const Value quotient = divide(left, right);
    if (!quotient.isArray())
        return quotient.isRational() ? Value(quotient.toDouble()) : quotient;
    Array items;
    for (const Value &item : quotient.array())
        items.push_back(divideToFloat(item, 1));
    return items;
}

} // namespace

void addMathBlocks(Catalog &catalog)
{
    addOperation<add>(catalog, "math.add", Tr::tr("Add"), Tr::tr("Writes a + b."));
    addOperation<subtract>(catalog, "math.subtract", Tr::tr("Subtract"), Tr::tr("Writes a - b."));
    addOperation<multiply>(catalog, "math.multiply", Tr::tr("Multiply"), Tr::tr("Writes a times b."));
    addOperation<divideToFloat>(catalog, "math.divide", Tr::tr("Divide"),
                                Tr::tr("Writes a / b. Dividing by zero is an error."));
}

} // namespace pinwatch::blocks
