#include "series/stored_column.h"

#include "core/scratch_file.h"
#include "series/page.h"

namespace pinwatch {

/// A temporary file that lives as long as a page in it does.
class SpillFile {
public:
    /// Files are closed to new pages at a certain size, so that old runs give their disk space back.
    static std::shared_ptr<SpillFile> current()
    {
        static std::mutex mutex;
        static std::weak_ptr<SpillFile> latest;
        const std::lock_guard lock(mutex);
        auto file = latest.lock();
        if (!file || file->isFull())
            latest = file = std::make_shared<SpillFile>();
        return file;
    }

    qint64 append(QByteArrayView bytes)
    {
        const std::lock_guard lock(m_mutex);
        return m_file.append(bytes);
    }

    void read(qint64 offset, char *bytes, qint64 size) const
    {
        const std::lock_guard lock(m_mutex);
        m_file.readAt(offset, bytes, size);
    }

private:
    bool isFull() const
    {
        const std::lock_guard lock(m_mutex);
        return m_file.appended() > qint64(256) << 20;
    }

    mutable std::mutex m_mutex;
    mutable ScratchFile m_file{"cannot keep samples"};
};

namespace {

// Memory is the process's, whichever run or window holds the series.
std::atomic<qint64> memoryBudget = qint64(10) << 20;
std::atomic<qint64> memoryInUse = 0;

template <class Item> qint64 memoryOf(const std::vector<Item> &items)
{
    return std::ssize(items) * qint64(sizeof(Item));
}

qint64 memoryOf(const Array &values)
{
    constexpr qint64 cellOverhead = 64;
    qint64 bytes = std::ssize(values) * qint64(sizeof(Value));
    for (const Value &value : values) {
        if (value.hasCell())
            bytes += cellOverhead + 2 * value.text().size() + qint64(value.array().size() * sizeof(Value));
    }
    return bytes;
}

/// It borrows the memory of the items.
template <class Item> QByteArray bytesOf(const std::vector<Item> &items)
{
    return QByteArray::fromRawData(reinterpret_cast<const char *>(items.data()), memoryOf(items));
}

QByteArray bytesOf(const Array &values)
{
    Samples samples(values.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        samples[index].value = values[index];
    return encodeSamples(samples);
}

template <class Item> void readItems(const SpillFile &file, qint64 offset, qint64 size, std::vector<Item> &items)
{
    items.resize(std::size_t(size) / sizeof(Item));
    file.read(offset, reinterpret_cast<char *>(items.data()), size);
}

void readItems(const SpillFile &file, qint64 offset, qint64 size, Array &values)
{
    QByteArray bytes(size, Qt::Uninitialized);
    file.read(offset, bytes.data(), size);
    for (Sample &sample : decodeSamples(bytes))
        values.push_back(std::move(sample.value));
}

} // namespace

template <class Item> StoredColumn<Item>::StoredColumn(SharedColumn<Item> items)
{
    if (!items)
        return;
    m_bytes = memoryOf(*items);
    if (memoryInUse + m_bytes <= memoryBudget) {
        m_holder = std::move(items);
        memoryInUse += m_bytes;
        return;
    }
    const QByteArray bytes = bytesOf(*items);
    const std::shared_ptr<SpillFile> file = SpillFile::current();
    m_offset = file->append(bytes);
    m_holder = file;
    m_bytes = bytes.size();
}

template <class Item> StoredColumn<Item>::~StoredColumn()
{
    if (!hasSpilled())
        memoryInUse -= m_bytes;
}

template <class Item> SharedColumn<Item> StoredColumn<Item>::readBack() const
{
    auto items = std::make_shared<std::vector<Item>>();
    readItems(*static_cast<const SpillFile *>(m_holder.get()), m_offset, m_bytes, *items);
    return items;
}

template class StoredColumn<double>;
template class StoredColumn<std::uint8_t>;
template class StoredColumn<Value>;

qint64 setSampleMemoryBudget(qint64 bytes)
{
    return memoryBudget.exchange(bytes);
}

} // namespace pinwatch
