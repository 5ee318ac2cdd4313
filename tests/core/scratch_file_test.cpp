#include "core/machine_fault.h"
#include "core/scratch_file.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QScopeGuard>

using namespace pinwatch;

class ScratchFileTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void givesBackWhatWasAppended()
    {
        ScratchFile file("no room");
        QCOMPARE(file.append("abc"), 0);
        QCOMPARE(file.readAt(1, 1), "b");
        QCOMPARE(file.append("de"), 3);
        QCOMPARE(file.readAt(2, 3), "cde");
        QVERIFY_THROWS_EXCEPTION(MachineFault, file.readAt(4, 2));
    }

    void aFolderThatDoesNotExistIsNamed()
    {
        const test::ScratchFolder folder;
        const QString absent = folder.path("absent");
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", QFile::encodeName(absent));
        ScratchFile file("no room");
        QCOMPARE(test::errorOf([&] { file.append("abc"); }), "no room in " + absent + ": No such file or directory");
    }
};

PINWATCH_TEST(ScratchFileTest)
#include "scratch_file_test.moc"
