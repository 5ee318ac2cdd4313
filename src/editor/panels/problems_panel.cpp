#include "editor/panels/problems_panel.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/forms/limits_table.h"
#include "editor/panels/result_model.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/result_view.h"
#include "suite/plan_parts.h"
#include "suite/validation.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// "pump › read › file": the names in a path, without the file's structure.
QString problemPlace(const SuitePath &path, const Suite &suite)
{
    QStringList names;
    const SuitePath item = innermostItem(suite.plan, path);
    for (SuitePath outer = item; !outer.isEmpty(); outer = outer.owner())
        names.prepend(planPart<PlanItem>(suite.plan, outer)->name);
    QStringList rest = path.keysBelow(item);
    if (const SuitePath diagram = path.upTo(PartKind::Diagram); !diagram.isEmpty()) {
        const SuitePath part = path.upTo(path.kind());
        names = part == diagram ? QStringList{diagram.name()} : QStringList{diagram.name(), part.name()};
        rest = part == diagram ? QStringList() : path.keysBelow(part);
        if (rest.startsWith("with") || rest.startsWith("from"))
            rest.removeFirst();
    }
    for (const QString &key : std::as_const(rest)) {
        bool isIndex = false;
        const int index = key.toInt(&isIndex);
        if (key != "steps")
            names.append(isIndex ? QString::number(index + 1) : key);
    }
    return names.join(" › ");
}

ResultRow problemRow(const Diagnostic &problem, const Suite &suite)
{
    TreeCell message{problem.message, verdictIcon(Verdict::None)};
    if (problem.severity != Severity::Notice) {
        const bool isError = problem.severity == Severity::Error;
        message.icon = verdictIcon(isError ? Verdict::Failed : Verdict::Inconclusive);
        message.tip = fill(isError ? Tr::tr("Error: %1") : Tr::tr("Warning: %1"), problem.message);
    }
    // A narrow panel has no column for the place.
    const QString file = QFileInfo(problem.file).fileName();
    const QString place = problem.line > 0 ? fill("%1:%2", file, problem.line) : problemPlace(problem.path, suite);
    message.tip = ((message.tip.isEmpty() ? problem.message : message.tip) + '\n' + place).trimmed();
    return {.columns = {message, {place}}, .path = problem.path};
}

} // namespace

ProblemsPanel::ProblemsPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_model(new ResultModel({Tr::tr("Problem"), Tr::tr("Place")}, this)),
      m_view(new ResultView(Tr::tr("Problems")))
{
    m_view->setModel(m_model);
    m_view->setOptionalColumns({1});
    m_view->setHint(Tr::tr("No problems. Mistakes in the suite are listed here as you edit."));
    stackInPanel(*this, {m_view});

    const auto reveal = [this](const QModelIndex &index) {
        if (const SuitePath path = ResultModel::rowAt(index).path; path.isWithin(SuitePath() / "limits"))
            showLimitsTable(*window(), m_document);
        else if (!path.isEmpty())
            m_document.reveal(path);
    };
    connect(m_view, &QTreeView::clicked, this, reveal);
    connect(m_view, &QTreeView::activated, this, reveal);
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &ProblemsPanel::refresh);
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&document, &Document::requirementListChanged, &m_pause, qOverload<>(&QTimer::start));
    m_pause.start();
}

void ProblemsPanel::present()
{
    refresh();
    raisePanel(*this);
}

void ProblemsPanel::refresh()
{
    Diagnostics problems = m_document.diagnostics();
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    std::vector<ResultRow> rows;
    for (const Diagnostic &problem : cappedForListing(problems))
        rows.push_back(problemRow(problem, m_document.suite()));
    m_model->setRows(std::move(rows));
    showCountInTitle(*this, Tr::tr("Problems"), problems.size());
}

} // namespace pinwatch
