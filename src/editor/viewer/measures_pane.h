#pragma once

#include "editor/session/curve_measures.h"
#include "editor/viewer/check_this.h"
#include "editor/viewer/plot_layout.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTableWidget;

namespace pinwatch {

class PlotStack;
class ReadingsTable;

/// The spectrum and the measures of the table's current curve, between the cursors if both are set. The chosen one is
/// plotted. It works only while it is shown.
class MeasuresPane : public QWidget {
    Q_OBJECT
public:
    MeasuresPane(const SignalSession &session, const PlotLayout &layout, const ReadingsTable &readings);

    /// The spectrum, or else the first measure.
    void choose(bool isSpectrum);
    /// Says that the check was added, and offers its form. An empty name takes that away.
    void showAdded(const QString &check);

Q_SIGNALS:
    void formWanted();
    void checkWanted(const pinwatch::ShownCurve &curve, const pinwatch::CheckOffer &offer);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// The measures follow in their order.
    static constexpr int spectrumRow = 0;

    void refresh();
    void measure(const ViewedSignal &signal, Span time);
    void fillRow(int row);
    void showChosen();
    void fillOffers(QMenu &menu);
    void drawMask(const CurveMeasure &spectrum);

    const SignalSession &m_session;
    const ReadingsTable &m_readings;
    const QList<measures::Measure> m_measures;
    QLabel *m_title;
    QTableWidget *m_table;
    QLabel *m_remark;
    PlotStack *m_stack;
    QLabel *m_added;
    QPushButton *m_edit;
    std::optional<ShownCurve> m_curve;
    QString m_key;                   ///< Of what the results are
    QHash<int, CurveMeasure> m_done; ///< By row
    BackgroundJob m_job;
};

} // namespace pinwatch
