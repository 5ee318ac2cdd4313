#include "editor/session/files_in_use.h"

#include "core/file_guard.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "runner/named_files.h"
#include "suite/arrangement.h"
#include "suite/footprint.h"
#include "suite/linked.h"
#include "suite/queries.h"

#include <QDir>

namespace pinwatch {
namespace {

/// Beyond those of a run: the files of diagrams that no case runs yet, and whatever a diagram takes as an input.
QStringList filesOfDocument(const Document &document)
{
    const Suite &suite = document.suite();
    const Scope ofSuite = document.scope();
    QStringList paths;
    const auto add = [&](const Value &file, const Scope &scope) { paths.append(knownPath(file, scope)); };
    for (const LinkedFile &file : linkedOf(suite).files)
        paths.append(file.path);
    for (const Diagram &diagram : suite.diagrams)
        paths += filesNamedBy(diagram, document.catalog(), ofSuite);
    for (const ViewedFile &viewed : Arrangement::from(suite.arrangement).files) {
        // A new reference run may take the place of the old.
        if (!isSavedRunFile(viewed.file))
            add(viewed.file, ofSuite);
        for (const auto &file : footprintOfSignal(viewed.options, document.catalog()).files)
            paths += knownPaths(file.value, ofSuite);
    }
    try {
        const RunOptions options{.suitePath = document.path()};
        const PlannedRun plan(suite, options);
        paths += filesNamedBy(suite, document.catalog(), options, plan);
        for (const PlanEntry &entry : plan.entries()) {
            for (const Diagram *diagram : diagramsOf(entry.work(), suite)) {
                for (const QString &input : diagram->inputs)
                    add(variableReference(input), entry.planned->foreseen);
            }
        }
    } catch (const Error &) {
        // A suite with mistakes has no plan yet, and must still be saved.
        return paths;
    }
    return paths;
}

/// A case's variables hold the files that were chosen for it, also those that the suite does not name.
QStringList filesOfRun(const RunResult &run)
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
    paths.removeDuplicates();
    paths.removeOne(QString());
    return QFileInfo::exists(path) &&
           std::ranges::any_of(paths, [&](const QString &each) { return isSameFile(each, path); });
}

} // namespace

void refuseRecording(const QString &path, const Document &document, const RunResult *run)
{
    if (!QFileInfo::exists(path))
        return;
    if (isAmongFiles(path, filesOfDocument(document) + (run ? filesOfRun(*run) : QStringList())))
        throw Error(Tr::tr("%1 is a file that the suite uses. Choose another name."), path);
}

void refuseFileInUse(const QString &path, const Document &document, const RunResult *run)
{
    if (isAmongFiles(path, {document.path(), run ? run->info.suitePath : QString()}))
        throw Error(Tr::tr("%1 is the suite, or the saved run on view. Choose another name."), path);
    refuseRecording(path, document, run);
}

} // namespace pinwatch
