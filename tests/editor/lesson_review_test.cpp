#include "editor/plots/plot_stack.h"
#include "editor/window/lesson_review.h"
#include "run_fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

QTreeWidgetItem *lessonRow(const RunFixture &editor, int row = 0)
{
    return editor.dialog<LessonReview>()->findChild<QTreeWidget *>()->topLevelItem(row);
}

QPushButton *acceptButton(const RunFixture &editor)
{
    return editor.dialog<LessonReview>()->findChild<QPushButton *>("accept");
}

bool runChosenFiles(RunFixture &editor, const char *command, const QStringList &names)
{
    editor.action(command)->trigger();
    auto *chooser = editor.dialog<QFileDialog>();
    chooser->findChild<QLineEdit *>("fileNameEdit")->setText('"' + names.join("\" \"") + '"');
    static_cast<QDialog *>(chooser)->accept();
    return editor.waitForEnd();
}

} // namespace

class LessonReviewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aProbeOfAnAnalysisIsPlottedToo()
    {
        RunFixture editor("plan: [{case: c, signals: {level: {file: good.csv}}, "
                          "analysis: [{kind: probe, signal: level, type: in-interval}]}]\n");
        QVERIFY(editor.run("record"));
        const Figure figure = editor.dialog<LessonReview>()->findChild<PlotStack *>()->plots().first().figure;
        QCOMPARE(figure.curves.value(0).samples.size(), 1000);
        QCOMPARE(figure.band->upper.front(), 11.2);
    }

    void acceptingIsOneUndoStep()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval") + "      again: {pin: read.level, type: count}\n");
        const Suite before = editor.document.suite();
        QVERIFY(editor.run("record"));
        QCOMPARE(lessonRow(editor)->text(2), "min  8.8\nmax  11.2");
        QCOMPARE(editor.document.suite(), before);

        acceptButton(editor)->click();
        QCOMPARE(editor.probeSettings("level")["max"].toDouble(), 11.2);
        QCOMPARE(editor.probeSettings("again")["count"].toDouble(), 1000);
        QCOMPARE(editor.plots()->plots().first().figure.band->upper.front(), 11.2);
        QVERIFY(editor.run());
        QCOMPARE(editor.session().result()->verdict, Verdict::Success);
        QCOMPARE(editor.plots()->plots().first().goodRun.size(), 1000);

        editor.document.undoStack()->undo();
        QCOMPARE(editor.document.suite(), before);
    }

    void aPlainRunEndsInTheReviewWithTypedLimitsUnticked()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 0, max: 99, mode: recording") +
                          "      again: {pin: read.level, type: count, mode: recording}\n");
        QVERIFY(editor.run());
        QCOMPARE(lessonRow(editor, 0)->checkState(0), Qt::Unchecked);
        QCOMPARE(lessonRow(editor, 1)->checkState(0), Qt::Checked);
        acceptButton(editor)->click();
        QCOMPARE(editor.probeSettings("level")["max"].toDouble(), 99);
        QVERIFY(!editor.probeSettings("again").contains("mode"));
    }

    void aBadRunTeachesOnlyIfTheUserInsists()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval") +
                          "      safety: {pin: read.level, type: less, limit: 0, guard: true}\n");
        QVERIFY(editor.run("record"));
        QVERIFY(!acceptButton(editor)->isEnabled());
        editor.dialog<LessonReview>()->findChild<QCheckBox *>("insist")->click();
        acceptButton(editor)->click();
        QVERIFY(editor.probeSettings("level").contains("max"));
    }

    void anEditDuringTheRunIsNotOverwrittenUnasked()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval"));
        editor.action("record")->trigger();
        editor.document.edit("type", [](Suite &suite) { suite.diagrams[0].probes[0].settings.set("max", 10.5); });
        QVERIFY(editor.waitForEnd());
        QCOMPARE(lessonRow(editor)->checkState(0), Qt::Unchecked);
        QVERIFY(lessonRow(editor)->text(3).contains("edits"));
    }

    void wideningKeepsTheLooserLimit()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval"));
        QVERIFY(editor.run("record"));
        acceptButton(editor)->click();
        editor.writeLog("good.csv", -1, 1);
        editor.action("widen")->trigger();
        QVERIFY(editor.run("record"));
        QCOMPARE(lessonRow(editor)->text(2), "min  8.8\nmax  12.2");
    }

    void recordsFromChosenFilesAndCallsOutTheOddOne_data()
    {
        QByteArray suite = RunFixture::pumpSuite("type: in-interval");
        QTest::addColumn<QByteArray>("suite");
        QTest::newRow("variable") << suite;
        QTest::newRow("path") << suite.replace("variables: {log: good.csv}\n", "").replace("{var: log}", "good.csv");
    }

    void recordsFromChosenFilesAndCallsOutTheOddOne()
    {
        QFETCH(QByteArray, suite);
        RunFixture editor(suite);
        editor.writeLog("b.csv", -1, 0.05);
        editor.writeLog("c.csv", -1, 0.1);
        editor.writeLog("odd.csv", 500);
        QVERIFY(runChosenFiles(editor, "recordFiles", {"good.csv", "b.csv", "c.csv", "odd.csv"}));
        QCOMPARE(editor.session().cases().size(), 4);
        QCOMPARE(lessonRow(editor)->checkState(0), Qt::Unchecked);
        QVERIFY(lessonRow(editor)->text(3).contains("odd.csv"));
        editor.dialog<LessonReview>()->reject();

        QVERIFY(runChosenFiles(editor, "recordFiles", {"good.csv", "b.csv", "c.csv"}));
        acceptButton(editor)->click();
        QVERIFY(editor.document.suite().plan.isEmpty());
        QVERIFY(runChosenFiles(editor, "runFiles", {"b.csv", "odd.csv"}));
        QCOMPARE(editor.tableTexts(1), QStringList({"SUCCESS", "FAILED"}));
        QVERIFY(editor.run("runFailed"));
        QCOMPARE(editor.tableTexts(0), QStringList{"pump [odd.csv]"});
    }

    void theFolderOfGoodFilesIsNotOfferedForChecking()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval"));
        const auto offeredFolder = [&] {
            editor.action("runFiles")->trigger();
            auto *chooser = editor.dialog<QFileDialog>();
            QString name = chooser->directory().dirName();
            chooser->reject();
            return name;
        };
        const auto saveAsAndReopen = [&](const QString &name) {
            editor.document.relocate(editor.folder.path(name), [](Suite &) {});
            editor.document.reset(editor.document.suite(), editor.folder.path(name));
        };
        QVERIFY(editor.run("record"));
        acceptButton(editor)->click();
        QVERIFY(runChosenFiles(editor, "runFiles", {editor.writeLog("today/a.csv")}));
        QVERIFY(runChosenFiles(editor, "recordFiles", {editor.writeLog("golden/b.csv")}));
        QVERIFY(editor.dialog<LessonReview>());
        editor.dialog<LessonReview>()->reject();
        QCOMPARE(offeredFolder(), "today");
        saveAsAndReopen("copy.pinwatch.yaml");
        QCOMPARE(offeredFolder(), "today");
        saveAsAndReopen("copy of the copy.pinwatch.yaml");
        QCOMPARE(offeredFolder(), "today");
    }
};

PINWATCH_TEST(LessonReviewTest)

} // namespace pinwatch::test

#include "lesson_review_test.moc"
