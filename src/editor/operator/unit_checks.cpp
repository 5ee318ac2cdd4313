#include "editor/operator/unit_checks.h"

#include "core/tr.h"
#include "editor/theme/verdict_style.h"
#include "presentation/causes.h"
#include "presentation/check_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace pinwatch {

UnitChecks::UnitChecks()
{
    setObjectName("checks");
    setHeaderLabels({Tr::tr("Check"), Tr::tr("Case"), Tr::tr("Measured"), Tr::tr("Allowed")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setRootIsDecorated(false);
    setWordWrap(true);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void UnitChecks::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    setIconSize({fontMetrics().height(), fontMetrics().height()});
}

void UnitChecks::addCheck(const CaseResult &result, const CheckResult &check, const QString &toldAlready)
{
    if (check.ofCase && check.verdict <= Verdict::Success)
        return;
    const MeasuredTexts texts = check.texts();
    auto *row = new QTreeWidgetItem(this, {check.name, result.name, texts.value, texts.allowed});
    row->setIcon(0, verdictIcon(check.verdict));
    const QString reason = withoutTraceback(check.reason());
    if (check.verdict > Verdict::Success && !reason.isEmpty() && !toldAlready.contains(reason))
        (new QTreeWidgetItem(this, {reason}))->setFirstColumnSpanned(true);
}

void UnitChecks::showLatest(const QMap<int, CaseResult> &cases)
{
    constexpr int mostRows = 40;
    clear();
    for (auto result = cases.cend(); result != cases.cbegin() && topLevelItemCount() < mostRows;) {
        --result;
        const QList<CheckResult> checks = checksOf(*result);
        for (auto check = checks.crbegin(); check != checks.crend() && topLevelItemCount() < mostRows; ++check) {
            if (!check->probe || check->probe->count > 0 || check->verdict > Verdict::Success)
                addCheck(*result, *check);
        }
    }
}

void UnitChecks::showOutcome(const QList<CaseResult> &cases, const QString &toldAlready)
{
    constexpr int mostRows = 1000;
    clear();
    for (const Verdict verdict : {Verdict::Failed, Verdict::Error, Verdict::Inconclusive, Verdict::Success}) {
        if (verdict == Verdict::Success && topLevelItemCount() > 0)
            return;
        for (const CaseResult &result : cases) {
            for (const CheckResult &check : checksOf(result)) {
                if (check.verdict == verdict && topLevelItemCount() < mostRows)
                    addCheck(result, check, toldAlready);
            }
        }
    }
}

void UnitChecks::turnPage(int pages)
{
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pages * verticalScrollBar()->pageStep());
}

} // namespace pinwatch
