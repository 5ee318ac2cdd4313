#include "editor/widgets/saving_dialogs.h"

#include "core/error.h"
#include "core/message_of.h"
#include "core/threads.h"
#include "core/tr.h"
#include "editor/widgets/labels.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace pinwatch {

void doInBackground(QWidget *parent, const QString &activity, const QString &failure, const std::function<void()> &work,
                    const std::function<void()> &done)
{
    const auto cause = std::make_shared<QString>();
    QThread *thread = QThread::create([work, cause] {
        try {
            work();
        } catch (const std::exception &error) {
            *cause = messageOf(error);
        }
    });
    auto *progress = new QProgressDialog(activity, {}, 0, 0, parent);
    progress->setWindowModality(Qt::WindowModal);
    progress->setMinimumDuration(400);
    progress->setValue(0);
    // If the window goes first, the thread's destructor waits for the work.
    thread->setParent(progress);
    QObject::connect(thread, &QThread::finished, progress, [=] {
        progress->reset();
        progress->deleteLater();
        if (!cause->isEmpty())
            showFailure(parent, failure, *cause);
        else if (done)
            done();
    });
    if (!tryToStart(*thread)) {
        delete progress;
        showFailure(parent, failure, threadRefused().message());
    }
}

void askWhereToSave(QWidget *parent, const QString &title, const QString &suggestion, const QList<FileFilter> &kinds,
                    const std::function<void(const QString &)> &write)
{
    QStringList filters;
    for (const FileFilter &kind : kinds)
        filters.append(fill("%1 (*.%2)", kind.title, kind.suffix));
    auto *dialog = new QFileDialog(parent, title, suggestion);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.first().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    QObject::connect(dialog, &QFileDialog::accepted, parent, [=] {
        try {
            write(dialog->selectedFiles().value(0));
        } catch (const Error &error) {
            showFailure(parent, Tr::tr("The file was not saved."), error.message());
        }
    });
    dialog->open();
}

} // namespace pinwatch
