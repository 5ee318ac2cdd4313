// From good files, through the review, to a new suite or to new probes in the open one.

#pragma once

#include "editor/session/partial_runs.h"

class QWidget;

namespace pinwatch {

class Document;

/// What the user has accepted.
struct AcceptedSuggestion {
    QStringList goodFiles;
    bool wantsToCheckFiles = false;
    Suite suite; ///< If a new one was asked for
};

using SuggestionTaker = std::function<void(const AcceptedSuggestion &)>;

/// The document only serves the dialog of reading options.
void suggestNewSuite(QWidget *window, Document &document, const QStringList &files, const SuggestionTaker &take);

/// Runs the input's case on the files, and adds the accepted probes to its diagram in one undo step.
void suggestProbesOnPins(QWidget *window, Document &document, const CaseInput &input, const QStringList &files,
                         const SuggestionTaker &take);

} // namespace pinwatch
