#include "core/text.h"
#include "support/test_registry.h"

using namespace pinwatch;

class TextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fillLeavesUsersPercentSignsAlone() { QCOMPARE(fill("%1 and %2", "50%2", 0.5), "50%2 and 0.5"); }

    void onlyStarAndQuestionMarkAreWildcards()
    {
        QVERIFY(matchesWildcards("too * [km/h]", "too a/b\nc [km/h]"));
        QVERIFY(matchesWildcards("a?b", "a\U0001f600b"));
        QVERIFY(!matchesWildcards("#5", "45"));
        QVERIFY(!matchesWildcards("a*b", "ab "));
    }

    void suggestsOnlyWhatIsClose()
    {
        QCOMPARE(nearestName("margn", {"min", "margin", "max"}), "margin");
        QCOMPARE(nearestName("mxa", {"min", "margin", "max"}), "max");
        QCOMPARE(nearestName("voltage", {"min", "margin", "max"}), "");
    }
};

PINWATCH_TEST(TextTest)
#include "text_test.moc"
