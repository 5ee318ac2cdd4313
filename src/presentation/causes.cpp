#include "presentation/causes.h"

#include "core/tr.h"
#include "presentation/sentences.h"
#include "results/warnings.h"

#include <QRegularExpression>

namespace pinwatch {

QString withoutTraceback(QString message)
{
    static const QRegularExpression traceback(R"(\n?Traceback \(most recent call last\):(\n[ \t].*)*)");
    return message.remove(traceback);
}

QStringList reasonsForNoVerdict(const RunResult &run)
{
    QStringList reasons;
    if (run.verdict == Verdict::None)
        reasons.append(Tr::tr("The suite has checked nothing."));
    if (run.isHeldBackByWarnings) {
        for (const RunWarning &warning : warningsOf(run))
            reasons.append(warning.sentence());
    }
    for (const CaseResult &result : run.cases) {
        if (result.verdict == run.verdict && result.verdict > Verdict::Success)
            reasons.append(result.name + ": " + withoutTraceback(findingsOf(result).value(0, result.message)));
    }
    return reasons;
}

} // namespace pinwatch
