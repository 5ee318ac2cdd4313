#include "editor/widgets/file_chooser.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSettings>

namespace pinwatch {
namespace {

const QString lastFolderKey = QStringLiteral("recordingFolder");

void rememberFolderOf(const QStringList &files)
{
    QSettings().setValue(lastFolderKey, QFileInfo(files.value(0)).absolutePath());
}

/// No system's own dialog takes both files and folders, so this adds to Qt's.
class FilesOrFoldersDialog : public QFileDialog {
public:
    FilesOrFoldersDialog(QWidget *parent, const FileRequest &request, FolderOpener filesOf)
        : QFileDialog(parent, request.title, request.start), m_filesOf(std::move(filesOf)), m_outcome(plainLabel())
    {
        setOption(DontUseNativeDialog);
        setFileMode(ExistingFiles);
        setLabelText(FileName, Tr::tr("Folder or file &name:"));
        auto *buttons = findChild<QDialogButtonBox *>();
        m_choose = buttons->addButton(Tr::tr("C&hoose This Folder"), QDialogButtonBox::AcceptRole);
        // Qt's own button would be disabled while nothing is selected.
        buttons->button(QDialogButtonBox::Open)->hide();
        m_choose->setMinimumWidth(m_choose->sizeHint().width());
        m_choose->setDefault(true);
        m_outcome->setObjectName("outcome");
        m_outcome->setAlignment(Qt::AlignTop);
        m_outcome->setFixedHeight(3 * fontMetrics().lineSpacing());
        auto *grid = static_cast<QGridLayout *>(layout());
        grid->addWidget(m_outcome, grid->rowCount(), 0, 1, -1);
        resize(sizeHint().expandedTo({fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 30}));

        const auto follow = [this] { showOutcome(); };
        connect(this, &QFileDialog::directoryEntered, this, follow, Qt::QueuedConnection);
        connect(findChild<QLineEdit *>("fileNameEdit"), &QLineEdit::textChanged, this, follow, Qt::QueuedConnection);
        connect(findChild<QListView *>("listView")->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                follow, Qt::QueuedConnection);
        showOutcome();
    }

    const QStringList &files() const { return m_files; }

    void accept() override
    {
        const QStringList paths = chosenPaths();
        if (!std::ranges::all_of(paths, [](const QString &path) { return QFileInfo::exists(path); }))
            return showOutcome();
        try {
            m_files = m_filesOf(paths);
            done(Accepted);
        } catch (const Error &) {
            // What the user wants is most likely inside.
            if (paths.size() == 1) {
                setDirectory(paths.first());
                findChild<QLineEdit *>("fileNameEdit")->clear();
            }
            showOutcome();
        }
    }

private:
    QStringList chosenPaths() const
    {
        QStringList paths = selectedFiles();
        for (QString &path : paths)
            path = QDir::cleanPath(path);
        return paths.isEmpty() ? QStringList{directory().absolutePath()} : paths;
    }

    QString outcomeOf(const QStringList &paths) const
    {
        for (const QString &path : paths) {
            if (!QFileInfo::exists(path))
                return fill(Tr::tr("There is no %1."), QDir::toNativeSeparators(path));
        }
        const QStringList files = m_filesOf(paths);
        const QDir folder(paths.first());
        if (paths.size() > 1 || !folder.exists())
            return fill(Tr::tr("Files chosen: %1"), files.size());
        const bool areOwn = QFileInfo(files.first()).dir() == folder;
        const QString text = !areOwn ? Tr::tr("Files in the sub-folders of \"%1\": %2")
                             : folder.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot)
                                 ? Tr::tr("Files in the folder \"%1\": %2")
                                 : Tr::tr("Files in the folder \"%1\": %2. Its sub-folders are left out.");
        return fill(text, folder.dirName(), files.size());
    }

    void showOutcome()
    {
        const QStringList paths = chosenPaths();
        const bool isFolder = paths.size() == 1 && QFileInfo(paths.first()).isDir();
        m_choose->setText(isFolder ? Tr::tr("C&hoose This Folder") : Tr::tr("C&hoose"));
        const QString advice = Tr::tr("Pick or type a folder, or files. A double-click looks into a folder.") + '\n';
        try {
            m_outcome->setText(advice + outcomeOf(paths));
        } catch (const Error &error) {
            m_outcome->setText(advice + error.message());
        }
    }

    FolderOpener m_filesOf;
    QStringList m_files;
    QLabel *m_outcome;
    QPushButton *m_choose = nullptr;
};

void openFileDialog(QWidget *parent, const FileRequest &request, QFileDialog::FileMode mode,
                    const std::function<void(const QStringList &)> &take)
{
    auto *dialog = new QFileDialog(parent, request.title, request.start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QStringList filters = request.filters + QStringList{Tr::tr("All files (*)")};
    filters.removeDuplicates();
    dialog->setNameFilters(filters);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, rememberFolderOf);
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

QString lastFolder(const QString &otherwise)
{
    return QSettings().value(lastFolderKey, otherwise).toString();
}

QDialog *chooseFilesOrFolders(QWidget *parent, const FileRequest &request, const FolderOpener &filesOf,
                              const std::function<void(const QStringList &)> &take)
{
    auto *dialog = new FilesOrFoldersDialog(parent, request, filesOf);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        rememberFolderOf(dialog->files());
        take(dialog->files());
    });
    dialog->open();
    return dialog;
}

} // namespace pinwatch
