#pragma once

#include "editor/session/partial_runs.h"

namespace pinwatch {

class Document;

/// What the user chose to run, in a form that outlasts edits, so that Run can repeat it.
class RunChoice {
public:
    /// The whole plan.
    RunChoice() = default;
    static RunChoice ofSelection(const SuitePaths &selection);
    /// `inputs` are one group of inputGroups().
    static RunChoice ofFiles(const Document &document, const QList<CaseInput> &inputs, const QStringList &files);

    bool isWholePlan() const { return m_selection.isEmpty() && m_files.isEmpty(); }
    const QStringList &files() const { return m_files; }

    /// Throws if an edit has taken away what was chosen.
    RunRequest requestFor(const Document &document) const;
    /// No longer once the selection is gone, or the suite names another file than the one that was stood in for.
    bool appliesTo(const Document &document) const;

private:
    SuitePaths m_selection;
    QStringList m_files;
    QStringList m_caseNames;
    QString m_replacedFile;
};

} // namespace pinwatch
