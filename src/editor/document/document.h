#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "core/scope.h"
#include "suite/renaming.h"
#include "suite/requirements.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace pinwatch {

class LimitTables;
struct Linking;

/// The suite that a window edits. Every change is an undo command here; the canvas and the panels only mirror it.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(const Catalog &catalog, QObject *parent = nullptr);
    ~Document() override;

    const Catalog &catalog() const { return m_catalog; }
    const Suite &suite() const { return m_suite; }
    /// Empty until the suite has a file.
    QString path() const { return m_path; }
    /// Where the suite's relative paths start: the file's folder, or else the working folder.
    QString folder() const;
    /// The suite's variables as a run would begin with them, for previews. One that cannot be resolved is left out.
    Scope scope() const;
    /// The file that the part at `path` is saved in: its library's, or else path().
    QString fileOf(const SuitePath &path) const;
    /// Up to date with suite().
    const LimitTables &limitTables() const;
    /// Up to date with suite().
    const Diagnostics &diagnostics() const;
    /// Up to date with suite(), and within a second with the file of the list.
    const SuiteRequirements &requirements() const;
    QUndoStack *undoStack() { return &m_undoStack; }

    /// Lets `change` work on a copy of the suite and makes the result one undo step named `text`. If nothing
    /// changed, nothing happens. Edits in a row with the same non-empty `mergeKey` become one step.
    void edit(const QString &text, const std::function<void(Suite &)> &change, const QString &mergeKey = {});

    /// One undo step, unless the answer says why it cannot be done.
    QString rename(const Rename &rename);

    /// Starts over with another suite, with nothing to undo.
    void reset(Suite suite, const QString &path);
    /// Takes what the file now says as one undo step, after which nothing is unsaved.
    void reload(const Suite &suite);

    /// The suite now lives at `path`. `adapt` mends it for that place, and every state that undo and redo lead to.
    void relocate(const QString &path, const std::function<void(Suite &)> &adapt);

    /// Reads the suite's other files again, with no undo step: in the suite and in every state that undo and redo lead
    /// to. `change` says how, or answers false to leave that state as it is.
    void relink(const std::function<bool(const Suite &, Linking &)> &change);

    /// What is selected. The first is current.
    const SuitePaths &selection() const { return m_selection; }
    void select(const SuitePaths &paths);
    /// Selects one thing and asks the views to bring it into sight.
    void reveal(const SuitePath &path);

Q_SIGNALS:
    void changed();
    /// Just before changed(), with the suite and the selection up to date. Undo announces the opposite rename.
    void renamed(const Rename &rename);
    /// After reset(): whatever was known about the earlier suite, such as a run's results, is void.
    void replaced();
    /// After reload(), or when other files were read: the latest change is not all the user's.
    void reloaded();
    /// The last chance to bring the suite up to date with the disk.
    void aboutToRun();
    /// Just before changed() and pathChanged(): whoever keeps an earlier state of the suite has to adapt it too.
    void relocating(const std::function<void(pinwatch::Suite &)> &adapt);
    /// Its file has, and with it requirements() and diagnostics(). The suite is as it was.
    void requirementListChanged();
    void pathChanged();
    void selectionChanged();
    void revealRequested(const SuitePath &path);

private:
    class Command;
    void adaptHistory(const std::function<void(Suite &)> &adapt);
    void setSuite(const Suite &suite, const std::optional<Rename> &rename = {});
    void followRequirementList();

    const Catalog &m_catalog;
    Suite m_suite;
    QString m_path;
    QUndoStack m_undoStack;
    SuitePaths m_selection;
    mutable std::optional<Diagnostics> m_diagnostics;
    mutable std::shared_ptr<const LimitTables> m_limitTables;
    mutable std::optional<SuiteRequirements> m_requirements;
    mutable QString m_requirementsStamp; ///< Of the list's file when it was read
};

} // namespace pinwatch
