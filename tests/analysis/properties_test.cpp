// Random trees of triggers around a calculation or a response, on three signals of different, uneven rates, against
// the brute-force evaluator.

#include "analysis/analysis.h"
#include "analysis/brute_force.h"
#include "support/running.h"
#include "support/test_registry.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace pinwatch::test {
namespace {

using namespace brute;

/// From `least` to `most`, evenly. It shrinks towards `least`.
int pick(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

double secondsOf(int ticks)
{
    return ticks / 10.0;
}

Trace randomTrace()
{
    constexpr std::array longestStep{2, 5, 11};
    Trace trace;
    for (std::size_t signal = 0; signal < trace.size(); ++signal) {
        Place place{pick(-8, 0), 0};
        for (int count = pick(1, 80 / longestStep[signal]); count > 0; --count) {
            trace[signal].push_back({place, pick(0, 3)});
            const int step = pick(0, longestStep[signal]);
            place = {place.first + step, step == 0 ? place.second + 1 : 0};
        }
    }
    return trace;
}

/// Each signal's clock rounds in its own way.
QList<Curve> curvesOf(const Trace &trace)
{
    QList<Curve> curves{{"a"}, {"b"}, {"c"}};
    for (std::size_t signal = 0; signal < trace.size(); ++signal) {
        for (const auto &[place, value] : trace[signal]) {
            const std::array times{secondsOf(place.first), place.first * 0.1, place.first * 0.3 / 3};
            curves[signal].samples.append(times[signal], value);
        }
    }
    return curves;
}

Condition randomCondition()
{
    const int x = pick(0, 2);
    const int y = pick(0, 2);
    const int k = pick(0, 3);
    const auto code = [&](const QString &pattern) {
        return QString(pattern).replace('X', QChar('a' + x)).replace('Y', QChar('a' + y)).replace('K', QChar('0' + k));
    };
    const auto meanIsBelow = [=](const View &view) {
        const std::vector<int> all = view.all(x);
        return std::reduce(all.begin(), all.end()) < view.now(y) * std::ssize(all);
    };
    const std::vector<Condition> conditions{
        {code("X >= K"), {x}, [=](const View &view) { return view.now(x) >= k; }},
        {code("X = K"), {x}, [=](const View &view) { return view.now(x) == k; }},
        {code("X + Y > K"), {x, y}, [=](const View &view) { return view.now(x) + view.now(y) > k; }},
        {code("X >= previous Y"), {x, y}, [=](const View &view) { return view.now(x) >= view.previous(y); }},
        {code("X <= start Y"), {x, y}, [=](const View &view) { return view.now(x) <= view.all(y).front(); }},
        {code("X > lowest Y"), {x, y}, [=](const View &view) { return view.now(x) > std::ranges::min(view.all(y)); }},
        {code("X < highest Y"), {x, y}, [=](const View &view) { return view.now(x) < std::ranges::max(view.all(y)); }},
        {code("mean X < Y"), {x, y}, meanIsBelow}};
    return conditions[pick(0, int(conditions.size()) - 1)];
}

/// A step, and how the brute-force evaluator judges it. That notes the ranges and latencies of each level in ticks.
struct Model {
    using Notes = std::vector<std::vector<int>>;

    TraceStep step;
    std::function<Verdict(const Trace &, const Span &, Notes::iterator)> judge;
};

Model randomCalculation()
{
    const Condition condition = randomCondition();
    const bool isOnce = pick(0, 1) == 1;
    const int ticks = pick(-1, 6);
    Settings settings{{"expression", condition.code}, {"holds", isOnce ? "once" : "always"}};
    if (ticks >= 0)
        settings.set(isOnce ? "for" : "tolerate", secondsOf(ticks));
    return {{"calculation", settings}, [=](const Trace &trace, const Span &span, auto) {
                return calculate(truths(condition, trace, span), isOnce, ticks, span);
            }};
}

Model randomResponse()
{
    const Condition when = randomCondition();
    const Condition then = randomCondition();
    const int min = pick(0, 3) / 2;
    const int max = min + pick(0, 12);
    const Settings settings{
        {"when", when.code}, {"then", then.code}, {"within", Array{secondsOf(min), secondsOf(max)}}};
    return {{"response", settings}, [=](const Trace &trace, const Span &span, auto notes) {
                return respond(when, then, trace, span, min, max, *notes);
            }};
}

using RangeFinder = std::function<std::vector<Span>(const Trace &, const std::vector<Truth> &, const Span &)>;

RangeFinder randomForm(const Condition &condition, Settings &settings)
{
    const int form = pick(0, 2);
    settings.set(std::array{"while", "from", "at"}[form], condition.code);
    if (form == 0)
        return [](auto &, auto &points, auto &span) { return stretches(points, true, span); };
    if (form == 1) {
        const Condition until = randomCondition();
        settings.set("until", until.code);
        return
            [=](auto &trace, auto &points, auto &span) { return fromUntil(points, truths(until, trace, span), span); };
    }
    const int start = pick(-6, 3);
    const int end = start + pick(0, 12);
    settings.set("window", Array{secondsOf(start), secondsOf(end)});
    return [=](auto &, auto &points, auto &span) { return windows(points, start, end, span); };
}

Model randomTrigger(const Model &child)
{
    const Condition condition = randomCondition();
    const QString cut = std::array{"inconclusive", "accept", "drop"}[pick(0, 2)];
    const int shortest = std::max(0, pick(-6, 3));
    const int longest = shortest + pick(0, 40);
    Settings settings{{"cut", cut},
                      {"duration", Dictionary{{"min", secondsOf(shortest)}, {"max", secondsOf(longest)}}}};
    const RangeFinder find = randomForm(condition, settings);
    const auto judge = [=](const Trace &trace, const Span &outer, Model::Notes::iterator notes) {
        Verdict all = Verdict::None;
        for (Span span : find(trace, truths(condition, trace, outer), outer)) {
            if (span.isCut && cut == "drop")
                continue;
            span.isCut = span.isCut && cut != "accept";
            Verdict verdict = span.isCut || span.from == span.to ? Verdict::Inconclusive : Verdict::Success;
            if (span.from < span.to) {
                verdict = std::max(verdict, child.judge(trace, span, notes + 1));
                if (length(span) > longest || (length(span) < shortest && !span.isCut))
                    verdict = std::max(verdict, Verdict::Failed);
            }
            notes->insert(notes->end(), {span.from.first, span.to.first, int(verdict)});
            all = std::max(all, verdict);
        }
        return all == Verdict::None ? Verdict::Inconclusive : all;
    };
    return {{"trigger", settings, {child.step}}, judge};
}

std::vector<int> notesOf(const TraceResult &result)
{
    const auto ticksOf = [](double seconds) { return int(std::lround(seconds * 10)); };
    std::vector<int> notes;
    for (const Shade &range : result.ranges)
        notes.insert(notes.end(), {ticksOf(range.from), ticksOf(range.to), int(range.verdict)});
    for (const double latency : result.latencies)
        notes.push_back(ticksOf(latency));
    return notes;
}

/// Answers the verdict on which both agree.
Verdict compareWithBruteForce(Model model, int triggers)
{
    for (int level = 0; level < triggers; ++level)
        model = randomTrigger(model);
    const Trace trace = randomTrace();
    Span whole{.from = {INT_MAX, 0}, .to = {INT_MIN, INT_MAX}, .isAllData = true};
    for (const auto &signal : trace) {
        whole.from.first = std::min(whole.from.first, signal.front().place.first);
        whole.to.first = std::max(whole.to.first, signal.back().place.first);
    }
    Model::Notes expected(triggers + 1);
    const Verdict verdict = model.judge(trace, whole, expected.begin());

    const PlanItem item{.analysis = {model.step}};
    const AnalysisResult result = analyse({item, {}, catalog(), Scope(), curvesOf(trace)});
    RC_LOG() << suiteText({.plan = {item}}, catalog()).toStdString();
    TraceResult step = result.steps.first();
    for (const std::vector<int> &notes : expected) {
        // Beyond the details that are kept, only the verdict can be compared.
        if (step.rangeCount <= TraceResult::detailsKept && step.latencies.size() < TraceResult::detailsKept)
            RC_ASSERT(notesOf(step) == notes);
        step = step.steps.value(0);
    }
    RC_ASSERT(int(result.outcome.verdict) == int(verdict));
    return verdict;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<bool>("isResponse");
        QTest::addColumn<int>("triggers");
        for (int triggers = 0; triggers <= 2; ++triggers) {
            QTest::addRow("a calculation in %d triggers", triggers) << false << triggers;
            QTest::addRow("a response in %d triggers", triggers) << true << triggers;
        }
    }

    void agreesWithBruteForce()
    {
        QFETCH(bool, isResponse);
        QFETCH(int, triggers);
        rc::detail::TestParams parameters;
        parameters.seed = 20 + triggers;
        parameters.maxSuccess = 1000;
        rc::detail::TestListenerAdapter silent;
        std::set<Verdict> seen;
        const auto property = [&] {
            seen.insert(compareWithBruteForce(isResponse ? randomResponse() : randomCalculation(), triggers));
        };
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent,
                                      std::unordered_map<std::string, rc::detail::Reproduce>());
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), report.str().c_str());
        QVERIFY(seen.contains(Verdict::Failed) && seen.contains(Verdict::Inconclusive));
        QVERIFY(triggers == 2 || seen.contains(Verdict::Success));
    }
};

PINWATCH_TEST(PropertiesTest)

} // namespace pinwatch::test

#include "properties_test.moc"
