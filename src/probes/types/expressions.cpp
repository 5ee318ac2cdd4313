// Conditions written in Smalltalk.

#include "probes/types/families.h"
#include "smalltalk/program.h"

namespace pinwatch::probes {
namespace {

enum Slot { ValueSlot, TimeSlot, IndexSlot, ValuesSlot, SlotCount };

QStringList slotNames(bool remembers)
{
    const QStringList names{"value", "time", "index", "values"};
    return remembers ? names : names.first(ValuesSlot);
}

class ExpressionCheck : public Cloning<ExpressionCheck, Check> {
public:
    explicit ExpressionCheck(bool remembers) : m_remembers(remembers) {}

    void configure(const Settings &parameters, const Settings &variables) override
    {
        m_code = parameters["code"].text();
        m_program.emplace(m_code, smalltalk::Names{.slots = slotNames(m_remembers), .constants = variables});
    }

    void beginCase() override { m_hasEarlierCase = !m_slots[ValuesSlot].array().empty(); }

    void forget() override
    {
        m_slots[ValuesSlot] = {};
        m_hasEarlierCase = false;
    }

    void see(const Sample &sample, Findings &findings) override
    {
        m_slots[ValueSlot] = sample.value;
        m_slots[TimeSlot] = sample.time;
        m_slots[IndexSlot] = findings.index;
        // The slot is the memory, and grows in place: handing it to the code copies nothing.
        if (m_remembers)
            m_slots[ValuesSlot].append(sample.value);
        const Value answer =
            m_program->run(std::span(m_slots).first(m_remembers ? SlotCount : ValuesSlot), findings.checkpoint);
        if (!answer.isBoolean())
            throw Error("the condition answered %1, not true or false", briefText(answer));
        if (const Value stray = m_program->takeStray(m_slots); !stray.isNil() && answer.isTrue())
            throw Error("%1 cannot be compared with a number", briefText(stray));
        if (!answer.isTrue())
            findings.violate([&] {
                return fill("expected %1, got %2%3", shortened(m_code.simplified()), briefText(sample.value),
                            m_hasEarlierCase ? " (after values of an earlier case)" : "");
            });
    }

private:
    bool m_remembers;
    bool m_hasEarlierCase = false;
    QString m_code;
    std::optional<smalltalk::Program> m_program;
    std::array<Value, SlotCount> m_slots;
};

Parameter conditionParameter(bool remembers, const QString &help)
{
    return {.name = "code",
            .type = Type::Code,
            .title = Tr::tr("Condition"),
            .help = help,
            .required = true,
            .codeNames = slotNames(remembers)};
}

} // namespace

void addExpressionTypes(Catalog &catalog)
{
    catalog.add(
        describe(ProbeKind::SingleValue,
                 {.name = "expression",
                  .title = Tr::tr("Expression"),
                  .help = Tr::tr("A condition in Smalltalk is true for each value."),
                  .parameters = {conditionParameter(false, Tr::tr("It reads value, time, index and the variables."))}},
                 "{code}"),
        ProbeMaker{std::make_shared<ExpressionCheck>(false)});
    catalog.add(
        describe(ProbeKind::Sequence,
                 {.name = "sequence-expression",
                  .title = Tr::tr("Sequence expression"),
                  .help = Tr::tr("A condition in Smalltalk on all values so far is true after each one."),
                  .parameters = {conditionParameter(
                      true, Tr::tr("It reads values (the newest last), value, time, index and the variables."))}},
                 "{code}"),
        ProbeMaker{std::make_shared<ExpressionCheck>(true)});
}

} // namespace pinwatch::probes
