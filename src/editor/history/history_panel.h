#pragma once

#include "editor/session/background_job.h"
#include "history/record.h"
#include "history/selection.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace pinwatch {

class HistoryFilterBar;
class HistoryKeeper;
class HistoryPage;
class ProblemLabel;
class RunsPage;

/// The questions to one store: its yield, its trends and its runs.
class HistoryPanel : public QWidget {
    Q_OBJECT
public:
    /// Of the suite that is being edited. `otherStore` gets a button.
    HistoryPanel(HistoryKeeper &keeper, QAction *otherStore);
    /// Of a store that exists: a path or an address.
    explicit HistoryPanel(const QString &store);

    enum class Export { Report, Measurements };
    /// Asks for a file for the runs that the bar has chosen, once they are on view. The panel must be in sight.
    void exportAs(Export kind);

Q_SIGNALS:
    void savedRunWanted(const pinwatch::history::RunRecord &run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addPage(HistoryPage *page, const QString &title);
    void addExportButtons();
    void askWhereToExport(Export kind, const history::Filter &filter);
    void setStore(const QString &store);
    /// Looks at what the store has, and then has the pages ask anew.
    void reload();
    void applyFilter();
    /// In place of the pages, whose figures would be taken for the answer.
    void showNotice(const QString &text);
    void showFailure(const QString &cause);
    void showNoStore();

    QString m_store;
    bool m_isNewStore = true;
    std::optional<Export> m_wantedExport;
    HistoryFilterBar *m_bar;
    QLabel *m_activity;
    ProblemLabel *m_spooled;
    QTabWidget *m_tabs;
    QLabel *m_notice;
    RunsPage *m_runs;
    BackgroundJob m_job;
};

} // namespace pinwatch
