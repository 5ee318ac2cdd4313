#include "editor/widgets/file_chooser.h"

#include "core/tr.h"

#include <QFileDialog>

namespace pinwatch {
namespace {

void openFileDialog(QWidget *parent, const FileRequest &request, QFileDialog::FileMode mode,
                    const std::function<void(const QStringList &)> &take)
{
    auto *dialog = new QFileDialog(parent, request.title, request.start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QStringList filters = request.filters + QStringList{Tr::tr("All files (*)")};
    filters.removeDuplicates();
    dialog->setNameFilters(filters);
    dialog->setFileMode(mode);
    // Queued, so that the dialog has gone when the next one opens.
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, take, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void chooseFile(QWidget *parent, const FileRequest &request, const std::function<void(const QString &)> &take)
{
    openFileDialog(parent, request, request.mustExist ? QFileDialog::ExistingFile : QFileDialog::AnyFile,
                   [take](const QStringList &files) { take(files.value(0)); });
}

void chooseFiles(QWidget *parent, const FileRequest &request, const std::function<void(const QStringList &)> &take)
{
    openFileDialog(parent, request, QFileDialog::ExistingFiles, take);
}

} // namespace pinwatch
