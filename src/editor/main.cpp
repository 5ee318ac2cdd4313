#include "core/tr.h"
#include "core/units.h"
#include "core/version.h"
#include "editor/operator/operator_program.h"
#include "editor/operator/operator_setup.h"
#include "editor/widgets/notice_bar.h"
#include "editor/window/main_window.h"
#include "editor/window/preferences.h"
#include "editor/window/recovery.h"
#include "editor/window/stop_signals.h"
#include "runner/standard_catalog.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

using namespace pinwatch;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pinwatch");
    QApplication::setApplicationName("pinwatch");
    QApplication::setApplicationDisplayName("Pinwatch");
    QApplication::setApplicationVersion(programVersion());
    applyPreferences();

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Recordings to look at, a suite or a saved run."), "[FILE...]");
    parser.addOptions(OperatorSetup::options());
    parser.process(application);

    // Otherwise this would come out while a unit is typed, where nothing catches it.
    try {
        isKnownUnit("s");
    } catch (const Error &error) {
        QMessageBox::critical(nullptr, {}, error.message());
        return EXIT_FAILURE;
    }

    Diagnostics problems;
    const Catalog catalog = standardCatalog(&problems);
    if (OperatorSetup::isAskedFor(parser))
        return runOperatorProgram(parser, catalog, problems);
    // It goes when it is closed, and its copy for recovery with it, even while other windows stay.
    MainWindow &window = *new MainWindow(catalog);
    window.setAttribute(Qt::WA_DeleteOnClose);
    window.show();
    for (const Diagnostic &problem : std::as_const(problems))
        window.notices().post(problem.toString(), problem.toString(), {{Tr::tr("OK")}});
    window.openFiles(parser.positionalArguments());
    window.recovery().offerLeftovers();
    const StopSignals stopSignals;
    return QApplication::exec();
}
