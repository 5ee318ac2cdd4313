#include "blocks/families.h"
#include "core/value_order.h"
#include "engine/origins.h"
#include "smalltalk/doubts.h"
#include "smalltalk/formula.h"
#include "smalltalk/program.h"
#include "suite/queries.h"

namespace pinwatch::blocks {
namespace {

const QStringList ownNames{"time", "state"};

class Script : public Block, public OriginWatcher {
public:
    explicit Script(const BlockSetup &setup)
        : Script(setup, codeNamesOf(*findParameter(setup.signature.parameters, "code"), setup.signature))
    {}

    void seeOrigins(const OrderedMap<SignalOrigin> &origins) override
    {
        m_origins = origins;
        m_awaitsUnits = smalltalk::isFormula(m_code);
    }

    void fire(Firing &firing) override
    {
        if (m_awaitsUnits) [[unlikely]]
            compileForUnits(firing);
        const std::size_t inputs = m_slots.size() - ownNames.size();
        for (std::size_t i = 0; i < inputs; ++i)
            m_slots[i] = firing.input(int(i));
        m_slots[inputs] = firing.time();
        Value answer = m_program.run(m_slots, m_checkpoint);
        for (const int slot : m_mustBeFinite) {
            const Value &value = m_slots[slot];
            if ((value.hasCell() ? holdsNonFinite(value) : value.isNonFinite()) && !holdsNonFinite(answer)) [[unlikely]]
                firing.judge({Verdict::Inconclusive, fill("%1 is %2 at %3 s, which the script's answer hides",
                                                          m_names.slots[slot], briefText(value), firing.time())});
        }
        if (const Value stray = m_program.takeStray(m_slots); !stray.isNil()) [[unlikely]]
            firing.judge({Verdict::Inconclusive,
                          fill("%1 was compared with a number at %2 s", briefText(stray), firing.time())});
        if (!answer.isNil())
            firing.write(0, std::move(answer));
    }

    bool startAfresh() override
    {
        m_slots.back() = {};
        return true;
    }

private:
    Script(const BlockSetup &setup, const QStringList &names)
        : m_code(setup.settings["code"].text()), m_names{.slots = names,
                                                         .assignable = {"state"},
                                                         .constants = setup.scope.values()},
          m_program(m_code, m_names), m_slots(names.size()), m_checkpoint(setup.host.checkpoint()), m_host(setup.host),
          m_step(setup.step)
    {
        const QStringList trusted =
            smalltalk::askedAboutFiniteness(m_code, names.first(names.size() - ownNames.size()));
        for (int slot = 0; slot < names.size() - ownNames.size(); ++slot) {
            if (m_program.reads(slot) && !trusted.contains(names[slot]))
                m_mustBeFinite.push_back(slot);
        }
    }

    void compileForUnits(Firing &firing)
    {
        SignalOrigin result;
        for (const QString &name : std::as_const(m_names.slots)) {
            const SignalOrigin origin = m_origins.contains(name) ? m_origins[name] : SignalOrigin();
            m_names.units[name] = name == u"time" ? QStringLiteral("s") : origin.unit;
            result.addSourcesOf(origin);
        }
        m_program = smalltalk::Program(m_code, m_names);
        for (const QString &warning : smalltalk::doubtsAboutUnits(m_code, m_names)) {
            if (!m_warnedOf.contains(warning)) {
                m_warnedOf.append(warning);
                m_host.log({firing.time(), m_step, warning, true});
            }
        }
        result.unit = m_program.unit();
        announceOrigin(firing, 0, result);
        m_awaitsUnits = false;
    }

    QString m_code;
    smalltalk::Names m_names;
    smalltalk::Program m_program;
    OrderedMap<SignalOrigin> m_origins;
    bool m_awaitsUnits = false; ///< It is a formula, and was compiled for other units than its inputs now have
    std::vector<int> m_mustBeFinite;
    std::vector<Value> m_slots; ///< The inputs, then ownNames
    const Checkpoint &m_checkpoint;
    BlockHost &m_host;
    QString m_step;
    QStringList m_warnedOf;
};

bool isReserved(const QString &name)
{
    return ownNames.contains(name) || name == "code" || name == "inputs";
}

void addInputPins(Signature &signature, const Settings &settings, const QStringList &wired)
{
    const bool isDeclared = !settings["inputs"].isNil();
    QStringList names = isDeclared ? settings["inputs"].texts() : QStringList{"in"};
    names.removeDuplicates();
    names.removeIf(isReserved);
    // Undeclared, `in` is there to be wired, but need not be.
    for (const QString &name : std::as_const(names))
        signature.parameters.append({.name = name,
                                     .title = name,
                                     .help = Tr::tr("The code reads it by this name."),
                                     .required = isDeclared || !wired.isEmpty(),
                                     .input = true});
}

QString scriptConflict(const Settings &settings)
{
    const QStringList names = settings["inputs"].texts();
    const auto reserved = std::ranges::find_if(names, isReserved);
    return reserved == names.end() ? QString()
                                   : fill(Tr::tr("an input of a script cannot be called \"%1\""), *reserved);
}

} // namespace

void addScriptBlock(Catalog &catalog)
{
    const Parameters parameters{
        {.name = "code",
         .type = Type::Code,
         .title = Tr::tr("Code"),
         .help = Tr::tr("It reads the inputs, time and the variables, as in = abs(in) * 2. Smalltalk may keep a value "
                        "in state."),
         .required = true,
         .codeNames = ownNames},
        {.name = "inputs",
         .type = Type::Names,
         .title = Tr::tr("Inputs"),
         .help = Tr::tr("The names of the input pins. If left out, there is one called in.")}};
    const Section section{catalog, Tr::tr("Arithmetic")};
    section.add({{.name = "script",
                  .title = Tr::tr("Script"),
                  .help = Tr::tr("Evaluates a formula or Smalltalk code each time it fires."),
                  .parameters = parameters,
                  .conflict = scriptConflict},
                 {{"out", Tr::tr("The answer, unless that is nil.")}},
                 Effect::None,
                 addInputPins},
                makerOf<Script>());
}

} // namespace pinwatch::blocks
