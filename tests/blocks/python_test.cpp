// python.call with a real Python.

#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QScopeGuard>

namespace pinwatch::test {
namespace {

/// Debian's, which has NumPy.
const QString debianPython = "/usr/bin/python3";

class Driver {
public:
    explicit Driver(const QByteArray &code) { folder.write("driver.py", code); }

    /// A step's `block` and `with`.
    QString call(const QString &function, const QString &more = {}) const
    {
        return fill("block: python.call, with: {file: %1, function: %2, python: %3, %4}", folder.path("driver.py"),
                    function, debianPython, more);
    }

    QString answerOf(const QString &function) const { return valuesAt("c.out", "c: {" + call(function) + '}'); }

    bool isGone() const { return !QFile::exists("/proc/" + folder.read("id") + "/cwd"); }

    ScratchFolder folder;
};

QStringList textsOfLog(const CaseResult &result)
{
    QStringList texts;
    for (const LogEntry &entry : result.log)
        texts.append((entry.isWarning ? "warning: " : "") + entry.text);
    return texts;
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void returns_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("expected");
        QTest::newRow("numbers") << "1, 0.1, 2**70, float('nan'), None"
                                 << "[[1, 0.1, 1180591620717411303424, NaN, nil]]";
        QTest::newRow("text") << "{'µ': 'a\\n€'}"
                              << R"([{µ: "a\n€"}])";
        QTest::newRow("NumPy") << "(n := __import__('numpy')).float32(1.5), n.int64(2), n.bool_(1), n.eye(2)"
                               << "[[1.5, 2, true, [[1.0, 0.0], [0.0, 1.0]]]]";
        QTest::newRow("others") << "__import__('decimal').Decimal('1.5'), b'AB'"
                                << "[[1.5, [65, 66]]]";
        QTest::newRow("much") << "len('x' * 3000000)"
                              << "[3000000]";
    }

    void returns()
    {
        QFETCH(QString, expression);
        QTEST(Driver("def f(): return " + expression.toUtf8()).answerOf("f"), "expected");
    }

    void doesNotPass_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("assert") << "def f(): assert 1 > 2, 'too hot'"
                                << "FAILED: too hot (driver.py, line 1)";
        QTest::newRow("bare assert") << "def f():\n assert 1 > 2"
                                     << "FAILED: assert 1 > 2 (driver.py, line 2)";
        QTest::newRow("async") << "async def f(): assert False, 'no'"
                               << "FAILED: no";
        const QString inThread = "\nimport threading\ndef f(): t = threading.Thread(target=g); t.start(); t.join()";
        QTest::newRow("assert in a thread") << "def g(): assert False, 'no'" + inThread << "FAILED: in a thread: no";
        QTest::newRow("exception in a thread") << "def g(): 1 / 0" + inThread << "in a thread: ZeroDivisionError";
        QTest::newRow("generator") << "def f():\n assert False\n yield"
                                   << "it returned a generator";
        QTest::newRow("exception") << "def f(): 1 / 0"
                                   << "ZeroDivisionError: division by zero\nTraceback";
        QTest::newRow("sys.exit") << "import sys\ndef f(): sys.exit(0)"
                                  << "SystemExit: 0";
        QTest::newRow("exit") << "import os\ndef f(): os._exit(0)"
                              << "/usr/bin/python3 exited with code 0";
        QTest::newRow("killed") << "import os\ndef f(): os.kill(os.getpid(), 9)"
                                << "python3 was ended by signal 9";
        QTest::newRow("syntax") << "def f(:"
                                << "SyntaxError";
        QTest::newRow("on import") << "assert False"
                                   << "ERROR: ";
        QTest::newRow("misspelt") << "def ff(): pass"
                                  << "there is no function \"f\"; there are: ff";
        QTest::newRow("input") << "def f(): return input()"
                               << "EOFError";
    }

    void doesNotPass()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        qputenv("PYTHONOPTIMIZE", "1");
        const auto restore = qScopeGuard([] { qunsetenv("PYTHONOPTIMIZE"); });
        const QString answer = Driver(code.toUtf8()).answerOf("f");
        QVERIFY2(answer.contains(expected), qPrintable(answer));
    }

    void aMissingOrBrokenInterpreterIsNotTheErrorThatIsExpected()
    {
        const Driver driver("def f(): 1 / 0");
        const auto verdictWith = [&](const QString &python) {
            const QString call = driver.call("f").replace(debianPython, python);
            return runDiagram("c: {" + call + ", expect: {verdict: ERROR}}").verdict;
        };
        QCOMPARE(verdictWith(debianPython), Verdict::Success);
        for (const QString &python :
             {u"no-python"_qs, u".venv/bin/python"_qs, u"/bin/false"_qs, driver.folder.path("driver.py")})
            QCOMPARE(verdictWith(python), Verdict::Error);
    }

    void takesArgumentsOfAnySize()
    {
        const Driver driver("def f(a, b): return [a != a, len(b)]");
        const QString steps = "c: {" + driver.call("f", "inputs: [a, b], a: .nan, b: " + QString(2'000'000, 'x')) + '}';
        QCOMPARE(valuesAt("c.out", steps), "[[true, 2000000]]");
    }

    void logsWhatIsPrintedAndAnUncheckedFalse()
    {
        const Driver driver("import os\ndef f():\n print('one')\n os.system('printf two')\n return False");
        QCOMPARE(textsOfLog(runDiagram("c: {" + driver.call("f") + '}')),
                 (QStringList{"one", "two",
                              "warning: f returned False, which nothing checks; put a probe on out, or use assert"}));
    }

    void aProbeThatExcusesAFailureWithoutCheckingWarns()
    {
        const auto warnings = [](const QString &probes) {
            const QString text =
                "pinwatch: 1\ndiagrams: {d: {steps: {r: {block: process.run, with: {program: 'false'}}}, "
                "probes: {" +
                probes + "}}}";
            return std::ranges::count_if(
                parseSuite(text.toUtf8(), "s", catalog()).diagnostics,
                [](const Diagnostic &each) { return each.message.contains("no longer fails"); });
        };
        QCOMPARE(warnings("p: {pin: r.exit, type: collect}"), 1);
        QCOMPARE(warnings("p: {pin: r.exit, type: any-value}"), 1);
        QCOMPARE(warnings("p: {pin: r.line, type: collect}"), 0);
        QCOMPARE(warnings("p: {pin: r.exit, type: collect}, q: {pin: r.exit, type: equal, value: 0}"), 0);
    }

    void casesShareOneProcessDespiteJobs()
    {
        const Driver driver("import itertools\ncount = itertools.count(1).__next__");
        const Suite suite = suiteOf(fill("diagrams: {d: {steps: {a: {%1}, b: {%1}}, probes: {p: {pin: b.out, type: "
                                         "greater, limit: 0}}}}\nplan: [{case: x, diagram: d}, {case: y, diagram: d}]",
                                         driver.call("count")));
        QCOMPARE(run(suite, {.jobs = 2}).cases.last().probes.first().last, Value(4));
    }

    void aTimeoutEndsTheCallAndTheTeardownRuns_data()
    {
        QTest::addColumn<QString>("function");
        QTest::addColumn<QString>("state");
        QTest::newRow("interrupted") << "sleeps"
                                     << "cleaned up";
        QTest::newRow("killed") << "stubborn"
                                << "new";
    }

    void aTimeoutEndsTheCallAndTheTeardownRuns()
    {
        QFETCH(QString, function);
        const Driver driver(R"(
import os, signal, time
state = 'new'
def note(name, text):
    with open(os.path.dirname(__file__) + '/' + name, 'w') as file: file.write(text)
def begin(): note('id', str(os.getpid()))
def sleeps():
    global state
    try: time.sleep(100)
    finally: time.sleep(0.05); state = 'cleaned up'
def stubborn():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sleeps()
def off(): note('state', state)
)");
        const RunResult result =
            run(suiteOf(fill("diagrams: {d: {steps: {a: {%1}, b: {%2, enable: a/done, timeout: 0.3}}}, t: {steps: {c: "
                             "{%3}}}}\nplan: [{case: x, diagram: d, teardown: t}]",
                             driver.call("begin"), driver.call(function), driver.call("off"))));
        QCOMPARE(result.verdict, Verdict::Error);
        QTEST(QString(driver.folder.read("state")), "state");
        QVERIFY(driver.isGone());
    }

    void aDeathBetweenCallsIsNoticed()
    {
        const Driver driver("import os, threading\ndef f(): threading.Timer(0.05, os._exit, [3]).start()");
        const RunResult result = run(suiteOf(
            fill("diagrams: {d: {steps: {a: {%1}, w: {block: process.run, with: {program: sleep, arguments: [1]}, "
                 "enable: a/done}, b: {%1, enable: w/done}}}}",
                 driver.call("f"))));
        QVERIFY2(result.cases.first().message.contains("exited with code 3"), qPrintable(result.cases.first().message));
    }

    void itEndsInOrderAndDoesNotOutliveAKill()
    {
        const Driver driver(R"(
import atexit, os, subprocess, time
def daemon():
    with open('new', 'w') as file: file.write(str(subprocess.Popen(['sleep', '100'], start_new_session=True).pid))
    os.rename('new', 'id')
def f():
    atexit.register(lambda: open('closed', 'w').close())
    daemon()
def g():
    daemon()
    time.sleep(100)
)");
        const auto suiteCalling = [&](const QString &function) {
            return driver.folder.write(
                "a.pinwatch.yaml",
                fill("pinwatch: 1\ndiagrams: {d: {steps: {c: {%1}}}}", driver.call(function)).toUtf8());
        };
        callProgram({"run", suiteCalling("f")});
        QVERIFY(QFile::exists(driver.folder.path("closed")));
        QVERIFY(driver.isGone());
        QVERIFY(QFile::remove(driver.folder.path("id")));

        QProcess program;
        program.start(programPath(), {"run", suiteCalling("g")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(driver.folder.path("id")), 60'000);
        QVERIFY(!driver.isGone());
        program.kill();
        program.waitForFinished();
        QTRY_VERIFY(driver.isGone());
    }

    void aProgramsWholeOutputIsOneValue()
    {
        QCOMPARE(valuesAt("r.output", R"(r: {block: process.run, with: {program: printf, arguments: ['a\r\nb\n']}})"),
                 R"(["a\nb"])");
    }
};

PINWATCH_TEST(PythonTest)

} // namespace pinwatch::test

#include "python_test.moc"
