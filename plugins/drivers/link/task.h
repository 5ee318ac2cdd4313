// Talking to a device is a sequence of waits, none of which may block the thread. Coroutines keep such a sequence in
// one readable function, and destroying one cancels it wherever it stands.

#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace pinwatch::devices {

// The language fixes the names of a promise's and an awaitable's functions.

template <class Result> struct TaskResult {
    Result result{};
    void return_value(Result value) { result = std::move(value); }
    Result take() { return std::move(result); }
};

template <> struct TaskResult<void> {
    void return_void() {}
    void take() {}
};

/// A coroutine that starts when it is awaited. Its reference parameters must last until it is over, as temporaries in
/// the awaiting expression do.
template <class Result = void> class [[nodiscard]] Task {
public:
    struct Promise;
    using promise_type = Promise;
    using Handle = std::coroutine_handle<Promise>;

    struct ResumeCaller : std::suspend_always {
        std::coroutine_handle<> await_suspend(Handle finished) noexcept { return finished.promise().caller; }
    };

    struct Promise : TaskResult<Result> {
        std::coroutine_handle<> caller = std::noop_coroutine();
        std::exception_ptr failure;

        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        ResumeCaller final_suspend() noexcept { return {}; }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    Task(Task &&other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    /// For the outermost task, which nothing awaits.
    void start() { m_handle.resume(); }

    bool await_ready() const { return false; }
    Handle await_suspend(std::coroutine_handle<> caller)
    {
        m_handle.promise().caller = caller;
        return m_handle;
    }
    Result await_resume()
    {
        if (m_handle.promise().failure)
            std::rethrow_exception(m_handle.promise().failure);
        return m_handle.promise().take();
    }

private:
    explicit Task(Handle handle) : m_handle(handle) {}

    Handle m_handle;
};

} // namespace pinwatch::devices
