#pragma once

#include "editor/forms/property_page.h"
#include "suite/plan_parts.h"

namespace pinwatch {

class RunSession;

/// The Properties page of something in the plan, of a variable or of a device.
class PartForm : public PropertyPage {
public:
    using PropertyPage::PropertyPage;

    /// Lets the form draw on the latest run.
    void followRun(const RunSession &run);

protected:
    /// Null if it follows none.
    const RunSession *run() const { return m_run; }
    /// The plan in force, with implied cases.
    Plan plan() const;
    /// Not the problems of the parts within it.
    bool isOwn(const SuitePath &problemPath) const override;
    SettingsForm *addPlanForm(const std::function<void(Plan &, const SettingEdit &)> &change);

private:
    const RunSession *m_run = nullptr;
};

/// A page that only explains something.
PropertyPage *makeHintForm(Document &document, const QString &title, const QString &hint);

/// Each answers null for a path that is not its business.
PropertyPage *makeAnalysisForm(Document &document, const SuitePath &path);
PropertyPage *makePlanItemForm(Document &document, const SuitePath &path);
PropertyPage *makeVariableForm(Document &document, const SuitePath &path);
PropertyPage *makeDeviceForm(Document &document, const RunSession &session, const SuitePath &path);

} // namespace pinwatch
