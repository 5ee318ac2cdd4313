#include "editor/window/examples.h"

#include "core/ordered_map.h"
#include "core/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace pinwatch {

QStringList examplePaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(":/examples").entryInfoList({"*.pinwatch.yaml"}, QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
}

QString exampleToOpen(const QString &path)
{
    const QString name = QFileInfo(path).baseName();
    const QFileInfoList companions = QDir(":/examples/" + name).entryInfoList(QDir::Files);
    if (companions.isEmpty())
        return path;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples");
    folder.mkpath(name);
    for (const QFileInfo &file : companions + QFileInfoList{QFileInfo(path)}) {
        // A copy that is there may have been edited, and stays.
        const QString copy = folder.filePath(file.filePath().section('/', 2));
        if (QFile::copy(file.filePath(), copy))
            QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner);
    }
    return folder.filePath(QFileInfo(path).fileName());
}

QString exampleDescription(const QString &path)
{
    // Translators get only what is in the sources. A test keeps these the same as in the files.
    const OrderedMap<QString> descriptions{
        {"brake-controller",
         Tr::tr("A simulated brake controller, judged over time. The second case injects a sticking valve, and an "
                "assertion expects the response check to catch it. Set valveDelay to 0.3 to see the first case fail.")},
        {"command-line", Tr::tr("A test of the command-line program sort, with input that it must accept and input "
                                "that it must refuse. Set the variable program to tac to see both cases fail.")},
        {"end-of-line", Tr::tr("An end-of-line test as a step list, with a library, a console login and a table of "
                               "limits. The board is a script. Set variant to B to see it fail the limits of the other "
                               "variant, and load to 30 to make it pass them.")},
        {"power-supply",
         Tr::tr("The end-of-line test of a simulated power supply. Make the variable serial empty to be asked for it, "
                "set settling_time to 0.02 to measure too early, or load_ohms to 2 to trip the guard.")},
        {"pump", Tr::tr("A simulated pump. Run it, then set the variable imbalance to 0.06 and run it again to see the "
                        "probes catch the fault.")},
        {"scpi-instrument",
         Tr::tr("Sweeps a simulated SCPI power supply, which starts by itself. Set the variable load to 5 to see the "
                "current limit spoil the sweep. For a real supply, change the device's type to scpi-tcp.")},
    };
    return descriptions[QFileInfo(path).baseName()];
}

} // namespace pinwatch
