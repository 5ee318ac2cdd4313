#include "editor/window/recording_choice.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "recordings/recording_folders.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

FolderOpener openerFor(RunsWanted wanted)
{
    return [wanted](const QStringList &paths) {
        QStringList files =
            recordingsAmong(paths, wanted == RunsWanted::Good ? SubFolders::OneRunEach : SubFolders::All);
        for (QString &file : files)
            file = QFileInfo(file).absoluteFilePath();
        files.removeDuplicates();
        return files;
    };
}

} // namespace

QDialog *chooseRuns(QWidget *window, RunsWanted wanted, const QString &folder,
                    const std::function<void(const QStringList &)> &take)
{
    const QString title = wanted == RunsWanted::Good ? Tr::tr("Choose the Good Runs: a Folder or Files")
                                                     : Tr::tr("Choose What to Check: a Folder or Files");
    return chooseFilesOrFolders(window, {title, folder}, openerFor(wanted), take);
}

QStringList runsAmong(QWidget *window, RunsWanted wanted, const QStringList &paths)
{
    try {
        return openerFor(wanted)(paths);
    } catch (const Error &error) {
        showFailure(window, Tr::tr("The folder cannot be used."), error.message());
        return {};
    }
}

} // namespace pinwatch
