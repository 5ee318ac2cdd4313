#include "window_fixture.h"

#include "editor/theme/theme.h"
#include "editor/widgets/notice_bar.h"
#include "editor/widgets/saving_dialogs.h"
#include "editor/window/recovery.h"
#include "editor/window/stop_signals.h"
#include "editor/window/suite_files.h"
#include "store/saved_run.h"

#include <csignal>
#include <sys/resource.h>

namespace pinwatch::test {

/// Nothing that the user has made is lost, and the window remembers how it was left.
class FilesTest : public QObject {
    Q_OBJECT

    static constexpr const char *twoSteps = "steps:\n"
                                            "  # Bench log\n"
                                            "  read: {block: recording.read, with: {file: run.csv, signals: [a]}}\n"
                                            "  list: {block: values.list, with: {values: [1]}}";
    static constexpr const char *fileName = "suite.pinwatch.yaml";

    static void deleteStep(WindowFixture &editor, const QString &name)
    {
        editor.click(editor.header(name));
        editor.press(Qt::Key_Delete);
    }

    static QString notice(const MainWindow &window)
    {
        const auto *label = WindowFixture::shown<QLabel>(*window.findChild<NoticeBar *>());
        return label ? label->text() : QString();
    }

    static QStringList copies() { return QDir(Recovery::folder()).entryList({"*.json"}); }

private Q_SLOTS:
    void savingKeepsCommentsOrNamesTheBackup()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        QVERIFY(editor.window->isWindowModified());
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!editor.window->isWindowModified());
        VERIFY_CONTAINS(editor.folder.read(fileName), "# Bench log");
        QCOMPARE(notice(*editor.window), "");
        deleteStep(editor, "read");
        editor.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(notice(*editor.window), ".bak");
    }

    void pathsFollowASuiteToAnotherFolderAlsoThroughUndo()
    {
        WindowFixture editor(twoSteps,
                             "variables: {log: old.csv, name: old.csv}\n"
                             "plan: [{case: all, each: {files: '*.csv', as: log}, signals: {a: {file: {var: log}}}}]");
        deleteStep(editor, "read");
        QDir().mkpath(editor.folder.path("tests"));
        QVERIFY(editor.window->files().saveTo(editor.folder.path("tests/moved.pinwatch.yaml")));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.step("read").with["file"], Value("../run.csv"));
        const Suite &suite = editor.document().suite();
        QCOMPARE(Value(suite.variables), Value(Settings{{"log", "../old.csv"}, {"name", "old.csv"}}));
        QCOMPARE(suite.plan[0].options["each"].dictionary()["files"], Value("../*.csv"));
    }

    void failuresNameTheirCauseAndLeaveTheWork()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        const QByteArray work = editor.text();
        QVERIFY(!editor.window->files().saveTo(editor.folder.path("no such folder/x.pinwatch.yaml")));
        auto *box = editor.shown<QMessageBox>(*editor.window);
        VERIFY_CONTAINS(box->text(), "no such folder");
        box->close();
        QVERIFY(
            !editor.window->files().open(editor.folder.write("broken.pinwatch.yaml", "pinwatch: 1\ndiagrams: [\n")));
        VERIFY_CONTAINS(editor.shown<QMessageBox>(*editor.window)->text(), "broken.pinwatch.yaml:");
        QCOMPARE(editor.text(), work);
        QCOMPARE(editor.document().path(), editor.folder.path(fileName));
        QVERIFY(editor.window->isWindowModified());
    }

    void closingAsksAboutUnsavedWork()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        editor.answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.window->close());
        VERIFY_CONTAINS(editor.question, fileName);
        editor.answerNextQuestion(QMessageBox::Save);
        QVERIFY(editor.window->close());
        QVERIFY(!editor.folder.read(fileName).contains("values.list"));
    }

    void anOutsideChangeIsOfferedAndNeverOverwrittenUnasked()
    {
        WindowFixture editor(twoSteps);
        const QByteArray theirs = editor.folder.read(fileName).replace("list:", "theirs:");
        editor.folder.write(fileName, theirs);
        QVERIFY(becomesTrue([&] { return notice(*editor.window).contains("has changed"); }));
        editor.answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.window->files().save());
        QCOMPARE(editor.folder.read(fileName), theirs);
        QVERIFY(editor.clickButton(*editor.window, "Reload"));
        QCOMPARE(namesOf(editor.diagram().steps), (QStringList{"read", "theirs"}));

        QVERIFY(QFile::remove(editor.folder.path(fileName)));
        QVERIFY(becomesTrue([&] { return notice(*editor.window).contains("no longer"); }));
        QVERIFY(editor.window->isWindowModified());
    }

    void enterLosesNoWorkAtAnyQuestion()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        const QByteArray mine = editor.text();
        const QByteArray original = editor.folder.read(fileName);
        const QByteArray theirs = QByteArray(original).replace("list:", "theirs:");
        editor.folder.write(fileName, theirs);
        QVERIFY(becomesTrue([&] { return notice(*editor.window).contains("has changed"); }));

        editor.pressEnterAtNextQuestion();
        QVERIFY(!editor.window->files().save());
        VERIFY_CONTAINS(editor.question, "over those changes");
        QCOMPARE(editor.folder.read(fileName), theirs);

        editor.pressEnterAtNextQuestion();
        QVERIFY(editor.clickButton(*editor.window, "Reload"));
        VERIFY_CONTAINS(editor.question, "discards the changes");
        QCOMPARE(editor.text(), mine);

        editor.folder.write(fileName, original);
        editor.pressEnterAtNextQuestion();
        QVERIFY(editor.window->close());
        VERIFY_CONTAINS(editor.question, "Save the changes");
        QVERIFY(!editor.folder.read(fileName).contains("values.list"));
    }

    void enterReplacesNoFileThatIsChosenForSaving()
    {
        WindowFixture editor;
        bool isWritten = false;
        askWhereToSave(editor.window.get(), {}, {}, {{"CSV", "csv"}}, [&](const QString &) { isWritten = true; });
        editor.pressEnterAtNextQuestion();
        QVERIFY(editor.chooseInFileDialog(editor.folder.write("earlier.csv", "1\n")));
        VERIFY_CONTAINS(editor.question, "earlier.csv");
        QVERIFY(!isWritten);
    }

    void undoBringsBackWhatAReloadDiscarded()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        const QByteArray mine = editor.text();
        editor.folder.write(fileName, editor.folder.read(fileName).replace("list:", "theirs:"));
        QVERIFY(becomesTrue([&] { return notice(*editor.window).contains("has changed"); }));
        editor.answerNextQuestion(QMessageBox::Discard);
        QVERIFY(editor.clickButton(*editor.window, "Reload"));
        QCOMPARE(namesOf(editor.diagram().steps), (QStringList{"read", "theirs"}));
        QVERIFY(!editor.window->isWindowModified());
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text(), mine);
        QVERIFY(editor.window->isWindowModified());
    }

    void workIsRecoveredAfterACrash()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        QVERIFY(becomesTrue([] { return !copies().isEmpty(); }));
        MainWindow next(editorCatalog());
        next.show();
        next.recovery().offerLeftovers();
        QCOMPARE(notice(next), ""); // Its window is alive

        const QDir folder(Recovery::folder());
        QVERIFY(QFile::copy(folder.filePath(copies().first()), folder.filePath("crashed.json")));
        next.recovery().offerLeftovers();
        QVERIFY(editor.clickButton(next, "Recover"));
        QVERIFY(next.isWindowModified());
        QVERIFY(next.document().suite() == editor.document().suite());
        QVERIFY(next.files().save());
        VERIFY_CONTAINS(editor.folder.read(fileName), "# Bench log");
        editor.document().undoStack()->undo();
        QCOMPARE(copies(), QStringList());
    }

    void aFullDiskKeepsTheEarlierCopyAndSaysSo()
    {
        WindowFixture editor(twoSteps);
        deleteStep(editor, "list");
        editor.window->recovery().keepNow();
        const QString copy = QDir(Recovery::folder()).filePath(copies().value(0));
        const qint64 size = QFileInfo(copy).size();
        QVERIFY(size > 10);
        editor.document().edit("", [](Suite &suite) { suite.description = "More work"; });

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{10, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        editor.window->recovery().keepNow();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);

        QCOMPARE(QFileInfo(copy).size(), size);
        VERIFY_CONTAINS(notice(*editor.window), "no copy for recovery");
        QVERIFY(becomesTrue([&] { return QFileInfo(copy).size() > size; }));
    }

    void aSignalWaitsForTheTeardownAndKeepsUnsavedWork()
    {
        WindowFixture editor(
            "steps: {nap: {block: flow.delay, with: {seconds: 3600}}, list: {block: values.list, with: {values: [1]}}}",
            "  tidy: {steps: {say: {block: verdict.set, with: {verdict: FAILED}}}}\n"
            "plan: [{case: c, diagram: main, teardown: tidy}]");
        const RunSession &session = editor.window->run().session();
        editor.press(Qt::Key_F5);
        QVERIFY(becomesTrue([&] { return session.stepStates().contains("main.nap"); }));
        deleteStep(editor, "list");
        std::optional<Verdict> verdictAtEnd;
        QStringList copiesAtEnd;
        const StopSignals stopSignals([&](int) {
            verdictAtEnd = session.result() ? session.result()->verdict : Verdict::None;
            copiesAtEnd = copies();
        });
        std::raise(SIGTERM);
        QVERIFY(becomesTrue([&] { return verdictAtEnd.has_value(); }));
        QCOMPARE(verdictAtEnd, Verdict::Failed);
        QCOMPARE(copiesAtEnd.size(), 1);
    }

    void aSavedRunOpensWithoutASuite()
    {
        WindowFixture editor;
        saveRun(RunResult(), editor.folder.path("ci.pwrun"));
        editor.window->openFile(editor.folder.path("ci.pwrun"));
        QVERIFY(becomesTrue([&] { return editor.shown<QMainWindow>(*editor.window); }));
        QVERIFY(
            menuEntry(*editor.window->menuBar()->actions().constFirst()->menu(), {"Open Save&d Run…"})->isEnabled());
    }

    void recentSuitesAreRemembered()
    {
        WindowFixture editor(twoSteps);
        QVERIFY(editor.window->close());
        MainWindow next(editorCatalog());
        next.show();
        QVERIFY(!editor.shown<Views>(next));
        QVERIFY(editor.clickButton(next, "suite"));
        QCOMPARE(next.document().path(), editor.folder.path(fileName));
        QVERIFY(editor.shown<Views>(next));
    }

    void theCanvasFollowsTheTheme()
    {
        WindowFixture editor(twoSteps);
        const auto lightnessIn = [&](const QString &theme) {
            applyTheme(theme);
            QCoreApplication::processEvents();
            return editor.canvas().grab().toImage().pixelColor(5, 5).lightness();
        };
        QVERIFY(lightnessIn("dark") < 70);
        QVERIFY(lightnessIn("light") > 200);
        applyTheme("system");
    }

    void whatTakesTheFocusHasAName()
    {
        WindowFixture editor(twoSteps);
        editor.click(editor.header("read"));
        QVERIFY(editor.clickButton(*editor.window, "How it fires"));
        QCoreApplication::processEvents();
        for (QWidget *widget : editor.window->findChildren<QWidget *>()) {
            if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy()) {
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), qPrintable(widget->objectName() + ' ' + widget->metaObject()->className()));
            }
        }
    }
};

PINWATCH_TEST(FilesTest)

} // namespace pinwatch::test

#include "files_test.moc"
