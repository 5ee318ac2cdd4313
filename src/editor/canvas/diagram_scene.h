#pragma once

#include "editor/canvas/node_item.h"
#include "editor/canvas/note_item.h"
#include "editor/canvas/wire_item.h"

#include <QGraphicsScene>

namespace pinwatch {

inline size_t qHash(const Wire &wire, size_t seed = 0)
{
    return qHashMulti(seed, wire.source.step, wire.source.name, wire.target.step, wire.target.name);
}

class Document;
class RunSession;

/// What is at a point of the canvas. All is empty for the background.
struct Hit {
    SuitePath path; ///< What a click there selects
    QString node;
    std::optional<PinLook> pin;
    QString probe;
    std::optional<Wire> wire;
};

/// Mirrors one diagram of a document, its selection and the state of the latest run. It never edits.
class DiagramScene : public QGraphicsScene {
    Q_OBJECT
public:
    DiagramScene(Document &document, RunSession &session, QString diagram, QObject *parent = nullptr);
    ~DiagramScene() override;

    Document &document() const { return m_document; }
    const CanvasContext &context() const { return m_context; }
    const QString &diagramName() const { return m_diagramName; }
    /// An empty one if the suite has none of that name.
    const Diagram &diagram() const;
    /// Follows the diagram to its new name.
    void setDiagramName(const QString &name);
    DiagramParts selectedParts() const;

    /// Null if there is none.
    NodeItem *node(const QString &name) const { return m_nodes.value(name); }
    NoteItem *note(int index) const { return m_notes.value(index); }
    WireItem *wire(const Wire &wire) const;
    const QHash<QString, NodeItem *> &nodes() const { return m_nodes; }

    Hit hitAt(QPointF point) const;
    /// A wire that passes through the area, or null.
    WireItem *wireThrough(const QRectF &area) const;
    /// The nodes and notes that reach into the area.
    DiagramParts partsIn(const QRectF &area) const;
    QRectF boundsOf(const DiagramParts &parts) const;
    /// Plain text about what was hit, with the last value of a pin or wire.
    QString describe(const Hit &hit) const;

    /// Where an automatic layout puts these nodes, from (0, 0).
    QList<QPointF> automaticPositions(const QStringList &nodes) const;

    bool showsControlPins(const QString &step) const { return m_withControlPins.contains(step); }
    void showControlPins(const QStringList &steps, bool show);
    void setStyle(const CanvasStyle &style);

    // A gesture shows what it would do with these; mirror() takes it back.
    void previewPosition(const QString &node, QPointF position);
    void markSelection(const DiagramParts &parts);
    void lightPins(std::function<bool(const PinLook &)> fits);

    void mirror();

Q_SIGNALS:
    void mirrored();

private:
    void mirrorNodes();
    void placeNodes();
    void uncoverNodes();
    void mirrorWires();
    void mirrorNotes();
    void mirrorRun();
    void route(WireItem &item) const;

    Document &m_document;
    RunSession &m_session;
    QString m_diagramName;
    CanvasContext m_context;
    QSet<QString> m_withControlPins;
    QHash<QString, NodeItem *> m_nodes;
    QHash<Wire, WireItem *> m_wires;
    QMultiHash<QString, WireItem *> m_wiresByNode;
    QList<NoteItem *> m_notes;
};

} // namespace pinwatch
