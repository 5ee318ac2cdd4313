#pragma once

#include <QWidget>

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

} // namespace pinwatch
