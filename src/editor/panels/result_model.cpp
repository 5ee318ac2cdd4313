#include "editor/panels/result_model.h"

#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"

#include <QAbstractProxyModel>
#include <QGuiApplication>
#include <QPalette>

namespace pinwatch {

struct ResultModel::Node {
    ResultRow row;
    Node *parent = nullptr;
    int position = 0;
    std::vector<std::unique_ptr<Node>> children;

    void insert(int at, ResultRow added)
    {
        std::vector<ResultRow> below = std::exchange(added.children, {});
        Node &node = **children.insert(children.begin() + at, std::make_unique<Node>(Node{std::move(added), this}));
        for (; at < std::ssize(children); ++at)
            children[at]->position = at;
        for (ResultRow &child : below)
            node.insert(int(node.children.size()), std::move(child));
    }
};

ResultModel::ResultModel(QStringList headers, QObject *parent)
    : QAbstractItemModel(parent), m_headers(std::move(headers)), m_root(std::make_unique<Node>())
{}

ResultModel::~ResultModel() = default;

void ResultModel::setRows(std::vector<ResultRow> rows)
{
    overwrite({}, std::move(rows));
}

QModelIndex ResultModel::setCaseRow(ResultRow row)
{
    auto &cases = m_root->children;
    const auto found =
        std::ranges::lower_bound(cases, row.caseIndex, {}, [](auto &node) { return node->row.caseIndex; });
    const int at = int(found - cases.begin());
    if (found != cases.end() && (*found)->row.caseIndex == row.caseIndex) {
        overwriteRow(index(at, 0), std::move(row));
    } else {
        beginInsertRows({}, at, at);
        m_root->insert(at, std::move(row));
        endInsertRows();
    }
    return index(at, 0);
}

void ResultModel::overwriteRow(const QModelIndex &index, ResultRow row)
{
    std::vector<ResultRow> children = std::exchange(row.children, {});
    nodeAt(index).row = std::move(row);
    overwrite(index, std::move(children));
    Q_EMIT dataChanged(index, index.siblingAtColumn(columnCount() - 1));
}

void ResultModel::overwrite(const QModelIndex &parent, std::vector<ResultRow> rows)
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

const ResultRow &ResultModel::rowAt(const QModelIndex &index)
{
    static const ResultRow none;
    if (const auto *proxy = qobject_cast<const QAbstractProxyModel *>(index.model()))
        return rowAt(proxy->mapToSource(index));
    return index.isValid() ? static_cast<const Node *>(index.internalPointer())->row : none;
}

ResultModel::Node &ResultModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<Node *>(index.internalPointer()) : *m_root;
}

QModelIndex ResultModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex ResultModel::parent(const QModelIndex &child) const
{
    const Node *above = nodeAt(child).parent;
    return above && above->parent ? createIndex(above->position, 0, above) : QModelIndex();
}

int ResultModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

QVariant ResultModel::data(const QModelIndex &index, int role) const
{
    const QList<ResultRow::Column> &columns = nodeAt(index).row.columns;
    if (!index.isValid() || index.column() >= columns.size())
        return {};
    const ResultRow::Column &column = columns[index.column()];
    switch (role) {
    case Qt::DisplayRole: return column.text.contains('\n') ? column.text.simplified() : column.text;
    case Qt::DecorationRole: return column.icon.isNull() ? QVariant() : column.icon;
    case Qt::ToolTipRole: return plainToolTip(column.tip.isEmpty() ? column.text : column.tip);
    case Qt::ForegroundRole:
        return column.tint ? QVariant(verdictColor(*column.tint, QGuiApplication::palette())) : QVariant();
    case sortRole: return column.rank ? QVariant(*column.rank) : QVariant(column.text);
    default: return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headers.value(section) : QVariant();
}

} // namespace pinwatch
