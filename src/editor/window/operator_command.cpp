#include "editor/window/operator_command.h"

#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "editor/window/main_window.h"
#include "editor/window/suite_files.h"

#include <QCoreApplication>
#include <QMenu>
#include <QProcess>

namespace pinwatch {
namespace {

void startOperatorScreen(MainWindow &window)
{
    // The screen reads the files, and must test with what the engineer sees.
    if (!window.files().save())
        return;
    QStringList arguments{"--operator", window.document().path()};
    if (const QString station = LinkedFiles::station(); !station.isEmpty())
        arguments += {"--station", station};
    QProcess screen;
    screen.setProgram(QCoreApplication::applicationFilePath());
    screen.setArguments(arguments);
    if (!screen.startDetached())
        showFailure(&window, Tr::tr("The operator's screen could not be started."), screen.errorString());
}

} // namespace

void addOperatorCommand(MainWindow &window, QMenu &menu)
{
    QAction *start = menu.addAction(Tr::tr("Save and Open the Operator's Screen"), &window,
                                    [&window] { startOperatorScreen(window); });
    start->setObjectName("operatorScreen");
    start->setStatusTip(Tr::tr("Test unit after unit on a full screen, with a scanner and no mouse"));
}

} // namespace pinwatch
