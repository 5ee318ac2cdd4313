#include "editor/panels/requirements_table.h"
#include "plan_fixture.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>

namespace pinwatch::test {

class RequirementsEditorTest : public QObject {
    Q_OBJECT

    static QString summaryIn(PlanFixture &editor)
    {
        return PlanFixture::shown<RequirementsTable>(*editor.window)->findChild<QLabel *>()->text();
    }

private Q_SLOTS:
    void fromTheListToTheVerdicts()
    {
        PlanFixture editor("plan: [{case: c, diagram: main, signals: {speed: {file: drive.csv}},\n"
                           "        analysis: [{kind: probe, signal: speed, type: less, limit: 120}]}]",
                           "Requirements");
        editor.folder.write("r.csv", "id,text\n0012,Never too fast\n1.10,Starts in winter\n");
        QTest::keyClicks(PlanFixture::shown<QLineEdit>(*editor.window, "file"), "r.csv");
        VERIFY_CONTAINS(summaryIn(editor), "0 of 2");

        editor.document().select({(listPath(PartKind::PlanItem) / 0).list(PartKind::TraceStep) / 0});
        auto *field = editor.field<QLineEdit>("requirement");
        field->setFocus();
        QTest::keyClicks(field, "fast");
        VERIFY_CONTAINS(editor.problemsInForm(), "no requirement \"fast\"");
        QCOMPARE(field->completer()->completionCount(), 1);
        QTest::keyClick(field->completer()->popup(), Qt::Key_Down);
        QTest::keyClick(field->completer()->popup(), Qt::Key_Return);
        QCOMPARE(editor.firstItem().analysis.first().settings["requirement"].texts(), QStringList{"0012"});
        VERIFY_CONTAINS(summaryIn(editor), "1 of 2");

        editor.open("Plan");
        QCOMPARE(editor.run(), Verdict::Failed);
        editor.document().reveal(SuitePath() / "requirements");
        VERIFY_CONTAINS(summaryIn(editor), "1 FAILED, 1 not covered");
        editor.folder.write("r.csv", "id,text\n1.10,Starts in winter\n");
        QTRY_VERIFY(hasErrors(editor.document().diagnostics()));
    }
};

PINWATCH_TEST(RequirementsEditorTest)

} // namespace pinwatch::test

#include "requirements_editor_test.moc"
