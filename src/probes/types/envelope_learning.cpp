// Learning a band from good runs.
//
// A band that merely encloses the runs rejects the next good one. This one is the mean at each time, plus and minus
// several standard deviations, with three cases that a deviation describes badly treated by themselves:
// - A deviation from a few runs is often too small by chance, so it is never taken below its neighbours or its median.
// - A coarsely quantised signal may hardly deviate, and then flicker by a whole step.
// - At an edge the runs differ in time, not in height. There, anything between the two levels is allowed for as long as
//   the edge may plausibly come.

#include "probes/types/envelope_band.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

using Row = std::vector<double>;
/// A row per run, with a number per point of the grid.
using Table = std::vector<Row>;

constexpr double leastDeviations = 6;
constexpr double mostDeviations = 12;
constexpr std::ptrdiff_t neighbours = 2;

double upperMedianOf(Row row)
{
    std::nth_element(row.begin(), row.begin() + std::ssize(row) / 2, row.end());
    return row.empty() ? 0 : row[row.size() / 2];
}

/// Calls `visit(time since the first value, number)`.
template <class Visit> void forEachPoint(const Series &run, const Visit &visit)
{
    const double start = SeriesCursor(run)[0].time;
    run.forEach([&](const Sample &sample) { visit(sample.time - start, sample.value.floating()); });
}

double lengthOf(const Series &run)
{
    return run.extremes().end - SeriesCursor(run)[0].time;
}

/// The times of the longest run if they are few enough, up to half-way between the shortest and the longest length.
Row gridFor(const QList<Series> &runs)
{
    const Series &longest = *std::ranges::max_element(runs, {}, lengthOf);
    const double length = tidy((lengthOf(*std::ranges::min_element(runs, {}, lengthOf)) + lengthOf(longest)) / 2);
    if (!(length > 0))
        throw Error("all values have the same time, so there is no curve to learn");
    Row grid;
    const auto addPoint = [&](double time, double = 0) {
        if (tidy(time) < length && (grid.empty() || tidy(time) > grid.back()))
            grid.push_back(tidy(time));
    };
    if (std::size_t(longest.size()) <= EnvelopeBand::mostPoints) {
        forEachPoint(longest, addPoint);
    } else {
        // Evenly spaced, but none where the run pauses: a later run need have no values there.
        constexpr double cellCount = EnvelopeBand::mostPoints - 1;
        double nextCell = 0;
        forEachPoint(longest, [&](double time, double) {
            const double cell = std::floor(time / length * cellCount);
            for (nextCell = std::max(nextCell, cell); nextCell <= cell + 1; ++nextCell)
                addPoint(length * nextCell / cellCount);
        });
    }
    grid.push_back(length);
    return grid;
}

/// The greatest of `sign` times a run's values around each point of the grid.
Row crestOf(const Series &run, const Row &grid, double sign)
{
    Row crest(grid.size(), -HUGE_VAL);
    std::size_t next = 0;
    Point previous;
    forEachPoint(run, [&](double time, double number) {
        const Point point{time, sign * number};
        const double nearby = 1e-6 * grid.back() / double(grid.size());
        for (; next < grid.size() && grid[next] <= time + nearby; ++next) {
            const bool isAtPoint = grid[next] >= time - nearby;
            const double part = isAtPoint ? 1 : (grid[next] - previous.time) / (time - previous.time);
            crest[next] = std::max(crest[next], std::lerp(previous.height, point.height, part));
        }
        // Where the grid is coarser than the samples, a sample counts for the points on both sides of it.
        if (std::size_t(run.size()) > EnvelopeBand::mostPoints) {
            for (const std::size_t i : {next - 1, std::min(next, grid.size() - 1)})
                crest[i] = std::max(crest[i], point.height);
        }
        previous = point;
    });
    std::fill(crest.begin() + std::ptrdiff_t(next), crest.end(), previous.height);
    return crest;
}

/// Mean and deviation at each point, of all runs or of all but one.
class Moments {
public:
    explicit Moments(const Table &table)
        : m_count(double(table.size())), m_mean(table[0].size()), m_squares(m_mean.size())
    {
        for (std::size_t i = 0; i < m_mean.size(); ++i) {
            // Summed as distances, so that runs which agree have exactly their value as the mean.
            for (const Row &row : table)
                m_mean[i] += (row[i] - table[0][i]) / m_count;
            m_mean[i] += table[0][i];
            for (const Row &row : table)
                m_squares[i] += (row[i] - m_mean[i]) * (row[i] - m_mean[i]);
        }
    }

    Moments without(const Row &row) const
    {
        Moments rest = *this;
        --rest.m_count;
        for (std::size_t i = 0; i < row.size(); ++i) {
            rest.m_mean[i] -= (row[i] - m_mean[i]) / rest.m_count;
            rest.m_squares[i] = std::max(0.0, m_squares[i] - (row[i] - m_mean[i]) * (row[i] - rest.m_mean[i]));
        }
        return rest;
    }

    const Row &mean() const { return m_mean; }

    Row deviation() const
    {
        Row row = m_squares;
        for (double &each : row)
            each = std::sqrt(each / (m_count - 1));
        return row;
    }

private:
    double m_count;
    Row m_mean;
    Row m_squares;
};

/// The points from `first` to `last`.
struct Zone {
    std::ptrdiff_t first = 0;
    std::ptrdiff_t last = 0;
};

/// The upper edge of the band. The lower edge is the upper one of the runs turned upside down.
class UpperEdge {
public:
    explicit UpperEdge(const Table &table)
        : m_table(table), m_moments(table), m_size(std::ssize(table[0])), m_isAtJump(m_size)
    {
        const auto [lowest, highest] = std::ranges::minmax(m_moments.mean());
        m_height = highest - lowest;
        m_zones = jumpZones();
        for (const Zone zone : m_zones)
            std::fill(m_isAtJump.begin() + zone.first, m_isAtJump.begin() + zone.last + 1, true);
        m_flicker = flicker();
    }

    Row learn(bool isGenerous) const
    {
        const double deviations = isGenerous ? 2 * mostDeviations : deviationsNeeded();
        const Row deviation = cautiousDeviation(m_moments);
        const auto roomAt = [&](std::ptrdiff_t i) { return std::max(deviations * deviation[i], m_flicker); };
        Row edge = m_moments.mean();
        for (std::ptrdiff_t i = 0; i < m_size; ++i)
            edge[i] += roomAt(i);
        for (const Zone zone : m_zones) {
            double top = -HUGE_VAL;
            for (const Row &row : m_table)
                top = std::max(top, *std::max_element(row.begin() + zone.first, row.begin() + zone.last + 1));
            top += std::max(roomAt(zone.first), roomAt(zone.last));
            for (std::ptrdiff_t i = zone.first; i <= zone.last; ++i)
                edge[i] = std::max(edge[i], top);
        }
        return edge;
    }

private:
    /// Where runs jump by a good part of the curve's height from one point to the next, with room for jitter.
    std::vector<Zone> jumpZones() const
    {
        const Row deviation = m_moments.deviation();
        if (std::ranges::max(deviation) == 0)
            return {};
        const double noise = upperMedianOf(deviation);
        const auto runsDisagree = [&](std::ptrdiff_t i) { return deviation[i] > std::max(m_height / 10, 3 * noise); };
        std::vector<Zone> zones;
        Row widths;
        for (std::ptrdiff_t i = 0; i + 1 < m_size; ++i) {
            const auto jumpsHere = [&](const Row &row) {
                return std::abs(row[i + 1] - row[i]) > std::max(m_height / 4, 8 * typicalStep());
            };
            if (std::ranges::none_of(m_table, jumpsHere))
                continue;
            Zone zone{i, i + 1};
            while (zone.first > 0 && runsDisagree(zone.first))
                --zone.first;
            while (zone.last + 1 < m_size && runsDisagree(zone.last))
                ++zone.last;
            i = zone.last - 1;
            // What only a few runs do, and undo at once, is a flicker or a fault, not an edge.
            if (!mostRunsMoveIn(zone))
                continue;
            zones.push_back(zone);
            widths.push_back(double(zone.last - zone.first - 1));
        }
        const double usualWidth = upperMedianOf(widths);
        for (std::size_t k = 0; k < zones.size(); ++k) {
            const auto reach = std::ptrdiff_t(0.75 * std::max(widths[k], usualWidth));
            zones[k] = {std::max<std::ptrdiff_t>(0, zones[k].first - reach),
                        std::min(m_size - 1, zones[k].last + reach)};
        }
        return zones;
    }

    bool mostRunsMoveIn(Zone zone) const
    {
        const auto moves = [&](const Row &row) {
            const auto [low, high] = std::minmax_element(row.begin() + zone.first, row.begin() + zone.last + 1);
            return *high - *low > m_height / 4;
        };
        return 2 * std::ranges::count_if(m_table, moves) > std::ssize(m_table);
    }

    double typicalStep() const
    {
        if (!m_typicalStep) {
            Row steps;
            for (std::ptrdiff_t i = 0; i + 1 < m_size; ++i)
                steps.push_back(std::abs(m_table[0][i + 1] - m_table[0][i]));
            m_typicalStep = upperMedianOf(steps);
        }
        return *m_typicalStep;
    }

    /// Room for one and a half steps of the quantisation, if the runs show that they flicker by such steps.
    double flicker() const
    {
        double step = HUGE_VAL;
        for (std::ptrdiff_t i = 0; i < m_size; ++i) {
            for (const Row &row : m_table) {
                const double difference = std::abs(row[i] - m_table[0][i]);
                if (!m_isAtJump[i] && difference > roundingSlack(row[i]))
                    step = std::min(step, difference);
            }
        }
        // The step of a signal that only switches between two levels is the signal itself.
        const bool isSwitching = !m_zones.empty() && step > m_height / 2;
        return std::isinf(step) || isSwitching ? 0 : 1.5 * step;
    }

    Row cautiousDeviation(const Moments &moments) const
    {
        const Row plain = moments.deviation();
        Row cautious(m_size, upperMedianOf(plain));
        for (std::ptrdiff_t i = 0; i < m_size; ++i) {
            for (auto k = std::max<std::ptrdiff_t>(0, i - neighbours); k <= std::min(m_size - 1, i + neighbours); ++k) {
                if (!m_isAtJump[k])
                    cautious[i] = std::max(cautious[i], plain[k]);
            }
        }
        return cautious;
    }

    /// Enough that each run would have passed, with a quarter to spare, a band learned from the others.
    double deviationsNeeded() const
    {
        double worst = 0;
        for (const Row &row : m_table) {
            const Moments others = m_moments.without(row);
            const Row deviation = cautiousDeviation(others);
            for (std::ptrdiff_t i = 0; i < m_size; ++i) {
                const double distance = std::abs(row[i] - others.mean()[i]);
                if (!m_isAtJump[i] && distance > m_flicker + roundingSlack(row[i]))
                    worst = std::max(worst, distance / deviation[i]);
            }
        }
        return std::clamp(1.25 * worst, leastDeviations, mostDeviations);
    }

    const Table &m_table;
    Moments m_moments;
    std::ptrdiff_t m_size;
    std::vector<bool> m_isAtJump;
    double m_height = 0;
    std::vector<Zone> m_zones;
    double m_flicker = 0;
    mutable std::optional<double> m_typicalStep;
};

Row enclosingEdge(const Table &table, double extra)
{
    Row edge = table[0];
    for (const Row &row : table)
        std::ranges::transform(edge, row, edge.begin(), std::ranges::max);
    for (double &each : edge)
        each += extra;
    return edge;
}

/// Rounds away from the band's middle to a thousandth of its width, which keeps the file short.
void roundOutward(EnvelopeBand &band)
{
    for (std::size_t i = 0; i < band.times.size(); ++i) {
        const double unit = std::pow(10, std::floor(std::log10(band.upper[i] - band.lower[i])) - 3);
        if (!std::isnormal(unit))
            continue;
        band.lower[i] = std::min(band.lower[i], tidy(std::floor(band.lower[i] / unit) * unit));
        band.upper[i] = std::max(band.upper[i], tidy(std::ceil(band.upper[i] / unit) * unit));
    }
}

} // namespace

Proposal learnEnvelope(const QList<Series> &runs, const Room &room)
{
    if (runs.isEmpty())
        throw Error("there were too few values to learn from");
    const bool isGuess = runs.size() < 3;
    Extremes all;
    for (const Series &run : runs)
        all.add(run.extremes());
    const double span = all.highest.height - all.lowest.height;

    EnvelopeBand band{gridFor(runs)};
    const auto edgeFor = [&](double sign) {
        Table table;
        for (const Series &run : runs)
            table.push_back(crestOf(run, band.times, sign));
        Row edge = isGuess ? enclosingEdge(table, room.margin * (span > 0 ? span : std::abs(all.highest.height)))
                           : UpperEdge(table).learn(room.isGenerous);
        for (double &each : edge)
            each *= sign;
        return edge;
    };
    band.lower = edgeFor(-1);
    band.upper = edgeFor(+1);
    for (const Series &run : runs)
        forEachPoint(run, [&](double time, double number) { band.include(time, {number, number}); });
    roundOutward(band);
    return {band.toSettings(),
            isGuess ? Tr::tr("With fewer than three runs this band is a guess. Record several good runs at once.")
                    : QString()};
}

} // namespace pinwatch::probes
