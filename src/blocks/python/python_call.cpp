#include "blocks/families.h"
#include "blocks/python/python_process.h"
#include "core/json.h"
#include "engine/keepsakes.h"

#include <QDir>
#include <QFileInfo>

namespace pinwatch::blocks {
namespace {

QString interpreterFor(const BlockSetup &setup)
{
    try {
        return locateProgram(setup.settings["python"].text(), qEnvironmentVariable("PATH"), setup.scope);
    } catch (const Error &missing) {
        throw PythonProcess::cannotStart(missing.message());
    }
}

PythonProcess &pythonFor(const BlockSetup &setup)
{
    const QString program = interpreterFor(setup);
    auto &process = Keepsakes::current().named<PythonProcess>("python:" + QDir::cleanPath(program));
    process.setLaunch(program, setup.scope.resolvePath(Value()));
    return process;
}

class PythonCall : public Block {
public:
    explicit PythonCall(const BlockSetup &setup)
        : m_host(setup.host), m_step(setup.step), m_file(QDir::cleanPath(setup.settings["file"].text())),
          m_function(setup.settings["function"].text()), m_inputs(setup.settings["inputs"].texts()),
          m_isFed(!setup.wiredInputs.isEmpty()), m_python(pythonFor(setup))
    {
        if (!QFileInfo(m_file).isFile())
            throw Error("there is no file %1", m_file);
        m_call.log = [this](const QString &line, bool isWarning) { log(line, isWarning); };
    }
    ~PythonCall() override { m_python.cancel(m_call); }
    Q_DISABLE_COPY_MOVE(PythonCall)

    void fire(Firing &firing) override
    {
        Dictionary arguments;
        for (int index = 0; index < m_inputs.size(); ++index)
            arguments.append(m_inputs[index], firing.input(index));
        m_stamp = firing.time();
        m_call.request = toJson(Array{m_file, m_function, arguments}, JsonLayout::ForPython) + '\n';
        m_call.onNews = [this, &firing] {
            if (std::exchange(m_isWaiting, false))
                firing.wake();
        };
        m_python.submit(m_call);
        // A quick function answers in less time than a round of the event loop takes.
        if (m_call.reply.isEmpty())
            m_python.await(std::chrono::milliseconds(1));
        resume(firing);
    }

    void resume(Firing &firing) override
    {
        if (m_call.reply.isEmpty() && !m_call.isQueued)
            m_python.submit(m_call);
        m_isWaiting = m_call.reply.isEmpty();
        if (m_isWaiting)
            firing.waitForWake();
        else
            finish(firing);
    }

    void windUp(Firing &firing) override
    {
        m_isWaiting = false;
        m_python.await({});
        if (!m_call.reply.isEmpty())
            finish(firing);
    }

    void cancel() override
    {
        m_isWaiting = false;
        m_python.cancel(m_call);
    }

private:
    void finish(Firing &firing)
    {
        const QByteArray reply = std::exchange(m_call.reply, {});
        const Value value = fromJson(reply.sliced(1), m_host.checkpoint());
        if (reply.front() == 'E')
            throw Error("%1 in %2: %3", m_function, QFileInfo(m_file).fileName(), value.text());
        if (reply.front() == 'F')
            return firing.judge({Verdict::Failed, value.text()});
        if (value == Value(false) && !firing.isWatched(0) && !std::exchange(m_hasWarned, true))
            log(fill("%1 returned False, which nothing checks; put a probe on out, or use assert", m_function), true);
        // What is worked out from a sample belongs to that sample's time.
        firing.write(0, Sample{m_isFed ? m_stamp : m_host.clock().now(), value});
    }

    void log(const QString &text, bool isWarning) { m_host.log({m_host.clock().now(), m_step, text, isWarning}); }

    BlockHost &m_host;
    QString m_step;
    QString m_file;
    QString m_function;
    QStringList m_inputs;
    bool m_isFed;
    PythonProcess &m_python;
    PythonProcess::Call m_call;
    double m_stamp = 0;
    bool m_isWaiting = false;
    bool m_hasWarned = false;
};

void addArgumentPins(Signature &signature, const Settings &settings, const QStringList &wired)
{
    // Names from a variable are not known yet, so the wires say which pins there are.
    for (const QString &name : settings["inputs"].isDictionary() ? wired : settings["inputs"].texts()) {
        if (!findParameter(signature.parameters, name))
            signature.parameters.append(input(name, Type::Any, name, Tr::tr("An argument of the function.")));
    }
}

} // namespace

void addPythonBlock(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("file", Type::Path, Tr::tr("File"),
                    Tr::tr("A Python file. It is imported once in a run, so it keeps its open instruments.")),
        requiredKey("function", Type::Text, Tr::tr("Function"),
                    Tr::tr("A function in the file, or a method of one of its objects, such as meter.read.")),
        {.name = "inputs",
         .type = Type::Names,
         .title = Tr::tr("Inputs"),
         .help = Tr::tr("The names of the function's arguments. Each becomes an input.")},
        {.name = "python",
         .type = Type::Text,
         .title = Tr::tr("Python"),
         .help = Tr::tr("The interpreter: a name in PATH, or a path such as .venv/bin/python."),
         .fallback = "python3",
         .advanced = true}};
    const auto conflict = [ownKeys = parameterNames(parameters)](const Settings &settings) {
        const QStringList names = settings["inputs"].texts();
        for (const QString &name : names) {
            if (ownKeys.contains(name))
                return fill(Tr::tr("%1 needs another name, as the block has a setting of that name"), name);
            if (names.count(name) > 1)
                return fill(Tr::tr("there are two inputs called %1"), name);
        }
        return QString();
    };
    const Section section{catalog, Tr::tr("Files and programs")};
    section.add({{.name = "python.call",
                  .title = Tr::tr("Call Python"),
                  .help = Tr::tr("Calls a function of your own, such as an instrument's driver. A failed assert is "
                                 "FAILED, any other exception is an ERROR, and print goes to the log."),
                  .parameters = parameters,
                  .conflict = conflict},
                 {{"out", Tr::tr("What the function returns.")}},
                 Effect::RunsPython,
                 addArgumentPins},
                makerOf<PythonCall>());
}

} // namespace pinwatch::blocks
