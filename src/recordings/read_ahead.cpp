#include "recordings/read_ahead.h"

#include "core/language.h"
#include "recordings/columns.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace pinwatch {
namespace {

constexpr std::size_t chunksAhead = 8;

/// Set on threads that read ahead.
thread_local std::stop_token abandonment;

class AheadReader : public ColumnReader {
public:
    AheadReader(std::unique_ptr<Reader> reader, Checkpoint checkpoint)
        : m_reader(std::move(reader)), m_signals(m_reader->signals()), m_remarks(m_reader->remarks()),
          m_checkpoint(std::move(checkpoint))
    {}

    QList<SignalInfo> signals() const override { return m_signals; }
    void select(const std::vector<int> &indices) override { m_reader->select(indices); }
    Diagnostics remarks() const override { return m_remarks; }
    std::optional<double> dateOfZero() const override { return m_dateOfZero; }

    bool readColumns(Batch &batch) override
    {
        if (!takeChunk())
            return false;
        std::swap(batch, m_taken.batch);
        if (m_taken.share && readingListener())
            readingListener()(*m_taken.share);
        return true;
    }

private:
    struct Chunk {
        Batch batch;
        std::optional<double> share;
    };

    bool readChunk(Chunk &chunk)
    {
        const bool hasRows = readBatch(*m_reader, chunk.batch, m_spareRows);
        chunk.share = pinwatch::shareRead(*m_reader);
        return hasRows;
    }

    bool takeChunk()
    {
        const bool needsNoThread = !m_hasAskedForThread && pinwatch::isWorkingAhead(*m_reader);
        if (needsNoThread || !hasThread())
            return readChunk(m_taken) || noteEnd();
        std::unique_lock lock(m_mutex);
        while (!m_changed.wait_for(lock, std::chrono::milliseconds(5), [&] { return !m_ready.empty() || m_ended; })) {
            lock.unlock();
            if (m_checkpoint)
                m_checkpoint();
            lock.lock();
        }
        if (m_ready.empty())
            return noteEnd();
        // Chunks go round, so that their memory is allocated once.
        m_spare.push_back(std::exchange(m_taken, std::move(m_ready.front())));
        m_ready.pop_front();
        m_changed.notify_all();
        return true;
    }

    /// Answers false, as a read at the end does.
    bool noteEnd()
    {
        m_remarks = m_reader->remarks();
        m_dateOfZero = pinwatch::dateOfZero(*m_reader);
        if (m_failure)
            std::rethrow_exception(m_failure);
        return false;
    }

    /// False if the system refuses one. Reading is then only slower.
    bool hasThread()
    {
        try {
            if (!std::exchange(m_hasAskedForThread, true))
                m_thread = std::jthread([this](const std::stop_token &stop) {
                    abandonment = stop;
                    const Untranslated inEnglish;
                    work();
                });
        } catch (const std::system_error &) {
            return false;
        }
        return m_thread.joinable();
    }

    void work()
    {
        std::exception_ptr failure;
        try {
            for (Chunk chunk; readChunk(chunk) && handOver(chunk);) {
            }
        } catch (...) {
            failure = std::current_exception();
        }
        const std::lock_guard lock(m_mutex);
        m_failure = failure;
        m_ended = true;
        m_changed.notify_all();
    }

    /// Queues the chunk and replaces it with a spare one; false if no more are wanted.
    bool handOver(Chunk &chunk)
    {
        std::unique_lock lock(m_mutex);
        m_ready.push_back(std::exchange(chunk, {}));
        m_changed.notify_all();
        m_changed.wait(lock, abandonment, [&] { return m_ready.size() < chunksAhead; });
        if (!m_spare.empty()) {
            chunk = std::move(m_spare.back());
            m_spare.pop_back();
        }
        return !abandonment.stop_requested();
    }

    const std::unique_ptr<Reader> m_reader;
    const QList<SignalInfo> m_signals;
    Diagnostics m_remarks;
    std::optional<double> m_dateOfZero;
    const Checkpoint m_checkpoint;
    Rows m_spareRows;
    Chunk m_taken;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Chunk> m_ready;
    std::vector<Chunk> m_spare;
    std::exception_ptr m_failure;
    bool m_ended = false;
    bool m_hasAskedForThread = false;
    std::jthread m_thread; ///< Last, so that it ends before anything that it uses
};

} // namespace

Checkpoint safeForReadingAhead(Checkpoint checkpoint)
{
    return [checkpoint = std::move(checkpoint)] {
        if (abandonment.stop_requested())
            throw Interrupted();
        if (!abandonment.stop_possible() && checkpoint)
            checkpoint();
    };
}

std::unique_ptr<ColumnReader> readingColumnsAhead(std::unique_ptr<Reader> reader, const Checkpoint &checkpoint)
{
    return std::make_unique<AheadReader>(std::move(reader), checkpoint);
}

ReadingListener &readingListener()
{
    thread_local ReadingListener listener;
    return listener;
}

} // namespace pinwatch
