#include "core/arithmetic.h"
#include "series/sketch.h"
#include "series/statistics.h"
#include "series/strips.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QScopeGuard>

#include <random>

using namespace pinwatch;

class SeriesTest : public QObject {
    Q_OBJECT

    static double highest(const std::vector<Point> &points)
    {
        return std::ranges::max(points, {}, &Point::height).height;
    }

    static QList<double> numbersOf(const Extremes &all)
    {
        return {all.begin,          all.end,    all.lowest.time, all.lowest.height, all.highest.time,
                all.highest.height, all.gapTime};
    }

    /// Mostly floats, or mostly integers. Each other kind of value, and a time that falls, is so rare that some pages
    /// have none.
    static Samples randomSamples(std::mt19937 &random)
    {
        const Array rare{7, std::int64_t(1) << 60, NAN, -HUGE_VAL, -0.0, true, "SNA"};
        Samples samples(random() % 15'000);
        const bool areWhole = random() % 3 == 0;
        double time = -3;
        for (Sample &sample : samples) {
            time += random() % 9'000 == 0 ? -1 : double(random() % 3);
            const Value usual = areWhole ? Value(random() % 999) : Value(double(random() % 999) / 8);
            sample = {time, random() % 3'000 == 0 ? rare[random() % rare.size()] : usual};
        }
        return samples;
    }

    static Series writtenInStrips(const Samples &samples, std::mt19937 &random, double offset)
    {
        SeriesWriter writer;
        for (auto from = samples.begin(); from != samples.end();) {
            const auto to = from + std::min<std::ptrdiff_t>(std::ptrdiff_t(random() % 5'000), samples.end() - from);
            if (random() % 3 == 0)
                std::for_each(from, to, [&](const Sample &each) { writer.add({each.time + offset, each.value}); });
            else
                writer.add(PageDraft(Samples(from, to)).take().strip(), offset);
            from = to;
        }
        if (random() % 2 == 0)
            writer.seal();
        return writer.series();
    }

    static void compareWith(const Series &series, const Samples &samples, double offset)
    {
        QCOMPARE(series.size(), qint64(samples.size()));
        SeriesCursor singly(series);
        StripCursor inStrips(series);
        Extremes extremes;
        for (qint64 index = 0; const auto &[time, value] : samples) {
            QCOMPARE(singly[index].time, time + offset);
            QCOMPARE(singly[index].value.kind(), value.kind());
            QVERIFY(value.hasCell() || singly[index].value.bits() == value.bits());
            QCOMPARE(inStrips.timeAt(index), time + offset);
            QCOMPARE(inStrips.valueAt(index), value);
            QVERIFY(!inStrips.isPlain() || (value.isNumber() && !value.isNonFinite()));
            extremes.add(Point{time + offset, heightOf(value)});
            ++index;
        }
        QCOMPARE(numbersOf(series.extremes()), numbersOf(extremes));
    }

private Q_SLOTS:
    void stripsAndSingleSamplesMakeTheSameSeries()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const qint64 budget = setSampleMemoryBudget(seed % 2 == 0 ? 0 : 1 << 30);
            const auto restore = qScopeGuard([&] { setSampleMemoryBudget(budget); });
            const Samples samples = randomSamples(random);
            Series singly;
            for (const Sample &sample : samples)
                singly.append(sample.time, sample.value);
            compareWith(singly, samples, 0);
            compareWith(writtenInStrips(samples, random, 0), samples, 0);
            compareWith(writtenInStrips(samples, random, 0.5), samples, 0.5);
        }
    }

    void signalsShareTimesOnlyIfAllAreTheSame()
    {
        const Page first(Samples{{0, 1}, {1, 2}, {2, 3}});
        const Page same(Samples{{0, 4}, {1, "x"}, {2, 6}});
        const Page other(Samples{{0, 1}, {1.5, 2}, {2, 3}});
        QVERIFY(first.columns().times == same.columns().times);
        QCOMPARE(other.samples()->at(1).time, 1.5);
    }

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
