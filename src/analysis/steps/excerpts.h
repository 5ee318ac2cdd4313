#pragma once

#include "analysis/step.h"
#include "measures/excerpt.h"

namespace pinwatch::analysis {

/// The step's `signal`, range by range, in the form in which it is measured.
class Excerpts {
public:
    explicit Excerpts(Step &step) : m_step(step), m_cursor(step.signal(step.settings["signal"].text())) {}

    const Signal &signal() const { return m_cursor.signal(); }
    measures::Excerpt in(const Range &range);
    /// Logs the first note, which stands for those of all ranges.
    void note(const QString &text);
    /// Warns, once, if much of the excerpt is only a sample that is held for far longer than usual.
    void warnOfGaps(const measures::Excerpt &excerpt);
    bool keepsFigures() const { return m_step.session.task.terms.keep != KeptSamples::Nothing; }

private:
    Step &m_step;
    SignalCursor m_cursor;
    bool m_hasNoted = false;
    bool m_hasWarned = false;
};

} // namespace pinwatch::analysis
