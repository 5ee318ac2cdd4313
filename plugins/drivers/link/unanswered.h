#pragma once

#include <QList>

namespace pinwatch::devices {

/// The questions whose answers may yet come, where answers carry no number and only some kinds can be told apart.
///
/// A device answers in order or not at all. So an answer settles the oldest question of its kind and all before that,
/// and a question may be asked safely once none of its kind is owed. Asking one of another kind gets there.
template <class Kind> class Unanswered {
public:
    void noteAsked(Kind kind) { m_kinds.append(kind); }
    void noteAnswered(Kind kind) { m_kinds.remove(0, m_kinds.indexOf(kind) + 1); }
    bool owes(Kind kind) const { return m_kinds.contains(kind); }

private:
    QList<Kind> m_kinds;
};

} // namespace pinwatch::devices
