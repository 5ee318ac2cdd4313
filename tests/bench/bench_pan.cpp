// Links: pinwatch_editor
// Panning 8 plots of ten million samples each, beside 8 bare Qt charts of 2,400 points in a window of the same size.

#include "bench/measure.h"
#include "editor/plots/plot_stack.h"

#include <QApplication>
#include <QChartView>
#include <QLineSeries>
#include <QVBoxLayout>

#include <random>

using namespace pinwatch;

namespace {

constexpr int plotCount = 8;
constexpr int sampleCount = 10'000'000;
constexpr int barePointCount = 2400;
constexpr int frameCount = 20;
constexpr QSize windowSize(1280, 1000);

double noisyWave(double phase)
{
    static std::minstd_rand generator(1);
    return std::sin(40 * phase) + std::uniform_real_distribution(-0.2, 0.2)(generator);
}

/// Seconds per frame. `show` gets a part of the whole, from 0 to 1, that moves on by a hundredth of its width.
template <class Show> double panningFrame(QWidget &window, double width, const Show &show)
{
    window.resize(windowSize);
    window.show();
    QCoreApplication::processEvents();
    QImage image(windowSize, QImage::Format_RGB32);
    const auto pan = [&] {
        for (int frame = 0; frame < frameCount; ++frame) {
            const double from = 0.1 + width * frame / 100;
            show(Span{from, from + width});
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            window.render(&image);
        }
    };
    return bench::quickest(pan, 2) / frameCount;
}

double bareFrame()
{
    QWidget window;
    auto *column = new QVBoxLayout(&window);
    column->setContentsMargins({});
    column->setSpacing(0);
    QList<QChart *> charts;
    for (int plot = 0; plot < plotCount; ++plot) {
        QList<QPointF> points;
        for (int index = 0; index < barePointCount; ++index)
            points.append({double(index) / barePointCount, noisyWave(double(index) / barePointCount)});
        auto *series = new QLineSeries;
        series->setPen(QPen(Qt::blue, 1));
        series->replace(points);
        auto *view = new QChartView;
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        view->chart()->addSeries(series);
        view->chart()->createDefaultAxes();
        view->chart()->legend()->hide();
        view->chart()->setMargins({});
        column->addWidget(view);
        charts.append(view->chart());
    }
    return panningFrame(window, 0.75, [&](Span part) {
        for (const QChart *chart : std::as_const(charts))
            chart->axes(Qt::Horizontal).first()->setRange(part.from, part.to);
    });
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QList<Plot> plots;
    for (int plot = 0; plot < plotCount; ++plot) {
        Series samples;
        for (int index = 0; index < sampleCount; ++index)
            samples.append(double(index) / sampleCount, noisyWave(double(index) / sampleCount));
        samples.seal();
        plots.append({.figure = {.title = "wave", .curves = {{"wave", {}, samples}}}});
    }
    PlotStack stack;
    stack.setPlots(plots);

    // The plots draw these widths from the extremes of pages, from those of blocks, and from the samples themselves.
    const double bare = bareFrame();
    for (const double width : {0.75, 0.05, 0.005}) {
        const double ours = panningFrame(stack, width, [&](Span part) { stack.zoomTo(part); });
        const QString what =
            QString("Panning 8 plots of 10 million samples, %1% in view / 8 bare charts").arg(100 * width);
        bench::printRatio(qPrintable(what), 1e3 * ours, 1e3 * bare, 3, "ms");
    }
}
