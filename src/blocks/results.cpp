#include "blocks/families.h"

namespace pinwatch::blocks {
namespace {

QString resultTextOf(const Value &text)
{
    return text.isNil() ? QString() : displayString(text);
}

void setVerdict(Firing &firing)
{
    const Verdict verdict = *verdictNamed(firing.input(0).text());
    const QString text = resultTextOf(firing.input(1));
    firing.judge({verdict, text, verdict == Verdict::Error ? text : QString()});
}

void checkCondition(Firing &firing)
{
    const QString text = resultTextOf(firing.input(1));
    if (firing.input(0).isTrue())
        firing.judge({Verdict::Success, text});
    else
        firing.judge({Verdict::Failed, text.isEmpty() ? QString("the condition is false") : "not true: " + text});
}

std::unique_ptr<Block> makeLogWriter(const BlockSetup &setup)
{
    const bool isWarning = setup.settings["level"].text() == "warning";
    return makerOf([&host = setup.host, step = setup.step, isWarning](Firing &firing) {
        host.log({firing.time(), step, displayString(firing.input(0)), isWarning});
    })(setup);
}

} // namespace

void addResultBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Results")};
    section.add(
        {{.name = "verdict.set",
          .title = Tr::tr("Set a verdict"),
          .help = Tr::tr("Ends its firing with a verdict. ERROR ends the case; the others do not."),
          .parameters = {input({.name = "verdict",
                                .type = Type::Choice,
                                .title = Tr::tr("Verdict"),
                                .help = Tr::tr("FAILED blames the system under test, ERROR the test or the rig."),
                                .choices = verdictNames()}),
                         optionalInput("text", Type::Any, Tr::tr("Text"),
                                       Tr::tr("The result text, and with ERROR the message."))}}},
        makerOf(setVerdict));
    section.add({{.name = "verdict.check",
                  .title = Tr::tr("Check a condition"),
                  .help = Tr::tr("Is SUCCESS if a condition is true, FAILED if not, and INCONCLUSIVE if none comes."),
                  .parameters = {input("condition", Type::Boolean, Tr::tr("Condition"), Tr::tr("What must be true.")),
                                 optionalInput("text", Type::Any, Tr::tr("Text"),
                                               Tr::tr("The condition in words, for the result.")),
                                 optionalCheckParameter()}}},
                makerOf(checkCondition));
    section.add(
        {{.name = "report.log",
          .title = Tr::tr("Log"),
          .help = Tr::tr("Adds each value to the case's log. The verdict stays as it is."),
          .parameters = {mainInput(Type::Any, Tr::tr("A value of any kind.")),
                         choice("level", Tr::tr("Level"), Tr::tr("A warning stands out."), {"note", "warning"})}}},
        makeLogWriter);
}

} // namespace pinwatch::blocks
