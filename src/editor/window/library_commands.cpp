#include "editor/window/library_commands.h"

#include "core/tr.h"
#include "editor/panels/suite_panel.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/labels.h"
#include "editor/window/main_window.h"
#include "editor/window/page_tabs.h"
#include "editor/window/suite_files.h"
#include "suite/libraries.h"
#include "suite/linked_edits.h"

#include <QFileInfo>
#include <QMenu>

namespace pinwatch {
namespace {

/// One undo step, or else a message.
bool editOrExplain(MainWindow &window, const QString &text, const QString &failure,
                   const std::function<void(Suite &)> &change)
{
    try {
        window.document().edit(text, change);
        return true;
    } catch (const Error &error) {
        showFailure(&window, failure, error.message());
        return false;
    }
}

void chooseLibraryToAdd(MainWindow &window)
{
    Document &document = window.document();
    chooseFile(&window, {Tr::tr("Add Library"), document.folder(), {SuiteFiles::nameFilter()}},
               [&](const QString &file) {
                   editOrExplain(window, Tr::tr("Add Library"), Tr::tr("The library was not added."),
                                 [&](Suite &suite) { useLibrary(suite, document.path(), document.catalog(), file); });
               });
}

/// `libraryIn` answers the library's name, and may add it first.
void moveDiagramTo(MainWindow &window, const QString &diagram, const std::function<QString(Suite &)> &libraryIn)
{
    Document &document = window.document();
    QString library;
    const auto move = [&](Suite &suite) {
        library = libraryIn(suite);
        moveToLibrary(suite, document.path(), document.catalog(), diagram, library);
    };
    if (editOrExplain(window, Tr::tr("Move to Library"), fill(Tr::tr("\"%1\" was not moved."), diagram), move))
        document.reveal(diagramPath(inLibrary(library, diagram)));
}

void chooseFileToMoveTo(MainWindow &window, const QString &diagram)
{
    Document &document = window.document();
    const FileRequest request{Tr::tr("Move to a New or Existing Library"),
                              document.folder() + "/library.pinwatch.yaml",
                              {SuiteFiles::nameFilter()},
                              false};
    chooseFile(&window, request, [&, diagram](const QString &chosen) {
        const QString file = QFileInfo(chosen).suffix().isEmpty() ? chosen + ".pinwatch.yaml" : chosen;
        moveDiagramTo(window, diagram,
                      [&](Suite &suite) { return useLibrary(suite, document.path(), document.catalog(), file); });
    });
}

void addMoveMenu(MainWindow &window, QMenu &menu, const QString &diagram)
{
    const Suite &suite = window.document().suite();
    QMenu *targets = menu.addMenu(Tr::tr("Move to Li&brary"));
    targets->setEnabled(named(suite.diagrams, diagram) && !libraryOfDiagram(suite, diagram));
    for (const QString &name : namesOf(linkedOf(suite).libraries)) {
        targets->addAction(menuText(name), &window,
                           [&window, diagram, name] { moveDiagramTo(window, diagram, [&](Suite &) { return name; }); });
    }
    targets->addAction(Tr::tr("New or Other &File…"), &window,
                       [&window, diagram] { chooseFileToMoveTo(window, diagram); });
}

bool refuseUnsavedLibrary(MainWindow &window, const QString &name)
{
    const Library *library = named(linkedOf(window.document().suite()).libraries, name);
    const QList<LinkedFile> unsaved = window.files().linked().unsaved();
    if (!library || std::ranges::find(unsaved, library->path, &LinkedFile::path) == unsaved.end())
        return false;
    showFailure(&window, fill(Tr::tr("The library \"%1\" has unsaved changes."), name),
                Tr::tr("Save or undo them first."));
    return true;
}

void addCommandsOfLibrary(MainWindow &window, QMenu &menu, const QString &name)
{
    const Suite &suite = window.document().suite();
    if (const Library *library = named(linkedOf(suite).libraries, name)) {
        menu.addAction(fill(Tr::tr("Open %1 in a Window of Its Own"), menuText(QFileInfo(library->path).fileName())),
                       &window, [&window, name, path = library->path] {
                           if (!refuseUnsavedLibrary(window, name))
                               window.openAnotherWindow()->openFile(path);
                       });
    }
    if (suite.uses.contains(name)) {
        menu.addAction(fill(Tr::tr("Stop Using the Library %1"), menuText(name)), &window, [&window, name] {
            if (!refuseUnsavedLibrary(window, name))
                window.document().edit(Tr::tr("Remove Library"), [&](Suite &edited) { edited.uses.remove(name); });
        });
    }
}

} // namespace

void addLibraryCommands(MainWindow &window, QMenu &menu, const SuitePath &path)
{
    menu.addSeparator();
    menu.addAction(Tr::tr("Add Librar&y…"), &window, [&window] { chooseLibraryToAdd(window); });
    const QString diagram = path.nameOf(PartKind::Diagram);
    addMoveMenu(window, menu, diagram);
    if (const Library *library = libraryOfDiagram(window.document().suite(), diagram))
        addCommandsOfLibrary(window, menu, library->name);
    else if (path.above() == SuitePath() / "use")
        addCommandsOfLibrary(window, menu, path.name());
}

void offerLibraryCommands(MainWindow &window, QMenu &menu)
{
    QMenu *libraries = menu.addMenu(Tr::tr("Libraries"));
    const auto refill = [&window, libraries] {
        qDeleteAll(libraries->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        libraries->clear();
        addLibraryCommands(window, *libraries, window.tabs().pathInFront());
    };
    QObject::connect(libraries, &QMenu::aboutToShow, &window, refill);
    refill();
    QObject::connect(&window.suitePanel(), &SuitePanel::menuOpening, &window,
                     [&window](QMenu *opening, const SuitePath &path) { addLibraryCommands(window, *opening, path); });
}

} // namespace pinwatch
