// Steps that only hold others: episode, block, if and switch.

#include "analysis/steps/kinds.h"
#include "core/value_text.h"

#include <chrono>

namespace pinwatch::analysis {
namespace {

class Group : public Judge {
public:
    Group(Step &step, Steps &steps) : Judge(step), m_steps(steps) {}
    explicit Group(Step &step) : Group(step, step.children(step.written.steps)) {}

    Outcome evaluate(const Range &range) override { return m_steps.evaluate(range); }

private:
    Steps &m_steps;
};

class Episode : public Group {
public:
    explicit Episode(Step &step) : Group(step) {}

    Outcome evaluate(const Range &range) override
    {
        const auto start = std::chrono::steady_clock::now();
        Outcome outcome = Group::evaluate(range);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        m_step.result.seconds = m_step.result.seconds.value_or(0) + taken.count();
        return outcome;
    }
};

/// Variables do not change while an analysis runs, so a branch is chosen once, and the others are never compiled.
Value answerFromVariables(const Step &step, const QString &key)
{
    std::optional<smalltalk::Program> program;
    try {
        program.emplace(step.settings[key].text(), smalltalk::Names{.constants = step.session.task.scope.values()});
    } catch (const Error &mistake) {
        throw Error("%1: %2", key, mistake.message());
    }
    return program->run({}, step.session.checkpoint());
}

Steps &otherwiseOf(Step &step)
{
    return step.children(step.written.otherwise, {step.written.otherwiseKey});
}

std::unique_ptr<Judge> chooseByCondition(Step &step)
{
    const Value answer = answerFromVariables(step, "condition");
    if (!answer.isBoolean())
        throw Error("expected true or false, got %1", briefText(answer));
    return std::make_unique<Group>(step, answer.isTrue() ? step.children(step.written.steps) : otherwiseOf(step));
}

std::unique_ptr<Judge> chooseByValue(Step &step)
{
    const Value answer = answerFromVariables(step, "expression");
    const std::vector<SwitchCase> &cases = step.written.cases;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (equal(answer, step.session.task.scope.resolve(cases[i].value)))
            return std::make_unique<Group>(step, step.children(cases[i].steps, {"cases", QString::number(i), "steps"}));
    }
    if (step.written.otherwise.isEmpty())
        step.session.log(step.result.name, fill("no case of the switch has the value %1", briefText(answer)));
    return std::make_unique<Group>(step, otherwiseOf(step));
}

} // namespace

void addContainers(Catalog &catalog)
{
    const QString category = Tr::tr("Structure");
    TraceStepKind episode{{{.name = "episode",
                            .title = Tr::tr("Episode"),
                            .category = category,
                            .help = Tr::tr("A part of the analysis. The time that it takes is measured, "
                                           "and an assertion can hold it.")},
                           true}};
    episode.icon = "trace-episode";
    episode.isTimed = true;
    catalog.add(episode, judgeMaker<Episode>());

    TraceStepKind block{{{.name = "block",
                          .title = Tr::tr("Block"),
                          .category = category,
                          .help = Tr::tr("Keeps steps together, to name or disable them as one.")},
                         true}};
    block.icon = "trace-block";
    block.canBeAsserted = false;
    catalog.add(block, judgeMaker<Group>());

    TraceStepKind byCondition{{{.name = "if",
                                .title = Tr::tr("If"),
                                .category = category,
                                .help = Tr::tr("Takes one of two branches, depending on variables."),
                                .parameters = {requiredKey("condition", Type::Code, Tr::tr("Condition"),
                                                           Tr::tr("True or false. It reads variables, not signals."))}},
                               true}};
    byCondition.icon = "trace-if";
    byCondition.sentence = [](const Wording &words) { return fill(Tr::tr("If %1"), words["condition"]); };
    byCondition.branching = TraceStepKind::Branching::ByCondition;
    byCondition.canBeAsserted = false;
    catalog.add(byCondition, JudgeMaker(chooseByCondition));

    TraceStepKind byValue{{{.name = "switch",
                            .title = Tr::tr("Switch"),
                            .category = category,
                            .help = Tr::tr("Takes the first case that has the value of an expression, "
                                           "or else the default branch."),
                            .parameters = {requiredKey("expression", Type::Code, Tr::tr("Expression"),
                                                       Tr::tr("It reads variables, not signals."))}}}};
    byValue.icon = "trace-switch";
    byValue.sentence = [](const Wording &words) { return fill(Tr::tr("Depending on %1"), words["expression"]); };
    byValue.branching = TraceStepKind::Branching::ByValue;
    byValue.canBeAsserted = false;
    catalog.add(byValue, JudgeMaker(chooseByValue));
}

} // namespace pinwatch::analysis
