#pragma once

#include <QStackedWidget>

class QActionGroup;
class QToolBar;

namespace pinwatch {

/// The two pages of the view Results. Their buttons are in the window's tool bar, as tabs would take a row from the
/// table.
class ResultsPages : public QStackedWidget {
public:
    ResultsPages(QWidget *latestRun, QWidget *history);

    /// At its far end, and only while this is in sight.
    void fillToolBar(QToolBar &toolBar) const;
    void showLatestRun() { showPage(0); }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addPage(QWidget *page, const QString &name, const QString &title, const QString &help);
    void showPage(int index);

    QActionGroup *m_commands;
};

} // namespace pinwatch
