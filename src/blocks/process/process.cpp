#include "blocks/families.h"
#include "blocks/process/running_program.h"
#include "core/programs.h"

#include <QDir>

namespace pinwatch::blocks {
namespace {

/// A value as an argument or in the environment. `place` names it in an error.
QString wordOf(const Value &value, const QString &place)
{
    if (!value.isText() && !value.isNumber() && !value.isBoolean())
        throw Error("%1 must be text or a number, not %2", place, briefText(value));
    if (value.text().contains(QChar(0)))
        throw Error("%1 holds a NUL character, which no program can be given", place);
    return displayString(value);
}

QProcessEnvironment environmentWith(const Dictionary &changes)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : changes) {
        if (name.isEmpty() || name.contains('=') || name.contains(QChar(0)))
            throw Error("%1 cannot be the name of an environment variable", briefText(name));
        if (value.isNil())
            environment.remove(name);
        else
            environment.insert(name, wordOf(value, "the environment variable " + name));
    }
    return environment;
}

/// As the lines and a console have it, so that "1.4" is equal to what `echo 1.4` prints.
QString withoutLastLineEnd(QString text)
{
    text.replace("\r\n", "\n");
    return text.endsWith('\n') ? text.chopped(1) : text;
}

class RunProcess : public Block {
public:
    explicit RunProcess(const BlockSetup &setup)
        : m_scope(setup.scope), m_wantsLines{setup.usedOutputs.contains("line"),
                                             setup.usedOutputs.contains("error-line")},
          m_wantsOutput(setup.usedOutputs.contains("output"))
    {}

    void fire(Firing &firing) override
    {
        m_program = std::make_unique<RunningProgram>(launchOf(firing), [this, &firing] {
            m_hasNews = true;
            firing.wake();
        });
        m_line.reset();
        firing.waitForWake();
    }

    // A line is found in one call and written in the next, because only continueAt() waits for room downstream.
    void resume(Firing &firing) override
    {
        if (m_line)
            firing.write(m_stream, std::move(*m_line));
        else if (std::exchange(m_hasNews, false))
            m_program->collect();
        findLine();
        if (m_line)
            firing.continueAt(firing.time());
        else if (m_program->isOver())
            finish(firing);
        else
            firing.waitForWake();
    }

    void windUp(Firing &firing) override
    {
        if (!m_program)
            return;
        const bool hasEndedByItself = m_program->hasExited();
        m_program->collectLast();
        if (!m_line)
            findLine();
        for (; m_line; findLine())
            firing.write(m_stream, std::move(*m_line));
        if (hasEndedByItself)
            finish(firing);
    }

    void cancel() override { m_program.reset(); }

private:
    enum Input { Program, Arguments, StandardInput, Folder, Environment };
    static constexpr int exitPin = 2;
    static constexpr int outputPin = 3;

    void findLine()
    {
        m_line = m_program->takeLine(m_stream = RunningProgram::Output);
        if (!m_line)
            m_line = m_program->takeLine(m_stream = RunningProgram::Errors);
    }

    RunningProgram::Launch launchOf(const Firing &firing) const
    {
        RunningProgram::Launch launch{.folder = m_scope.resolvePath(firing.input(Folder)),
                                      .environment = environmentWith(firing.input(Environment).dictionary()),
                                      .input = fileContentOf(firing.input(StandardInput)),
                                      .wantsLines = m_wantsLines,
                                      .wantsAllOutput = m_wantsOutput};
        if (!QFileInfo(launch.folder).isDir())
            throw Error("there is no folder %1", launch.folder);
        launch.program =
            locateProgram(wordOf(firing.input(Program), "the program"), launch.environment.value("PATH"), m_scope);
        for (const Value &argument : firing.input(Arguments).array())
            launch.arguments.append(wordOf(argument, fill("argument %1", launch.arguments.size() + 1)));
        return launch;
    }

    void finish(Firing &firing)
    {
        constexpr int signalBase = 128;
        const std::unique_ptr<RunningProgram> ended = std::move(m_program);
        const int code = ended->exitCode();
        if (m_wantsOutput)
            firing.write(outputPin, withoutLastLineEnd(ended->allOutput()));
        firing.write(exitPin, ended->hasCrashed() ? signalBase + code : code);
        // A check that the exit code is not 0 asks for a refusal, and a crash is none.
        if (ended->hasCrashed() || (code != 0 && !firing.isWatched(exitPin)))
            firing.judge({Verdict::Failed, ended->describeEnd(firing.input(Program).text())});
    }

    Scope m_scope;
    std::array<bool, 2> m_wantsLines;
    bool m_wantsOutput;
    bool m_hasNews = false;
    std::unique_ptr<RunningProgram> m_program;
    std::optional<QString> m_line;
    RunningProgram::Stream m_stream = RunningProgram::Output; ///< Of m_line, and the number of its pin
};

} // namespace

QString locateProgram(const QString &program, const QString &searchPath, const Scope &scope)
{
    // The variable that holds a path knows where it starts: at the suite or, after --set, the working folder.
    const auto holder = std::ranges::find(scope.values(), Value(program), &Settings::Entry::value);
    const bool isHeld = holder != scope.values().end() && program.contains('/');
    return pinwatch::locateProgram(isHeld ? scope.resolvePath(variableReference(holder->name)) : program, searchPath,
                                   scope.resolvePath(Value()), "beside the suite");
}

void addProcessBlock(Catalog &catalog)
{
    const Parameters parameters{
        input("program", Type::Text, Tr::tr("Program"),
              Tr::tr("A name to look up in PATH or, if it has a slash, a path.")),
        optionalInput(
            "arguments", Type::List, Tr::tr("Arguments"),
            Tr::tr("Each item is one argument; no shell sees it. In a file, quote a number to keep its spelling.")),
        {.name = "stdin",
         .title = Tr::tr("Standard input"),
         .help = Tr::tr("Text for the program to read, or an array of lines. After it, the input is closed."),
         .input = true},
        {.name = "folder",
         .type = Type::Path,
         .title = Tr::tr("Folder"),
         .help = Tr::tr("Where the program runs; the suite's folder if left out."),
         .input = true,
         .advanced = true},
        {.name = "environment",
         .type = Type::Dictionary,
         .title = Tr::tr("Environment"),
         .help = Tr::tr("Variables to add to Pinwatch's own. A null removes one."),
         .input = true,
         .advanced = true}};
    const Section section{catalog, Tr::tr("Files and programs")};
    section.add(
        {{.name = "process.run",
          .title = Tr::tr("Run a program"),
          .help =
              Tr::tr("Runs a program while other branches go on. An exit code other than 0 is FAILED unless "
                     "exit is wired or has an active probe; a crash always is. What the program has started ends "
                     "with the "
                     "firing, except a daemon, so run a server in a background step. When it is cancelled, what it has "
                     "printed is still written, an unfinished line too."),
          .parameters = parameters},
         {{"line", Tr::tr("Each line of its standard output."), Type::Text},
          {"error-line", Tr::tr("Each line of its standard error."), Type::Text},
          {"exit", Tr::tr("The exit code; after a crash, 128 plus the signal's number."), Type::Integer},
          {"output", Tr::tr("All of its standard output when it has ended, without the last line end."), Type::Text}},
         Effect::StartsProgram},
        makerOf<RunProcess>());
}

} // namespace pinwatch::blocks
