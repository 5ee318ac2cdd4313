#include "editor/history/runs_page.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/history/history_table.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "history/wording.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace pinwatch {
namespace {

constexpr qsizetype mostRunsListed = 1000;

TreeCell recordedVerdictCell(Verdict verdict)
{
    return {.text = verdictName(verdict), .icon = verdictIcon(verdict)};
}

QString factsOfRun(const history::RunRecord &run)
{
    QStringList lines{fill(Tr::tr("%1 on %2, started %3"), run.suite, run.station, history::startText(run.started))};
    if (!run.isTry())
        lines.append(run.isSimulatedTry() ? Tr::tr("SIMULATED") : fill(Tr::tr("Not judged: %1"), run.whyNoTry));
    QStringList variables;
    for (const auto &[name, value] : run.variableValues()) {
        if (name != "serial" && !value.isNil())
            variables.append(name + " = " + shortened(displayString(value).simplified(), 40));
    }
    if (!variables.isEmpty())
        lines.append(shortened(variables.join(", "), 400));
    return lines.join('\n');
}

} // namespace

RunsPage::RunsPage()
    : m_serial(new QLineEdit), m_extent(quietLabel()),
      m_runTable(new HistoryTable(
          "runs", Tr::tr("Runs"),
          {Tr::tr("Started"), Tr::tr("Serial"), Tr::tr("Verdict"), Tr::tr("Why not judged"), Tr::tr("Station")})),
      m_title(headingLabel({})), m_facts(plainLabel()), m_open(new QPushButton(Tr::tr("Open Saved Run"))),
      m_checkTable(
          new HistoryTable("checks", Tr::tr("Checks"),
                           {Tr::tr("Check"), Tr::tr("Case"), Tr::tr("Verdict"), Tr::tr("Measured"), Tr::tr("Allowed")}))
{
    m_serial->setObjectName("serial");
    m_serial->setPlaceholderText(Tr::tr("Type or scan a serial number"));
    m_serial->setAccessibleName(Tr::tr("Serial number"));
    m_serial->setClearButtonEnabled(true);
    m_serial->setAcceptDrops(false);
    m_title->setObjectName("runTitle");
    m_facts->setObjectName("runFacts");
    m_runTable->setWideColumn(3);
    m_runTable->setOptionalColumns({4});
    layOut();
    showRecord({});
    connect(m_serial, &QLineEdit::textEdited, this, [this] {
        m_chosenId = 0;
        outdate();
    });
    // A scanner ends with Enter, and its next number then replaces this one.
    connect(m_serial, &QLineEdit::returnPressed, m_serial, &QLineEdit::selectAll);
    connect(m_runTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) { askForRun(index.row()); });
    connect(m_open, &QPushButton::clicked, this, [this] { Q_EMIT savedRunWanted(m_shown); });
    connect(&m_recordJob, &BackgroundJob::failed, this, &HistoryPage::failed);
}

void RunsPage::layOut()
{
    QToolBar *bar = makePanelToolBar();
    m_serial->setMaximumWidth(45 * fontMetrics().averageCharWidth());
    m_extent->setWordWrap(false);
    m_extent->setContentsMargins(8, 0, 8, 0);
    bar->addWidget(m_serial);
    bar->addWidget(m_extent);
    auto *left = new QWidget;
    stackInPanel(*left, {bar, m_runTable});

    auto *head = new QWidget;
    auto *grid = new QGridLayout(head);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_open, 0, 1);
    grid->addWidget(m_facts, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *right = new QWidget;
    stackInPanel(*right, {head, m_checkTable});

    auto *sides = new QHBoxLayout(this);
    sides->setContentsMargins({});
    sides->setSpacing(4);
    for (QWidget *side : {left, right}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        sides->addWidget(side, 1);
    }
    setFocusProxy(m_serial);
}

void RunsPage::choose(qint64 id, const QString &serial)
{
    m_serial->setText(serial);
    m_chosenId = id;
    // The run that was on view must not be taken for this one meanwhile.
    m_runTable->setRows({});
    outdate();
}

void RunsPage::forgetChoice()
{
    choose(0, {});
}

void RunsPage::refresh()
{
    const QString serial = m_serial->text().trimmed();
    // No filter may hide a unit's failed try.
    const history::Filter chosen = serial.isEmpty() ? filter() : history::Filter{.where = {{"serial", {serial}}}};
    const auto question = [chosen, id = m_chosenId](history::Store &store) {
        QList<history::RunRecord> runs = history::runsIn({store, chosen}, mostRunsListed);
        // A point of a trend can be of an earlier run than these.
        if (runs.size() == mostRunsListed && id != 0 && std::ranges::count(runs, id, &history::RunRecord::id) == 0)
            runs.prepend(history::recordWithId(store, id).run);
        std::ranges::reverse(runs);
        return runs;
    };
    ask(question, [this, serial](const QList<history::RunRecord> &runs) {
        m_runTable->setHint(serial.isEmpty() ? Tr::tr("No run matches.")
                                             : fill(Tr::tr("No run has the serial number \"%1\"."), serial));
        m_extent->setText(runs.size() >= mostRunsListed ? fill(Tr::tr("The latest %1 runs"), mostRunsListed)
                          : serial.isEmpty()            ? QString()
                                                        : Tr::tr("All its runs, whatever the filters"));
        showRuns(runs);
    });
}

void RunsPage::showRuns(const QList<history::RunRecord> &runs)
{
    std::vector<HistoryRow> rows;
    int chosenRow = 0;
    for (const history::RunRecord &run : runs) {
        chosenRow = run.id == m_chosenId ? int(rows.size()) : chosenRow;
        rows.push_back({{{history::startText(run.started)},
                         {run.serial},
                         recordedVerdictCell(run.verdict),
                         {.text = run.whyNoTry, .isDimmed = true},
                         {run.station}}});
    }
    m_runs = runs;
    m_runTable->setRows(std::move(rows));
    m_runTable->setCurrentIndex(m_runTable->model()->index(chosenRow, 0));
}

void RunsPage::askForRun(int row)
{
    m_recordJob.cancel();
    showRecord({m_runs.value(row)});
    if (row < 0)
        return;
    m_chosenId = m_shown.id;
    ask(
        m_recordJob, [id = m_chosenId](history::Store &store) { return history::recordWithId(store, id); },
        [this](const history::Record &record) { showRecord(record); });
}

void RunsPage::showRecord(const history::Record &record)
{
    m_shown = record.run;
    const bool hasRun = m_shown.id != 0;
    const QString name = m_shown.serial.isEmpty() ? fill(Tr::tr("Run %1"), m_shown.id) : m_shown.serial;
    m_title->setText(hasRun ? fill("%1: %2", name, verdictName(m_shown.verdict)) : QString());
    m_facts->setText(hasRun ? factsOfRun(m_shown) : QString());
    m_open->setVisible(!m_shown.savedRun.isEmpty());
    m_open->setToolTip(plainToolTip(m_shown.savedRun));

    QList<history::CheckRecord> checks = record.checks;
    std::ranges::stable_partition(checks, [](const auto &check) { return check.verdict > Verdict::Success; });
    std::vector<HistoryRow> rows;
    for (const history::CheckRecord &check : std::as_const(checks)) {
        const MeasuredTexts texts = history::textsOf(check);
        rows.push_back(
            {{{check.check}, {check.caseName}, recordedVerdictCell(check.verdict), {texts.value}, {texts.allowed}}});
    }
    m_checkTable->setRows(std::move(rows));
}

} // namespace pinwatch
