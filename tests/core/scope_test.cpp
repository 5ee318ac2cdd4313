#include "core/scope.h"
#include "support/test_registry.h"
#include "support/values.h"

using namespace pinwatch;

class ScopeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void resolvesAtAnyDepthButNotInLiterals()
    {
        Scope scope;
        scope.define("x", 5);
        const Value setting = Array{variableReference("x"), asLiteral(variableReference("x"))};
        QCOMPARE(printString(scope.resolve(setting)), "[5, {var: \"x\"}]");
    }

    void pathsStartWhereTheirVariableWasGiven()
    {
        Scope scope("/suite");
        scope.override("given", "a.csv", "/data");
        scope.declare({{"given", "ignored.csv"}, {"own", "b.csv"}, {"alias", variableReference("given")}});
        QCOMPARE(scope.resolvePath(variableReference("given")), "/data/a.csv");
        QCOMPARE(scope.resolvePath(variableReference("alias")), "/data/a.csv");
        QCOMPARE(scope.resolvePath(variableReference("own")), "/suite/b.csv");
    }

    void checksTypesAndFillsDefaults()
    {
        const Parameters parameters{{.name = "n", .type = Type::Number, .fallback = 3, .minimum = 1}};
        QCOMPARE(Scope().resolve(parameters, {})["n"], Value(3));
        QCOMPARE(test::errorOf([&] { Scope().resolve(parameters, {{"n", 0}}); }), "\"n\" must be at least 1, not 0");
        QCOMPARE(test::errorOf([&] { Scope().resolve(parameters, {{"n", NAN}}); }), "\"n\" must be a number, not NaN");
    }
};

PINWATCH_TEST(ScopeTest)
#include "scope_test.moc"
