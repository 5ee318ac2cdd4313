#include "core/arithmetic.h"
#include "series/sketch.h"
#include "series/statistics.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QScopeGuard>

using namespace pinwatch;

class SeriesTest : public QObject {
    Q_OBJECT

    static double highest(const std::vector<Point> &points)
    {
        return std::ranges::max(points, {}, &Point::height).height;
    }

private Q_SLOTS:
    void everyKindSurvivesSpilling()
    {
        const auto restore = qScopeGuard([before = setSampleMemoryBudget(0)] { setSampleMemoryBudget(before); });
        const Array kinds{1, 2.5, NAN, true, Value(), "ä", Array{1, "x"}, Dictionary{{"a", 1}}, divide(1, 3)};
        Series series;
        for (int i = 0; i < 10'000; ++i)
            series.append(i, kinds[i % kinds.size()]);
        SeriesCursor cursor(series);
        for (int i = 9'999; i >= 0; --i) {
            QCOMPARE(cursor[i].time, i);
            QCOMPARE(cursor[i].value, kinds[i % kinds.size()]);
        }
        QCOMPARE(series.indexAt(4095.5), 4096);
        QCOMPARE(series.indexAt(1e9), 10'000);
    }

    void damagedBytesAreAnError()
    {
        const QByteArray bytes = encodeSamples({{0, 1.5}, {1, "text"}});
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!test::errorOf([&] { decodeSamples(bytes.left(size)); }).isEmpty());
    }

    void aCopyDoesNotGrowWithTheOriginal()
    {
        Series series{{0, 1}};
        const Series copy = series;
        series.append(1, 2);
        QCOMPARE(copy.size(), 1);
    }

    void aSpikeShowsAtEveryZoom()
    {
        Series series;
        Sketch sketch;
        for (int i = 0; i < 300'000; ++i) {
            const double height = i == 123'457 ? 9 : i % 2;
            series.append(i, height);
            sketch.add({double(i), height});
        }
        for (const double reach : {3.0, 1e3, 1e5, 1e7}) {
            const auto points = series.outline(123'457 - reach, 123'457 + reach, 50);
            QVERIFY(points.size() <= 152);
            QCOMPARE(highest(points), 9);
        }
        QVERIFY(sketch.toSeries().size() <= 4096);
        QCOMPARE(sketch.toSeries().extremes().highest.time, 123'457);
    }

    void anOutlineHasItsNeighboursAndGaps()
    {
        const auto points = Series{{0, 7}, {1, 1}, {2, NAN}, {3, 3}, {4, 9}}.outline(1.5, 2.5, 10);
        QCOMPARE(points.size(), 3);
        QCOMPARE(points[0].height, 1);
        QVERIFY(std::isnan(points[1].height));
        QCOMPARE(points[2].height, 3);
    }

    void statisticsKeepARippleOnALargeValue()
    {
        StatisticsGatherer gatherer;
        for (const double number : {1e9 + 1, 1e9 - 1, double(NAN)})
            gatherer.add(number);
        QCOMPARE(gatherer.result().count, 2);
        QCOMPARE(gatherer.result().deviation, 1.0);
    }
};

PINWATCH_TEST(SeriesTest)
#include "series_test.moc"
