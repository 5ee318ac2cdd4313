#pragma once

#include "editor/history/history_page.h"

class QCheckBox;
class QComboBox;

namespace pinwatch {

class BarPlot;
class HistoryTable;
class ProblemLabel;
class TrendPlot;

/// One check's control chart, histogram, figures and alerts.
class TrendPage : public HistoryPage {
    Q_OBJECT
public:
    TrendPage();

    /// Without a case, it is of all. One that the latest runs do not have is added to the choices.
    void choose(const QString &check, const QString &caseName);
    bool showsFirstTriesOnly() const;

Q_SIGNALS:
    void runWanted(qint64 id, const QString &serial);

protected:
    void refresh() override;

private:
    struct Answer;

    void layOut();
    void showChoices(const Answer &answer);
    void showTrend(const Answer &answer);
    void openPoint(qsizetype number);

    QComboBox *m_checks;
    QComboBox *m_cases;
    QCheckBox *m_withTrials;
    QCheckBox *m_firstTriesOnly;
    ProblemLabel *m_notes;
    TrendPlot *m_plot;
    BarPlot *m_histogram;
    HistoryTable *m_figures;
    HistoryTable *m_alerts;
    QString m_check;
    std::optional<QString> m_case;  ///< Nothing until the user chooses
    QList<qsizetype> m_alertPoints; ///< Of the table's rows
};

} // namespace pinwatch
