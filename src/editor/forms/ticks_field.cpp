#include "editor/forms/field_kinds.h"

#include "editor/forms/setting_summary.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QCheckBox>

namespace pinwatch {
namespace {

class TicksField : public Field {
public:
    TicksField(Document &document, const Parameter &parameter) : Field(document, parameter), m_boxes(new QWidget)
    {
        makeColumn(*m_boxes, 0);
        setInput(m_boxes);
        for (const QString &choice : parameter.choices)
            addBox(choice);
        m_boxes->setFocusProxy(m_boxes->findChild<QCheckBox *>());
    }

protected:
    void showValue(const std::optional<Value> &value) override
    {
        m_ticked = !value || value->isNil() ? Array() : value->isArray() ? value->array() : Array{*value};
        // What the file says stays on show, even if it is not among the choices.
        for (const Value &each : m_ticked) {
            if (std::ranges::count(m_choices, each) == 0)
                addBox(each);
        }
        const QList<QCheckBox *> boxes = m_boxes->findChildren<QCheckBox *>();
        for (qsizetype index = 0; index < boxes.size(); ++index)
            boxes[index]->setChecked(std::ranges::count(m_ticked, m_choices[index]) > 0);
    }

private:
    void addBox(const Value &choice)
    {
        auto *box = new QCheckBox(menuText(settingSummary(choice)));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_boxes->layout()->addWidget(box);
        m_choices.push_back(choice);
        connect(box, &QCheckBox::clicked, this, [this, choice] { toggle(choice); });
    }

    void toggle(const Value &choice)
    {
        if (std::erase(m_ticked, choice) == 0)
            m_ticked.push_back(choice);
        if (m_ticked.empty())
            reportFinal({});
        else
            reportFinal(m_ticked.size() == 1 && parameter().type == Type::Any ? m_ticked.front() : Value(m_ticked));
    }

    QWidget *m_boxes;
    Array m_choices;
    Array m_ticked;
};

} // namespace

Field *makeTicksField(Document &document, const Parameter &parameter)
{
    return new TicksField(document, parameter);
}

} // namespace pinwatch
