#include "editor/document/part_edits.h"
#include "editor/panels/log_panel.h"
#include "editor/panels/run_status.h"
#include "editor/theme/verdict_style.h"
#include "editor/window/operator_prompts.h"
#include "run_fixture.h"
#include "support/test_registry.h"

#include <thread>

namespace pinwatch::test {
namespace {

const QByteArray waitingSuite = R"(
diagrams:
  wait:
    steps:
      nap: {block: flow.delay, with: {seconds: 3600}}
  tidy:
    steps:
      nap: {block: flow.delay, with: {seconds: 0.05}}
      say: {block: verdict.set, with: {verdict: FAILED, text: tidied}, enable: nap/done}
plan:
  - {case: waits, diagram: wait, teardown: tidy}
)";

const QByteArray twoCaseSuite = R"(
diagrams:
  low:
    steps:
      list: {block: values.list, with: {values: [1, 2, 3]}}
      add: {block: math.add, with: {b: 1}, from: {a: list.out}}
    probes:
      small: {pin: add.out, type: in-interval, min: 0, max: 5}
  high:
    steps:
      list: {block: values.list, with: {values: [7]}}
    probes:
      big: {pin: list.out, type: in-interval, min: 0, max: 5}
  spare:
    steps:
      list: {block: values.list, with: {values: [7]}}
plan:
  - {case: passes, diagram: low}
  - {case: fails, diagram: high}
)";

QByteArray writingSuite(const QByteArray &file)
{
    return "diagrams: {main: {steps: {write: {block: test.write, with: {values: [" + file + "]}}}}}\n";
}

QString statusText(const RunFixture &editor)
{
    return static_cast<RunStatus *>(editor.workspace->statusWidget())->text();
}

QPushButton *buttonSaying(const QDialog &dialog, const QString &text)
{
    const QList<QPushButton *> buttons = dialog.findChildren<QPushButton *>();
    const auto found = std::ranges::find(buttons, text, &QPushButton::text);
    return found == buttons.end() ? nullptr : *found;
}

} // namespace

class RunningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void reportsStepsAndProbes()
    {
        RunFixture editor(twoCaseSuite);
        QVERIFY(editor.run());
        QCOMPARE(editor.session().stepState("low", "add")->firings, 3);
        QCOMPARE(editor.session().probeStatus("small")->verdict, Verdict::Success);
        QCOMPARE(editor.session().probeStatus("big")->violationCount, 1);
        QVERIFY(statusText(editor).startsWith("FAILED in 1 of 2 case"));
    }

    void anEditOutdatesAVerdictAndUndoBringsItBack()
    {
        RunFixture editor(twoCaseSuite);
        QVERIFY(editor.run());
        const auto isStale = [&](const char *probe) { return editor.session().probeStatus(probe)->isStale; };
        editor.document.edit("move", [](Suite &suite) { suite.diagrams[0].steps[0].position = QPointF(5, 5); });
        QVERIFY(!isStale("small"));

        editor.document.select({probePath("low", "small")});
        editor.document.edit("limit", [](Suite &suite) { suite.diagrams[0].probes[0].settings.set("max", 2); });
        QVERIFY(isStale("small") && !isStale("big"));
        QCOMPARE(columnTexts(*editor.probes(), 1), QStringList({"outdated", "7"}));
        QVERIFY(statusText(editor).startsWith("Edited since"));
        const auto iconInVerdicts = [&] {
            return rowNamed(*editor.verdicts(), {"passes", "small"}).data(Qt::DecorationRole).value<QIcon>().cacheKey();
        };
        QCOMPARE(iconInVerdicts(), verdictIcon(Verdict::Success, true).cacheKey());
        editor.document.undoStack()->undo();
        QVERIFY(!isStale("small"));
        QCOMPARE(iconInVerdicts(), verdictIcon(Verdict::Success).cacheKey());

        editor.document.edit("step", [](Suite &suite) { suite.diagrams[0].steps[1].with.set("b", 100); });
        QVERIFY(isStale("small"));
    }

    void aSuiteWithErrorsSaysWhy()
    {
        RunFixture editor("diagrams: {main: {steps: {one: {block: values.lisst}}}}\n");
        editor.action("run")->trigger();
        QVERIFY(!editor.session().isActive());
        QVERIFY(editor.dialog<QMessageBox>()->text().contains("values.lisst"));
        editor.dialog<QMessageBox>()->accept();

        auto *problems = editor.workspace->problemsPanel()->findChild<QTreeView *>();
        QVERIFY(columnTexts(*problems, 1).first().startsWith("main › one"));
        clickRow(*problems, problems->model()->index(0, 0));
        QCOMPARE(editor.document.selection().value(0).keys().mid(0, 4),
                 QStringList({"diagrams", "main", "steps", "one"}));
    }

    void closingWaitsForTheTeardown()
    {
        RunFixture editor(waitingSuite);
        editor.action("run")->trigger();
        QVERIFY(becomesTrue([&] { return editor.session().stepState("wait", "nap") != nullptr; }));
        QVERIFY(!editor.action("record")->isEnabled());
        editor.workspace->stopAndWait();
        QVERIFY(editor.session().result()->wasStopped);
        QCOMPARE(editor.session().result()->cases.first().steps.last().outcome.text, "tidied");
        QVERIFY(editor.workspace->plotsPanel()->isEnabled());
    }

    void anotherSuiteNeverGetsTheResults()
    {
        RunFixture editor(waitingSuite);
        editor.action("run")->trigger();
        editor.open(twoCaseSuite);
        QVERIFY(becomesTrue([&] { return !editor.session().isActive(); }));
        QVERIFY(editor.session().cases().isEmpty() && !editor.session().result());
    }

    void runsASelectionOrWhatFailed()
    {
        RunFixture editor(twoCaseSuite);
        QVERIFY(editor.run());
        QVERIFY(editor.run("runFailed"));
        QCOMPARE(editor.tableTexts(0), QStringList{"fails"});

        editor.document.select({QStringList{"diagrams", "low", "steps", "add"}});
        QVERIFY(editor.run("runSelection"));
        QCOMPARE(editor.tableTexts(0), QStringList{"passes"});
        QCOMPARE(statusText(editor), "SUCCESS: passes");
        QVERIFY(!editor.session().probeStatus("big"));

        editor.document.select({QStringList{"plan", "1"}, QStringList{"diagrams", "spare"}});
        QVERIFY(editor.run("runSelection"));
        QCOMPARE(editor.tableTexts(0), QStringList({"fails", "spare"}));
    }

    void aFailedGroupSetupRunsItsCasesAgain()
    {
        RunFixture editor(R"(
diagrams:
  fine: {steps: {say: {block: verdict.set, with: {verdict: SUCCESS}}}}
  broken: {steps: {say: {block: verdict.set, with: {verdict: FAILED}}}}
plan:
  - {case: alone, diagram: fine}
  - {group: rig, teardown: broken, items: [{case: inside, diagram: fine}]}
)");
        QVERIFY(editor.run());
        QVERIFY(editor.run("runFailed"));
        QCOMPARE(namesOf(editor.session().result()->cases), QStringList({"inside", "rig (teardown)"}));
    }

    void pausesAtABreakpointAndSteps()
    {
        RunFixture editor(twoCaseSuite);
        editor.document.select({QStringList{"diagrams", "low", "steps", "add"}});
        editor.action("breakpoint")->trigger();
        editor.document.select({});
        editor.action("run")->trigger();
        QVERIFY(becomesTrue([&] { return editor.session().state() == RunSession::State::Paused; }));
        QCOMPARE(editor.document.selection().value(0).name(), "add");
        QVERIFY(
            rowNamed(*editor.verdicts(), {"passes", "add"}).siblingAtColumn(2).data().toString().startsWith("a: [1"));
        QCOMPARE(editor.session().probeStatus("small")->count, 0);

        editor.action("step")->trigger();
        QVERIFY(becomesTrue([&] { return editor.session().probeStatus("small")->count == 1; }));
        QVERIFY(becomesTrue([&] { return editor.session().state() == RunSession::State::Paused; }));
        editor.action("clearBreakpoints")->trigger();
        QVERIFY(editor.run());
        QCOMPARE(editor.session().probeStatus("small")->count, 3);
    }

    void aBreakpointFollowsRenamesAndTheirUndo()
    {
        RunFixture editor(twoCaseSuite);
        editor.session().setBreakpoint("low", "add", true);
        QCOMPARE(renameAt(editor.document, QStringList{"diagrams", "low", "steps", "add"}, "sum"), "");
        QCOMPARE(renameAt(editor.document, QStringList{"diagrams", "low"}, "lower"), "");
        editor.action("run")->trigger();
        QVERIFY(becomesTrue([&] { return editor.session().state() == RunSession::State::Paused; }));
        QCOMPARE(editor.document.selection().value(0).keys().join('/'), "diagrams/lower/steps/sum");
        editor.document.undoStack()->setIndex(0);
        QVERIFY(editor.session().hasBreakpoint("low", "add"));
        QVERIFY(!editor.session().hasBreakpoint("lower", "sum"));
    }

    void theSelectionAndResultsFollowRenamesAndTheirUndo()
    {
        RunFixture editor(twoCaseSuite);
        QVERIFY(editor.run());
        editor.document.select({stepPath("low", "add")});
        QCOMPARE(editor.document.rename({stepPath("low", "add"), "add", "sum"}), "");
        QCOMPARE(editor.document.rename({probePath("low", "small"), "small", "tiny"}), "");
        QCOMPARE(editor.document.rename({diagramPath("low"), "low", "lower"}), "");
        QCOMPARE(editor.document.selection(), SuitePaths{stepPath("lower", "sum")});
        QVERIFY(editor.session().stepState("lower", "sum"));
        QCOMPARE(editor.session().probeStatus("tiny").value_or(ProbeStatus()).count, 3);
        QVERIFY(!editor.session().probeStatus("small"));
        QVERIFY(editor.session().ranSuiteRenamed() == editor.document.suite());

        editor.document.undoStack()->setIndex(0);
        QCOMPARE(editor.document.selection(), SuitePaths{stepPath("low", "add")});
        QVERIFY(editor.session().stepState("low", "add"));
        QVERIFY(!editor.session().probeStatus("small").value().isStale);
    }

    void asksAboutWhatAReloadBringsAlsoAfterUndoAndRedo()
    {
        RunFixture editor("diagrams: {main: {steps: {write: {block: test.write, with: {values: [1]}}}}}\n");
        const auto asksAndRuns = [&] {
            editor.action("run")->trigger();
            QDialog *question = editor.dialog<QDialog>();
            if (question)
                question->accept();
            return editor.waitForEnd() && question;
        };
        QVERIFY(asksAndRuns());
        Suite theirs = editor.document.suite();
        theirs.diagrams[0].steps[0].with.set("values", Array{2});
        editor.document.reload(theirs);
        editor.document.undoStack()->undo();
        QVERIFY(asksAndRuns());
        editor.document.undoStack()->redo();
        QVERIFY(asksAndRuns());
        QVERIFY(!asksAndRuns());
    }

    void takesWhatIsBeingTypedBeforeItRuns()
    {
        RunFixture editor(twoCaseSuite);
        QLineEdit field(&editor.window);
        connect(&field, &QLineEdit::editingFinished, [&] {
            editor.document.edit(
                "", [&](Suite &suite) { suite.diagrams[0].probes[0].settings.set("max", field.text().toInt()); });
        });
        field.show();
        editor.window.activateWindow();
        field.setFocus();
        QVERIFY(becomesTrue([&] { return field.hasFocus(); }));
        QTest::keyClicks(&field, "2");
        QVERIFY(editor.run());
        QCOMPARE(editor.session().probeStatus("small")->verdict, Verdict::Failed);
    }

    void asksOnceBeforeAForeignSuiteWrites()
    {
        RunFixture editor(writingSuite("out.txt"));
        editor.action("run")->trigger();
        QVERIFY(editor.dialog<QDialog>()->findChild<QPlainTextEdit *>()->toPlainText().contains("out.txt"));
        QTest::keyClick(editor.dialog<QDialog>(), Qt::Key_Return);
        QVERIFY(!editor.dialog<QDialog>() && !editor.session().isActive());

        editor.action("run")->trigger();
        buttonSaying(*editor.dialog<QDialog>(), "Trust and Run")->click();
        QVERIFY(editor.waitForEnd());
        QCOMPARE(editor.session().stepState("main", "write")->firings, 1);

        editor.open(writingSuite("out.txt"));
        QVERIFY(editor.run());
        editor.document.edit("own",
                             [](Suite &suite) { suite.diagrams[0].steps[0].with.set("values", Array{"own.txt"}); });
        QVERIFY(editor.run());

        editor.open(writingSuite("other.txt"));
        editor.action("run")->trigger();
        QVERIFY(editor.dialog<QDialog>() && !editor.session().isActive());
    }

    void asksAgainWhenAVariableChangesWhatIsWritten()
    {
        const QByteArray suite = writingSuite("{var: out}") + "variables: {out: a.txt}\n";
        RunFixture editor(suite);
        editor.action("run")->trigger();
        editor.dialog<QDialog>()->accept();
        QVERIFY(editor.waitForEnd());
        editor.open(suite + "plan: [{case: c, diagram: main, variables: {out: b.txt}}]\n");
        editor.action("run")->trigger();
        QCOMPARE(editor.dialog<QDialog>()->findChild<QPlainTextEdit *>()->toPlainText(),
                 "Writes a file (main.write)\n    Values: the variable out\n    The variable out may be \"a.txt\"\n"
                 "    The variable out may be \"b.txt\"");
    }

    void asksAgainWhenWhatFeedsAWriterChanges_data()
    {
        QTest::addColumn<QByteArray>("suite");
        const QByteArray writer = "write: {block: file.append, with: {in: 1}, from: {file: name.out}}";
        const QByteArray constant = "{block: values.list, with: {values: [NAME]}}";
        QTest::newRow("step") << QByteArray("diagrams: {main: {steps: {name: " + constant + ", " + writer + "}}}");
        QTest::newRow("variable in code") << QByteArray("variables: {target: NAME}\ndiagrams: {main: {steps: {name: "
                                                        "{block: script, with: {code: target, in: 1}}, " +
                                                        writer + "}}}");
        QTest::newRow("sub-diagram") << QByteArray(
            "diagrams: {main: {steps: {name: {block: diagram, with: {name: inner}}, " + writer +
            "}}, inner: {outputs: {out: list.out}, steps: {list: " + constant + "}}}");
    }

    void asksAgainWhenWhatFeedsAWriterChanges()
    {
        QFETCH(QByteArray, suite);
        RunFixture editor(QByteArray(suite).replace("NAME", "a.txt") + '\n');
        editor.action("run")->trigger();
        QVERIFY(editor.dialog<QDialog>());
        editor.dialog<QDialog>()->accept();
        QVERIFY(editor.waitForEnd());
        editor.open(suite.replace("NAME", "b.txt") + '\n');
        editor.action("run")->trigger();
        QVERIFY(editor.dialog<QDialog>() && !editor.session().isActive());
    }

    void asksTheOperator()
    {
        RunFixture editor(twoCaseSuite);
        QStringList answers;
        std::function<void()> withdraw;
        const auto ask = [&](const Prompt &prompt) {
            const auto answer = [&](const std::optional<QString> &text) { answers.append(text.value_or("declined")); };
            std::thread([&] { withdraw = dialogPrompter(&editor.window)(prompt, answer); }).join();
            QCoreApplication::processEvents();
            return editor.dialog<QDialog>();
        };
        QDialog *dialog = ask({"Is the <b>lamp</b> lit?", {"Lit & steady", "Dark"}});
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(answers.isEmpty());
        buttonSaying(*dialog, "Lit && steady")->click();

        dialog = ask({"Serial number?"});
        QTest::keyClicks(dialog->findChild<QLineEdit *>(), "A17\r");
        ask({"Go on?"})->reject();
        QVERIFY(ask({"Too late"}));
        withdraw();
        QCoreApplication::processEvents();
        QVERIFY(!editor.dialog<QDialog>());
        QCOMPARE(answers, QStringList({"Lit & steady", "A17", "declined"}));
    }

    void logsAsPlainText()
    {
        RunFixture editor(twoCaseSuite);
        Q_EMIT editor.session().logged({{1.5, "say", "<b>hello</b>"}, {2, "log.csv", "odd", true}}, 7);
        const auto *log = editor.workspace->logPanel()->findChild<LogPanel *>();
        QCOMPARE(log->toPlainText(), "(Lines left out: 7)\n1.500 s  say  <b>hello</b>\n"
                                     "2.000 s  log.csv  Warning: odd");
    }
};

PINWATCH_TEST(RunningTest)

} // namespace pinwatch::test

#include "editor/document/part_edits.h"
#include "running_test.moc"
