#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;

class PatternReadingTest : public QObject {
    Q_OBJECT

    static Verdict verdictOf(const char *type, const char *pattern, const char *text)
    {
        return test::runDiagram(fill("s: {block: values.list, with: {values: [\"%1\"]}}", text),
                                fill("p: {pin: s.out, type: %1, syntax: regex, pattern: '%2'}", type, pattern))
            .verdict;
    }

private Q_SLOTS:
    void noReadingLetsAForbiddenTextPass()
    {
        QCOMPARE(verdictOf("not-matches", ".*FAULT.*", "start\\nFAULT 2"), Verdict::Failed);
        QCOMPARE(verdictOf("not-matches", ".*FAULT.*", "start\\nready"), Verdict::Success);
        QCOMPARE(verdictOf("not-matches", "E: \\w+", "E: \\u00d6l"), Verdict::Failed);
        QCOMPARE(verdictOf("not-matches", ".*\\W.*", "\\u00ff"), Verdict::Failed);
    }

    void aWantedPatternTakesAnyLetterButNoFurtherLine()
    {
        QCOMPARE(verdictOf("matches", "\\w+", "\\u00d6l"), Verdict::Success);
        QCOMPARE(verdictOf("matches", "OK.*", "OK\\nFAULT"), Verdict::Failed);
    }

    void aSearchSaysWhenLineBreaksHideAMatch()
    {
        const auto warnings = [](const char *pattern) {
            return test::runDiagram(
                       fill("m: {block: text.match, with: {in: \"start\\nFAULT\", pattern: '%1'}}", pattern))
                .log.size();
        };
        QCOMPARE(warnings("^FAULT"), 1);
        QCOMPARE(warnings("(?-ms)^FAULT"), 0);
        QCOMPARE(warnings("^OTHER"), 0);
    }
};

PINWATCH_TEST(PatternReadingTest)
#include "pattern_reading_test.moc"
