#include "reports/html/case_table.h"

#include "core/text.h"
#include "presentation/sentences.h"
#include "reports/html/verdict_tree.h"

#include <numeric>

namespace pinwatch::html {
namespace {

struct SharedCheck {
    qsizetype column = 0;
    QString limit; ///< Empty unless it is the same in all cases
    bool limitVaries = false;
};

/// In the order of the plan. If they do not all fit, those that did worst.
QList<qsizetype> rowsToShow(const CheckTable &table, qsizetype most)
{
    QList<qsizetype> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, std::greater(), [&](qsizetype row) { return table.caseAt(row).verdict; });
    rows.resize(std::min(most, rows.size()));
    std::ranges::sort(rows);
    return rows;
}

QList<SharedCheck> sharedChecks(const CheckTable &table, const QList<qsizetype> &rows)
{
    QList<SharedCheck> shared;
    for (qsizetype column = 0; column < table.columns().size(); ++column) {
        QStringList limits;
        for (const qsizetype row : rows) {
            if (const CheckResult *check = table.cell(row, column);
                check && check->verdict != Verdict::None && !check->ofCase)
                limits.append(check->texts().allowed);
        }
        if (limits.size() < 2)
            continue;
        limits.removeAll(QString());
        limits.removeDuplicates();
        shared.append({column, limits.size() == 1 ? limits.first() : QString(), limits.size() > 1});
    }
    return shared;
}

/// What did not pass says so in a word, since paper may have no colour.
Html cellOfCheck(const CheckResult *check, bool showsLimit)
{
    if (!check)
        return {};
    if (check->verdict == Verdict::None)
        return muted("not checked");
    const MeasuredTexts texts = check->texts();
    const QString value = shortened(texts.value, 40);
    const Html limit = muted(showsLimit ? shortened(texts.allowed, 60) : QString());
    if (check->verdict == Verdict::Success)
        return lines({value.isEmpty() ? QString("passed") : value, limit});
    return lines({Html::of("<b>%1</b> %2", stressed(value, check->verdict), badge(check->verdict)), limit});
}

void addPartOfCaseTable(ReportWriter &out, const CheckTable &table, const QList<qsizetype> &shownRows,
                        const QList<SharedCheck> &checks)
{
    constexpr int percentOfChecks = 64;
    QList<Column> columns{{"Case"}, {"Verdict", 14}};
    for (const SharedCheck &check : checks)
        columns.append({.title = table.columns()[check.column],
                        .percent = percentOfChecks / std::max(3, int(checks.size())),
                        .subtitle = shortened(check.limit, 60)});
    QList<Row> rows;
    for (const qsizetype row : shownRows) {
        const auto hasCell = [&](const SharedCheck &check) { return table.cell(row, check.column) != nullptr; };
        if (std::ranges::none_of(checks, hasCell))
            continue;
        Row &cells = rows.emplace_back(Row{linkTo(table.caseAt(row), out), badge(table.caseAt(row).verdict)});
        for (const SharedCheck &check : checks)
            cells.append(cellOfCheck(table.cell(row, check.column), check.limitVaries));
    }
    out.table({}, columns, rows);
}

} // namespace

void addCaseTable(ReportWriter &out, const CheckTable &table)
{
    constexpr qsizetype mostChecks = 60;
    const qsizetype mostSideBySide = out.isPaper() ? 4 : 6;
    const QList<qsizetype> rows = rowsToShow(table, out.isPaper() ? 200 : 500);
    const QList<SharedCheck> all = sharedChecks(table, rows);
    if (all.isEmpty())
        return;
    out.heading("Measured in each case");
    const QList<SharedCheck> shown = all.mid(0, mostChecks);
    const qsizetype parts = (shown.size() + mostSideBySide - 1) / mostSideBySide;
    const qsizetype width = (shown.size() + parts - 1) / parts;
    for (qsizetype first = 0; first < shown.size(); first += width)
        addPartOfCaseTable(out, table, rows, shown.mid(first, width));
    if (rows.size() < table.rowCount())
        out.note(fill("The worst %1 of %2 cases are shown.", rows.size(), table.rowCount()));
    if (shown.size() < all.size())
        out.note(fill("The first %1 of %2 checks are shown.", shown.size(), all.size()));
}

} // namespace pinwatch::html
