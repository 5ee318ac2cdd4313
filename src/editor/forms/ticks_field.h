#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

/// Any number of a parameter's choices, such as the verdicts that an assertion accepts.
class TicksField : public Field {
public:
    TicksField(Document &document, const Parameter &parameter);

protected:
    void showValue(const std::optional<Value> &value) override;

private:
    void addBox(const Value &choice);
    void toggle(const Value &choice);

    QWidget *m_boxes;
    Array m_choices;
    Array m_ticked;
};

} // namespace pinwatch
