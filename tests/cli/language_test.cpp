#include "core/language.h"
#include "presentation/sentences.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

namespace {

/// Marks every text, Qt's own too.
class MarkingTranslator : public Translator {
    bool isEmpty() const override { return false; }
    QString lookUp(const char *, const char *text, const char *, int) const override { return QString("¤") + text; }
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aRunSaysTheSameInEveryLanguage_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("item");
        const auto step = [](const char *name, const char *text) { QTest::newRow(name) << text << ""; };
        const auto item = [](const char *name, const char *text) {
            QTest::newRow(name) << "block: values.constant, with: {value: 1}" << text;
        };
        step("type", "block: flow.delay, with: {seconds: {var: word}}");
        step("range", "block: flow.delay, with: {seconds: {var: negative}}");
        step("choice", "block: verdict.set, with: {verdict: {var: word}}");
        step("write", "block: file.write, with: {file: absent/a, in: a}");
        step("read", "block: file.read, with: {file: absent}");
        step("signal", "block: recording.read, with: {file: r.csv, signals: [levl]}");
        step("reader option",
             "block: recording.read, with: {file: r.csv, signals: [level], separator: {var: negative}}");
        step("program", "block: process.run, with: {program: ./absent}");
        step("code", "block: script, with: {code: word sqrt}");
        step("place in code", "block: script, with: {code: {var: word}}");
        item("option", ", timeout: {var: word}");
        item("rows", ", each: [{id: {var: word}, a: 1}], repeat: {var: word}");
        item("analysis", ", signals: {levl: {file: r.csv}}, analysis: [{kind: calculation, expression: levl > 0}]");
    }

    void aRunSaysTheSameInEveryLanguage()
    {
        QFETCH(QString, steps);
        QFETCH(QString, item);
        const test::ScratchFolder folder;
        folder.write("r.csv", "time,level\n0,1\n");
        const Suite suite =
            test::suiteOf(fill("variables: {word: FAILD, negative: -1}\ndiagrams: {d: {steps: {s: {%1}}}}\n"
                               "plan: [{case: a, diagram: d%2}, {case: b, diagram: d%2}]",
                               steps, item));
        const auto findings = [&] {
            // The catalog is made in the language of the day, as in the editor.
            RunControl control;
            const RunOptions options{.suitePath = folder.path("s.yaml"), .jobs = 2};
            QStringList sentences;
            for (const CaseResult &result : runSuite(suite, standardCatalog(), options, control, {}).cases)
                sentences += findingsOf(result);
            return sentences;
        };
        const QStringList english = findings();
        QVERIFY(english.size() >= 2);
        MarkingTranslator translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        QCOMPARE(findings(), english);
        VERIFY_CONTAINS(typeProblem({.name = "n", .type = Type::Number}, "x"), "¤");
    }
};

PINWATCH_TEST(LanguageTest)
#include "language_test.moc"
