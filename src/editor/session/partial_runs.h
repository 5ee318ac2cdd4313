// Runs of a part of the plan. They are made from a copy of the suite, in which everything keeps its path.

#pragma once

#include "core/scope.h"
#include "runner/run_options.h"
#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

struct RunRequest {
    Suite suite;
    RunOptions options;
};

/// The cases that have to do with the selected things: plan items, or diagrams and what is in them. A diagram that no
/// case runs becomes a case. Throws if that leaves nothing to run.
RunRequest runOfSelection(const Suite &suite, const SuitePaths &selection);

/// The cases that ended above SUCCESS. For a group's setup or teardown, those of the group.
QStringList casesToRunAgain(const RunResult &result);

/// A recording that a case reads.
struct CaseInput {
    SuitePath casePath;
    QString caseName;
    Value file; ///< As the suite has it: a path or a variable
};

/// Each case with each different file that it reads; those to do with the selection come first.
QList<CaseInput> caseInputs(const Suite &suite, const SuitePaths &selection);

/// The same, with those together that read one and the same file.
QList<QList<CaseInput>> inputGroups(const Suite &suite, const SuitePaths &selection);

/// Its absolute path; or, if only the plan gives its variable a value, the name of that.
QString fileOfInput(const CaseInput &input, const Scope &scope);

/// Has the steps and signals through which the case reads that input take their file from the variable.
void readFromVariable(Suite &suite, const CaseInput &input, const QString &variable);

/// The cases of one group of inputs, once for each of `files` in place of what they read.
RunRequest runOverFiles(const Suite &suite, const QList<CaseInput> &inputs, const QStringList &files);

} // namespace pinwatch
