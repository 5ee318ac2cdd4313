#include "core/tr.h"
#include "suite/described_keys.h"
#include "suite/validation/checker.h"

namespace pinwatch::validation {

void checkAnalysis(Checker &checker, const Path &path, const PlanItem &item)
{
    for (const auto &[name, settings] : item.signals) {
        checker.checkName(path / "signals" / name, name);
        checker.checkSettings(path / "signals" / name, settings, keysOfSignal(checker.catalog));
        checker.checkRequired(path / "signals" / name, settings, keysOfSignal(checker.catalog));
    }
    for (qsizetype i = 0; i < item.analysis.size(); ++i) {
        if (!checker.catalog.find<TraceStepDescription>(item.analysis[i].kind))
            checker.unknown(path / "analysis" / i / "kind", Tr::tr("unknown kind of trace step \"%1\""),
                            item.analysis[i].kind, checker.catalog.names(Family::TraceStep));
    }
}

} // namespace pinwatch::validation
