#include "probes/interval_rule.h"
#include "support/test_registry.h"

using namespace pinwatch;

class IntervalRuleTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void reachesAsFarAsStudentsTables_data()
    {
        QTest::addColumn<int>("runs");
        QTest::addColumn<int>("checks");
        QTest::addColumn<double>("reach");
        for (const auto &[runs, checks, reach] : {std::tuple{3, 20, 115.461},
                                                  {5, 20, 17.028},
                                                  {10, 20, 6.916},
                                                  {20, 20, 5.018},
                                                  {3, 1, 25.781},
                                                  {10, 1, 4.507}})
            QTest::addRow("%d runs, %d checks", runs, checks) << runs << checks << reach;
    }

    void reachesAsFarAsStudentsTables()
    {
        QFETCH(const int, runs);
        QFETCH(const int, checks);
        QFETCH(const double, reach);
        const Interval interval = IntervalRule::forChecks(checks).around(Figures(runs, 0.0), 1);
        QVERIFY2(interval.high > reach - 0.001 && interval.high < reach * 1.003,
                 qPrintable(QString::number(interval.high)));
        QCOMPARE(interval.low, -interval.high);
    }

    void holdsEveryRun()
    {
        Figures figures(200, 0.0);
        figures.back() = 1;
        QVERIFY(IntervalRule::forChecks(1).around(figures, 0).holds(1));
    }

    void slicesHoldEachValueUntilTheNext()
    {
        SliceMeans slices;
        for (const auto &[time, value] : {std::pair{10, 2}, {13, 6}, {18, 100}})
            slices.add(time, value);
        QCOMPARE(slices.means(4), (Figures{2, 4, 6, 6}));
    }

    void aLongRunIsSummarisedClosely()
    {
        constexpr int count = 100'000;
        SummaryGatherer gatherer;
        for (int sample = 0; sample <= count; ++sample)
            gatherer.add(sample, 1e9 + 0.25 * sample);
        const RunSummary summary = gatherer.result();
        QCOMPARE(summary.step, 0.25);
        for (std::size_t slice = 0; slice < RunSummary::sliceCount; ++slice)
            QVERIFY(std::abs(summary.curve[slice] -
                             (1e9 + 0.25 * ((slice + 0.5) * count / RunSummary::sliceCount - 0.5))) < 0.01);
    }
};

PINWATCH_TEST(IntervalRuleTest)

#include "interval_rule_test.moc"
