#include "series/page.h"

#include "core/error.h"
#include "core/files.h"
#include "core/value_stream.h"

#include <QDir>
#include <QTemporaryFile>
#include <QtEndian>

namespace pinwatch {

/// A temporary file that lives as long as a page in it does.
class SpillFile {
public:
    /// Files are closed to new pages at a certain size, so that old runs give their disk space back.
    static std::shared_ptr<SpillFile> current()
    {
        constexpr qint64 fullAt = qint64(256) << 20;
        static std::mutex mutex;
        static std::weak_ptr<SpillFile> latest;
        const std::lock_guard lock(mutex);
        auto file = latest.lock();
        if (!file || file->m_size > fullAt)
            latest = file = std::make_shared<SpillFile>();
        return file;
    }

    qint64 append(const QByteArray &bytes)
    {
        const std::lock_guard lock(m_mutex);
        if (const QString cause = writeAt(m_file, m_size, bytes); !cause.isEmpty())
            throw Error("cannot keep samples in %1: %2", QDir::tempPath(), cause);
        return m_size.fetch_add(bytes.size());
    }

    QByteArray read(qint64 offset, qint64 size)
    {
        const std::lock_guard lock(m_mutex);
        return m_file.seek(offset) ? m_file.read(size) : QByteArray();
    }

private:
    std::mutex m_mutex;
    QTemporaryFile m_file;
    std::atomic<qint64> m_size = 0;
};

namespace {

// Memory is the process's, whichever run or window holds the series.
std::atomic<qint64> memoryBudget = qint64(32) << 20;
std::atomic<qint64> memoryInUse = 0;

// An encoded sample is its time, a tag and eight bytes. Values that need more follow all of those, in order.
constexpr qsizetype encodedSampleSize = 17;
constexpr char tagFloat = 'f';
constexpr char tagInteger = 'i';
constexpr char tagOther = '+';

qint64 memoryOf(const Samples &samples)
{
    constexpr qint64 cellOverhead = 64;
    auto bytes = qint64(samples.size()) * qint64(sizeof(Sample));
    for (const auto &[time, value] : samples) {
        if (value.hasCell()) [[unlikely]]
            bytes += cellOverhead + 2 * value.text().size() + qint64(value.array().size() * sizeof(Value));
    }
    return bytes;
}

Extremes extremesOf(const Samples &samples)
{
    Extremes all;
    for (auto sample = samples.begin(); sample != samples.end();) {
        // A loop without calls, in which a copy can stay in registers.
        Extremes near = all;
        for (; sample != samples.end() && (sample->value.isFloat() || sample->value.isInteger()); ++sample) {
            const Value &value = sample->value;
            near.add(Point{sample->time, value.isFloat() ? value.floating() : double(value.integer())});
        }
        all = near;
        if (sample != samples.end()) {
            all.add(Point{sample->time, heightOf(sample->value)});
            ++sample;
        }
    }
    return all;
}

} // namespace

QByteArray encodeSamples(const Samples &samples)
{
    QByteArray bytes(4 + encodedSampleSize * qsizetype(samples.size()), Qt::Uninitialized);
    QByteArray others;
    QDataStream stream(&others, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    qToLittleEndian(quint32(samples.size()), bytes.data());
    char *at = bytes.data() + 4;
    for (const auto &[time, value] : samples) {
        at[8] = value.isFloat() ? tagFloat : value.isInteger() ? tagInteger : tagOther;
        qToLittleEndian(time, at);
        qToLittleEndian(qint64(at[8] == tagOther ? 0 : value.bits()), at + 9);
        if (at[8] == tagOther)
            stream << value;
        at += encodedSampleSize;
    }
    return bytes.append(others);
}

Samples decodeSamples(const QByteArray &bytes)
{
    const qsizetype count = bytes.size() < 4 ? 0 : qFromLittleEndian<quint32>(bytes.data());
    if (bytes.size() < 4 + encodedSampleSize * count)
        throw Error("stored samples are cut short");
    QDataStream stream(bytes.mid(4 + encodedSampleSize * count));
    stream.setVersion(QDataStream::Qt_6_4);
    Samples samples(count);
    const char *at = bytes.data() + 4;
    for (auto &[time, value] : samples) {
        time = qFromLittleEndian<double>(at);
        if (at[8] == tagOther)
            stream >> value;
        else
            value = Value::fromBits(at[8] == tagFloat ? Value::Kind::Float : Value::Kind::Integer,
                                    qFromLittleEndian<qint64>(at + 9));
        at += encodedSampleSize;
    }
    if (stream.status() != QDataStream::Ok)
        throw Error("stored samples are damaged");
    return samples;
}

Page::Page(Samples samples) : m_size(samples.size())
{
    m_extremes = extremesOf(samples);
    m_bytes = memoryOf(samples);

    if (memoryInUse + m_bytes <= memoryBudget) {
        samples.shrink_to_fit();
        m_resident = std::make_shared<const Samples>(std::move(samples));
        memoryInUse += m_bytes;
        return;
    }
    const QByteArray bytes = encodeSamples(samples);
    m_file = SpillFile::current();
    m_offset = m_file->append(bytes);
    m_bytes = bytes.size();
}

Page::~Page()
{
    if (m_resident)
        memoryInUse -= m_bytes;
}

std::shared_ptr<const Samples> Page::samples() const
{
    return m_resident ? m_resident : std::make_shared<const Samples>(decodeSamples(m_file->read(m_offset, m_bytes)));
}

const std::vector<Extremes> &Page::blocks() const
{
    std::call_once(m_blocksFound, [this] {
        const std::shared_ptr<const Samples> all = samples();
        m_blocks.resize((m_size + samplesPerBlock - 1) / samplesPerBlock);
        for (std::size_t i = 0; i < m_size; ++i)
            m_blocks[i / samplesPerBlock].add(Point{(*all)[i].time, heightOf((*all)[i].value)});
    });
    return m_blocks;
}

qint64 setSampleMemoryBudget(qint64 bytes)
{
    return memoryBudget.exchange(bytes);
}

} // namespace pinwatch
