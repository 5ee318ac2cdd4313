#include "analysis/loading.h"

#include "core/machine_fault.h"
#include "recordings/columns.h"
#include "recordings/coverage.h"
#include "recordings/read_ahead.h"
#include "recordings/recording.h"
#include "suite/keys.h"

#include <QDir>
#include <QRegularExpression>

namespace pinwatch::analysis {
namespace {

/// Follows the samples of one signal for what makes it unfit, or doubtful.
class Watch {
public:
    explicit Watch(double maxAge = HUGE_VAL, Precision precision = Precision())
        : m_maxAge(maxAge), m_precision(precision)
    {}

    void see(double time, const Value &value)
    {
        ++m_count;
        const double step = time - m_last;
        if (!(step >= 0 && step < m_maxAge) || value.isNonFinite()) [[unlikely]]
            lookCloser(time, value);
        m_last = time;
    }

    /// The same for many, whose times are moved by `offset`.
    void see(const Strip &strip, double offset)
    {
        for (std::size_t index = 0; index < strip.size; ++index) {
            const std::size_t first = index;
            double last = m_last;
            for (const double maxAge = m_maxAge; index < strip.size; ++index) {
                const double time = strip.times[index] + offset;
                if (!(time - last >= 0 && time - last < maxAge && std::isfinite(strip.numbers[index])))
                    break;
                last = time;
            }
            m_count += qint64(index - first);
            m_last = last;
            if (index < strip.size)
                see(strip.times[index] + offset, strip.valueAt(index));
        }
    }

    bool isEmpty() const { return m_count == 0; }
    /// How its time went wrong first; empty if it did not.
    const QString &fault() const { return m_fault; }
    double faultTime() const { return m_faultTime; }
    const QString &oddValue() const { return m_oddValue; }

    /// `begin` is when the first sample of any signal came.
    Silences silences(const QString &name, double begin) const
    {
        Silences silences{name, m_maxAge, m_gaps};
        if (!isEmpty() && m_precision.lastsLonger(begin, m_first, m_maxAge))
            silences.gaps.insert(silences.gaps.begin(), {begin, m_first});
        silences.gaps.push_back({isEmpty() ? begin : m_last, Moment::never().time});
        return silences;
    }

private:
    void lookCloser(double time, const Value &value)
    {
        if (value.isNonFinite() && m_oddValue.isEmpty())
            m_oddValue = fill("%1 at %2 s", value.floating(), m_precision.tidy(time));
        if (!m_fault.isEmpty())
            return;
        m_faultTime = time;
        if (!std::isfinite(time))
            m_fault = fill("is %1 at sample %2", time, m_count);
        else if (m_count == 1)
            m_first = time;
        else if (m_precision.isBefore(time, m_last))
            m_fault = fill("runs backwards at sample %1, from %2 s to %3 s", m_count, m_precision.tidy(m_last),
                           m_precision.tidy(time));
        else if (m_precision.lastsLonger(m_last, time, m_maxAge))
            m_gaps.push_back({m_last, time});
    }

    double m_maxAge;
    Precision m_precision;
    qint64 m_count = 0;
    double m_first = 0;
    double m_last = NAN;
    std::vector<TimeSpan> m_gaps;
    QString m_fault;
    double m_faultTime = 0;
    QString m_oddValue;
};

/// A signal that is to come from a file.
struct Wanted {
    Signal *signal = nullptr;
    Settings settings;
    double offset = 0;
    Watch watch;
    bool isLinedUp = false; ///< The user has given an offset, if only 0
    std::size_t column = 0; ///< Among the signals that are selected
    SeriesWriter writer;
};

/// A file as it is read with certain options.
struct Source {
    QString path;
    Settings options;
    std::vector<Wanted> wanted;
    Coverage coverage;
    std::optional<double> dateOfZero;
};

/// A warning if the signal's file covers much less time than the case's other signals; otherwise empty.
QString shortfallOf(const Signal &signal, const Range &whole)
{
    constexpr double largeShare = 0.2;
    constexpr double manyIntervals = 5;
    if (!signal.origin.span || signal.curve.samples.isEmpty())
        return {};
    const auto [begin, end] = *signal.origin.span;
    const double missing = std::max(begin - whole.from.time, whole.to.time - end);
    if (missing <= largeShare * (whole.to.time - whole.from.time) ||
        missing <= manyIntervals * (end - begin) / double(signal.curve.samples.size()))
        return {};
    const Precision precision = whole.precision;
    return fill("\"%1\" is recorded from %2 s to %3 s only, and other signals from %4 s to %5 s", signal.curve.name,
                precision.tidy(begin), precision.tidy(end), precision.tidy(whole.from.time),
                precision.tidy(whole.to.time));
}

class Loader {
public:
    explicit Loader(Session &session) : m_session(session), m_task(session.task) {}

    Range load()
    {
        for (const Curve &curve : m_task.probeSignals)
            adopt(curve);
        for (const auto &[name, settings] : m_task.item.signals)
            plan(m_session.define(name), settings);
        for (Source &source : m_sources)
            read(source);
        warnOfDifferentStarts();

        const Range whole = wholeRange();
        for (const Source &source : m_sources) {
            for (const Wanted &wanted : source.wanted) {
                if (wanted.settings.contains("max-age"))
                    wanted.signal->silences = {
                        std::make_shared<Silences>(wanted.watch.silences(wanted.signal->curve.name, whole.from.time))};
                else
                    warnOfSilence(source, wanted, whole);
            }
        }
        return whole;
    }

private:
    void warnOfSilence(const Source &source, const Wanted &wanted, const Range &whole)
    {
        const QString &name = wanted.signal->curve.name;
        QString complaint = source.coverage.complaint(wanted.column, name);
        if (complaint.isEmpty())
            complaint = shortfallOf(*wanted.signal, whole);
        if (!complaint.isEmpty())
            m_session.log(QFileInfo(source.path).fileName(),
                          fill("%1: %2; if that is normal, give it a \"max-age\"", source.path, complaint));
    }

    void adopt(const Curve &curve)
    {
        Signal &signal = m_session.define(curve.name);
        signal.curve = curve;
        signal.origin = SignalOrigin::recordedIn(curve.unit);
        signal.table = m_task.probeTables.value(curve.name);
        try {
            Watch watch;
            curve.samples.forEach([&](const Sample &sample) {
                watch.see(sample.time, sample.value);
                m_session.tick();
            });
            conclude(signal, watch, {});
        } catch (const Error &error) {
            giveUp(signal, Verdict::Error, error);
        }
    }

    void plan(Signal &signal, const Settings &written)
    {
        try {
            const Settings settings = m_task.scope.resolve(signalKeys(), written);
            const Settings options = m_task.scope.resolve(readerOptions(m_task.catalog), written);
            const QString path = settings["file"].text();
            const double offset = settings["offset"].toDouble();
            if (!std::isfinite(offset))
                throw Error("\"offset\" must be finite");
            m_precision = m_precision.including(offset);
            auto source = std::ranges::find_if(
                m_sources, [&](const Source &each) { return each.path == path && each.options == options; });
            if (source == m_sources.end())
                source = m_sources.insert(source, {path, options});
            const double maxAge = settings.contains("max-age") ? settings["max-age"].toDouble() : HUGE_VAL;
            source->wanted.push_back(
                {&signal, settings, offset, Watch(maxAge, Precision().including(offset)), !written["offset"].isNil()});
        } catch (const Error &error) {
            giveUp(signal, Verdict::Error, error);
        }
    }

    void read(Source &source)
    {
        try {
            auto opened = openRecording(m_task.catalog, source.path, source.options, m_session.checkpoint());
            const std::vector<int> selected = findColumns(source, *opened);
            if (selected.empty())
                return;
            opened->select(selected);
            const auto reader = readingColumnsAhead(std::move(opened), m_session.checkpoint());
            source.coverage = Coverage(selected.size());
            std::vector<double> ownTimes;
            for (Batch batch; reader->readColumns(batch);) {
                source.coverage.see(batch);
                if (m_session.checkpoint())
                    m_session.checkpoint()();
                for (Wanted &wanted : source.wanted)
                    take(wanted, batch.strip(wanted.column, ownTimes));
            }
            source.dateOfZero = dateOfZero(*reader);
            const Diagnostics remarks = reader->remarks();
            for (Diagnostic remark : remarks) {
                const bool isWarning = std::exchange(remark.severity, Severity::Notice) != Severity::Notice;
                m_session.log(QFileInfo(source.path).fileName(), remark.toString(), isWarning);
            }
            for (Wanted &wanted : source.wanted) {
                wanted.writer.seal();
                wanted.signal->curve.samples = wanted.writer.series();
                if (const Coverage &rows = source.coverage; !rows.isEmpty())
                    wanted.signal->origin.span = {rows.firstTime() + wanted.offset, rows.lastTime() + wanted.offset};
                conclude(*wanted.signal, wanted.watch, placeOfFault(wanted, source.path, remarks));
            }
        } catch (const Error &error) {
            for (const Wanted &wanted : std::exchange(source.wanted, {}))
                giveUp(wanted, error);
        }
    }

    /// Two loggers of one drive belong on one clock, and two drives that are compared do not. Only the user can tell.
    void warnOfDifferentStarts()
    {
        constexpr double ticksPerSecond = 1e6;
        const Source *first = nullptr;
        for (const Source &source : m_sources) {
            const auto loose = std::ranges::find(source.wanted, false, &Wanted::isLinedUp);
            if (!source.dateOfZero || loose == source.wanted.end())
                continue;
            first = first ? first : &source;
            const double later =
                std::round((*source.dateOfZero - *first->dateOfZero) * ticksPerSecond) / ticksPerSecond;
            if (later == 0)
                continue;
            const QString name = QFileInfo(source.path).fileName();
            m_session.log(name,
                          fill("%1 starts %2 s %3 %4, but the times of each count from its own start; give \"%5\" the "
                               "\"offset\" %6 to put both on one clock, or 0 to lay their starts together",
                               name, std::abs(later), QString(later > 0 ? "after" : "before"),
                               QFileInfo(first->path).fileName(), loose->signal->curve.name, later),
                          true);
        }
    }

    /// Leaves in the source only the signals that the file has, and answers which to select.
    std::vector<int> findColumns(Source &source, const Reader &reader)
    {
        const QList<SignalInfo> available = reader.signals();
        std::vector<int> selected;
        SignalFinder finder(reader, source.path);
        for (Wanted wanted : std::exchange(source.wanted, {})) {
            const Value &name = wanted.settings["signal"];
            try {
                const int index = finder.find(name.isText() ? name.text() : wanted.signal->curve.name);
                wanted.signal->curve.unit = available[index].unit;
                wanted.signal->origin = SignalOrigin::recordedIn(available[index].unit);
                wanted.signal->table = valueTableOf(reader, index);
                wanted.column = std::ranges::find(selected, index) - selected.begin();
                if (wanted.column == selected.size())
                    selected.push_back(index);
                source.wanted.push_back(std::move(wanted));
            } catch (const Error &error) {
                giveUp(wanted, error);
            }
        }
        return selected;
    }

    static void take(Wanted &wanted, const Strip strip)
    {
        wanted.watch.see(strip, wanted.offset);
        wanted.writer.add(strip, wanted.offset);
    }

    /// The reader knows the line, but only of the first row that goes back, which need not hold this signal.
    static QString placeOfFault(const Wanted &wanted, const QString &path, const Diagnostics &remarks)
    {
        static const QRegularExpression backwards("^time runs backwards, from \\S+ s to (\\S+) s");
        for (const Diagnostic &remark : remarks) {
            const QRegularExpressionMatch match = backwards.match(remark.message);
            if (match.hasMatch() && match.captured(1).toDouble() + wanted.offset == wanted.watch.faultTime())
                return fill("%1:%2: ", path, remark.line);
        }
        return path + ": ";
    }

    void conclude(Signal &signal, const Watch &watch, const QString &place)
    {
        const QString &name = signal.curve.name;
        if (!watch.fault().isEmpty())
            signal.problem = Outcome::error(fill("%1the time of \"%2\" %3", place, name, watch.fault()));
        if (!watch.oddValue().isEmpty())
            m_session.log(name, fill("\"%1\" is %2", name, watch.oddValue()));
        // One endless time must not take the range away from the other signals.
        const Extremes extremes = signal.curve.samples.extremes();
        if (std::isfinite(extremes.end - extremes.begin))
            m_extremes.add(extremes);
    }

    void giveUp(const Wanted &wanted, const Error &cause)
    {
        const bool isExcused = !MachineFault::isToldBy(cause.message());
        giveUp(*wanted.signal, isExcused ? *verdictNamed(wanted.settings["missing"].text()) : Verdict::Error, cause);
    }

    void giveUp(Signal &signal, Verdict verdict, const Error &cause)
    {
        const QString text = fill("the signal \"%1\" is missing", signal.curve.name);
        const QString message = text + ": " + cause.message();
        signal.clear();
        signal.problem = Outcome{verdict, text, verdict == Verdict::Error ? message : QString()};
        m_session.log(signal.curve.name, message);
    }

    Range wholeRange() const
    {
        const bool hasTimes = !m_extremes.isEmpty();
        return {{hasTimes ? m_extremes.begin : 0}, {hasTimes ? m_extremes.end : 0, Moment::afterAllTurns}, m_precision};
    }

    Session &m_session;
    const AnalysisTask &m_task;
    std::vector<Source> m_sources;
    Precision m_precision;
    Extremes m_extremes;
};

} // namespace

Range loadSignals(Session &session)
{
    return Loader(session).load();
}

} // namespace pinwatch::analysis
