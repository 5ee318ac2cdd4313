#pragma once

#include "tdms/metadata.h"

#include <functional>
#include <span>

namespace pinwatch::tdms {

/// How a channel's values follow from its lanes: a chain of stages, of which the last gives the result.
struct Scaling {
    struct Stage {
        std::optional<quint32> lane; ///< If it only reads that
        std::size_t input = 0;       ///< Earlier stages
        std::size_t second = 0;
        std::function<void(std::span<double> result, const double *input, const double *second)> apply;
    };

    std::vector<Stage> stages;

    bool changesValues() const { return stages.size() > 1; }
};

/// `owners` are the channel, its group and the file, of which the first with scales counts. `laneIds` are those that
/// the channel has, at least one. Throws Unsupported.
Scaling scalingOf(const std::vector<const Object *> &owners, const std::vector<quint32> &laneIds, bool holdsCounts);

} // namespace pinwatch::tdms
