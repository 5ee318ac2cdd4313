// Conditions written as a formula or in Smalltalk.

#include "probes/signal_origin.h"
#include "probes/types/families.h"
#include "smalltalk/doubts.h"
#include "smalltalk/formula.h"
#include "smalltalk/program.h"

namespace pinwatch::probes {
namespace {

enum Slot { ValueSlot, TimeSlot, IndexSlot, ValuesSlot, SlotCount };

QStringList slotNames(bool remembers)
{
    const QStringList names{"value", "time", "index", "values"};
    return remembers ? names : names.first(ValuesSlot);
}

class ExpressionCheck : public Cloning<ExpressionCheck, Check>, public UnitWatcher {
public:
    explicit ExpressionCheck(bool remembers) : m_remembers(remembers) {}

    void configure(const Settings &parameters, const Settings &variables) override
    {
        m_code = parameters["code"].text();
        m_names = {.slots = slotNames(m_remembers), .constants = variables, .units = {{"time", "s"}, {"index", ""}}};
        m_program = smalltalk::Program(m_code, m_names);
        m_unit.reset();
        m_doubts.clear();
    }

    QString seeUnit(const QString &unit) override
    {
        if (m_unit != unit && smalltalk::isFormula(m_code)) {
            m_names.units["value"] = m_names.units["values"] = unit;
            m_program = smalltalk::Program(m_code, m_names);
            m_doubts = smalltalk::doubtsAboutUnits(m_code, m_names);
            m_unit = unit;
        }
        return m_doubts.join("; ");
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
                return fill("expected %1, got %2%3", shortened(smalltalk::spokenCode(m_code)), briefText(sample.value),
                            m_hasEarlierCase ? " (after values of an earlier case)" : "");
            });
    }

private:
    bool m_remembers;
    bool m_hasEarlierCase = false;
    QString m_code;
    smalltalk::Names m_names;
    std::optional<QString> m_unit; ///< Of the values, once the program has been compiled for it
    QStringList m_doubts;          ///< About the code in that unit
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
                  .help = Tr::tr("A condition is true for each value."),
                  .parameters = {conditionParameter(
                      false, Tr::tr("It reads value, time, index and the variables, as in = abs(value) < 5 V."))}},
                 "{code}"),
        ProbeMaker{std::make_shared<ExpressionCheck>(false)});
    catalog.add(
        describe(ProbeKind::Sequence,
                 {.name = "sequence-expression",
                  .title = Tr::tr("Sequence expression"),
                  .help = Tr::tr("A condition on all values so far is true after each one."),
                  .parameters = {conditionParameter(
                      true, Tr::tr("It reads values (the newest last), value, time, index and the variables."))}},
                 "{code}"),
        ProbeMaker{std::make_shared<ExpressionCheck>(true)});
}

} // namespace pinwatch::probes
