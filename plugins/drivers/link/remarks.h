#pragma once

#include "engine/step_result.h"

namespace pinwatch::devices {

/// What a protocol has to say that is no error. It goes into the log of the step that is being served.
class Remarks {
public:
    void note(const QString &text) { m_entries.append({.text = text}); }
    void warn(const QString &text) { m_entries.append({.text = text, .isWarning = true}); }
    QList<LogEntry> take() { return std::exchange(m_entries, {}); }

private:
    QList<LogEntry> m_entries;
};

} // namespace pinwatch::devices
