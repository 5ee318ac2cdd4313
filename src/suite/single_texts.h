#pragma once

#include "suite/requirements.h"

namespace pinwatch {

/// Whether a file may give one text where the parameter is a list of them. These mostly have just one.
inline bool takesOneTextAsList(const Parameter &parameter)
{
    return isRequirementParameter(parameter) || (parameter.type == Type::Texts && parameter.name == "fail");
}

} // namespace pinwatch
