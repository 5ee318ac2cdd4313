#include "suite/footprint.h"
#include "suite/fragment.h"
#include "suite/plan_edits.h"
#include "suite/queries.h"
#include "suite/renaming.h"
#include "suite/trace_step_kind.h"
#include "suite/validation.h"
#include "suite/walk.h"
#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;

class EditsTest : public QObject {
    Q_OBJECT

    const Catalog &m_catalog = test::catalog();
    const Suite m_suite = test::suiteOf(R"(
variables: {gain: 2}
diagrams:
  main:
    steps:
      list: {block: values.list, with: {values: [1, 2]}}
      add: {block: math.add, with: {b: {var: gain}}, from: {a: list.out}}
    probes:
      sum: {pin: add.out, type: less, limit: 9}
plan:
  - group: all
    items:
      - case: one
        diagram: main
        signals: {speed: {file: a.csv}}
        analysis:
          - kind: switch
            expression: gain
            cases: [{value: 2, steps: [{kind: calculation, expression: speed > gain}]}]
            default: [{kind: export, signals: [speed], file: out.csv}]
)");

    static SuitePath at(const QString &keys) { return keys.split('/'); }
    static SuitePath inCase(const QString &keys) { return at("plan/0/items/0/" + keys); }

    Suite renamed(const SuitePath &path, const QString &name) const
    {
        Suite suite = m_suite;
        applyRename(suite, m_catalog, {path, nameAt(suite, m_catalog, path).value_or("?"), name});
        return suite;
    }

private Q_SLOTS:
    void aPathKnowsWhatItLeadsTo()
    {
        const SuitePath setting = at("diagrams/steps/steps/probes/with/file");
        QCOMPARE(setting.kind(), PartKind::Step);
        QVERIFY(!setting.is(PartKind::Step) && !setting.isAmong(PartKind::Probe));
        QCOMPARE(setting.upTo(PartKind::Step), stepPath("steps", "probes"));

        const SuitePath branch = inCase("analysis/2/default");
        QVERIFY(branch.isListOf(PartKind::TraceStep));
        QCOMPARE(branch.upTo(PartKind::PlanItem).owner(), at("plan/0"));
        QCOMPARE(branch.indexIn(inCase("analysis")), 2);
        QCOMPARE(branch.indexIn(branch), -1);
        QVERIFY(!at("plan/10").isWithin(at("plan/1")));
    }

    void theWalkReachesEveryBranch()
    {
        SuitePaths paths;
        const auto note = [&](const SuitePath &path) { paths.append(path); };
        walk(
            m_suite, [&](const Probe &, const SuitePath &path) { note(path); },
            [&](const TraceStep &, const SuitePath &path) { note(path); });
        QCOMPARE(paths, SuitePaths({probePath("main", "sum"), inCase("analysis/0"),
                                    inCase("analysis/0/cases/0/steps/0"), inCase("analysis/0/default/0")}));
    }

    void aRenameLeavesNoReferenceBehind()
    {
        for (const SuitePath &path :
             {at("variables/gain"), diagramPath("main"), stepPath("main", "add"), probePath("main", "sum"),
              at("plan/0/items/0"), inCase("signals/speed"), inCase("analysis/0")}) {
            const Suite suite = renamed(path, "fresh");
            const Rename rename{path, {}, "fresh"};
            QCOMPARE(nameAt(suite, m_catalog, rename.follow(path)).value_or(""), "fresh");
            QVERIFY2(!hasErrors(validateSuite(suite, m_catalog)), qPrintable(path.keys().join('/')));
        }
    }

    void aRenameLeadsPathsThereAndBack()
    {
        const Rename rename{diagramPath("main"), "main", "pump"};
        QCOMPARE(rename.follow(stepPath("main", "add")), stepPath("pump", "add"));
        QCOMPARE(rename.undone().follow(stepPath("pump", "add")), stepPath("main", "add"));
        QCOMPARE(rename.follow(stepPath("other", "main")), stepPath("other", "main"));
    }

    void aTakenNameIsRefused()
    {
        const auto problem = [&](const SuitePath &path, const QString &name) {
            return renameProblem(m_suite, m_catalog, {path, path.name(), name});
        };
        QCOMPARE(problem(stepPath("main", "add"), "list"), "The name \"list\" is taken.");
        QCOMPARE(problem(inCase("signals/speed"), "sum"), "The name \"sum\" is taken.");
        QCOMPARE(problem(at("plan/0"), ""), "A case or group needs a name.");
        QCOMPARE(problem(stepPath("main", "add"), "sum"), "");
        QVERIFY(renamed(stepPath("main", "absent"), "fresh") == m_suite);
    }

    void extractedAndPastedStepsStayWired()
    {
        Suite suite = m_suite;
        const Suite copied = fragmentOf(suite, m_catalog, suite.diagrams[0], {.nodes = {"list", "add"}});
        const DiagramParts pasted = insertFragment(suite, m_catalog, "main", copied, {});
        QCOMPARE(named(suite.diagrams[0].steps, pasted.nodes[1])->from["a"].first().step, pasted.nodes[0]);
        QVERIFY(pasted.nodes[0] != "list");

        const QString caller = extractSubDiagram(suite, "main", {.nodes = {"list"}});
        QCOMPARE(named(suite.diagrams[0].steps, "add")->from["a"].first().step, caller);
        QVERIFY(!hasErrors(validateSuite(suite, m_catalog)));
    }

    void aBranchIsAssertedByWayOfAnEpisode()
    {
        Plan plan = m_suite.plan;
        wrapInAssertion(plan, m_catalog, {inCase("analysis/0")});
        QCOMPARE(planPart<TraceStep>(plan, inCase("analysis/0/steps/0"))->kind, "episode");
        for (int level = 0; level < 2; ++level)
            unwrapPart(plan, m_catalog, inCase("analysis/0"));
        QVERIFY(plan == m_suite.plan);
    }

    void aNewKindNeedsOnlyItsDescription()
    {
        TraceStepKind kind{{{.name = "gauge", .parameters = {{.name = "log", .type = Type::Path}}}}};
        kind.fixedProbeType = "in-interval";
        kind.effect = Effect::WritesFile;
        Catalog catalog;
        catalog.add(kind, 0);
        const TraceStep step{"gauge", {{"signal", "speed"}, {"log", "a.txt"}}};
        const Suite suite{.plan = {{.name = "one", .analysis = {step}}}};
        QCOMPARE(allProbes(suite, catalog).value(0).type, "in-interval");
        QVERIFY(footprintOf(step, catalog).actsOutside());
        QCOMPARE(footprintOf(step, catalog).files["log"].text(), "a.txt");
    }
};

PINWATCH_TEST(EditsTest)
#include "edits_test.moc"
