#include "editor/window/results_view.h"

#include "editor/widgets/panel_group.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/panel_splitter.h"

namespace pinwatch {

ResultsView::ResultsView(const Panels &panels, QWidget *parent) : QWidget(parent)
{
    auto *side = new PanelSplitter("resultsRight", Qt::Vertical,
                                   {{new PanelGroup({panels.plots})}, {new PanelGroup({panels.log}), 18}});
    auto *table = new PanelGroup({panels.table});
    stackInPanel(*this, {new PanelSplitter("results", Qt::Horizontal, {{table}, {side, sideColumnLines}})});
    setFocusProxy(table);
}

} // namespace pinwatch
