#include "core/message_of.h"

#include "core/error.h"

#include <new>

namespace pinwatch {

QString messageOf(const std::exception &failure)
{
    if (const auto *error = dynamic_cast<const Error *>(&failure))
        return error->message();
    return dynamic_cast<const std::bad_alloc *>(&failure) ? "out of memory" : failure.what();
}

} // namespace pinwatch
