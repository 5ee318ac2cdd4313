#include "editor/window/history_window.h"

#include "core/tr.h"
#include "editor/history/history_panel.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "editor/window/run_files.h"
#include "history/patience.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace pinwatch {
namespace {

void showHistoryWindow(const QString &store, QWidget *parent, RunFiles &files)
{
    auto *window = new HistoryPanel(store);
    window->setParent(parent, Qt::Window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(fill(Tr::tr("History %1"), history::Address(store).name()));
    window->resize(1280, 680);
    window->addAction(Tr::tr("&Close"), QKeySequence::Close, window, &QWidget::close);
    QObject::connect(window, &HistoryPanel::savedRunWanted, &files, &RunFiles::openRecorded);
    window->show();
}

class HistoryChoiceDialog : public QDialog {
public:
    HistoryChoiceDialog(QWidget *parent, RunFiles &files)
        : QDialog(parent), m_files(files), m_store(new QLineEdit(QSettings().value("history").toString())),
          m_problem(new ProblemLabel)
    {
        setObjectName("historyChoice");
        setWindowTitle(Tr::tr("Open History"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_store->setAccessibleName(Tr::tr("Store"));
        m_store->setMinimumWidth(70 * fontMetrics().averageCharWidth());
        m_store->selectAll();
        auto *browse = new QPushButton(Tr::tr("Choose File…"));
        browse->setAutoDefault(false);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
        auto *grid = new QGridLayout(this);
        grid->addWidget(plainLabel(Tr::tr("A file, or an address such as postgresql://USER@HOST/DATABASE:")), 0, 0, 1,
                        2);
        grid->addWidget(m_store, 1, 0);
        grid->addWidget(browse, 1, 1);
        grid->addWidget(m_problem, 2, 0, 1, 2);
        grid->addWidget(buttons, 3, 0, 1, 2);
        grid->setSizeConstraint(QLayout::SetFixedSize);
        connect(browse, &QPushButton::clicked, this, &HistoryChoiceDialog::browse);
        connect(buttons, &QDialogButtonBox::accepted, this, &HistoryChoiceDialog::tryStore);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&m_job, &BackgroundJob::failed, this, [this](const QString &cause) {
            m_problem->setProblem(fill(Tr::tr("The history cannot be shown: %1"), cause));
        });
    }

private:
    void browse()
    {
        const QStringList filters{Tr::tr("History") + " (*.db *.sqlite)"};
        chooseFile(this, {windowTitle(), lastFolder(QDir::homePath()), filters}, [this](const QString &path) {
            m_store->setText(path);
            tryStore();
        });
    }

    void tryStore()
    {
        m_problem->setProblem(Tr::tr("Reading…"), false);
        m_job.start([this, store = m_store->text().trimmed()](const BackgroundJob::Context &context) {
            const history::Address address(store);
            history::workWithStore(
                address, history::Store::Use::Ask, [](history::Store &) {}, history::patienceOfATest(address),
                context.checkpoint);
            context.post([this, store, remembered = address.withoutPassword()] {
                QSettings().setValue("history", remembered);
                accept();
                showHistoryWindow(store, parentWidget(), m_files);
            });
        });
    }

    RunFiles &m_files;
    QLineEdit *m_store;
    ProblemLabel *m_problem;
    BackgroundJob m_job;
};

} // namespace

void chooseHistory(QWidget *parent, RunFiles &files)
{
    (new HistoryChoiceDialog(parent, files))->open();
}

} // namespace pinwatch
