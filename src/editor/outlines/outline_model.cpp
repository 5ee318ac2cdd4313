#include "editor/outlines/outline_model.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "suite/fragment.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

const QString partsMimeType = QStringLiteral("application/x-pinwatch-plan-parts");

std::vector<OutlineLine> linesOf(const QList<OutlineRow> &rows)
{
    std::vector<OutlineLine> lines;
    for (const OutlineRow &row : rows) {
        const auto cell = [&](const QString &text, const QIcon &picture = {}) {
            return TreeCell{.text = text.simplified(), .icon = picture, .tip = text, .isDimmed = row.isDimmed};
        };
        QList<TreeCell> cells{cell(row.name, icon(row.iconName)), cell(row.details), cell(row.description)};
        if (row.verdict)
            cells.append(
                {.text = verdictName(*row.verdict) + (row.measured.isEmpty() ? QString() : ": " + row.measured),
                 .icon = verdictIcon(*row.verdict, row.isStale),
                 .isDimmed = row.isStale});
        lines.push_back({cells, row.path, row.list, linesOf(row.children)});
    }
    return lines;
}

/// The numbers of the rows that lead to it, which sort from the top down.
QList<int> positionInTree(const QModelIndex &index)
{
    return index.isValid() ? positionInTree(index.parent()) << index.row() : QList<int>();
}

} // namespace

PartsMimeData::PartsMimeData(const Document &document, const SuitePaths &wanted)
    : source(&document), m_suite(document.suite()), m_file(document.path())
{
    const Plan plan = effectivePlan(document.suite());
    for (const SuitePath &path : wanted) {
        if (const std::optional<PlanPart> part = copyOfPart(plan, path)) {
            paths.append(path);
            parts.append(*part);
        }
    }
    setData(partsMimeType, {});
}

void PartsMimeData::insertAt(Document &document, const QString &text, const SuitePath &place) const
{
    const bool fromElsewhere = source != &document || m_file != document.path();
    SuitePaths added;
    document.edit(text, [&](Suite &suite) {
        added = insertCopiedParts(suite, document.path(), document.catalog(), place, {m_suite, m_file, paths},
                                  fromElsewhere);
    });
    document.select(added);
}

OutlineModel::OutlineModel(Document &document, const QStringList &titles, QObject *parent)
    : TreeModel(titles, parent), m_document(document)
{}

void OutlineModel::showRows(const QList<OutlineRow> &rows, const SuitePath &list)
{
    m_list = list;
    m_indexes.clear();
    setRows(linesOf(rows));
    noteIndexes({});
    showProblems();
}

void OutlineModel::noteIndexes(const QModelIndex &parent)
{
    for (int row = 0; row < rowCount(parent); ++row) {
        const QModelIndex child = index(row, Name, parent);
        m_indexes.insert(pathOf(child), child);
        noteIndexes(child);
    }
}

/// A row's problems take the place of its details.
void OutlineModel::showProblems()
{
    QHash<QModelIndex, Diagnostics> problems;
    for (const Diagnostic &problem : m_document.diagnostics()) {
        if (const QModelIndex row = indexFor(problem.path); row.isValid() && problem.severity != Severity::Notice)
            problems[row].append(problem);
    }
    for (const auto &[row, own] : problems.asKeyValueRange()) {
        QStringList messages;
        for (const Diagnostic &problem : std::as_const(own))
            messages.insert(problem.severity == Severity::Error ? 0 : messages.size(), problem.message);
        const Verdict look = hasErrors(own) ? Verdict::Failed : Verdict::Inconclusive;
        overwriteCell(row.siblingAtColumn(Details), {.text = messages.join("; ").simplified(),
                                                     .icon = verdictIcon(look),
                                                     .tint = look,
                                                     .tip = messages.join('\n')});
    }
}

QModelIndex OutlineModel::indexFor(SuitePath path) const
{
    while (!path.isEmpty() && !m_indexes.contains(path))
        path = path.above();
    return path.isEmpty() ? QModelIndex() : m_indexes[path];
}

SuitePaths OutlineModel::outermostPaths(const QModelIndexList &indexes) const
{
    QMap<QList<int>, SuitePath> ordered;
    for (const QModelIndex &index : indexes)
        ordered.insert(positionInTree(index), pathOf(index));
    SuitePaths paths;
    for (const SuitePath &path : std::as_const(ordered)) {
        if (paths.isEmpty() || !path.isWithin(paths.last()))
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
    const SuitePath list = listOf(parent);
    const auto holdsList = [&](const SuitePath &path) { return list.isWithin(path); };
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
    const SuitePath place = listOf(parent) / (row < 0 ? rowCount(parent.siblingAtColumn(Name)) : row);
    if (action == Qt::MoveAction && dragged.source == &m_document)
        editParts(m_document, Tr::tr("Move"), [&](Plan &plan) { return moveParts(plan, dragged.paths, place); });
    else
        dragged.insertAt(m_document, Tr::tr("Copy"), place);
    return true;
}

} // namespace pinwatch
