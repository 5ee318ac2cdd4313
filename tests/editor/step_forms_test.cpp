#include "window_fixture.h"

using namespace pinwatch;
using namespace pinwatch::test;

class StepFormsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void severalStepsAreEditedTogether()
    {
        WindowFixture editor("steps: {one: {block: values.constant, with: {value: 1}}, "
                             "a: {block: signal.moving-average, with: {window: 3}, from: {in: one.out}}, "
                             "b: {block: signal.moving-average, with: {window: 4}, from: {in: one.out}}}");
        editor.document().select({stepPath("main", "a"), stepPath("main", "b")});
        editor.type("window", "7");
        QCOMPARE(editor.step("a").with["window"], Value(7));
        QCOMPARE(editor.step("b").with["window"], Value(7));
        QVERIFY(editor.undoesInOneStep());
    }

    void aFileThatOnlyEachGivesIsLookedInto()
    {
        WindowFixture editor("steps: {read: {block: recording.read, with: {file: {var: log}, signals: [U]}}}",
                             "plan: [{case: c, diagram: main, each: {files: logs/*.csv, as: log}}]\n");
        editor.folder.write("logs/a.csv", "time,U\n0,1\n");
        editor.document().select({stepPath("main", "read")});
        QVERIFY(editor.field("file"));
        QCOMPARE(editor.problemsInForm(), "");
    }
};

PINWATCH_TEST(StepFormsTest)

#include "step_forms_test.moc"
