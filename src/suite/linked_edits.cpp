#include "suite/linked_edits.h"

#include "core/tr.h"
#include "suite/fragment.h"
#include "suite/libraries.h"
#include "suite/limit_sheet.h"
#include "suite/references.h"
#include "suite/suite_file.h"
#include "suite/walk.h"
#include "suite/yaml/comments.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

using NewNames = QHash<QString, QString>;

void renameProbesInTables(const Suite &suite, const NewNames &probes, Linking &linking)
{
    for (const LinkedTable &table : linkedOf(suite).tables) {
        LimitSheet sheet = sheetOf(table, suite);
        const qsizetype column = sheet.column("probe");
        for (LimitSheet::Row &row : sheet.rows) {
            const QString name = probes.value(inLibrary(table.library, row.cells[column]));
            if (name.isEmpty())
                continue;
            row.cells[column] = name.mid(inLibrary(table.library, {}).size());
            linking.texts.insert(table.table.file, sheet.text());
        }
    }
}

/// The probes and groups that its settings refer to.
QStringList selectorsNamedIn(Suite suite, const Catalog &catalog)
{
    QStringList names;
    forEachSetting(suite, catalog, [&](const Parameter &parameter, const Value &value) {
        if (parameter.type == Type::Selector || parameter.type == Type::Probe)
            names.append(value.text());
    });
    return names;
}

/// A library's selectors reach only its own probes, and its groups are its own.
void refuseTiesToOtherProbes(const Suite &moved, const Suite &rest, const Catalog &catalog)
{
    const QStringList probes = namesOf(allProbes(moved, catalog));
    const QStringList own = allSelectors(moved, catalog).mid(1);
    for (const QString &name : selectorsNamedIn(moved, catalog)) {
        if (!own.contains(name))
            throw Error(Tr::tr("It refers to \"%1\", which in a library could not reach the probes of the suite."),
                        name);
    }
    for (const QString &name : allSelectors(rest, catalog) + selectorsNamedIn(rest, catalog)) {
        if (own.contains(name) && !probes.contains(name))
            throw Error(Tr::tr("The group \"%1\" is also used outside of it, and a library has groups of its own."),
                        name);
    }
}

void addToContent(Suite &content, const Suite &moved, const Catalog &catalog)
{
    const QStringList taken = namesOf(content.diagrams) + namesOf(allProbes(content, catalog));
    for (const QString &name : namesOf(moved.diagrams) + namesOf(allProbes(moved, catalog))) {
        if (taken.contains(name))
            throw Error(Tr::tr("The library already has a diagram or probe \"%1\". Rename one of the two first."),
                        name);
    }
    bringAlong(content, moved);
}

void renameProbeAsSignal(Suite &suite, const QString &name, const QString &newName)
{
    walk(suite.plan, [&](PlanItem &item) {
        if (item.signals.contains(name))
            return;
        walk(item.analysis, [&](TraceStep &step) {
            if (step.settings["signal"] == Value(name))
                step.settings.set("signal", newName);
        });
    });
}

/// A new diagram that a library runs is the library's, and one that came from a library of another suite is nobody's.
void settleOwners(Suite &suite, const Suite &before, const Catalog &catalog)
{
    for (const QString &name : namesOf(suite.diagrams)) {
        if (named(before.diagrams, name))
            continue;
        const auto runsIt = [&](const Diagram &each) {
            return std::ranges::find(each.steps, name, calledDiagram) != each.steps.end() &&
                   named(before.diagrams, each.name);
        };
        const auto caller = std::ranges::find_if(std::as_const(suite.diagrams), runsIt);
        const Diagram owner = caller == suite.diagrams.cend() ? Diagram() : *caller;
        Diagram &diagram = *named(suite.diagrams, name);
        if (diagram.library == owner.library)
            continue;
        diagram.library = owner.library;
        diagram.folder = owner.folder;
        renameDiagram(suite, catalog, name, unusedNameIn(owner.library, bareName(name), namesOf(suite.diagrams)));
    }
}

void settleProbeNames(Suite &suite, const Catalog &catalog)
{
    for (const Diagram &diagram : QList(suite.diagrams)) {
        for (const Probe &probe : diagram.probes) {
            if (probe.name != inLibrary(diagram.library, bareName(probe.name)))
                renameProbe(suite, catalog, probe.name,
                            unusedNameIn(diagram.library, bareName(probe.name), allSelectors(suite, catalog)));
        }
    }
    for (Diagram &diagram : suite.diagrams) {
        if (diagram.library.isEmpty())
            continue;
        for (Probe &probe : diagram.probes) {
            QStringList groups = probe.settings["groups"].texts();
            for (QString &group : groups)
                group = group.startsWith(diagram.library + '.') ? group : inLibrary(diagram.library, group);
            if (groups != probe.settings["groups"].texts())
                probe.settings.set("groups", Value::fromTexts(groups));
        }
    }
}

bool hasEditedTwin(const Suite &suite)
{
    const QList<Library> &libraries = linkedOf(suite).libraries;
    return std::ranges::any_of(libraries, [&](const Library &library) {
        return std::ranges::count(libraries, library.path, &Library::path) > 1 &&
               diagramsOfLibrary(suite, library.name) != library.diagrams;
    });
}

} // namespace

void setLinkedText(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &path,
                   const QByteArray &text)
{
    Linking linking = linkingOf(suite, catalog);
    linking.texts.insert(path, text);
    linkFiles(suite, suitePath, catalog, linking);
}

QString useLibrary(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &file)
{
    const QString path = linkedPath(file);
    if (!suitePath.isEmpty() && path == linkedPath(suitePath))
        throw Error(Tr::tr("A suite cannot use itself."));
    for (const auto &[name, written] : suite.uses) {
        if (linkedPath(written, suitePath) == path)
            return name;
    }
    Linking linking = linkingOf(suite, catalog);
    if (!QFileInfo::exists(path) && !linking.texts.contains(path))
        linking.texts.insert(path, suiteText({}, catalog));
    QString name = unusedName(QFileInfo(file).baseName(), suite.uses.names());
    suite.uses.append(name, portablePath(file, suitePath));
    const qsizetype earlierProblems = linkedOf(suite).problems.size();
    linkFiles(suite, suitePath, catalog, linking);
    if (const Diagnostics &problems = linkedOf(suite).problems; problems.size() > earlierProblems)
        throw Error(problems[earlierProblems].toString());
    return name;
}

void moveToLibrary(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &diagram,
                   const QString &library)
{
    const Library target = *named(linkedOf(suite).libraries, library);
    Suite moved;
    for (const Diagram *each : diagramsReachedFrom({diagram}, suite)) {
        if (each->library.isEmpty())
            moved.diagrams.append(*each);
        else if (!(each->library + '.').startsWith(library + '.'))
            throw Error(Tr::tr("It runs \"%1\", which that library does not have."), each->name);
    }
    const auto isMoved = [names = namesOf(moved.diagrams)](const Diagram &each) { return names.contains(each.name); };
    Suite rest = suite;
    rest.diagrams.removeIf(isMoved);
    refuseTiesToOtherProbes(moved, rest, catalog);
    addWhatIsNeeded(moved, suite, catalog, {}, suite.variables);
    rebasePaths(moved, catalog, suitePath, target.path);
    forEachSetting(moved, catalog, [&](const Parameter &parameter, Value &value) {
        if (parameter.type == Type::Diagram && value.text().startsWith(library + '.'))
            value = value.text().mid(library.size() + 1);
    });
    Suite content = libraryContent(suite, target, catalog);
    addToContent(content, moved, catalog);

    Linking linking = linkingOf(suite, catalog);
    linking.texts.insert(target.path,
                         yaml::carryComments(linking.texts[target.path], suiteText(content, catalog)).text);
    // Only a suite's own diagrams are cases without a plan.
    rest.plan = effectivePlan(suite);
    NewNames probes;
    for (const Diagram &each : std::as_const(moved.diagrams)) {
        renameDiagram(rest, catalog, each.name, inLibrary(library, each.name));
        for (const Probe &probe : each.probes) {
            probes.insert(probe.name, inLibrary(library, probe.name));
            renameProbe(rest, catalog, probe.name, probes[probe.name]);
            renameProbeAsSignal(rest, probe.name, probes[probe.name]);
        }
    }
    renameProbesInTables(suite, probes, linking);
    linkFiles(rest, suitePath, catalog, linking);
    suite = rest;
}

void settleLinks(Suite &suite, const Suite &before, const QString &suitePath, const Catalog &catalog)
{
    if (suite.linked != before.linked)
        return;
    if (std::ranges::any_of(std::as_const(suite.diagrams),
                            [](const Diagram &each) { return !each.library.isEmpty(); })) {
        settleOwners(suite, before, catalog);
        settleProbeNames(suite, catalog);
    }
    if (suite.uses != before.uses || suite.limits != before.limits || hasEditedTwin(suite))
        linkFiles(suite, suitePath, catalog, linkingOf(suite, catalog));
}

void settleRename(Suite &suite, const Suite &before, const QString &suitePath, const Catalog &catalog,
                  const Rename &rename)
{
    const bool isVariable = rename.path.is(PartKind::Variable);
    if (isVariable || rename.path.is(PartKind::Device)) {
        for (const Library &library : linkedOf(suite).libraries) {
            if (diagramsOfLibrary(suite, library.name) != diagramsOfLibrary(before, library.name))
                throw Error(Tr::tr("The library \"%1\" knows it by this name."), library.name);
        }
        const Provisions &station = linkedOf(suite).station;
        if (isVariable ? station.variables.contains(rename.from) : named(station.devices, rename.from) != nullptr)
            throw Error(Tr::tr("The station file replaces it by this name."));
    }
    const Linking unchanged = linkingOf(suite, catalog);
    Linking linking = unchanged;
    if (rename.path.is(PartKind::Probe) || rename.path.is(PartKind::TraceStep))
        renameProbesInTables(suite, {{rename.from, rename.to}}, linking);
    if (const LinkedTable *table = isVariable ? ownTableOf(suite) : nullptr) {
        const QList<LimitColumn> columns = columnsOf(*table, before, catalog);
        LimitSheet sheet = sheetOf(*table, suite);
        if (const qsizetype at = sheet.column(rename.from);
            at >= 0 && columns[at].role == LimitColumn::Role::Selector) {
            sheet.headings.cells[at] = rename.to;
            linking.texts.insert(table->table.file, sheet.text());
        }
    }
    if (linking.texts != unchanged.texts || hasEditedTwin(suite))
        linkFiles(suite, suitePath, catalog, linking);
}

} // namespace pinwatch
