// Links: pinwatch_editor
// The time to the first plot of a 1 GB CSV file, beside the time that the reader alone takes for all of it.

#include "bench/measure.h"
#include "editor/plots/plot_stack.h"
#include "editor/viewer/signals_view.h"
#include "editor/window/main_window.h"
#include "recordings/inspection.h"
#include "runner/standard_catalog.h"
#include "support/scratch_folder.h"

#include <QApplication>

using namespace pinwatch;

namespace {

/// Rows of one length, in which only the whole seconds differ from one block of a thousand to the next.
void writeGigabyte(const QString &path)
{
    QByteArray block;
    for (int row = 0; row < 1000; ++row)
        block += QString::asprintf("000000.%03d,%.5f,%.5f,%.3f\n", row, 12 + std::sin(row * 0.01),
                                   2 + std::cos(row * 0.03), 40 + row * 1e-3)
                     .toLatin1();
    QFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly) && file.write("time,voltage,current,temperature\n") > 0;
    for (int second = 100'000; isWritten && file.pos() < 1'000'000'000; ++second) {
        const QByteArray digits = QByteArray::number(second);
        for (qsizetype start = 0; start < block.size(); start += block.size() / 1000)
            std::ranges::copy(digits, block.begin() + start);
        isWritten = file.write(block) == block.size();
    }
    if (!isWritten)
        qFatal("cannot write %s", qPrintable(path));
}

double secondsToFirstPlot(const Catalog &catalog, const QString &path)
{
    MainWindow window(catalog);
    window.show();
    QCoreApplication::processEvents();
    const auto open = [&] {
        window.openFile(path);
        while (window.signalsView().stack().plots().value(0).figure.curves.value(0).samples.isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        window.repaint();
    };
    return bench::quickest(open, 1);
}

} // namespace

int main(int argc, char **argv)
{
    const test::ScratchFolder folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", folder.path("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", folder.path("data").toLocal8Bit());
    const QApplication application(argc, argv);
    const Catalog catalog = standardCatalog();
    const QString path = folder.path("long.csv");
    writeGigabyte(path);

    // First, so that a file which cannot be read ends the benchmark.
    const double whole = bench::quickest([&] { inspectRecording(catalog, path, {}); }, 1);
    const double first = std::min(
        {secondsToFirstPlot(catalog, path), secondsToFirstPlot(catalog, path), secondsToFirstPlot(catalog, path)});
    bench::printRatio("The first plot of a 1 GB CSV file / reading all of it", first, whole, 0.05);
}
