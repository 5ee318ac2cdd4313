#include "editor/session/files_in_use.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "runner/planned_run.h"
#include "suite/arrangement.h"
#include "suite/queries.h"

#include <QDir>

namespace pinwatch {
namespace {

QStringList filesNamedBy(const Suite &suite, const Scope &ofSuite, const QString &suitePath)
{
    QStringList paths;
    const auto add = [&](const Value &file, const Scope &scope) {
        if (file.isText() || scope.values()[referencedVariable(file)].isText())
            paths.append(scope.resolvePath(file));
    };
    const auto addSteps = [&](const Diagram &diagram, const Scope &scope) {
        for (const Step &step : diagram.steps)
            add(step.with["file"], scope);
    };
    for (const Diagram &diagram : suite.diagrams)
        addSteps(diagram, ofSuite);
    for (const ViewedFile &viewed : Arrangement::from(suite.arrangement).files) {
        // A new reference run may take the place of the old.
        if (!isSavedRunFile(viewed.file))
            add(viewed.file, ofSuite);
    }
    try {
        const RunOptions options{.suitePath = suitePath};
        const PlannedRun plan(suite, options);
        for (const PlanEntry &entry : plan.entries()) {
            const Scope &scope = entry.planned->foreseen;
            for (const auto &signal : entry.planned->item.signals)
                add(signal.value["file"], scope);
            for (const Diagram *diagram : diagramsOf(entry.work(), suite)) {
                addSteps(*diagram, scope);
                for (const QString &input : diagram->inputs)
                    add(variableReference(input), scope);
            }
        }
    } catch (const Error &) {
        // A suite with mistakes has no plan yet, and must still be saved.
        return paths;
    }
    return paths;
}

/// A case's variables hold the files that were chosen for it, also those that the suite does not name.
QStringList filesNamedBy(const RunResult &run)
{
    const QDir folder = QFileInfo(run.info.suitePath).dir();
    QStringList paths = run.info.files;
    for (const CaseResult &result : run.cases) {
        for (const auto &variable : result.variables) {
            if (variable.value.isText())
                paths.append(folder.absoluteFilePath(variable.value.text()));
        }
    }
    return paths;
}

bool isAmongFiles(const QString &path, QStringList paths)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    paths.removeDuplicates();
    return !real.isEmpty() &&
           std::ranges::any_of(paths, [&](const QString &each) { return QFileInfo(each).canonicalFilePath() == real; });
}

} // namespace

void refuseRecording(const QString &path, const Document &document, const RunResult *run)
{
    if (!QFileInfo::exists(path))
        return;
    if (isAmongFiles(path, filesNamedBy(document.suite(), document.scope(), document.path()) +
                               (run ? filesNamedBy(*run) : QStringList())))
        throw Error(Tr::tr("%1 is a file that the suite uses. Choose another name."), path);
}

void refuseFileInUse(const QString &path, const Document &document, const RunResult *run)
{
    if (isAmongFiles(path, {document.path(), run ? run->info.suitePath : QString()}))
        throw Error(Tr::tr("%1 is the suite, or the saved run on view. Choose another name."), path);
    refuseRecording(path, document, run);
}

} // namespace pinwatch
