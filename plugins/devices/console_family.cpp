// The console steps, and the device types that are nothing but a console.

#include "families.h"
#include "parameters.h"
#include "settings/command_text.h"
#include "settings/console_pattern.h"

namespace pinwatch::devices {
namespace {

QString patternsProblem(const Settings &settings)
{
    for (const char *key : {"pattern", "prompt", "fail"}) {
        for (const QString &pattern : settings[key].texts()) {
            if (const QString problem = consolePatternProblem(pattern); !problem.isEmpty())
                return fill("%1: %2", QString(key), problem);
        }
    }
    return {};
}

QString argumentsProblem(const Settings &settings)
{
    const auto isWord = [](const Value &each) {
        return each.isText() ? !each.text().contains(QChar()) : each.isNumber() || each.isBoolean();
    };
    return std::ranges::all_of(settings["arguments"].array(), isWord)
               ? QString()
               : Tr::tr("each of the \"arguments\" must be a text or a number");
}

void addConsoleDevices(Catalog &catalog)
{
    const Parameters common{lineEndParameter(), timeoutParameter(5), echoParameter()};
    Parameters place = tcpParameters(0);
    place.last().fallback = {};
    place.last().required = true;
    offerDevice(catalog, {.name = "tcp",
                          .title = Tr::tr("Console over TCP"),
                          .help = Tr::tr("Text on a raw socket, such as a board behind a serial server."),
                          .parameters = place + common,
                          .conflict = hostProblem});
    const Parameters program{requiredKey("program", Type::Text, Tr::tr("Program"),
                                         Tr::tr("A name in PATH, or a path that starts at the folder.")),
                             {.name = "arguments",
                              .type = Type::List,
                              .title = Tr::tr("Arguments"),
                              .help = Tr::tr("Each is passed as it is. No shell reads them.")},
                             {.name = "folder",
                              .type = Type::Path,
                              .title = Tr::tr("Folder"),
                              .help = Tr::tr("Where the program runs; the suite's folder if left out."),
                              .fallback = ".",
                              .advanced = true}};
    offerDevice(catalog, {.name = "program",
                          .title = Tr::tr("Console of a program"),
                          .help = Tr::tr("Starts a program such as ssh, adb or QEMU on a terminal of its "
                                         "own. It ends with the run."),
                          .parameters = program + common,
                          .conflict = argumentsProblem});
}

Parameters waitingParameters(const Parameter &wanted)
{
    Parameter timeout = answerTimeoutParameter();
    timeout.advanced = false;
    return {wanted,
            {.name = "fail",
             .type = Type::Texts,
             .title = Tr::tr("Fail on"),
             .help = Tr::tr("Regular expressions. One that comes before the end of the match makes the step FAILED.")},
            timeout};
}

} // namespace

void addConsoles(Catalog &catalog)
{
    addConsoleDevices(catalog);
    const Parameter text{.name = "text",
                         .type = Type::Pattern,
                         .title = Tr::tr("Text"),
                         .help = Tr::tr("The line to send, without its end."),
                         .fallback = "",
                         .input = true};
    offer(catalog, withShellLine(deviceBlock({.name = "console.send",
                                              .title = Tr::tr("Console send"),
                                              .help = Tr::tr("Sends a line to a console, and waits for nothing.")}),
                                 text));

    const Parameter pattern = requiredKey("pattern", Type::Pattern, Tr::tr("Pattern"),
                                          Tr::tr("A regular expression. It needs no line end, and may span lines."));
    offer(catalog, deviceBlock({.name = "console.expect",
                                .title = Tr::tr("Console expect"),
                                .help = Tr::tr("Waits until a console prints something. It is FAILED if that does not "
                                               "come in time."),
                                .parameters = waitingParameters(pattern),
                                .conflict = patternsProblem},
                               {{"out", Tr::tr("The first group, or else the match."), Type::Text},
                                {"before", Tr::tr("What came before the match."), Type::Text}}));

    const Parameter command =
        requiredKey("command", Type::Pattern, Tr::tr("Command"), Tr::tr("The line to send, without its end."));
    const Parameter prompt = requiredKey("prompt", Type::Pattern, Tr::tr("Prompt"),
                                         Tr::tr("A regular expression for what the console prints when it is done."));
    offer(catalog,
          withShellLine(
              deviceBlock({.name = "console.command",
                           .title = Tr::tr("Console command"),
                           .help = Tr::tr("Sends a command to a console, and reads up to the next prompt. It is FAILED "
                                          "if that does not come in time."),
                           .parameters = waitingParameters(prompt),
                           .conflict = patternsProblem},
                          {{"out", Tr::tr("What was printed, without the echo, the prompt and the last line end."),
                            Type::Text}}),
              command));
}

} // namespace pinwatch::devices
