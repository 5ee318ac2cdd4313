#include "editor/panels/check_table_model.h"

#include "core/counting_order.h"
#include "core/tr.h"
#include "editor/session/run_session.h"
#include "editor/widgets/labels.h"
#include "presentation/sentences.h"
#include "results/warnings.h"

#include <numeric>

namespace pinwatch {
namespace {

/// The width of a column goes by this many cases, and by its worst.
constexpr int rowsSampled = 30;

bool haveOtherLimits(const CheckResult &one, const CheckResult &other)
{
    if (one.measurement && other.measurement) {
        const auto limitsOf = [](const Measurement &each) { return std::tie(each.low, each.high, each.unit); };
        return limitsOf(*one.measurement) != limitsOf(*other.measurement);
    }
    return one.probe && other.probe && one.probe->parameters != other.probe->parameters;
}

/// Numbers in their order, then cells without one by their verdicts, then the empty ones.
std::pair<int, double> rankOfCell(const CheckResult *check)
{
    if (!check)
        return {2, 0};
    if (check->measurement && check->measurement->value)
        return {0, std::isnan(*check->measurement->value) ? HUGE_VAL : *check->measurement->value};
    const Value plain = check->plainValue();
    if (plain.isNumber() && !std::isnan(plain.toDouble()))
        return {0, plain.toDouble()};
    return {1, double(check->verdict)};
}

QString textOfCell(const CheckResult &check)
{
    QString value = check.texts().value.simplified();
    // The header says what kind of figure it is.
    if (check.measurement && check.measurement->value && !check.measurement->quantity.isEmpty())
        value.remove(0, quantityTitle(check.measurement->quantity).size() + 1);
    return value.isEmpty() ? verdictName(check.verdict) : value;
}

/// Why a probe's cell has this one of its many values.
QString whichValue(const CheckResult &check)
{
    const Measurement *measured = check.measurement;
    if (!check.probe || !check.probe->band || check.probe->count < 2 || !measured || !measured->value ||
        !measured->quantity.isEmpty())
        return {};
    return measured->isViolated() ? Tr::tr("This is the value that was furthest outside its limits.")
                                  : Tr::tr("This is the value that came nearest to a limit.");
}

QList<int> numbersBelow(qsizetype count)
{
    QList<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Those that the check at `path`, or a step within it, verifies.
QStringList requirementIdsAt(const SuitePath &path, const RunResult *result)
{
    QStringList ids;
    if (!result || path.isEmpty())
        return ids;
    const auto isThere = [&](const Cover &cover) { return SuitePath(cover.path).isWithin(path); };
    for (const Requirement &requirement : result->info.requirements) {
        if (std::ranges::any_of(requirement.covers, isThere))
            ids.append(requirement.id);
    }
    return ids;
}

} // namespace

CheckTableModel::CheckTableModel(const RunSession &session, QObject *parent)
    : QAbstractTableModel(parent), m_session(session)
{
    connect(&session, &RunSession::cleared, this, &CheckTableModel::clear);
    connect(&session, &RunSession::casesChanged, this, &CheckTableModel::takeCases);
    connect(&session, &RunSession::updated, this, &CheckTableModel::noteEdits);
}

void CheckTableModel::clear()
{
    beginResetModel();
    m_shownRows.clear();
    m_shownChecks.clear();
    m_table = {};
    m_cases.clear();
    m_rowOfCase.clear();
    m_checks.clear();
    m_longestName.clear();
    endResetModel();
}

void CheckTableModel::takeCases(const QList<int> &indices)
{
    // As at the end of a run, when verdicts may also have gone down.
    if (indices.size() == m_session.cases().size())
        m_checks.fill({});
    for (const int index : indices)
        takeCase(*m_session.cases().constFind(index));
    arrange();
}

void CheckTableModel::takeCase(const CaseResult &result)
{
    const int row = m_rowOfCase.value(result.index, int(m_cases.size()));
    m_rowOfCase.insert(result.index, row);
    Case &kept = row == std::ssize(m_cases) ? m_cases.emplace_back() : m_cases[row];
    const QString name = fullName(result);
    kept = {result, name, countingKey(name), result.verdict, !warningsOf(result).isEmpty()};
    if (name.size() > m_longestName.size())
        m_longestName = name;
    m_table.setRow(row, kept.result);

    const bool isRunning = m_session.progress() && m_session.progress()->caseIndex == result.index;
    m_checks.resize(m_table.columns().size());
    for (int check = 0; check < m_checks.size(); ++check) {
        const CheckResult *cell = m_table.cell(row, check);
        // A case that has only begun has no checks yet, which says nothing of it.
        if (!cell || (isRunning && cell->ofCase))
            continue;
        const CheckResult *worst = worstOf(check);
        Check &summary = m_checks[check];
        // Without a value, not even the unit of the limits may be known.
        if (!isRunning && (!cell->measurement || cell->measurement->value) && cell->verdict != Verdict::None) {
            const CheckResult *first = summary.limitsRow < 0 ? nullptr : m_table.cell(summary.limitsRow, check);
            summary.limitsVary |= first && haveOtherLimits(*cell, *first);
            summary.limitsRow = first ? summary.limitsRow : row;
        }
        if (!worst || cell->isWorseThan(*worst))
            summary.worstRow = row;
        if (const QString text = row < rowsSampled || summary.worstRow == row ? textOfCell(*cell) : QString();
            text.size() > summary.longestText.size())
            summary.longestText = text;
        if (isRunning && cell->verdict > Verdict::Success)
            kept.verdict = std::max(kept.verdict, cell->verdict);
    }
}

const CheckResult *CheckTableModel::worstOf(int check) const
{
    return m_checks[check].worstRow < 0 ? nullptr : m_table.cell(m_checks[check].worstRow, check);
}

void CheckTableModel::noteEdits()
{
    if (m_cases.empty())
        return;
    const EditsSinceRun &edits = m_session.edits();
    m_isStale = edits.touchAnything();
    for (int check = 0; check < m_checks.size(); ++check) {
        const CheckResult *cell = worstOf(check);
        m_checks[check].isStale =
            m_isStale && (!cell || !cell->probe || edits.touchProbe(m_session.probePath(cell->name)));
    }
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void CheckTableModel::setFailuresOnly(bool isOn)
{
    m_isFailuresOnly = isOn;
    arrange();
}

void CheckTableModel::setFilter(const QString &text)
{
    m_filterWords = text.split(' ', Qt::SkipEmptyParts);
    arrange();
}

void CheckTableModel::sort(int column, Qt::SortOrder order)
{
    // A QTableView asks twice.
    if (column >= 0 && column == sortedColumn() && order == m_sortOrder)
        return;
    m_sortColumn = column < columnCount() ? std::min<int>(column, FirstCheckColumn) : -1;
    m_sortCheck = m_sortColumn == FirstCheckColumn ? m_table.columns()[checkOfColumn(column)] : QString();
    m_sortOrder = order;
    arrange();
}

int CheckTableModel::sortedColumn() const
{
    if (m_sortColumn != FirstCheckColumn)
        return m_sortColumn;
    const int place = int(m_shownChecks.indexOf(m_table.columns().indexOf(m_sortCheck)));
    return place < 0 ? -1 : FirstCheckColumn + place;
}

void CheckTableModel::arrange()
{
    QList<int> rows = numbersBelow(std::ssize(m_cases));
    QList<int> checks = numbersBelow(m_checks.size());
    for (const QString &word : std::as_const(m_filterWords)) {
        const auto lacksWord = [&](int check) { return !m_table.columns()[check].contains(word, Qt::CaseInsensitive); };
        const auto caseLacksWord = [&](int row) { return !m_cases[row].name.contains(word, Qt::CaseInsensitive); };
        // A word that all cases have, such as the name of their plan item, can only be meant for the checks.
        const auto lacking = std::ranges::count_if(rows, caseLacksWord);
        if ((lacking > 0 && lacking < rows.size()) || std::ranges::all_of(checks, lacksWord))
            rows.removeIf(caseLacksWord);
        else
            checks.removeIf(lacksWord);
    }
    checks.removeIf([&](int check) {
        return !worstOf(check) || (m_isFailuresOnly && worstOf(check)->verdict <= Verdict::Success);
    });
    if (m_isFailuresOnly)
        rows.removeIf([&](int row) { return m_cases[row].verdict <= Verdict::Success && !m_cases[row].hasWarnings; });
    sortRows(rows);

    if (rows == m_shownRows && checks == m_shownChecks) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    m_shownRows = rows;
    m_shownChecks = checks;
    endResetModel();
}

void CheckTableModel::sortRows(QList<int> &rows) const
{
    // Cases nearly always end in the order of the plan.
    if (const auto placeInPlan = [&](int row) { return m_cases[row].result.index; };
        !std::ranges::is_sorted(rows, {}, placeInPlan))
        std::ranges::sort(rows, {}, placeInPlan);
    const auto sortBy = [&](const auto &keyOf) {
        if (m_sortOrder == Qt::AscendingOrder)
            std::ranges::stable_sort(rows, std::less(), keyOf);
        else
            std::ranges::stable_sort(rows, std::greater(), keyOf);
    };
    if (m_sortColumn == CaseColumn) {
        sortBy([&](int row) -> const QString & { return m_cases[row].nameKey; });
    } else if (m_sortColumn == VerdictColumn) {
        sortBy([&](int row) { return std::pair(m_cases[row].verdict, m_cases[row].hasWarnings); });
    } else if (const qsizetype check = m_table.columns().indexOf(m_sortCheck); m_sortColumn > 0 && check >= 0) {
        std::vector<std::pair<int, double>> ranks(m_cases.size());
        for (const int row : std::as_const(rows)) {
            ranks[row] = rankOfCell(m_table.cell(row, check));
            // Empty cells stay at the end either way.
            if (m_sortOrder == Qt::DescendingOrder && ranks[row].first == 2)
                ranks[row].first = -1;
        }
        sortBy([&](int row) { return ranks[row]; });
    }
}

const CheckResult *CheckTableModel::checkAt(const QModelIndex &index) const
{
    if (index.column() < FirstCheckColumn)
        return nullptr;
    return m_table.cell(m_shownRows[index.row()], checkOfColumn(index.column()));
}

SuitePath CheckTableModel::pathAt(const QModelIndex &index) const
{
    const CheckResult *check = checkAt(index);
    if (check && check->probe)
        return m_session.probePath(check->probe->name);
    return check && check->step ? SuitePath(check->step->path) : SuitePath();
}

QModelIndex CheckTableModel::cellOf(int caseIndex, const SuitePath &path) const
{
    const int row = int(m_shownRows.indexOf(m_rowOfCase.value(caseIndex, -1)));
    for (int column = FirstCheckColumn; row >= 0 && column < columnCount(); ++column) {
        if (const SuitePath check = pathAt(index(row, column)); !check.isEmpty() && path.isWithin(check))
            return index(row, column);
    }
    return index(row, CaseColumn);
}

std::optional<CheckTableModel::Sign> CheckTableModel::signAt(const QModelIndex &index) const
{
    if (const Case &own = m_cases[m_shownRows[index.row()]]; index.column() == VerdictColumn)
        return Sign{own.verdict, m_isStale, own.hasWarnings};
    if (const CheckResult *check = checkAt(index))
        return Sign{check->verdict, m_checks[checkOfColumn(index.column())].isStale};
    return {};
}

Verdict CheckTableModel::verdictOfColumn(int column) const
{
    return column < FirstCheckColumn ? Verdict::None : worstOf(checkOfColumn(column))->verdict;
}

QString CheckTableModel::sampleOfColumn(int column) const
{
    if (column < FirstCheckColumn)
        return column == CaseColumn ? m_longestName : verdictName(Verdict::Inconclusive);
    // With room for a sign or a digit more in the cases that were not looked at.
    return shortened(m_checks[checkOfColumn(column)].longestText, 24) + (m_cases.size() > rowsSampled ? "0" : "");
}

int CheckTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shownRows.size());
}

int CheckTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstCheckColumn + int(m_shownChecks.size());
}

QString CheckTableModel::textAt(const QModelIndex &index) const
{
    const Case &own = m_cases[m_shownRows[index.row()]];
    if (index.column() == CaseColumn)
        return own.name;
    if (const Progress *progress = m_session.progress();
        index.column() == VerdictColumn && progress && progress->caseIndex == own.result.index)
        return progress->isPaused ? Tr::tr("paused") : Tr::tr("running");
    if (index.column() == VerdictColumn)
        return verdictName(own.verdict);
    const CheckResult *check = checkAt(index);
    return check ? textOfCell(*check) : QString();
}

QString CheckTableModel::tipAt(const QModelIndex &index) const
{
    const Case &own = m_cases[m_shownRows[index.row()]];
    QStringList lines{own.name};
    if (const CheckResult *check = checkAt(index)) {
        lines << fill("%1: %2", check->name, verdictName(check->verdict)) << check->sentence() << whichValue(*check)
              << check->place();
    } else if (index.column() < FirstCheckColumn) {
        lines << verdictName(own.verdict) << findingsOf(own.result).value(0);
        if (own.hasWarnings)
            lines << warningCountText(warningsOf(own.result).size());
    }
    if (signAt(index).value_or(Sign()).isStale)
        lines << Tr::tr("The suite was edited since. Run again.");
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant CheckTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return textAt(index);
    case Qt::ToolTipRole: return plainToolTip(tipAt(index));
    case Qt::AccessibleTextRole: return tipAt(index);
    default: return {};
    }
}

QVariant CheckTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::InitialSortOrderRole)
        return section == VerdictColumn ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != limitsRole)
        return {};
    if (section < FirstCheckColumn)
        return role != Qt::DisplayRole ? QVariant() : section == CaseColumn ? Tr::tr("Case") : Tr::tr("Verdict");
    const int check = checkOfColumn(section);
    const QString &name = m_table.columns()[check];
    const CheckResult *worst = worstOf(check);
    if (role == Qt::DisplayRole || !worst)
        return role == limitsRole ? QString() : name;
    const Check &summary = m_checks[check];
    const CheckResult *judged = summary.limitsRow < 0 ? nullptr : m_table.cell(summary.limitsRow, check);
    QString limits = summary.limitsVary ? Tr::tr("limits vary") : (judged ? judged : worst)->texts().allowed;
    // Its numbers hold only at the moment that came nearest to them.
    if (worst->probe && worst->probe->type == "envelope")
        limits = Tr::tr("within its envelope");
    const QString quantity = worst->measurement ? quantityTitle(worst->measurement->quantity) : QString();
    if (!quantity.isEmpty() && !name.endsWith(quantity))
        limits.prepend(quantity + ' ');
    const SuitePath path = worst->probe  ? m_session.probePath(worst->probe->name)
                           : worst->step ? SuitePath(worst->step->path)
                                         : SuitePath();
    if (const QString ids = requirementIdsAt(path, m_session.result()).join(", "); !ids.isEmpty())
        limits = limits.isEmpty() ? ids : ids + ": " + limits;
    if (role == limitsRole)
        return limits;
    QStringList lines{name, limits, worst->conditions()};
    lines.removeAll(QString());
    return plainToolTip(lines.join('\n'));
}

} // namespace pinwatch
