#pragma once

#include "editor/outlines/outline_view.h"

namespace pinwatch {

/// A tree of cases and groups, or of trace steps, that can be rearranged by pointer and by keyboard.
class PartsView : public OutlineView {
public:
    PartsView(Document &document, const QString &name, const QStringList &columnTitles);

    /// The plan in force, with implied cases.
    Plan plan() const;
    /// The selected rows that are parts.
    SuitePaths selectedParts() const;
    /// Adds them within the selected container, or else after the selection, or else at the end.
    void addAtSelection(const QString &text, const QList<PlanPart> &parts);

    /// Cut, copy, paste, duplicate and delete.
    void addEditCommands();
    void addMoveCommands();
    /// The command that replaces a container by what it holds.
    void addUnwrapCommand(const QString &text);

private:
    /// Empty if the part fits nowhere near the selection.
    SuitePath placeFor(const PlanPart &part) const;
    void copy() const;
    void paste();
    void duplicate();
};

} // namespace pinwatch
