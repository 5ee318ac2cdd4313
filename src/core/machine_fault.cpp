#include "core/machine_fault.h"

#include "core/message_of.h"

#include <QSet>

#include <mutex>

namespace pinwatch {
namespace {

/// The distinct messages of this process. They name a folder or a library, so they are few.
struct Told {
    std::mutex mutex;
    QSet<QString> messages;
};

Told &told()
{
    static Told all;
    return all;
}

} // namespace

void MachineFault::remember() const
{
    const std::lock_guard lock(told().mutex);
    told().messages.insert(message());
}

bool MachineFault::isToldBy(const QString &message)
{
    const std::lock_guard lock(told().mutex);
    return message == messageOf(std::bad_alloc()) ||
           std::ranges::any_of(std::as_const(told().messages),
                               [&](const QString &fault) { return message.contains(fault); });
}

} // namespace pinwatch
