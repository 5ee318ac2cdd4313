#include "core/verdict.h"

namespace pinwatch {

const QStringList &verdictNames()
{
    static const QStringList names{"NONE", "SUCCESS", "INCONCLUSIVE", "FAILED", "ERROR"};
    return names;
}

QString verdictName(Verdict verdict)
{
    return verdictNames()[qsizetype(verdict)];
}

std::optional<Verdict> verdictNamed(const QString &name)
{
    const qsizetype index = verdictNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Verdict(index));
}

} // namespace pinwatch
