// Links: pinwatch_editor
// Zooming a plot of ten million samples, beside a bare Qt chart of 2,400 points in a window of the same size.

#include "bench/measure.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"

#include <QApplication>
#include <QLineSeries>
#include <QValueAxis>

#include <random>

using namespace pinwatch;

namespace {

constexpr int sampleCount = 10'000'000;
constexpr int spikeIndex = 6'543'211;
constexpr double spikeHeight = 5;
constexpr int frameCount = 50;
constexpr QSize windowSize(1280, 400);

double noisyWave(double phase)
{
    static std::mt19937 generator(1);
    return std::sin(40 * phase) + std::uniform_real_distribution(-0.2, 0.2)(generator);
}

/// From all of the samples down to about twenty.
Span zoomStep(int frame)
{
    return scaled({0, sampleCount}, spikeIndex, std::pow(20.0 / sampleCount, double(frame) / (frameCount - 1)));
}

double bareChartFrame()
{
    QList<QPointF> points;
    for (int index = 0; index < 2400; ++index)
        points.append({double(index), noisyWave(index / 2400.0)});
    QChartView view;
    auto *series = new QLineSeries;
    series->setPen(QPen(Qt::blue, 1));
    series->replace(points);
    view.chart()->addSeries(series);
    view.chart()->createDefaultAxes();
    view.chart()->legend()->hide();
    view.resize(windowSize);
    view.show();
    QImage image(windowSize, QImage::Format_RGB32);
    const auto zoom = [&] {
        for (int frame = 0; frame < frameCount; ++frame) {
            view.chart()->axes(Qt::Horizontal).first()->setRange(frame, 2400 - frame);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            view.QWidget::render(&image);
        }
    };
    QCoreApplication::processEvents();
    return bench::quickest(zoom) / frameCount;
}

bool showsSpike(const QImage &image, const PlotFrame &frame)
{
    const QPoint tip = frame.pixelOf({spikeIndex, spikeHeight}).toPoint();
    const QImage around = image.copy(QRect(tip - QPoint(2, 2), QSize(5, 5)));
    for (int pixel = 0; pixel < 25; ++pixel) {
        const QColor color = around.pixelColor(pixel % 5, pixel / 5);
        if (color.blue() - color.red() > 60)
            return true;
    }
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    Series samples;
    for (int index = 0; index < sampleCount; ++index)
        samples.append(index, index == spikeIndex ? spikeHeight : noisyWave(double(index) / sampleCount));
    samples.seal();

    PlotStack stack;
    stack.resize(windowSize);
    stack.setPlots({{.figure = {.title = "wave", .curves = {{"wave", {}, samples}}, .band = {{{}, {-2}, {2}}}}}});
    stack.show();
    QCoreApplication::processEvents();

    QImage image(windowSize, QImage::Format_RGB32);
    double total = 0;
    double slowest = 0;
    int framesWithSpike = 0;
    for (int frame = 0; frame < frameCount; ++frame) {
        const double seconds = bench::quickest([&] {
            stack.zoomTo(zoomStep(frame));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            stack.render(&image);
        });
        total += seconds;
        slowest = std::max(slowest, seconds);
        framesWithSpike += showsSpike(image, stack.charts().first()->frame());
    }
    const double bare = bareChartFrame();
    bench::printRatio("Zooming 10 million samples / a bare 2,400-point chart, mean frame", 1e3 * total / frameCount,
                      1e3 * bare, 3, "ms");
    bench::printRatio("Zooming 10 million samples / a bare 2,400-point chart, slowest zoom level", 1e3 * slowest,
                      1e3 * bare, 3, "ms");
    std::printf("The one-sample spike was painted in %d of %d frames\n", framesWithSpike, frameCount);
}
