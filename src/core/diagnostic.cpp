#include "core/diagnostic.h"

#include "core/text.h"
#include "core/tr.h"

#include <algorithm>

namespace pinwatch {

QString Diagnostic::toString() const
{
    QStringList place;
    if (!file.isEmpty())
        place.append(file);
    if (line > 0)
        place.append(QString::number(line));
    if (line > 0 && column > 0)
        place.append(QString::number(column));
    const QString cause = severity == Severity::Warning ? fill(Tr::tr("warning: %1"), message) : message;
    return place.isEmpty() ? cause : place.join(':') + ": " + cause;
}

bool hasErrors(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic &each) { return each.severity == Severity::Error; });
}

QString suggestion(const QString &name, const QStringList &candidates)
{
    const QString nearest = nearestName(name, candidates);
    return nearest.isEmpty() ? QString() : fill(Tr::tr("; did you mean \"%1\"?"), nearest);
}

} // namespace pinwatch
