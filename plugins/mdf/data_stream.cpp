#include "mdf/data_stream.h"

#include <zlib.h>

namespace pinwatch::mdf {
namespace {

/// A writer puts the first bytes of all records first, then the second ones, as that deflates better. What is left
/// after the last whole record stays in place.
QByteArray untransposed(const QByteArray &bytes, quint64 columns)
{
    QByteArray result = bytes;
    char *target = result.data();
    const char *source = bytes.constData();
    const quint64 rows = bytes.size() / columns;
    for (quint64 row = 0; row < rows; ++row) {
        for (quint64 column = 0; column < columns; ++column)
            *target++ = source[column * rows + row];
    }
    return result;
}

} // namespace

void DataStream::append(Fragment fragment)
{
    fragment.start = std::exchange(m_size, m_size + fragment.size);
    if (fragment.size > 0)
        m_fragments.push_back(fragment);
}

const Fragment &DataStream::fragmentAt(quint64 position) const
{
    return std::ranges::upper_bound(m_fragments, position, {}, &Fragment::start)[-1];
}

Offset DataStream::blockAt(quint64 position) const
{
    return m_fragments.empty() ? 0 : fragmentAt(position).block;
}

QByteArrayView DataStream::loadedFrom(quint64 position) const
{
    const bool isLoaded = position >= m_windowStart && position - m_windowStart < quint64(m_window.size());
    return isLoaded ? QByteArrayView(m_window).sliced(qsizetype(position - m_windowStart)) : QByteArrayView();
}

const char *DataStream::gather(quint64 position, quint64 length)
{
    m_joined.resize(0);
    for (const quint64 end = position + length; position < end;) {
        if (position < m_windowStart || position >= m_windowStart + m_window.size())
            moveWindow(position);
        const quint64 taken = std::min(end, m_windowStart + m_window.size()) - position;
        m_joined.append(m_window.constData() + (position - m_windowStart), taken);
        position += taken;
    }
    return m_joined.constData();
}

void DataStream::moveWindow(quint64 position)
{
    const Fragment &fragment = fragmentAt(position);
    const quint64 within = position - fragment.start;
    const quint64 length = std::min(m_windowSize, fragment.size - within);
    m_window.clear();
    m_windowStart = position;
    switch (fragment.kind) {
    case Fragment::Kind::Plain: m_window = m_file->read(fragment.offset + within, length); break;
    case Fragment::Kind::Deflated:
        m_window = inflated(fragment);
        m_windowStart = fragment.start;
        break;
    case Fragment::Kind::Spooled: m_window = m_spool->readAt(fragment.offset + within, length); break;
    case Fragment::Kind::Zeros: m_window.fill(0, length); break;
    }
}

QByteArray DataStream::inflated(const Fragment &fragment) const
{
    const QByteArray deflated = m_file->read(fragment.offset, fragment.deflatedSize);
    QByteArray bytes(fragment.size, Qt::Uninitialized);
    uLongf size = fragment.size;
    const int status = uncompress(reinterpret_cast<Bytef *>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef *>(deflated.constData()), deflated.size());
    if (status != Z_OK || size != fragment.size)
        m_file->fail(fragment.block, fill("the deflated data are damaged, or are not %1 bytes long", fragment.size));
    return fragment.transposedColumns > 1 ? untransposed(bytes, fragment.transposedColumns) : bytes;
}

quint64 DataStream::largestInflatedSize() const
{
    quint64 largest = 0;
    for (const Fragment &fragment : m_fragments) {
        if (fragment.kind == Fragment::Kind::Deflated)
            largest = std::max(largest, fragment.size);
    }
    return largest;
}

void DataStream::inflateIntoSpool()
{
    m_window.clear();
    for (Fragment &fragment : m_fragments) {
        if (fragment.kind == Fragment::Kind::Deflated) {
            fragment.offset = m_spool->add(inflated(fragment), fragment.block).offset;
            fragment.kind = Fragment::Kind::Spooled;
        }
    }
}

} // namespace pinwatch::mdf
