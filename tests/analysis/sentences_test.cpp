#include "suite/trace_step_kind.h"
#include "support/running.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class SentencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepReadsAsASentence_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *step, const char *sentence) { QTest::newRow(step) << step << sentence; };
        row("response, when: pedal = 1, then: pressure > 50, within: [0, 0.2]",
            "When pedal = 1, pressure > 50 within 0 to 0.2 s");
        row("response, when: a, then: b, within: [{var: open}, 1]", "When a, b within {open} to 1 s");
        row("response, when: a, then: b, within: [0, {var: known}]", "When a, b within 0 to 3 s");
        row("response, when: a", "When a, … within … s");
        row("calculation, expression: a > 1, tolerate: 0.5", "Always a > 1, except for up to 0.5 s at a time");
        row("calculation, expression: a > 1, holds: once, for: 2", "At least once, a > 1 for 2 s");
        row("calculation, expression: a * 2, store: b", "b is a * 2");
        row("calculation, expression: a, store: b, holds: always", "Always a");
        row("trigger, while: a, duration: {min: 1, max: 2}", "While a, for at least 1 s, for at most 2 s");
        row("trigger, from: a, until: b", "From a until b");
        row("trigger, at: a, window: [-1, 2]", "From -1 to 2 s around each time that a");
        row("probe, signal: a, type: in-interval, min: 1, max: 2", "a: In an interval 1 … 2");
        row("assertion, expect: {verdict: [FAILED, ERROR], text: x}",
            "Its step ends as FAILED or ERROR, with the text \"x\"");
        row("export, signals: [a, b], file: out.csv", "Write a, b to out.csv");
        row("episode", "");
        row("unheard-of", "");
    }

    void aStepReadsAsASentence()
    {
        QFETCH(QString, step);
        const QByteArray yaml = "pinwatch: 1\nplan: [{case: c, analysis: [{kind: " + step.toUtf8() + "}]}]";
        const LoadedSuite loaded = parseSuite(yaml, "test", catalog());
        Scope scope;
        scope.declare({{"known", 3}});
        QTEST(traceStepSentence(loaded.suite->plan[0].analysis[0], catalog(), scope), "sentence");
    }
};

PINWATCH_TEST(SentencesTest)

} // namespace pinwatch::test

#include "sentences_test.moc"
