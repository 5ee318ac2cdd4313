#include "scripted.h"
#include "support/scratch_folder.h"
#include "talking.h"

#include <QTimer>

namespace pinwatch::test {

class ConsoleTest : public QObject {
    Q_OBJECT

    static QString shell(const QString &words = "dash, -i")
    {
        return fill("type: program, program: env, arguments: ['PS1=me@box:~# ', %1]", words);
    }
    static QString script(const QString &code)
    {
        return fill("type: program, program: sh, arguments: [-c, '%1']", code);
    }
    static QString command(const QString &line, const QString &more = {})
    {
        return step("console.command", fill("command: '%1', prompt: '# ', %2", line, more));
    }
    static QString expect(const QString &pattern, const QString &more = {})
    {
        return step("console.expect", fill("pattern: '%1', %2", pattern, more));
    }
    static QString send(const QString &line) { return step("console.send", fill("text: '%1'", line)); }

    /// Whether the process whose id is in the file is there, and more than a zombie.
    static bool isAlive(const ScratchFolder &folder, const QString &file)
    {
        QFile status("/proc/" + folder.read(file).trimmed() + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
    }

private Q_SLOTS:
    void aProgramFromTheCommandLineStartsAtTheWorkingFolder()
    {
        const ScratchFolder folder;
        for (const QString &place : {u"suite"_qs, u"work"_qs}) {
            const QString tool = folder.write(place + "/tool", "#!/bin/sh\necho from " + place.toUtf8() + "\ncat\n");
            QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner);
        }
        const Suite suite =
            suiteOf("variables: {tool: ./tool, wanted: suite}\n"
                    "devices: {dev: {type: program, program: {var: tool}}}\n"
                    "diagrams: {d: {steps: {s: {block: console.expect, with: {device: dev, pattern: "
                    "'from (\\w+)\\n'}}}, probes: {p: {pin: s.out, type: equal, value: {var: wanted}}}}}");
        const QString before = QDir::currentPath();
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path("work"));
        RunOptions options{.suitePath = folder.path("suite/s.pinwatch.yaml")};
        QCOMPARE(run(suite, options).verdict, Verdict::Success);
        options.overrides = {{"tool", "./tool"}, {"wanted", "work"}};
        QCOMPARE(run(suite, options).verdict, Verdict::Success);
    }

    void talksToARealShell_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("the terminal echoes") << "dash, -i";
        QTest::newRow("a line editor echoes") << "bash, --norc, -i";
    }
    void talksToARealShell()
    {
        QFETCH(QString, words);
        const QString refusal = R"(dev: "a; b" cannot stand for {n}: a shell would act on its ;; to send it as it is, )"
                                "wire it to the text of console.send";
        QCOMPARE(talk(shell(words),
                      {command("echo one; echo two"), command("true"), command("printf 41.5"),
                       command("echo ok # ERROR", "fail: [ERROR]"), send("sleep 0.2; echo old"), command("echo new"),
                       command("v=5; echo ${v} {print} {n}", "n: 7"), command("echo {n}", "n: 'a; b'")}),
                 QStringList({R"("one\ntwo")", R"("")", R"("41.5")", R"("ok")", "done", R"("new")", R"("5 {print} 7")",
                              refusal}));
    }

    void anEchoThatARealLineEditorWrapsIsDropped()
    {
        const QString word = QString("abcdefghij").repeated(9);
        QCOMPARE(talk(shell("TERM=xterm, bash, --norc, -i"), {command("stty cols 30"), command("echo " + word)}),
                 QStringList({R"("")", '"' + word + '"'}));
    }

    void theEchoOfALineIsNoAnswer()
    {
        const QStringList said =
            talk(shell(), {expect("# "), send("false && echo PASS"), expect("PASS", "answer-timeout: 0.3"),
                           send("echo $((40 + 2)) V"), expect(R"((\d+) )")});
        QVERIFY2(said[2].startsWith(R"(dev: "PASS" did not come within 0.3 s)") && said[2].contains("the echo"),
                 qPrintable(said[2]));
        QCOMPARE(said[4], R"("42")");
        Gadget loopback;
        loopback.echoes = true;
        QCOMPARE(talk(loopback.device(), {send("hello"), expect("hello")}).last(), R"("hello")");
    }

    void whatIsSplitBetweenReadsIsPutTogether()
    {
        Gadget board({{"a", "U=41.~5 V"},
                      {"b", "\x1b[3~2mgreen\x1b[0m\x1b]0;title\a\r\n# "},
                      {"c", "25 \xC2~\xB0"
                            "C\xE0# "},
                      {"d", "I=7"},
                      {"e", "Result: ~FAIL\n"}});
        board.delay = 30;
        QCOMPARE(
            talk(board.device(),
                 {send("a"), expect(R"(U=(\d+(\.\d+)?))"), expect(" V"), send("b"), expect("^green\\n# "), command("c"),
                  send("d"), expect(R"(I=(\d+))"), send("e"), expect("Result: ", "fail: ['Result: FAIL']")}),
            QStringList({"done", R"("41.5")", R"(" V")", "done", R"("green\n# ")", "\"25 °C\uFFFD\"", "done", R"("7")",
                         "done", R"(dev: "Result: FAIL" came, which matches the fail pattern "Result: FAIL")"}));
    }

    void aFailPatternWinsOnlyBeforeTheEndOfTheMatch()
    {
        Gadget board({{"go", "one\nready\npanic 7\nready\n# "}, {"x", "y\n# "}, {"z", "fine\n# [ 1.5] oops\n"}});
        const QString ready = expect("ready", "fail: [panic, oops]");
        QCOMPARE(
            talk(board.device(), {send("go"), ready, ready, command("z", "fail: oops"), command("x", "fail: oops")}),
            QStringList({"done", R"("ready")", R"(dev: "panic 7" came, which matches the fail pattern "panic")",
                         R"("fine")", R"(dev: "[ 1.5] oops" came, which matches the fail pattern "oops")"}));
    }

    void aPromptIsWhatEndsTheOutput()
    {
        Gadget board({{"b", "test # 1\n# \n~2\n# "}, {"c", "7\n# link up\n"}});
        board.delay = 100;
        const QStringList said = talk(board.device() + ", timeout: 0.3",
                                      {command("b", "answer-timeout: 30"), command("b", "answer-timeout: 30"),
                                       command("c", "answer-timeout: 1"), expect("link (up)")});
        QCOMPARE(said[1], R"("test # 1\n# \n2")");
        QVERIFY2(said[2].startsWith(R"("7" warning: )") && said[2].contains("cut short"), qPrintable(said[2]));
        QCOMPARE(said[3], R"("up")");
        VERIFY_CONTAINS(talk(script(R"(printf "# "; read x; printf "ok 1\n# flash\nnot ok 2\n# "; cat)"),
                             {command("go", "fail: not ok")})
                            .first(),
                        "matches the fail pattern");
    }

    void aMatchFromBeforeTheLatestLineWarns()
    {
        Gadget board({{"a", "PASS\nPASS\n"}, {"b", "FAIL\n"}});
        const QString result = expect("PASS|FAIL");
        const QStringList said = talk(board.device(), {send("a"), result, send("b"), result});
        QCOMPARE(said[1], R"("PASS")");
        VERIFY_CONTAINS(said[3], "before the latest line was sent");
    }

    void oldPromptsDoNotCount()
    {
        Gadget twice({{"a", "1\n# ~\n# "}, {"b", "2\n# ~\n# "}});
        twice.delay = 10;
        QCOMPARE(talk(twice.device() + ", timeout: 0.3", {command("a"), command("b"), command("a")}),
                 QStringList({R"("1")", R"("2")", R"("1")"}));
        const QStringList said =
            talk(shell(), {command("sleep 0.4; echo late", "answer-timeout: 0.1"), command("echo now")});
        QCOMPARE(said.last(), R"("now")");
    }

    void aMissingPatternFailsAndAMissingPortIsAnError()
    {
        const auto verdictOf = [](const QString &device, const QString &body) {
            RunControl control;
            const CaseResult result =
                runWithTeardown(device, body, "block: values.list, with: {values: [1]}", control).cases.first();
            return verdictName(result.verdict) + ' ' + result.message;
        };
        QCOMPARE(verdictOf(script("echo up; cat"), expect("login", "answer-timeout: 0.5")),
                 R"(FAILED dev: "login" did not come within 0.5 s; the last text was "up\n")");
        const ClosedPort closed;
        QCOMPARE(verdictOf(fill("type: tcp, host: 127.0.0.1, port: %1", closed.port()), expect("x")),
                 fill("ERROR dev: cannot connect to 127.0.0.1:%1: the connection was refused", closed.port()));
        QCOMPARE(verdictOf("type: program, program: /etc/group", send("x")),
                 "ERROR dev: cannot start /etc/group: Permission denied");
        QCOMPARE(verdictOf("type: program, program: /no/tool", send("x")),
                 "ERROR dev: cannot start /no/tool: there is no program /no/tool");
        QCOMPARE(verdictOf(script("echo bye; kill -9 $$"), expect("x")),
                 R"(ERROR dev: the program sh was ended by signal 9 (Killed); the last text was "bye\n")");
        QVERIFY(problemsOf(shell(), expect("a", "fail: ['(']")).contains("not a regular expression"));
    }

    void aProgramThatEndedIsReportedBeforeItStartsAgain()
    {
        QCOMPARE(talk(script("echo 12; exit 3"), {expect(R"(\d+\s*)"), send("x"), expect("12")}),
                 QStringList({R"("12\n")", R"(dev: the program sh ended with exit code 3; the last text was "12\n")",
                              R"("12")"}));
    }

    void worksOverTcpAndBesideLineSteps()
    {
        LineServer server([&](const QByteArray &line) { server.write("<" + line.trimmed() + ">\r\n# "); });
        QCOMPARE(talk(server.device().replace("scpi-tcp", "tcp") + ", timeout: 0.3", {command("a"), command("b")}),
                 QStringList({R"("<a>")", R"("<b>")"}));
        Gadget board({{"go", "1\n2\n3\n"}});
        QCOMPARE(talk(board.device(), {send("go"), expect("1\\n"), step("serial.read", "as: number"), expect("\\d")}),
                 QStringList({"done", R"("1\n")", "2", R"("3")"}));
    }

    void aFloodBetweenStepsIsSearchedWhole()
    {
        const int lines = std::max(qEnvironmentVariableIntValue("PINWATCH_FLOOD_LINES"), 200'000);
        const QString yaml =
            "devices: {dev: {%1}}\ndiagrams: {d: {steps: {go: {%2}, "
            "wait: {block: flow.delay, with: {seconds: 0.5}, enable: go/done}, end: {%3 enable: wait/done}}}}";
        const QString flood = script(fill("read x; seq %1; echo Kernel panic; seq %1; echo END; cat", lines));
        const auto runWith = [&](const QString &fail) {
            return run(suiteOf(fill(yaml, flood, send("go"), expect("END", "answer-timeout: 200, fail: " + fail))))
                .cases.first();
        };
        QCOMPARE(runWith("Kernel panic").message,
                 R"(dev: "Kernel panic" came, which matches the fail pattern "Kernel panic")");
        const CaseResult passed = runWith("Oops");
        QCOMPARE(passed.verdict, Verdict::None);
        QVERIFY(passed.ranToItsEnd);
        QVERIFY(passed.traffic.size() <= 5002);
        QCOMPARE(std::ranges::count_if(passed.traffic, &TrafficEntry::droppedBefore), 1);
    }

    void stopEndsAWaitAndTheTeardownStillTalks()
    {
        const ScratchFolder folder;
        RunControl control;
        QTimer::singleShot(300, [&] { control.stop(); });
        const RunResult result = runWithTeardown(shell(), expect("never", "answer-timeout: 600"),
                                                 command("echo off >" + folder.path("state")), control);
        QVERIFY(result.wasStopped);
        QCOMPARE(folder.read("state"), "off\n");
    }

    void nothingOutlivesTheRun_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("it ends") << false;
        QTest::newRow("it is killed") << true;
    }
    void nothingOutlivesTheRun()
    {
        QFETCH(bool, isKilled);
        const ScratchFolder folder;
        folder.write("board.sh", "trap '' HUP TERM; echo $$ >main\n"
                                 "(setsid sh -c 'echo $$ >daemon; exec sleep 60' &)\n"
                                 "until [ -s daemon ]; do sleep 0.01; done; echo up; sleep 60\n");
        const QString suite = fill("pinwatch: 1\ndevices: {dev: {type: program, program: sh, arguments: [board.sh]}}\n"
                                   "diagrams: {d: {steps: {s: {%1}}}}",
                                   expect(isKilled ? "never" : "up", "answer-timeout: 60"));
        QProcess cli;
        cli.start(programPath(), {"run", folder.write("s.pinwatch.yaml", suite.toUtf8())});
        QTRY_VERIFY_WITH_TIMEOUT(!folder.read("daemon").isEmpty(), 30'000);
        if (isKilled) {
            QVERIFY(isAlive(folder, "main") && isAlive(folder, "daemon"));
            cli.kill();
        }
        QVERIFY(cli.state() == QProcess::NotRunning || cli.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(folder, "main") && !isAlive(folder, "daemon"), isKilled ? 5000 : 0);
    }

    void casesThatShareAConsoleStayInOneJob()
    {
        const QString yaml =
            "devices: {dev: {%1}}\ndiagrams: {d: {steps: {s: {%2}}, probes: {p: {pin: s.out, type: collect, "
            "reset: case}}}}\nplan: [{case: a, diagram: d}, {case: b, diagram: d}]";
        RunOptions options;
        options.jobs = 2;
        const RunResult result = run(suiteOf(fill(yaml, shell(), command("n=$((n + 1)); echo $n"))), options);
        QCOMPARE(printString(result.cases.last().probes.first().collected.value()), R"(["2"])");
    }

    void aCommandThatWasTriedBecomesAStep()
    {
        QCOMPARE(tryCommands("type: program, program: env, arguments: ['PS1=[box]$ ', dash, -i]", {"echo 1"}),
                 QStringList(R"(console.command {command: "echo 1", prompt: "\\[box\\]\\$ "})"));
        QCOMPARE(tryCommands("type: scpi-simulator", {"VOLT 2", "VOLT?", "*IDN?"}),
                 QStringList({R"(scpi.write {command: "VOLT 2"})", R"(scpi.query {command: "VOLT?"})",
                              R"(scpi.query {command: "*IDN?", as: "text"})"}));
        QVERIFY(
            testConnection(script("echo usage; exit 2")).startsWith("no: dev: the program sh ended with exit code 2"));
    }

    void theEndOfLineExampleHoldsEachVariantToItsLimits()
    {
        const auto runWith = [](const QString &variant, const QString &load) {
            return callProgram({"run", sourcePath("resources/examples/end-of-line.pinwatch.yaml"), "--set",
                                "variant=" + variant, "--set", "load=" + load, "--set", "serial=SN-7"});
        };
        const Called good = runWith("A", "60");
        QVERIFY2(good.exitCode == 0, qPrintable(good.output + good.errors));
        QCOMPARE(runWith("B", "30").exitCode, 0);
        QCOMPARE(runWith("B", "60").exitCode, 1);
        QCOMPARE(runWith("A", "30").exitCode, 1);
        VERIFY_CONTAINS(runWith("C", "60").output, "limits.csv");
    }

    void aPortWithoutHandshakeLinesSaysSo()
    {
        const Terminal terminal;
        const QString port = "type: serial, port: " + terminal.path();
        QCOMPARE(talk(port + ", dtr: false", {send("x")}).first(), "dev: DTR cannot be set on " + terminal.path());
        QCOMPARE(talk(port, {step("serial.set-lines", "rts: true"), send("x")}),
                 QStringList({"dev: RTS cannot be set on " + terminal.path(), "done"}));
        QVERIFY(problemsOf(port + ", rts: false, flow-control: rts-cts", send("x")).contains("flow control"));
    }
};

PINWATCH_TEST(ConsoleTest)

} // namespace pinwatch::test

#include "console_test.moc"
