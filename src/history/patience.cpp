#include "history/patience.h"

#include "core/tr.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>

namespace pinwatch::history {
namespace {

using SteadyClock = std::chrono::steady_clock;

struct Errand {
    std::atomic<SteadyClock::time_point> lastSignOfLife{SteadyClock::now()};
    std::atomic<bool> isAbandoned{false};
    std::promise<void> outcome;
};

std::atomic<int> errandsUnderWay{0};

/// A thread that woke while the libraries are torn down would crash the program, and so change its exit code.
void skipTeardownWhileErrandsLast()
{
    static std::once_flag once;
    std::call_once(once, [] {
        const auto leave = [](int code, void *) {
            if (errandsUnderWay == 0)
                return;
            std::fflush(nullptr);
            std::_Exit(code);
        };
        on_exit(leave, nullptr);
    });
}

void runErrand(Errand &errand, const Address &address, Store::Use use, const std::function<void(Store &)> &work)
{
    try {
        Store store(address, use, [&] {
            if (errand.isAbandoned)
                throw Interrupted();
            errand.lastSignOfLife = SteadyClock::now();
        });
        work(store);
    } catch (...) {
        errand.outcome.set_exception(std::current_exception());
        return;
    }
    errand.outcome.set_value();
}

} // namespace

Patience patienceOfATest(const Address &address)
{
    return std::chrono::seconds(address.isServer() ? 4 : 10);
}

void workWithStore(const Address &address, Store::Use use, std::function<void(Store &)> work, Patience patience,
                   const Checkpoint &checkpoint)
{
    const auto errand = std::make_shared<Errand>();
    std::future<void> outcome = errand->outcome.get_future();
    std::thread thread([errand, address, use, work = std::move(work)] {
        ++errandsUnderWay;
        runErrand(*errand, address, use, work);
        --errandsUnderWay;
    });
    try {
        while (outcome.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (checkpoint)
                checkpoint();
            if (SteadyClock::now() - errand->lastSignOfLife.load() > patience)
                throw Error(Tr::tr("it has not answered for %1 s"), double(patience.count()) / 1000);
        }
    } catch (...) {
        errand->isAbandoned = true;
        thread.detach();
        skipTeardownWhileErrandsLast();
        throw;
    }
    thread.join();
    outcome.get();
}

} // namespace pinwatch::history
