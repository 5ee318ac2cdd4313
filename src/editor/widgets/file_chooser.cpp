#include "editor/widgets/file_chooser.h"

#include "core/tr.h"

#include <QFileDialog>

namespace pinwatch {

void chooseFile(QWidget *parent, const FileRequest &request, const std::function<void(const QString &)> &take)
{
    auto *dialog = new QFileDialog(parent, request.title, request.start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(request.filters + QStringList{Tr::tr("All files (*)")});
    dialog->setFileMode(request.mustExist ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    // Queued, so that the dialog has gone when the next one opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take, Qt::QueuedConnection);
    dialog->open();
}

} // namespace pinwatch
