#include "editor/forms/variant_heading.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/session/variants.h"
#include "editor/widgets/labels.h"

namespace pinwatch {
namespace {

QString variantHeadingText(const Document &document, const RunSession &session)
{
    const QString ahead = variantAhead(document.suite());
    const QString ran = variantOfRun(session);
    const QString begun = session.isActive() || !ran.isEmpty() ? variantAhead(session.ranSuite()) : ahead;
    if (ran.isEmpty())
        return begun.isEmpty() ? QString() : fill(Tr::tr("Limits of %1"), begun);
    if (ahead == begun || ahead.isEmpty())
        return fill(Tr::tr("Judged by the limits of %1"), ran);
    return fill(Tr::tr("Judged by the limits of %1. The next run uses %2"), ran, ahead);
}

} // namespace

QLabel *makeVariantHeading(const Document &document, const RunSession &session, QWidget *parent)
{
    QLabel *heading = headingLabel({}, 1.15, parent);
    heading->setObjectName("variantHeading");
    heading->setMargin(5);
    const auto follow = [heading, &document, &session] { showOrHide(*heading, variantHeadingText(document, session)); };
    QObject::connect(&document, &Document::changed, heading, follow);
    QObject::connect(&session, &RunSession::updated, heading, follow);
    QObject::connect(&session, &RunSession::stateChanged, heading, follow);
    follow();
    return heading;
}

} // namespace pinwatch
