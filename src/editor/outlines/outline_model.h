#pragma once

#include "editor/widgets/tree_model.h"
#include "suite/plan_parts.h"

#include <QMimeData>

namespace pinwatch {

class Document;

/// One line in the tree of a plan, an analysis, signals, variables or devices.
struct OutlineRow {
    SuitePath path;
    QString iconName;
    QString name;
    QString details;
    QString description;
    bool isDimmed = false;
    /// The list of parts that is shown below it, and that takes what is dropped on it; empty if there is none.
    SuitePath list;
    std::optional<Verdict> verdict;
    bool isStale = false;
    QList<OutlineRow> children;
    QString measured; ///< The numbers behind the verdict
};

/// Parts of a plan on the clipboard or in a drag. They stay within this program.
class PartsMimeData : public QMimeData {
    Q_OBJECT
public:
    PartsMimeData(const Document &document, const SuitePaths &paths);

    /// Adds copies of the parts with all that they need, as one undo step.
    void insertAt(Document &document, const QString &text, const SuitePath &place) const;

    const Document *source;
    SuitePaths paths;
    QList<PlanPart> parts;

private:
    Suite m_suite;
    QString m_file;
};

/// An OutlineRow as it is shown.
struct OutlineLine {
    QList<TreeCell> columns;
    SuitePath path;
    SuitePath list;
    std::vector<OutlineLine> children;
};

/// Mirrors rows, each with the problems at and below its path. A drop is an edit of the document, so the removal that a
/// view asks for after a move is left undone.
class OutlineModel : public TreeModel<OutlineLine> {
public:
    enum Column { Name, Details, Description, Result };

    OutlineModel(Document &document, const QStringList &titles, QObject *parent);

    /// `list` is that of the top level, as in OutlineRow.
    void showRows(const QList<OutlineRow> &rows, const SuitePath &list);

    SuitePath pathOf(const QModelIndex &index) const { return rowAt(index).path; }
    SuitePath listOf(const QModelIndex &index) const { return index.isValid() ? rowAt(index).list : m_list; }
    /// The innermost row that the path leads to or into.
    QModelIndex indexFor(SuitePath path) const;
    /// The paths of the rows, from the top down, without those that are within another of them.
    SuitePaths outermostPaths(const QModelIndexList &indexes) const;

    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction | Qt::MoveAction; }

private:
    void noteIndexes(const QModelIndex &parent);
    void showProblems();

    Document &m_document;
    SuitePath m_list;
    QHash<SuitePath, QModelIndex> m_indexes;
};

} // namespace pinwatch
