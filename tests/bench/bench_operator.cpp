// Links: pinwatch_editor
// A long shift at the operator's screen: the memory and the time for a unit at its end, beside those at its start.

#include "bench/measure.h"
#include "editor/operator/operator_window.h"
#include "runner/standard_catalog.h"
#include "support/scratch_folder.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>

#include <unistd.h>

using namespace pinwatch;

namespace {

const QByteArray suiteYaml = R"(pinwatch: 1
serial-pattern: 'SN\d+'
diagrams:
  sweep:
    steps:
      count: {block: values.range, with: {from: 1, to: 1000}}
    probes:
      level: {pin: count.out, type: in-interval, min: 0, max: 2000}
      rising: {pin: count.out, type: increasing}
)";

double residentMegabytes()
{
    QFile sizes("/proc/self/statm");
    if (!sizes.open(QIODevice::ReadOnly))
        qFatal("The memory cannot be measured");
    return sizes.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE)) / 1e6;
}

void testUnit(OperatorWindow &window, int number)
{
    auto *line = window.findChild<QLineEdit *>("line");
    for (QKeyEvent *key : {new QKeyEvent(QEvent::KeyPress, Qt::Key_S, {}, fill("SN%1", number)),
                           new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {})})
        QApplication::postEvent(line, key);
    QEventLoop loop;
    const Shift &shift = window.shift();
    QObject::connect(&shift, &Shift::changed, &loop, [&] {
        if (shift.unit().serial == fill("SN%1", number) && !shift.isBusy() && shift.history().isSettled())
            loop.quit();
    });
    loop.exec();
    if (shift.unit().verdict != Verdict::Success || shift.history().yield().units != number)
        qFatal("Unit %d has not passed, or is not in the history", number);
}

} // namespace

int main(int argc, char **argv)
{
    const test::ScratchFolder folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_DATA_HOME", folder.path("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
    const QApplication application(argc, argv);
    const Catalog catalog = standardCatalog();
    OperatorWindow window({.suite = folder.write("board.pinwatch.yaml", suiteYaml),
                           .store = history::Address(folder.path("history.db")),
                           .reports = {{"json", folder.path("{serial}.json")}, {"html", folder.path("{serial}.html")}}},
                          catalog);
    window.resize(1366, 768);
    window.show();
    window.shift().takeUpSuite();

    int tested = 0;
    const auto testUpTo = [&](int last) {
        while (tested < last)
            testUnit(window, ++tested);
    };
    const double firstHundred = bench::quickest([&] { testUpTo(100); }, 1);
    const double early = residentMegabytes();
    testUpTo(900);
    const double lastHundred = bench::quickest([&] { testUpTo(1000); }, 1);
    bench::printRatio("Resident memory after 1,000 units / after 100", residentMegabytes(), early, 1.1, "MB");
    bench::printRatio("The last 100 units / the first 100", lastHundred, firstHundred, 1.5);
}
