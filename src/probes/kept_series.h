#pragma once

#include "probes/probe_result.h"
#include "series/sketch.h"
#include "series/strips.h"

namespace pinwatch {

/// As much of a probe's samples as the run is to keep.
class KeptSeries {
public:
    void add(const Sample &sample, KeptSamples keep)
    {
        if (keep == KeptSamples::Samples)
            m_all.add(sample);
        else if (keep == KeptSamples::Sketch)
            m_sketch.add({sample.time, heightOf(sample.value)});
    }

    void add(const Strip &strip, KeptSamples keep)
    {
        if (keep == KeptSamples::Samples)
            m_all.add(strip);
        for (std::size_t index = 0; keep == KeptSamples::Sketch && index < strip.size; ++index)
            add(strip[index], keep);
    }

    void seal() { m_all.seal(); }
    Series as(KeptSamples keep) const { return keep == KeptSamples::Sketch ? m_sketch.toSeries() : m_all.series(); }

private:
    SeriesWriter m_all;
    Sketch m_sketch;
};

} // namespace pinwatch
