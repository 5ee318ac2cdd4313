#include "core/version.h"

namespace pinwatch {

QString programVersion()
{
    return PINWATCH_VERSION;
}

} // namespace pinwatch
