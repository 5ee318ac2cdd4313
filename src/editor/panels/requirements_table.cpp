#include "editor/panels/requirements_table.h"

#include "core/counting_order.h"
#include "core/text.h"
#include "core/tr.h"
#include "editor/panels/result_model.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/result_view.h"
#include "presentation/requirement_texts.h"

namespace pinwatch {
namespace {

TreeCell cellOfCover(const Cover &cover)
{
    return {cover.name, icon(cover.casePath.isEmpty() ? "probe" : cover.casePath == cover.path ? "case" : "signals")};
}

TreeCell cellOfRequirementText(const QString &text)
{
    return {.text = text.simplified(), .tip = text};
}

/// A pass with gaps must not look like a whole one.
TreeCell cellOfCoverage(Verdict verdict, bool isWhole, const QString &remark)
{
    const QString text = remark.isEmpty()           ? verdictName(verdict)
                         : verdict == Verdict::None ? remark
                                                    : verdictName(verdict) + ", " + remark;
    return {.text = text,
            .icon = verdictIcon(verdict, !isWhole && verdict == Verdict::Success),
            .tint = isWhole ? verdict : std::max(verdict, Verdict::Inconclusive)};
}

template <class Entry> QList<Entry> sortedById(QList<Entry> entries)
{
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) { return countingKey(entry.id); });
    return entries;
}

} // namespace

RequirementsTable::RequirementsTable(QWidget *parent)
    : QWidget(parent), m_summary(plainLabel()),
      m_model(
          new ResultModel({Tr::tr("Requirement and its checks"), Tr::tr("Text or finding"), Tr::tr("Coverage")}, this)),
      m_view(new ResultView(Tr::tr("Requirements")))
{
    m_summary->setContentsMargins(8, 4, 8, 4);
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(true);
    m_view->setWideColumn(1);
    m_view->setHint(Tr::tr("Choose a CSV file with the columns id and text. Then give probes, trace steps and cases "
                           "the ids that they verify, in the field Requirement of their forms."));
    stackInPanel(*this, {m_summary, m_view});
    setFocusProxy(m_view);
    const auto choose = [this](const QModelIndex &index) {
        if (const ResultRow &row = ResultModel::rowAt(index); !row.path.isEmpty())
            Q_EMIT checkChosen(row.caseIndex, SuitePath(row.path));
    };
    connect(m_view, &QTreeView::clicked, this, choose);
    connect(m_view, &QTreeView::activated, this, choose);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &above, int first, int last) {
        for (int row = first; row <= last; ++row)
            m_view->expand(above.isValid() ? above : m_model->index(row, 0));
    });
}

void RequirementsTable::showPlanned(const QList<Requirement> &requirements, const QString &remark)
{
    std::vector<ResultRow> rows;
    qsizetype unnamed = 0;
    for (const Requirement &each : sortedById(requirements)) {
        TreeCell state{each.covers.size() == 1 ? Tr::tr("1 check") : fill(Tr::tr("%1 checks"), each.covers.size())};
        if (each.covers.isEmpty()) {
            state = cellOfCoverage(Verdict::None, false, Tr::tr("no check names it"));
            ++unnamed;
        }
        ResultRow &row = rows.emplace_back(ResultRow{.columns = {{each.id}, cellOfRequirementText(each.text), state}});
        for (const Cover &cover : each.covers)
            row.children.push_back({.columns = {cellOfCover(cover)}, .path = cover.path, .caseIndex = -1});
    }
    m_model->setRows(std::move(rows));
    showSummary(
        fill(Tr::tr("Requirements that a check names: %1 of %2"), requirements.size() - unnamed, requirements.size()),
        remark);
}

void RequirementsTable::showResults(const QList<RequirementResult> &results, const QString &remark)
{
    std::vector<ResultRow> rows;
    for (const RequirementResult &each : sortedById(results)) {
        const TreeCell state = cellOfCoverage(each.verdict, each.isWhole(), coverageText(each));
        ResultRow &row = rows.emplace_back(ResultRow{.columns = {{each.id}, cellOfRequirementText(each.text), state}});
        for (const CoverResult &check : each.covers)
            row.children.push_back({.columns = {cellOfCover(check.cover),
                                                {.text = coverText(check), .isDimmed = true},
                                                cellOfCoverage(check.verdict, check.isWhole(), {})},
                                    .path = check.cover.path,
                                    .caseIndex = check.worstCase ? check.worstCase->index : -1});
    }
    m_model->setRows(std::move(rows));
    showSummary(tallyOf(results), remark);
}

void RequirementsTable::showSummary(const QString &tally, const QString &remark)
{
    m_summary->setText((tally + ". " + remark).trimmed());
    m_summary->setVisible(m_model->rowCount() > 0);
    m_view->fitColumns();
}

} // namespace pinwatch
