#include "editor/outlines/part_form.h"

#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

class HintForm : public PropertyPage {
public:
    HintForm(Document &document, const QString &title, const QString &hint) : PropertyPage(document, {})
    {
        setHeading(title, hint);
    }

protected:
    bool fillIn() override { return true; }
};

} // namespace

void PartForm::followRun(const RunSession &run)
{
    m_run = &run;
    connect(&run, &RunSession::finished, this, &PropertyPage::refresh);
}

Plan PartForm::plan() const
{
    return effectivePlan(document().suite());
}

bool PartForm::isOwn(const SuitePath &problemPath) const
{
    return problemPath.isWithin(path()) && path().isWithin(innermostPart(plan(), problemPath));
}

SettingsForm *PartForm::addPlanForm(const std::function<void(Plan &, const SettingEdit &)> &change)
{
    return addForm([change](Suite &suite, const SettingEdit &edit) {
        changePlan(suite, [&](Plan &edited) { change(edited, edit); });
    });
}

PropertyPage *makeHintForm(Document &document, const QString &title, const QString &hint)
{
    return new HintForm(document, title, hint);
}

} // namespace pinwatch
