#include "editor/operator/operator_program.h"

#include "core/stop_signal_catcher.h"
#include "editor/operator/operator_window.h"
#include "reports/console_report.h"

#include <QApplication>
#include <QScreen>

#include <cstdio>

namespace pinwatch {
namespace {

void tellOnTerminal(const QString &line)
{
    std::fputs((safeForTerminal("pinwatch: " + line) + '\n').toUtf8().constData(), stderr);
}

} // namespace

int runOperatorProgram(const QCommandLineParser &given, const Catalog &catalog, const Diagnostics &ofPlugins)
{
    constexpr int exitOfWrongUsage = 2;
    constexpr int exitBySignal = 128;
    for (const Diagnostic &problem : ofPlugins)
        tellOnTerminal(problem.toString());
    std::optional<OperatorSetup> setup;
    try {
        setup = OperatorSetup::from(given);
    } catch (const Error &error) {
        tellOnTerminal(error.message());
        return exitOfWrongUsage;
    }

    OperatorWindow window(*setup, catalog);
    // A station may have no window manager to do these.
    window.setGeometry(window.screen()->geometry());
    window.showFullScreen();
    window.activateWindow();
    window.shift().takeUpSuite();
    const StopSignalCatcher stopSignals([&window](int) { window.close(); });
    QApplication::exec();
    const int signal = StopSignalCatcher::firstSignal();
    return signal == 0 ? 0 : exitBySignal + signal;
}

} // namespace pinwatch
