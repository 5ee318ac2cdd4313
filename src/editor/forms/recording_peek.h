#pragma once

#include "recordings/inspection.h"
#include "suite/path.h"

namespace pinwatch {

class Document;

/// The beginning of the recording that a form's settings name, read again only when they name another.
class RecordingPeek {
public:
    /// Whether anything has changed. `settings` are unresolved, with `file` and the readers' options among them.
    bool update(const Document &document, const Settings &settings, const SuitePath &place = {});

    const Preview &preview() const { return m_preview; }
    /// Why there is nothing to see; empty if there is something, or no file is named.
    const QString &problem() const { return m_problem; }

private:
    std::optional<Settings> m_request;
    Preview m_preview;
    QString m_problem;
};

} // namespace pinwatch
