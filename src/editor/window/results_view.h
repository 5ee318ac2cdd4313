#pragma once

#include <QWidget>

namespace pinwatch {

struct ResultPanels;

/// Cases against checks, and below them the plot and the numbers of the chosen cell.
class ResultsView : public QWidget {
    Q_OBJECT
public:
    explicit ResultsView(const ResultPanels &panels, QWidget *parent = nullptr);

Q_SIGNALS:
    /// Only if it accepts drops. There may be folders among them.
    void recordingsDropped(const QStringList &paths);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
};

} // namespace pinwatch
