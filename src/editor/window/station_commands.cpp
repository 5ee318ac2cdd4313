#include "editor/window/station_commands.h"

#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "editor/window/main_window.h"
#include "editor/window/station_dialog.h"
#include "editor/window/suite_files.h"

#include <QFileInfo>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace pinwatch {
namespace {

void putStationInForce(MainWindow &window, const QString &path)
{
    LinkedFiles::setStation(path);
    window.files().linked().followDisk();
}

void editStationAt(MainWindow &window, const QString &path)
{
    editStation(window, window.document(), path, [&window, path] { putStationInForce(window, path); });
}

FileRequest stationRequest(const QString &title, const QString &start, bool mustExist)
{
    return {title, start, {Tr::tr("Station files (*.yaml *.yml)")}, mustExist};
}

QString stationToolTip(const Suite &suite)
{
    const Suite whole = assembled(suite);
    const QString &path = linkedOf(suite).stationPath;
    QStringList replaced;
    for (const Device &device : whole.devices) {
        if (fileOfDevice(whole, device.name) == path)
            replaced.append(device.name);
    }
    for (const auto &variable : whole.variables) {
        if (fileOfVariable(whole, variable.name) == path)
            replaced.append(variable.name);
    }
    return plainToolTip(path + '\n' +
                        (replaced.isEmpty() ? Tr::tr("It replaces nothing in this suite.")
                                            : fill(Tr::tr("It replaces %1."), replaced.join(", "))));
}

} // namespace

void addStationCommands(MainWindow &window, QMenu &menu)
{
    Document &document = window.document();
    menu.addSeparator();
    QMenu *station = menu.addMenu(icon("device"), Tr::tr("Stat&ion"));
    const auto folder = [&document] {
        return LinkedFiles::station().isEmpty() ? document.folder() : folderOfFile(LinkedFiles::station());
    };
    QAction *edit = station->addAction(Tr::tr("&Edit the Station…"), &window,
                                       [&window] { editStationAt(window, LinkedFiles::station()); });
    station->addAction(Tr::tr("&Choose a Station File…"), &window, [&window, folder] {
        chooseFile(&window, stationRequest(Tr::tr("Choose a Station File"), folder(), true),
                   [&window](const QString &path) { putStationInForce(window, path); });
    });
    station->addAction(Tr::tr("&New Station File…"), &window, [&window, folder] {
        chooseFile(&window, stationRequest(Tr::tr("New Station File"), folder() + "/station.yaml", false),
                   [&window](const QString &path) {
                       editStationAt(window, QFileInfo(path).suffix().isEmpty() ? path + ".yaml" : path);
                   });
    });
    QAction *drop =
        station->addAction(Tr::tr("&Use No Station"), &window, [&window] { putStationInForce(window, {}); });

    auto *sign = new QToolButton;
    sign->setObjectName("station");
    sign->setIcon(icon("device"));
    sign->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    sign->setPopupMode(QToolButton::InstantPopup);
    sign->setMenu(station);
    window.statusBar()->insertPermanentWidget(0, sign);
    const auto follow = [=, &document] {
        const QString &path = linkedOf(document.suite()).stationPath;
        edit->setEnabled(!path.isEmpty());
        drop->setEnabled(!path.isEmpty());
        sign->setVisible(!path.isEmpty());
        sign->setText(fill(Tr::tr("Station: %1"), menuText(shortened(QFileInfo(path).fileName(), 40))));
        sign->setToolTip(path.isEmpty() ? QString() : stationToolTip(document.suite()));
    };
    QObject::connect(&document, &Document::changed, sign, follow);
    follow();
}

} // namespace pinwatch
