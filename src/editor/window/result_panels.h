#pragma once

#include "editor/panels/plots_panel.h"
#include "editor/panels/results_panel.h"
#include "editor/panels/run_sources.h"
#include "editor/panels/run_status.h"
#include "editor/panels/verdicts_panel.h"

#include <QPointer>

namespace pinwatch {

/// The widgets that show a run, connected so that they agree on the chosen case and check. A window places them. They
/// read the session, so they are deleted with this, wherever they are.
struct ResultPanels {
    ResultPanels(Document &document, RunSession &session);
    ~ResultPanels();
    Q_DISABLE_COPY_MOVE(ResultPanels)

    QPointer<ResultsPanel> table;
    QPointer<PlotsPanel> plots;
    QPointer<VerdictsPanel> verdicts;
    QPointer<QWidget> log;
    QPointer<RunStatus> status;
    QPointer<RunSources> sources;
};

} // namespace pinwatch
