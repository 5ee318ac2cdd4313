// What a step list shows of the suite, as plain data. All of it comes from descriptions, so any block has a row.

#pragma once

#include "suite/chain.h"

#include <QColor>

namespace pinwatch {

class Document;

struct StepRow {
    enum class Kind {
        Step,
        Probe,   ///< A further probe of the step above
        Adder,   ///< The last row of a section
        Heading, ///< Of the clean-up
    };

    Kind kind = Kind::Step;
    QString diagram; ///< Empty in a clean-up that has no diagram yet
    bool isCleanup = false;
    QString step; ///< Of an adder: the last one of its section
    QString doing;
    QString help;
    QString order; ///< Empty if it simply follows the row above
    QString problem;
    bool isSkipped = false;

    /// Where its limits are or would go; without a name if the step has no output.
    Pin pin;
    QString probe;
    QString limits;
    bool isMeasuring = false; ///< It gives a value that no other step takes
    bool isCheckOff = false;  ///< Its probe is inactive
    bool canStepFail = false; ///< Its step can be FAILED by itself, as when a prompt stays away
    QString onFailure;
    bool stopsOnFailure = false; ///< Whichever of its step and its probe fails

    QColor color;
    int lane = 0;
    QList<int> rowsBefore; ///< Those of the steps that it waits for

    bool isOfStep() const { return kind == Kind::Step || kind == Kind::Probe; }
};

/// The diagram's steps and then those of its teardown.
QList<StepRow> stepRowsOf(const Document &document, const QString &diagram);

/// The setting that says most about a step, such as its command, if one line of text can hold it.
std::optional<Parameter> mainParameterOf(const Step &step, const Document &document);

} // namespace pinwatch
