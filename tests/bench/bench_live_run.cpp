// Links: pinwatch_editor
// A run at full rate with its panels and live plots, beside the same run with no window.

#include "bench/measure.h"
#include "editor/document/document.h"
#include "editor/plots/plot_stack.h"
#include "editor/session/run_session.h"
#include "editor/window/run_workspace.h"
#include "runner/runner.h"
#include "runner/standard_catalog.h"
#include "suite/suite_file.h"
#include "support/scratch_folder.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHBoxLayout>

#include <cmath>
#include <random>

using namespace pinwatch;

namespace {

constexpr int rowCount = 10'000'000;

const QByteArray suiteYaml = R"(pinwatch: 1
diagrams:
  pump:
    steps:
      read: {block: recording.read, with: {file: log.csv, signals: [level]}}
      smooth: {block: signal.moving-average, with: {window: 5}, from: {in: read.level}}
    probes:
      raw: {pin: read.level, type: in-interval, min: -2, max: 2}
      smoothed: {pin: smooth.out, type: in-interval, min: -2, max: 2}
)";

QByteArray noisyRecording()
{
    std::mt19937 generator(1);
    std::uniform_real_distribution noise(-0.2, 0.2);
    QByteArray text = "time,level\n";
    for (int row = 0; row < rowCount; ++row)
        text +=
            QByteArray::number(row) + ',' + QByteArray::number(std::sin(row * 1e-5) + noise(generator), 'f', 5) + '\n';
    return text;
}

void requireSuccess(const RunResult *result)
{
    if (!result || result->verdict != Verdict::Success || result->cases.first().probes.first().count != rowCount)
        qFatal("The run did not check every row");
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Catalog catalog = standardCatalog();
    const test::ScratchFolder folder;
    folder.write("log.csv", noisyRecording());
    const QString path = folder.write("pump.pinwatch.yaml", suiteYaml);
    const Suite suite = loadSuite(path, catalog).suite.value();

    const double headless = bench::quickest([&] {
        RunControl control;
        const RunResult result = runSuite(suite, catalog, {.suitePath = path}, control, {});
        requireSuccess(&result);
    });

    Document document(catalog);
    document.reset(suite, path);
    QWidget window;
    RunWorkspace workspace(document, &window);
    auto *row = new QHBoxLayout(&window);
    for (QWidget *panel : QWidgetList{workspace.probesPanel(), workspace.verdictsPanel(), workspace.plotsPanel()})
        row->addWidget(panel);
    window.resize(1920, 400);
    window.show();
    document.select({probePath("pump", "raw"), probePath("pump", "smoothed")});

    QElapsedTimer sinceTick;
    qint64 longestSilence = 0;
    QTimer heartbeat;
    heartbeat.callOnTimeout([&] { longestSilence = std::max(longestSilence, sinceTick.restart()); });
    int updates = 0;
    QObject::connect(&workspace.session(), &RunSession::casesChanged, [&] { ++updates; });
    const double live = bench::quickest([&] {
        QEventLoop loop;
        QObject::connect(&workspace.session(), &RunSession::finished, &loop, &QEventLoop::quit);
        QObject::connect(&workspace.session(), &RunSession::failed, &loop, &QEventLoop::quit);
        updates = 0;
        sinceTick.start();
        heartbeat.start(5);
        workspace.session().start(suite, {});
        loop.exec();
        requireSuccess(workspace.session().result());
    });

    bench::printRatio("10 million rows, two probes: with live plots / headless", live, headless, 1.5);
    std::printf("%lld plots were updated %d times in the last run; the window was silent for at most %lld ms\n",
                qint64(window.findChild<PlotStack *>()->plots().size()), updates, longestSilence);
}
