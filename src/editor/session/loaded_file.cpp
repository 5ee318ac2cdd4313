#include "editor/session/loaded_file.h"

#include "core/error.h"
#include "editor/document/own_files.h"
#include "editor/session/state_tally.h"
#include "recordings/columns.h"
#include "recordings/recording.h"
#include "store/saved_run.h"

#include <QDeadlineTimer>

namespace pinwatch {
namespace {

constexpr std::size_t signalsPerPass = 64;
constexpr std::chrono::milliseconds newsInterval(200);

/// The wanted signals that are not taken, and as many of those after them as a pass has room for.
std::vector<int> signalsForPass(const QList<ViewedSignal> &signals, const QStringList &wanted, const QSet<int> &taken)
{
    std::vector<int> indices;
    for (int index = 0; index < signals.size(); ++index) {
        if (!taken.contains(index) && wanted.contains(signals[index].name))
            indices.push_back(index);
    }
    const bool isFirstPass = taken.isEmpty();
    const bool isBusLog = !signals.isEmpty() && signals.last().place.isErrorFrames();
    if (isBusLog || (indices.empty() && !isFirstPass))
        return indices;
    for (int index = isFirstPass ? 0 : indices.front(); index < signals.size() && indices.size() < signalsPerPass;
         ++index) {
        if (!taken.contains(index) && !wanted.contains(signals[index].name))
            indices.push_back(index);
    }
    std::ranges::sort(indices);
    return indices;
}

/// The error frames, and a signal from each of the first messages that a bus log begins with. The first signals of its
/// database need not be in it at all.
QStringList openingSignalsOf(Reader &log, const QList<ViewedSignal> &signals)
{
    constexpr qsizetype few = 4;
    log.select({});
    Rows rows;
    log.read(rows);
    QSet<QString> passedOver = silentMessagesOf(log);
    QStringList names{errorFramesSignal};
    for (const ViewedSignal &signal : signals) {
        if (names.size() > few || signal.place.name.isEmpty() || passedOver.contains(signal.place.message))
            continue;
        names.append(signal.name);
        passedOver.insert(signal.place.message);
    }
    return names;
}

QList<ViewedSignal> unreadSignalsOf(const Reader &reader)
{
    const QList<SignalPlace> places = placesOf(reader);
    QList<ViewedSignal> signals;
    for (const SignalInfo &signal : reader.signals())
        signals.append({.name = signal.name, .unit = signal.unit, .place = places.value(signals.size())});
    return signals;
}

/// One signal while it is read.
class GrowingSignal {
public:
    void add(double time, const Value &value)
    {
        m_isOrdered &= time >= m_lastTime;
        m_lastTime = time;
        m_hasOnlyBits = m_hasOnlyBits && value.isNumber() && (value.toDouble() == 0 || value.toDouble() == 1);
        if (m_hasOnlyTexts) [[unlikely]] {
            if (value.isText())
                return addText(time, value);
            restoreRepeats();
        }
        m_samples.append(time, value);
    }

    ViewedSignal soFar(bool isWhole, const QString &unit)
    {
        ViewedSignal signal{.samples = m_samples, .isGrowing = !isWhole, .isWhole = isWhole, .isOrdered = m_isOrdered};
        if (m_repeatedAt)
            signal.samples.append(*m_repeatedAt, m_text);
        if (isWhole)
            signal.samples.seal();
        signal.hasUnnamedStates = !m_hasOnlyTexts && m_tally.areStates(m_samples, unit);
        if (m_hasOnlyBits) {
            const Extremes extremes = m_samples.extremes();
            signal.isBits = extremes.lowest.height < extremes.highest.height;
        }
        return signal;
    }

private:
    /// A state lasts for millions of rows, and a plot would have to compare them all.
    void addText(double time, const Value &text)
    {
        if (text == m_text) {
            m_repeatedAt = time;
        } else {
            if (m_repeatedAt)
                m_samples.append(*m_repeatedAt, m_text);
            m_repeatedAt.reset();
            m_text = text;
            m_samples.append(time, text);
        }
        m_textRows.append(time, double(m_samples.size() - 1));
    }

    /// Among numbers, each text counts as a sample, as it does in a run.
    void restoreRepeats()
    {
        const Series thinned = std::exchange(m_samples, {});
        SeriesCursor texts(thinned);
        m_textRows.forEach(
            [&](const Sample &row) { m_samples.append(row.time, texts[qint64(row.value.toDouble())].value); });
        m_textRows = {};
        m_repeatedAt.reset();
        m_hasOnlyTexts = false;
    }

    Series m_samples;
    double m_lastTime = -Extremes::infinity;
    bool m_isOrdered = true;
    bool m_hasOnlyBits = true;
    bool m_hasOnlyTexts = true;
    Series m_textRows; ///< While it has only texts: the time of each row, and the index of a sample with its text
    StateTally m_tally;
    Value m_text;
    std::optional<double> m_repeatedAt;
};

} // namespace

/// What a pass has read so far.
struct LoadedFile::News {
    std::vector<int> indices;
    Content content; ///< Its signals are those at the indices, without their names
    std::optional<double> share;
    bool isLast = false;
    QSet<QString> silentMessages;
};

class LoadedFile::Gatherer {
public:
    Gatherer(Reader &reader, std::vector<int> indices)
        : m_reader(reader), m_indices(std::move(indices)), m_signals(m_indices.size())
    {}

    void readAll(const Checkpoint &checkpoint, const std::function<void(const News &)> &tell)
    {
        m_reader.select(m_indices);
        // It has expired, so the first rows are shown at once.
        QDeadlineTimer nextNews(0);
        for (Rows rows; m_reader.read(rows);) {
            checkpoint();
            add(rows);
            if (nextNews.hasExpired()) {
                tell(news(false));
                nextNews.setRemainingTime(newsInterval);
            }
        }
        tell(news(true));
    }

private:
    void add(const Rows &rows)
    {
        if (!m_start)
            m_start = rows.times.front();
        auto cell = rows.cells.cbegin();
        for (const double time : rows.times) {
            for (GrowingSignal &signal : m_signals) {
                if (const Value &value = *cell++; !value.isNil())
                    signal.add(time, value);
            }
        }
    }

    News news(bool isLast)
    {
        News news{m_indices, {.start = m_start}, pinwatch::shareRead(m_reader), isLast};
        const auto &all = m_reader.signals();
        for (std::size_t slot = 0; slot < m_signals.size(); ++slot)
            news.content.signals.append(m_signals[slot].soFar(isLast, all[m_indices[slot]].unit));
        if (isLast) {
            news.content.dateOfZero = dateOfZero(m_reader);
            news.content.remarks = m_reader.remarks();
            news.silentMessages = silentMessagesOf(m_reader);
        }
        return news;
    }

    Reader &m_reader;
    std::vector<int> m_indices;
    std::vector<GrowingSignal> m_signals;
    std::optional<double> m_start;
};

LoadedFile::LoadedFile(const Catalog &catalog, QString path, Settings options, const QString &folder)
    : m_catalog(catalog), m_path(std::move(path)), m_options(std::move(options)),
      m_readerOptions(withAbsolutePaths(m_options, catalog, folder))
{}

LoadedFile::State LoadedFile::state() const
{
    const bool hasEnded = !m_passes.empty() && std::ranges::all_of(m_passes, &Pass::hasEnded);
    return m_stoppedAs.value_or(hasEnded ? State::Loaded : State::Loading);
}

std::optional<double> LoadedFile::shareRead() const
{
    const auto latest = std::find_if(m_passes.rbegin(), m_passes.rend(), std::not_fn(&Pass::hasEnded));
    return latest == m_passes.rend() ? std::nullopt : latest->share;
}

void LoadedFile::want(const QStringList &names)
{
    m_wanted = names;
    if (m_stoppedAs)
        return;
    if (m_passes.empty())
        return isSavedRunFile(m_path) ? readSavedRun() : readRecording({});
    if (m_taken.isEmpty())
        return;
    if (const std::vector<int> indices = signalsForPass(m_content.signals, names, m_taken); !indices.empty()) {
        for (const int index : indices) {
            m_taken.insert(index);
            m_content.signals[index].isGrowing = true;
        }
        readRecording(indices);
    }
}

void LoadedFile::cancel()
{
    if (state() == State::Loading && !m_passes.empty())
        stop(State::Cancelled);
}

void LoadedFile::stop(State state)
{
    m_stoppedAs = state;
    for (Pass &pass : m_passes)
        pass.job.cancel();
    for (ViewedSignal &signal : m_content.signals)
        signal.isGrowing = false;
    Q_EMIT changed();
}

LoadedFile::Pass &LoadedFile::addPass()
{
    Pass &pass = m_passes.emplace_back();
    connect(&pass.job, &BackgroundJob::failed, this, [this](const QString &cause) {
        m_problem = cause;
        stop(State::Failed);
        Q_EMIT ended();
    });
    return pass;
}

void LoadedFile::readRecording(const std::vector<int> &indices)
{
    Pass &pass = addPass();
    pass.job.start(
        [this, &pass, indices, wanted = m_wanted, known = m_content.signals](const BackgroundJob::Context &context) {
            const auto open = [&] { return openRecording(m_catalog, m_path, m_readerOptions, context.checkpoint); };
            const auto reader = open();
            const QList<ViewedSignal> signals = unreadSignalsOf(*reader);
            std::vector<int> chosen = indices;
            if (known.isEmpty()) {
                const bool isBusLog = !placesOf(*reader).isEmpty();
                chosen = signalsForPass(signals, isBusLog ? wanted + openingSignalsOf(*open(), signals) : wanted, {});
                context.post([=, this] { list(signals, chosen); });
            } else if (!std::ranges::equal(signals, known, {}, &ViewedSignal::name, &ViewedSignal::name)) {
                throw Error("%1: the file has other signals than when it was opened", m_path);
            }
            Gatherer(*reader, chosen).readAll(context.checkpoint, [&](const News &news) {
                context.post([this, &pass, news] { absorb(pass, news); });
            });
        });
}

void LoadedFile::readSavedRun()
{
    Pass &pass = addPass();
    pass.job.start([this, &pass](const BackgroundJob::Context &context) {
        Content content;
        bool hasPassed = false;
        const RunResult run = openSavedRun(m_path, context.checkpoint);
        for (const CaseResult &result : run.cases) {
            const QList<ViewedSignal> signals = content.cases[result.name] = signalsOfCase(result);
            const bool passes = result.verdict == Verdict::Success;
            if (!signals.isEmpty() && (content.signals.isEmpty() || (passes && !hasPassed))) {
                content.signals = signals;
                hasPassed = passes;
            }
        }
        context.post([this, &pass, content] {
            m_content = content;
            pass.hasEnded = true;
            Q_EMIT changed();
            Q_EMIT ended();
        });
    });
}

void LoadedFile::list(const QList<ViewedSignal> &signals, const std::vector<int> &indices)
{
    m_content.signals = signals;
    for (const int index : indices) {
        m_taken.insert(index);
        m_content.signals[index].isGrowing = true;
    }
    want(m_wanted);
    Q_EMIT changed();
}

void LoadedFile::absorb(Pass &pass, const News &news)
{
    for (qsizetype slot = 0; slot < news.content.signals.size(); ++slot) {
        ViewedSignal &signal = m_content.signals[news.indices[slot]];
        const ViewedSignal named = std::exchange(signal, news.content.signals[slot]);
        signal.name = named.name;
        signal.unit = named.unit;
        signal.place = named.place;
        signal.isSilent = named.isSilent;
    }
    if (!m_content.start)
        m_content.start = news.content.start;
    pass.share = news.share;
    pass.hasEnded = news.isLast;
    if (news.isLast) {
        m_content.dateOfZero = news.content.dateOfZero;
        for (ViewedSignal &signal : m_content.signals)
            signal.isSilent = news.silentMessages.contains(signal.place.message);
        for (const Diagnostic &remark : news.content.remarks) {
            if (std::ranges::find(m_content.remarks, remark.message, &Diagnostic::message) == m_content.remarks.end())
                m_content.remarks.append(remark);
        }
    }
    Q_EMIT changed();
    if (news.isLast)
        Q_EMIT ended();
}

} // namespace pinwatch
