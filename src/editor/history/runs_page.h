#pragma once

#include "editor/history/history_page.h"
#include "history/record.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace pinwatch {

class HistoryTable;

/// The latest runs or all of one unit, and what the chosen run measured.
class RunsPage : public HistoryPage {
    Q_OBJECT
public:
    RunsPage();

    /// Among the other runs of its unit.
    void choose(qint64 id, const QString &serial);
    /// Its id means nothing in another store.
    void forgetChoice();

Q_SIGNALS:
    void savedRunWanted(const pinwatch::history::RunRecord &run);

protected:
    void refresh() override;

private:
    void layOut();
    void showRuns(const QList<history::RunRecord> &runs);
    void askForRun(int row);
    void showRecord(const history::Record &record);

    QLineEdit *m_serial;
    QLabel *m_extent;
    HistoryTable *m_runTable;
    QLabel *m_title;
    QLabel *m_facts;
    QPushButton *m_open;
    HistoryTable *m_checkTable;
    QList<history::RunRecord> m_runs; ///< The latest first
    qint64 m_chosenId = 0;
    history::RunRecord m_shown;
    BackgroundJob m_recordJob;
};

} // namespace pinwatch
