#include "editor/document/document.h"

#include "core/tr.h"
#include "results/sources.h"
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
    return withKnownOf(m_suite.variables, Scope(folder()));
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
    if (edited != m_suite)
        m_undoStack.push(new Command(*this, text, std::move(edited), mergeKey));
}

QString Document::rename(const Rename &rename)
{
    if (QString problem = renameProblem(m_suite, m_catalog, rename); !problem.isEmpty())
        return problem;
    Suite edited = m_suite;
    applyRename(edited, m_catalog, rename);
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

void Document::relocate(const QString &path, const std::function<void(Suite &)> &adapt)
{
    for (int index = 0; index < m_undoStack.count(); ++index) {
        if (const auto *command = dynamic_cast<const Command *>(m_undoStack.command(index)))
            command->adaptStates(adapt);
    }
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
