// What a node shows, as plain data. The scene compares these to repaint only what an edit has changed.

#pragma once

#include "core/diagnostic.h"
#include "probes/probe_result.h"
#include "suite/step_order.h"

#include <QColor>

namespace pinwatch {

class Document;

struct PinLook {
    Pin pin; ///< Without a name: the spare pin of a border, where a wire makes a new input or output
    bool isOutput = false;
    Type type = Type::Any;
    QString help;
    QString frozenValue;
    double y = 0;
    bool isWired = false;
    bool isFaulty = false; ///< It needs a value and has none, or it is used but does not exist
    bool sharesRow = false;

    /// `done` and `enable`, which order steps. They are on either side of the header.
    bool isThenHandle() const { return pin == (isOutput ? donePinOf(pin.step) : enablePinOf(pin.step)); }
    bool operator==(const PinLook &) const = default;
};

struct BadgeLook {
    QString probe;
    QString typeTitle;
    QString limits;
    QString problem;
    ProbeMode mode = ProbeMode::Checking;
    bool awaitsLimits = false;
    double y = 0; ///< Of its top
    double pinY = 0;
    bool operator==(const BadgeLook &) const = default;
};

struct NodeLook {
    QString name;
    QString title;
    QString subtitle;
    QString help;
    QColor color;
    QList<PinLook> pins;
    QList<BadgeLook> badges;
    QStringList settings; ///< The last rows
    QString problem;
    Severity severity = Severity::Notice;
    bool isSkipped = false;
    double height = 0;

    const PinLook *find(const Pin &pin, bool isOutput) const;
    bool operator==(const NodeLook &) const = default;
};

/// A setting in a few characters.
QString settingText(const Parameter &parameter, const Value &value);

/// One for each node of the diagram. The steps in `withControlPins` also show the control pins that are not in use.
QList<NodeLook> nodeLooksOf(const Document &document, const Diagram &diagram, const QSet<QString> &withControlPins);

} // namespace pinwatch
