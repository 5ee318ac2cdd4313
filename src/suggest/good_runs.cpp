#include "suggest/good_runs.h"

#include "core/file_guard.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "recordings/coverage.h"
#include "recordings/read_ahead.h"
#include "recordings/recording.h"
#include "recordings/text/headings.h"
#include "series/sketch.h"

#include <deque>

namespace pinwatch::suggest {
namespace {

/// One signal while its runs are gone through.
struct Candidate {
    GoodSignal signal;
    QString flaw; ///< Why it is left out
    /// A database has it, but the first log does not. There may be thousands, so they are only counted.
    bool isAbsent = false;
    bool isErrorFrames = false;

    void leaveOut(const QString &why) { flaw = flaw.isEmpty() ? why : flaw; }
};

/// One signal in one run.
class Passage {
public:
    Passage(Candidate &candidate, const QString &unit, const QString &run, bool keepsSketch)
        : m_candidate(&candidate), m_run(run), m_keepsSketch(keepsSketch)
    {
        GoodSignal &signal = candidate.signal;
        if (signal.unit.isEmpty())
            signal.unit = unit;
        m_conversion = unit.isEmpty() ? Conversion() : conversionBetween(unit, signal.unit);
        if (!m_conversion.fits())
            candidate.leaveOut(fill(Tr::tr("it is in %1 in %2, and in %3 before"), unit, run, signal.unit));
    }

    void see(double time, const Value &value)
    {
        const double number = (m_conversion.changesNumbers() ? m_conversion(value) : value).toDouble();
        if (m_keepsSketch)
            m_sketch.add({time, number});
        // Whole numbers beyond this, such as serial numbers, would lose digits.
        constexpr double mostExact = 0x1p53;
        if (std::abs(number) < mostExact || (value.isFloat() && std::isfinite(number))) [[likely]]
            m_gatherer.add(time, number);
        else if (m_candidate->flaw.isEmpty())
            m_candidate->leaveOut(fill(Tr::tr("it is %1 at %2 s in %3"), briefText(value), time, m_run));
    }

    void end()
    {
        const RunSummary &summary = m_candidate->signal.runs.emplace_back(m_gatherer.result());
        if (m_keepsSketch)
            m_candidate->signal.sketches.append(m_sketch.toSeries());
        if (summary.statistics.count == 0)
            m_candidate->leaveOut(fill(Tr::tr("it has no numbers in %1"), m_run));
    }

    Candidate &candidate() const { return *m_candidate; }

private:
    Candidate *m_candidate;
    QString m_run;
    bool m_keepsSketch;
    Conversion m_conversion;
    SummaryGatherer m_gatherer;
    Sketch m_sketch;
};

void requireEnough(const QStringList &runs)
{
    if (runs.size() < qsizetype(IntervalRule::fewestRuns))
        throw Error(Tr::tr("checks are learned from how good runs differ, so at least three are needed, and ten are "
                           "better; there is only: %1"),
                    runs.join(", "));
}

GoodRuns concluded(const QStringList &names, const std::deque<Candidate> &candidates, QStringList remarks)
{
    GoodRuns runs{names};
    for (const Candidate &candidate : candidates) {
        if (candidate.flaw.isEmpty())
            runs.signals.append(candidate.signal);
        else if (!candidate.isAbsent)
            remarks.append(
                fill(Tr::tr("\"%1\" is left out and will not be checked: %2."), candidate.signal.name, candidate.flaw));
    }
    if (const auto absent = std::ranges::count_if(candidates, &Candidate::isAbsent); absent > 0) {
        remarks.append(fill(Tr::tr("Signals and messages of the database that %1 lacks will not be checked: %2."),
                            names.first(), absent));
    }
    if (runs.signals.isEmpty())
        throw Error(Tr::tr("no signal has numbers in all of the runs.\n%1"), remarks.join('\n'));
    runs.remarks = remarks;
    return runs;
}

/// Without its unit if that is unambiguous, so that a later file in another unit is still read, and converted.
QString shortestNameOf(int index, const QList<SignalInfo> &signals, SignalFinder &finder)
{
    const QString bare = delimited::splitHeading(signals[index].name).name;
    try {
        return finder.find(bare) == index ? bare : signals[index].name;
    } catch (const Error &) {
        return signals[index].name;
    }
}

class FileReading {
public:
    FileReading(const GoodFiles &files, const Catalog &catalog) : m_files(files), m_catalog(catalog)
    {
        for (QStringList names = files.signals; !names.isEmpty(); names.removeAll(m_candidates.back().signal.name))
            m_candidates.push_back({{names.first()}});
    }

    GoodRuns readAll()
    {
        for (qsizetype index = 0; index < m_files.paths.size(); ++index) {
            if (m_files.begins)
                m_files.begins(index);
            read(m_files.paths[index]);
        }
        const bool areFree = m_logsFreeOfErrorFrames == m_files.paths.size();
        if (!areFree && m_hasErrorFrames)
            m_remarks.append(Tr::tr("Error frames will not be checked, as a good run has some."));
        std::erase_if(m_candidates, [](const Candidate &each) { return each.isErrorFrames; });
        GoodRuns runs = concluded(m_files.paths, m_candidates, m_remarks);
        runs.areFreeOfErrorFrames = areFree;
        return runs;
    }

private:
    void read(const QString &path)
    {
        std::unique_ptr<Reader> opened = openRecording(m_catalog, path, m_files.readerOptions, m_files.checkpoint);
        std::vector<int> selected;
        std::vector<Passage> passages = passagesIn(*opened, path, selected);
        const bool isBusLog = !placesOf(*opened).isEmpty();
        if (passages.empty())
            throw Error(Tr::tr("%1 has none of the signals of the files before it"), path);
        opened->select(selected);
        const auto reader = readingColumnsAhead(std::move(opened), m_files.checkpoint);
        Coverage coverage(selected.size());
        for (Batch batch; reader->readColumns(batch);) {
            if (m_files.checkpoint)
                m_files.checkpoint();
            coverage.see(batch);
            take(batch, passages, path);
        }
        if (!(coverage.lastTime() > coverage.firstTime()))
            throw Error(Tr::tr("%1 lasts no time"), path);
        for (std::size_t column = 0; column < passages.size(); ++column) {
            const bool hadFlaw = !passages[column].candidate().flaw.isEmpty();
            passages[column].end();
            passages[column].candidate().signal.isSporadic |= !coverage.complaint(column, {}).isEmpty();
            if (isBusLog && !hadFlaw)
                endInBusLog(passages[column].candidate(), coverage.lastTime() - coverage.firstTime());
        }
        for (const Diagnostic &remark : reader->remarks()) {
            if (remark.severity != Severity::Notice)
                m_remarks.append(remark.toString());
        }
    }

    void endInBusLog(Candidate &candidate, double duration)
    {
        RunSummary &run = candidate.signal.runs.back();
        const bool hasSamples = run.statistics.count > 0;
        if (candidate.isErrorFrames) {
            m_hasErrorFrames |= hasSamples;
            m_logsFreeOfErrorFrames += !hasSamples;
            candidate.flaw.clear();
        } else if (!hasSamples) {
            candidate.isAbsent = m_files.signals.isEmpty() && candidate.signal.runs.size() == 1;
        } else if (candidate.signal.isMessage) {
            // The silences at the two ends of a log are gaps too.
            run.longestGap = std::max(run.longestGap, (duration - run.duration) / 2);
        }
    }

    std::vector<Passage> passagesIn(const Reader &reader, const QString &path, std::vector<int> &selected)
    {
        const QList<SignalInfo> available = reader.signals();
        const QList<SignalPlace> places = placesOf(reader);
        SignalFinder finder(available, path, places);
        const bool isFirst = path == m_files.paths.first();
        for (int index = 0; isFirst && m_files.signals.isEmpty() && index < available.size(); ++index)
            m_candidates.push_back({{shortestNameOf(index, available, finder)}});
        std::vector<Passage> passages;
        std::vector<bool> isKnown(available.size());
        for (Candidate &candidate : m_candidates) {
            const int index = indexOf(candidate, finder, path);
            if (index < 0)
                continue;
            if (isKnown[index])
                candidate.leaveOut(fill(Tr::tr("in %1 it is the same as another"), path));
            isKnown[index] = true;
            candidate.signal.isMessage = places.value(index).isMessage();
            candidate.isErrorFrames = places.value(index).isErrorFrames();
            if (candidate.flaw.isEmpty()) {
                selected.push_back(index);
                passages.emplace_back(candidate, available[index].unit, path, m_files.keepsSketches);
            }
        }
        for (int index = 0; m_files.signals.isEmpty() && index < available.size(); ++index) {
            if (!isKnown[index])
                m_candidates.push_back(
                    {{available[index].name}, fill(Tr::tr("%1 has it, but %2 does not"), path, m_files.paths.first())});
        }
        return passages;
    }

    /// Negative if the file lacks it. That is an error for a signal that the user asked for.
    int indexOf(Candidate &candidate, SignalFinder &finder, const QString &path) const
    {
        try {
            return finder.find(candidate.signal.name);
        } catch (const Error &) {
            if (!m_files.signals.isEmpty())
                throw;
            candidate.leaveOut(fill(Tr::tr("%1 lacks it"), path));
            return -1;
        }
    }

    static void take(const Batch &batch, std::vector<Passage> &passages, const QString &path)
    {
        try {
            for (std::size_t column = 0; column < passages.size(); ++column) {
                const Strip samples = batch.columns[column].strip();
                for (std::size_t index = 0; index < samples.size; ++index)
                    passages[column].see(batch.times[samples.rowAt(index)], samples.valueAt(index));
            }
        } catch (const Error &error) {
            throw Error("%1: %2", path, error.message());
        }
    }

    const GoodFiles &m_files;
    const Catalog &m_catalog;
    std::deque<Candidate> m_candidates;
    QStringList m_remarks;
    qsizetype m_logsFreeOfErrorFrames = 0;
    bool m_hasErrorFrames = false;
};

} // namespace

GoodRuns readGoodRuns(const GoodFiles &files, const Catalog &catalog)
{
    // A file that counted twice would make the runs seem to agree better than they do.
    GoodFiles distinct = files;
    QSet<QString> seen;
    distinct.paths.removeIf([&](const QString &path) {
        const QString place = identityOfFile(path);
        const bool wasSeen = seen.contains(place);
        seen.insert(place);
        return wasSeen;
    });
    requireEnough(distinct.paths);
    return FileReading(distinct, catalog).readAll();
}

GoodRuns summariseGoodRuns(const QStringList &names, const QList<QList<Curve>> &curves)
{
    requireEnough(names);
    std::deque<Candidate> candidates;
    for (const Curve &curve : curves.first())
        candidates.push_back({{curve.name}});
    for (qsizetype run = 0; run < names.size(); ++run) {
        for (Candidate &candidate : candidates) {
            const auto curve = std::ranges::find(curves[run], candidate.signal.name, &Curve::name);
            const Curve own = curve == curves[run].end() ? Curve() : *curve;
            Passage passage(candidate, own.unit, names[run], true);
            try {
                own.samples.forEach([&](const Sample &sample) { passage.see(sample.time, sample.value); });
            } catch (const Error &error) {
                throw Error("%1: %2", names[run], error.message());
            }
            passage.end();
        }
    }
    return concluded(names, candidates, {});
}

} // namespace pinwatch::suggest
