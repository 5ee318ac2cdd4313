#pragma once

#include <QWidget>

namespace pinwatch {

/// Cases against checks, and beside them the plot and the verdicts of the chosen cell.
class ResultsView : public QWidget {
    Q_OBJECT
public:
    struct Panels {
        QWidget *table, *plots, *verdicts, *log;
    };

    explicit ResultsView(const Panels &panels, QWidget *parent = nullptr);
};

} // namespace pinwatch
