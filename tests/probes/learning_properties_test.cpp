#include "probes/probe_bench.h"
#include "support/test_registry.h"

#include <rapidcheck.h>

using namespace pinwatch;
using namespace pinwatch::test;

/// For every type that learns: what was recorded passes after saving and loading, and widening never tightens.
class LearningPropertiesTest : public QObject {
    Q_OBJECT

    using Runs = std::vector<Samples>;

    static int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

    static Value anyText()
    {
        static const QStringList pieces{"a", "b", "*", "[", "\\", "?", " ", "\n", "ä", "\U0001f600", "1", "#", "'"};
        QString text = "x";
        for (int length = pick(0, 4); length > 0; --length)
            text += pieces[pick(0, int(pieces.size()) - 1)];
        return text;
    }

    static Settings anyOptions(const ProbeDescription &type)
    {
        Settings settings{{"margin", Array{0, 0.1, 1.5}[pick(0, 2)]}, {"reset", pick(0, 1) == 0 ? "case" : "run"}};
        for (const Parameter &parameter : type.parameters) {
            if (parameter.type == Type::Boolean && !settings.contains("window"))
                settings.set(parameter.name, pick(0, 1) == 1);
            if (parameter.name == "window" && pick(0, 1) == 1)
                settings.set("window", 2);
        }
        return settings;
    }

    /// Runs that the type can learn from, by construction: a failure to learn then fails the property.
    static Runs anyRuns(const ProbeDescription &type, bool isText, int length)
    {
        const double scale = std::pow(10, pick(-9, 12)) / 3;
        const int offset = pick(-2000, 2000);
        const bool isWhole = pick(0, 3) == 0;
        const auto anyValue = [&]() -> Value {
            const int odd = 2 * (offset + pick(-500, 500)) + 1;
            return isText ? anyText() : isWhole ? Value(odd * (qint64(1) << 45) + 1) : Value(odd * scale);
        };
        const bool hasOneLength = QStringList{"count", "sequence", "envelope"}.contains(type.name);
        Runs runs(pick(1, 4));
        for (Samples &run : runs) {
            double time = pick(0, 1) * 1.7e9;
            for (int left = hasOneLength ? length : pick(3, 9); left > 0; --left)
                run.push_back({time += type.name == "envelope" ? 0.1 : pick(1, 50) * 0.01, anyValue()});
            for (Sample &sample : run)
                sample.value = type.name == "equal" ? runs[0][0].value : sample.value;
        }
        return type.name == "sequence" ? Runs(runs.size(), runs[0]) : runs;
    }

    static bool takesText(const ProbeDescription &type)
    {
        const Type kind = type.parameters.first().type;
        return kind == Type::Pattern ||
               ((kind == Type::Ordered || kind == Type::Any || kind == Type::List) && pick(0, 1) == 1);
    }

    static Settings savedAndLoaded(const QString &type, const Settings &settings)
    {
        const Step source{.name = "s", .block = "values.constant", .with = {{"value", 1}}};
        const Suite suite{
            .diagrams = {{.name = "d", .steps = {source}, .probes = {{"p", {"s", "out"}, type, settings}}}}};
        const LoadedSuite loaded = parseSuite(suiteText(suite, catalog()), "s", catalog());
        RC_ASSERT(loaded.diagnostics.value(0).message.toStdString() == std::string());
        return loaded.suite->diagrams[0].probes[0].settings;
    }

    static bool passes(const QString &type, const Settings &settings, const Runs &runs)
    {
        LoneProbe lone(type, settings);
        bool hasPassed = true;
        for (const Samples &run : runs)
            hasPassed = lone.runCase(run).verdict == Verdict::Success && hasPassed;
        lone.probe().endRun();
        return hasPassed && lone.probe().result().verdict == Verdict::Success;
    }

    static Settings recorded(const QString &type, const Settings &settings, const Runs &runs, bool widen = false)
    {
        const Lesson lesson = lessonOf(type, settings, runs, widen);
        RC_ASSERT(lesson.failure.toStdString() == std::string());
        return savedAndLoaded(type, lesson.after);
    }

    static void holdsForEveryLearner(void (*property)(const ProbeDescription &))
    {
        int learners = 0;
        for (const ProbeDescription *type : catalog().all<ProbeDescription>()) {
            // A relation needs a second probe, and is tested with the suggestions.
            if (!catalog().maker<ProbeMaker>(Family::Probe, type->name)->learner || type->name == "relation")
                continue;
            ++learners;
            const rc::detail::TestResult result =
                rc::detail::checkTestable([&] { property(*type); }, rc::detail::TestMetadata(),
                                          rc::detail::TestParams{.seed = 20, .maxSuccess = 200});
            std::ostringstream report;
            rc::detail::printResultMessage(result, report);
            QVERIFY2(result.is<rc::detail::SuccessResult>(),
                     qPrintable(type->name + ": " + report.str().substr(0, 1500).c_str()));
        }
        QCOMPARE(learners, 20);
    }

private Q_SLOTS:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20"); }

    void whatWasRecordedPasses()
    {
        holdsForEveryLearner([](const ProbeDescription &type) {
            const Runs runs = anyRuns(type, takesText(type), pick(3, 9));
            RC_ASSERT(passes(type.name, recorded(type.name, anyOptions(type), runs), runs));
        });
    }

    void wideningNeverTightens()
    {
        holdsForEveryLearner([](const ProbeDescription &type) {
            const bool isText = takesText(type);
            const int length = pick(3, 9);
            const Runs first = anyRuns(type, isText, length);
            const Runs second = anyRuns(type, isText, length);
            const Settings before = recorded(type.name, anyOptions(type), first);
            // An exact value or sequence has no looser form, and must then stay as it is.
            const bool canLoosen = type.name != "equal" && type.name != "sequence";
            const Settings after =
                canLoosen ? recorded(type.name, before, second, true) : lessonOf(type.name, before, second, true).after;
            RC_ASSERT(passes(type.name, after, first));
            RC_ASSERT(!canLoosen || passes(type.name, after, second));
            const Runs other = anyRuns(type, isText, length);
            RC_ASSERT(!passes(type.name, before, other) || passes(type.name, after, other));
        });
    }
};

PINWATCH_TEST(LearningPropertiesTest)
#include "learning_properties_test.moc"
