#include "editor/document/document.h"

#include "core/tr.h"
#include "results/sources.h"
#include "suite/libraries.h"
#include "suite/limit_tables.h"
#include "suite/linked_edits.h"
#include "suite/queries.h"
#include "suite/validation.h"

#include <QDir>
#include <QTimer>

namespace pinwatch {
namespace {

QString stampOfRequirementList(const Document &document)
{
    const QString file = requirementListFile(document.suite(), document.path());
    return file.isEmpty() ? file : sourceAt(file).stamp;
}

} // namespace

/// The one kind of undo step: the suite before and after. The two share whatever the edit left alone.
class Document::Command : public QUndoCommand {
public:
    Command(Document &document, const QString &text, Suite after, QString mergeKey, std::optional<Rename> rename = {})
        : m_document(document), m_before(document.m_suite), m_after(std::move(after)),
          m_selectionBefore(document.m_selection), m_mergeKey(std::move(mergeKey)), m_rename(std::move(rename))
    {
        // The text may hold a user's name for something, and ends up in a menu.
        setText(text + '\n' + QString(text).replace('&', "&&"));
    }

    void redo() override
    {
        m_document.setSuite(m_after, m_rename);
        if (m_selectionAfter)
            m_document.select(*m_selectionAfter);
    }

    void undo() override
    {
        m_selectionAfter = m_document.m_selection;
        m_document.setSuite(m_before, m_rename ? m_rename->undone() : m_rename);
        m_document.select(m_selectionBefore);
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Command *>(other);
        if (next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

    void adaptStates(const std::function<void(Suite &)> &adapt) const
    {
        adapt(m_before);
        adapt(m_after);
    }

private:
    Document &m_document;
    // QUndoStack hands out its commands only as const.
    mutable Suite m_before;
    mutable Suite m_after;
    SuitePaths m_selectionBefore;
    std::optional<SuitePaths> m_selectionAfter;
    QString m_mergeKey;
    std::optional<Rename> m_rename;
};

Document::Document(const Catalog &catalog, QObject *parent) : QObject(parent), m_catalog(catalog)
{
    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, &Document::followRequirementList);
    poll->start(1000);
}

Document::~Document()
{
    // A dying stack announces that it is clean, which nobody should act on any more.
    m_undoStack.disconnect();
}

QString Document::folder() const
{
    return m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
}

Scope Document::scope() const
{
    const Suite whole = assembled(m_suite);
    Scope known = withKnownOf(whole.variables, Scope(folder()));
    for (const auto &[name, value] : whole.linked ? whole.variables : Settings()) {
        if (known.values().contains(name))
            known.declare(name, value, folderOfFile(fileOfVariable(whole, name)));
    }
    return known;
}

QString Document::fileOf(const SuitePath &path) const
{
    const Library *library = libraryOfDiagram(m_suite, path.nameOf(PartKind::Diagram));
    return library ? library->path : m_path;
}

const LimitTables &Document::limitTables() const
{
    if (!m_limitTables)
        m_limitTables = std::make_shared<const LimitTables>(m_suite, m_catalog);
    return *m_limitTables;
}

const Diagnostics &Document::diagnostics() const
{
    if (!m_diagnostics)
        m_diagnostics = validateSuite(m_suite, m_catalog) + requirements().problems;
    return *m_diagnostics;
}

const SuiteRequirements &Document::requirements() const
{
    if (!m_requirements) {
        m_requirementsStamp = stampOfRequirementList(*this);
        m_requirements = requirementsOf(m_suite, m_catalog, m_path);
    }
    return *m_requirements;
}

/// The list is edited in another program. It is polled, since a watcher loses a file that is replaced or not yet there.
void Document::followRequirementList()
{
    if (!m_requirements || m_requirementsStamp == stampOfRequirementList(*this))
        return;
    m_requirements.reset();
    m_diagnostics.reset();
    Q_EMIT requirementListChanged();
}

void Document::edit(const QString &text, const std::function<void(Suite &)> &change, const QString &mergeKey)
{
    Suite edited = m_suite;
    change(edited);
    if (edited == m_suite)
        return;
    settleLinks(edited, m_suite, m_path, m_catalog);
    const bool bringsLibrary = std::ranges::any_of(linkedOf(edited).libraries, [this](const Library &library) {
        return !linkedOf(m_suite).fileAt(library.path) && QFileInfo::exists(library.path);
    });
    m_undoStack.push(new Command(*this, text, std::move(edited), mergeKey));
    if (bringsLibrary)
        Q_EMIT reloaded();
}

QString Document::rename(const Rename &rename)
{
    if (QString problem = renameProblem(m_suite, m_catalog, rename); !problem.isEmpty())
        return problem;
    Suite edited = m_suite;
    applyRename(edited, m_catalog, rename);
    try {
        settleRename(edited, m_suite, m_path, m_catalog, rename);
    } catch (const Error &error) {
        return error.message();
    }
    if (edited != m_suite)
        m_undoStack.push(new Command(*this, Tr::tr("Rename"), std::move(edited), {}, rename));
    return {};
}

void Document::reset(Suite suite, const QString &path)
{
    select({});
    m_suite = std::move(suite);
    m_path = path;
    m_requirements.reset();
    m_diagnostics.reset();
    m_limitTables.reset();
    m_undoStack.clear();
    Q_EMIT replaced();
    Q_EMIT changed();
    Q_EMIT pathChanged();
}

void Document::reload(const Suite &suite)
{
    select({});
    edit(Tr::tr("Reload"), [&](Suite &edited) { edited = suite; });
    m_undoStack.setClean();
    Q_EMIT reloaded();
}

void Document::adaptHistory(const std::function<void(Suite &)> &adapt)
{
    for (int index = 0; index < m_undoStack.count(); ++index) {
        if (const auto *command = dynamic_cast<const Command *>(m_undoStack.command(index)))
            command->adaptStates(adapt);
    }
}

void Document::relink(const std::function<bool(const Suite &, Linking &)> &change)
{
    const auto adapt = [&](Suite &suite) {
        if (Linking linking = linkingOf(suite, m_catalog); change(suite, linking))
            linkFiles(suite, m_path, m_catalog, linking);
    };
    adaptHistory(adapt);
    Suite adapted = m_suite;
    adapt(adapted);
    if (adapted == m_suite)
        return;
    setSuite(adapted);
    Q_EMIT reloaded();
}

void Document::relocate(const QString &path, const std::function<void(Suite &)> &adapt)
{
    adaptHistory(adapt);
    Suite adapted = m_suite;
    adapt(adapted);
    m_path = path;
    Q_EMIT relocating(adapt);
    setSuite(adapted);
    Q_EMIT pathChanged();
}

void Document::select(const SuitePaths &paths)
{
    if (paths == m_selection)
        return;
    m_selection = paths;
    Q_EMIT selectionChanged();
}

void Document::reveal(const SuitePath &path)
{
    // The caller's list may belong to a view that the selection rebuilds.
    const SuitePaths paths{path};
    select(paths);
    Q_EMIT revealRequested(paths.first());
}

void Document::setSuite(const Suite &suite, const std::optional<Rename> &rename)
{
    m_suite = suite;
    m_requirements.reset();
    m_diagnostics.reset();
    m_limitTables.reset();
    const SuitePaths selected = m_selection;
    if (rename) {
        for (SuitePath &path : m_selection)
            path = rename->follow(path);
        Q_EMIT renamed(*rename);
    }
    Q_EMIT changed();
    if (m_selection != selected)
        Q_EMIT selectionChanged();
}

} // namespace pinwatch
