#include "editor/canvas/guidance.h"

#include "core/tr.h"
#include "editor/canvas/diagram_scene.h"
#include "editor/document/document.h"
#include "suite/queries.h"

namespace pinwatch {

bool isBlank(const DiagramScene &scene)
{
    return scene.nodes().isEmpty() && scene.diagram().notes.isEmpty();
}

QString nextThingToDo(const DiagramScene &scene)
{
    const auto awaitsLimits = [](const NodeItem *node) {
        return std::ranges::any_of(node->look().badges, &BadgeLook::awaitsLimits);
    };
    const auto hasOutput = [](const NodeItem *node) {
        return std::ranges::any_of(node->look().pins,
                                   [](const PinLook &pin) { return pin.isOutput && !pin.isThenHandle(); });
    };
    const Suite &suite = scene.document().suite();
    if (isBlank(scene))
        return Tr::tr(
            "Drop a recording here, drag a block from the palette,\nor double-click and type a block's name.");
    if (std::ranges::any_of(scene.nodes(), awaitsLimits))
        return Tr::tr("Press Record to learn limits from a good run, or type them.");
    if (std::ranges::any_of(scene.nodes(), hasOutput) && allProbes(suite, scene.document().catalog()).isEmpty() &&
        suite.plan.isEmpty())
        return Tr::tr("Right-click an output pin to add a probe.");
    return {};
}

} // namespace pinwatch
