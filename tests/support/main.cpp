// Runs every registered test class, or the one named first: test_core ValueTest [Qt Test arguments]

#include "support/test_registry.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char **argv)
{
    const TestApplication application(argc, argv);
    QStringList arguments = TestApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto &create : pinwatch::test::registeredTests()) {
        const auto test = create();
        if (only.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == only) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}
