// Links: pinwatch_editor
// The table of results with 10,000 cases of 50 checks, beside a bare QTableView of the same numbers.

#include "bench/measure.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/window/result_panels.h"
#include "runner/standard_catalog.h"

#include <QApplication>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

#include <random>

using namespace pinwatch;

namespace {

constexpr int caseCount = 10'000;
constexpr int checkCount = 50;
constexpr QSize tableSize(990, 640);

/// About one value in a thousand is outside its limits.
RunResult generatedRun()
{
    std::mt19937 generator(1);
    std::normal_distribution voltage(5.0, 0.076);
    RunResult run{.verdict = Verdict::Failed};
    for (int index = 0; index < caseCount; ++index) {
        CaseResult result{.index = index, .name = QString("board [%1.csv]").arg(index), .verdict = Verdict::Success};
        for (int check = 0; check < checkCount; ++check) {
            JudgedProbe &probe = result.probes.emplace_back();
            probe.name = QString("rail_%1").arg(check);
            probe.measurement = {.value = voltage(generator), .low = 4.75, .high = 5.25, .unit = "V"};
            probe.verdict = probe.measurement->isViolated() ? Verdict::Failed : Verdict::Success;
            result.verdict = std::max(result.verdict, probe.verdict);
        }
        run.cases.append(result);
    }
    return run;
}

class BareModel : public QAbstractTableModel {
public:
    explicit BareModel(const RunResult &run)
    {
        for (const CaseResult &result : run.cases) {
            for (const JudgedProbe &probe : result.probes)
                m_values.push_back(*probe.measurement->value);
        }
    }

    int rowCount(const QModelIndex &) const override { return caseCount; }
    int columnCount(const QModelIndex &) const override { return checkCount; }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole ? m_values[index.row() * checkCount + index.column()] : QVariant();
    }

private:
    std::vector<double> m_values;
};

/// A hundred pages, spread over the whole table.
double secondsToScroll(QTableView &table)
{
    return bench::quickest([&] {
        for (int page = 0; page < 100; ++page) {
            table.verticalScrollBar()->setValue(table.verticalScrollBar()->maximum() * page / 99);
            QApplication::processEvents();
        }
    });
}

double secondsToSort(QTableView &table, int firstColumn)
{
    return bench::quickest([&] {
        for (int check = 0; check < 10; ++check) {
            table.sortByColumn(firstColumn + check, check % 2 ? Qt::AscendingOrder : Qt::DescendingOrder);
            QApplication::processEvents();
        }
    });
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const RunResult run = generatedRun();

    BareModel numbers(run);
    QSortFilterProxyModel sorted;
    sorted.setSourceModel(&numbers);
    QTableView bare;
    bare.setModel(&sorted);
    bare.resize(tableSize);
    bare.show();
    const double bareScrolling = secondsToScroll(bare);
    const double bareSorting = secondsToSort(bare, 0);
    bare.hide();

    const Catalog catalog = standardCatalog();
    Document document(catalog);
    RunSession session(document);
    const ResultPanels panels(document, session);
    panels.table->resize(tableSize + QSize(0, 30));
    panels.table->show();
    const double opening = bench::quickest([&] { session.present(run); }, 1);
    QTableView &table = *panels.table->findChild<QTableView *>();
    if (table.model()->rowCount() != caseCount || table.model()->columnCount() != checkCount + 2)
        qFatal("The table does not show the whole run");

    bench::printRatio("10,000 cases by 50 checks, 100 pages: scrolling / bare QTableView", secondsToScroll(table),
                      bareScrolling, 2);
    bench::printRatio("10,000 cases by 50 checks, 10 columns: sorting / bare QTableView", secondsToSort(table, 2),
                      bareSorting, 2);
    std::printf("Showing the run took %.3g s. The table has all 50 checks in view, the bare one about 10.\n", opening);
}
