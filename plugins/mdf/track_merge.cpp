#include "mdf/track_merge.h"

namespace pinwatch::mdf {
namespace {

struct Lane {
    const double *next = nullptr;
    const double *end = nullptr;
    std::vector<std::uint32_t> rows; ///< Of the records so far
};

/// False if a lane has run out.
bool addEarliestRow(std::vector<Lane> &lanes, std::vector<double> &times)
{
    double time = HUGE_VAL;
    for (const Lane &lane : lanes)
        time = std::min(time, *lane.next);
    bool canGoOn = true;
    for (Lane &lane : lanes) {
        if (*lane.next == time) {
            lane.rows.push_back(std::uint32_t(times.size()));
            canGoOn = ++lane.next < lane.end && canGoOn;
        }
    }
    times.push_back(time);
    return canGoOn;
}

} // namespace

std::vector<bool> mergeIntoBatch(const std::vector<Track *> &tracks, Batch &batch)
{
    if (tracks.size() == 1) {
        batch.times = tracks.front()->timesAhead();
        tracks.front()->writeMany(batch.times.size(), nullptr, batch);
        return {true};
    }
    std::vector<Lane> lanes;
    for (Track *track : tracks) {
        const std::vector<double> &times = track->timesAhead();
        lanes.push_back({times.data(), times.data() + times.size()});
    }
    batch.times.clear();
    while (addEarliestRow(lanes, batch.times)) {
    }
    std::vector<bool> haveGiven;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const std::vector<std::uint32_t> &rows = lanes[index].rows;
        haveGiven.push_back(!rows.empty());
        if (!rows.empty())
            tracks[index]->writeMany(rows.size(), rows.size() == batch.times.size() ? nullptr : &rows, batch);
    }
    return haveGiven;
}

} // namespace pinwatch::mdf
