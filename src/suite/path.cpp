#include "suite/path.h"

#include <algorithm>

namespace pinwatch {
namespace {

struct PartList {
    PartKind owner;
    QStringView key;
    PartKind member;
};

constexpr PartList partLists[] = {
    {PartKind::Suite, u"devices", PartKind::Device},        {PartKind::Suite, u"variables", PartKind::Variable},
    {PartKind::Suite, u"diagrams", PartKind::Diagram},      {PartKind::Suite, u"plan", PartKind::PlanItem},
    {PartKind::Diagram, u"steps", PartKind::Step},          {PartKind::Diagram, u"probes", PartKind::Probe},
    {PartKind::Diagram, u"notes", PartKind::Note},          {PartKind::Diagram, u"inputs", PartKind::Input},
    {PartKind::Diagram, u"outputs", PartKind::Output},      {PartKind::Diagram, u"wires", PartKind::Wire},
    {PartKind::PlanItem, u"items", PartKind::PlanItem},     {PartKind::PlanItem, u"variables", PartKind::Variable},
    {PartKind::PlanItem, u"signals", PartKind::Signal},     {PartKind::PlanItem, u"analysis", PartKind::TraceStep},
    {PartKind::TraceStep, u"steps", PartKind::TraceStep},   {PartKind::TraceStep, u"else", PartKind::TraceStep},
    {PartKind::TraceStep, u"default", PartKind::TraceStep}, {PartKind::TraceStep, u"cases", PartKind::SwitchCase},
    {PartKind::SwitchCase, u"steps", PartKind::TraceStep},
};

/// Calls `visit` with the kind of each part on the way, and the number of keys that lead to it.
template <class Visit> void followKeys(const QStringList &keys, const Visit &visit)
{
    PartKind reached = PartKind::Suite;
    for (qsizetype depth = 0; depth + 1 < keys.size(); depth += 2) {
        const auto *list = std::ranges::find_if(
            partLists, [&](const PartList &each) { return each.owner == reached && each.key == keys[depth]; });
        if (list == std::end(partLists))
            return;
        reached = list->member;
        visit(reached, depth + 2);
    }
}

} // namespace

SuitePath SuitePath::list(PartKind kind) const
{
    const auto *list = std::ranges::find_if(
        partLists, [&, own = this->kind()](const PartList &each) { return each.owner == own && each.member == kind; });
    return list == std::end(partLists) ? SuitePath() : *this / list->key.toString();
}

PartKind SuitePath::kind() const
{
    PartKind innermost = PartKind::Suite;
    followKeys(m_keys, [&](PartKind reached, qsizetype) { innermost = reached; });
    return innermost;
}

SuitePath SuitePath::upTo(PartKind kind) const
{
    qsizetype length = 0;
    followKeys(m_keys, [&](PartKind reached, qsizetype depth) { length = reached == kind ? depth : length; });
    return m_keys.first(length);
}

bool SuitePath::isWithin(const SuitePath &outer) const
{
    return std::ranges::mismatch(outer.m_keys, m_keys).in1 == outer.m_keys.end();
}

qsizetype SuitePath::indexIn(const SuitePath &list) const
{
    return isWithin(list) && *this != list ? m_keys[list.m_keys.size()].toLongLong() : -1;
}

SuitePath SuitePath::moved(const SuitePath &from, const SuitePath &to) const
{
    return isWithin(from) ? to.m_keys + keysBelow(from) : m_keys;
}

} // namespace pinwatch
