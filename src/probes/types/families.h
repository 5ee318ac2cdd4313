// The built-in probe types, a file per family, and what several of them share.

#pragma once

#include "core/parameter_builders.h"
#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/value_order.h"
#include "core/value_text.h"
#include "probes/check.h"
#include "probes/measurement.h"
#include "probes/signal_origin.h"

namespace pinwatch::probes {

void addLimitTypes(Catalog &catalog);
void addRoughlyEqualType(Catalog &catalog);
void addEqualityTypes(Catalog &catalog);
void addPatternTypes(Catalog &catalog);
void addOrderTypes(Catalog &catalog);
void addTrendTypes(Catalog &catalog);
void addEnvelopeType(Catalog &catalog);
void addExpressionTypes(Catalog &catalog);
void addCountTypes(Catalog &catalog);
void addGapTypes(Catalog &catalog);
void addWholeRunTypes(Catalog &catalog);
void addCollectorTypes(Catalog &catalog);

/// A description with the submenu that goes with its kind. `summary` is the badge's text, in which {name} stands for
/// that parameter.
ProbeDescription describe(ProbeKind kind, Description description, const QString &summary);

/// A required parameter that a recording can fill in.
Parameter learnable(Parameter parameter);
Parameter learnedKey(const QString &name, Type type, const QString &title, const QString &help,
                     const QString &unit = {});

/// The conflict of a type with `min` and `max`.
QString intervalConflict(const Settings &settings);

/// A band between two parameters, either of which may be empty for an open side.
std::optional<Band> bandBetween(const Settings &settings, const QString &lower, const QString &upper);

[[noreturn]] void refuseAsNoNumber(const Value &value);

inline double numberIn(const Value &value)
{
    if (!value.isNumber())
        refuseAsNoNumber(value);
    return value.toDouble();
}

/// For what is missing at the end of a case. If that was cut short it might still have come, and the case is undecided.
template <class Sentence> void violateUnlessCutShort(Findings &findings, const Sentence &sentence)
{
    if (findings.isCutShort)
        findings.undecided = sentence();
    else
        findings.violate(sentence);
}

/// `number` without the noise of binary arithmetic in its last digits, for a file that people read.
double tidy(double number);

/// A calculated figure with as many digits as a sentence needs.
QString readable(double number);

/// " (in an earlier case)" if that is so.
QString earlierCaseNote(bool isFromEarlierCase);

/// The least and the greatest of some numbers or texts, and limits around them.
class Span {
public:
    void add(const Value &value);
    bool isEmpty() const { return m_least.isNil(); }

    /// Moved outward by the margin, and with `strict` at least past the values. These throw if there was no value.
    Value lower(const Room &room, bool strict = false) const { return limit(m_least, -1, room, strict); }
    Value upper(const Room &room, bool strict = false) const { return limit(m_greatest, +1, room, strict); }

private:
    Value limit(const Value &extreme, int outward, const Room &room, bool strict) const;

    Value m_least;
    Value m_greatest;
};

/// The looser of two limits. They throw if one is a number and the other text.
Value lesserOf(const Value &left, const Value &right);
Value greaterOf(const Value &left, const Value &right);
/// The looser `min` and the looser `max`.
Settings widenedInterval(const Settings &old, const Settings &learned);

} // namespace pinwatch::probes
