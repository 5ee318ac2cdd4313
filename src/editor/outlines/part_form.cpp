#include "editor/outlines/part_form.h"

#include "editor/document/document.h"
#include "suite/queries.h"

#include <QComboBox>
#include <QWheelEvent>

namespace pinwatch {
namespace {

/// Scrolling the form must not change a choice that passes under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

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

QComboBox *PartForm::addChoice(const QString &id, const QString &title,
                               const std::function<void(const QString &)> &choose)
{
    auto *box = new SteadyComboBox;
    box->setObjectName(id);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setFocusPolicy(Qt::StrongFocus);
    addRow(title, box);
    connect(box, &QComboBox::activated, this, [=] { choose(box->currentData().toString()); });
    return box;
}

PropertyPage *makeHintForm(Document &document, const QString &title, const QString &hint)
{
    return new HintForm(document, title, hint);
}

} // namespace pinwatch
