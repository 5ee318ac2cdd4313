// YAML as a tree that knows where each part stands. libyaml gives events; scalar types, repeated keys, depth and the
// size after aliases are settled here.

#pragma once

#include "core/diagnostic.h"
#include "core/value.h"

#include <QHash>

#include <memory>
#include <span>

namespace pinwatch::yaml {

constexpr int deepestNesting = 200;
constexpr qint64 largestSize = qint64(32) << 20;
/// A node takes fifty times the two bytes of "1,", so the size alone does not bound the memory.
constexpr qint64 mostNodes = 4'000'000;

struct Node;
using NodePointer = const Node *;
/// Keeps all the nodes of its text alive.
using Root = std::shared_ptr<const Node>;

/// Lines and columns count from 1, columns in code points.
struct Position {
    int line = 0;
    int column = 0;
};

/// Kept small: the time to open a large suite goes mostly into fetching these from memory.
struct Node {
    enum class Kind { Scalar, List, Map };
    struct Entry {
        NodePointer key = nullptr;
        NodePointer value = nullptr;
    };

    Kind kind = Kind::Scalar;
    bool isPlain = false; ///< A scalar without quotes, whose type follows from its text
    Position start;
    Position end;
    QString text; ///< Of a scalar, as typed
    std::span<const NodePointer> items;
    std::span<const Entry> entries;
    QHash<QString, std::size_t> entryOfKey; ///< Empty for a small map

    bool isNil() const { return kind == Kind::Scalar && toValue().isNil(); }
    /// Null if this is no map or lacks the key.
    const Entry *entry(const QString &key) const;
    /// They must begin with the keys that it has already, and repeat none.
    void extendTo(std::span<const Entry> all);
    Value toValue() const;
};

struct Parsed {
    Root root; ///< Null after a syntax error, and for a text with no document
    Diagnostics errors;
};

Parsed parse(const QByteArray &bytes);

/// What a scalar without quotes means in the YAML 1.2 core schema.
Value plainScalar(const QString &text);

/// The lines of a text, as Position counts them.
QStringList linesOf(const QByteArray &bytes);

} // namespace pinwatch::yaml
