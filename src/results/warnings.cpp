#include "results/warnings.h"

#include "core/text.h"

#include <QHash>

namespace pinwatch {

QString RunWarning::sentence() const
{
    const QString said = source.isEmpty() || text.contains(source + ':') ? text : source + ": " + text;
    return count > 1 ? fill("%1 (%2 times)", said, count) : said;
}

QList<RunWarning> warningsOf(const CaseResult &result)
{
    QList<RunWarning> warnings;
    QHash<std::pair<QString, QString>, qsizetype> places;
    const auto add = [&](const QList<LogEntry> &log, qsizetype firstToCount) {
        for (const LogEntry &entry : log) {
            if (!entry.isWarning)
                continue;
            const qsizetype place = places.value({entry.source, entry.text}, warnings.size());
            if (place == warnings.size()) {
                places.insert({entry.source, entry.text}, place);
                warnings.append({result.index, result.name, entry.source, entry.text});
            } else if (place >= firstToCount) {
                ++warnings[place].count;
            }
        }
    };
    for (const CaseResult &attempt : result.attempts)
        add(attempt.log, 0);
    // The case's own log repeats that of the attempt that counts.
    add(result.log, warnings.size());
    return warnings;
}

QList<RunWarning> warningsOf(const RunResult &run)
{
    QList<RunWarning> warnings;
    for (const QString &text : run.info.warnings)
        warnings.append({.text = text});
    for (const CaseResult &result : run.cases)
        warnings += warningsOf(result);
    return warnings;
}

void holdBackForWarnings(RunResult &run)
{
    if (run.verdict > Verdict::Success || warningsOf(run).isEmpty())
        return;
    run.verdict = Verdict::Inconclusive;
    run.isHeldBackByWarnings = true;
}

} // namespace pinwatch
