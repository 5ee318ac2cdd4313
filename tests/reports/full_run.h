#pragma once

#include "results/results.h"

namespace pinwatch::test {

/// A run in which every member of format 1 differs from its default. format-1.pwrun holds it, so it must not change.
inline RunResult fullRun()
{
    Series samples{{0, 1.5}, {0.25, 7}, {0.5, NAN}, {0.75, true}, {1, "text"}, {1.25, Array{1, Value()}}};
    const Band band{{0, 1}, {-HUGE_VAL, 0}, {2, 3}, "min", "max", true};
    const Violation violation{2, 0.25, 7, "too high"};
    const ProbeResult probe{"level",
                            "in-interval",
                            ProbeMode::Recording,
                            {{"max", 2}},
                            "V",
                            Verdict::Failed,
                            "out of range",
                            6,
                            3,
                            {violation},
                            {2, 1.5, 7, 4.25, 2.75},
                            "last",
                            Array{1, 2.0},
                            samples,
                            true,
                            band};
    const ExpectationResult expectation{"verdict", "FAILED", "FAILED", true, std::pair(0.5, 1.0)};
    const Outcome outcome{Verdict::Error, "a text", "a message"};
    const Shade shade{0.25, 0.75, Verdict::Inconclusive};
    const Curve curve{"speed", "km/h", samples};
    TraceResult trace{"assertion", "expected", "why", {"plan", "0"}, outcome, violation,       {"speed"},    0.125,
                      4,           {shade},    {0.5}, probe,         1,       Verdict::Failed, {expectation}};
    trace.asserts = true; // Format 1 tells it by the kind
    trace.steps = QList{trace};
    CaseResult result{1,
                      "it's \"b\"; DROP TABLE cases \U0001f50c",
                      {"group"},
                      {"plan", "0"},
                      "described",
                      {"tag"},
                      {{"serial", "0012"}},
                      Verdict::Error,
                      QString("nul ") + QChar(0) + " here",
                      outcome,
                      true,
                      2.5,
                      {probe},
                      {{"main", "read", outcome, 1.5, "inner.step", Verdict::Failed, {expectation}}},
                      {trace},
                      {curve},
                      {{"figure", {curve}, band, {{0.25, 7, "mark"}}, {shade}, "volts"}},
                      1,
                      {{0.5, "read", "logged", true}}};
    result.attempts = QList{result};
    const Lesson lesson{
        "level", {"diagrams", "main"}, "a failure", {{"max", 2}}, {{"max", 8.5}}, {"max"}, true, 6, 3, true, {"a"},
        {"b"},   {"a remark"}};
    const RunInfo info{"sample.pinwatch.yaml",
                       "pinwatch: 1\n# \xc3\xa4\n",
                       "the hash",
                       "0.1.0",
                       QDateTime::fromString("2026-01-02T03:04:05.678Z", Qt::ISODate),
                       {"a", result.name},
                       {1},
                       {{"limit", Dictionary{{"low", -1}}}},
                       {{"port", "COM3"}},
                       {},
                       2,
                       2};
    return {info, Verdict::Error, true, 3.5, {result}, {lesson}};
}

} // namespace pinwatch::test
