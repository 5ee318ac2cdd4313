#pragma once

#include <QDialog>

#include <functional>

namespace pinwatch {

struct FileRequest {
    QString title;
    QString start; ///< A folder, or a file to suggest
    QStringList filters;
    bool mustExist = true;
};

/// Opens a file dialog and returns. `take` is called if the user chooses a file while `parent` lives.
void chooseFile(QWidget *parent, const FileRequest &request, const std::function<void(const QString &)> &take);
/// The same for one or more files.
void chooseFiles(QWidget *parent, const FileRequest &request, const std::function<void(const QStringList &)> &take);
/// Where the user last chose a file; `otherwise` if never.
QString lastFolder(const QString &otherwise);

/// Gives the files that some files and folders stand for, or throws an Error that says why there are none.
using FolderOpener = std::function<QStringList(const QStringList &paths)>;

/// The same as chooseFiles(), but folders can be chosen too. The dialog deletes itself.
QDialog *chooseFilesOrFolders(QWidget *parent, const FileRequest &request, const FolderOpener &filesOf,
                              const std::function<void(const QStringList &)> &take);

} // namespace pinwatch
