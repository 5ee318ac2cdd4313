#pragma once

#include <QWidget>

namespace pinwatch {

class ResultsPanel;

/// Cases against checks, and below them the plot and the numbers of the chosen cell.
class ResultsView : public QWidget {
    Q_OBJECT
public:
    struct Panels {
        ResultsPanel *table;
        QWidget *plots, *verdicts, *log;
    };

    explicit ResultsView(const Panels &panels, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Only if it accepts drops. There may be folders among them.
    void recordingsDropped(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
};

} // namespace pinwatch
