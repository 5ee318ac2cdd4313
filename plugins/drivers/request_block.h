#pragma once

#include "engine/block.h"
#include "link/connection.h"

namespace pinwatch::devices {

/// Makes the job for one firing; null if the device speaks another protocol.
using JobMaker = std::function<Connection::Job(Protocol &, const Settings &)>;

/// The maker of a block that sends one request per firing, and writes the result unless it is nil. With several
/// outputs, the result is an array with a value for each.
BlockMaker requestBlockMaker(const JobMaker &makeJob);

/// The same from a coroutine, which gets the step's settings together with the values at its inputs.
template <class Speaker> BlockMaker requestBlockMaker(Task<Value> (*request)(Speaker &, const Settings &))
{
    return requestBlockMaker([request](Protocol &protocol, const Settings &settings) {
        auto *speaker = dynamic_cast<Speaker *>(&protocol);
        return speaker ? [=] { return request(*speaker, settings); } : Connection::Job();
    });
}

/// The step's `answer-timeout`, or else the device's timeout.
double answerTimeout(const Settings &step, double ofDevice);

} // namespace pinwatch::devices
