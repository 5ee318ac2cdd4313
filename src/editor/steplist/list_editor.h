#pragma once

#include "editor/steplist/step_rows.h"

namespace pinwatch {

/// The edits that a step list makes, each one undo step. One that is refused throws, and changes nothing.
class ListEditor {
public:
    /// Below the step `after`, or at the top, of the diagram or of its clean-up.
    struct Place {
        bool isCleanup = false;
        QString after;
    };

    /// Of one diagram, in the order of the list.
    struct Steps {
        QString diagram;
        QStringList names;
    };

    ListEditor(Document &document, QString diagram) : m_document(document), m_diagram(std::move(diagram)) {}

    const QString &diagram() const { return m_diagram; }
    void setDiagram(const QString &name) { m_diagram = name; }

    /// The name of `step` is a wish.
    void add(Step step, const Place &place);
    /// Adds a complete step at the end, and answers the name that it got. The selection stays.
    QString append(Step step);
    void move(const Steps &steps, const Place &place);
    void remove(const Steps &steps);
    void copy(const Steps &steps) const;
    void paste(const Place &place);
    void duplicate(const Steps &steps, const Place &place);
    /// Puts one step that runs them in their place.
    void makeSubDiagram(const Steps &steps);
    void toggleSkip(const Steps &steps);
    void waitForStep(const StepRow &row, const QString &earlier);

    void setMainSetting(const StepRow &row, const Parameter &parameter, const QString &text);
    /// `row` has the pin and the probe.
    void setLimits(const StepRow &row, const QString &text);
    void toggleStopOnFailure(const StepRow &row);
    /// A probe that is named after its step goes on being so.
    void rename(const StepRow &row, const QString &name);

private:
    /// `change` answers the steps to select.
    void editChain(const QString &text, const Place &place,
                   const std::function<QStringList(Suite &, const ChainPlace &)> &change);
    Suite fragmentFor(const Steps &steps) const;

    Document &m_document;
    QString m_diagram;
};

} // namespace pinwatch
