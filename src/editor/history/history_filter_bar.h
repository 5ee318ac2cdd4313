#pragma once

#include "history/selection.h"

#include <QToolBar>

class QComboBox;
class QDateTimeEdit;
class QLineEdit;

namespace pinwatch {

/// Chooses the runs that the pages of a history are about.
class HistoryFilterBar : public QToolBar {
    Q_OBJECT
public:
    HistoryFilterBar();

    /// Throws if the condition is not typed as NAME=VALUE, or the period ends before it begins.
    history::Filter filter() const;
    /// Neither of these emits changed(). A list with a single choice is not shown.
    void offer(const QStringList &suites, const QStringList &stations);
    /// No conditions, and the last 30 days if they reach back to `latestRun`. Otherwise all times.
    void startOver(const QDateTime &latestRun);

Q_SIGNALS:
    void changed();

private:
    struct Choice {
        QComboBox *box;
        QAction *place;

        void offer(const QStringList &names) const;
    };

    Choice addChoice(const QString &name, const QString &title, const QString &firstItem);
    /// It is in sight only while the period is one of the user's own.
    QDateTimeEdit *addMoment(const QString &name, const QString &title, const QDateTime &moment);

    Choice m_period;
    QDateTimeEdit *m_from;
    QDateTimeEdit *m_until;
    Choice m_suite;
    Choice m_station;
    QLineEdit *m_condition;
    QString m_enteredCondition;
};

} // namespace pinwatch
