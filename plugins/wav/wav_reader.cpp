#include "wav/wav_reader.h"

#include "core/late_library.h"
#include "recordings/columns.h"
#include "wav/wav_bytes.h"

#include <mutex>

#include <sndfile.h>
#include <soname.h>

namespace pinwatch::wav {
namespace {

constexpr std::size_t samplesPerBatch = 1 << 15;

struct Sndfile : LateLibrary {
    Sndfile() : LateLibrary(PINWATCH_LIBSNDFILE) {}

    PINWATCH_LATE_FUNCTION(open, sf_open_virtual);
    PINWATCH_LATE_FUNCTION(close, sf_close);
    PINWATCH_LATE_FUNCTION(command, sf_command);
    PINWATCH_LATE_FUNCTION(readFrames, sf_readf_double);
    PINWATCH_LATE_FUNCTION(errorText, sf_strerror);
};

constexpr auto sndfile = lateLibrary<Sndfile>;

SF_VIRTUAL_IO accessToBytes()
{
    static constexpr auto deviceOf = [](void *bytes) { return static_cast<WavBytes *>(bytes); };
    return {.get_filelen = [](void *bytes) -> sf_count_t { return deviceOf(bytes)->shownSize(); },
            .seek = [](sf_count_t offset, int whence, void *bytes) -> sf_count_t {
                WavBytes &device = *deviceOf(bytes);
                const qint64 from = whence == SEEK_CUR ? device.position : whence == SEEK_END ? device.shownSize() : 0;
                return device.position = std::max<qint64>(0, from + offset);
            },
            .read = [](void *into, sf_count_t count, void *bytes) -> sf_count_t {
                return deviceOf(bytes)->read(static_cast<char *>(into), count);
            },
            .write = nullptr,
            .tell = [](void *bytes) -> sf_count_t { return deviceOf(bytes)->position; }};
}

class WavReader : public ColumnReader {
public:
    WavReader(const QString &path, const Checkpoint &checkpoint) : m_bytes(path, checkpoint)
    {
        // The cause of a failure to open is kept in one place for all threads.
        static std::mutex opening;
        const std::lock_guard lock(opening);
        m_sound.reset(sndfile().open(&m_access, SFM_READ, &m_info, &m_bytes));
        if (!m_sound)
            throw Error("%1: it cannot be read as a WAV file: %2", path, QString(sndfile().errorText(nullptr)));
        refuseCompression();
    }

    QList<SignalInfo> signals() const override
    {
        QList<SignalInfo> infos;
        for (int channel = 1; channel <= m_info.channels; ++channel)
            infos.append({fill("Channel %1", channel)});
        return infos;
    }

    void select(const std::vector<int> &indices) override { m_selected = indices; }

    bool readColumns(Batch &batch) override
    {
        m_bytes.checkpoint();
        const std::size_t width = m_info.channels;
        const auto count = std::min<sf_count_t>(samplesPerBatch / width + 1, m_info.frames - m_next);
        m_frames.resize(count * width);
        if (count > 0 && sndfile().readFrames(m_sound.get(), m_frames.data(), count) != count)
            throw Error("%1: the samples from number %2 on cannot be read", m_bytes.path(), m_next + 1);
        batch.reset(m_selected.size());
        for (sf_count_t frame = 0; frame < count; ++frame) {
            batch.addRow(double(m_next++) / m_info.samplerate);
            for (std::size_t column = 0; column < m_selected.size(); ++column)
                batch.set(column, m_frames[frame * width + m_selected[column]]);
        }
        return count > 0;
    }

    Diagnostics remarks() const override { return m_bytes.remarks(); }
    std::optional<double> shareRead() const override
    {
        return m_next == 0 ? 0 : double(m_next) / double(m_info.frames);
    }

private:
    /// What comes out of a lossy code is not what was measured.
    void refuseCompression() const
    {
        constexpr std::array<int, 6> exact{SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                           SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE};
        SF_FORMAT_INFO code{.format = m_info.format & SF_FORMAT_SUBMASK, .name = "unknown", .extension = nullptr};
        if (std::ranges::count(exact, code.format) > 0)
            return;
        sndfile().command(nullptr, SFC_GET_FORMAT_INFO, &code, sizeof code);
        throw Error("%1: the compression %2 is not supported; save the file as PCM or floats", m_bytes.path(),
                    QString(code.name));
    }

    WavBytes m_bytes;
    SF_VIRTUAL_IO m_access = accessToBytes();
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_sound{nullptr, sndfile().close};
    std::vector<int> m_selected;
    std::vector<double> m_frames;
    sf_count_t m_next = 0;
};

} // namespace

bool isWav(QByteArrayView head)
{
    const auto begins = [&](const char *mark) { return head.startsWith(mark); };
    return std::ranges::any_of(std::array{"RIFF", "RIFX", "RF64", "BW64"}, begins) && head.size() >= 12 &&
           head.sliced(8).startsWith("WAVE");
}

std::unique_ptr<Reader> openWav(const QString &path, const Settings &, const Checkpoint &checkpoint)
{
    return std::make_unique<WavReader>(path, checkpoint);
}

} // namespace pinwatch::wav
