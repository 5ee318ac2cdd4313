// What the rest of Pinwatch needs of the expression language: compile once, run often, and find mistakes early.
// Code is Smalltalk, or a formula if it begins with =; see formula.h.

#pragma once

#include "core/diagnostic.h"
#include "core/interrupt.h"
#include "core/value.h"
#include "smalltalk/strips.h"

#include <QHash>

#include <memory>
#include <span>

namespace pinwatch::smalltalk {

/// What code may name besides its own temporaries.
struct Names {
    /// One slot each, in this order. They hide constants of the same name.
    QStringList slots;
    /// The slots that code may assign to, such as a script's `state`.
    QStringList assignable;
    /// Fixed when compiling: the suite's variables.
    Settings constants;
    /// Words that may stand before a slot's name, as in `start speed`. The pair is read like a variable.
    QStringList prefixes;
    /// For formulas: the unit of each slot by its name, empty if it has none. A slot that is left out fits any unit and
    /// is not converted, which will do for finding mistakes, but not for judging.
    QHash<QString, QString> units;
};

/// A mistake, or a warning, with its place in the code in UTF-16 units.
struct Problem {
    Severity severity = Severity::Error;
    qsizetype offset = 0;
    qsizetype length = 0;
    QString message;

    /// The message led by its place: "column 3: ..." or "line 2, column 3: ...".
    QString placedIn(const QString &code) const;
};

/// The errors and precedence warnings of `code`, which is not run.
QList<Problem> diagnose(const QString &code, const Names &names);

/// Compiled code. Copies are cheap and may run on different threads; one object runs on one thread at a time.
class Program {
public:
    /// A pair such as `start speed` that the code reads.
    struct Prefixed {
        QString prefix;
        int slot = 0;
    };

    /// Throws an Error with the first mistake and its place.
    Program(const QString &code, const Names &names);
    Program(const Program &other);
    Program &operator=(const Program &other);
    ~Program();

    /// Whether the code names this slot by itself, without a prefix.
    bool reads(int slot) const;
    /// Each has a further slot, after those of Names::slots and in this order.
    const QList<Prefixed> &prefixed() const;
    /// That of a formula's answers; empty if they have none.
    const QString &unit() const;

    /// Runs the code and keeps no reference to any slot's value. Throws an Error with the message of whatever was
    /// raised. The answer is plain: characters and symbols have become text, and other collections arrays.
    Value run(std::span<Value> slots, const Checkpoint &checkpoint);
    /// What the runs since the last call have tested for equality with a number though it can never be one: a Boolean,
    /// or a text that the code does not expect, which is in one of the slots or is a quantity such as "10 V". Otherwise
    /// nil.
    Value takeStray(std::span<const Value> slots);
    /// How many points at the start of the frame are sure to make run() answer `truth`, and do nothing else.
    std::size_t countAnswering(bool truth, const StripFrame &frame) const;
    /// Like run(), but gives the answer's Smalltalk printString.
    QString runAndPrint(std::span<Value> slots, const Checkpoint &checkpoint);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Compiles and runs `code` on its own, and gives the answer's Smalltalk printString. Throws like Program.
QString evaluateAndPrint(const QString &code, const Checkpoint &checkpoint = {});

} // namespace pinwatch::smalltalk
