#pragma once

#include "editor/session/signal_session.h"
#include "presentation/plots.h"

namespace pinwatch {

/// One signal of one source, as it is on view.
struct ShownCurve {
    QString name; ///< As the arrangement has it
    QString label;
    ViewedSignal signal;
    qsizetype source = 0;
    CurveStyle style;
};

/// A plot of the arrangement becomes several if it has lanes, or more than two units.
struct ShownPlot {
    qsizetype arranged = 0;
    QList<ShownCurve> curves;
    Plot plot;
};

/// Turns the arrangement into plots, and edits it as the user sees it.
class PlotLayout : public QObject {
    Q_OBJECT
public:
    PlotLayout(Document &document, RunSession &run);

    const QList<ShownPlot> &plots() const { return m_plots; }
    /// A new file with no signal on view shows its first few, until the next choice. They are no part of the
    /// arrangement.
    bool isGlance() const { return arrangedCount() > m_session.arrangement().plots.size(); }
    QStringList chosenSignals() const;

    /// Each in a plot of its own, unless it is on view already.
    void add(const QStringList &names);
    /// From one plot, or from all.
    void remove(const QStringList &names, std::optional<qsizetype> arranged = {});
    void overlay(const QStringList &names, qsizetype arranged);
    /// An empty name stands for the time.
    void setAgainst(qsizetype arranged, const QString &name);
    void setOnRight(qsizetype arranged, const QString &name, bool isOnRight);
    void move(qsizetype arranged, qsizetype places);
    /// The probe of the selected failure, which is on view until the user edits the plots. May be empty.
    QString failureOnView() const;
    QList<ArrangedPlot> arrangedPlots() const;
    qsizetype arrangedCount() const { return arrangedPlots().size(); }

Q_SIGNALS:
    void changed();

private:
    struct Pairing {
        QString key;
        ViewedSignal x;
        ViewedSignal y;
        Span time;
    };

    QStringList glanceAt(const SignalSource &source) const;
    void edit(const QString &text, const std::function<void(QList<ArrangedPlot> &)> &change);
    void endGlance();
    QStringList paths() const;
    void refresh();
    QList<ShownCurve> curvesOf(const QString &name) const;
    void addOverTime(qsizetype arranged, const QList<ShownCurve> &curves);
    /// Whether one of these signals of a file on view is all that the run's probe saw.
    bool isShownByFile(const QString &probe, const QStringList &names) const;
    void addFailureOfFile(Plot &plot, const QList<ShownCurve> &curves) const;
    void addLimits(Plot &plot, const ShownCurve &curve) const;
    void addAgainst(qsizetype arranged, const QList<ShownCurve> &curves, const QString &against);
    Plot plotOf(const QList<ShownCurve> &curves) const;
    void pairUp();

    Document &m_document;
    RunSession &m_run;
    SignalSession &m_session;
    QList<ShownPlot> m_plots;
    bool m_hasChosen = false;
    bool m_showsFailure = true;
    QStringList m_pathsAtChoice;
    QList<Pairing> m_pairings; ///< That the plots need
    QStringList m_keysAtWork;
    QHash<QString, Pairs> m_pairs;
    BackgroundJob m_pairingJob;
};

} // namespace pinwatch
