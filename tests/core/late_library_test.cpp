#include "core/late_library.h"
#include "support/test_registry.h"
#include "support/values.h"

using namespace pinwatch;

class LateLibraryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void whatIsMissingIsNamedAsAFaultOfTheMachine()
    {
        const auto load = [] { const LateLibrary library("libpinwatch_absent.so.1"); };
        QVERIFY_THROWS_EXCEPTION(MachineFault, load());
        QVERIFY(test::errorOf(load).contains("libpinwatch_absent.so.1"));

        LateLibrary mathematics("libm.so.6");
        QCOMPARE(mathematics.find<double(double)>("sqrt")(9), 3);
        const auto find = [&] { mathematics.find<void()>("absent"); };
        QVERIFY_THROWS_EXCEPTION(MachineFault, find());
        QVERIFY(test::errorOf(find).endsWith("libm.so.6 lacks the function absent"));
    }
};

PINWATCH_TEST(LateLibraryTest)
#include "late_library_test.moc"
