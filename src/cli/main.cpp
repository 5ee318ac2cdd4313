#include "cli/command.h"
#include "cli/earlier_reports.h"
#include "core/message_of.h"
#include "core/version.h"
#include "reports/output_files.h"
#include "runner/standard_catalog.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdio>

using namespace pinwatch;
using namespace pinwatch::cli;

namespace {

QString usage(const QList<Command> &commands)
{
    QString text = "Usage: pinwatch-cli COMMAND [ARGUMENT...] [OPTION...]\n\n";
    for (const Command &command : commands)
        text += fill("  %1%2\n", (command.name + ' ' + command.arguments).leftJustified(28), command.help);
    return text +
           "\nFor a command's options: pinwatch-cli COMMAND --help\n"
           "Exit codes: 0 SUCCESS, 1 FAILED, 2 wrong usage or input, 3 ERROR, 4 INCONCLUSIVE, 5 nothing checked\n";
}

int perform(const Command &command, QStringList words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.help);
    parser.addPositionalArgument(command.arguments, {}, command.name + ' ' + command.arguments);
    parser.addOption({{"h", "help"}, "Shows this text."});
    parser.addOptions(command.options);
    // Code such as -7 // 2 is no option.
    if (command.name == "eval" && !words.contains("--") && !words.contains("--help"))
        words.insert(1, "--");
    // A history's --json needs no file.
    if (const qsizetype next = words.indexOf("--json") + 1;
        command.name == "history" && next > 0 && words.value(next, "--").startsWith("--"))
        words.insert(next, "-");
    const bool isParsed = parser.parse(words);
    if (isParsed && parser.isSet("help")) {
        print(parser.helpText());
        return ExitSuccess;
    }
    Diagnostics problems;
    const Catalog catalog = standardCatalog(&problems);
    std::optional<EarlierReports> earlierReports;
    if (command.writesReports)
        earlierReports.emplace(parser, catalog);
    if (!isParsed)
        throw Error("%1 See pinwatch-cli %2 --help.", parser.errorText(), command.name);
    if (const qsizetype count = parser.positionalArguments().size();
        count < command.leastArguments || count > command.mostArguments)
        throw Error("usage: pinwatch-cli %1 %2", command.name, command.arguments);
    for (const Diagnostic &problem : std::as_const(problems))
        complain(problem.toString());
    return command.run(parser, catalog);
}

int dispatch(const QStringList &words)
{
    const QList<Command> commands{runCommand(),     recordCommand(), suggestCommand(), validateCommand(),
                                  inspectCommand(), evalCommand(),   listCommand(),    reportCommand(),
                                  historyCommand(), diffCommand(),   schemaCommand()};
    const QString first = words.value(0);
    if (first == "--version" || first == "--help" || first == "-h" || first == "help") {
        print(first == "--version" ? "pinwatch-cli " + programVersion() + '\n' : usage(commands));
        return ExitSuccess;
    }
    if (words.isEmpty()) {
        std::fputs(qPrintable(usage(commands)), stderr);
        return ExitUsage;
    }
    if (const Command *command = named(commands, first))
        return perform(*command, words);
    throw Error("there is no command \"%1\"%2", first, suggestion(first, namesOf(commands)));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // A closed pipe or a file size limit must come back as an error from write(), not end the process before teardown.
    for (const int number : {SIGPIPE, SIGXFSZ})
        std::signal(number, [](int) {});
    try {
        const int code = dispatch(QCoreApplication::arguments().mid(1));
        if (std::ferror(stdout) == 0 || code > ExitNothingChecked)
            return code;
        complain("pinwatch-cli: cannot write to standard output: " + whyOutputWasLost());
        return ExitError;
    } catch (const WriteError &error) {
        complain("pinwatch-cli: " + error.message());
        return ExitError;
    } catch (const Error &error) {
        complain("pinwatch-cli: " + error.message());
        return ExitUsage;
    } catch (const std::exception &failure) {
        complain(fill("pinwatch-cli: %1", messageOf(failure)));
        return ExitError;
    }
}
