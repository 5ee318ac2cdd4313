#pragma once

#include "core/verdict.h"
#include "editor/document/plan_parts.h"

#include <QMimeData>
#include <QStandardItemModel>

namespace pinwatch {

class Document;

/// One line in the tree of a plan, an analysis, signals, variables or devices.
struct OutlineRow {
    QStringList path;
    QString iconName;
    QString name;
    QString details;
    QString description;
    bool isDimmed = false;
    /// The list of parts that is shown below it, and that takes what is dropped on it; empty if there is none.
    QStringList list;
    std::optional<Verdict> verdict;
    bool isStale = false;
    QList<OutlineRow> children;
};

/// Parts of a plan on the clipboard or in a drag. They stay within this program.
class PartsMimeData : public QMimeData {
    Q_OBJECT
public:
    PartsMimeData(const Document &document, const QList<QStringList> &paths);

    const Document *source;
    QList<QStringList> paths;
    QList<PlanPart> parts;
};

/// Mirrors rows, each with the problems at and below its path. A drop is an edit of the document.
class OutlineModel : public QStandardItemModel {
    Q_OBJECT
public:
    enum Column { Name, Details, Description, Result, ColumnCount };

    OutlineModel(Document &document, QObject *parent);

    /// `list` is that of the top level, as in OutlineRow. Rows that stay keep their place in views.
    void setRows(const QList<OutlineRow> &rows, const QStringList &list);

    QStringList pathOf(const QModelIndex &index) const;
    QStringList listOf(const QModelIndex &index) const;
    /// The innermost row that the path leads to or into.
    QModelIndex indexFor(QStringList path) const;
    /// The paths of the rows, from the top down, without those that are within another of them.
    QList<QStringList> outermostPaths(const QModelIndexList &indexes) const;

    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;
    /// Refused: a view asks for it after a move, which the drop has already made.
    bool removeRows(int, int, const QModelIndex &) override { return false; }

private:
    void mirror(QStandardItem &parent, const QList<OutlineRow> &rows);
    void showProblems();

    Document &m_document;
    QStringList m_list;
    QHash<QStringList, QStandardItem *> m_items;
};

} // namespace pinwatch
