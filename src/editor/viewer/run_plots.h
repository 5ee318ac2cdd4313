// What the view Signals shows of the probes of a run.

#pragma once

#include "presentation/plots.h"

namespace pinwatch {

class Document;
class RunSession;
class SuitePath;
struct ViewedSignal;

/// Of the case whose signals are listed; null if it has no such probe.
const JudgedProbe *listedProbe(const RunSession &run, const QString &name);

/// The selected probe, if it did not pass in that case. Otherwise empty.
QString selectedFailure(const Document &document, const RunSession &run);

/// Of a run's signals, one for each pin: `first` if it is among them, then the worst, then those with limits.
QStringList tellingSignals(QStringList names, const QString &first, const Document &document, const RunSession &run);

/// Whether the run's signal of that name is nothing but this signal of a file, read once more.
bool repeatsInRun(const ViewedSignal &ofFile, const QString &name, const RunSession &run);
/// The worst of the probes that saw this signal of a file and did not pass. May be empty.
QString failureOn(const ViewedSignal &ofFile, const RunSession &run);

/// Gives the plot the limits and violations of a probe, later by `shift`. Does nothing if there is no such probe.
void addFindings(Plot &plot, const QString &probe, double shift, const Document &document, const RunSession &run);

/// Whether the trace step ended in ERROR in the case whose signals are listed.
bool hasEndedInError(const SuitePath &traceStep, const RunSession &run);

} // namespace pinwatch
