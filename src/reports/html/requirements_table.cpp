#include "reports/html/requirements_table.h"

#include "core/text.h"
#include "presentation/requirement_texts.h"

namespace pinwatch::html {
namespace {

Html coversOf(const RequirementResult &requirement)
{
    constexpr qsizetype mostShown = 12;
    QList<CoverResult> covers = requirement.covers;
    std::ranges::stable_sort(covers, std::greater(), [](const CoverResult &each) {
        return std::pair(std::max(each.verdict, Verdict::Success), !each.isWhole());
    });
    QList<Html> parts;
    for (const CoverResult &each : covers.mid(0, mostShown)) {
        const Verdict look = each.isWhole() ? each.verdict : std::max(each.verdict, Verdict::Inconclusive);
        parts.append(Html::of("%1: %2", each.cover.name,
                              look == Verdict::Success ? muted(coverText(each)) : stressed(coverText(each), look)));
    }
    if (covers.size() > mostShown)
        parts.append(muted(fill("and %1 more", covers.size() - mostShown)));
    return covers.isEmpty() ? stressed("no check names it", Verdict::Inconclusive) : lines(parts);
}

} // namespace

void addRequirements(ReportWriter &out, const RunResult &run)
{
    const QList<RequirementResult> results = requirementResults(run);
    if (results.isEmpty())
        return;
    QList<Row> rows;
    for (const RequirementResult &each : results)
        rows.append({Html::of("<b>%1</b>", each.id), each.text,
                     lines({badge(each.verdict), stressed(coverageText(each), Verdict::Inconclusive)}),
                     coversOf(each)});
    out.heading("Requirements");
    if (const QString remark = partialRunText(run.info); !remark.isEmpty())
        out.note(stressed(remark, Verdict::Inconclusive));
    out.table({}, {{"Id", 13}, {"Requirement"}, {"Verdict", 15}, {"Covered by", 40}}, rows);
}

} // namespace pinwatch::html
