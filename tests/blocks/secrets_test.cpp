// {from-env: NAME}, through pinwatch-cli.

#include "core/secrets.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class SecretsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        qputenv("PINWATCH_TEST_WORD", "hunter2 \"and\"/more");
        qputenv("PINWATCH_TEST_EMPTY", "");
        qputenv("PINWATCH_TEST_COUNT", "777");
    }

    void noFileHoldsOne()
    {
        const ScratchFolder folder;
        // The long line is cut in the middle of the secret when it is quoted in a message.
        folder.write("a.pinwatch.yaml", R"(pinwatch: 1
variables: {word: {from-env: PINWATCH_TEST_WORD}}
diagrams:
  d:
    steps:
      say: {block: process.run, with: {program: sh, arguments: [-c, 'echo "$0"; printf "%070d%s\n" 0 "$0"; echo "$0" >&2; echo "$0" > got; exit 1', {var: word}]}}
    probes:
      all: {pin: say.line, type: collect}
      wrong: {pin: say.line, type: equal, value: other}
      right: {pin: say.line, type: equal, value: {var: word}}
)");
        const Called done = callProgram({"run", "a.pinwatch.yaml", "--json", "r.json", "--html", "r.html", "--junit",
                                         "r.xml", "--csv", "r.csv", "--save", "r.pwrun"},
                                        folder.path());
        QCOMPARE(done.exitCode, 1);
        QCOMPARE(folder.read("got"), "hunter2 \"and\"/more\n");
        QVERIFY(!(done.output + done.errors).contains("hunter"));
        QVERIFY(folder.read("r.json").contains("***"));
        for (const char *name : {"r.json", "r.html", "r.xml", "r.csv", "r.pwrun"})
            QVERIFY2(!folder.read(name).isEmpty() && !folder.read(name).contains("hunter"), name);

        // Samples are packed in a saved run. Reading one needs no secret.
        qunsetenv("PINWATCH_TEST_WORD");
        callProgram({"report", "r.pwrun", "--html", "again.html"}, folder.path());
        QVERIFY(folder.read("again.html").contains("***") && !folder.read("again.html").contains("hunter"));
    }

    void oneIsFoundAsAKeyAndInAWrappedEcho()
    {
        qputenv("PINWATCH_TEST_WRAPPED", "Zq8-wrapped-Xk");
        const QString secret = readSecret("PINWATCH_TEST_WRAPPED");
        QCOMPARE(withoutSecrets(Value(Dictionary{{secret, 1}})).dictionary().names(), QStringList{"***"});
        for (const QString edge : {" \r", "\r\n", "\\n", " \b", "\rw", "\r\n\x1b[K"})
            QCOMPARE(withoutSecrets("a Zq8-w" + edge + "rapped-Xk b"), "a *** b");
        QCOMPARE(withoutSecrets(QString("Zq8-w rong")), "Zq8-w rong");
        QCOMPARE(withoutSecretsAcross({"a Zq8\r\n", "-wrap\r\n", "ped-Xk\n", "b"}),
                 (QStringList{"a ***", "***", "***\n", "b"}));
    }

    void recordDoesNotStoreOne()
    {
        const ScratchFolder folder;
        folder.write("a.pinwatch.yaml",
                     "pinwatch: 1\ndiagrams: {d: {steps: {s: {block: values.list, with: {values: "
                     "[{from-env: PINWATCH_TEST_WORD}]}}}, probes: {p: {pin: s.out, type: equal}}}}");
        const Called done = callProgram({"record", "a.pinwatch.yaml"}, folder.path());
        QVERIFY2((done.output + done.errors).contains("holds a secret"), qPrintable(done.output + done.errors));
        QVERIFY(!folder.read("a.pinwatch.yaml").contains("hunter") && !folder.read("a.pinwatch.yaml").contains("***"));
    }

    void aMissingOneIsAnError()
    {
        const QString step = "s: {block: values.list, with: {values: [{from-env: PINWATCH_TEST_%1}]}}";
        QVERIFY(
            valuesAt("s.out", fill(step, "NONE")).endsWith("the environment variable PINWATCH_TEST_NONE is not set"));
        QVERIFY(
            valuesAt("s.out", fill(step, "EMPTY")).endsWith("the environment variable PINWATCH_TEST_EMPTY is empty"));
    }

    void oneCanBeANumber()
    {
        const ScratchFolder folder;
        folder.write("a.pinwatch.yaml",
                     "pinwatch: 1\ndiagrams: {d: {steps: {s: {block: values.list, with: {values: "
                     "[1000]}}}, probes: {p: {pin: s.out, type: less, limit: {from-env: PINWATCH_TEST_COUNT}}}}}");
        QCOMPARE(callProgram({"run", "a.pinwatch.yaml"}, folder.path()).exitCode, 1);
    }
};

PINWATCH_TEST(SecretsTest)

} // namespace pinwatch::test

#include "secrets_test.moc"
