// Which plots there are of a case, and what goes into them.

#pragma once

#include "presentation/plots.h"
#include "suite/path.h"

namespace pinwatch {

class Document;
class RunSession;
class Scope;
struct ProbeDescription;

/// Something that can be plotted. A probe or trace step goes by its path in the suite.
struct PlotSubject {
    SuitePath path;
    QString title;
};

/// The probes, then the figures, then the analysis's signals.
QList<PlotSubject> plotSubjects(const CaseResult &result, const RunSession &session);
SuitePath figureSubject(qsizetype index);

/// None if the case has nothing to show of that subject. A trace step has one for each of its signals.
QList<Plot> plotsOf(const SuitePath &subject, const CaseResult &result, const RunSession &session,
                    const Document &document);

/// A probe's settings with their variables filled in and their limits in `unit`. Throws if they are wrong.
Settings limitsInUnit(const QString &unit, const ProbeDescription &type, const Settings &settings, const Scope &scope);

/// The band that a probe with these settings would draw over `seen`; nothing if they do not make one.
std::optional<Band> bandWith(const Settings &settings, const ProbeResult &seen, const CaseResult &result,
                             const Document &document);

/// Whether its band spans the run, however long that is.
bool isStretched(const ProbeResult &probe);

/// Only a limit that the probe's settings give as a number can be changed in a plot.
void keepDraggableLimits(Band &band, const Settings &settings);
/// One undo step. `unit` is that of the plot.
void setLimit(Document &document, const SuitePath &probePath, const QString &parameter, double limit,
              const QString &unit);

} // namespace pinwatch
