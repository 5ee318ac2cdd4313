#pragma once

#include "analysis/step.h"
#include "core/parameter_builders.h"
#include "core/tr.h"
#include "suite/trace_step_kind.h"

namespace pinwatch::analysis {

inline Parameter secondsKey(const QString &name, const QString &title, const QString &help)
{
    return {.name = name, .type = Type::Number, .title = title, .help = help, .unit = "s", .minimum = 0};
}

inline Parameter storeKey(const QString &help)
{
    return {.name = "store", .type = Type::Text, .title = Tr::tr("Store as"), .help = help};
}

/// The outcome of a step whose signals have no value in the range.
inline Outcome noPoint()
{
    return {Verdict::Inconclusive, QStringLiteral("no point to judge")};
}

/// Whether a list of two numbers is in order, and starts at a finite one.
inline bool isInterval(const Value &setting)
{
    const Array &pair = setting.array();
    return pair.size() == 2 && std::isfinite(pair[0].toDouble()) && pair[0].toDouble() <= pair[1].toDouble();
}

inline bool isFrequencyBand(const Value &setting)
{
    return isInterval(setting) && setting.array()[0].toDouble() >= 0 && !setting.array()[1].isNonFinite() &&
           setting.array()[0].toDouble() < setting.array()[1].toDouble();
}

} // namespace pinwatch::analysis
