#pragma once

#include <QString>

namespace pinwatch {

class DiagramScene;

bool isBlank(const DiagramScene &scene);
/// A hint for a newcomer. Empty once the suite has a probe with limits.
QString nextThingToDo(const DiagramScene &scene);

} // namespace pinwatch
