#include "engine/keepsakes.h"

#include "core/error.h"

#include <utility>

namespace pinwatch {
namespace {

thread_local Keepsakes *currentKeepsakes = nullptr;

} // namespace

Keepsakes::Keepsakes() : m_outer(std::exchange(currentKeepsakes, this)) {}

Keepsakes::~Keepsakes()
{
    currentKeepsakes = m_outer;
}

Keepsakes &Keepsakes::current()
{
    if (!currentKeepsakes)
        throw Error("this block works only in a run");
    return *currentKeepsakes;
}

} // namespace pinwatch
