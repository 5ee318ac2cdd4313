#include "editor/viewer/source_list.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/session/files_in_use.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "editor/viewer/reading_notices.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/saving_dialogs.h"
#include "store/saved_run.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace pinwatch {
namespace {

constexpr int filesInSight = 5;

QIcon iconOfFile(const SignalSource &source, LoadedFile::State state)
{
    if (state == LoadedFile::State::Failed || state == LoadedFile::State::Cancelled)
        return verdictIcon(state == LoadedFile::State::Failed ? Verdict::Error : Verdict::Inconclusive, false);
    return icon(source.isReference ? "good-run" : "recording");
}

} // namespace

SourceList::SourceList(Document &document, RunSession &run, ReadingNotices &notices)
    : m_document(document), m_run(run), m_session(run.signalSession()), m_notices(notices), m_files(new QListWidget),
      m_progress(new QProgressBar), m_progressRow(makeProgressRow()), m_cases(new QComboBox)
{
    m_files->setAccessibleName(Tr::tr("Files"));
    m_files->setStatusTip(
        Tr::tr("Untick a file to hide it. Right-click for its options, or to make it the reference."));
    m_files->setIconSize({16, 16});
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_files->setContextMenuPolicy(Qt::CustomContextMenu);
    m_cases->setAccessibleName(Tr::tr("Case of the run"));
    m_cases->setToolTip(Tr::tr("The case of the latest run whose pins are listed"));
    m_cases->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const QWidgetList parts{m_files, m_progressRow, m_cases};
    makeColumn(*this, 3, parts);
    for (QWidget *part : parts)
        part->hide();

    connect(m_files, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const bool isHidden = item->checkState() == Qt::Unchecked;
        m_session.arrange(isHidden ? Tr::tr("Hide File") : Tr::tr("Show File"),
                          [&](Arrangement &arrangement) { arrangement.files[m_files->row(item)].isHidden = isHidden; });
    });
    connect(m_files, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (const QListWidgetItem *item = m_files->itemAt(point)) {
            auto *menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            fillMenu(*menu, m_files->row(item));
            menu->popup(m_files->viewport()->mapToGlobal(point));
        }
    });
    connect(m_cases, &QComboBox::activated, this, [this] { m_session.showCase(m_cases->currentData().toInt()); });
    connect(&m_session, &SignalSession::changed, this, [this] {
        showFiles();
        showProgress();
        m_cases->setCurrentIndex(m_cases->findData(m_session.shownCase().value_or(-1)));
    });
    connect(&run, &RunSession::finished, this, &SourceList::showCases);
    connect(&run, &RunSession::cleared, this, &SourceList::showCases);
}

QWidget *SourceList::makeProgressRow()
{
    auto *cancel = new QPushButton(Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, &m_session, &SignalSession::cancelLoading);
    m_progress->setAccessibleName(Tr::tr("Reading"));
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(m_progress, 1);
    row->addWidget(cancel);
    return widget;
}

void SourceList::showFiles()
{
    const QSignalBlocker blocker(m_files);
    const int count = int(m_session.arrangement().files.size());
    while (m_files->count() > count)
        delete m_files->item(count);
    for (int row = 0; row < count; ++row) {
        const SignalSource &source = m_session.sources()[row];
        const LoadedFile &file = m_session.file(row);
        QListWidgetItem *item = row < m_files->count() ? m_files->item(row) : new QListWidgetItem(m_files);
        item->setText(source.isReference ? fill(Tr::tr("%1 (reference)"), source.label) : source.label);
        item->setIcon(iconOfFile(source, file.state()));
        item->setCheckState(source.isHidden ? Qt::Unchecked : Qt::Checked);
        item->setToolTip(plainToolTip(file.problem().isEmpty() ? file.path() : file.problem()));
    }
    m_files->setVisible(count > 0);
    m_files->setFixedHeight(std::min(count, filesInSight) * m_files->sizeHintForRow(0) + 2 * m_files->frameWidth());
}

void SourceList::showProgress()
{
    double shares = 0;
    int loading = 0;
    for (qsizetype index = 0; index < m_session.arrangement().files.size(); ++index) {
        if (const LoadedFile &file = m_session.file(index); file.state() == LoadedFile::State::Loading) {
            shares += file.shareRead().value_or(0);
            ++loading;
        }
    }
    // Without a maximum it only shows that something goes on.
    m_progress->setMaximum(shares > 0 ? 100 : 0);
    m_progress->setValue(int(100 * shares / std::max(loading, 1)));
    m_progressRow->setVisible(loading > 0);
}

void SourceList::showCases()
{
    m_cases->clear();
    for (const CaseResult &result : m_run.cases()) {
        if (!result.probes.isEmpty() || !result.signals.isEmpty())
            m_cases->addItem(verdictIcon(result.verdict, false), result.name, result.index);
    }
    m_cases->setCurrentIndex(m_cases->findData(m_session.shownCase().value_or(-1)));
    m_cases->setVisible(m_cases->count() > 0);
}

void SourceList::fillMenu(QMenu &menu, qsizetype file)
{
    const QString path = m_session.file(file).path();
    // The arrangement may change while the menu is open.
    connect(&m_document, &Document::changed, &menu, &QMenu::close);
    QAction *reference = menu.addAction(Tr::tr("Use as the &Reference"), this, [=, this](bool isWanted) {
        if (isWanted)
            return m_session.setReference(path);
        m_session.arrange(Tr::tr("Drop the Reference"),
                          [&](Arrangement &arrangement) { arrangement.files[file].isReference = false; });
    });
    reference->setCheckable(true);
    reference->setChecked(m_session.sources()[file].isReference);
    menu.addAction(Tr::tr("Reading &Options…"), this, [=, this] { m_notices.askForOptions(path); })
        ->setEnabled(!isSavedRunFile(path));
    menu.addAction(Tr::tr("Read &Again"), this, [=, this] { m_session.readAgain(file); });
    menu.addAction(icon("close"), Tr::tr("&Close"), this, [=, this] {
        m_session.arrange(Tr::tr("Close File"), [&](Arrangement &arrangement) { arrangement.files.removeAt(file); });
    });
}

void SourceList::keepRunAsReference()
{
    if (!m_run.result())
        return;
    const auto write = [this, run = *m_run.result()](const QString &path) {
        refuseFileInUse(path, m_document, &run);
        doInBackground(
            this, Tr::tr("Saving the run…"), Tr::tr("The run was not saved."), [run, path] { saveRun(run, path); },
            [this, path] { m_session.setReference(path); });
    };
    const QString name = (QFileInfo(m_document.path()).baseName() + " reference").trimmed().replace(' ', '-');
    askWhereToSave(this, Tr::tr("Keep the Run as the Reference"), m_document.folder() + '/' + name,
                   {{Tr::tr("Pinwatch run"), "pwrun"}}, write);
}

} // namespace pinwatch
