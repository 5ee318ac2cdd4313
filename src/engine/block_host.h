#pragma once

#include "core/catalog.h"
#include "core/interrupt.h"
#include "core/scope.h"
#include "engine/clock.h"
#include "engine/device.h"
#include "engine/prompt.h"
#include "engine/step_result.h"
#include "probes/probe_result.h"

namespace pinwatch {

/// How blocks reach what lies beyond their pins. It lasts as long as the case does.
class BlockHost {
public:
    virtual ~BlockHost() = default;

    virtual const Catalog &catalog() const = 0;
    virtual const Clock &clock() const = 0;
    /// For work that may take long within one call.
    virtual const Checkpoint &checkpoint() const = 0;

    /// The case's variables as they are now.
    virtual const Scope &scope() const = 0;
    virtual void setVariable(const QString &name, const Value &value) = 0;

    virtual void log(const LogEntry &entry) = 0;
    virtual void addFigure(const Figure &figure) = 0;

    virtual void switchProbes(const QString &selector, ProbeMode mode) = 0;
    virtual void resetProbes(const QString &selector) = 0;
    /// Throws if the probe is of a type that collects nothing.
    virtual Array collectedBy(const QString &probe) const = 0;

    virtual DeviceConnection &device(const QString &name) = 0;
    /// Empty if nobody can be asked.
    virtual const Prompter &prompter() const = 0;
};

} // namespace pinwatch
