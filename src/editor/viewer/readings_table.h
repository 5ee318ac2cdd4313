#pragma once

#include "editor/viewer/plot_layout.h"

#include <QTableWidget>

namespace pinwatch {

/// Low rows without a grid, which can be chosen but not edited.
void makeCompact(QTableWidget &table);

/// Each curve at the cursors, and its figures between them.
class ReadingsTable : public QTableWidget {
    Q_OBJECT
public:
    enum Column { Name, AtA, AtB, Difference, Minimum, Maximum, Mean, Rms, ColumnCount };

    ReadingsTable(SignalSession &session, const PlotLayout &layout);

    /// That of the current row, or else of the first.
    std::optional<ShownCurve> currentCurve() const;
    /// Those of one signal, from all the sources on view.
    QList<ShownCurve> curvesNamed(const QString &name) const;
    void setCurrentCurve(const ShownCurve &curve);
    /// What the figures are of, in the curve's own time.
    Span timeOf(const ShownCurve &curve) const;
    /// Changes whenever the figures may.
    QString keyOf(const ShownCurve &curve) const;
    /// Nothing while they are being worked out.
    std::optional<Readings> readings(const ShownCurve &curve) const;

Q_SIGNALS:
    void readingsArrived();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Row {
        ShownCurve curve;
        QColor color;
    };

    void refresh();
    void measure();
    void fillHeader();
    void fillRow(int row);
    void setCell(int row, Column column, const QString &text, const QString &toolTip = {});

    SignalSession &m_session;
    const PlotLayout &m_layout;
    QList<Row> m_rows;
    QStringList m_keysAtWork;
    QHash<QString, Readings> m_readings;
    BackgroundJob m_job;
};

} // namespace pinwatch
