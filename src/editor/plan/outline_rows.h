// What the trees of the plan and of an analysis say about each part.

#pragma once

#include "core/parameter.h"
#include "editor/plan/outline_model.h"

namespace pinwatch {

class RunSession;

QList<OutlineRow> planRows(const Document &document, const RunSession &session);
QList<OutlineRow> analysisRows(const Document &document, const RunSession &session, const QStringList &casePath);
/// The case's signals from files, then those of its diagrams' probes.
QList<OutlineRow> signalRows(const Document &document, const QStringList &casePath);

QString traceStepIcon(const QString &kind);
/// A setting in a few words. A variable is shown as {name}.
QString settingSummary(const Value &value);
/// "Title: value" for each of the settings, but for those left out. One that is not among `keys` goes by its name.
QString settingsSummary(const Settings &settings, const Parameters &keys, const QStringList &leftOut = {});
/// The parts that are not empty, with a mark between them.
QString joinedSummary(QStringList parts);

} // namespace pinwatch
