#include "suite/keys.h"

#include "core/expectation.h"
#include "core/parameter_builders.h"
#include "core/tr.h"
#include "suite/requirements.h"

namespace pinwatch {
namespace {

/// These have no fallback: a case that spells out the usual value overrules its group, so the file must keep it.
Parameters inheritedPlanKeys()
{
    return {
        {.name = "repeat",
         .type = Type::Integer,
         .title = Tr::tr("Repeat"),
         .help = Tr::tr("Runs the case this many times. The highest verdict counts."),
         .minimum = 1},
        {.name = "retries",
         .type = Type::Integer,
         .title = Tr::tr("Retries"),
         .help = Tr::tr("Further attempts after FAILED or ERROR. The last one counts."),
         .minimum = 0},
        {.name = "timeout",
         .type = Type::Number,
         .title = Tr::tr("Timeout"),
         .help = Tr::tr("The case ends in ERROR if its setup and diagram take longer."),
         .unit = "s",
         .minimum = 0},
        {.name = "clock",
         .type = Type::Choice,
         .title = Tr::tr("Clock"),
         .help = Tr::tr("On the simulated clock, delays and timeouts take no real time. Real if left out."),
         .choices = {"real", "simulated"}},
        {.name = "tags",
         .type = Type::Texts,
         .title = Tr::tr("Tags"),
         .help = Tr::tr("Words by which cases can be chosen for a run.")},
        {.name = "skip", .type = Type::Boolean, .title = Tr::tr("Skip"), .help = Tr::tr("Leaves it out of every run.")},
    };
}

Parameters makePlanKeys(bool isGroup)
{
    Parameters keys{descriptionKey()};
    if (!isGroup)
        keys.append({.name = "diagram",
                     .type = Type::Diagram,
                     .title = Tr::tr("Diagram"),
                     .help = Tr::tr("The diagram that the case runs.")});
    if (!isGroup)
        keys.append(requirementParameter());
    keys += Parameters{
        {.name = "setup",
         .type = Type::Diagram,
         .title = Tr::tr("Setup"),
         .help = Tr::tr("Runs first, and its outputs become variables. If it fails, only the teardown follows.")},
        {.name = "teardown",
         .type = Type::Diagram,
         .title = Tr::tr("Teardown"),
         .help = Tr::tr("Runs last, whatever happened: the place to switch the power off.")},
        {.name = "teardown-timeout",
         .type = Type::Number,
         .title = Tr::tr("Teardown timeout"),
         .help = Tr::tr("The teardown is ended after this long."),
         .fallback = 60,
         .unit = "s",
         .advanced = true,
         .minimum = 0},
        {.name = "variables",
         .type = Type::Dictionary,
         .title = Tr::tr("Variables"),
         .help = Tr::tr("Variables that hide those of outer groups and of the suite.")},
        {.name = "each",
         .title = Tr::tr("For each"),
         .help = Tr::tr("Runs once for each row of variables, or for each file that matches a pattern.")}};
    keys += inheritedPlanKeys();
    keys += Parameters{{.name = "learn",
                        .type = Type::Boolean,
                        .title = Tr::tr("Learn from it"),
                        .help = Tr::tr("Switch this off for a run that is known to be bad: a recording then skips it."),
                        .fallback = true},
                       {.name = "required",
                        .type = Type::Boolean,
                        .title = Tr::tr("Required"),
                        .help = Tr::tr("After FAILED or ERROR here, the rest of the group is not run."),
                        .fallback = false}};
    return keys;
}

} // namespace

const Parameter &descriptionKey()
{
    static const Parameter key{.name = "description",
                               .type = Type::Text,
                               .title = Tr::tr("Description"),
                               .help = Tr::tr("What it is for, in your own words.")};
    return key;
}

const Parameter &serialPatternKey()
{
    static const Parameter key{
        .name = "serial-pattern",
        .type = Type::Pattern,
        .title = Tr::tr("Serial numbers"),
        .help = Tr::tr("A regular expression that a whole serial number must match at the operator's screen.")};
    return key;
}

const Parameters &stepKeys()
{
    static const Parameters keys{
        descriptionKey(),
        advanced(
            choice("trigger", Tr::tr("Fires on"),
                   Tr::tr("all: when every wired input has a value. any: on each value, with the last of the others."),
                   {"all", "any"})),
        {.name = "hold",
         .type = Type::Texts,
         .title = Tr::tr("Held inputs"),
         .help = Tr::tr("Inputs that keep their latest value instead of using it up."),
         .advanced = true},
        {.name = "buffered",
         .type = Type::Boolean,
         .title = Tr::tr("Buffered"),
         .help = Tr::tr("Outputs are passed on only when the firing has ended without ERROR."),
         .fallback = false,
         .advanced = true},
        {.name = "timeout",
         .type = Type::Number,
         .title = Tr::tr("Timeout"),
         .help = Tr::tr("The longest that one firing may take."),
         .unit = "s",
         .advanced = true,
         .minimum = 0},
        {.name = "on-timeout",
         .type = Type::Choice,
         .title = Tr::tr("On timeout"),
         .help = Tr::tr("The verdict of a firing that timed out."),
         .fallback = "ERROR",
         .advanced = true,
         .choices = verdictNames()},
        advanced(choice("on-fail", Tr::tr("On failure"),
                        Tr::tr("Whether the case goes on after a firing that is FAILED. A probe has its own on-fail."),
                        {"continue", "stop"})),
        {.name = "retries",
         .type = Type::Integer,
         .title = Tr::tr("Retries"),
         .help = Tr::tr("Further attempts after a firing ended in ERROR."),
         .fallback = 0,
         .advanced = true,
         .minimum = 0},
        {.name = "skip",
         .type = Type::Boolean,
         .title = Tr::tr("Skip"),
         .help = Tr::tr("The step does nothing but report that it is done."),
         .fallback = false,
         .advanced = true},
        {.name = "background",
         .type = Type::Boolean,
         .title = Tr::tr("In the background"),
         .help = Tr::tr("The diagram does not wait for this step, and cancels it when the rest has ended."),
         .fallback = false,
         .advanced = true},
        {.name = "overlap",
         .type = Type::Boolean,
         .title = Tr::tr("May overlap"),
         .help = Tr::tr("It goes on to its next value while later steps still measure the last, and no earlier step "
                        "waits for it."),
         .fallback = false,
         .advanced = true},
        advanced(expectParameter())};
    return keys;
}

const Parameters &probeKeys()
{
    static const Parameters keys{
        {.name = "mode",
         .type = Type::Choice,
         .title = Tr::tr("Mode"),
         .help = Tr::tr("inactive: sees nothing. recording: learns its limits. checking: judges each value."),
         .fallback = "checking",
         .choices = {"inactive", "recording", "checking"}},
        {.name = "unit",
         .type = Type::Text,
         .title = Tr::tr("Unit"),
         .help = Tr::tr("The unit of limits that are written without one, and of a signal that states none.")},
        requirementParameter(),
        {.name = "groups",
         .type = Type::Texts,
         .title = Tr::tr("Groups"),
         .help = Tr::tr("The probes of a group can be switched and reset together.")},
        {.name = "margin",
         .type = Type::Number,
         .title = Tr::tr("Learning margin"),
         .help = Tr::tr("Room that is added when learning: 0.1 is a tenth of the recorded span on each side. auto "
                        "finds it from how three or more good runs differ."),
         .fallback = 0.1,
         .choices = {"auto"},
         .minimum = 0,
         .maximum = 1e6},
        {.name = "optional",
         .type = Type::Boolean,
         .title = Tr::tr("Optional"),
         .help = Tr::tr("It is fine if no value comes."),
         .fallback = false,
         .advanced = true},
        advanced(choice("on-fail", Tr::tr("On failure"),
                        Tr::tr("Whether the case goes on after the first violation or error."), {"continue", "stop"})),
        {.name = "guard",
         .type = Type::Boolean,
         .title = Tr::tr("Guard"),
         .help = Tr::tr("A safety limit: it always checks, and a violation or error ends the whole run."),
         .fallback = false,
         .advanced = true},
        // No fallback: spelling out `run` silences a warning, so the file must keep it.
        {.name = "reset",
         .type = Type::Choice,
         .title = Tr::tr("Forgets after"),
         .help = Tr::tr("When its memory is cleared: with each run (if left out), with each case, or only on request."),
         .advanced = true,
         .choices = {"run", "case", "manual"}},
        {.name = "learned",
         .type = Type::Any,
         .title = Tr::tr("Learned from"),
         .help = Tr::tr("How many values and cases the recording saw. It goes when a parameter is edited."),
         .advanced = true},
        descriptionKey()};
    return keys;
}

const Parameter &againstKey()
{
    static const Parameter key{
        .name = "against",
        .type = Type::Text,
        .title = Tr::tr("Plot against"),
        .help = Tr::tr("Of a probe on a pin: another pin, as step.pin, whose values take the place of the time in its "
                       "plots and exports.")};
    return key;
}

const Parameters &planKeys(bool isGroup)
{
    static const Parameters ofCase = makePlanKeys(false);
    static const Parameters ofGroup = makePlanKeys(true);
    return isGroup ? ofGroup : ofCase;
}

const Parameters &signalKeys()
{
    static const Parameters keys{
        requiredKey("file", Type::Path, Tr::tr("File"), Tr::tr("The recording.")),
        {.name = "signal",
         .type = Type::Text,
         .title = Tr::tr("Signal"),
         .help = Tr::tr("Its name in the recording, if that is not its name here.")},
        {.name = "offset",
         .type = Type::Number,
         .title = Tr::tr("Offset"),
         .help = Tr::tr("Is added to every time stamp."),
         .fallback = 0,
         .unit = "s"},
        choice("missing", Tr::tr("If missing"),
               Tr::tr("The verdict of the steps that name the signal if it cannot be read."),
               {"ERROR", "INCONCLUSIVE", "NONE"}),
        {.name = "max-age",
         .type = Type::Number,
         .title = Tr::tr("Maximum age"),
         .help = Tr::tr("Where the signal has no sample for longer than this, no step can pass."),
         .unit = "s",
         .minimum = 0},
        descriptionKey()};
    return keys;
}

const Parameters &traceStepKeys()
{
    static const Parameters keys{
        {.name = "name", .type = Type::Text, .title = Tr::tr("Name"), .help = Tr::tr("Its name in reports.")},
        requirementParameter(),
        descriptionKey(),
        {.name = "enabled",
         .type = Type::Boolean,
         .title = Tr::tr("Enabled"),
         .help = Tr::tr("A disabled step is not evaluated."),
         .fallback = true}};
    return keys;
}

const Parameters &limitsKeys()
{
    static const Parameters keys{
        requiredKey("file", Type::Path, Tr::tr("File"), Tr::tr("A table whose cells replace the limits of probes.")),
        {.name = "encoding",
         .type = Type::Text,
         .title = Tr::tr("Encoding"),
         .help = Tr::tr("Such as windows-1252, if the table is not in UTF-8 and has no byte order mark.")},
        {.name = "sheet",
         .type = Type::Text,
         .title = Tr::tr("Sheet"),
         .help = Tr::tr("The sheet with the table, if a workbook has several such."),
         .advanced = true}};
    return keys;
}

const QList<OutputPin> &controlOutputs()
{
    static const QList<OutputPin> pins{
        {"done", Tr::tr("true after each firing that did not end in ERROR."), Type::Boolean},
        {"error", Tr::tr("The message of a firing that ended in ERROR. Wiring it handles the error."), Type::Text},
        {"duration", Tr::tr("The seconds that each firing took."), Type::Number}};
    return pins;
}

} // namespace pinwatch
