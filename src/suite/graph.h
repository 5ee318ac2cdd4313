// A diagram seen as nodes and wires, and the edits of that graph. Nodes are the steps and the diagram's two borders.

#pragma once

#include "core/catalog.h"
#include "suite/keys.h"
#include "suite/path.h"
#include "suite/suite.h"

#include <QSet>

namespace pinwatch {

/// The node that takes a diagram's outputs, as `inputStep` is the one that gives its inputs. No step can be so named.
inline const QString outputsNode = QStringLiteral("(outputs)");

struct Wire {
    Pin source;
    Pin target; ///< An input; `enable` and `cancel` are control pins
    bool operator==(const Wire &) const = default;
};

/// Things of one diagram, by name or index.
struct DiagramParts {
    QStringList nodes;
    QStringList probes;
    QList<int> notes;
    QList<Wire> wires;

    bool isEmpty() const { return !canMove() && probes.isEmpty() && wires.isEmpty(); }
    bool canMove() const { return !nodes.isEmpty() || !notes.isEmpty(); }
    QStringList steps() const;
};

SuitePath nodePath(const QString &diagram, const QString &node);
SuitePath wirePath(const QString &diagram, const Wire &wire);
/// What the paths lead to, or into, within the diagram. What is not there is left out.
DiagramParts partsAt(const Diagram &diagram, const SuitePaths &paths);
SuitePaths pathsOf(const QString &diagram, const DiagramParts &parts);

QList<Wire> wiresOf(const Diagram &diagram);
Pins sourcesOf(const Diagram &diagram, const Pin &target);

/// Adds the wire to those at its target. An input that was frozen loses its value.
void addWire(Diagram &diagram, const Wire &wire);
void removeWire(Diagram &diagram, const Wire &wire);
/// Gives each wire, probe and output the source that `replace` answers for its own, or removes it for none.
void replaceSources(Diagram &diagram, const std::function<std::optional<Pin>(const Pin &)> &replace);
/// With a node go its wires and probes.
void removeParts(Diagram &diagram, const DiagramParts &parts);

/// Calls `visit` with the name and position of each node.
void forEachPosition(Diagram &diagram, const std::function<void(const QString &, std::optional<QPointF> &)> &visit);

/// An identifier like `wanted` that is not taken.
QString unusedName(const QString &wanted, const QStringList &taken);
QString unusedStepName(const QString &wanted, const Diagram &diagram);
/// Why `name` cannot be given to something; empty if it can.
QString nameProblem(const QString &name, const QStringList &taken);

/// The step's signature with every input that could be wired, also one that exists only once it is.
std::optional<Signature> wirableSignature(const Step &step, const Suite &suite, const Catalog &catalog);

/// Why values of an output's type are of no use to an input; empty if they may be.
QString typeMismatch(Type given, Type wanted);

} // namespace pinwatch
