// The one walk over a suite, or over any part or list of it:
//
//     walk(suite, [&](const Probe &probe, const SuitePath &path) { ... }, [&](const TraceStep &step) { ... });
//
// Each visitor takes one type of part, and its path if it wants that. A part comes before those that it holds. Unless
// what is walked is constant, a visitor may change its part.

#pragma once

#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

template <class... Visitors> struct Walker : Visitors... {
    using Visitors::operator()...;

    template <class Part> void enter(Part &part, const SuitePath &path) const
    {
        using Plain = std::remove_const_t<Part>;
        if constexpr (std::is_invocable_v<Walker, Part &, SuitePath>)
            (*this)(part, path);
        else if constexpr (std::is_invocable_v<Walker, Part &>)
            (*this)(part);

        if constexpr (std::ranges::range<Part>) {
            for (qsizetype index = 0; index < std::ssize(part); ++index)
                enterMember(part[index], path, index);
        } else if constexpr (std::is_same_v<Plain, Suite>) {
            enterList(part.devices, path, PartKind::Device);
            enterList(part.diagrams, path, PartKind::Diagram);
            enterList(part.plan, path, PartKind::PlanItem);
        } else if constexpr (std::is_same_v<Plain, Diagram>) {
            enterList(part.steps, path, PartKind::Step);
            enterList(part.probes, path, PartKind::Probe);
            enterList(part.notes, path, PartKind::Note);
        } else if constexpr (std::is_same_v<Plain, PlanItem>) {
            enterList(part.analysis, path, PartKind::TraceStep);
            enterList(part.items, path, PartKind::PlanItem);
        } else if constexpr (std::is_same_v<Plain, TraceStep>) {
            enterList(part.steps, path, PartKind::TraceStep);
            enterList(part.cases, path, PartKind::SwitchCase);
            if (!part.otherwise.isEmpty())
                enter(part.otherwise, path / part.otherwiseKey);
        } else if constexpr (std::is_same_v<Plain, SwitchCase>) {
            enterList(part.steps, path, PartKind::TraceStep);
        }
    }

    template <class List> void enterList(List &list, const SuitePath &owner, PartKind kind) const
    {
        if (!list.empty())
            enter(list, owner.list(kind));
    }

    template <class Part> void enterMember(Part &part, const SuitePath &list, qsizetype index) const
    {
        // Plan items may share a name.
        if constexpr (requires { part.name; } && !std::is_same_v<const Part, const PlanItem>)
            enter(part, list / part.name);
        else
            enter(part, list / index);
    }
};

/// The paths mean something only if `root` is the suite.
template <class Root, class... Visitors> void walk(Root &&root, const Visitors &...visitors)
{
    Walker<Visitors...>{visitors...}.enter(root, {});
}

/// `path` is that of `root`.
template <class Root, class... Visitors> void walkAt(const SuitePath &path, Root &&root, const Visitors &...visitors)
{
    Walker<Visitors...>{visitors...}.enter(root, path);
}

} // namespace pinwatch
