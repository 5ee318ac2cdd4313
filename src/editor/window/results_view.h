#pragma once

#include <QWidget>

namespace pinwatch {

/// Cases against checks, and beside them the plot and the numbers of the chosen cell.
class ResultsView : public QWidget {
    Q_OBJECT
public:
    struct Panels {
        QWidget *table, *plots, *verdicts, *log;
    };

    explicit ResultsView(const Panels &panels, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Only if it accepts drops. A folder stands for the files in it.
    void recordingsDropped(const QStringList &files);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
};

} // namespace pinwatch
