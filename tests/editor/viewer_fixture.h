#pragma once

#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "editor/viewer/readings_table.h"
#include "editor/viewer/signal_list.h"
#include "editor/viewer/signals_view.h"
#include "window_fixture.h"

namespace pinwatch::test {

/// A window, and the hands for its view of signals.
struct Viewer : WindowFixture {
    using WindowFixture::WindowFixture;

    /// 100 rows, one a second. From the row `rise` on, U is 12 and not 5, the lamp is on and the state is "run".
    QString writeRig(const QString &name, int rise = 50, int start = 0, double top = 12);

    /// One second. U rises from 0 to 5 V, evenly over `rise` seconds from 0.2 s on, and hum is a sine of 50 Hz.
    QString writeEdge(const QString &name, double rise = 0.1, double hum = 1);

    /// What the pane says of a measure, once it is worked out. That is then the chosen one.
    QString measured(const QString &title);
    [[nodiscard]] bool checksMeasure(const QString &offer);
    [[nodiscard]] bool pastesLines(const QString &cells);
    SignalsView &view() { return window->signalsView(); }
    RunSession &run() { return window->run().session(); }
    SignalSession &session() { return run().signalSession(); }
    const QList<Plot> &plots() { return view().stack().plots(); }
    TimePlot &chart(int index) { return *static_cast<TimePlot *>(view().stack().charts()[index]); }

    [[nodiscard]] bool hasRead();
    [[nodiscard]] bool opens(const QStringList &paths);
    QString fullName(const QString &start);
    void clickSignal(const QString &start);
    void dragSignalOnto(const QString &start, int plot);
    void clickTime(double time);

    /// Once they are all worked out.
    QStringList readings(int row);
    [[nodiscard]] bool choosesOnPlot(int plot, const QStringList &texts);
    Verdict verdictOfRun(const QString &recording = {});
    QString problemsOfSuite();
};

} // namespace pinwatch::test
