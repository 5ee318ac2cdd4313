#include "editor/viewer/check_menu.h"

#include "core/doubles.h"
#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/viewer/check_this.h"
#include "editor/viewer/readings_table.h"
#include "editor/widgets/labels.h"
#include "measures/excerpt.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// Nothing if it holds all the samples, and endless if it holds the last: a trigger cannot see past the data.
std::optional<Span> rangeToCheck(Span time, const Series &samples)
{
    const Extremes all = samples.extremes();
    if (time.to < all.end)
        return time;
    return time.from <= all.begin ? std::nullopt : std::optional(Span{time.from, Extremes::infinity});
}

/// Empty if something else has taken the case's place since the run.
SuitePath placeOfCase(const CaseResult &result, const Suite &ran, const Suite &now)
{
    const auto nameIn = [&](const Suite &suite) {
        const QList<PlanItem> plan = effectivePlan(suite);
        const auto *item = planPart<PlanItem>(plan, result.path);
        return item ? item->name : QString();
    };
    return nameIn(ran) == nameIn(now) ? SuitePath(result.path) : SuitePath();
}

void addRemark(QMenu &menu, const QString &text)
{
    menu.addAction(menuText(text))->setEnabled(false);
}

} // namespace

CheckMenu::CheckMenu(Document &document, RunSession &run, const ReadingsTable &table, QWidget *parent)
    : QMenu(Tr::tr("&Check This"), parent), m_document(document), m_run(run), m_table(table)
{
    setIcon(pinwatch::icon("probe"));
    connect(this, &QMenu::aboutToShow, this, &CheckMenu::refill);
    connect(&table, &ReadingsTable::readingsArrived, this, [this] {
        if (isVisible() && m_isWaiting)
            refill();
    });
}

void CheckMenu::refill()
{
    clear();
    for (QMenu *inner : findChildren<QMenu *>())
        inner->deleteLater();
    m_isWaiting = false;
    const std::optional<ShownCurve> current = m_table.currentCurve();
    if (!current)
        return addRemark(*this, Tr::tr("Plot a signal first"));
    const SignalSession &session = m_run.signalSession();
    QList<ShownCurve> curves = m_table.curvesNamed(current->name);
    curves.removeIf([&](const ShownCurve &curve) {
        const SignalSource &source = session.sources()[curve.source];
        return !source.isRun() && isSavedRunFile(session.file(source.file).path());
    });
    if (curves.isEmpty())
        return addRemark(*this, Tr::tr("This curve is of a saved run. Choose one of the latest run."));
    const auto reference = std::ranges::find_if(curves, [](const ShownCurve &each) { return each.style.isReference; });
    if (curves.size() == 1 || reference != curves.end())
        return addOffers(*this, curves.size() == 1 ? curves.first() : *reference);
    // The curve under the pointer is often the faulty one, and limits from it would pass it.
    addRemark(*this, fill(Tr::tr("Which run of %1 is a good one?"), shortened(current->name, 40)));
    for (const ShownCurve &curve : std::as_const(curves)) {
        const QString label = shortened(session.sources()[curve.source].label, 40);
        addOffers(*addMenu(menuText(fill(Tr::tr("Limits from %1"), label))), curve);
    }
}

void CheckMenu::addOffers(QMenu &menu, const ShownCurve &curve)
{
    const SignalSession &session = m_run.signalSession();
    const SignalSource &source = session.sources()[curve.source];
    if (const QString hindrance = hindranceToChecking(session, curve); !hindrance.isEmpty())
        return addRemark(menu, hindrance);
    const std::optional<Readings> readings = m_table.readings(curve);
    if (!readings || curve.signal.isGrowing) {
        m_isWaiting = true;
        return addRemark(menu, Tr::tr("Still reading…"));
    }

    const bool isRange = rangeToCheck(m_table.timeOf(curve), curve.signal.samples).has_value();
    addRemark(menu, fill(Tr::tr("%1, as in %2"), shortened(curve.name, 40), shortened(source.label, 40)));
    if (source.isRun() && m_run.cases().value(*session.shownCase()).verdict >= Verdict::Failed)
        addRemark(menu, Tr::tr("Take care: that run did not pass"));
    const QList<CheckOffer> offers = offersFor(curve.signal, *readings);
    for (const CheckOffer &offer : offers) {
        // Cursors that were left standing must not narrow a check unnoticed.
        const QString text = isRange ? fill(Tr::tr("%1, only from A to B"), offer.text) : offer.text;
        menu.addAction(menuText(text), this, [=, this] { check(curve, offer); });
    }
    if (offers.isEmpty()) {
        const bool hasStates = curve.signal.isDiscrete() && !readings->states.empty();
        addRemark(menu, !hasStates ? Tr::tr("There is no number here to take limits from")
                                   : Tr::tr("Set A and B around a stretch in which it stays the same"));
    } else if (const qint64 failing = readings->notFinite - (offers.last().excused.empty() ? 0 : readings->textCount);
               failing > 0) {
        addRemark(menu, Tr::tr("%n sample(s) here are no finite number, and will not pass", nullptr, int(failing)));
    }
    menu.addSeparator();
    addOpenOffers(menu, curve, isRange);
    if (!isRange)
        return;
    menu.addSeparator();
    menu.addAction(Tr::tr("Check the &Whole Signal Instead…"), this, [this] {
        m_run.signalSession().setCursors({});
        QMetaObject::invokeMethod(
            this, [this] { popup(pos()); }, Qt::QueuedConnection);
    });
}

/// Those that need more from the user.
void CheckMenu::addOpenOffers(QMenu &menu, const ShownCurve &curve, bool isRange)
{
    const auto add = [&](const char *iconName, const QString &text, const auto &act) {
        menu.addAction(pinwatch::icon(iconName), (isRange ? fill(Tr::tr("%1, only from A to B"), text) : text) + "…",
                       this, act);
    };
    add("trace-calculation", Tr::tr("A Formula Holds"),
        [=, this] { check(curve, {.kind = "calculation", .unwritten = "expression"}); });
    add("trace-rule", Tr::tr("A Rule: Whenever, Then"),
        [=, this] { check(curve, {.kind = "rule", .unwritten = "then"}); });
    if (curve.signal.isText())
        return;
    add("trace-measure", Tr::tr("Rise Time, Frequency or Another Measure"),
        [=, this] { Q_EMIT measuresWanted(curve, false); });
    if (curve.signal.isDiscrete())
        return;
    add("trace-spectrum", Tr::tr("The Spectrum"), [=, this] { Q_EMIT measuresWanted(curve, true); });
    add("trace-plot", Tr::tr("Limit Lines over Time"), [=, this] { drawLines(curve); });
}

void CheckMenu::drawLines(const ShownCurve &curve)
{
    const Curve whole{curve.name, curve.signal.unit, curve.signal.samples};
    const Span time = m_table.timeOf(curve);
    const measures::Excerpt excerpt = measures::excerptOf(whole, {time.from, time.to});
    if (excerpt.size() < 2)
        return showFailure(parentWidget(), Tr::tr("The check was not added."),
                           Tr::tr("Limit lines need two samples or more."));
    // An envelope counts from the first value that it sees.
    const double start = SeriesCursor(whole.samples)[excerpt.begin].time;
    const double length = roundedToDigits(SeriesCursor(whole.samples)[excerpt.end - 1].time - start, 9);
    auto *dialog = new LimitLinesDialog(
        {.background = {.figure = {.title = whole.name, .curves = {whole}}, .styles = {{.shift = -start}}},
         .span = {0, length},
         .unit = whole.unit},
        parentWidget());
    connect(dialog, &QDialog::accepted, this,
            [=, this] { check(curve, {.type = "envelope", .settings = dialog->settings()}); });
    dialog->open();
}

void CheckMenu::check(const ShownCurve &curve, const CheckOffer &offer)
{
    const SignalSession &session = m_run.signalSession();
    const auto source = std::ranges::find(session.sources(), curve.style.origin, &SignalSource::serial);
    if (source == session.sources().end())
        return;
    CheckSubject subject{.signal = curve.signal.name,
                         .time = rangeToCheck(m_table.timeOf(curve), curve.signal.samples)};
    if (source->isRun()) {
        subject.planCase = placeOfCase(m_run.cases().value(*session.shownCase()), m_run.ranSuite(), m_document.suite());
    } else {
        subject.file = session.file(source->file).path();
        subject.options = session.file(source->file).options();
        for (const SignalSource &other : session.sources()) {
            if (!other.isRun() && session.signalIn(other, subject.signal))
                subject.likeFiles.append(session.file(other.file).path());
        }
        // Each run reads all the signals of its case, so of a wide file only those on view are taken.
        constexpr qsizetype fewSignals = 24;
        for (const ViewedSignal &other : offer.unwritten.isEmpty() ? QList<ViewedSignal>() : source->signals) {
            if (source->signals.size() <= fewSignals || !m_table.curvesNamed(other.name).isEmpty())
                subject.neighbours.append(other.name);
        }
    }
    try {
        const QString name = addCheck(m_document, subject, offer);
        if (offer.unwritten.isEmpty())
            Q_EMIT added(name);
        else
            Q_EMIT formWanted();
        Q_EMIT m_run.signalSession().checkMadeFor(subject.likeFiles);
    } catch (const Error &error) {
        showFailure(parentWidget(), Tr::tr("The check was not added."), error.message());
    }
}

} // namespace pinwatch
