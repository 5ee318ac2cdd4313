#include "engine/keepsakes.h"

#include "core/error.h"

namespace pinwatch {
namespace {

thread_local Keepsakes *currentKeepsakes = nullptr;

} // namespace

Keepsakes::Keepsakes() : m_asCurrent(currentKeepsakes, this) {}

Keepsakes &Keepsakes::current()
{
    if (!currentKeepsakes)
        throw Error("this block works only in a run");
    return *currentKeepsakes;
}

} // namespace pinwatch
