#include "editor/history/history_panel.h"

#include "core/file_guard.h"
#include "core/files.h"
#include "core/tr.h"
#include "editor/history/history_filter_bar.h"
#include "editor/history/runs_page.h"
#include "editor/history/trend_page.h"
#include "editor/history/yield_page.h"
#include "editor/session/history_keeper.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/saving_dialogs.h"
#include "history/spool.h"
#include "reports/history_data.h"
#include "reports/history_page.h"

#include <QCheckBox>
#include <QDir>
#include <QHBoxLayout>
#include <QPushButton>
#include <QTabWidget>

namespace pinwatch {
namespace {

struct StoreOverview {
    QStringList suites;
    QStringList stations;
    QDateTime latestRun;

    static StoreOverview of(history::Store &store)
    {
        const QList<history::RunRecord> latest = history::runsIn({store, {}}, 1);
        return {history::suitesIn(store), history::stationsIn(store),
                latest.isEmpty() ? QDateTime() : latest.first().startTime()};
    }
};

void writeHistoryExport(HistoryPanel::Export kind, const history::Address &address, const history::Filter &filter,
                        bool firstTriesOnly, const QString &path)
{
    const auto write = [=](history::Store &store) {
        const history::Selection selection(store, filter);
        WholeFile file(path);
        if (kind == HistoryPanel::Export::Report)
            file.write(historyPage(selection, address.name(), firstTriesOnly));
        else
            writeHistoryCsv(selection, [&](const QByteArray &piece) { file.write(piece); });
        file.commit();
    };
    history::workWithStore(address, history::Store::Use::Ask, write, HistoryPage::patience);
}

} // namespace

HistoryPanel::HistoryPanel(const QString &store)
    : m_store(store), m_bar(new HistoryFilterBar), m_activity(quietLabel()), m_spooled(new ProblemLabel),
      m_tabs(new QTabWidget), m_notice(plainLabel()), m_runs(new RunsPage)
{
    auto *yield = new YieldPage;
    auto *trend = new TrendPage;
    addPage(yield, Tr::tr("Yield"));
    addPage(trend, Tr::tr("Trend"));
    addPage(m_runs, Tr::tr("Runs"));
    addExportButtons();
    m_tabs->setDocumentMode(true);
    m_tabs->hide();
    m_notice->setObjectName("historyNotice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setContentsMargins(40, 0, 40, 0);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_spooled->setContentsMargins(8, 2, 8, 2);
    m_activity->setWordWrap(false);
    m_activity->setContentsMargins(8, 0, 8, 0);
    m_activity->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addAction(Tr::tr("Refresh"), this, &HistoryPanel::reload)->setObjectName("refreshHistory");
    m_bar->addWidget(m_activity);
    stackInPanel(*this, {m_bar, m_spooled, m_tabs, m_notice});
    setFocusProxy(m_tabs);

    connect(m_bar, &HistoryFilterBar::changed, this, &HistoryPanel::reload);
    connect(&m_job, &BackgroundJob::failed, this, &HistoryPanel::showFailure);
    connect(yield, &YieldPage::trendWanted, this, [this, trend](const QString &check, const QString &caseName) {
        trend->choose(check, caseName);
        m_tabs->setCurrentWidget(trend);
    });
    connect(trend, &TrendPage::runWanted, this, [this](qint64 id, const QString &serial) {
        m_runs->choose(id, serial);
        m_tabs->setCurrentWidget(m_runs);
    });
    connect(m_runs, &RunsPage::savedRunWanted, this, &HistoryPanel::savedRunWanted);
}

HistoryPanel::HistoryPanel(HistoryKeeper &keeper, QAction *otherStore) : HistoryPanel(keeper.store())
{
    auto *counting = new QCheckBox(Tr::tr("Count my runs in the yield"));
    counting->setObjectName("countRuns");
    counting->setToolTip(Tr::tr("For testing real units from the editor. The next runs of the whole, saved suite then "
                                "count. Otherwise they are kept as trials."));
    m_bar->addWidget(counting);
    m_bar->addSeparator();
    m_bar->addAction(otherStore);
    connect(counting, &QCheckBox::toggled, &keeper, &HistoryKeeper::setCounting);
    connect(&keeper, &HistoryKeeper::countingChanged, counting, &QCheckBox::setChecked);
    connect(&keeper, &HistoryKeeper::storeChanged, this, [this, &keeper] { setStore(keeper.store()); });
    connect(&keeper, &HistoryKeeper::added, this, &HistoryPanel::reload);
}

void HistoryPanel::addPage(HistoryPage *page, const QString &title)
{
    m_tabs->addTab(page, title);
    connect(page, &HistoryPage::asked, this, [this] { m_activity->setText(Tr::tr("Reading…")); });
    connect(page, &HistoryPage::answered, m_activity, &QLabel::clear);
    connect(page, &HistoryPage::failed, this, &HistoryPanel::showFailure);
    connect(page, &HistoryPage::foundNoStore, this, &HistoryPanel::showNoStore);
}

void HistoryPanel::addExportButtons()
{
    auto *corner = new QWidget;
    auto *row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    const auto add = [&](Export kind, const QString &title, const QString &help) {
        auto *button = new QPushButton(title);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, [this, kind] { exportAs(kind); });
        row->addWidget(button);
    };
    add(Export::Report, Tr::tr("Export Report…"),
        Tr::tr("One web page with the yield, the trends and the runs that the bar above has chosen"));
    add(Export::Measurements, Tr::tr("Export CSV…"),
        Tr::tr("A row for each measurement of the runs that the bar above has chosen"));
    m_tabs->setCornerWidget(corner);
}

void HistoryPanel::exportAs(Export kind)
{
    m_wantedExport = kind;
    reload();
}

void HistoryPanel::askWhereToExport(Export kind, const history::Filter &filter)
{
    const bool firstTriesOnly = findChild<TrendPage *>()->showsFirstTriesOnly();
    const auto write = [this, kind, filter, firstTriesOnly, address = history::Address(m_store)](const QString &path) {
        FileGuard(Catalog()).checkResult(path, FileKind::Report);
        doInBackground(
            this, Tr::tr("Exporting the history…"), Tr::tr("The history was not exported."),
            [=] { writeHistoryExport(kind, address, filter, firstTriesOnly, path); },
            [this, path] {
                m_activity->setText(fill(Tr::tr("Exported %1"), shortened(QFileInfo(path).fileName(), 30)));
            });
    };
    const FileFilter format =
        kind == Export::Report ? FileFilter{Tr::tr("Web page"), "html"} : FileFilter{"CSV", "csv"};
    const QString name = fill("history %1.%2", QDateTime::currentDateTime().toString("yyyy-MM-dd HHmm"), format.suffix);
    askWhereToSave(this, Tr::tr("Export History"), QDir(lastFolder(QDir::homePath())).filePath(name), {format}, write);
}

void HistoryPanel::setStore(const QString &store)
{
    if (std::exchange(m_store, store) == store)
        return;
    m_isNewStore = true;
    m_job.cancel();
    showNotice({});
    m_runs->forgetChoice();
    reload();
}

void HistoryPanel::showEvent(QShowEvent *)
{
    reload();
}

void HistoryPanel::reload()
{
    if (!isVisible())
        return;
    if (m_store.isEmpty())
        return showNotice(Tr::tr("Save the suite, and its runs are kept here."));
    m_activity->setText(Tr::tr("Reading…"));
    m_job.start([this, store = m_store](const BackgroundJob::Context &context) {
        try {
            const history::Address address(store);
            const StoreOverview overview =
                history::askStore(address, &StoreOverview::of, history::patienceOfATest(address), context.checkpoint);
            context.post([this, overview, waiting = history::Spool(address).waiting().size()] {
                const QString text = Tr::tr("Runs that still wait in this machine's spool are left out: %1.");
                m_spooled->setProblem(waiting > 0 ? fill(text, waiting) : QString(), false);
                if (std::exchange(m_isNewStore, false))
                    m_bar->startOver(overview.latestRun);
                m_bar->offer(overview.suites, overview.stations);
                applyFilter();
            });
        } catch (const history::NoStoreYet &) {
            context.post([this] { showNoStore(); });
        }
    });
}

void HistoryPanel::applyFilter()
{
    try {
        const history::Filter filter = m_bar->filter();
        for (HistoryPage *page : findChildren<HistoryPage *>())
            page->setSubject(history::Address(m_store), filter);
        m_notice->hide();
        m_tabs->show();
        if (const std::optional<Export> kind = std::exchange(m_wantedExport, {}))
            askWhereToExport(*kind, filter);
    } catch (const Error &error) {
        showFailure(error.message());
    }
}

void HistoryPanel::showNotice(const QString &text)
{
    m_wantedExport.reset();
    m_activity->clear();
    m_spooled->setProblem({});
    m_tabs->hide();
    m_notice->setText(text);
    m_notice->show();
}

void HistoryPanel::showFailure(const QString &cause)
{
    showNotice(fill(Tr::tr("The history cannot be shown: %1"), cause));
}

void HistoryPanel::showNoStore()
{
    showNotice(Tr::tr("There are no runs yet. Those from the editor and from the operator's screen are kept here."));
}

} // namespace pinwatch
