#pragma once

#include "editor/widgets/tree_model.h"
#include "presentation/plots.h"
#include "suite/path.h"

namespace pinwatch {

/// A line of the Probes, Verdicts or Problems panel, with the lines below it.
struct ResultRow {
    QList<TreeCell> columns;
    SuitePath path; ///< What the row is about
    int caseIndex = 0;
    std::optional<PlotFocus> focus;
    Verdict verdict = Verdict::None;
    /// Its children say why it failed, so they are shown among the failures even if they passed.
    bool explainsByChildren = false;
    bool isWarning = false;
    std::vector<ResultRow> children;
};

class ResultModel : public TreeModel<ResultRow> {
public:
    using TreeModel::TreeModel;
};

} // namespace pinwatch
