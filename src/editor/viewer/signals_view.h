#pragma once

#include "editor/viewer/plot_layout.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QRubberBand;

namespace pinwatch {

class CheckMenu;
class LineUpBox;
class MeasuresPane;
class PlotStack;
class ReadingNotices;
class ReadingsTable;
class SignalList;
class SourceList;

/// The view of signals: plots, with the list of signals beside them and the readings below.
class SignalsView : public QWidget {
    Q_OBJECT
public:
    SignalsView(Document &document, RunSession &run);
    ~SignalsView() override;

    PlotStack &stack() { return *m_stack; }
    SignalList &list() { return *m_list; }
    ReadingsTable &table() { return *m_table; }
    void focusSearch();

Q_SIGNALS:
    void recordingsWanted();
    /// That of the selected part, to be typed in.
    void formWanted();
    void message(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeSide();
    QWidget *makeButtons();
    void connectMeasures();
    void showPlots();
    void dropIdleCursors();
    void pointAtFailure();
    void chooseCurveAt(QPoint point);
    /// The index of the plot at a point of this widget; -1 if there is none.
    qsizetype plotAt(QPoint point) const;
    void showPlotMenu(QPoint point);
    void fillPlotMenu(QMenu &menu, const ShownPlot &shown, QPoint place);
    void fillMoreMenu(QMenu &menu);

    Document &m_document;
    RunSession &m_run;
    SignalSession &m_session;
    PlotLayout m_layout;
    PlotStack *m_stack;
    QLabel *m_hint;
    QLabel *m_glance;
    ReadingNotices *m_notices;
    ReadingsTable *m_table;
    SignalList *m_list;
    SourceList *m_sources;
    LineUpBox *m_lineUp;
    QLineEdit *m_search;
    CheckMenu *m_checkMenu;
    MeasuresPane *m_measures;
    QPushButton *m_showMeasures;
    QRubberBand *m_dropTarget;
    LineUp m_shownLineUp;
    qsizetype m_shownFiles = 0;
    QStringList m_filesOnView;
    std::optional<double> m_failureTime;
};

} // namespace pinwatch
