#include "editor/window/lesson_review.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/plots/case_plots.h"
#include "editor/plots/plot_stack.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "presentation/sentences.h"
#include "runner/recording_rules.h"
#include "runner/runner.h"
#include "suite/libraries.h"
#include "suite/queries.h"
#include "ui_lesson_review.h"

#include <QFileInfo>
#include <QPushButton>

namespace pinwatch {
namespace {

enum ReviewColumn { ProbeColumn, OldColumn, NewColumn, RemarkColumn };

constexpr qsizetype mostCurvesInPreview = 6;

QString learnedValueText(const Value &value)
{
    if (value.array().size() > 6)
        return Tr::tr("%n value(s)", nullptr, int(value.array().size()));
    return value.isFloat() ? shortNumber(value.floating(), 6) : shortened(printString(value), 40);
}

QString learnedParametersText(const Lesson &lesson, const Settings &settings)
{
    QStringList lines;
    for (const QString &name : lesson.parameters) {
        if (settings.contains(name))
            lines.append(fill("%1  %2", name, learnedValueText(settings[name])));
    }
    return lines.isEmpty() ? QStringLiteral("–") : lines.join('\n');
}

QString reviewSourceText(const Lesson &lesson)
{
    return fill(Tr::tr("Learned from %1 values in %n run(s).", nullptr, int(lesson.runCount)), lesson.valueCount);
}

QString whereLessonGoes(const Lesson &lesson, const Suite &suite)
{
    const Library *library = libraryOfDiagram(suite, SuitePath(lesson.path).nameOf(PartKind::Diagram));
    return library ? fill(Tr::tr("What the probes of %1 have learned is saved in %2, for every suite that uses it."),
                          library->name, QFileInfo(library->path).fileName())
                   : QString();
}

} // namespace

LessonReview::LessonReview(Document &document, const RunSession &session, QWidget *parent)
    : QDialog(parent), m_document(document), m_run(*session.result()), m_ranSuite(session.ranSuite()),
      m_form(std::make_unique<Ui::LessonReview>()), m_preview(new PlotStack)
{
    m_form->setupUi(this);
    setWindowTitle(Tr::tr("Review the Recording"));
    QStringList summary{summaryText(session.options().widen)};
    for (const Lesson &lesson : std::as_const(m_run.lessons))
        summary.append(whereLessonGoes(lesson, m_ranSuite));
    if (session.options().purpose == RunOptions::Purpose::Record)
        summary += remarksOnProbesLeftAlone(m_ranSuite, document.catalog(), session.options());
    summary.removeDuplicates();
    summary.removeOne(QString());
    m_form->summary->setText(summary.join('\n'));
    m_form->insist->setText(Tr::tr("Learn from this run all the same"));
    m_form->insist->setVisible(!m_run.isGoodRun());
    m_form->column->insertWidget(m_form->column->indexOf(m_form->buttons), m_preview, 1);
    m_form->column->setStretchFactor(m_form->lessons, m_run.lessons.size() > 3 ? 1 : 0);
    m_form->lessons->setSizeAdjustPolicy(m_run.lessons.size() > 3 ? QTreeWidget::AdjustIgnored
                                                                  : QTreeWidget::AdjustToContents);
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_accept = m_form->buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    m_form->buttons->button(QDialogButtonBox::Cancel)->setText(Tr::tr("Keep the Old Limits"));

    QTreeWidget *table = m_form->lessons;
    table->setAccessibleName(Tr::tr("What each probe has learned"));
    table->setHeaderLabels({Tr::tr("Probe"), Tr::tr("Old"), Tr::tr("New"), Tr::tr("Remarks")});
    for (const Lesson &lesson : std::as_const(m_run.lessons))
        addRow(lesson);
    for (const int column : {ProbeColumn, OldColumn, NewColumn}) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, std::clamp(table->columnWidth(column) + 16, 90, 220));
    }
    connect(table, &QTreeWidget::currentItemChanged, this, &LessonReview::showDetails);
    connect(table, &QTreeWidget::itemChanged, this, &LessonReview::updateButton);
    connect(m_form->insist, &QCheckBox::toggled, this, &LessonReview::updateButton);
    connect(&document, &Document::changed, this, &QDialog::reject);
    table->setCurrentItem(table->topLevelItem(0));
    table->setFocus();
    updateButton();
}

LessonReview::~LessonReview() = default;

QString LessonReview::summaryText(bool onlyWidens) const
{
    if (m_run.wasStopped)
        return Tr::tr("This run was stopped, so the probes have seen only a part of it. It teaches nothing unless "
                      "you insist.");
    if (!m_run.isGoodRun()) {
        const auto bad = std::ranges::find(m_run.cases, m_run.verdict, &CaseResult::verdict);
        const QString cause =
            bad == m_run.cases.end() ? QString() : fill("%1: %2", bad->name, findingsOf(*bad).value(0));
        return fill(Tr::tr("This run ended %1, so it was not a good one. It teaches nothing unless you insist.\n%2"),
                    verdictName(m_run.verdict), shortened(cause, 300));
    }
    const QString what = Tr::tr("The ticked probes take the new limits, and check them from now on.");
    return onlyWidens ? what + ' ' + Tr::tr("Limits were only widened.") : what;
}

std::optional<Settings> LessonReview::settingsNow(const Lesson &lesson) const
{
    if (const Probe *then = probeAt(m_ranSuite, lesson.path)) {
        const Probe *now = probeAt(m_document.suite(), lesson.path);
        return now && now->type == then->type && now->pin == then->pin ? std::optional(now->settings) : std::nullopt;
    }
    // A trace step is known only by its place, which another may have taken.
    Suite suite = m_document.suite();
    const Settings *now = probeSettingsAt(suite, m_document.catalog(), lesson.path);
    return now && (*now == lesson.before || *now == lesson.after) ? std::optional(*now) : std::nullopt;
}

QStringList LessonReview::cautionsFor(const Lesson &lesson) const
{
    if (!lesson.hasLearned())
        return {fill(Tr::tr("Has not learned: %1"), lesson.failure)};
    const std::optional<Settings> now = settingsNow(lesson);
    if (!now)
        return {Tr::tr("The probe was changed or removed since the run began.")};
    QStringList cautions;
    const auto wasEdited = [&](const QString &name) {
        return (*now)[name] != lesson.before[name] && (*now)[name] != lesson.after[name];
    };
    if (std::ranges::any_of(lesson.parameters, wasEdited))
        cautions.append(Tr::tr("Would overwrite edits made since the run began."));
    if (lesson.replacesTyped)
        cautions.append(Tr::tr("Would replace limits that were typed."));
    if (!lesson.farOff.isEmpty())
        cautions.append(fill(Tr::tr("Far from the other runs: %1"), lesson.farOff.join(", ")));
    return cautions;
}

void LessonReview::addRow(const Lesson &lesson)
{
    const QStringList cautions = cautionsFor(lesson);
    const QString remark = (cautions + lesson.remarks).value(0, reviewSourceText(lesson));
    auto *row = new QTreeWidgetItem(m_form->lessons,
                                    {lesson.name, learnedParametersText(lesson, lesson.before),
                                     lesson.hasLearned() ? learnedParametersText(lesson, lesson.after) : "–", remark});
    row->setToolTip(RemarkColumn, plainToolTip(remark));
    row->setCheckState(ProbeColumn, cautions.isEmpty() ? Qt::Checked : Qt::Unchecked);
    if (!lesson.hasLearned() || !settingsNow(lesson)) {
        row->setFlags(row->flags() & ~Qt::ItemIsUserCheckable);
        row->setData(ProbeColumn, Qt::CheckStateRole, {});
    }
    if (!cautions.isEmpty() || !lesson.wouldFail.isEmpty())
        row->setIcon(RemarkColumn, verdictIcon(Verdict::Inconclusive));
}

void LessonReview::showDetails()
{
    const Lesson lesson = m_run.lessons.value(m_form->lessons->currentIndex().row());
    QStringList lines = cautionsFor(lesson) + lesson.remarks;
    m_form->remarks->setVisible(!lines.isEmpty());
    if (lesson.hasLearned())
        lines.prepend(reviewSourceText(lesson));
    m_form->remarks->setText(shortened(lines.join('\n'), 900));

    Plot plot{.figure = {.title = lesson.name}};
    for (const CaseResult &result : std::as_const(m_run.cases)) {
        const std::optional<ProbeView> probe = probeViewAt(lesson.path, result);
        if (!probe || probe->samples.isEmpty())
            continue;
        if (plot.figure.curves.isEmpty() && lesson.hasLearned()) {
            plot.figure.band = bandWith(lesson.after, probe->result, result, m_document);
            plot.figure.shades = probe->ranges;
        }
        if (plot.figure.curves.size() < mostCurvesInPreview || lesson.farOff.contains(result.name))
            plot.figure.curves.append({result.name, probe->result.unit, probe->samples});
    }
    numberIfTimeless(plot);
    m_preview->setPlots({plot});
    m_preview->setVisible(!plot.figure.curves.isEmpty());
}

QList<Lesson> LessonReview::tickedLessons() const
{
    QList<Lesson> ticked;
    for (int row = 0; row < m_run.lessons.size() && (m_run.isGoodRun() || m_form->insist->isChecked()); ++row) {
        if (m_form->lessons->topLevelItem(row)->checkState(ProbeColumn) == Qt::Checked)
            ticked.append(m_run.lessons[row]);
    }
    return ticked;
}

void LessonReview::updateButton()
{
    const int count = int(tickedLessons().size());
    m_accept->setEnabled(count > 0);
    m_accept->setText(m_run.lessons.size() == 1 ? Tr::tr("Accept")
                                                : fill(Tr::tr("Accept %1 of %2"), count, m_run.lessons.size()));
}

void LessonReview::accept()
{
    const QList<Lesson> ticked = tickedLessons();
    m_document.disconnect(this);
    m_document.edit(Tr::tr("Accept Recording"), [&](Suite &suite) {
        for (const Lesson &lesson : ticked)
            applyLesson(suite, m_document.catalog(), lesson);
    });
    Q_EMIT learned(namesOf(ticked));
    QDialog::accept();
}

} // namespace pinwatch
