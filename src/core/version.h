#pragma once

#include <QString>

namespace pinwatch {

QString programVersion();

} // namespace pinwatch
