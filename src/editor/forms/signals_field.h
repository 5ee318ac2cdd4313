#pragma once

#include "editor/forms/field.h"
#include "editor/forms/recording_peek.h"

class QCheckBox;
class QLineEdit;
class QListWidget;

namespace pinwatch {

class ProblemLabel;

/// The signals of the recording that the form's `file` names, to tick. Others can be added by name.
class SignalsField : public Field {
public:
    SignalsField(Document &document, const Parameter &parameter);

    bool isWide() const override { return true; }

protected:
    void showContext(const FormContent &content) override;
    void showValue(const std::optional<Value> &value) override;

private:
    void refill();
    void applyFilter();
    void showAllBox();
    /// Ticks or unticks all that the search has left.
    void tickShown(bool isTicked);
    void toggle(const QString &name);

    RecordingPeek m_peek;
    Array m_ticked;
    QLineEdit *m_filter;
    QCheckBox *m_all;
    QListWidget *m_list;
    ProblemLabel *m_problem;
};

} // namespace pinwatch
