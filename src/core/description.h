// Things describe themselves. What validation, the palette, forms and the reference need is here; the layer that runs
// a kind of thing derives from its description and adds how to make one.

#pragma once

#include "core/parameter.h"

#include <functional>

namespace pinwatch {

enum class Family { Block, Probe, TraceStep, Reader, Device };

struct Description {
    QString name;     ///< As the file spells it
    QString title;    ///< As menus show it
    QString category; ///< The palette's section or the submenu
    QString help;
    Parameters parameters;
    /// Why settings that each have the right type do not go together; empty if they do. May be left out.
    std::function<QString(const Settings &)> conflict;
};

struct OutputPin {
    QString name;
    QString help;
    Type type = Type::Any;
};

/// The pins of one step. Its inputs are the parameters that are marked as such.
struct Signature {
    Parameters parameters;
    QList<OutputPin> outputs;
};

/// What a step does beyond its diagram. It decides which cases may run side by side and what the editor asks about.
enum class Effect { None, StartsProgram, WritesFile, UsesDevice, SwitchesProbes, RunsPython, UsesNetwork };

struct BlockDescription : Description {
    static constexpr Family family = Family::Block;

    QList<OutputPin> outputs;
    Effect effect = Effect::None;
    /// Adds the pins that depend on a step's settings or on which inputs are wired. May be left out.
    std::function<void(Signature &, const Settings &, const QStringList &wired)> addPins;
};

enum class ProbeKind {
    SingleValue, ///< Judges each value by itself
    Sequence,    ///< Remembers earlier values, across cases
    PerCase,     ///< Starts afresh with each case and judges by times or at its end
    Counting,    ///< Like PerCase, but silence is a count like any other
    Collecting,  ///< Judges nothing
};

struct ProbeDescription : Description {
    static constexpr Family family = Family::Probe;

    ProbeKind kind = ProbeKind::SingleValue;
    /// The limits in a few characters, for a badge: "0.18 .. 0.23". Takes the settings as the file has them.
    std::function<QString(const Settings &)> summary;

    bool remembers() const { return kind == ProbeKind::Sequence || kind == ProbeKind::Collecting; }
};

struct TraceStepDescription : Description {
    static constexpr Family family = Family::TraceStep;

    bool hasSteps = false;
};

struct ReaderDescription : Description {
    static constexpr Family family = Family::Reader;

    /// Lower-case, without the dot. A reader with none takes the files that no other claims.
    QStringList extensions;
};

struct DeviceDescription : Description {
    static constexpr Family family = Family::Device;
};

} // namespace pinwatch
