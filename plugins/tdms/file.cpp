#include "tdms/file.h"

#include <unistd.h>

namespace pinwatch::tdms {
namespace {

constexpr quint64 blockSize = 32 << 10;
constexpr std::size_t blocksKept = 256;

} // namespace

File::File(const QString &path, Checkpoint checkpoint) : BinaryFile(path, std::move(checkpoint)), m_blocks(blocksKept)
{}

/// Blocks overlap, so that no number straddles two.
std::size_t File::load(quint64 number)
{
    if (const auto found = m_places.constFind(number); found != m_places.cend())
        return *found;
    checkpoint();
    const std::size_t place = std::exchange(m_oldest, (m_oldest + 1) % blocksKept);
    Block &block = m_blocks[place];
    m_places.remove(std::exchange(block.number, Block().number));
    const quint64 start = number * blockSize;
    block.bytes.resize(std::min(blockSize + longestView, m_size - start));
    const ssize_t count = ::pread(m_file.handle(), block.bytes.data(), block.bytes.size(), off_t(start));
    if (count != block.bytes.size())
        fail(start, count < 0 ? qt_error_string() : "the file has shrunk while it was read");
    block.number = number;
    m_places.insert(number, place);
    return place;
}

QByteArrayView File::view(quint64 offset, quint64 length)
{
    need(offset, length);
    if (m_blocks[m_latest].number != offset / blockSize)
        m_latest = load(offset / blockSize);
    return QByteArrayView(m_blocks[m_latest].bytes).sliced(offset % blockSize);
}

void File::read(quint64 offset, quint64 length, QByteArray &bytes)
{
    need(offset, length);
    bytes.resize(0);
    while (quint64(bytes.size()) < length) {
        const QByteArrayView more = view(offset + bytes.size(), 1);
        bytes.append(more.first(std::min<quint64>(more.size(), length - bytes.size())));
    }
}

} // namespace pinwatch::tdms
