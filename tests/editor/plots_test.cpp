#include "core/error.h"
#include "editor/plots/bar_plot.h"
#include "editor/plots/plot_export.h"
#include "editor/plots/plot_painter.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "run_fixture.h"
#include "support/test_registry.h"

#include <QLineSeries>
#include <QSvgRenderer>

namespace pinwatch::test {
namespace {

Plot plotOfSeries(const QString &name, const Series &samples)
{
    return {.figure = {.title = name, .curves = {{name, {}, samples}}}};
}

Series rampOf(int count)
{
    Series ramp;
    for (int index = 0; index < count; ++index)
        ramp.append(index, 2.0 * index);
    return ramp;
}

struct ShownPlots : PlotStack {
    explicit ShownPlots(const QList<Plot> &plots)
    {
        resize(800, 500);
        setPlots(plots);
        show();
        QCoreApplication::processEvents();
    }

    TimePlot &operator[](int index) const { return *static_cast<TimePlot *>(charts()[index]); }
};

void movePointer(TimePlot &plot, QPointF to, Qt::MouseButtons buttons = {})
{
    QMouseEvent move(QEvent::MouseMove, to, plot.mapToGlobal(to), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(plot.viewport(), &move);
}

void dragInPlot(TimePlot &plot, Point from, Point to, Qt::KeyboardModifiers modifiers = {}, bool isCancelled = false)
{
    const QPoint end = plot.frame().pixelOf(to).toPoint();
    QTest::mousePress(plot.viewport(), Qt::LeftButton, modifiers, plot.frame().pixelOf(from).toPoint());
    movePointer(plot, end, Qt::LeftButton);
    if (isCancelled)
        QTest::keyClick(&plot, Qt::Key_Escape);
    QTest::mouseRelease(plot.viewport(), Qt::LeftButton, modifiers, end);
}

void turnPlotWheel(TimePlot &plot, double time, int notches, Qt::KeyboardModifiers modifiers = {})
{
    const QPointF at(plot.frame().pixelOfX(time), plot.frame().area.center().y());
    QWheelEvent turn(at, plot.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(plot.viewport(), &turn);
}

/// Whether the curve is painted within two pixels of a point.
bool showsCurveAt(TimePlot &plot, Point point)
{
    const QImage image = plot.grab().toImage();
    const QPoint centre = (plot.frame().pixelOf(point) * image.devicePixelRatio()).toPoint();
    for (int x = -2; x <= 2; ++x) {
        for (int y = -2; y <= 2; ++y) {
            const QColor color = image.pixelColor(centre + QPoint(x, y));
            if (color.blue() - color.red() > 60)
                return true;
        }
    }
    return false;
}

} // namespace

class PlotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aCalloutStaysWithinASmallPlot()
    {
        const PlotFrame frame{{200, 50, 190, 140}, {0, 1}, {0, 1}};
        const QPalette palette;
        for (const double time : {0.0, 0.5, 1.0}) {
            QImage image(600, 300, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            const QImage blank = image.copy();
            QPainter painter(&image);
            PlotPainter(painter, frame, palette).paintCallout(time, {"false at 1767225609.133456 s: u = 9"}, Qt::red);
            QVERIFY(image != blank);
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillRect(frame.area, Qt::black);
            QVERIFY(image == blank);
        }
    }

    void zoomsAndPansTogether()
    {
        const ShownPlots plots({plotOfSeries("a", rampOf(1000)), plotOfSeries("b", rampOf(500))});
        const Span whole = plots[0].frame().x;
        const double pixel = plots[0].frame().pixelOfX(300);
        turnPlotWheel(plots[0], 300, 4);
        QVERIFY(plots[0].frame().x.length() < whole.length() / 3);
        QVERIFY(std::abs(plots[0].frame().pixelOfX(300) - pixel) < 0.01);

        const Span zoomed = plots[0].frame().x;
        dragInPlot(plots[0], {350, 700}, {300, 700});
        QVERIFY(std::abs(plots[0].frame().x.from - zoomed.from - 50) < 1);
        dragInPlot(plots[0], {300, 700}, {320, 700}, Qt::ShiftModifier);
        QVERIFY(std::abs(plots[0].frame().x.length() - 20) < 1);
        QCOMPARE(plots[1].frame().x, plots[0].frame().x);

        const double height = plots[0].frame().y.length();
        turnPlotWheel(plots[0], 310, 1, Qt::ControlModifier);
        QCOMPARE(plots[0].frame().y.length(), height * 0.75);
        QTest::mouseDClick(plots[1].viewport(), Qt::LeftButton);
        QCOMPARE(plots[0].frame().x, whole);
        QTest::keyClick(&plots[0], Qt::Key_Plus);
        QCOMPARE(plots[1].frame().x.length(), whole.length() * 0.75);
    }

    void theCursorReadsEveryPlot()
    {
        const ShownPlots plots(
            {plotOfSeries("a", rampOf(20)), plotOfSeries("state", {{0, "idle"}, {8, "<busy>"}, {19, "idle"}})});
        movePointer(plots[0], plots[0].frame().pixelOf({7.2, 10}));
        QCOMPARE(plots[0].readout(), QStringList{"14 at 7 s"});
        QCOMPARE(plots[1].readout(), QStringList{"\"idle\" at 0 s"});
        QTest::keyClick(&plots[0], Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(plots[1].readout(), QStringList{"\"<busy>\" at 8 s"});
    }

    void drawsStepsForBooleansAndText()
    {
        const ShownPlots plots({plotOfSeries("on", {{0, false}, {10, true}, {20, true}}),
                                plotOfSeries("state", {{0, "a"}, {10, "b"}, {20, "c"}})});
        for (const int index : {0, 1}) {
            QVERIFY(showsCurveAt(plots[index], {9, 0}) && showsCurveAt(plots[index], {19, 1}));
            QVERIFY(!showsCurveAt(plots[index], {5, 0.5}));
        }
    }

    void breaksTheCurveAtNaN()
    {
        const ShownPlots plots({plotOfSeries("a", {{0, 1.0}, {1, 1.0}, {2, NAN}, {3, 1.0}, {4, 1.0}})});
        QVERIFY(showsCurveAt(plots[0], {0.5, 1}) && showsCurveAt(plots[0], {3.5, 1}));
        QVERIFY(!showsCurveAt(plots[0], {2, 1}));
    }

    void aSpikeIsVisibleAtEveryZoom()
    {
        constexpr int spike = 123'457;
        Series samples;
        for (int index = 0; index < 300'000; ++index)
            samples.append(index, index == spike ? 9e-15 : 1e-15 * (index % 3));
        const ShownPlots plots({plotOfSeries("tiny", samples)});
        while (plots[0].frame().x.length() > 5) {
            QVERIFY(showsCurveAt(plots[0], {spike, 9e-15}));
            QVERIFY(static_cast<QLineSeries *>(plots[0].chart()->series().first())->count() < 2500);
            turnPlotWheel(plots[0], spike, 3);
        }
    }

    void copesWithOddNumbers()
    {
        for (const Series &samples : {Series(), Series{{5, 3}}, Series{{0, -1.7e308}, {1, 1.7e308}},
                                      Series{{0, NAN}, {1, INFINITY}}, Series{{1.7e9, 0.0}, {1.7e9, 5e-324}}}) {
            ShownPlots plots({plotOfSeries("odd", samples)});
            turnPlotWheel(plots[0], plots[0].frame().x.from + plots[0].frame().x.length() / 2, 200);
            for (const bool hasBars : {false, true}) {
                plots.setShowsHistograms(hasBars);
                QVERIFY(!plots.grab().isNull());
                const PlotFrame &frame = plots.charts().first()->frame();
                QVERIFY(std::isnormal(frame.x.length()) && std::isnormal(frame.y.length()));
            }
        }
        QCOMPARE(ticksWithin({0.05, 0.35}, 3).last().label, "0.3");
        QCOMPARE(ticksWithin({1.7e9, 1.7e9 + 0.25}, 3).last().label, "1700000000.2");
    }

    void draggingALimitIsAnUndoStep()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 8, max: 12, learned: {values: 9, cases: 1}"));
        const Suite before = editor.document.suite();
        QVERIFY(editor.run());
        dragInPlot(*editor.timePlot(), {500, 12}, {500, 10.5}, {}, true);
        QCOMPARE(editor.document.suite(), before);

        dragInPlot(*editor.timePlot(), {500, 12}, {500, 10.5});
        const Settings settings = editor.probeSettings("level");
        QVERIFY(std::abs(settings["max"].toDouble() - 10.5) < 0.05 && !settings.contains("learned"));
        QVERIFY(editor.timePlot()->plot().isStale);
        QCOMPARE(editor.timePlot()->plot().figure.band->upper.front(), settings["max"].toDouble());

        editor.document.undoStack()->undo();
        QCOMPARE(editor.document.suite(), before);
        QVERIFY(!editor.timePlot()->plot().isStale);
        dragInPlot(*editor.timePlot(), {500, 8}, {500, 12.3});
        QCOMPARE(editor.probeSettings("level")["min"].toDouble(), 12);
    }

    void aLimitFromAVariableIsNotDragged()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 8, max: {var: top}")
                              .replace("log: good.csv", "log: good.csv, top: 12"));
        QVERIFY(editor.run());
        dragInPlot(*editor.timePlot(), {500, 12}, {500, 10.5});
        QVERIFY(!editor.document.undoStack()->canUndo());
    }

    void showsStatisticsBarsAndAHistogram()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 7, max: 14") +
                          "      kinds: {pin: read.level, type: collect-counts}\n");
        QVERIFY(editor.run());
        QCOMPARE(statisticsTexts(editor.timePlot()->plot()),
                 QStringList({"n 1000", "min 9", "max 11", "mean 10", "σ 0.707", "Ppk 1.41"}));
        const auto bars = [&] { return dynamic_cast<BarPlot *>(editor.plots()->charts().first()); };
        editor.plots()->setShowsHistograms(true);
        QCOMPARE(std::ranges::count(bars()->counts(), 200), 5);

        editor.plots()->setShowsHistograms(false);
        editor.document.select({QStringList{"diagrams", "pump", "probes", "kinds"}});
        QCOMPARE(bars()->counts(), std::vector<qint64>(5, 200));
        QCOMPARE(bars()->labels().at(1), "9.5");
    }

    void valuesOfOneMomentAreDrawnOverTheirNumbers()
    {
        RunFixture editor(R"(
diagrams:
  main:
    steps:
      list: {block: values.range, with: {from: 101, to: 1100}}
    probes:
      small: {pin: list.out, type: less, limit: 800}
)");
        QVERIFY(editor.run());
        TimePlot &plot = *editor.timePlot();
        QVERIFY(plot.frame().x.contains(700) && plot.frame().x.length() < 300);
        plot.setTimeCursor(700);
        QCOMPARE(plot.readout(), QStringList({"800 at value number = 700", "expected less than 800, got 800"}));
    }

    void growsDuringARun()
    {
        RunFixture editor(R"(
diagrams:
  main:
    steps:
      list: {block: values.range, with: {from: 1, to: 100000}}
      slow: {block: flow.delay, with: {seconds: 0.01}, from: {in: list.out}}
    probes:
      seen: {pin: slow.out, type: collect}
)");
        editor.action("run")->trigger();
        const auto shown = [&] { return editor.plots()->plots().value(0).figure.curves.value(0).samples.size(); };
        QVERIFY(becomesTrue([&] { return shown() > 0; }));
        const qint64 atFirst = shown();
        QVERIFY(becomesTrue([&] { return shown() > atFirst; }));
        QVERIFY(editor.session().isActive());
    }

    void exportsPicturesAndSamples()
    {
        const ScratchFolder folder;
        const ShownPlots plots(
            {plotOfSeries("a<b", {{0, 0.1}, {1, -2}}), plotOfSeries("=text", {{1, "=1+1"}, {2, "say \"x\", y"}})});
        for (const char *name : {"plot.csv", "plot.svg", "plot.png"})
            exportPlots(plots, folder.path(name));
        QCOMPARE(folder.read("plot.csv"), "time,a<b,'=text\n0,0.1,\n1,-2,'=1+1\n2,,\"say \"\"x\"\", y\"\n");
        QVERIFY(QSvgRenderer(folder.read("plot.svg")).isValid());
        QVERIFY(folder.read("plot.svg").contains("a&lt;b") && !folder.read("plot.svg").contains("<image"));
        QCOMPARE(QImage(folder.path("plot.png")).size(), QSize(1600, 1000));
        QVERIFY_THROWS_EXCEPTION(Error, exportPlots(plots, folder.path("missing/plot.png")));
    }
};

PINWATCH_TEST(PlotsTest)

} // namespace pinwatch::test

#include "plots_test.moc"
