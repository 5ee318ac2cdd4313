#include "cli/command.h"
#include "smalltalk/program.h"

#include <iostream>

namespace pinwatch::cli {
namespace {

struct Answer {
    QString text;
    bool isError = false;
};

Answer evaluate(const QString &code)
{
    for (const smalltalk::Problem &problem : smalltalk::diagnose(code, {})) {
        if (problem.severity == Severity::Warning)
            complain("warning: " + problem.placedIn(code));
    }
    try {
        return {smalltalk::evaluateAndPrint(code)};
    } catch (const Error &error) {
        return {"error: " + error.message(), true};
    }
}

int evaluateLines()
{
    bool hasError = false;
    for (std::string line; std::getline(std::cin, line);) {
        const QString code = QString::fromStdString(line).trimmed();
        Answer answer = code.isEmpty() ? Answer() : evaluate(code);
        print(answer.text.replace('\n', "\\n").replace('\r', "\\r") + '\n');
        hasError = hasError || answer.isError;
    }
    return hasError ? ExitError : ExitSuccess;
}

int eval(const QCommandLineParser &given, const Catalog &)
{
    if (given.positionalArguments().isEmpty())
        return evaluateLines();
    const Answer answer = evaluate(given.positionalArguments().first());
    if (answer.isError)
        complain(answer.text);
    else
        print(answer.text + '\n');
    return answer.isError ? ExitError : ExitSuccess;
}

} // namespace

Command evalCommand()
{
    return {"eval", "[CODE]", "Evaluates a formula or Smalltalk: the argument, or each line of standard input.", 0, 1,
            {},     eval};
}

} // namespace pinwatch::cli
