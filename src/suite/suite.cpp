#include "suite/suite.h"

namespace pinwatch {

Pin Pin::parse(const QString &text)
{
    // Step names are identifiers, so the first dot or slash ends one; a pin's name may hold more of both.
    const auto mark = std::ranges::find_if(text, [](QChar each) { return each == '.' || each == '/'; });
    if (mark == text.end())
        return {text, {}};
    const qsizetype at = mark - text.begin();
    return {text.left(at), text.mid(at + 1), *mark == '/'};
}

QString Pin::toString() const
{
    return name.isEmpty() ? step : step + (isControl ? '/' : '.') + name;
}

Pins Step::sources() const
{
    Pins all;
    for (const auto &input : from)
        all += input.value;
    return all + enable + cancel;
}

// These hold lists of themselves, so they are complete only here.
bool TraceStep::operator==(const TraceStep &other) const = default;

bool PlanItem::operator==(const PlanItem &other) const = default;

} // namespace pinwatch
