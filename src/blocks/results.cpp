#include "blocks/families.h"

namespace pinwatch::blocks {
namespace {

void setVerdict(Firing &firing)
{
    const Verdict verdict = *verdictNamed(firing.input(0).text());
    const QString text = firing.input(1).isNil() ? QString() : displayString(firing.input(1));
    firing.judge({verdict, text, verdict == Verdict::Error ? text : QString()});
}

} // namespace

void addResultBlocks(Catalog &catalog)
{
    catalog.add(
        BlockDescription{
            {.name = "verdict.set",
             .title = Tr::tr("Set a verdict"),
             .category = Tr::tr("Results"),
             .help = Tr::tr("Ends its firing with a verdict. ERROR ends the case; the others do not."),
             .parameters = {input({.name = "verdict",
                                   .type = Type::Choice,
                                   .title = Tr::tr("Verdict"),
                                   .help = Tr::tr("FAILED blames the system under test, ERROR the test or the rig."),
                                   .choices = verdictNames()}),
                            {.name = "text",
                             .title = Tr::tr("Text"),
                             .help = Tr::tr("The result text, and with ERROR the message."),
                             .input = true}}}},
        makerOf(setVerdict));
}

} // namespace pinwatch::blocks
