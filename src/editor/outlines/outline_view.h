#pragma once

#include "editor/outlines/outline_model.h"
#include "editor/widgets/result_view.h"

namespace pinwatch {

/// Shows rows, shares its selection with the document, and offers its commands by key and in a context menu.
class OutlineView : public ResultView {
    Q_OBJECT
public:
    /// The columns are those of OutlineModel, as far as there are titles.
    OutlineView(Document &document, const QString &name, const QStringList &columnTitles);

    Document &document() const { return m_document; }
    const OutlineModel &outline() const { return *m_model; }
    void setRows(const QList<OutlineRow> &rows, const SuitePath &list = {});
    /// From the top down, without those that are within another.
    SuitePaths selectedPaths() const;
    /// Empty unless exactly one row is selected.
    SuitePath selectedPath() const;

    struct Command {
        QString id; ///< Its object name, and its icon's if there is one
        QString text;
        QKeySequence key;
        std::function<void()> work;
        std::function<bool()> isPossible; ///< Always, if left out
    };
    QAction *addCommand(const Command &command);
    void addSeparator();
    /// F2 renames the selected part, if it is of this kind.
    void addRenaming(PartKind kind);
    /// Where a menu or a prompt about the current row belongs on the screen.
    QPoint promptCorner() const;

Q_SIGNALS:
    /// The rows or the selection have changed.
    void updated();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void followSelection();

    Document &m_document;
    OutlineModel *m_model;
    bool m_isFollowing = false;
};

} // namespace pinwatch
