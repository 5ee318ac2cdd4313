#pragma once

#include "core/verdict.h"

#include <QAbstractProxyModel>
#include <QIcon>

#include <memory>
#include <optional>

namespace pinwatch {

struct TreeCell {
    static constexpr int sortRole = Qt::UserRole;

    QString text;
    QIcon icon;
    std::optional<double> rank;  ///< To sort by, in place of the text
    std::optional<Verdict> tint; ///< The verdict whose colour the text has
    QString tip;                 ///< In place of the text as the tool tip
    bool isDimmed = false;

    QVariant data(int role) const;
};

/// The model of the trees that mirror a suite or a run. A Row has `columns`, which are TreeCells, a vector of
/// `children`, and whatever else its view wants to know. New rows are written over the old ones, so that what is
/// selected and expanded stays so during an edit or a run.
template <class Row> class TreeModel : public QAbstractItemModel {
public:
    explicit TreeModel(QStringList headers, QObject *parent = nullptr)
        : QAbstractItemModel(parent), m_headers(std::move(headers))
    {}

    void setRows(std::vector<Row> rows) { overwriteChildren({}, std::move(rows)); }

    /// For an index of such a model, or of a proxy of one. Its children are left out.
    static const Row &rowAt(const QModelIndex &index)
    {
        static const Row none;
        if (const auto *proxy = qobject_cast<const QAbstractProxyModel *>(index.model()))
            return rowAt(proxy->mapToSource(index));
        return index.isValid() ? static_cast<const Node *>(index.internalPointer())->row : none;
    }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get())
                                             : QModelIndex();
    }

    QModelIndex parent(const QModelIndex &child) const override
    {
        const Node *above = nodeAt(child).parent;
        return above && above->parent ? createIndex(above->position, 0, above) : QModelIndex();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
    }

    int columnCount(const QModelIndex & = {}) const override { return int(m_headers.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QList<TreeCell> &cells = nodeAt(index).row.columns;
        return index.isValid() && index.column() < cells.size() ? cells[index.column()].data(role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headers.value(section) : QVariant();
    }

protected:
    void overwriteCell(const QModelIndex &index, TreeCell cell) // NOLINT(performance-*): it is moved
    {
        nodeAt(index).row.columns[index.column()] = std::move(cell);
        Q_EMIT dataChanged(index, index);
    }

private:
    struct Node {
        Row row;
        Node *parent = nullptr;
        int position = 0;
        std::vector<std::unique_ptr<Node>> children;

        void insert(int at, Row added)
        {
            std::vector<Row> below = std::exchange(added.children, {});
            Node &node = **children.insert(children.begin() + at, std::make_unique<Node>(Node{std::move(added), this}));
            for (; at < std::ssize(children); ++at)
                children[at]->position = at;
            for (Row &child : below)
                node.insert(int(node.children.size()), std::move(child));
        }
    };

    Node &nodeAt(const QModelIndex &index) const
    {
        return index.isValid() ? *static_cast<Node *>(index.internalPointer()) : *m_root;
    }

    void overwriteRow(const QModelIndex &index, Row row)
    {
        std::vector<Row> children = std::exchange(row.children, {});
        nodeAt(index).row = std::move(row);
        overwriteChildren(index, std::move(children));
        Q_EMIT dataChanged(index, index.siblingAtColumn(columnCount() - 1));
    }

    void overwriteChildren(const QModelIndex &parent, std::vector<Row> rows)
    {
        Node &node = nodeAt(parent);
        const int before = int(node.children.size());
        const int after = int(rows.size());
        if (after < before) {
            beginRemoveRows(parent, after, before - 1);
            node.children.resize(after);
            endRemoveRows();
        }
        for (int at = 0; at < std::min(before, after); ++at)
            overwriteRow(index(at, 0, parent), std::move(rows[at]));
        if (after > before) {
            beginInsertRows(parent, before, after - 1);
            for (int at = before; at < after; ++at)
                node.insert(at, std::move(rows[at]));
            endInsertRows();
        }
    }

    QStringList m_headers;
    std::unique_ptr<Node> m_root = std::make_unique<Node>();
};

} // namespace pinwatch
