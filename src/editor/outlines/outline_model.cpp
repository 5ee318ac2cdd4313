#include "editor/outlines/outline_model.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/document/paths.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

#include <QApplication>

namespace pinwatch {
namespace {

enum OutlineRole { OutlinePathRole = Qt::UserRole, OutlineListRole, OutlineOrderRole };

const QString partsMimeType = QStringLiteral("application/x-pinwatch-plan-parts");

QStandardItem *cellBeside(const QStandardItem &item, int column)
{
    return item.model()->itemFromIndex(item.index().siblingAtColumn(column));
}

void showInCell(QStandardItem &cell, const QString &text, const QIcon &picture, const QVariant &colour)
{
    cell.setText(text.simplified());
    cell.setToolTip(plainToolTip(text));
    cell.setData(picture.isNull() ? QVariant() : picture, Qt::DecorationRole);
    cell.setData(colour, Qt::ForegroundRole);
}

} // namespace

PartsMimeData::PartsMimeData(const Document &document, const QList<QStringList> &wanted) : source(&document)
{
    const Plan plan = effectivePlan(document.suite());
    for (const QStringList &path : wanted) {
        if (const std::optional<PlanPart> part = copyOfPart(plan, path)) {
            paths.append(path);
            parts.append(*part);
        }
    }
    setData(partsMimeType, {});
}

OutlineModel::OutlineModel(Document &document, QObject *parent)
    : QStandardItemModel(0, ColumnCount, parent), m_document(document)
{}

void OutlineModel::setRows(const QList<OutlineRow> &rows, const QStringList &list)
{
    m_list = list;
    m_items.clear();
    mirror(*invisibleRootItem(), rows);
    showProblems();
}

void OutlineModel::mirror(QStandardItem &parent, const QList<OutlineRow> &rows)
{
    if (parent.rowCount() > rows.size())
        parent.removeRows(int(rows.size()), parent.rowCount() - int(rows.size()));
    const QPalette palette = QApplication::palette();
    for (int index = 0; index < rows.size(); ++index) {
        if (index == parent.rowCount())
            parent.appendRow({new QStandardItem, new QStandardItem, new QStandardItem, new QStandardItem});
        const OutlineRow &row = rows[index];
        QStandardItem &item = *parent.child(index);
        item.setData(row.path, OutlinePathRole);
        item.setData(row.list, OutlineListRole);
        item.setData(m_items.size(), OutlineOrderRole);
        m_items.insert(row.path, &item);
        const QVariant ink = row.isDimmed ? palette.placeholderText() : QVariant();
        showInCell(item, row.name, icon(row.iconName), ink);
        showInCell(*parent.child(index, Details), row.details, {}, ink);
        showInCell(*parent.child(index, Description), row.description, {}, ink);
        showInCell(*parent.child(index, Result), row.verdict ? verdictName(*row.verdict) : QString(),
                   row.verdict ? verdictIcon(*row.verdict, row.isStale) : QIcon(),
                   row.isStale ? palette.placeholderText() : QVariant());
        mirror(item, row.children);
    }
}

/// A row's problems take the place of its details.
void OutlineModel::showProblems()
{
    QHash<QStandardItem *, Diagnostics> problems;
    for (const Diagnostic &problem : m_document.diagnostics()) {
        if (const QModelIndex row = indexFor(problem.path); row.isValid() && problem.severity != Severity::Notice)
            problems[itemFromIndex(row)].append(problem);
    }
    for (const auto &[item, own] : problems.asKeyValueRange()) {
        QStringList messages;
        for (const Diagnostic &problem : std::as_const(own))
            messages.insert(problem.severity == Severity::Error ? 0 : messages.size(), problem.message);
        const Verdict look = hasErrors(own) ? Verdict::Failed : Verdict::Inconclusive;
        QStandardItem &cell = *cellBeside(*item, Details);
        showInCell(cell, messages.join('\n'), verdictIcon(look), QBrush(verdictColor(look, QApplication::palette())));
        cell.setText(messages.join("; ").simplified());
    }
}

QStringList OutlineModel::pathOf(const QModelIndex &index) const
{
    return index.siblingAtColumn(Name).data(OutlinePathRole).toStringList();
}

QStringList OutlineModel::listOf(const QModelIndex &index) const
{
    return index.isValid() ? index.siblingAtColumn(Name).data(OutlineListRole).toStringList() : m_list;
}

QModelIndex OutlineModel::indexFor(QStringList path) const
{
    while (!path.isEmpty() && !m_items.contains(path))
        path.removeLast();
    return path.isEmpty() ? QModelIndex() : m_items[path]->index();
}

QList<QStringList> OutlineModel::outermostPaths(const QModelIndexList &indexes) const
{
    QMap<int, QStringList> ordered;
    for (const QModelIndex &index : indexes)
        ordered.insert(index.siblingAtColumn(Name).data(OutlineOrderRole).toInt(), pathOf(index));
    QList<QStringList> paths;
    for (const QStringList &path : std::as_const(ordered)) {
        if (paths.isEmpty() || !pathStartsWith(path, paths.last()))
            paths.append(path);
    }
    return paths;
}

QStringList OutlineModel::mimeTypes() const
{
    return {partsMimeType};
}

QMimeData *OutlineModel::mimeData(const QModelIndexList &indexes) const
{
    return new PartsMimeData(m_document, outermostPaths(indexes));
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    // The row of an `else` or a `default` stands for a list, which stays where it is.
    flags.setFlag(Qt::ItemIsDragEnabled, index.isValid() && !m_list.isEmpty() && pathOf(index) != listOf(index));
    return flags.setFlag(Qt::ItemIsDropEnabled, !listOf(index).isEmpty());
}

bool OutlineModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent) const
{
    const auto *dragged = qobject_cast<const PartsMimeData *>(data);
    const QStringList list = listOf(parent);
    const auto holdsList = [&](const QStringList &path) { return pathStartsWith(list, path); };
    return dragged && !dragged->parts.isEmpty() &&
           std::ranges::all_of(dragged->parts, [&](const PlanPart &part) { return fitsList(part, list); }) &&
           (dragged->source != &m_document || std::ranges::none_of(dragged->paths, holdsList));
}

bool OutlineModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const auto &dragged = *static_cast<const PartsMimeData *>(data);
    const QStringList place = pathBelow(listOf(parent), row < 0 ? rowCount(parent.siblingAtColumn(Name)) : row);
    if (action == Qt::MoveAction && dragged.source == &m_document)
        editParts(m_document, Tr::tr("Move"), [&](Plan &plan) { return moveParts(plan, dragged.paths, place); });
    else
        addParts(m_document, Tr::tr("Copy"), place, dragged.parts);
    return true;
}

} // namespace pinwatch
