#include "editor/viewer/check_menu.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/viewer/check_this.h"
#include "editor/viewer/readings_table.h"
#include "editor/widgets/labels.h"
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
    // Limits from a part of the file could be anything.
    if (!curve.signal.isWhole && !curve.signal.isGrowing)
        return addRemark(menu, fill(Tr::tr("%1 was not read to the end"), source.label));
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
        addRemark(menu, readings->states.empty() ? Tr::tr("There is no number here to take limits from")
                                                 : Tr::tr("Set A and B around a stretch in which it stays the same"));
    } else if (readings->notFinite > 0) {
        addRemark(menu, Tr::tr("%n sample(s) here are no finite number, and will not pass", nullptr,
                               int(readings->notFinite)));
    }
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
    }
    try {
        Q_EMIT added(addCheck(m_document, subject, offer));
        Q_EMIT m_run.signalSession().checkMadeFor(subject.likeFiles);
    } catch (const Error &error) {
        showFailure(parentWidget(), Tr::tr("The check was not added."), error.message());
    }
}

} // namespace pinwatch
