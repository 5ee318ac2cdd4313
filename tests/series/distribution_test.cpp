#include "series/distribution.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class DistributionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void countsEveryFiniteNumberOnce()
    {
        const Histogram histogram = histogramOf({{0, 0.0}, {1, 0.5}, {2, NAN}, {3, "text"}, {4, 5.0}});
        QCOMPARE(histogram.counts, (std::vector<qint64>{2, 0, 0, 0, 1}));
        QCOMPARE(histogram.end(), 5);
        QVERIFY(histogramOf({{0, NAN}}).counts.empty());
        QCOMPARE(histogramOf({{0, 1.5}, {1, 1.5}}).counts, std::vector<qint64>{2});
    }

    void centresBinsOnWholeNumbers()
    {
        const Histogram histogram = histogramOf({{0, 1}, {1, 2}, {2, 2}, {3, 3}});
        QCOMPARE(histogram.begin, 0.5);
        QCOMPARE(histogram.counts, (std::vector<qint64>{1, 2, 1}));
    }

    void capabilityGoesByTheNearerLimit()
    {
        const Statistics statistics = statisticsOf({{0, 9}, {1, 10}, {2, 11}});
        QCOMPARE(capabilityOf(statistics, {.lower = {4}, .upper = {13}}).value(), 1.0);
        QCOMPARE(capabilityOf(statistics, {.lower = {4}, .upper = {HUGE_VAL}}).value(), 2.0);
        QVERIFY(!capabilityOf(statisticsOf({{0, 9}, {1, 9}}), {.lower = {4}, .upper = {13}}));
    }
};

PINWATCH_TEST(DistributionTest)

} // namespace pinwatch::test

#include "distribution_test.moc"
