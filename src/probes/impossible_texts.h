// A check that looks for a text which its signal can never have would pass whatever happens.
// Each function answers what is wrong, or nothing if all is well.

#pragma once

#include "probes/probe_result.h"
#include "recordings/value_tables.h"
#include "smalltalk/program.h"

namespace pinwatch {

/// A signal as messages call it, with the texts of its value table.
struct TabledSignal {
    QString name;
    TableTexts texts;
};

/// `compared` is a text or a list. What is no text is passed over.
QString impossibleTextAmong(const Value &compared, const TabledSignal &signal);

/// `signals` are by the names of their slots.
QString impossibleTextInCode(const QString &code, const smalltalk::Names &names,
                             const QHash<QString, TabledSignal> &signals);

/// Types that fail unless the text comes, such as `one-of`, need no such care.
QString impossibleTextOfProbe(const ProbeResult &probe, const TabledSignal &signal, const Settings &variables,
                              const Catalog &catalog);

} // namespace pinwatch
