// A suite as plain data. Copies are cheap, which gives the engine its snapshot and the editor its undo.
//
// Keys with a description (see keys.h and the catalog) are kept as Settings, just as the file has them: unresolved, in
// its order, and known or not. So a suite with mistakes, or with blocks of a missing plugin, is saved unchanged.

#pragma once

#include "core/value.h"

#include <QPointF>

#include <memory>
#include <optional>

namespace pinwatch {

constexpr int suiteFormatVersion = 1;

/// An output pin: `step.name`, or `step/name` for the control outputs done, error and duration.
struct Pin {
    QString step; ///< "input" stands for the diagram's inputs
    QString name;
    bool isControl = false;

    static Pin parse(const QString &text);
    QString toString() const;
    bool operator==(const Pin &) const = default;
};

using Pins = QList<Pin>;

struct Step {
    QString name;
    QString block;
    Settings with;
    OrderedMap<Pins> from;
    Pins enable;
    Pins cancel;
    Settings options; ///< See stepKeys()
    std::optional<QPointF> position;

    /// The pins of `from`, `enable` and `cancel`.
    Pins sources() const;
    bool operator==(const Step &) const = default;
};

struct Probe {
    QString name;
    Pin pin;
    QString type;
    Settings settings; ///< The type's parameters and probeKeys()
    bool operator==(const Probe &) const = default;
};

/// Text on the canvas.
struct Note {
    QString text;
    QPointF position;
    bool operator==(const Note &) const = default;
};

struct Diagram {
    QString name;
    QString description;
    QStringList inputs;
    OrderedMap<Pin> outputs;
    QList<Step> steps;
    QList<Probe> probes;
    QList<Note> notes;
    std::optional<QPointF> inputsPosition;
    std::optional<QPointF> outputsPosition;
    QString library;       ///< Empty for the suite's own; see libraries.h
    QString folder;        ///< Of its library, where its paths start
    bool isListed = false; ///< The editor shows it as a step list
    bool operator==(const Diagram &) const = default;
};

struct SwitchCase;

struct TraceStep {
    QString kind;
    Settings settings; ///< The kind's parameters and traceStepKeys(); of a probe, also its type's and probeKeys()
    QList<TraceStep> steps;
    QList<TraceStep> otherwise; ///< The `else` of an `if`, the `default` of a `switch`
    std::vector<SwitchCase> cases;
    QString otherwiseKey = QStringLiteral("else"); ///< Its kind's, so that a path can be made without a catalog
    bool operator==(const TraceStep &other) const;
};

struct SwitchCase {
    Value value;
    QString description;
    QList<TraceStep> steps;
    bool operator==(const SwitchCase &) const = default;
};

/// A case, or a group of further items.
struct PlanItem {
    QString name;
    bool isGroup = false;
    Settings options; ///< See planKeys()
    QList<PlanItem> items;
    OrderedMap<Settings> signals; ///< See signalKeys()
    QList<TraceStep> analysis;
    bool operator==(const PlanItem &other) const;
};

struct Device {
    QString name;
    QString type;
    Settings settings;
    bool operator==(const Device &) const = default;
};

struct Linked;

struct Suite {
    QString description;
    Settings variables;
    QList<Device> devices;
    QList<Diagram> diagrams;
    QList<PlanItem> plan;
    Settings arrangement;     ///< See arrangement.h
    Settings requirements;    ///< See requirementListKeys()
    OrderedMap<QString> uses; ///< The files of its libraries, by their names
    Settings limits;          ///< See limitsKeys()
    /// What those files and a station hold; see linked.h. May be null.
    std::shared_ptr<const Linked> linked;
    bool isAssembled = false;
    QString serialPattern; ///< See serialPatternKey()
    bool operator==(const Suite &) const = default;
};

/// The step, probe, diagram or device of that name, or null.
template <class List> auto *named(List &list, const QString &name)
{
    const auto found = std::find_if(list.begin(), list.end(), [&](const auto &each) { return each.name == name; });
    return found == list.end() ? nullptr : &*found;
}

template <class Named> QStringList namesOf(const QList<Named> &list)
{
    QStringList names;
    for (const Named &each : list)
        names.append(each.name);
    return names;
}

} // namespace pinwatch
