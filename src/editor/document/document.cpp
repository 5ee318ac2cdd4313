#include "editor/document/document.h"

#include "core/tr.h"
#include "suite/validation.h"

#include <QDir>

namespace pinwatch {

/// The one kind of undo step: the suite before and after. The two share whatever the edit left alone.
class Document::Command : public QUndoCommand {
public:
    Command(Document &document, const QString &text, Suite after, QString mergeKey)
        : m_document(document), m_before(document.m_suite), m_after(std::move(after)),
          m_selectionBefore(document.m_selection), m_mergeKey(std::move(mergeKey))
    {
        // The text may hold a user's name for something, and ends up in a menu.
        setText(text + '\n' + QString(text).replace('&', "&&"));
    }

    void redo() override
    {
        m_document.setSuite(m_after);
        if (m_selectionAfter)
            m_document.select(*m_selectionAfter);
    }

    void undo() override
    {
        m_selectionAfter = m_document.m_selection;
        m_document.setSuite(m_before);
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
    QList<QStringList> m_selectionBefore;
    std::optional<QList<QStringList>> m_selectionAfter;
    QString m_mergeKey;
};

Document::Document(const Catalog &catalog, QObject *parent) : QObject(parent), m_catalog(catalog) {}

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
    Scope scope(folder());
    for (const auto &[name, value] : m_suite.variables) {
        const auto isKnown = [&](const QString &used) { return scope.values().contains(used); };
        if (std::ranges::all_of(referencedVariables(value), isKnown))
            scope.declare({{name, value}});
    }
    return scope;
}

const Diagnostics &Document::diagnostics() const
{
    if (!m_diagnostics)
        m_diagnostics = validateSuite(m_suite, m_catalog);
    return *m_diagnostics;
}

void Document::edit(const QString &text, const std::function<void(Suite &)> &change, const QString &mergeKey)
{
    Suite edited = m_suite;
    change(edited);
    if (edited != m_suite)
        m_undoStack.push(new Command(*this, text, std::move(edited), mergeKey));
}

void Document::reset(Suite suite, const QString &path)
{
    select({});
    m_suite = std::move(suite);
    m_path = path;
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
    setSuite(adapted);
    Q_EMIT pathChanged();
}

void Document::select(const QList<QStringList> &paths)
{
    if (paths == m_selection)
        return;
    m_selection = paths;
    Q_EMIT selectionChanged();
}

void Document::reveal(const QStringList &path)
{
    // The caller's list may belong to a view that the selection rebuilds.
    const QList<QStringList> paths{path};
    select(paths);
    Q_EMIT revealRequested(paths.first());
}

void Document::setSuite(const Suite &suite)
{
    m_suite = suite;
    m_diagnostics.reset();
    Q_EMIT changed();
}

} // namespace pinwatch
