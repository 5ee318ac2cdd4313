#pragma once

#include "history/store.h"

#include <chrono>

namespace pinwatch::history {

using Patience = std::chrono::milliseconds;

/// How long a test waits for a store that shows no life. For a file it covers waiting for other programs' turns.
Patience patienceOfATest(const Address &address);

/// Opens the store and works with it, on a thread of its own, and returns when that is done. Throws what the work
/// throws, or an Error if the store is silent for longer than `patience`, or what `checkpoint` throws.
///
/// Nothing can interrupt a call to a server or a drive that hangs, so the thread is then left behind. `work` must
/// therefore own all that it uses.
void workWithStore(const Address &address, Store::Use use, std::function<void(Store &)> work, Patience patience,
                   const Checkpoint &checkpoint = {});

/// The same for a question with an answer.
template <class Question>
auto askStore(const Address &address, const Question &question, Patience patience, const Checkpoint &checkpoint = {})
{
    const auto answer = std::make_shared<std::invoke_result_t<Question, Store &>>();
    const auto work = [answer, question](Store &store) { *answer = question(store); };
    workWithStore(address, Store::Use::Ask, work, patience, checkpoint);
    return std::move(*answer);
}

} // namespace pinwatch::history
