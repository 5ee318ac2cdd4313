#pragma once

#include "engine/step_run.h"
#include "engine/strip_block.h"

namespace pinwatch {

/// Takes rows from a source through all the steps and probes below it, a step at a time instead of a row at a time.
///
/// That changes the order of the work, so it takes only rows in which nothing happens that could show the order. It
/// first works out the strips of all steps without changing any, and so finds the first row with an error or with a
/// violation that stops the case. The rows before that are then made to count. That row is left to the scheduler.
class StripFlow {
public:
    explicit StripFlow(DiagramRun &diagram) : m_diagram(diagram) {}

    /// Null unless all that the source feeds can take strips, and has had a value.
    static std::unique_ptr<StripFlow> below(StepRun &source);

    /// As writeStrips(), for at most StripResults::capacity rows.
    std::size_t write(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow);

private:
    struct Wire {
        OutputPort *port = nullptr;
        Strip strip;
    };

    /// An input that is not wired.
    struct Constant {
        std::size_t slot = 0;
        std::vector<double> numbers;
        std::vector<std::uint8_t> isWhole;
    };

    struct Stage {
        StepRun *step = nullptr;
        StripBlock *block = nullptr;
        std::vector<std::size_t> wires; ///< Of each of its ports
        std::vector<Constant> constants;
        std::vector<Strip> inputs;
        StripResults results;
    };

    bool add(StepRun &step);
    /// These answer the row before which all went well.
    std::size_t calculate(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow);
    std::size_t calculate(Stage &stage, Strip &output, std::size_t endRow);
    void commit();

    DiagramRun &m_diagram;
    std::vector<Wire> m_wires; ///< The source's outputs, then that of each stage
    std::vector<Stage> m_stages;
};

} // namespace pinwatch
