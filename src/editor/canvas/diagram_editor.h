#pragma once

#include "editor/canvas/diagram_scene.h"

namespace pinwatch {

/// The edits that the canvas makes to its diagram, each one undo step. Those with no object work on the selection.
class DiagramEditor {
public:
    enum class Alignment { Left, Top, SpreadAcross, SpreadDown };

    explicit DiagramEditor(DiagramScene &scene) : m_scene(scene), m_document(scene.document()) {}

    /// The name of `step` is a wish. With `anchor`, the step is wired to that pin.
    void addStep(const Step &step, QPointF position, const std::optional<PinLook> &anchor = {});
    void addStepInto(const Step &step, QPointF position, const Wire &wire);
    /// The input and the output by which a step would sit in a wire, if it has such a pair.
    std::optional<std::pair<QString, QString>> splicePins(const Step &step, const Wire &wire) const;
    /// The first pin of a step that could be wired to `anchor`; empty if none can.
    QString fittingPin(const Step &step, const PinLook &anchor) const;
    void addProbes(const Pins &pins, const QString &type);
    /// On each output that has no probe of this type yet. Throws if there is none.
    void probeAllPins(const QString &type);
    void addNote(QPointF position);

    /// Why the two pins cannot be wired; empty if they can.
    QString wireProblem(const PinLook &one, const PinLook &other) const;
    /// A data input loses its other wires unless `merges`. `replaced` is a wire that was pulled off to make this one.
    void connect(const Wire &wire, bool merges = false, const std::optional<Wire> &replaced = {});
    void disconnect(const QList<Wire> &wires);

    void move(const DiagramParts &parts, QPointF offset, const QString &mergeKey = {});
    void moveInto(const QString &step, QPointF offset, const Wire &wire);
    void align(Alignment alignment);
    /// Lays out the selected nodes if there are several, and else all.
    void layOut();

    void remove();
    void removeBorderPin(const Pin &pin);
    void toggleSkip();
    void copy() const;
    /// Throws if the clipboard holds no steps.
    void paste(QPointF corner);
    void duplicate();
    void makeSubDiagram();

    /// The nearest place at or below `wanted` where a box of that size covers no node.
    QPointF freeSpot(QPointF wanted, QSizeF size = {nodeWidth, 5 * gridStep}) const;

private:
    void edit(const QString &text, const std::function<void(Suite &, Diagram &)> &change, const QString &mergeKey = {});
    void select(const DiagramParts &parts);
    void pinDownPositions(Diagram &diagram) const;
    void place(const QString &text, const QHash<QString, QPointF> &positions);
    void splice(Diagram &diagram, const QString &step, const Wire &wire) const;
    Suite selectedFragment() const;
    void insert(const QString &text, const Suite &fragment, QPointF corner);

    DiagramScene &m_scene;
    Document &m_document;
};

} // namespace pinwatch
