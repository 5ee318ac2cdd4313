// A place in a suite: a part, a list of parts, or a setting within a part.
//
// Diagnostics, lessons and saved runs spell a place as the file's keys: diagrams, pump, steps, read, with, file. This
// is the one type that knows what those keys mean.

#pragma once

#include <QHash>
#include <QStringList>

namespace pinwatch {

enum class PartKind {
    Suite,
    Device,
    Variable, ///< Of the suite or of a plan item
    Diagram,
    Step,
    Probe, ///< On a pin
    Note,
    Input,
    Output,
    Wire, ///< Named after its source; its target follows as a further key
    PlanItem,
    Signal,
    TraceStep,
    SwitchCase,
};

class SuitePath {
public:
    /// The suite itself, which also stands for "nowhere".
    SuitePath() = default;
    SuitePath(QStringList keys) : m_keys(std::move(keys)) {}
    const QStringList &keys() const { return m_keys; }

    /// This part's list of such parts. A branch's `otherwise` is reached by its key.
    SuitePath list(PartKind kind) const;
    /// A member of this list, or a setting of this part.
    SuitePath operator/(const QString &name) const
    {
        // With one allocation, as validation makes a dozen paths for each step.
        SuitePath longer;
        longer.m_keys.reserve(m_keys.size() + 1);
        longer.m_keys << m_keys << name;
        return longer;
    }
    SuitePath operator/(qsizetype index) const { return *this / QString::number(index); }
    /// The list that this part is in, or the part that has this list or setting.
    SuitePath above() const { return m_keys.mid(0, m_keys.size() - 1); }
    /// The part that has this part in one of its lists.
    SuitePath owner() const { return above().above(); }

    bool isEmpty() const { return m_keys.isEmpty(); }
    /// Of the innermost part that it leads to or into.
    PartKind kind() const;
    /// Whether it leads to such a part, and no further.
    bool is(PartKind kind) const { return !isEmpty() && upTo(kind) == *this; }
    bool isListOf(PartKind kind) const { return (*this / 0).is(kind); }
    /// Whether it leads to or through a list of such parts.
    bool isAmong(PartKind kind) const { return !(*this / 0).upTo(kind).isEmpty(); }
    /// The innermost such part that it leads to or into; empty if there is none.
    SuitePath upTo(PartKind kind) const;
    QString nameOf(PartKind kind) const { return upTo(kind).name(); }

    /// Of the part, list or setting at its end.
    QString name() const { return m_keys.value(m_keys.size() - 1); }
    qsizetype index() const { return name().toLongLong(); }

    /// Whether it is `outer` or leads further from there.
    bool isWithin(const SuitePath &outer) const;
    /// What leads on from `outer`, which it is within.
    QStringList keysBelow(const SuitePath &outer) const { return m_keys.mid(outer.m_keys.size()); }
    /// Of the member of `list` that it leads to or into; -1 if there is none.
    qsizetype indexIn(const SuitePath &list) const;
    /// Where it leads once what was at `from` is at `to`.
    SuitePath moved(const SuitePath &from, const SuitePath &to) const;

    friend bool operator==(const SuitePath &one, const SuitePath &other) { return one.m_keys == other.m_keys; }
    friend size_t qHash(const SuitePath &path, size_t seed = 0) { return qHash(path.m_keys, seed); }

private:
    QStringList m_keys;
};

using SuitePaths = QList<SuitePath>;

/// One of the suite's own lists: its devices, variables, diagrams or plan.
inline SuitePath listPath(PartKind kind)
{
    return SuitePath().list(kind);
}

inline SuitePath diagramPath(const QString &diagram)
{
    return listPath(PartKind::Diagram) / diagram;
}

inline SuitePath stepPath(const QString &diagram, const QString &step)
{
    return diagramPath(diagram).list(PartKind::Step) / step;
}

inline SuitePath probePath(const QString &diagram, const QString &probe)
{
    return diagramPath(diagram).list(PartKind::Probe) / probe;
}

inline SuitePath notePath(const QString &diagram, qsizetype index)
{
    return diagramPath(diagram).list(PartKind::Note) / index;
}

} // namespace pinwatch
