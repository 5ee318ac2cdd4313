#include "editor/window/suggestion_review.h"

#include "core/tr.h"
#include "editor/plots/plot_stack.h"
#include "editor/session/run_thread.h"
#include "editor/widgets/labels.h"
#include "suggest/check_figure.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace pinwatch {

SuggestionReview::SuggestionReview(GoodRunSource source, const QStringList &files, QStringList takenNames,
                                   QWidget *parent)
    : QDialog(parent), m_source(std::move(source)), m_takenNames(std::move(takenNames)),
      m_heading(headingLabel({}, 1.2)), m_progress(new QProgressBar), m_failure(new ProblemLabel),
      m_review(new QWidget), m_checks(new QListWidget), m_plot(new PlotStack), m_remarks(plainLabel())
{
    setWindowTitle(Tr::tr("Suggested Checks"));
    layOut();
    resize(parent->window()->size() * 0.85);
    m_polling.setInterval(50);
    connect(&m_polling, &QTimer::timeout, this, &SuggestionReview::followWork);
    connect(m_checks, &QListWidget::currentRowChanged, this, &SuggestionReview::showPlot);
    connect(m_checks, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem *item) { followTick(m_checks->row(item)); });
    start(files);
}

SuggestionReview::~SuggestionReview() = default;

void SuggestionReview::offerReadingOptions(const std::function<void(const QString &)> &ask)
{
    m_options->show();
    connect(m_options, &QPushButton::clicked, this, [this, ask] {
        const auto isNamed = [this](const QString &file) { return m_failure->text().contains(file); };
        const auto culprit = std::ranges::find_if(std::as_const(m_files), isNamed);
        ask(culprit == m_files.cend() ? m_files.first() : *culprit);
    });
}

void SuggestionReview::readAgain(GoodRunSource source)
{
    m_source = std::move(source);
    start(QStringList(m_files));
}

void SuggestionReview::layOut()
{
    m_checks->setObjectName("checks");
    m_checks->setAccessibleName(windowTitle());
    m_checks->setWordWrap(true);
    m_checks->setSpacing(2);
    m_checks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *sides = new QSplitter;
    sides->addWidget(m_checks);
    sides->addWidget(m_plot);
    sides->setSizes({4000, 6000});
    // A file with many columns of text has as many remarks.
    auto *remarks = new QScrollArea;
    m_remarks->setAlignment(Qt::AlignTop);
    remarks->setWidget(m_remarks);
    remarks->setWidgetResizable(true);
    remarks->setFrameShape(QFrame::NoFrame);
    remarks->setFixedHeight(5 * fontMetrics().lineSpacing());
    auto *review = new QVBoxLayout(m_review);
    review->setContentsMargins({});
    review->addWidget(sides, 1);
    review->addWidget(remarks);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_options = buttons->addButton(Tr::tr("Reading &Options…"), QDialogButtonBox::ResetRole);
    m_options->hide();
    m_leaveOut = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    m_useAndCheck = buttons->addButton(Tr::tr("Use and Check Other &Files…"), QDialogButtonBox::AcceptRole);
    m_use = buttons->addButton(Tr::tr("&Use These Checks"), QDialogButtonBox::AcceptRole);
    connect(m_leaveOut, &QPushButton::clicked, this, &SuggestionReview::leaveOutUnusualRuns);
    connect(buttons, &QDialogButtonBox::clicked, this,
            [this](const QAbstractButton *button) { m_wantsToCheckFiles = button == m_useAndCheck; });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    column->addWidget(m_progress);
    column->addWidget(m_failure);
    column->addWidget(m_review, 1);
    column->addStretch();
    column->addWidget(buttons);
}

void SuggestionReview::start(const QStringList &files)
{
    m_files = files;
    m_heading->setText(Tr::tr("Reading the good runs…"));
    m_progress->setRange(0, int(files.size()));
    m_progress->setValue(0);
    m_progress->show();
    m_failure->setProblem({});
    m_options->setEnabled(false);
    m_review->hide();
    m_leaveOut->hide();
    m_use->setEnabled(false);
    m_useAndCheck->setEnabled(false);
    m_found = std::make_shared<Found>();
    m_thread = std::make_unique<RunThread>(
        [found = m_found, source = m_source, files, taken = m_takenNames](RunControl &control, RunListener &listener) {
            try {
                found->runs = source(files, control, listener);
                found->suggestion = suggest::suggestChecks(found->runs, taken);
            } catch (const Interrupted &) {
                throw Error(Tr::tr("Reading was stopped."));
            }
            return RunResult();
        });
    m_thread->startOrFail();
    m_polling.start();
}

void SuggestionReview::followWork()
{
    const RunNews news = m_thread->takeNews();
    if (news.progress)
        m_progress->setValue(news.progress->caseIndex);
    if (!news.result && news.failure.isEmpty())
        return;
    m_polling.stop();
    m_progress->hide();
    m_options->setEnabled(true);
    if (news.result)
        return showChecks();
    m_heading->setText(Tr::tr("No checks can be suggested from these files."));
    m_failure->setProblem(news.failure);
    m_options->setDefault(true);
}

void SuggestionReview::showChecks()
{
    const auto &[runs, suggestion] = *m_found;
    const QString heading =
        suggestion.unusualRuns().isEmpty()
            ? Tr::tr("%1 checks from %2 good runs. A later run fails if it breaks any that is ticked.")
            : Tr::tr("%1 checks from %2 runs. Not all of these are alike, so faults may pass: see below.");
    m_heading->setText(fill(heading, suggestion.checks.size(), runs.names.size()));
    m_checks->clear();
    for (const suggest::SuggestedCheck &check : suggestion.checks) {
        auto *item = new QListWidgetItem(check.sentence);
        item->setCheckState(Qt::Checked);
        m_checks->addItem(item);
    }
    const QString folder = QFileInfo(runs.names.first()).path() + '/';
    const QStringList remarks =
        suggestion.remarks + QStringList{Tr::tr("The good runs must span the days and units that are to be tested.")};
    m_remarks->setText(remarks.join('\n').remove(folder));
    m_review->show();
    const QStringList &unusual = suggestion.unusualRuns();
    m_leaveOut->setText(unusual.size() == 1
                            ? fill(Tr::tr("&Leave Out %1"), menuText(shortened(QFileInfo(unusual[0]).fileName(), 30)))
                            : fill(Tr::tr("&Leave Out the %1 Unusual Runs"), unusual.size()));
    m_leaveOut->setVisible(!unusual.isEmpty());
    // A signal's range makes a more telling first plot than the duration does.
    const auto range = std::ranges::find(suggestion.checks, "in-interval", &suggest::SuggestedCheck::type);
    m_checks->setCurrentRow(range == suggestion.checks.end() ? 0 : int(range - suggestion.checks.begin()));
    m_checks->setFocus();
    followTick(0);
    m_useAndCheck->setDefault(true);
}

void SuggestionReview::showPlot(int row)
{
    if (row >= 0)
        m_plot->setPlots({Plot{.figure = suggest::figureOfCheck(m_found->suggestion.checks[row], m_found->runs)}});
}

/// A relation takes the other signal's mean from that signal's probe, so it cannot do without it.
void SuggestionReview::followTick(int row)
{
    const QList<suggest::SuggestedCheck> &checks = m_found->suggestion.checks;
    const Qt::CheckState state = m_checks->item(row)->checkState();
    for (int other = 0; other < checks.size(); ++other) {
        const bool isNeeded = state == Qt::Checked && checks[row].settings["to"].text() == checks[other].name;
        const bool isOrphaned = state != Qt::Checked && checks[other].settings["to"].text() == checks[row].name;
        if (isNeeded || isOrphaned)
            m_checks->item(other)->setCheckState(state);
    }
    for (QPushButton *button : {m_use, m_useAndCheck})
        button->setEnabled(!tickedChecks().isEmpty());
}

void SuggestionReview::leaveOutUnusualRuns()
{
    QStringList files = m_files;
    files.removeIf([this](const QString &file) { return m_found->suggestion.unusualRuns().contains(file); });
    start(files);
}

QString SuggestionReview::usualRun() const
{
    const QStringList &names = m_found->runs.names;
    const auto isUnusual = [this](const QString &name) { return m_found->suggestion.wouldFail.contains(name); };
    const auto usual = std::ranges::find_if_not(names, isUnusual);
    return usual == names.end() ? names.first() : *usual;
}

QList<suggest::SuggestedCheck> SuggestionReview::tickedChecks() const
{
    QList<suggest::SuggestedCheck> ticked;
    for (int row = 0; row < m_checks->count(); ++row) {
        if (m_checks->item(row)->checkState() == Qt::Checked)
            ticked.append(m_found->suggestion.checks[row]);
    }
    return ticked;
}

} // namespace pinwatch
